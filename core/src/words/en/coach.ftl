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
place_rows = rows { $rows }
place_columns = columns { $columns }
place_of_grid = { $place } of the { $grid }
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
hint_why = Explain
hint_apply = Apply
stuck = Stuck?
stuck_title = Where to look
stuck_everywhere = Every grid has a step now.
stuck_body = There is a step now in { $grids }.
reveal_title = No technique helps here
reveal_body = This puzzle is beyond the techniques that hints teach. Revealing the marked cell opens up the most.
reveal = Reveal it

## Hints: where to look

hint_nudge = Look in the { $grid }.
hint_nudge_spanning = Look in the { $grid }, with help from { $others }.
hint_pointer_hidden_single = In { $house }, find a digit that has only one place left.
hint_pointer_naked_single = Work out which digits still fit { $cell }.
hint_pointer_crossing = In { $within }, find a digit whose places all lie in { $across }.
hint_pointer_naked_subset = In { $house }, find { $size } cells with only { $size } possible digits between them.
hint_pointer_hidden_subset = In { $house }, find { $size } digits that fit only the same { $size } cells.
hint_pointer_fish = Compare the places for { $digit } in { $lines }.
hint_pointer_wing = Try each digit that fits { $cell }, and see what it forces.
hint_pointer_colouring = Follow the rows, columns and boxes with just two places for { $digit }, starting with { $house }.
hint_pointer_chain = Suppose { $cell } is not { $digit }, and follow the cells with just two possible digits.
hint_pointer_alternating_chain = Suppose { $cell } is not { $digit }. Follow the cells with just two possible digits, and the digits with just two places.
hint_pointer_supposition = Suppose { $cell } is { $digit }, and follow what that forces to a dead end.

## Hints: why. A mark has one name: a note is on a disc, in a ring or crossed out.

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
hint_reason_crossing = In { $within }, every place for { $digit } lies in { $across }. One of those places must be right, so no other cell of { $across } can be { $digit }.
hint_reason_naked_subset = In { $house }, { $size } cells can hold nothing but { $digits }. They will use up those { $size } digits, so no other cell of { $house } can have them.
# Arguments: $house, $size, $digits
hint_reason_hidden_subset = In { $house }, the digits { $digits } fit only { $size } cells. They will fill those { $size } cells, leaving no room there for any other digit.
hint_reason_fish_rows = In { $rows }, every place for { $digit } lies in { $columns }. Those rows will give each of those columns its { $digit }, so no other cell of the columns can be { $digit }.
hint_reason_fish_columns = In { $columns }, every place for { $digit } lies in { $rows }. Those columns will give each of those rows its { $digit }, so no other cell of the rows can be { $digit }.
# Arguments: $digit, $first, $second
hint_reason_xy_wing = The cell with rings is { $first } or { $second }. Either way, a linked cell is left with only { $digit }. So at least one { $digit } on a disc is right, and each crossed-out { $digit } would clash with both.
hint_reason_xyz_wing = If the cell with rings is not { $digit }, it is { $first } or { $second }, and a linked cell is left with only { $digit }. So at least one { $digit } on a disc is right, and each crossed-out { $digit } would clash with all three.
hint_reason_colouring_sees_both = Each link joins the only two places for { $digit } in a row, column or box. So all { $digit }s on discs are right, or else all in rings. Each crossed-out { $digit } would clash either way.
hint_reason_colouring_twice = Each link joins the only two places for { $digit } in a row, column or box. So all { $digit }s on discs are right, or else all in rings. Two in rings clash, so every { $digit } in a ring is wrong.
hint_reason_chain = If the { $digit } in a ring at one end is wrong, each cell in turn must be its digit on a disc, ending in { $digit }. So at least one end is { $digit }, and each crossed-out { $digit } would clash with both.
hint_reason_alternating_chain = If { $cell } is not { $digit }, each digit on a disc follows in turn. So one end of the chain is right, and what is crossed out would clash with both.
hint_reason_no_digit = If the crossed-out { $digit } were right, each digit on a disc would follow, and no digit would fit { $cell }.
hint_reason_no_place = If the crossed-out { $supposed } were right, each digit on a disc would follow, and { $digit } would have no place in { $house }.

## Hints: link by link

walk_open_cell = Suppose { $cell } is not { $lost }. Then it must be { $digit }.
walk_open_house = Suppose { $cell } is not { $digit }. Then the only place for { $digit } in { $house } is { $place }.
walk_next_cell = That { $lost } rules out the { $lost } in { $cell }, which must then be { $digit }.
walk_next_house = That { $digit } rules out the { $digit } in { $cell }. Then the only place for { $digit } in { $house } is { $place }.
walk_next_digit = With that { $held } in it, { $cell } cannot be { $digit }. Then the only place for { $digit } in { $house } is { $place }.
walk_either_end = So { $start } is { $first }, or else { $end } is { $second }.
walk_either_digit = So { $cell } is { $first } or { $second }.
walk_rules_out = Either way, { $digit } is ruled out of { $cells }.
walk_rules_out_crossed = Either way, each crossed-out { $digit } would clash.
walk_rules_out_crossed_digits = Either way, the crossed-out digits are ruled out.
walk_pivot_of_two = Only two digits fit { $cell }: it is { $first } or { $second }.
walk_pivot_of_three = Only three digits fit { $cell }: it is { $first }, { $second } or { $third }.
walk_first_wing = If it is { $shared }, then { $wing } cannot be { $shared }, and must be { $digit }.
walk_second_wing = If it is { $shared } instead, then { $wing } cannot be { $shared }, and must be { $digit }.
walk_pivot_or_wing = So { $pivot } is { $digit }, or else one { $digit } on a disc is right.
walk_colour_first = In { $house }, exactly one of two places is { $digit }. Give { $from } a ring, and { $to } a disc.
walk_colour_disc = In { $house }, exactly one of two places is { $digit }. Since { $from } has a ring, { $to } gets a disc.
walk_colour_ring = In { $house }, exactly one of two places is { $digit }. Since { $from } has a disc, { $to } gets a ring.
walk_colour_either = Each link joins a ring and a disc, and just one of the two is { $digit }. So either every { $digit } in a ring is right, or every { $digit } on a disc is.
walk_colour_twice = But { $house } cannot have { $digit } in both { $start } and { $end }, and both have rings. So every { $digit } in a ring is wrong.
walk_suppose = Suppose { $cell } is { $digit }.
walk_only_digit = Then { $cell } loses { $lost }, and must be { $digit }.
walk_only_place = Then the only place left for { $digit } in { $house } is { $place }.
walk_no_digit = But then { $cell } loses { $lost }, and has no digit left.
walk_no_place = But then { $digit } has no place left in { $house }.
walk_refuted = So the supposition was wrong: { $cell } cannot be { $digit }.

## Hints: the marks in words

legend_links = Links: { $cells }.
legend_then = { $first } to { $second }
legend_shaded = On discs: { $marks }.
legend_ringed = In rings: { $marks }.
legend_crossed_out = Crossed out: { $marks }.
legend_digits_in = { $digits } in { $cells }
legend_cell = { $grid } r{ $row }c{ $column }

## A whole solution explained

explain_solved = The puzzle is solved.
explain_out_of_techniques = The techniques run out here, with { $count } cells still empty: no step leads to another digit. The puzzle has one solution, but it takes harder reasoning.
