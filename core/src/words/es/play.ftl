## Play screen

menu = Menú
tally = Errores { $count }
tally_of = Errores { $count }/{ $lives }
tool_map = MAPA
tool_zoom = ZOOM
tool_undo = DESHACER
tool_redo = REHACER
tool_erase = BORRAR
tool_notes = NOTAS
tool_hint = PISTA
tool_both = AMBAS
both_spoken = Las dos cuadrículas de la caja compartida
tool_colours = COLOR
tool_tools = MÁS
tool_several = VARIAS
finish = ACABAR
finish_spoken = Acabar la { $grid }
trial_back = VOLVER
trial_back_spoken = Volver al marcador
trial_keep = MANTENER
trial_keep_spoken = Mantener la prueba
unranked = No puntúa
colour_1 = Amarillo
colour_2 = Verde
colour_3 = Rosa
colour_4 = Turquesa
colour_5 = Naranja
colour_6 = Morado
colour_none = NINGUNO
colours_clear = QUITAR TODO
hint_next = Siguiente
hint_skip = Saltar
hint_stage = { $number } de { $count }
help_warning_title = ¿Usar ayuda?
help_warning_text = Una victoria con pistas o comprobación cuenta, pero se marca como «con ayuda» y no fija un mejor tiempo.
help_warning_yes = Usar ayuda
help_warning_always = Usar y no volver a preguntar
refused_given = Un número dado no se puede cambiar
refused_filled = Borra el número para añadir notas
refused_locked = Ese número es correcto y se queda
refused_no_cell = Elige antes una casilla
refused_no_note = Pulsa un número anotado en esta casilla
mode_on = { $mode }: sí
mode_off = { $mode }: no
mode_notes = Notas
mode_colours = Colores
mode_links = Enlaces
mode_dashed = Enlaces discontinuos
corner_marks = Notas de esquina
tool_corners = ESQUINA
alternate = ALTERNAR
links = ENLACES
dashed = A TRAZOS
links_how = Pulsa un número y toca las casillas a unir

## Notes and other tools

tools = Herramientas
auto_notes = Autonotas
clear_notes = Sin notas
scope_cell = Casilla
scope_grid = Cuadrícula
scope_board = Todo
bookmark = Marcador
pairs = Dos notas
tool_digit_first = Número antes
several = Varias

## Check

check = Comprobar
right_title = Todo bien por ahora
right_body = Todos los números que has puesto son correctos.
show_faults = Mostrar
put_back = Restaurar
struck_title =
    { $count ->
        [one] Falta una nota correcta
       *[other] Faltan { $count } notas correctas
    }
struck_body =
    { $count ->
        [one] Tus números están bien, pero has tachado la solución de una casilla de sus notas.
       *[other] Tus números están bien, pero has tachado la solución de { $count } casillas de sus notas.
    }
wrong_one = Un número está mal
wrong_many =
    { $count ->
        [one] { $count } número está mal
       *[other] { $count } números están mal
    }
wrong_body = Borra solo lo incorrecto, o vuelve al último tablero correcto: eso deshace { $moves ->
        [one] una jugada
       *[other] { $moves } jugadas
    } y { $right ->
        [0] ningún número correcto
        [one] un número correcto
       *[other] { $right } números correctos
    }.
struck_too = Has quitado una solución de las notas.
clear_wrong = Borrarlos
rewind = Volver

## Screen reader: cells and keys

cell_tentative = { $digit }, de prueba
gather = Añadir a las casillas elegidas, o quitar
hold_enter = Poner { $digit }
hold_pencil = Anotar { $digit }
key_done_here = { $key }, completo en esta cuadrícula
cell_hidden = oculta
cell_given = { $digit }, dado
cell_empty = vacía
cell_notes = notas { $digits }
cell_mistake = { $content }, error
cell_place = fila { $row }, columna { $column }, { $grid }
cell_shared = { $place }, compartida con la { $grid }
grid_has_step = { $grid }, hay un paso
grid_has_mistake = tiene un error
key_left = { $digit }, faltan { $count }

## Screen reader: moves

said_entered = { $digit } puesto
said_mistake = { $digit } es un error
said_noted = Nota { $digit } añadida
said_unnoted = Nota { $digit } quitada
said_filled = Notas rellenadas
said_ruled_out = Candidatos eliminados
said_undone = Deshecho
said_redone = Rehecho
said_erased = Borrado
said_uncoloured = Color quitado
said_finished = Completada
said_put_back = Notas restauradas
said_bookmark = Marcador puesto. Empieza una prueba.
said_trial_kept = Prueba mantenida
said_trial_back = De vuelta en el marcador
said_first_guess = La prueba empezó con el { $digit } en esta casilla
said_cornered = Nota de esquina { $digit } añadida
said_uncornered = Nota de esquina { $digit } quitada
said_linked = Enlazado
said_unlinked = Enlace quitado
cell_corners = notas de esquina { $digits }
cell_note_colour = nota { $digit } { $colour }
cell_link_solid = enlace continuo del { $digit } al { $other } en { $place }
cell_link_dashed = enlace discontinuo del { $digit } al { $other } en { $place }
grid_has_news = ha cambiado por tu jugada
said_chosen =
    { $count ->
        [one] { $count } casilla elegida
       *[other] { $count } casillas elegidas
    }
grid_finished = La { $grid } está completa
full_with_mistake = Todo lleno, pero revisa la { $grid }

## Pause menu

paused = En pausa
resume = REANUDAR
restart = Reiniciar este sudoku
share = Compartir este sudoku

## Questions

abandon_title = ¿Empezar un sudoku nuevo?
abandon_text = Tu partida sin terminar contará como derrota en el nivel { $level }.
abandon_yes = Abandonar y empezar
restart_title = ¿Reiniciar este sudoku?
restart_text = Se borran tus números y notas; DESHACER los recupera. El reloj y los errores continúan.
restart_yes = Reiniciar
discard_title = ¿Eliminar esta partida?
discard_text = No cuenta como derrota, y puedes deshacerlo hasta que cierres Samurai.
restore_title = ¿Continuar esta partida guardada?
restore_yes = Abandonar y continuar
overwrite_text = Sustituye a la copia de la misma partida que hay aquí.
overwrite_yes = Sustituir

## How to play

help = Cómo jugar
help_rules_title = EL SUDOKU
help_rules = Completa cada fila, columna y caja de las cinco cuadrículas con los números del 1 al 9. Cada caja sombreada pertenece a dos cuadrículas, así que lo que descubres en una sirve en la otra. Hay una sola solución y nunca hace falta adivinar.
help_moving_title = MOVERSE
help_moving = En una pantalla pequeña, toca una cuadrícula para ampliarla. Arrastra y pellizca para mirar donde quieras: la vista se queda donde la dejas. El tablero pequeño junto a las herramientas salta a una cuadrícula, MAPA muestra las cinco y AMBAS, las dos de una caja compartida.
help_entering_title = NÚMEROS Y NOTAS
help_entering = Elige una casilla y luego un número. Con NOTAS activado, los números se anotan como candidatos. Al poner un número, se borra de las notas que descarta. Sin casilla elegida, un número se resalta en todas partes. La cifra pequeña de cada tecla indica cuántos faltan.
help_notes_title = TODAS LAS NOTAS
help_notes = Autonotas, en MÁS, anota todos los candidatos, y nunca vuelve uno que hayas tachado. Mantén pulsada una tecla para anotar sin activar NOTAS. Mantén una casilla y arrastra para elegir varias: una tecla las anota todas.
help_trials_title = COLORES Y PRUEBAS
help_trials = COLOR convierte el teclado en seis colores para las casillas. Marcador, en MÁS, empieza una prueba: VOLVER la deshace entera y MANTENER la da por buena. Nada de esto cuenta como ayuda.
help_mistakes_title = ERRORES
help_mistakes = Sin límite de errores, un número solo se pone rojo si choca con otro. Con 3 vidas, cada número se compara con la solución y el tercer fallo acaba la partida. DESHACER retira el número, pero no el error.
help_hints_title = SI TE ATASCAS
help_hints = PISTA dice un poco más cada vez: la cuadrícula, la técnica, la razón, y luego hace la jugada. En su primer paso, «¿Atascado?» muestra qué cuadrículas tienen un paso y «Comprobar» encuentra un número o una nota equivocados. Una victoria con ayuda cuenta, pero no fija un mejor tiempo.
help_saving_title = GUARDADO
help_saving = Cada jugada se guarda al momento. Sal cuando quieras.

## The warm-up

warm_up = Calentamiento
skip_tour = OMITIR
warm_up_grids_title = Cinco sudokus en uno
warm_up_grids = Pon tres números en este tablero de práctica. Tu reloj espera. Toca la cuadrícula marcada.
warm_up_row_title = Una sola regla
warm_up_row = Cada fila, columna y caja lleva del 1 al 9 una vez. Toca la casilla marcada y el número que le falta a su fila.
warm_up_shared_title = Una caja compartida
warm_up_shared = Una caja sombreada es de dos cuadrículas. ¿Qué número le falta a esta columna?
warm_up_across_title = Se abre la siguiente cuadrícula
warm_up_across = Tu número cuenta también en la cuadrícula central. Ahora a esta fila solo le falta uno.
warm_up_done_title = Ese es todo el juego
warm_up_done = Si te atascas en una cuadrícula, sigue en la vecina. NOTAS apunta candidatos, y cada jugada se guarda.
warm_up_choose = Toca primero la casilla marcada
warm_up_taken = Esa línea ya tiene su { $digit }

## Coming back

away_hours = Jugaste hace { $count } horas
away_days = Jugaste hace { $count } días
away_body = Estabas en la { $grid }. Tus últimas jugadas están recuadradas, y el reloj espera a tu primer toque.

## Keyboard help

help_keys = TECLADO
keys_move_title = Moverse
keys_move = Flechas o W A S D
keys_enter_title = Poner un número
keys_enter = 1 a 9
keys_pencil_title = Anotar un número
keys_pencil = Mayús y 1 a 9
keys_erase_title = Borrar
keys_erase = Retroceso, Supr o 0
keys_notes_title = Activar o quitar las notas
keys_notes = N
keys_undo_title = Deshacer, rehacer
keys_undo = Z, Y
keys_zoom_title = Todo el tablero o zoom
keys_zoom = M
keys_next_grid_title = Cuadrícula siguiente
keys_next_grid = Tab
keys_both_title = Las dos cuadrículas de una caja
keys_both = B
keys_closer_title = Acercar, alejar
keys_closer = +, -
keys_several_title = Elegir varias casillas
keys_several = Mayús y flecha, o V
keys_fill_title = Autonotas: cuadrícula, todo
keys_fill = F, Mayús y F
keys_clear_title = Borrar notas: cuadrícula, todo
keys_clear = X, Mayús y X
keys_colour_title = Color
keys_colour = C, o Alt y 1 a 6
keys_corners = O
keys_links_title = Enlaces, continuos o discontinuos
keys_links = J, I
keys_mark_title = Colorear o enlazar la nota resaltada; alternar colores
keys_mark = Intro; U
keys_pairs_title = Resaltar casillas con dos notas
keys_pairs = L
keys_digit_first_title = Número primero, sí o no
keys_digit_first = G
keys_bookmark_title = Marcador, o mantener la prueba
keys_bookmark = K
keys_return_title = Volver al marcador
keys_return = R
keys_finish_title = Acabar la cuadrícula
keys_finish = E
keys_hint_title = Pista
keys_hint = H
keys_tools_title = Herramientas
keys_tools = T
keys_pause_title = Pausa
keys_pause = P
keys_let_go_title = Deseleccionar
keys_let_go = Esc
