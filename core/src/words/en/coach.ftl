## Grids

grid_top_left = top-left grid
grid_top_right = top-right grid
grid_centre = centre grid
grid_bottom_left = bottom-left grid
grid_bottom_right = bottom-right grid
the_grid = the { $grid }
initials_top_left = TL
initials_top_right = TR
initials_centre = C
initials_bottom_left = BL
initials_bottom_right = BR
title_top_left = Top left
title_top_right = Top right
title_centre = Centre
title_bottom_left = Bottom left
title_bottom_right = Bottom right

## Places in a grid

box_top_left = the top-left box
box_top_middle = the top-middle box
box_top_right = the top-right box
box_middle_left = the middle-left box
box_middle = the middle box
box_middle_right = the middle-right box
box_bottom_left = the bottom-left box
box_bottom_middle = the bottom-middle box
box_bottom_right = the bottom-right box
place_cell = row { $row }, column { $column }
place_row = row { $row }
place_column = column { $column }
place_of_grid = { $place } of the { $grid }
this_row = this row
this_column = this column
this_box = this box
these_rows = these rows
these_columns = these columns
badge = { $letter }
badge_at = { $letter } ({ $place })
number_two = two
number_three = three
number_four = four

## Techniques

technique_hidden_single = Hidden single
technique_naked_single = Naked single
technique_pointing = Pointing
technique_box_line_reduction = Box-line reduction
technique_naked_pair = Naked pair
technique_hidden_pair = Hidden pair
technique_naked_triple = Naked triple
technique_hidden_triple = Hidden triple
technique_x_wing = X-Wing
technique_xy_wing = XY-Wing
technique_xyz_wing = XYZ-Wing
technique_swordfish = Swordfish
technique_naked_quad = Naked quad
technique_hidden_quad = Hidden quad
technique_skyscraper = Skyscraper
technique_two_string_kite = Two-String Kite
technique_w_wing = W-Wing
technique_simple_colouring = Simple colouring
technique_xy_chain = XY-Chain
method_alternating_chain = Alternating chain
method_supposition = Supposition

## Hints: the panel

hint_title = Hint
hint_more = Show me
hint_where = Where?
hint_result = Result
hint_why = Explain
hint_apply = Apply
stuck = Stuck?
stuck_title = Where to look
stuck_everywhere = Every grid has a step now.
stuck_body = There is a step now in { $grids }.
reveal_title = No technique helps here
reveal_body = This puzzle is beyond the techniques that hints teach. Revealing the marked cell opens up the most.
reveal = Reveal it

## Hints: which grid

hint_nudge = Look in the { $grid }.
hint_nudge_spanning = Look in the { $grid }, with help from { $others }.

## Hints: what to find

hint_find_naked_single = Find a cell that only one digit still fits.
hint_find_pointing = Find a box whose places for one digit all lie in the same row or column.
hint_find_box_line = Find a row or column whose places for one digit all lie in the same box.
hint_find_naked_subset = Find { $size } cells of one row, column or box that have only { $size } possible digits between them.
hint_find_hidden_subset = Find { $size } digits that fit only the same { $size } cells of one row, column or box.
hint_find_fish = Find { $size } rows where one digit fits only the same { $size } columns, or the other way round.
hint_find_xy_wing = Find a cell with two possible digits. Either one forces the same digit into another cell.
hint_find_xyz_wing = Find a cell with three possible digits. Two of them each force the third into another cell.
hint_find_skyscraper = Find two rows, or two columns, with two places each for one digit. One place of each lines up.
hint_find_kite = Find a row and a column with two places each for one digit. One place of each is in the same box.
hint_find_w_wing = Find two cells, far apart, with the same two possible digits. They cannot both take one of those.
hint_find_colouring = Find a digit that often has just two places in a row, column or box. Colour those places in turn.
hint_find_xy_chain = Find cells with two possible digits that force each other in turn, with the same digit at both ends.
hint_find_alternating_chain = Find a chain of either-ors: cells with two possible digits, and digits with two places.
hint_find_supposition = No pattern helps here. Try a digit, and follow what it forces until something breaks.

## Hints: where to look

hint_pointer_hidden_single = In { $house }, find a digit that has only one place left.
hint_pointer_naked_single = Work out which digits still fit { $cell }.
hint_pointer_crossing = In { $within }, find a digit whose places all lie in { $across }.
hint_pointer_naked_subset = In { $house }, find { $size } cells with only { $size } possible digits between them.
hint_pointer_hidden_subset = In { $house }, find { $size } digits that fit only the same { $size } cells.
hint_pointer_lines = Compare the places for { $digit } in { $lines }.
hint_pointer_wing = Try each digit that fits { $cell }, and see what it forces.
hint_pointer_w_wing = See what would go wrong if { $one } and { $other } were both { $digit }.
hint_pointer_colouring = Follow the rows, columns and boxes with just two places for { $digit }, starting with { $house }.
hint_pointer_chain = Suppose { $cell } is not { $digit }, and follow the cells with just two possible digits.
hint_pointer_alternating_chain = Suppose { $cell } is not { $digit }. Follow the cells with just two possible digits, and the digits with just two places.
hint_pointer_supposition = Suppose { $cell } is { $digit }, and follow what that forces to a dead end.

## Hints: why. A cell is "Ⓐ" or "A (row 2, column 7)", and a house "this row" or "row 2".

# Arguments: $house, $digit, $place
hint_reason_last_cell = Only { $digit } is missing from { $house }, so it goes in the empty cell: { $place }.
# Arguments: $house, $digit, $place
hint_reason_hidden_single = The only place for { $digit } in { $house } is { $place }. Anywhere else, it would clash with another { $digit }.
# Arguments: $house, $digit, $place
hint_reason_hidden_single_after_steps = The only place for { $digit } in { $house } is { $place }, now that earlier steps have ruled out the rest.
# Arguments: $cell, $digit
hint_reason_naked_single = Only { $digit } fits { $cell }. Every other digit is already in its row, column or box.
# Arguments: $cell, $digit, $others
hint_reason_naked_single_after_steps = Only { $digit } fits { $cell }. Earlier steps ruled out { $others }, and any other digit would clash.
hint_reason_shared = A shared box counts in both its grids.
hint_reason_crossing = In { $within }, every place for { $digit } lies in { $across }. One of them is right, so { $digit } goes from the rest of { $across }.
hint_reason_naked_subset = In { $house }, the cells { $cells } can hold only { $digits }. They use those digits up, so no other cell there can have them.
hint_reason_hidden_subset = In { $house }, only { $cells } have room for { $digits }. Those digits will fill them, so their other notes go.

## Hints: link by link

walk_fish_rows = In { $rows }, every place for { $digit } lies in the same { $size } columns.
walk_fish_rows_give = So those rows supply { $columns } with their { $digit }s. Every other { $digit } there goes.
walk_fish_columns = In { $columns }, every place for { $digit } lies in the same { $size } rows.
walk_fish_columns_give = So those columns supply { $rows } with their { $digit }s. Every other { $digit } there goes.
walk_pivot_of_two = { $cell } is { $first } or { $second }.
walk_pivot_of_three = { $cell } is { $first }, { $second } or { $third }.
walk_two_places = In { $house }, only { $one } and { $other } can be { $digit }.
walk_not_both = { $one } and { $other } are both in { $house }, so they cannot both be { $digit }.
walk_open_cell = Suppose { $cell } is not { $lost }. Then it is { $digit }.
walk_suppose_not = Suppose { $cell } is not { $digit }.
walk_next_cell = If { $from } is { $lost }, { $cell } cannot be { $lost }, so it is { $digit }.
walk_next_place = If { $from } is { $digit }, { $cell } cannot be { $digit }.
walk_next_digit = If { $cell } is { $held }, it is not { $digit }.
walk_only_place = Then the only place left for { $digit } in { $house } is { $place }.
walk_either_cell = So { $one } or { $other } is { $digit }.
walk_one_of_three = So { $first }, { $second } or { $third } is { $digit }.
walk_either_digit = So { $cell } is { $first } or { $second }.
walk_either_end = So { $start } is { $first }, or else { $end } is { $second }.
walk_one_goes = Either way, the crossed-out { $digit } would clash, so it goes.
walk_each_goes = Either way, each crossed-out { $digit } would clash, so it goes.
walk_digits_go = Either way, the crossed-out digits would clash, so they go.
walk_colour_first = Colour { $from } green and { $to } purple.
walk_colour_purple = { $from } is green, so { $to } is purple.
walk_colour_green = { $from } is purple, so { $to } is green.
walk_colour_either = Each link has one { $digit }, at its green end or its purple end. So all green cells are { $digit }, or all purple ones are.
walk_colour_ends = { $start } is green and { $end } is purple, so one of them is { $digit }.
walk_colour_twice = Both are green, so no green cell is { $digit }.
walk_suppose = Suppose { $cell } is { $digit }.
walk_only_digit = Because of { $causes }, the cell { $cell } loses { $lost }, so it is { $digit }.
walk_no_digit = But because of { $causes }, the cell { $cell } loses { $lost }, and has no digit left.
walk_last_place = Because of { $causes }, the only place left for { $digit } in { $house } is { $place }.
walk_no_place = But because of { $causes }, there is no place left for { $digit } in { $house }.
walk_refuted = That cannot be, so { $cell } is not { $digit }.

## Hints: the marks in words

legend_crossed_out = Crossed out: { $marks }.
legend_digits_in = { $digits } in { $cells }
legend_cell = { $grid } r{ $row }c{ $column }

## A whole solution explained

explain_solved = The puzzle is solved.
explain_out_of_techniques = The techniques run out here, with { $count } cells still empty: no step leads to another digit. The puzzle has one solution, but it takes harder reasoning.
