## Lists and joins

list_comma = { $first }, { $second }
list_and = { $others } and { $last }
list_semicolon = { $first }; { $second }
list_dot = { $first } · { $second }
sentences = { $first } { $second }
titled = { $title }. { $body }
percent = { $number }%

## Buttons on many screens

ok = OK
cancel = Cancel
close = Close
back = Back
play = PLAY

## Games and their names

game_daily = Daily { $level }
game_shared = Shared { $level }
game_imported = Imported
imported_level = Imported { $level }
filled = { $percent }% filled
givens = Givens { $count }
code = Puzzle code

## Start screen

app_name = Samurai
tagline = Five grids, one puzzle
continue = CONTINUE
home = Home
usual = You usually take { $time }
daily_featured = Today's puzzle
# Under the icons at the foot of the start screen: one short word each.
place_daily = Daily
place_school = School
place_open = Open
place_statistics = Statistics
place_preferences = Preferences
difficulty = DIFFICULTY
mistakes = MISTAKES
mistakes_unlimited = Unlimited
mistakes_three_lives = 3 lives
discard = Delete
discard_game = Delete { $game }
generating = Generating a new puzzle…
generating_booklet = Generating puzzles to print…

## Daily puzzle

daily = Daily puzzle
daily_solved = Solved
daily_new = Not started
daily_note = Everyone gets the same five each day. Solving any one keeps your streak, and you can catch up on a day that you missed. Your other games stay as they are.

## Results

won = Solved!
lost = Out of lives
time = Time
best_time = Best time
mistakes_made = Mistakes
review = See the board
assisted = With help
new_best = Your best time
time_by_grid = TIME IN EACH GRID

## Statistics

statistics = Statistics
no_games = No games yet.
wins = Wins
losses = Losses
win_rate = Win rate
streak = Current streak
best_streak = Best streak
assisted_wins = Wins with help

## Dates

date = { $day } { $month } { $year }
day = { $day } { $month }
# For regions that put the month first in English. Other languages repeat the two above.
# Arguments: $day, $month, $year
date_month_first = { $month } { $day }, { $year }
# Arguments: $day, $month
day_month_first = { $month } { $day }
month_and_year = { $month } { $year }
today = Today
january = January
february = February
march = March
april = April
may = May
june = June
july = July
august = August
september = September
october = October
november = November
december = December
monday = Mon
tuesday = Tue
wednesday = Wed
thursday = Thu
friday = Fri
saturday = Sat
sunday = Sun

## Daily calendar

daily_begun = Begun
daily_missed = Missed
day_streak = Day streak
dailies_solved = Puzzles solved
previous_month = Previous month
next_month = Next month
mode_unlimited = Unlimited mistakes
streak_days = { $count }-day streak

## Games under way

games = All games
games_count =
    { $count ->
        [one] { $count } game under way
       *[other] { $count } games under way
    }
show_more = Show more
keep_text = You can keep your unfinished { $level } game for later, or give it up as a loss.
keep = Keep it and start

## Times

how_it_compares = HOW IT COMPARES
first_win = Your first win at { $level }.
compared_even = Right on your average.
compared_faster = { $gap } faster than your average of { $average }.
compared_slower = { $gap } slower than your average of { $average }.
compared_all = It beats all { $count } of your earlier wins.
compared_rank = It beats { $beaten } of your { $count } earlier wins.
chart_words = A chart of your last { $count } wins, which took from { $least } to { $most }.
trend_steady = Your last { $count } wins averaged { $time }, much as before.
trend_faster = Your last { $count } wins averaged { $time }, which is { $percent }% less than before.
trend_slower = Your last { $count } wins averaged { $time }, which is { $percent }% more than before.
solved_count =
    { $count ->
        [one] { $count } puzzle solved
       *[other] { $count } puzzles solved
    }
statistics_empty = Finish a puzzle, and your times at each level are charted here, with your streaks and your best.

## History

history = History
history_count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
history_empty = Each game that you finish is kept here, and you can watch the latest hundred again, move by move.
clean = Clean
past_abandoned = Given up
mistakes_none = No mistakes
mistakes_count =
    { $count ->
        [one] { $count } mistake
       *[other] { $count } mistakes
    }
played_on = Played on
mistake_mode = Mistake mode
play_again = Play this puzzle again
moves = Moves
move_of = { $move } of { $count } · { $time }
previous_move = Back
next_move = Next
replay_play = Play
replay_pause = Pause
move_none = The puzzle as it was given.
move_entered = { $digit } in { $place }.
move_mistake = A mistake: { $digit } in { $place }.
move_erased = Erased { $place }.
move_several = { $count } cells changed at once.
moves_gone = This game’s moves are no longer here, so it cannot be watched or reviewed. The latest hundred games keep theirs.

## Preferences

on_the_board = ON THE BOARD
large_notes = Larger notes
patterns = Patterns in colours
patterns_detail = To tell the colours apart without colour vision
highlights = Highlights
highlights_detail = The chosen cell's row, column, box and digit
edge_marks = Edge marks
edge_marks_detail = What a shared cell's row and column hold out of sight
offer_finish = Offer FINISH
offer_finish_detail = When only singles are left in a grid
mistake_count = Show the mistake count
theme = THEME
theme_system = System
theme_light = Light
theme_dark = Dark
language = LANGUAGE
language_system = System
# This language's name for itself.
language_name = English
preferences = Preferences
digit_first = Digit first
digit_first_detail = Pick a digit, then tap the cells it goes in
left_handed = Left-handed pad
show_clock = Show the clock
keep_screen_on = Keep the screen on
sound = Sound
haptics = Haptics

## About. PRIVACY.md repeats the policy, and the site's build copies it, so it is plain text.

about = About
version = Version
privacy = Privacy policy
privacy_collected = Samurai collects no data. It has no account, advertising, analytics or tracking, and the apps never connect to the internet.
privacy_stored = Your games, statistics and settings are kept on your device. Your system may copy them when it backs the device up, or moves to a new one. Android includes them in its cloud backup only when that is end-to-end encrypted.
privacy_shared = A puzzle, a printed page or a backup goes elsewhere only when you share, print or save it. Samurai reads the clipboard or a file only when you ask it to. A link holds its game in the part that browsers do not send to the website.
privacy_site = The website is fetched from its host, which sees your IP address, as any website's host does. It sets no cookies, and your games stay in the browser.
privacy_erased = To erase everything, delete the app, clear the website's data in your browser, or delete the command's data folder.
licences = Licences
licences_intro = Samurai is free software, and is built with the software below. Each licence is given in its original English.
