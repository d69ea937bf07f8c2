## Shells: Android. A key that only a shell uses starts with shell_.

shell_saves_unavailable = Your saves cannot be opened
shell_saves_untouched = Nothing has been changed or deleted.
shell_file_saved = Saved
shell_file_not_saved = The file was not saved: { $reason }
shell_file_not_read = The file cannot be read: { $reason }
shell_file_too_large = The file is too large to open.
shell_nothing_received = That app sent nothing readable. Try “Open a file”.
shell_no_app = No app on this device can do that.
shell_unexpected_error = Something went wrong: { $reason }
# What a long press on the icon offers.
shell_shortcut_continue = Continue
shell_shortcut_daily = Daily puzzle

## Shells: iOS

shell_ok = OK
shell_try_again = Try again
shell_paste_refused = Pasting was not allowed. Try again, and choose Allow Paste.
shell_no_camera = This device has no camera to use.
# iOS shows this when it asks for the camera. It is copied as plain text.
shell_camera_purpose = To read a puzzle from a photo, on this device.
# An iPad's menu bar.
shell_game_menu = Game
shell_undo = Undo
shell_redo = Redo
shell_notes = Notes
shell_hint = Hint
shell_zoom = Whole Board or Zoom
shell_pause = Pause

## Shells: browser

# The site's build copies these four into its page, so they are plain text, with no variables.
shell_description = Samurai Sudoku: five grids, one puzzle. It plays offline, with no account and no advertising.
shell_too_old = This browser is too old to run Samurai, which needs iOS or Safari 16.4, Chrome 111 or Firefox 115.
shell_not_loaded = Samurai could not be loaded. Check the connection, and reload the page.
shell_no_script = Samurai needs JavaScript, which is switched off in this browser.

shell_elsewhere_title = Open in another tab
shell_elsewhere_text = Samurai is open in another tab or window. Every move made there is saved, and you can carry on here.
shell_elsewhere_unsaved = Samurai is open in another tab or window, which has moves that it could not save. Playing here loses them. To keep them, save a backup there first.
shell_elsewhere_lost = Samurai is now open in another tab or window. The last moves made here could not be saved, and are not in the game there.
shell_play_here = Play here
shell_stopped_title = Samurai has stopped
shell_stopped_text = Your saved games are unchanged. Reload the page to carry on.
shell_reload = Reload
shell_home_screen_title = Add Samurai to your Home Screen
shell_home_screen_text = Safari may delete your games if you stay away for a week. To keep them, tap Share, then Add to Home Screen, and play from there. Games begun here move across only with a backup.
shell_understood = Got it
shell_install = Install as an app
shell_save = Save
shell_reader_not_loaded = The picture reader could not be loaded. It needs a connection the first time.
shell_copied = Copied, ready to paste.
shell_clipboard_refused = The browser did not let Samurai read the clipboard. Paste with the keyboard, or into the field for a code.
shell_open_to_print = Open { $file } from your downloads to print it.
shell_board_keys = Board. Arrow keys move, digits enter, and Shift with Tab reaches the buttons.

## Shells: terminal

# The bottom line: at most 80 columns, of which a Japanese character takes two.
shell_keys_sheet = Arrows move · Enter presses · Esc goes back · Q quits
shell_keys_panel = Tab moves · Enter presses · Esc closes · PgDn scrolls
shell_keys_board = Arrows move · 1-9 enter · Shift or Alt pencils · Tab next grid · Q quits
# A hint's marks, each shown in its colour.
shell_mark_disc = disc
shell_mark_ring = ring
shell_mark_crossed = crossed
shell_ask_save = Save as:
shell_ask_open = Open:
shell_saved_as = Saved { $file }
shell_paste_now = Paste it now, as you would at a prompt.
shell_puzzles_done =
    { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
shell_time_left = { $done }, { $time } left
shell_restored = Restored. Games under way: { $games }. Results: { $results }.

# The rest follow "samurai: ", and may be followed by ": " and a cause.
shell_needs_terminal = play needs a terminal: see --help for the other commands
shell_no_home = cannot find your home folder: name another with --data-dir
shell_standard_input = standard input
shell_type_puzzles = paste or type puzzles, then press { $keys }
shell_cannot_read = cannot read { $file }
shell_is_folder = it is a folder
shell_cannot_write = cannot write { $file }
shell_cannot_write_output = cannot write the output
shell_name_output = name a file to write, as in --output samurai.pdf
shell_output_is_input = { $file } holds the puzzles: choose another --output
shell_booklet_too_long = a booklet holds at most { $count } puzzles
shell_title_without_font = { $warning } SVG draws every name.
shell_pages_need_files = { $count } pages of SVG need a file each: name them with --output
shell_seeds_run_out = the seeds would run past { $last }: lower --seed or --count
shell_no_saves = there are no saves in { $folder }
shell_nothing_changed = nothing was changed
shell_restored_unsynced = the backup is restored, but a power cut could still undo that
shell_restored_unreported = the backup is restored, but the output cannot be written
