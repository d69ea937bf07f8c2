## Pictures

take_photo = Fotografiar un sudoku
choose_picture = Elegir una imagen
scanning = Leyendo la imagen…

## Refusals

picture_damaged = No se puede descodificar la imagen o el PDF: está dañado o es de un tipo poco común. Prueba con una captura de pantalla.
picture_locked = El PDF necesita una contraseña. Prueba con una captura de la página.
picture_unread = No se leyó el sudoku
picture_too_large = La imagen tiene más de { $count } megapíxeles. Prueba con una copia más pequeña.
picture_no_board = No se encontró ningún Samurai. Prueba con una imagen que llenen las cinco cuadrículas, plana y con luz uniforme.
picture_plain = Es un sudoku normal de 9x9. Un Samurai tiene cinco cuadrículas solapadas: inclúyelas todas en la imagen.
picture_empty = El tablero está vacío. Prueba con una imagen de un sudoku con sus números dados.
picture_solved = El tablero ya está resuelto y sus números dados no se distinguen del resto. Prueba con la página del sudoku.
picture_cut_off = Falta parte del tablero. Incluye las cinco cuadrículas en la imagen.
picture_blurred = La imagen está demasiado borrosa o es muy pequeña. Prueba más de cerca, con buena luz y sin moverte.
picture_clashing = Muchos números chocan entre sí, así que no es un sudoku válido. Prueba con una copia limpia.
picture_off_corners = No se pudo leer ningún sudoku entre esas esquinas. Pon cada aro justo en una esquina exterior del tablero. Si ya están ahí, prueba con una imagen más nítida.
shell_picture_file_too_large = Una imagen o un PDF puede tener { $count } MB como máximo.
picture_page = Página { $page }

## Doubtful cells

doubts_named = Compara estas casillas con la imagen: { $cells }.
doubt_given = { $place }, leída como { $digit }
doubt_entry = { $place }, leída como un { $digit } añadido
doubt_blank = { $place }, leída como vacía
doubt_title = ¿Qué hay en esta casilla?
doubt_number = { $number } de { $count }
doubt_printed = Dado
doubt_written = Lo puse yo
doubt_none = Vacía
doubt_keep = Sí, { $digit }
doubt_keep_blank = Sí, vacía
doubts_count = { $count } por revisar

## What was read

pictured_board = El tablero tal como se leyó
pictured_entries = Añadidos { $count }
play_on = Seguir jugando
play_afresh = Jugar desde el principio
check_page = Comprobar la página
one_hint = Pedir una pista
correct_reading = Corregir los números
page_right = Todo está bien
page_wrong_count =
    { $count ->
        [one] { $count } número está mal
       *[other] { $count } números están mal
    }
page_wrong = Incorrectos, en rojo: { $cells }.

## Corners

mark_corners = Marcar las esquinas
corners_note = Arrastra cada aro a una esquina exterior del tablero.
corner_place = Esquina { $number }: { $across } % a la derecha, { $down } % abajo
next_corner = Otra esquina
corner_up = Subir la esquina
corner_down = Bajar la esquina
corner_left = Mover la esquina a la izquierda
corner_right = Mover la esquina a la derecha
read_corners = Leer

## Correcting in the editor

verdict_ready = Listo para jugar · { $level }
verdict_beyond = Listo para jugar · Más que Einstein
editor_empty = Escribe los números
editor_empty_tally = Toca una casilla
undecided_tally = { $count } sin decidir
undecided_spoken = Busca aquí un número que falte o esté mal: { $grids }.
tool_given = DADO
given_spoken = El número elegido es un número dado
name_too_long = Solo se guardan los primeros { $count } caracteres.
