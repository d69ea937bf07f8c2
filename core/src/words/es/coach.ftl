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
place_of_grid = { $place } de la { $grid }
this_row = esta fila
this_column = esta columna
this_box = esta caja
these_rows = estas filas
these_columns = estas columnas
badge = { $letter }
badge_at = { $letter } ({ $place })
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
hint_where = ¿Dónde?
hint_result = Final
hint_why = Explicar
hint_apply = Aplicar
stuck = ¿Atascado?
stuck_title = Dónde mirar
stuck_everywhere = Ahora hay un paso en todas las cuadrículas.
stuck_body = Ahora hay un paso en { $grids }.
reveal_title = Aquí no sirve ninguna técnica
reveal_body = Este sudoku supera las técnicas que enseñan las pistas. Revelar la casilla marcada es lo que más abre.
reveal = Revelarla

## Hints: which grid

hint_nudge = Mira en la { $grid }.
hint_nudge_spanning = Mira en la { $grid }, con ayuda de { $others }.

## Hints: what to find

hint_find_naked_single = Busca una casilla en la que ya solo quepa un número.
hint_find_pointing = Busca una caja donde todos los sitios de un número estén en la misma fila o columna.
hint_find_box_line = Busca una fila o columna donde todos los sitios de un número estén en la misma caja.
hint_find_naked_subset = Busca { $size } casillas de una fila, columna o caja que solo reúnan { $size } números posibles.
hint_find_hidden_subset = Busca { $size } números que solo quepan en las mismas { $size } casillas de una fila, columna o caja.
hint_find_fish = Busca { $size } filas donde un número solo quepa en las mismas { $size } columnas, o al revés.
hint_find_xy_wing = Busca una casilla con dos números posibles. Cada uno obliga a poner el mismo número en otra casilla.
hint_find_xyz_wing = Busca una casilla con tres números posibles. Dos de ellos obligan a poner el tercero en otra casilla.
hint_find_skyscraper = Busca dos filas, o dos columnas, con dos sitios cada una para un número. Un sitio de cada una está alineado.
hint_find_kite = Busca una fila y una columna con dos sitios cada una para un número. Un sitio de cada una está en la misma caja.
hint_find_w_wing = Busca dos casillas alejadas con los mismos dos números posibles. Uno de ellos no puede ir en ambas.
hint_find_colouring = Busca un número que a menudo tenga solo dos sitios en una fila, columna o caja. Coloréalos por turnos.
hint_find_xy_chain = Busca casillas con dos números posibles que se obliguen en cadena, con el mismo número en los dos extremos.
hint_find_alternating_chain = Busca una cadena de casillas con dos números posibles y números con dos sitios.
hint_find_supposition = Aquí no sirve ningún patrón. Prueba un número y sigue sus consecuencias hasta que algo falle.

## Hints: where to look

hint_pointer_hidden_single = En { $house }, busca un número al que solo le quede un sitio.
hint_pointer_naked_single = Averigua qué números caben aún en { $cell }.
hint_pointer_crossing = En { $within }, busca un número cuyos sitios estén todos en { $across }.
hint_pointer_naked_subset = En { $house }, busca { $size } casillas que solo reúnan { $size } números posibles.
hint_pointer_hidden_subset = En { $house }, busca { $size } números que solo quepan en las mismas { $size } casillas.
hint_pointer_lines = Compara los sitios del { $digit } en { $lines }.
hint_pointer_wing = Prueba cada número que cabe en { $cell } y mira a qué obliga.
hint_pointer_w_wing = Mira qué fallaría si { $one } y { $other } fueran las dos { $digit }.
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
hint_reason_crossing = En { $within }, todos los sitios del { $digit } están en { $across }. Uno es el bueno, así que el { $digit } se descarta en el resto de { $across }.
hint_reason_naked_subset = En { $house }, las casillas { $cells } solo admiten { $digits }. Agotan esos números, así que ninguna otra casilla de allí puede tenerlos.
hint_reason_hidden_subset = En { $house }, solo { $cells } tienen sitio para { $digits }. Esos números las llenarán, así que sus demás notas sobran.

## Hints: link by link

walk_fish_rows = En { $rows }, todos los sitios del { $digit } están en las mismas { $size } columnas.
walk_fish_rows_give = Así que esas filas ponen cada { $digit } de { $columns }. Allí sobra cualquier otro { $digit }.
walk_fish_columns = En { $columns }, todos los sitios del { $digit } están en las mismas { $size } filas.
walk_fish_columns_give = Así que esas columnas ponen cada { $digit } de { $rows }. Allí sobra cualquier otro { $digit }.
walk_pivot_of_two = { $cell } es { $first } o bien { $second }.
walk_pivot_of_three = { $cell } es { $first }, { $second } o bien { $third }.
walk_two_places = En { $house }, solo { $one } y { $other } pueden ser { $digit }.
walk_not_both = { $one } y { $other } están en { $house }, así que no pueden ser { $digit } las dos.
walk_open_cell = Supón que { $cell } no es { $lost }. Entonces es { $digit }.
walk_suppose_not = Supón que { $cell } no es { $digit }.
walk_next_cell = Si { $from } es { $lost }, { $cell } no puede ser { $lost }, así que es { $digit }.
walk_next_place = Si { $from } es { $digit }, { $cell } no puede ser { $digit }.
walk_next_digit = Si { $cell } es { $held }, no es { $digit }.
walk_only_place = Entonces el único sitio que le queda al { $digit } en { $house } es { $place }.
walk_either_cell = Así que { $one } o { $other } es { $digit }.
walk_one_of_three = Así que { $first }, { $second } o { $third } es { $digit }.
walk_either_digit = Así que { $cell } es { $first } o bien { $second }.
walk_either_end = Así que { $start } es { $first }, o bien { $end } es { $second }.
walk_one_goes = En cualquier caso, el { $digit } tachado chocaría, y por eso sobra.
walk_each_goes = En cualquier caso, cada { $digit } tachado chocaría, y por eso sobra.
walk_digits_go = En cualquier caso, los números tachados chocarían, y por eso sobran.
walk_colour_first = Colorea { $from } de verde y { $to } de morado.
walk_colour_purple = { $from } es verde, así que { $to } es morada.
walk_colour_green = { $from } es morada, así que { $to } es verde.
walk_colour_either = Cada enlace tiene un solo { $digit }, en su extremo verde o en el morado. Así que son { $digit } todas las casillas verdes, o todas las moradas.
walk_colour_ends = { $start } es verde y { $end } es morada, así que una de las dos es { $digit }.
walk_colour_twice = Ambas son verdes, así que ninguna casilla verde es { $digit }.
walk_suppose = Supón que { $cell } es { $digit }.
walk_only_digit = Ahora { $cell } pierde { $lost } a causa de { $causes }, así que es { $digit }.
walk_last_place = A causa de { $causes }, el único sitio que le queda al { $digit } en { $house } es { $place }.
walk_no_digit = Pero ahora { $cell } pierde { $lost } a causa de { $causes }, y se queda sin números.
walk_no_place = Pero a causa de { $causes }, el { $digit } se queda sin sitio en { $house }.
walk_refuted = Eso es imposible, así que { $cell } no es { $digit }.

## Hints: the marks in words

legend_crossed_out = Tachados: { $marks }.
legend_digits_in = { $digits } en { $cells }
legend_cell = { $grid } F{ $row }C{ $column }

## A whole solution explained

explain_solved = El sudoku está resuelto.
explain_out_of_techniques = Aquí se agotan las técnicas, con { $count } casillas aún vacías: ningún paso lleva a otro número. El sudoku tiene una solución, pero exige un razonamiento más difícil.
