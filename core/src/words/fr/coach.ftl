## Grids

grid_top_left = grille en haut à gauche
grid_top_right = grille en haut à droite
grid_centre = grille centrale
grid_bottom_left = grille en bas à gauche
grid_bottom_right = grille en bas à droite
the_grid = la { $grid }
initials_top_left = HG
initials_top_right = HD
initials_centre = C
initials_bottom_left = BG
initials_bottom_right = BD
title_top_left = Haut gauche
title_top_right = Haut droite
title_centre = Centre
title_bottom_left = Bas gauche
title_bottom_right = Bas droite

## Places in a grid

box_top_left = le bloc en haut à gauche
box_top_middle = le bloc en haut au milieu
box_top_right = le bloc en haut à droite
box_middle_left = le bloc du milieu à gauche
box_middle = le bloc central
box_middle_right = le bloc du milieu à droite
box_bottom_left = le bloc en bas à gauche
box_bottom_middle = le bloc en bas au milieu
box_bottom_right = le bloc en bas à droite
place_cell = la case ligne { $row }, colonne { $column }
place_row = la ligne { $row }
place_column = la colonne { $column }
place_rows = les lignes { $rows }
place_columns = les colonnes { $columns }
place_of_grid = { $place } de la { $grid }
number_two = deux
number_three = trois
number_four = quatre

## Techniques

technique_hidden_single = Singleton caché
technique_naked_single = Singleton nu
technique_pointing = Paire pointante
technique_box_line_reduction = Réduction bloc-ligne
technique_naked_pair = Paire nue
technique_hidden_pair = Paire cachée
technique_naked_triple = Triplet nu
technique_hidden_triple = Triplet caché
technique_x_wing = X-Wing
technique_xy_wing = XY-Wing
technique_xyz_wing = XYZ-Wing
technique_swordfish = Swordfish
technique_naked_quad = Quadruplet nu
technique_hidden_quad = Quadruplet caché
technique_skyscraper = Gratte-ciel
technique_two_string_kite = Cerf-volant
technique_w_wing = W-Wing
technique_simple_colouring = Coloriage simple
technique_xy_chain = Chaîne XY
method_alternating_chain = Chaîne alternée
method_supposition = Hypothèse

## Hints: the panel

hint_title = Indice
hint_more = Montrer
hint_why = Expliquer
hint_apply = Appliquer
stuck = Bloqué ?
stuck_title = Où chercher
stuck_everywhere = Chaque grille permet d’avancer.
stuck_body = On peut avancer dans { $grids }.
reveal_title = Aucune technique n’aide ici
reveal_body = Ce sudoku dépasse les techniques des indices. Révéler la case marquée débloque le plus.
reveal = La révéler

## Hints: where to look

hint_nudge = Cherchez dans la { $grid }.
hint_nudge_spanning = Cherchez dans la { $grid }, à l’aide de { $others }.
hint_pointer_hidden_single = Dans { $house }, trouvez un chiffre qui n’a plus qu’une place.
hint_pointer_naked_single = Cherchez quels chiffres vont encore dans { $cell }.
hint_pointer_crossing = Dans { $within }, trouvez un chiffre dont toutes les places sont dans { $across }.
hint_pointer_naked_subset = Dans { $house }, trouvez { $size } cases qui n’ont que { $size } chiffres possibles en tout.
hint_pointer_hidden_subset = Dans { $house }, trouvez { $size } chiffres qui ne vont que dans les { $size } mêmes cases.
hint_pointer_fish = Comparez les places du { $digit } dans { $lines }.
hint_pointer_wing = Essayez chaque chiffre possible dans { $cell }, et voyez ce qu’il force.
hint_pointer_colouring = Suivez les lignes, colonnes et blocs où le { $digit } n’a que deux places, en commençant par { $house }.
hint_pointer_chain = Supposez que { $cell } ne vaut pas { $digit }, et suivez les cases à deux chiffres possibles.
hint_pointer_alternating_chain = Supposez que { $cell } ne vaut pas { $digit }. Suivez les cases à deux chiffres possibles et les chiffres à deux places.
hint_pointer_supposition = Supposez que { $cell } vaut { $digit }, et suivez ce que cela force jusqu’à l’impasse.

## Hints: why

hint_reason_last_cell = Dans { $house }, il ne manque que le { $digit } : il va dans la case vide, { $place }.
hint_reason_hidden_single = La seule place du { $digit } dans { $house } est { $place }. Ailleurs, il serait en conflit avec un autre { $digit }.
hint_reason_hidden_single_after_steps = La seule place du { $digit } dans { $house } est { $place }, les étapes précédentes ayant écarté les autres.
hint_reason_naked_single = Seul le { $digit } va dans { $cell }. Tous les autres sont déjà dans sa ligne, sa colonne ou son bloc.
hint_reason_naked_single_after_steps = Seul le { $digit } va dans { $cell }. Les étapes précédentes ont écarté { $others }, et tout autre serait en conflit.
hint_reason_shared = Un bloc commun compte dans ses deux grilles.
hint_reason_crossing = Dans { $within }, toutes les places du { $digit } sont dans { $across }. L’une d’elles est la bonne : aucune autre case dans { $across } ne peut valoir { $digit }.
hint_reason_naked_subset = Dans { $house }, { $size } cases n’admettent que { $digits }. Elles épuiseront ces { $size } chiffres : aucune autre case de cette zone ne peut les avoir.
hint_reason_hidden_subset = Dans { $house }, les chiffres { $digits } ne vont que dans { $size } cases. Ils rempliront ces { $size } cases, sans y laisser de place à un autre.
hint_reason_fish_rows = Dans { $rows }, toutes les places du { $digit } sont dans { $columns }. Ces lignes donneront son { $digit } à chaque colonne : aucune autre case des colonnes ne peut valoir { $digit }.
hint_reason_fish_columns = Dans { $columns }, toutes les places du { $digit } sont dans { $rows }. Ces colonnes donneront son { $digit } à chaque ligne : aucune autre case des lignes ne peut valoir { $digit }.
hint_reason_xy_wing = La case aux anneaux vaut { $first } ou { $second }. Dans les deux cas, une case reliée n’a plus que le { $digit }. Au moins un { $digit } sur disque est donc juste, et chaque { $digit } barré serait en conflit avec les deux.
hint_reason_xyz_wing = Si la case aux anneaux ne vaut pas { $digit }, elle vaut { $first } ou { $second }, et une case reliée n’a plus que le { $digit }. Au moins un { $digit } sur disque est donc juste, et chaque { $digit } barré serait en conflit avec les trois.
hint_reason_colouring_sees_both = Chaque lien joint les deux seules places du { $digit } dans une ligne, une colonne ou un bloc. Soit tous ceux sur disque sont justes, soit tous ceux dans un anneau. Chaque { $digit } barré serait en conflit dans les deux cas.
hint_reason_colouring_twice = Chaque lien joint les deux seules places du { $digit } dans une ligne, une colonne ou un bloc. Soit tous ceux sur disque sont justes, soit tous ceux dans un anneau. Deux anneaux sont en conflit : chaque { $digit } dans un anneau est faux.
hint_reason_chain = Si le { $digit } dans l’anneau d’une extrémité est faux, chaque case vaut à son tour son chiffre sur disque, jusqu’au { $digit }. Au moins une extrémité vaut donc { $digit }, et chaque { $digit } barré serait en conflit avec les deux.
hint_reason_alternating_chain = Si { $cell } ne vaut pas { $digit }, chaque chiffre sur disque en découle à son tour. Une extrémité de la chaîne est donc juste, et ce qui est barré serait en conflit avec les deux.
hint_reason_no_digit = Si le { $digit } barré était juste, chaque chiffre sur disque en découlerait, et aucun n’irait dans { $cell }.
hint_reason_no_place = Si le { $supposed } barré était juste, chaque chiffre sur disque en découlerait, et le { $digit } n’aurait plus de place dans { $house }.

## Hints: link by link

walk_open_cell = Supposez que { $cell } ne vaut pas { $lost }. Elle vaut alors { $digit }.
walk_open_house = Supposez que { $cell } ne vaut pas { $digit }. La seule place du { $digit } dans { $house } est alors { $place }.
walk_next_cell = Ce { $lost } élimine le { $lost } de { $cell }, qui vaut alors { $digit }.
walk_next_house = Ce { $digit } élimine le { $digit } de { $cell }. La seule place du { $digit } dans { $house } est alors { $place }.
walk_next_digit = Avec ce { $held }, { $cell } ne peut pas valoir { $digit }. La seule place du { $digit } dans { $house } est alors { $place }.
walk_either_end = Donc { $start } vaut { $first }, ou bien { $end } vaut { $second }.
walk_either_digit = Donc { $cell } vaut { $first } ou { $second }.
walk_rules_out = Dans les deux cas, le { $digit } est éliminé dans { $cells }.
walk_rules_out_crossed = Dans les deux cas, chaque { $digit } barré serait en conflit.
walk_rules_out_crossed_digits = Dans les deux cas, les chiffres barrés sont éliminés.
walk_pivot_of_two = Seuls deux chiffres vont dans { $cell } : { $first } ou { $second }.
walk_pivot_of_three = Seuls trois chiffres vont dans { $cell } : { $first }, { $second } ou { $third }.
walk_first_wing = Si c’est { $shared }, { $wing } ne peut pas valoir { $shared }, et vaut { $digit }.
walk_second_wing = Si c’est plutôt { $shared }, { $wing } ne peut pas valoir { $shared }, et vaut { $digit }.
walk_pivot_or_wing = Donc { $pivot } vaut { $digit }, ou bien un { $digit } sur disque est juste.
walk_colour_first = Dans { $house }, une seule de deux places vaut { $digit }. Mettez un anneau dans { $from }, et un disque dans { $to }.
walk_colour_disc = Dans { $house }, une seule de deux places vaut { $digit }. Comme { $from } a un anneau, { $to } reçoit un disque.
walk_colour_ring = Dans { $house }, une seule de deux places vaut { $digit }. Comme { $from } a un disque, { $to } reçoit un anneau.
walk_colour_either = Chaque lien joint un anneau et un disque, et un seul des deux vaut { $digit }. Soit chaque { $digit } dans un anneau est juste, soit chaque { $digit } sur disque.
walk_colour_twice = Mais { $house } ne peut pas avoir le { $digit } à la fois dans { $start } et dans { $end }, qui ont des anneaux. Chaque { $digit } dans un anneau est donc faux.
walk_suppose = Supposez que { $cell } vaut { $digit }.
walk_only_digit = Alors { $cell } perd { $lost }, et vaut { $digit }.
walk_only_place = La seule place qui reste au { $digit } dans { $house } est alors { $place }.
walk_no_digit = Mais alors { $cell } perd { $lost }, et n’a plus aucun chiffre.
walk_no_place = Mais alors le { $digit } n’a plus de place dans { $house }.
walk_refuted = L’hypothèse était donc fausse : { $cell } ne peut pas valoir { $digit }.

## Hints: the marks in words

legend_links = Liens : { $cells }.
legend_then = { $first } vers { $second }
legend_shaded = Sur disque : { $marks }.
legend_ringed = Dans un anneau : { $marks }.
legend_crossed_out = Barrés : { $marks }.
legend_digits_in = { $digits } en { $cells }
legend_cell = { $grid } L{ $row }C{ $column }

## A whole solution explained

explain_solved = Le sudoku est résolu.
explain_out_of_techniques = Les techniques s’épuisent ici, avec { $count } cases encore vides : aucune étape ne mène à un autre chiffre. Le sudoku a une solution, mais demande un raisonnement plus difficile.
