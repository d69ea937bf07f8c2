## School

school = School
school_tagline = From your first digit to Crazy
school_progress = { $learned } of { $count } learned
school_solved = Solved: { $count }
school_solved_of = Solved: { $count } of { $goal }
school_easy = FOR EASY
school_normal = FOR NORMAL
school_hard = FOR HARD
school_crazy = FOR CRAZY AND EINSTEIN
shared_boxes = Shared boxes
lesson = Lesson
lesson_diagram = An example on the board
practise = Practise
idea_shared_boxes = A shaded box lies in two grids at once. Its cells obey the rows and columns of both, so a digit in one grid can settle a cell of the other. When a grid seems stuck, look across its shared box.
idea_hidden_single = Every row, column and box needs each digit once. Pick a digit, and rule out each cell that sees a copy of it. If one cell is left, the digit goes there.
idea_naked_single = A cell cannot hold a digit that is already in its row, column or box. If that rules out eight digits, the cell must hold the ninth.
idea_pointing = The small notes are the digits that still fit each cell. Suppose all of a box's notes for a digit lie on one line. The box must put the digit on that line, so the rest of the line cannot have it.
idea_box_line_reduction = Suppose all of a line's notes for a digit lie in one box. The line must put the digit in that box, so the rest of the box cannot have it.
idea_naked_pair = Two cells of a row, column or box have the same two notes and no others. One will take each digit, so no other cell there can have either.
idea_hidden_pair = In a row, column or box, two digits fit only the same two cells. They will fill both, so every other note in those two cells can go.
idea_naked_triple = Three cells of a row, column or box have only three digits between them. Each cell need not have all three. They will use those digits up, so no other cell there can have them.
idea_hidden_triple = In a row, column or box, three digits fit only the same three cells. They will fill all three, so every other note in those cells can go.
idea_x_wing = A digit has just two places in each of two rows, and they line up in two columns, as the corners of a rectangle. The digit will take two opposite corners, one in each column. So it leaves the rest of both columns. Rows and columns can swap roles.
idea_xy_wing = A cell with two notes sees two others that also have two. Each shares a different note with it, and both have the same third digit. Whichever the first cell is, one of them becomes that digit. So a cell that sees both cannot be it.
idea_xyz_wing = A cell with three notes sees two cells that each have two of them. One digit is in all three, and one of the three must take it. So a cell that sees all three cannot be that digit.
idea_swordfish = This is an X-Wing with three lines. In three rows, all the places for a digit lie in the same three columns. Those rows will give each column its digit, so it leaves the rest of the columns. Rows and columns can swap roles.
idea_naked_quad = Four cells of a row, column or box have only four digits between them. They will use those digits up, so no other cell there can have them.
idea_hidden_quad = In a row, column or box, four digits fit only the same four cells. They will fill all four, so every other note in those cells can go.
idea_simple_colouring = Where a digit has just two places in a row, column or box, one is right and one is wrong. Follow such pairs and give their cells two colours in turn: one colour is all right. A cell that sees both colours loses the digit, and a colour that meets itself is wrong.
idea_xy_chain = Cells with two notes can topple like dominoes: if one is not this digit, it is that one, which forces the next cell. If the last cell becomes the digit that the first was denied, one end must be that digit. So a cell that sees both ends cannot be it.

## Practice

practice_find = Find it
task_shared_boxes = Tap a cell that is the only place left for a digit.
task_hidden_single = Tap a cell that is the only place for a digit in its row, column or box.
task_naked_single = Tap a cell that only one digit fits.
task_pointing = Tap all of a box's places for a digit, which lie on one line.
task_box_line_reduction = Tap all of a line's places for a digit, which lie in one box.
task_naked_pair = Tap two cells that have only the same two notes.
task_hidden_pair = Tap the only two cells that two digits fit.
task_naked_triple = Tap three cells that have only three digits between them.
task_hidden_triple = Tap the only three cells that three digits fit.
task_x_wing = Tap the four corners of the rectangle.
task_xy_wing = Tap a cell with two notes, and the two cells that it forces.
task_xyz_wing = Tap a cell with three notes, and two cells that it sees with two of them each.
task_swordfish = Tap every place for the digit in its three lines.
task_naked_quad = Tap four cells that have only four digits between them.
task_hidden_quad = Tap the only four cells that four digits fit.
task_simple_colouring = Tap a chain of cells in which each pair is a digit's only two places.
task_xy_chain = Tap four or more cells with two notes, each forcing the next.
practice_removal = What does it remove?
practice_tap_loser = Tap a cell that loses a note.
practice_note = Which note goes?
practice_digit = Which digit goes there?
practice_right = Right!
practice_placed = The { $digit } goes in { $cell }.
practice_removed = That rules { $digit } out of { $cell }.
another = Another
practice_wrong = Not quite
practice_again = Try again
fault_clashes = That cell cannot be { $digit }: the digit is already ruled out there.
fault_other_places = The { $digit } still fits another cell in this one's row, in its column and in its box.
fault_other_digits = That cell could also be { $digits }.
fault_count = This pattern has { $count } cells, and you marked { $marked }.
fault_too_few = This pattern has at least { $count } cells.
fault_no_house = The marked cells do not all lie in one row, column or box.
fault_no_crossing = The marked cells must all lie in one box, and on one line.
fault_lines = The marked cells must lie in exactly { $count } rows and { $count } columns of one grid.
fault_lacks = Every marked cell must have a { $digit }, but { $cell } has none.
fault_also_fits = The { $digit } also fits { $cell }, which you did not mark.
fault_too_many_digits = Between them the marked cells have { $digits }: more digits than cells.
fault_too_few_confined = There are not { $count } digits that fit only the marked cells.
fault_not_two = Every marked cell must have exactly two notes, but { $cell } does not.
fault_unlinked = The marked cells do not link up.
fault_not_removed = You found the pattern, but it does not rule out that { $digit }. Look for a note that would spoil it.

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
