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
place_rows = Zeilen { $rows }
    .in = in den Zeilen { $rows }
place_columns = Spalten { $columns }
    .in = in den Spalten { $columns }
place_of_grid = { $place } im { $grid }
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
hint_why = Erklären
hint_apply = Anwenden
stuck = Wo weiter?
stuck_title = Wo es weitergeht
stuck_everywhere = Jedes Gitter bietet jetzt einen Schritt.
stuck_body = Einen Schritt gibt es jetzt { $grids }.
reveal_title = Hier hilft keine Technik
reveal_body = Dieses Rätsel übersteigt die Techniken der Tipps. Das markierte Feld aufzudecken, bringt am meisten.
reveal = Aufdecken

## Hints: where to look

hint_nudge = Suche im { $grid }.
hint_nudge_spanning = Suche im { $grid }, und schau auch { $others }.
hint_pointer_hidden_single = Finde { FORM($house, "in") } eine Ziffer, die nur noch einen Platz hat.
hint_pointer_naked_single = Überlege, welche Ziffern { FORM($cell, "in") } noch passen.
hint_pointer_crossing = Finde { FORM($within, "in") } eine Ziffer, deren Plätze alle { FORM($across, "in") } liegen.
hint_pointer_naked_subset = Finde { FORM($house, "in") } { $size } Felder, die zusammen nur { $size } mögliche Ziffern haben.
hint_pointer_hidden_subset = Finde { FORM($house, "in") } { $size } Ziffern, die nur in dieselben { $size } Felder passen.
hint_pointer_fish = Vergleiche die Plätze der { $digit } { FORM($lines, "in") }.
hint_pointer_wing = Probiere jede Ziffer, die { FORM($cell, "in") } passt, und sieh, was sie erzwingt.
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
hint_reason_crossing = Alle Plätze der { $digit } { FORM($within, "in") } liegen { FORM($across, "in") }. Einer davon muss stimmen, also kann kein anderes Feld { FORM($across, "in") } eine { $digit } sein.
hint_reason_naked_subset = Es gibt { FORM($house, "in") } { $size } Felder, in die nur { $digits } passen. Sie verbrauchen diese { $size } Ziffern, also kann kein anderes Feld dort sie haben.
hint_reason_hidden_subset = Die Ziffern { $digits } passen { FORM($house, "in") } nur in { $size } Felder. Sie füllen diese { $size } Felder, und für andere Ziffern bleibt dort kein Platz.
hint_reason_fish_rows = Alle Plätze der { $digit } { FORM($rows, "in") } liegen { FORM($columns, "in") }. Diese Zeilen geben jeder der Spalten ihre { $digit }, also kann kein anderes Feld der Spalten eine { $digit } sein.
hint_reason_fish_columns = Alle Plätze der { $digit } { FORM($columns, "in") } liegen { FORM($rows, "in") }. Diese Spalten geben jeder der Zeilen ihre { $digit }, also kann kein anderes Feld der Zeilen eine { $digit } sein.
hint_reason_xy_wing = Das Feld mit Ringen ist { $first } oder { $second }. So oder so bleibt einem verbundenen Feld nur die { $digit }. Mindestens eine { $digit } auf einer Scheibe stimmt also, und jede durchgestrichene { $digit } würde mit beiden kollidieren.
hint_reason_xyz_wing = Ist das Feld mit Ringen nicht { $digit }, ist es { $first } oder { $second }, und einem verbundenen Feld bleibt nur die { $digit }. Mindestens eine { $digit } auf einer Scheibe stimmt also, und jede durchgestrichene { $digit } würde mit allen dreien kollidieren.
hint_reason_colouring_sees_both = Jede Linie verbindet die einzigen zwei Plätze der { $digit } in einer Zeile, einer Spalte oder einem Block. Also stimmen alle auf Scheiben oder alle in Ringen. Jede durchgestrichene { $digit } würde so oder so kollidieren.
hint_reason_colouring_twice = Jede Linie verbindet die einzigen zwei Plätze der { $digit } in einer Zeile, einer Spalte oder einem Block. Also stimmen alle auf Scheiben oder alle in Ringen. Zwei in Ringen kollidieren, also ist jede { $digit } in einem Ring falsch.
hint_reason_chain = Ist die { $digit } im Ring am einen Ende falsch, wird jedes Feld der Reihe nach zu seiner Ziffer auf der Scheibe, zuletzt zur { $digit }. Mindestens ein Ende ist also { $digit }, und jede durchgestrichene { $digit } würde mit beiden kollidieren.
hint_reason_alternating_chain = Ist { $cell } nicht { $digit }, folgt jede Ziffer auf einer Scheibe der Reihe nach. Ein Ende der Kette stimmt also, und was durchgestrichen ist, würde mit beiden kollidieren.
hint_reason_no_digit = Wäre die durchgestrichene { $digit } richtig, folgte jede Ziffer auf einer Scheibe, und { FORM($cell, "in") } passte keine Ziffer mehr.
hint_reason_no_place = Wäre die durchgestrichene { $supposed } richtig, folgte jede Ziffer auf einer Scheibe, und die { $digit } hätte { FORM($house, "in") } keinen Platz.

## Hints: link by link

walk_open_cell = Nimm an, { $cell } ist nicht { $lost }. Dann muss es { $digit } sein.
walk_open_house = Nimm an, { $cell } ist nicht { $digit }. Dann ist der einzige Platz der { $digit } { FORM($house, "in") } { $place }.
walk_next_cell = Diese { $lost } schließt die { $lost } { FORM($cell, "in") } aus, dort bleibt nur die { $digit }.
walk_next_house = Diese { $digit } schließt die { $digit } { FORM($cell, "in") } aus. Dann ist der einzige Platz der { $digit } { FORM($house, "in") } { $place }.
walk_next_digit = Mit dieser { $held } kann { $cell } nicht { $digit } sein. Dann ist der einzige Platz der { $digit } { FORM($house, "in") } { $place }.
walk_either_end = Also ist { $start } eine { $first }, oder { $end } ist eine { $second }.
walk_either_digit = Also ist { $cell } eine { $first } oder eine { $second }.
walk_rules_out = So oder so fällt die { $digit } { FORM($cells, "in") } weg.
walk_rules_out_crossed = So oder so würde jede durchgestrichene { $digit } kollidieren.
walk_rules_out_crossed_digits = So oder so fallen die durchgestrichenen Ziffern weg.
walk_pivot_of_two = Nur zwei Ziffern passen { FORM($cell, "in") }: { $first } oder { $second }.
walk_pivot_of_three = Nur drei Ziffern passen { FORM($cell, "in") }: { $first }, { $second } oder { $third }.
walk_first_wing = Ist es { $shared }, kann { $wing } nicht { $shared } sein und muss { $digit } sein.
walk_second_wing = Ist es stattdessen { $shared }, kann { $wing } nicht { $shared } sein und muss { $digit } sein.
walk_pivot_or_wing = Also ist { $pivot } eine { $digit }, oder eine { $digit } auf einer Scheibe stimmt.
walk_colour_first = Genau einer von zwei Plätzen { FORM($house, "in") } ist { $digit }. { $from } bekommt einen Ring und { $to } eine Scheibe.
walk_colour_disc = Genau einer von zwei Plätzen { FORM($house, "in") } ist { $digit }. Da { $from } einen Ring hat, bekommt { $to } eine Scheibe.
walk_colour_ring = Genau einer von zwei Plätzen { FORM($house, "in") } ist { $digit }. Da { $from } eine Scheibe hat, bekommt { $to } einen Ring.
walk_colour_either = Jede Linie verbindet Ring und Scheibe, und nur eines von beiden ist { $digit }. Also stimmt entweder jede { $digit } in einem Ring oder jede auf einer Scheibe.
walk_colour_twice = Aber { FORM($house, "in") } kann die { $digit } nicht { FORM($start, "in") } und { FORM($end, "in") } stehen, und beide haben Ringe. Also ist jede { $digit } in einem Ring falsch.
walk_suppose = Nimm an, { $cell } ist { $digit }.
walk_only_digit = Dann verliert { $cell } die { $lost } und muss { $digit } sein.
walk_only_place = Dann ist der letzte Platz der { $digit } { FORM($house, "in") } { $place }.
walk_no_digit = Aber dann verliert { $cell } die { $lost } und hat keine Ziffer mehr.
walk_no_place = Aber dann hat die { $digit } { FORM($house, "in") } keinen Platz mehr.
walk_refuted = Die Annahme war also falsch: { $cell } kann nicht { $digit } sein.

## Hints: the marks in words

legend_links = Linien: { $cells }.
legend_then = { $first } nach { $second }
legend_shaded = Auf Scheiben: { $marks }.
legend_ringed = In Ringen: { $marks }.
legend_crossed_out = Durchgestrichen: { $marks }.
legend_digits_in = { $digits } in { $cells }
legend_cell = { $grid } Z{ $row }S{ $column }

## A whole solution explained

explain_solved = Das Rätsel ist gelöst.
explain_out_of_techniques = Hier enden die Techniken, und { $count } Felder sind noch leer: Kein Schritt führt zu einer weiteren Ziffer. Das Rätsel hat genau eine Lösung, verlangt aber schwierigere Schlüsse.
