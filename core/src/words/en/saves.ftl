## What a result counts for

replayed = Replay
no_best_time = No best time
why_unranked = You played on after the last life, so this game stays a loss.
why_replayed = This puzzle already has its result, so a replay changes no statistics.
why_no_best_time = This puzzle was begun before, so the win counts but sets no best time.
carry_on = Carry on, unranked
show_solution = See the solution
abandon_replay_text = Its moves will be given up. Its puzzle already has a result, so that counts as no loss.
undo_discard = Undo delete
discard_undone = The game is back.
solution_title = See the solution?
solution_text = The game then ends for good: you cannot carry on, and the puzzle can no longer count as solved.
past_carried_on = Finished later
watch = Watch it again
share_result = Share your result
share_title = Samurai Sudoku
share_code = Can you beat it? The code is { $code }

## Backups

backup = BACKUP
export_backup = Save a backup
import_backup = Restore a backup
backup_note = A backup is one file with all your games, statistics and preferences.
backup_title = Restore this backup?
backup_merge_text = It adds to what is here and takes nothing away.
backup_yes = Restore
restored_title = Backup restored
restored_text = It has been added to what was here. You can undo this in Preferences.
recordings_left_out = { $count ->
    [one] The moves of { $count } finished game are damaged or too long, and are not in the backup. Its result is.
   *[other] The moves of { $count } finished games are damaged or too long, and are not in the backup. Their results are.
}
merged_results = Finished games added: { $count }
merged_added = Unfinished games added: { $count }
merged_moved_on = Games moved on to where the backup has them: { $count }
merged_forked = Games played differently, and kept both ways: { $count }
merged_finished = Games from here that have ended in the backup: { $count }
merged_preferences = Preferences: those of the backup, since nothing was played here
merged_school = Lessons and tips: the progress of both
merged_draft = The puzzle being entered: that of the backup
merged_no_draft = The puzzle being entered: this device’s. The backup has another, which comes in only when this one is cleared.
merged_details = Details of games that are already here
merged_nothing = Everything in this backup is already here.
making_backup = Making a backup…
backup_made = Backup made: { $file }. Games under way: { $games }. Finished games: { $results }.
backup_incomplete = The backup lacks something
backup_reminder = This browser may clear your games when it runs short of space, or if you stay away for long. A backup keeps them safe.
not_now = Not now
undo_restore = Undo the last restore
undo_restore_title = Undo the last restore?
undo_restore_text = What that backup brought goes, and what was here before it comes back. What you have played since stays.
undo_restore_yes = Undo the restore
restore_undone_title = Restore undone
restore_undone_text = What was here before it is back.
merge_replaced = Bring back replaced data
merge_replaced_detail = Kept from earlier restores: { $count }
shell_nothing_to_undo = there is no restore to undo
not_exported = No backup was made
not_restored = Nothing was changed

## A shared message

hand_over = Continue on another device
hand_over_code = A QR code that holds this game
hand_over_scan = Point the other device’s camera at the code, or send yourself the link. In the app, paste it to open it.
hand_over_paste = Send yourself the link, and paste it into Samurai on the other device.
hand_over_note = The link itself holds your entries, notes, clock and mistakes. The website never sees them. Come back the same way.
share_link = Share the link
link_finished = This game has already ended on this device.
diverged_title = This game was also played here
diverged_text = The link stands at { $progress }. If you go on from it, UNDO brings back the board that is here.
diverged_yes = Go on from the link
diverged_both = Keep both, with no best time
position_title = This puzzle is partly solved
position_text = If you continue from here, a win counts but sets no best time.
continue_from_here = Continue from here
start_fresh = Start fresh
continue_own = Continue my own game
link_damaged = This link was cut short or altered on its way. Ask for it again, and copy all of it.
share_position = Share with my entries
# Keep a space or punctuation on both sides of $code, so that the game finds it when pasted.
share_heading = Samurai Sudoku, { $level }, code { $code }
share_entries = With my entries:
share_how = Can you solve it? Open Samurai and paste this whole message.
share_how_code = Can you solve it? Open Samurai and enter the code or paste this whole message.

## Saving and recovery

save_in_use = Samurai is already open. Close the other copy first.
save_newer = A newer version of Samurai saved { $file }. Update Samurai to open it.
save_damaged = This save is damaged: { $cause }.
save_too_large = This is too large to be a save: the limit is { $limit }.
save_disk_full = Not saving: storage is full. Free some space.
save_read_only = Not saving: the folder for saves is read-only.
save_io = Not saving: cannot use { $file } ({ $cause }).
refusal_disk_full = Storage is too full for this. Free some space, and try again.
refusal_read_only = The folder for saves is read-only.
refusal_io = Samurai cannot use { $file } ({ $cause }).
recovery_title = A save was damaged
recovered_puzzle = A saved game was damaged. Its puzzle is back, but not its moves.
recovered_game = A saved game was damaged. It is back as it stood at { $clock } on its clock.
recovered_board = A saved game was damaged. Its digits are back as they stood at { $clock } on its clock, but some notes and moves are lost.
recovered_list = The list of your games was damaged. The games were found again by their own files.
recovered_no_game = A saved game was damaged, and could not be brought back.
recovered_profile = One copy of your statistics and settings was damaged. The other was intact.
recovered_part_of_profile = Your statistics and settings were damaged, and some may have been reset.
recovered_history = Part of your history was damaged. Your totals and your games are intact.
recovered_unread = That game cannot be opened just now ({ $cause }). It is kept as it is.
recovered_draft = The puzzle that you were entering was damaged. Check its digits.
recovered_kept_as = { $message } The damaged file is kept as { $file }.

## What is wrong with a saved game or a backup. Each flaw ends save_damaged, so it has no full stop.

flaw_game_start = a saved game starts with { "{" }, and this does not
flaw_backup_start = a backup starts with { "{" }, and this does not
flaw_no_game = it is not a Samurai saved game
flaw_no_backup = it is not a Samurai backup
flaw_is_game = it is a saved game, not a backup
flaw_is_backup = it is a backup, not a saved game
flaw_no_version = it states no version from 1 up
flaw_cut_short = it is cut short at line { $line }, column { $column }
# $detail is the JSON parser's own message.
flaw_json = line { $line }, column { $column }: { $detail }
# In these seven, $flaw is another flaw.
flaw_in_setting = the setting { $name }: { $flaw }
flaw_in_statistics = its statistics: { $flaw }
# $field is a name in the file.
flaw_in_field = its field { $field }: { $flaw }
flaw_in_game = game { $number }: { $flaw }
flaw_in_history = game { $number } of its history: { $flaw }
flaw_in_recording = recording { $number }: { $flaw }
flaw_in_move = move { $number } ({ $text }): { $flaw }
# In a translation of these two, $cause is a whole sentence with its full stop: put it in brackets.
flaw_in_code = its code: { $cause }
flaw_in_givens = its givens: { $cause }
flaw_board = its givens: they are not the 441 places of a board
flaw_nothing_to_solve = its givens leave nothing to solve
flaw_figures = the figures for { $level } do not add up
flaw_level_twice = its statistics hold { $level } twice
flaw_same_id = it has the id of an earlier game
flaw_second_main = it is a second main game of its level
flaw_clock_backwards = the clock runs backwards
flaw_clock_too_late = the clock is past a hundred years
flaw_no_change = it changes nothing, so it was never made
flaw_too_short = it ends too soon
flaw_off_board = its view is far off the board
flaw_position = its position does not fit the puzzle
flaw_game_over = the game is over
flaw_not_lost = the game is not lost
# $cell is place_cell.
flaw_given = the cell at { $cell } is a given, and cannot change
flaw_filled = the cell at { $cell } holds a digit, and takes no notes
flaw_locked = the digit at { $cell } was found right, and cannot be typed over
flaw_false_hint = a hint rules out the right digit of the cell at { $cell }
# $word is quoted from the file.
flaw_extra_word = { $word } is one word too many
flaw_not_among = { $word } is not one of { $words }
flaw_not_number = { $word } is not a number that can stand there
flaw_not_time = { $word } is not a time in milliseconds
flaw_not_id = { $word } is not the id of a game
flaw_not_key = { $word } is not the key of a puzzle
flaw_not_date = { $word } is not a date
flaw_not_level = { $word } is not a level
flaw_not_mode = { $word } is not a mistake mode
flaw_not_origin = { $word } is not an origin
flaw_not_move = { $word } is not a move
flaw_not_cell = { $word } is not a cell
flaw_not_digit = { $word } is not a digit
flaw_not_result = { $word } is not a finished game
# These three are the $file of save_newer.
this_saved_game = this saved game
this_link = this link
this_backup = this backup
# The $cause of recovered_unread. Its own $cause is the system's message.
save_cannot_use = cannot use { $file }: { $cause }
# A $file of save_io.
browser_storage = the browser's storage
# These are the $limit of save_too_large.
limit_values = { $count } values
limit_recordings = { $count } recordings
limit_work = { $count } units of work to replay
