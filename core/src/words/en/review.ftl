## Review

review_solve = Review your solve
review_title = Your solve
stalls = Stalls
time_stalled = Time stalled
review_smooth = No stalls. Your longest wait for a digit was { $time }.
review_empty = There is nothing to review: this game has no timed moves.
review_unnoticed =
    { $count ->
        [one] One wrong digit clashed with nothing, so it did not count as a mistake.
       *[other] { $count } wrong digits clashed with nothing, so they did not count as mistakes.
    }
review_away = Left out: { $time } in which no move was recorded, so you may have been away.
review_unrecorded = Left out: { $time } whose moves are not on this device.
across_games = Across your games
costliest_technique = The technique that cost you most time in your latest games: { $technique }, { $time } in all.

## The timeline

timeline_digit = Digit
timeline_stall = Stall
timeline_mistake = Mistake
timeline_unnoticed = Wrong, no clash
timeline_break = Time left out
timeline = A timeline of your solve.
timeline_grid =
    In the { $grid }, from { $from } to { $to }: { $count ->
        [one] one digit.
       *[other] { $count } digits.
    }
timeline_stalls = Stalls, longest first: { $list }.
timeline_span = { $length } long from { $start }
timeline_mistakes = Mistakes: { $list }.
timeline_unnoticed_ones = Wrong digits that clashed with nothing: { $list }.
timeline_at = at { $time } in the { $grid }
timeline_more = { $count } more

## A stall

stall_number = Stall { $number }
stall_length = { $time } long
stall_began = It began at { $time }.
stall_stayed = You spent { $time } in the { $grid }.
stall_notes = You made { $count } changes to your notes in the { $grid }.
stall_step = The easiest step was in the { $grid }: { $technique }.
stall_step_here = The easiest step was right there: { $technique }.
stall_step_elsewhere = Meanwhile, the easiest step waited in the { $grid }: { $technique }.
stall_harder = A harder step followed on the way to a digit: { $technique }.
stall_wrong =
    { $count ->
        [one] The cause was a wrong digit in { $grids }.
       *[other] The cause was { $count } wrong digits in { $grids }.
    }
stall_trial = You were trying out a guess.
stall_missing =
    { $count ->
        [one] You had taken a cell’s answer out of its notes, in { $grids }.
       *[other] You had taken the answers of { $count } cells out of their notes, in { $grids }.
    }
stall_beyond = No technique that hints teach led on from here.
stall_board = The board as it was at { $time }

## Trying a stall again

retry = Try it again
retry_show = Show me
retry_free = Nothing here changes your result.
retry_find_digit = Find the next digit
retry_find_wrong =
    { $count ->
        [one] Find the wrong digit
       *[other] Find the { $count } wrong digits
    }
retry_notes = AUTO-NOTES
retry_not_there = { $digit } does not go there.
retry_step = Yes: { $technique }. Now go on to a digit.
retry_is_right = That digit is right.
retry_wrong_title =
    { $count ->
        [one] The marked digit is wrong
       *[other] The marked digits are wrong
    }
retry_wrong_body = Nothing that follows from a wrong digit can be trusted.
retry_solved = That’s it!
retry_placed = The { $digit } goes in { $cell }.
retry_mended = The board is right again.
retry_then = In your game, this stall lasted { $time }.
retry_done = Done
