## Grids

grid_top_left = cuadrícula superior izquierda
grid_top_right = cuadrícula superior derecha
grid_centre = cuadrícula central
grid_bottom_left = cuadrícula inferior izquierda
grid_bottom_right = cuadrícula inferior derecha
the_grid = la { $grid }
initials_top_left = SI
initials_top_right = SD
initials_centre = C
initials_bottom_left = II
initials_bottom_right = ID
title_top_left = Arriba izq.
title_top_right = Arriba dcha.
title_centre = Centro
title_bottom_left = Abajo izq.
title_bottom_right = Abajo dcha.

## Places in a grid

box_top_left = la caja superior izquierda
box_top_middle = la caja superior central
box_top_right = la caja superior derecha
box_middle_left = la caja central izquierda
box_middle = la caja central
box_middle_right = la caja central derecha
box_bottom_left = la caja inferior izquierda
box_bottom_middle = la caja inferior central
box_bottom_right = la caja inferior derecha
place_cell = la fila { $row }, columna { $column }
place_row = la fila { $row }
place_column = la columna { $column }
place_rows = las filas { $rows }
place_columns = las columnas { $columns }
place_of_grid = { $place } de la { $grid }
number_two = dos
number_three = tres
number_four = cuatro

## Techniques

technique_hidden_single = Único oculto
technique_naked_single = Único desnudo
technique_pointing = Par apuntador
technique_box_line_reduction = Reducción caja-línea
technique_naked_pair = Par desnudo
technique_hidden_pair = Par oculto
technique_naked_triple = Trío desnudo
technique_hidden_triple = Trío oculto
technique_x_wing = X-Wing
technique_xy_wing = XY-Wing
technique_xyz_wing = XYZ-Wing
technique_swordfish = Pez espada
technique_naked_quad = Cuarteto desnudo
technique_hidden_quad = Cuarteto oculto
technique_skyscraper = Rascacielos
technique_two_string_kite = Cometa de dos cuerdas
technique_w_wing = W-Wing
technique_simple_colouring = Coloreado simple
technique_xy_chain = Cadena XY
method_alternating_chain = Cadena alternada
method_supposition = Suposición

## Hints: the panel

hint_title = Pista
hint_more = Muéstrame
hint_why = Explicar
hint_apply = Aplicar
stuck = ¿Atascado?
stuck_title = Dónde mirar
stuck_everywhere = Ahora hay un paso en todas las cuadrículas.
stuck_body = Ahora hay un paso en { $grids }.
reveal_title = Aquí no sirve ninguna técnica
reveal_body = Este sudoku supera las técnicas que enseñan las pistas. Revelar la casilla marcada es lo que más abre.
reveal = Revelarla

## Hints: where to look

hint_nudge = Mira en la { $grid }.
hint_nudge_spanning = Mira en la { $grid }, con ayuda de { $others }.
hint_pointer_hidden_single = En { $house }, busca un número al que solo le quede un sitio.
hint_pointer_naked_single = Averigua qué números caben aún en { $cell }.
hint_pointer_crossing = En { $within }, busca un número cuyos sitios estén todos en { $across }.
hint_pointer_naked_subset = En { $house }, busca { $size } casillas que solo reúnan { $size } números posibles.
hint_pointer_hidden_subset = En { $house }, busca { $size } números que solo quepan en las mismas { $size } casillas.
hint_pointer_fish = Compara los sitios del { $digit } en { $lines }.
hint_pointer_wing = Prueba cada número que cabe en { $cell } y mira a qué obliga.
hint_pointer_colouring = Sigue las filas, columnas y cajas con solo dos sitios para el { $digit }, empezando por { $house }.
hint_pointer_chain = Supón que { $cell } no es { $digit } y sigue las casillas con solo dos números posibles.
hint_pointer_alternating_chain = Supón que { $cell } no es { $digit }. Sigue las casillas con solo dos números posibles y los números con solo dos sitios.
hint_pointer_supposition = Supón que { $cell } es { $digit } y sigue lo que eso obliga hasta una contradicción.

## Hints: why

hint_reason_last_cell = En { $house } solo falta el { $digit }, así que va en la casilla vacía: { $place }.
hint_reason_hidden_single = El único sitio del { $digit } en { $house } es { $place }. En cualquier otro chocaría con otro { $digit }.
hint_reason_hidden_single_after_steps = El único sitio del { $digit } en { $house } es { $place }, pues los pasos anteriores han descartado el resto.
hint_reason_naked_single = En { $cell } solo cabe el { $digit }. Los demás números ya están en su fila, columna o caja.
hint_reason_naked_single_after_steps = En { $cell } solo cabe el { $digit }. Los pasos anteriores descartaron { $others }, y cualquier otro chocaría.
hint_reason_shared = Una caja compartida cuenta en sus dos cuadrículas.
hint_reason_crossing = En { $within }, todos los sitios del { $digit } están en { $across }. Uno de ellos será el bueno, así que ninguna otra casilla de { $across } puede ser { $digit }.
hint_reason_naked_subset = En { $house }, { $size } casillas solo pueden llevar { $digits }. Agotarán esos { $size } números, así que ninguna otra casilla de allí puede tenerlos.
hint_reason_hidden_subset = En { $house }, los números { $digits } solo caben en { $size } casillas. Llenarán esas { $size } casillas, sin dejar sitio para ningún otro.
hint_reason_fish_rows = En { $rows }, todos los sitios del { $digit } están en { $columns }. Esas filas darán a cada columna su { $digit }, así que ninguna otra casilla de las columnas puede ser { $digit }.
hint_reason_fish_columns = En { $columns }, todos los sitios del { $digit } están en { $rows }. Esas columnas darán a cada fila su { $digit }, así que ninguna otra casilla de las filas puede ser { $digit }.
hint_reason_xy_wing = La casilla con anillos es { $first } o bien { $second }. En ambos casos, a una casilla enlazada solo le queda el { $digit }. Al menos un { $digit } sobre disco es cierto, y cada { $digit } tachado chocaría con los dos.
hint_reason_xyz_wing = Si la casilla con anillos no es { $digit }, es { $first } o bien { $second }, y a una casilla enlazada solo le queda el { $digit }. Al menos un { $digit } sobre disco es cierto, y cada { $digit } tachado chocaría con los tres.
hint_reason_colouring_sees_both = Cada enlace une los dos únicos sitios del { $digit } en una fila, columna o caja. Son ciertos todos los que están sobre disco, o bien todos los de los anillos. Cada { $digit } tachado chocaría en ambos casos.
hint_reason_colouring_twice = Cada enlace une los dos únicos sitios del { $digit } en una fila, columna o caja. Son ciertos todos los que están sobre disco, o bien todos los de los anillos. Dos de los anillos chocan, así que todo { $digit } en un anillo es falso.
hint_reason_chain = Si el { $digit } del anillo de un extremo es falso, cada casilla pasa a ser su número sobre disco, acabando en { $digit }. Al menos un extremo es { $digit }, y cada { $digit } tachado chocaría con los dos.
hint_reason_alternating_chain = Si { $cell } no es { $digit }, cada número sobre disco se sigue del anterior. Un extremo de la cadena es cierto, y lo tachado chocaría con los dos.
hint_reason_no_digit = Si el { $digit } tachado fuera cierto, se seguiría cada número sobre disco y no cabría ninguno en { $cell }.
hint_reason_no_place = Si el { $supposed } tachado fuera cierto, se seguiría cada número sobre disco y el { $digit } no tendría sitio en { $house }.

## Hints: link by link

walk_open_cell = Supón que { $cell } no es { $lost }. Entonces tiene que ser { $digit }.
walk_open_house = Supón que { $cell } no es { $digit }. Entonces el único sitio del { $digit } en { $house } es { $place }.
walk_next_cell = Ese { $lost } descarta el { $lost } de { $cell }, que tiene que ser { $digit }.
walk_next_house = Ese { $digit } descarta el { $digit } de { $cell }. Entonces el único sitio del { $digit } en { $house } es { $place }.
walk_next_digit = Con ese { $held }, { $cell } no puede ser { $digit }. Entonces el único sitio del { $digit } en { $house } es { $place }.
walk_either_end = Así que { $start } es { $first }, o bien { $end } es { $second }.
walk_either_digit = Así que { $cell } es { $first } o bien { $second }.
walk_rules_out = En ambos casos, el { $digit } queda descartado en { $cells }.
walk_rules_out_crossed = En ambos casos, cada { $digit } tachado chocaría.
walk_rules_out_crossed_digits = En ambos casos, los números tachados quedan descartados.
walk_pivot_of_two = En { $cell } solo caben dos números: { $first } o bien { $second }.
walk_pivot_of_three = En { $cell } solo caben tres números: { $first }, { $second } o bien { $third }.
walk_first_wing = Si es { $shared }, { $wing } no puede ser { $shared } y tiene que ser { $digit }.
walk_second_wing = Si en cambio es { $shared }, { $wing } no puede ser { $shared } y tiene que ser { $digit }.
walk_pivot_or_wing = Así que { $pivot } es { $digit }, o bien un { $digit } sobre disco es cierto.
walk_colour_first = En { $house }, justo uno de dos sitios es { $digit }. Pon un anillo en { $from } y un disco en { $to }.
walk_colour_disc = En { $house }, justo uno de dos sitios es { $digit }. Como { $from } tiene anillo, { $to } lleva disco.
walk_colour_ring = En { $house }, justo uno de dos sitios es { $digit }. Como { $from } tiene disco, { $to } lleva anillo.
walk_colour_either = Cada enlace une un anillo y un disco, y solo uno de los dos es { $digit }. O es cierto todo { $digit } en un anillo, o lo es todo { $digit } sobre disco.
walk_colour_twice = Pero { $house } no puede tener el { $digit } en { $start } y en { $end }, y ambos llevan anillo. Así que todo { $digit } en un anillo es falso.
walk_suppose = Supón que { $cell } es { $digit }.
walk_only_digit = Entonces { $cell } pierde { $lost } y tiene que ser { $digit }.
walk_only_place = Entonces el único sitio que le queda al { $digit } en { $house } es { $place }.
walk_no_digit = Pero entonces { $cell } pierde { $lost } y se queda sin números.
walk_no_place = Pero entonces el { $digit } se queda sin sitio en { $house }.
walk_refuted = Así que la suposición era falsa: { $cell } no puede ser { $digit }.

## Hints: the marks in words

legend_links = Enlaces: { $cells }.
legend_then = { $first } a { $second }
legend_shaded = Sobre disco: { $marks }.
legend_ringed = En anillos: { $marks }.
legend_crossed_out = Tachados: { $marks }.
legend_digits_in = { $digits } en { $cells }
legend_cell = { $grid } F{ $row }C{ $column }

## A whole solution explained

explain_solved = El sudoku está resuelto.
explain_out_of_techniques = Aquí se agotan las técnicas, con { $count } casillas aún vacías: ningún paso lleva a otro número. El sudoku tiene una solución, pero exige un razonamiento más difícil.
