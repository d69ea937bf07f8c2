## Grids

grid_top_left = Gitter oben links
grid_top_right = Gitter oben rechts
grid_centre = Mittelgitter
grid_bottom_left = Gitter unten links
grid_bottom_right = Gitter unten rechts
the_grid = im { $grid }
initials_top_left = OL
initials_top_right = OR
initials_centre = M
initials_bottom_left = UL
initials_bottom_right = UR
title_top_left = Oben links
title_top_right = Oben rechts
title_centre = Mitte
title_bottom_left = Unten links
title_bottom_right = Unten rechts

## Places in a grid

box_top_left = der Block oben links
    .in = im Block oben links
box_top_middle = der Block oben Mitte
    .in = im Block oben Mitte
box_top_right = der Block oben rechts
    .in = im Block oben rechts
box_middle_left = der Block Mitte links
    .in = im Block Mitte links
box_middle = der mittlere Block
    .in = im mittleren Block
box_middle_right = der Block Mitte rechts
    .in = im Block Mitte rechts
box_bottom_left = der Block unten links
    .in = im Block unten links
box_bottom_middle = der Block unten Mitte
    .in = im Block unten Mitte
box_bottom_right = der Block unten rechts
    .in = im Block unten rechts
place_cell = Zeile { $row }, Spalte { $column }
    .in = in Zeile { $row }, Spalte { $column }
place_row = Zeile { $row }
    .in = in Zeile { $row }
place_column = Spalte { $column }
    .in = in Spalte { $column }
place_of_grid = { $place } im { $grid }
this_row = diese Zeile
    .in = in dieser Zeile
this_column = diese Spalte
    .in = in dieser Spalte
this_box = dieser Block
    .in = in diesem Block
these_rows = diese Zeilen
    .in = in diesen Zeilen
these_columns = diese Spalten
    .in = in diesen Spalten
badge = { $letter }
    .in = in { $letter }
badge_at = { $letter } ({ $place })
    .in = in { $letter } ({ $place })
number_two = zwei
number_three = drei
number_four = vier

## Techniques

technique_hidden_single = Versteckter Einer
technique_naked_single = Nackter Einer
technique_pointing = Zeigendes Paar
technique_box_line_reduction = Reihe-Block-Check
technique_naked_pair = Nacktes Paar
technique_hidden_pair = Verstecktes Paar
technique_naked_triple = Nacktes Tripel
technique_hidden_triple = Verstecktes Tripel
technique_x_wing = X-Wing
technique_xy_wing = XY-Wing
technique_xyz_wing = XYZ-Wing
technique_swordfish = Schwertfisch
technique_naked_quad = Nacktes Quadrupel
technique_hidden_quad = Verstecktes Quadrupel
technique_skyscraper = Wolkenkratzer
technique_two_string_kite = Two-String Kite
technique_w_wing = W-Wing
technique_simple_colouring = Einfaches Färben
technique_xy_chain = XY-Kette
method_alternating_chain = Alternierende Kette
method_supposition = Annahme

## Hints: the panel

hint_title = Tipp
hint_more = Zeigen
hint_where = Wo?
hint_result = Ergebnis
hint_why = Erklären
hint_apply = Anwenden
stuck = Wo weiter?
stuck_title = Wo es weitergeht
stuck_everywhere = Jedes Gitter bietet jetzt einen Schritt.
stuck_body = Einen Schritt gibt es jetzt { $grids }.
reveal_title = Hier hilft keine Technik
reveal_body = Dieses Rätsel übersteigt die Techniken der Tipps. Das markierte Feld aufzudecken, bringt am meisten.
reveal = Aufdecken

## Hints: which grid

hint_nudge = Suche im { $grid }.
hint_nudge_spanning = Suche im { $grid }, und schau auch { $others }.

## Hints: what to find

hint_find_naked_single = Finde ein Feld, in das nur noch eine Ziffer passt.
hint_find_pointing = Finde einen Block, in dem alle Plätze einer Ziffer in derselben Zeile oder Spalte liegen.
hint_find_box_line = Finde eine Zeile oder Spalte, in der alle Plätze einer Ziffer im selben Block liegen.
hint_find_naked_subset = Finde in einer Zeile, einer Spalte oder einem Block { $size } Felder mit zusammen nur { $size } möglichen Ziffern.
hint_find_hidden_subset = Finde { $size } Ziffern, die in einer Zeile, einer Spalte oder einem Block nur in dieselben { $size } Felder passen.
hint_find_fish = Finde { $size } Zeilen, in denen eine Ziffer nur in dieselben { $size } Spalten passt, oder umgekehrt.
hint_find_xy_wing = Finde ein Feld mit zwei möglichen Ziffern. Jede erzwingt in einem anderen Feld dieselbe Ziffer.
hint_find_xyz_wing = Finde ein Feld mit drei möglichen Ziffern. Zwei davon erzwingen jeweils die dritte in einem anderen Feld.
hint_find_skyscraper = Finde zwei Zeilen oder zwei Spalten mit je zwei Plätzen für eine Ziffer. Je ein Platz liegt auf gleicher Höhe.
hint_find_kite = Finde eine Zeile und eine Spalte mit je zwei Plätzen für eine Ziffer. Je ein Platz liegt im selben Block.
hint_find_w_wing = Finde zwei entfernte Felder mit denselben zwei möglichen Ziffern. Eine davon können nicht beide haben.
hint_find_colouring = Finde eine Ziffer, die oft nur zwei Plätze in Zeile, Spalte oder Block hat. Färbe diese Plätze abwechselnd.
hint_find_xy_chain = Finde Felder mit zwei möglichen Ziffern, von denen eines das nächste erzwingt, mit derselben Ziffer an beiden Enden.
hint_find_alternating_chain = Finde eine Kette aus Feldern mit zwei möglichen Ziffern und Ziffern mit zwei Plätzen.
hint_find_supposition = Hier hilft kein Muster. Probiere eine Ziffer und verfolge, was sie erzwingt, bis etwas nicht aufgeht.

## Hints: where to look

hint_pointer_hidden_single = Finde { FORM($house, "in") } eine Ziffer, die nur noch einen Platz hat.
hint_pointer_naked_single = Überlege, welche Ziffern { FORM($cell, "in") } noch passen.
hint_pointer_crossing = Finde { FORM($within, "in") } eine Ziffer, deren Plätze alle { FORM($across, "in") } liegen.
hint_pointer_naked_subset = Finde { FORM($house, "in") } { $size } Felder, die zusammen nur { $size } mögliche Ziffern haben.
hint_pointer_hidden_subset = Finde { FORM($house, "in") } { $size } Ziffern, die nur in dieselben { $size } Felder passen.
hint_pointer_lines = Vergleiche die Plätze der { $digit } { FORM($lines, "in") }.
hint_pointer_wing = Probiere jede Ziffer, die { FORM($cell, "in") } passt, und sieh, was sie erzwingt.
hint_pointer_w_wing = Überlege, was schiefginge, wenn { $one } und { $other } beide { $digit } wären.
hint_pointer_colouring = Folge den Zeilen, Spalten und Blöcken mit nur zwei Plätzen für die { $digit }. Beginne { FORM($house, "in") }.
hint_pointer_chain = Nimm an, { $cell } ist nicht { $digit }, und folge den Feldern mit nur zwei möglichen Ziffern.
hint_pointer_alternating_chain = Nimm an, { $cell } ist nicht { $digit }. Folge den Feldern mit nur zwei möglichen Ziffern und den Ziffern mit nur zwei Plätzen.
hint_pointer_supposition = Nimm an, { $cell } ist { $digit }, und verfolge die Folgen bis zum Widerspruch.

## Hints: why

hint_reason_last_cell = Nur die { $digit } fehlt noch { FORM($house, "in") }, also gehört sie ins leere Feld: { $place }.
hint_reason_hidden_single = Der einzige Platz für die { $digit } { FORM($house, "in") } ist { $place }. Überall sonst würde sie mit einer anderen { $digit } kollidieren.
hint_reason_hidden_single_after_steps = Der einzige Platz für die { $digit } { FORM($house, "in") } ist { $place }, da frühere Schritte die übrigen ausgeschlossen haben.
hint_reason_naked_single = Nur die { $digit } passt { FORM($cell, "in") }. Jede andere Ziffer steht schon in der Zeile, der Spalte oder dem Block.
hint_reason_naked_single_after_steps = Nur die { $digit } passt { FORM($cell, "in") }. Frühere Schritte haben { $others } ausgeschlossen, und jede andere Ziffer würde kollidieren.
hint_reason_shared = Ein gemeinsamer Block zählt in beiden Gittern.
hint_reason_crossing = Alle Plätze der { $digit } { FORM($within, "in") } liegen { FORM($across, "in") }. Einer davon stimmt, also fällt jede andere { $digit } { FORM($across, "in") } weg.
hint_reason_naked_subset = Die Felder { $cells } { FORM($house, "in") } lassen nur { $digits } zu. Sie verbrauchen diese Ziffern, also kann kein anderes Feld dort sie haben.
hint_reason_hidden_subset = Nur { $cells } haben { FORM($house, "in") } Platz für { $digits }. Diese Ziffern belegen die Felder, also fallen dort alle anderen Notizen weg.

## Hints: link by link

walk_fish_rows = Alle Plätze der { $digit } { FORM($rows, "in") } liegen in denselben { $size } Spalten.
walk_fish_rows_give = Jene Zeilen liefern also jede { $digit } { FORM($columns, "in") }. Jede andere { $digit } dort fällt weg.
walk_fish_columns = Alle Plätze der { $digit } { FORM($columns, "in") } liegen in denselben { $size } Zeilen.
walk_fish_columns_give = Jene Spalten liefern also jede { $digit } { FORM($rows, "in") }. Jede andere { $digit } dort fällt weg.
walk_pivot_of_two = { $cell } ist { $first } oder { $second }.
walk_pivot_of_three = { $cell } ist { $first }, { $second } oder { $third }.
walk_two_places = Nur { $one } und { $other } können { FORM($house, "in") } eine { $digit } sein.
walk_not_both = { $one } und { $other } liegen beide { FORM($house, "in") }, also können nicht beide { $digit } sein.
walk_open_cell = Nimm an, { $cell } ist nicht { $lost }. Dann ist es { $digit }.
walk_suppose_not = Nimm an, { $cell } ist nicht { $digit }.
walk_next_cell = Ist { $from } eine { $lost }, kann { $cell } keine { $lost } sein und ist eine { $digit }.
walk_next_place = Ist { $from } eine { $digit }, kann { $cell } keine { $digit } sein.
walk_next_digit = Ist { $cell } eine { $held }, ist es keine { $digit }.
walk_only_place = Dann passt die { $digit } { FORM($house, "in") } nur noch { FORM($place, "in") }.
walk_either_cell = Also ist { $one } oder { $other } eine { $digit }.
walk_one_of_three = Also ist { $first }, { $second } oder { $third } eine { $digit }.
walk_either_digit = Also ist { $cell } eine { $first } oder eine { $second }.
walk_either_end = Also ist { $start } eine { $first }, oder { $end } ist eine { $second }.
walk_one_goes = So oder so würde die durchgestrichene { $digit } kollidieren. Sie fällt weg.
walk_each_goes = So oder so würde jede durchgestrichene { $digit } kollidieren und fällt weg.
walk_digits_go = So oder so würden die durchgestrichenen Ziffern kollidieren. Sie fallen weg.
walk_colour_first = Färbe { $from } grün und { $to } lila.
walk_colour_purple = { $from } ist grün, also wird { $to } lila.
walk_colour_green = { $from } ist lila, also wird { $to } grün.
walk_colour_either = Jede Linie hat genau eine { $digit }, am grünen oder am lila Ende. Also sind alle grünen Felder { $digit }, oder alle lila Felder.
walk_colour_ends = { $start } ist grün und { $end } lila, also ist eines davon eine { $digit }.
walk_colour_twice = Beide sind grün, also ist kein grünes Feld eine { $digit }.
walk_suppose = Nimm an, { $cell } ist { $digit }.
walk_only_digit = Wegen { $causes } verliert { $cell } die { $lost } und ist eine { $digit }.
walk_last_place = Wegen { $causes } passt die { $digit } { FORM($house, "in") } nur noch { FORM($place, "in") }.
walk_no_digit = Aber wegen { $causes } verliert { $cell } die { $lost }. Dort bleibt keine Ziffer übrig.
walk_no_place = Aber wegen { $causes } hat die { $digit } { FORM($house, "in") } keinen Platz mehr.
walk_refuted = Das geht nicht, also ist { $cell } keine { $digit }.

## Hints: the marks in words

legend_crossed_out = Durchgestrichen: { $marks }.
legend_digits_in = { $digits } in { $cells }
legend_cell = { $grid } Z{ $row }S{ $column }

## A whole solution explained

explain_solved = Das Rätsel ist gelöst.
explain_out_of_techniques = Hier enden die Techniken, und { $count } Felder sind noch leer: Kein Schritt führt zu einer weiteren Ziffer. Das Rätsel hat genau eine Lösung, verlangt aber schwierigere Schlüsse.
