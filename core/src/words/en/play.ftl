## Play screen

menu = Menu
tally = Mistakes { $count }
tally_of = Mistakes { $count }/{ $lives }
tool_map = MAP
tool_zoom = ZOOM
tool_undo = UNDO
tool_redo = REDO
tool_erase = ERASE
tool_notes = NOTES
tool_hint = HINT
# Frames the two grids that share a box.
tool_both = BOTH
both_spoken = Both grids of the shared box
tool_colours = COLOUR
tool_tools = TOOLS
# Taps choose several cells.
tool_several = SEVERAL
finish = FINISH
finish_spoken = Finish the { $grid }
trial_back = GO BACK
trial_back_spoken = Go back to the bookmark
trial_keep = KEEP
trial_keep_spoken = Keep the trial
# Marks a lost game that the player carries on with.
unranked = Unranked
colour_1 = Yellow
colour_2 = Green
colour_3 = Pink
colour_4 = Turquoise
colour_5 = Orange
colour_6 = Purple
colour_none = NONE
colours_clear = CLEAR ALL
hint_next = Next
# Makes the hint's move without the rest of its steps.
hint_skip = Skip
hint_stage = { $number } of { $count }
help_warning_title = Use help?
help_warning_text = A win with a hint or Check still counts, but it is marked "with help" and sets no best time.
help_warning_yes = Use help
help_warning_always = Use help, and don't ask again
refused_given = A given cannot change
refused_filled = Erase the digit to add notes
refused_locked = That digit is right, so it stays
refused_no_cell = Choose a cell first
refused_no_note = Press a digit that this cell has as a note
mode_on = { $mode }: on
mode_off = { $mode }: off
mode_notes = Notes
mode_colours = Colours
mode_links = Links
mode_dashed = Dashed links
corner_marks = Corner marks
tool_corners = CORNER
alternate = ALTERNATE
links = LINKS
dashed = DASHED
links_how = Press a digit, then tap the cells to join

## Notes and other tools

tools = Tools
auto_notes = Auto-notes
clear_notes = Clear notes
scope_cell = Cell
scope_grid = Grid
scope_board = All
bookmark = Bookmark
pairs = Two notes
tool_digit_first = Digit first
several = Several cells

## Check

check = Check
right_title = All right so far
right_body = Every digit that you have entered is right.
show_faults = Show
put_back = Put back
struck_title =
    { $count ->
        [one] A right note is gone
       *[other] { $count } right notes are gone
    }
struck_body =
    { $count ->
        [one] Your digits are right, but you have struck a cell's answer from its notes.
       *[other] Your digits are right, but you have struck the answers of { $count } cells from their notes.
    }
wrong_one = One digit is wrong
wrong_many =
    { $count ->
        [one] { $count } digit is wrong
       *[other] { $count } digits are wrong
    }
wrong_body = Clear just what is wrong, or go back to when the board was last right: that takes back { $moves ->
        [one] one move
       *[other] { $moves } moves
    } and { $right ->
        [0] no right digit
        [one] one right digit
       *[other] { $right } right digits
    }.
struck_too = You took an answer out of the notes.
clear_wrong = Clear wrong
rewind = Go back

## Screen reader: cells and keys

cell_tentative = { $digit }, on trial
gather = Add to the chosen cells, or take out
hold_enter = Enter { $digit }
hold_pencil = Pencil { $digit }
key_done_here = { $key }, done in this grid
cell_hidden = hidden
cell_given = { $digit }, given
cell_empty = empty
cell_notes = notes { $digits }
cell_mistake = { $content }, mistake
cell_place = row { $row }, column { $column }, { $grid }
cell_shared = { $place }, shared with the { $grid }
grid_has_step = { $grid }, has a step
grid_has_mistake = has a mistake
key_left = { $digit }, { $count } left

## Screen reader: moves

said_entered = { $digit } entered
said_mistake = { $digit } is a mistake
said_noted = Note { $digit } added
said_unnoted = Note { $digit } removed
said_filled = Notes filled in
said_ruled_out = Candidates removed
said_undone = Undone
said_redone = Redone
said_erased = Erased
said_uncoloured = Colour removed
said_finished = Filled in
said_put_back = Notes put back
said_bookmark = Bookmark set. A trial begins.
said_trial_kept = Trial kept
said_trial_back = Back at the bookmark
said_first_guess = The trial began with { $digit } in this cell
said_cornered = Corner mark { $digit } added
said_uncornered = Corner mark { $digit } removed
said_linked = Linked
said_unlinked = Link removed
cell_corners = corner marks { $digits }
cell_note_colour = note { $digit } { $colour }
cell_link_solid = solid link from { $digit } to { $other } in { $place }
cell_link_dashed = dashed link from { $digit } to { $other } in { $place }
grid_has_news = changed by your move
said_chosen =
    { $count ->
        [one] { $count } cell chosen
       *[other] { $count } cells chosen
    }
grid_finished = The { $grid } is finished
full_with_mistake = All filled, but check the { $grid }

## Pause menu

paused = Paused
resume = RESUME
restart = Restart this puzzle
share = Share this puzzle

## Questions

abandon_title = Start a new puzzle?
abandon_text = Your unfinished game will count as a loss at { $level }.
abandon_yes = Give up and start
restart_title = Restart this puzzle?
restart_text = Your digits and notes are cleared; UNDO brings them back. The clock and the mistakes carry on.
restart_yes = Restart
discard_title = Delete this game?
discard_text = It counts as no loss, and you can undo this until you close Samurai.
restore_title = Continue this saved game?
restore_yes = Give up and continue
overwrite_text = It replaces the copy of the same game that is here.
overwrite_yes = Replace

## How to play

help = How to play
help_rules_title = THE PUZZLE
help_rules = Fill every row, column and box of all five grids with the digits 1 to 9. Each shaded box belongs to two grids, so what you learn in one carries into the next. There is one solution, and you never need to guess.
help_moving_title = GETTING AROUND
help_moving = On a small screen, tap a grid to zoom in. Drag and pinch to look anywhere: the view stays where you leave it. The small board beside the tools jumps to a grid, MAP shows all five, and BOTH shows the two grids of a shared box.
help_entering_title = DIGITS AND NOTES
help_entering = Choose a cell, then a digit. With NOTES on, digits are pencilled in as candidates. Entering a digit rubs it out of the notes that it rules out. With no cell chosen, a digit lights up wherever it stands. The small number on a key is how many are left to place.
help_notes_title = FULL NOTES
help_notes = Auto-notes, under TOOLS, fills in every candidate, and never brings back one that you have struck out. Hold a key to pencil without switching NOTES on. Hold a cell and drag to choose several, and one key pencils them all.
help_trials_title = COLOURS AND TRIALS
help_trials = COLOUR turns the pad into six colours for cells. Bookmark, under TOOLS, starts a trial: GO BACK undoes all of it, and KEEP makes it yours. Neither counts as help.
help_mistakes_title = MISTAKES
help_mistakes = With unlimited mistakes, a digit turns red only if it clashes with another. With 3 lives, each digit is checked against the solution, and the third wrong one ends the game. UNDO takes back the digit, but not the mistake.
help_hints_title = WHEN YOU ARE STUCK
help_hints = HINT tells a little more each time: the grid, the technique, the reason, and then it makes the move. In its first step, Stuck? shows which grids have a step, and Check finds a wrong digit or note. A win with help counts, but sets no best time.
help_saving_title = SAVING
help_saving = Every move is saved as you make it. Leave whenever you like.

## The warm-up

warm_up = Warm-up
skip_tour = SKIP
warm_up_grids_title = Five sudokus, one puzzle
warm_up_grids = Try three digits on this practice board. Your clock waits. Tap the marked grid to begin.
warm_up_row_title = One rule
warm_up_row = Each row, column and box holds 1 to 9 once. Tap the marked cell, then its digit.
warm_up_shared_title = A shared box
warm_up_shared = A shaded box belongs to two grids. Which digit does this column lack?
warm_up_across_title = The next grid opens
warm_up_across = Your digit counts in the centre grid too. Now this row lacks only one.
warm_up_done_title = That is the whole game
warm_up_done = Stuck in one grid? Work in its neighbour. NOTES pencils candidates, and every move is saved.
warm_up_choose = Tap the marked cell first
warm_up_taken = That line already has its { $digit }

## Coming back

away_hours = Last played { $count } hours ago
away_days = Last played { $count } days ago
away_body = You were in the { $grid }. Your last moves are outlined, and the clock waits for your first touch.

## Keyboard help

help_keys = KEYBOARD
keys_move_title = Move
keys_move = Arrows or W A S D
keys_enter_title = Enter a digit
keys_enter = 1 to 9
keys_pencil_title = Pencil a digit
keys_pencil = Shift and 1 to 9
keys_erase_title = Erase
keys_erase = Backspace, Delete or 0
keys_notes_title = Notes on or off
keys_notes = N
keys_undo_title = Undo, redo
keys_undo = Z, Y
keys_zoom_title = Whole board or zoom
keys_zoom = M
keys_next_grid_title = Next grid
keys_next_grid = Tab
keys_both_title = Both grids of a shared box
keys_both = B
keys_closer_title = Zoom in, zoom out
keys_closer = +, -
keys_several_title = Choose several cells
keys_several = Shift and an arrow, or V
keys_fill_title = Auto-notes: grid, all
keys_fill = F, Shift and F
keys_clear_title = Clear notes: grid, all
keys_clear = X, Shift and X
keys_colour_title = Colour
keys_colour = C, or Alt and 1 to 6
keys_corners = O
keys_links_title = Links, solid or dashed
keys_links = J, I
keys_mark_title = Colour or link the lit note; alternate colours
keys_mark = Enter; U
keys_pairs_title = Light cells with two notes
keys_pairs = L
keys_digit_first_title = Digit first on or off
keys_digit_first = G
keys_bookmark_title = Bookmark, or keep the trial
keys_bookmark = K
keys_return_title = Go back to the bookmark
keys_return = R
keys_finish_title = Finish the grid
keys_finish = E
keys_hint_title = Hint
keys_hint = H
keys_tools_title = Tools
keys_tools = T
keys_pause_title = Pause
keys_pause = P
keys_let_go_title = Deselect
keys_let_go = Escape
