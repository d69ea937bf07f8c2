## Pictures

take_photo = Photograph a puzzle
choose_picture = Choose a picture
scanning = Reading the picture…

## Refusals

picture_damaged = The picture or PDF cannot be decoded: it is damaged, or of an unusual kind. Try a screenshot of it.
picture_locked = The PDF needs a password. Try a screenshot of its page.
picture_unread = No puzzle was read
picture_too_large = The picture has more than { $count } megapixels. Try a smaller copy.
picture_no_board = No Samurai board was found. Try a picture that all five grids fill, flat and in even light.
picture_plain = This is a plain 9x9 sudoku. A Samurai has five grids that overlap: get them all into the picture.
picture_empty = The board is empty. Try a picture of a puzzle with its givens.
picture_solved = The board is already solved, and its givens look like its other digits. Try the page with the puzzle.
picture_cut_off = Part of the board is cut off. Get all five grids into the picture.
picture_blurred = The picture is too blurred or too small to read. Try again from closer, in good light, holding still.
picture_clashing = Many of the digits clash, so this is no puzzle as it stands. Try a clean copy.
picture_off_corners = No puzzle could be read between those corners. Put each ring right on an outer corner of the board. If they are there already, try a sharper picture.
shell_picture_file_too_large = a picture or a PDF may have at most { $count } MB
picture_page = Page { $page }

## Doubtful cells

doubts_named = Check these cells against the picture: { $cells }.
doubt_given = { $place }, read as { $digit }
doubt_entry = { $place }, read as an entry of { $digit }
doubt_blank = { $place }, read as blank
doubt_title = What is in this cell?
doubt_number = { $number } of { $count }
doubt_printed = Given
doubt_written = My entry
doubt_none = Blank
doubt_keep = Yes, { $digit }
doubt_keep_blank = Yes, blank
doubts_count = { $count } to check

## What was read

pictured_board = The board as it was read
pictured_entries = Entries { $count }
play_on = Play on
play_afresh = Play from the start
check_page = Check the page
one_hint = Take one hint
correct_reading = Correct the digits
page_right = Every entry is right
page_wrong_count =
    { $count ->
        [one] { $count } entry is wrong
       *[other] { $count } entries are wrong
    }
page_wrong = Wrong, and shown in red: { $cells }.

## Corners

mark_corners = Mark its corners
corners_note = Drag each ring onto an outer corner of the board.
corner_place = Corner { $number }: { $across }% across, { $down }% down
next_corner = Next corner
corner_up = Move the corner up
corner_down = Move the corner down
corner_left = Move the corner left
corner_right = Move the corner right
read_corners = Read

## Correcting in the editor

verdict_ready = Ready to play · { $level }
verdict_beyond = Ready to play · Beyond Einstein
editor_empty = Enter the givens
editor_empty_tally = Tap a cell
undecided_tally = { $count } undecided
undecided_spoken = Look for a missing or wrong given here: { $grids }.
tool_given = GIVEN
given_spoken = The chosen digit is a given
name_too_long = Only the first { $count } characters are kept.
