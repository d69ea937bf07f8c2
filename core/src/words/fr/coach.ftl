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
place_of_grid = { $place } de la { $grid }
this_row = cette ligne
this_column = cette colonne
this_box = ce bloc
these_rows = ces lignes
these_columns = ces colonnes
badge = { $letter }
badge_at = { $letter } ({ $place })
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
hint_where = Où ?
hint_result = Résultat
hint_why = Expliquer
hint_apply = Appliquer
stuck = Bloqué ?
stuck_title = Où chercher
stuck_everywhere = Chaque grille permet d’avancer.
stuck_body = On peut avancer dans { $grids }.
reveal_title = Aucune technique n’aide ici
reveal_body = Ce sudoku dépasse les techniques des indices. Révéler la case marquée débloque le plus.
reveal = La révéler

## Hints: which grid

hint_nudge = Cherchez dans la { $grid }.
hint_nudge_spanning = Cherchez dans la { $grid }, à l’aide de { $others }.

## Hints: what to find

hint_find_naked_single = Trouvez une case où il ne reste qu’un chiffre possible.
hint_find_pointing = Trouvez un bloc où toutes les places d’un chiffre sont sur la même ligne ou colonne.
hint_find_box_line = Trouvez une ligne ou une colonne où toutes les places d’un chiffre sont dans le même bloc.
hint_find_naked_subset = Dans une ligne, une colonne ou un bloc, trouvez { $size } cases qui n’ont que { $size } chiffres possibles en tout.
hint_find_hidden_subset = Dans une ligne, une colonne ou un bloc, trouvez { $size } chiffres qui ne vont que dans les { $size } mêmes cases.
hint_find_fish = Trouvez { $size } lignes où un chiffre ne va que dans les { $size } mêmes colonnes, ou l’inverse.
hint_find_xy_wing = Trouvez une case à deux chiffres possibles. Chacun impose le même chiffre dans une autre case.
hint_find_xyz_wing = Trouvez une case à trois chiffres possibles. Deux d’entre eux imposent chacun le troisième dans une autre case.
hint_find_skyscraper = Trouvez deux lignes, ou deux colonnes, où un chiffre n’a que deux places. Une place de chacune est alignée.
hint_find_kite = Trouvez une ligne et une colonne où un chiffre n’a que deux places. Une place de chacune est dans le même bloc.
hint_find_w_wing = Trouvez deux cases éloignées qui ont les deux mêmes chiffres possibles. L’un d’eux ne peut pas aller dans les deux.
hint_find_colouring = Trouvez un chiffre qui n’a souvent que deux places par ligne, colonne ou bloc. Coloriez-les en alternance.
hint_find_xy_chain = Trouvez des cases à deux chiffres possibles dont chacune force la suivante, avec le même chiffre aux deux bouts.
hint_find_alternating_chain = Trouvez une chaîne de cases à deux chiffres possibles et de chiffres à deux places.
hint_find_supposition = Aucun motif n’aide ici. Essayez un chiffre, et suivez ce qu’il impose jusqu’à l’impasse.

## Hints: where to look

hint_pointer_hidden_single = Dans { $house }, trouvez un chiffre qui n’a plus qu’une place.
hint_pointer_naked_single = Cherchez quels chiffres vont encore dans { $cell }.
hint_pointer_crossing = Dans { $within }, trouvez un chiffre dont toutes les places sont dans { $across }.
hint_pointer_naked_subset = Dans { $house }, trouvez { $size } cases qui n’ont que { $size } chiffres possibles en tout.
hint_pointer_hidden_subset = Dans { $house }, trouvez { $size } chiffres qui ne vont que dans les { $size } mêmes cases.
hint_pointer_lines = Comparez les places du { $digit } dans { $lines }.
hint_pointer_wing = Essayez chaque chiffre possible dans { $cell }, et voyez ce qu’il force.
hint_pointer_w_wing = Voyez ce qui n’irait pas si { $one } et { $other } valaient toutes deux { $digit }.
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
hint_reason_crossing = Dans { $within }, toutes les places du { $digit } sont dans { $across }. L’une est la bonne : les autres { $digit } disparaissent dans { $across }.
hint_reason_naked_subset = Dans { $house }, les cases { $cells } n’admettent que { $digits }. Elles épuisent ces chiffres : les autres cases de cette zone les perdent.
hint_reason_hidden_subset = Dans { $house }, seules { $cells } ont de la place pour { $digits }. Ces chiffres les rempliront : leurs autres notes disparaissent.

## Hints: link by link

walk_fish_rows = Dans { $rows }, toutes les places du { $digit } sont dans les { $size } mêmes colonnes.
walk_fish_rows_give = Les lignes précédentes fournissent donc chaque { $digit } dans { $columns }. Tout autre { $digit } y disparaît.
walk_fish_columns = Dans { $columns }, toutes les places du { $digit } sont dans les { $size } mêmes lignes.
walk_fish_columns_give = Les colonnes précédentes fournissent donc chaque { $digit } dans { $rows }. Tout autre { $digit } y disparaît.
walk_pivot_of_two = { $cell } vaut { $first } ou { $second }.
walk_pivot_of_three = { $cell } vaut { $first }, { $second } ou { $third }.
walk_two_places = Dans { $house }, seules { $one } et { $other } peuvent valoir { $digit }.
walk_not_both = { $one } et { $other } sont dans { $house } : elles ne peuvent pas valoir { $digit } toutes les deux.
walk_open_cell = Supposez que { $cell } ne vaut pas { $lost }. Elle vaut alors { $digit }.
walk_suppose_not = Supposez que { $cell } ne vaut pas { $digit }.
walk_next_cell = Si { $from } vaut { $lost }, alors { $cell } ne peut pas valoir { $lost }, et vaut donc { $digit }.
walk_next_place = Si { $from } vaut { $digit }, alors { $cell } ne peut pas valoir { $digit }.
walk_next_digit = Si { $cell } vaut { $held }, elle ne vaut pas { $digit }.
walk_only_place = La seule place qui reste au { $digit } dans { $house } est alors { $place }.
walk_either_cell = Donc { $one } ou { $other } vaut { $digit }.
walk_one_of_three = Donc { $first }, { $second } ou { $third } vaut { $digit }.
walk_either_digit = Donc { $cell } vaut { $first } ou { $second }.
walk_either_end = Donc { $start } vaut { $first }, ou bien { $end } vaut { $second }.
walk_one_goes = Dans tous les cas, le { $digit } barré serait en conflit : il disparaît.
walk_each_goes = Dans tous les cas, chaque { $digit } barré serait en conflit : il disparaît.
walk_digits_go = Dans tous les cas, les chiffres barrés seraient en conflit : ils disparaissent.
walk_colour_first = Coloriez { $from } en vert et { $to } en violet.
walk_colour_purple = { $from } est verte, donc { $to } est violette.
walk_colour_green = { $from } est violette, donc { $to } est verte.
walk_colour_either = Chaque lien a un seul { $digit }, au bout vert ou au bout violet. Donc toutes les cases vertes valent { $digit }, ou bien toutes les violettes.
walk_colour_ends = { $start } est verte et { $end } violette : l’une des deux vaut { $digit }.
walk_colour_twice = Les deux sont vertes : aucune case verte ne vaut { $digit }.
walk_suppose = Supposez que { $cell } vaut { $digit }.
walk_only_digit = Alors { $cell } perd { $lost } à cause de { $causes }, et vaut donc { $digit }.
walk_last_place = À cause de { $causes }, la seule place qui reste au { $digit } dans { $house } est { $place }.
walk_no_digit = Mais alors { $cell } perd { $lost } à cause de { $causes }, et n’a plus aucun chiffre.
walk_no_place = Mais à cause de { $causes }, le { $digit } n’a plus de place dans { $house }.
walk_refuted = C’est impossible : { $cell } ne vaut donc pas { $digit }.

## Hints: the marks in words

legend_crossed_out = Barrés : { $marks }.
legend_digits_in = { $digits } en { $cells }
legend_cell = { $grid } L{ $row }C{ $column }

## A whole solution explained

explain_solved = Le sudoku est résolu.
explain_out_of_techniques = Les techniques s’épuisent ici, avec { $count } cases encore vides : aucune étape ne mène à un autre chiffre. Le sudoku a une solution, mais demande un raisonnement plus difficile.
