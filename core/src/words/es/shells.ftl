## Shells: Android

shell_saves_unavailable = No se pueden abrir tus partidas
shell_saves_untouched = No se ha cambiado ni borrado nada.
shell_file_saved = Guardado
shell_file_not_saved = No se guardó el archivo: { $reason }
shell_file_not_read = No se puede leer el archivo: { $reason }
shell_file_too_large = El archivo es demasiado grande.
shell_nothing_received = Esa aplicación no envió nada legible. Prueba «Abrir un archivo».
shell_no_app = Ninguna aplicación de este dispositivo puede hacerlo.
shell_unexpected_error = Algo ha fallado: { $reason }
shell_shortcut_continue = Continuar
shell_shortcut_daily = Sudoku diario

## Shells: iOS

shell_ok = Aceptar
shell_try_again = Reintentar
shell_paste_refused = No se permitió pegar. Inténtalo de nuevo y elige «Permitir pegar».
shell_no_camera = Este dispositivo no tiene ninguna cámara disponible.
shell_camera_purpose = Para leer un sudoku a partir de una foto, en este dispositivo.
shell_game_menu = Partida
shell_undo = Deshacer
shell_redo = Rehacer
shell_notes = Notas
shell_hint = Pista
shell_zoom = Todo el tablero o zoom
shell_pause = Pausa

## Shells: browser

shell_description = Sudoku Samurái: cinco cuadrículas, un sudoku. Funciona sin conexión, sin cuenta y sin anuncios.
shell_too_old = Este navegador es demasiado antiguo para Samurai, que necesita iOS o Safari 16.4, Chrome 111 o Firefox 115.
shell_not_loaded = No se pudo cargar Samurai. Comprueba la conexión y recarga la página.
shell_no_script = Samurai necesita JavaScript, que está desactivado en este navegador.
shell_elsewhere_title = Abierto en otra pestaña
shell_elsewhere_text = Samurai está abierto en otra pestaña o ventana. Cada jugada hecha allí está guardada, y puedes seguir aquí.
shell_elsewhere_unsaved = Samurai está abierto en otra pestaña o ventana, que no ha podido guardar algunas jugadas. Si juegas aquí, se pierden. Para conservarlas, guarda antes una copia allí.
shell_elsewhere_lost = Samurai está ahora abierto en otra pestaña o ventana. Las últimas jugadas hechas aquí no se pudieron guardar y faltan allí.
shell_play_here = Jugar aquí
shell_stopped_title = Samurai se ha detenido
shell_stopped_text = Tus partidas guardadas no han cambiado. Recarga la página para seguir.
shell_reload = Recargar
shell_home_screen_title = Añade Samurai a tu pantalla de inicio
shell_home_screen_text = Safari puede borrar tus partidas si pasas una semana sin venir. Para conservarlas, toca Compartir, luego «Añadir a pantalla de inicio», y juega desde allí. Las partidas empezadas aquí solo se trasladan con una copia de seguridad.
shell_understood = Entendido
shell_install = Instalar como app
shell_save = Guardar
shell_reader_not_loaded = No se pudo cargar el lector de imágenes. La primera vez necesita conexión.
shell_copied = Copiado, listo para pegar.
shell_clipboard_refused = El navegador no dejó a Samurai leer el portapapeles. Pega con el teclado, o en el campo del código.
shell_open_to_print = Abre { $file } desde tus descargas para imprimirlo.
shell_board_keys = Tablero. Las flechas mueven, los números escriben y Mayús con Tab lleva a los botones.

## Shells: terminal

shell_keys_sheet = Flechas mueven · Intro pulsa · Esc vuelve · Q sale
shell_keys_panel = Tab mueve · Intro pulsa · Esc cierra · AvPág desplaza
shell_keys_board = Flechas mueven · 1-9 ponen · Mayús o Alt anota · Tab cuadrícula · Q sale
shell_mark_disc = disco
shell_mark_ring = anillo
shell_mark_crossed = tachado
shell_ask_save = Guardar como:
shell_ask_open = Abrir:
shell_saved_as = Guardado { $file }
shell_paste_now = Pégalo ahora, como en la línea de órdenes.
shell_puzzles_done =
    { $count ->
        [one] { $count } sudoku
       *[other] { $count } sudokus
    }
shell_time_left = { $done }, faltan { $time }
shell_restored = Restaurado. Partidas en curso: { $games }. Resultados: { $results }.
shell_needs_terminal = play necesita un terminal: mira --help para las demás órdenes
shell_no_home = no se encuentra tu carpeta personal: indica otra con --data-dir
shell_standard_input = la entrada estándar
shell_type_puzzles = pega o escribe los sudokus y pulsa { $keys }
shell_cannot_read = no se puede leer { $file }
shell_is_folder = es una carpeta
shell_cannot_write = no se puede escribir { $file }
shell_cannot_write_output = no se puede escribir la salida
shell_name_output = indica un archivo, como en --output samurai.pdf
shell_output_is_input = { $file } contiene los sudokus: elige otro --output
shell_booklet_too_long = un cuadernillo admite como mucho { $count } sudokus
shell_title_without_font = { $warning } SVG dibuja cualquier nombre.
shell_pages_need_files = { $count } páginas de SVG necesitan un archivo cada una: nómbralos con --output
shell_seeds_run_out = las semillas pasarían de { $last }: reduce --seed o --count
shell_no_saves = no hay partidas guardadas en { $folder }
shell_nothing_changed = no se cambió nada
shell_restored_unsynced = la copia está restaurada, pero un corte de luz aún podría deshacerlo
shell_restored_unreported = la copia está restaurada, pero no se puede escribir la salida
