## Opening a puzzle

open = Open a puzzle
open_note = A puzzle that you open leaves your main game as it is.
paste = Paste a puzzle
choose_file = Open a file
tap_in = Enter the givens yourself
cannot_open = That cannot be opened
cannot_play = That cannot be played
already_full = Every cell is already filled.
puzzles = Choose a puzzle
puzzles_more =
    { $count ->
        [one] The file goes on. This is its first puzzle.
       *[other] The file goes on. These are its first { $count } puzzles.
    }
puzzle_number = Puzzle { $number }

## Why a file cannot be read. Rows and columns count on the whole board.

# $cause is one of the sentences below.
read_on_line = Line { $line }: { $cause }
# $error is the system's own message.
read_broken_off = The text cannot be read: { $error }.
read_not_text = This is not UTF-8 text: save it as UTF-8, or from a spreadsheet as CSV.
read_not_utf8 = A character among the cells cannot be read: save the file as UTF-8.
read_picture = This is a picture, which cannot be read: enter its givens yourself.
read_too_long = A single puzzle's text cannot be over 1 MB.
read_no_puzzle = No puzzle found: expected a line of 441 characters, 21 rows, or five 9x9 grids.
read_foreign_document = No puzzle found: only a PDF or SVG that Samurai printed can be read.
read_foreign_json = No puzzle found: this JSON has no line of 441 characters, 21 rows of digits, or five 9x9 grids.
# $format is HTML or RTF.
read_markup = No puzzle found: this is { $format }, so open it and copy the puzzle's rows as plain text.
read_xml = No puzzle found: this is another program's XML, so open it in that program and export it as text, or enter its givens yourself.
read_link = No puzzle found: this is a link, so open it in a browser and copy the puzzle's rows from there.
read_link_of_code = This link holds no givens, only the puzzle code { $code }.
read_link_mistyped = The puzzle code in this link is wrong. { $cause }
# $detail is the JSON parser's own message.
read_damaged_json = The JSON is damaged at "{ $text }": { $detail }.
read_unfinished_json = The JSON is damaged: it ends too soon.
read_stray = "{ $text }" stands among the cells, but is neither a digit from 1 to 9 nor a blank.
read_line_length = A puzzle on one line has 441 characters (369 without the gaps), but this has { $count }.
read_first_row_length = A first row has 21 cells (18 without the gap, 9 in a grid), but this has { $count }.
read_row_length = Row { $row } should have { $expected } cells, but has { $found }.
read_missing_rows = The puzzle ends after { $found } of its { $expected } rows.
read_extra_rows = The puzzle has more than { $count } rows.
read_plain_sudoku = This is a plain 9x9 sudoku: a Samurai is five 9x9 grids that overlap.
read_missing_grids = The puzzle ends after { $count } of its five 9x9 grids.
read_unrelated_grids = These five 9x9 grids share no corner box: they are plain sudokus, not a Samurai.
# $here and $there are each a digit or read_blank.
read_shared_box = The two copies of a shared box disagree at row { $row }, column { $column }: the { $grid } has { $here } here, but the centre grid has { $there } on line { $line }.
read_blank = a blank
read_ambiguous_order = The shared boxes do not show which grid is the centre: write the puzzle as 21 rows.
read_digit_in_gap = The { $digit } at row { $row }, column { $column } is in a gap between the grids.
read_not_a_cell = "{ $text }", in place { $place } of row { $row }, is neither a digit from 1 to 9 nor this puzzle's blank.
read_misnumbered = This row's number is out of order.
read_misaligned = The digits do not line up in columns: write each blank as a dot.
read_ambiguous_blanks = The blanks can be placed in more than one way: write each blank as a dot.
read_unsure_row = With one blank more or less, this row gives another valid puzzle: check it, or write each blank as a dot.

## Why a code or some givens cannot be played

code_character = Character { $position } is '{ $character }', which is never part of a puzzle code.
code_length = A puzzle code has 4 to 16 letters and digits, but this one has { $count }.
code_check = The code's check character does not match: a character is wrong, missing or swapped.
code_newer = This code was made by a newer version of Samurai: update to play it.
code_no_puzzle = This code names no puzzle.
# $first and $second are each place_cell, as is $cell below.
unplayable_clash = The { $digit } at { $first } clashes with the { $digit } at { $second }.
unplayable_none = The puzzle has no solution: check for a wrong given.
unplayable_many = The puzzle has more than one solution: { $cell } can be { $digit } or { $other }.

## Entering givens

tool_clear = CLEAR
clear_title = Clear all the givens?
clear_text = You will start again from an empty board.
clear_yes = Clear
# The verdicts stand in the top line, so keep each short. They name the hardest techniques needed.
verdict_clash = Givens clash
verdict_none = No solution
verdict_many = Not unique yet
# These two stand in the top line beside verdict_none.
suspects_tally = Check { $count } marked
suspects_none_tally = Several are wrong
# $cells is a list of place_of_grid, joined by suspects_semicolon.
suspects_spoken = Taking out any one of these givens would mend it: { $cells }.
suspects_many_spoken = { $count } givens may be wrong, among them: { $cells }.
suspects_semicolon = { $first }; { $second }
suspects_none_spoken = More than one given is wrong.
tool_blank = BLANK
tool_name = NAME
tool_move_on = MOVE ON
move_on_spoken = Move on after each digit
draft_name = Name this puzzle
draft_name_field = Name
draft_name_note = The game keeps this name, and has it when you share or print it.

## Print sheet

print = Print
print_new = Print new puzzles
print_this = Print this puzzle
booklet_size = PUZZLES
paper = PAPER
paper_a4 = A4
paper_letter = Letter
solutions = Solutions at the back
counts_as_help = Counts as help
print_now = PRINT
print_name_lost = Some characters of the name "{ $name }" cannot be printed, so the page leaves them or the name out.
print_name_unsure = The name "{ $name }" prints blank unless the viewer or the printer has Chinese, Japanese or Korean fonts.

## Printed pages

print_heading = Samurai Sudoku
print_rule_grids = Fill each of the five 9×9 grids so that every row, column and box holds the digits 1 to 9.
print_rule_shared = A shaded box belongs to two grids at once.
print_empty = No puzzles
print_solution = Solution
print_solutions = Solutions
print_code = Code { $code }
