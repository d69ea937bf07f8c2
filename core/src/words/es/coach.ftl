## School

school = Escuela
school_tagline = Del primer número a Extremo
school_progress = { $learned } de { $count } aprendidas
school_solved = Resueltos: { $count }
school_solved_of = Resueltos: { $count } de { $goal }
school_easy = PARA FÁCIL
school_normal = PARA NORMAL
school_hard = PARA DIFÍCIL
school_crazy = PARA EXTREMO Y EINSTEIN
shared_boxes = Cajas compartidas
lesson = Lección
lesson_diagram = Un ejemplo en el tablero
practise = Practicar
idea_shared_boxes = Una caja sombreada está en dos cuadrículas a la vez. Sus casillas obedecen a las filas y columnas de ambas, así que un número de una puede decidir una casilla de la otra. Si una cuadrícula se atasca, mira al otro lado de su caja compartida.
idea_hidden_single = Cada fila, columna y caja necesita cada número una vez. Elige un número y descarta cada casilla que ya lo ve. Si queda una sola casilla, el número va ahí.
idea_naked_single = Una casilla no puede llevar un número que ya esté en su fila, columna o caja. Si eso descarta ocho números, tiene que llevar el noveno.
idea_pointing = Las notas pequeñas son los números que aún caben en cada casilla. Si todas las notas de un número en una caja están en una línea, la caja lo pondrá en esa línea. El resto de la línea no puede tenerlo.
idea_box_line_reduction = Si todas las notas de un número en una línea están en la misma caja, la línea lo pondrá en esa caja. El resto de la caja no puede tenerlo.
idea_naked_pair = Dos casillas de una fila, columna o caja tienen las mismas dos notas y ninguna más. Cada una se quedará con un número, así que ninguna otra casilla de allí puede tenerlos.
idea_hidden_pair = En una fila, columna o caja, dos números solo caben en las mismas dos casillas. Llenarán ambas, así que sobra cualquier otra nota en ellas.
idea_naked_triple = Tres casillas de una fila, columna o caja solo reúnen tres números. No hace falta que cada una tenga los tres. Los agotarán, así que ninguna otra casilla de allí puede tenerlos.
idea_hidden_triple = En una fila, columna o caja, tres números solo caben en las mismas tres casillas. Llenarán las tres, así que sobra cualquier otra nota en ellas.
idea_x_wing = Un número tiene solo dos sitios en cada una de dos filas, alineados en dos columnas como las esquinas de un rectángulo. Ocupará dos esquinas opuestas, una en cada columna, y sale del resto de ambas columnas. Filas y columnas pueden intercambiarse.
idea_xy_wing = Una casilla con dos notas ve otras dos que también tienen dos. Cada una comparte con ella una nota distinta, y ambas tienen un mismo tercer número. Sea lo que sea la primera, una de ellas será ese número. Una casilla que vea a ambas no puede serlo.
idea_xyz_wing = Una casilla con tres notas ve dos casillas que tienen dos de ellas cada una. Un número está en las tres, y una de las tres lo llevará. Una casilla que vea a las tres no puede ser ese número.
idea_swordfish = Es un X-Wing con tres líneas. En tres filas, todos los sitios de un número están en las mismas tres columnas. Esas filas darán a cada columna su número, que sale del resto de las columnas. Filas y columnas pueden intercambiarse.
idea_naked_quad = Cuatro casillas de una fila, columna o caja solo reúnen cuatro números. Los agotarán, así que ninguna otra casilla de allí puede tenerlos.
idea_hidden_quad = En una fila, columna o caja, cuatro números solo caben en las mismas cuatro casillas. Llenarán las cuatro, así que sobra cualquier otra nota en ellas.
idea_simple_colouring = Si un número tiene solo dos sitios en una fila, columna o caja, uno es cierto y el otro falso. Sigue esos pares y píntalos con dos colores alternos: un color es todo cierto. Una casilla que ve ambos colores pierde el número, y un color que se ve a sí mismo es falso.
idea_xy_chain = Las casillas con dos notas caen como fichas de dominó: si una no es este número, es aquel, y eso obliga a la siguiente. Si la última acaba siendo el número negado a la primera, un extremo tiene que ser ese número. Una casilla que vea ambos extremos no puede serlo.

## Practice

practice_find = Encuéntralo
task_shared_boxes = Toca una casilla que sea el único sitio que le queda a un número.
task_hidden_single = Toca el único sitio de un número en su fila, columna o caja.
task_naked_single = Toca una casilla en la que solo cabe un número.
task_pointing = Toca todos los sitios de un número en una caja, que están en línea.
task_box_line_reduction = Toca todos los sitios de un número en una línea, que están en una caja.
task_naked_pair = Toca dos casillas que solo tengan las mismas dos notas.
task_hidden_pair = Toca las dos únicas casillas en las que caben dos números.
task_naked_triple = Toca tres casillas que solo reúnan tres números.
task_hidden_triple = Toca las tres únicas casillas en las que caben tres números.
task_x_wing = Toca las cuatro esquinas del rectángulo.
task_xy_wing = Toca una casilla con dos notas y las dos casillas a las que obliga.
task_xyz_wing = Toca una casilla con tres notas y dos que vea con dos de ellas cada una.
task_swordfish = Toca todos los sitios del número en sus tres líneas.
task_naked_quad = Toca cuatro casillas que solo reúnan cuatro números.
task_hidden_quad = Toca las cuatro únicas casillas en las que caben cuatro números.
task_simple_colouring = Toca una cadena en la que cada par sean los dos únicos sitios de un número.
task_xy_chain = Toca cuatro o más casillas con dos notas, cada una obligando a la siguiente.
practice_removal = ¿Qué elimina?
practice_tap_loser = Toca una casilla que pierda una nota.
practice_note = ¿Qué nota sobra?
practice_digit = ¿Qué número va ahí?
practice_right = ¡Correcto!
practice_placed = El { $digit } va en { $cell }.
practice_removed = Eso descarta el { $digit } en { $cell }.
another = Otro
practice_wrong = No del todo
practice_again = Reintentar
fault_clashes = Esa casilla no puede ser { $digit }: el número ya está descartado ahí.
fault_other_places = El { $digit } aún cabe en otra casilla de su fila, de su columna y de su caja.
fault_other_digits = En esa casilla también cabe { $digits }.
fault_count = Este patrón tiene { $count } casillas, y has marcado { $marked }.
fault_too_few = Este patrón tiene al menos { $count } casillas.
fault_no_house = Las casillas marcadas no están todas en una fila, columna o caja.
fault_no_crossing = Las casillas marcadas deben estar todas en una caja y en una línea.
fault_lines = Las casillas marcadas deben estar en exactamente { $count } filas y { $count } columnas de una cuadrícula.
fault_lacks = Cada casilla marcada debe tener un { $digit }, pero { $cell } no lo tiene.
fault_also_fits = El { $digit } también cabe en { $cell }, que no has marcado.
fault_too_many_digits = Entre todas, las casillas marcadas tienen { $digits }: más números que casillas.
fault_too_few_confined = No hay { $count } números que quepan solo en las casillas marcadas.
fault_not_two = Cada casilla marcada debe tener justo dos notas, pero { $cell } no.
fault_unlinked = Las casillas marcadas no se enlazan.
fault_not_removed = Has encontrado el patrón, pero no descarta ese { $digit }. Busca una nota que lo estropearía.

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
