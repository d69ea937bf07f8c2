## Lists and joins

list_comma = { $first }, { $second }
list_and = { $others } y { $last }
list_semicolon = { $first }; { $second }
list_dot = { $first } · { $second }
sentences = { $first } { $second }
titled = { $title }. { $body }
percent = { $number } %

## Buttons on many screens

ok = Aceptar
cancel = Cancelar
close = Cerrar
back = Atrás
play = JUGAR

## Games and their names

game_daily = Diario { $level }
game_shared = Compartido: { $level }
game_imported = Importado
imported_level = Importado: { $level }
filled = { $percent } % completado
givens = Números dados: { $count }
code = Código del sudoku

## Start screen

app_name = Samurai
tagline = Cinco cuadrículas, un sudoku
continue = CONTINUAR
home = Inicio
usual = Sueles tardar { $time }
daily_featured = El sudoku de hoy
place_daily = Diario
place_school = Escuela
place_open = Abrir
place_statistics = Resultados
place_preferences = Ajustes
difficulty = DIFICULTAD
mistakes = ERRORES
mistakes_unlimited = Sin límite
mistakes_three_lives = 3 vidas
discard = Eliminar
discard_game = Eliminar { $game }
generating = Creando un sudoku nuevo…
generating_booklet = Creando sudokus para imprimir…

## Daily puzzle

daily = Sudoku diario
daily_solved = Resuelto
daily_new = Sin empezar
daily_note = Cada día todos reciben los mismos cinco. Con resolver uno mantienes la racha, y puedes recuperar un día perdido. Tus otras partidas no cambian.

## Results

won = ¡Resuelto!
lost = Sin vidas
time = Tiempo
best_time = Mejor tiempo
mistakes_made = Errores
review = Ver el tablero
assisted = Con ayuda
new_best = Tu mejor tiempo
time_by_grid = TIEMPO EN CADA CUADRÍCULA

## Statistics

statistics = Estadísticas
no_games = Aún no hay partidas.
wins = Victorias
losses = Derrotas
win_rate = % de victorias
streak = Racha actual
best_streak = Mejor racha
assisted_wins = Victorias con ayuda

## Dates

date = { $day } de { $month } de { $year }
day = { $day } de { $month }
date_month_first = { $day } de { $month } de { $year }
day_month_first = { $day } de { $month }
month_and_year = { $month } de { $year }
today = Hoy
january = enero
february = febrero
march = marzo
april = abril
may = mayo
june = junio
july = julio
august = agosto
september = septiembre
october = octubre
november = noviembre
december = diciembre
monday = lun
tuesday = mar
wednesday = mié
thursday = jue
friday = vie
saturday = sáb
sunday = dom

## Daily calendar

daily_begun = Empezado
daily_missed = Perdido
day_streak = Días seguidos
dailies_solved = Sudokus resueltos
previous_month = Mes anterior
next_month = Mes siguiente
mode_unlimited = Errores sin límite
streak_days =
    { $count ->
        [one] Racha de { $count } día
       *[other] Racha de { $count } días
    }

## Games under way

games = Todas las partidas
games_count =
    { $count ->
        [one] { $count } partida en curso
       *[other] { $count } partidas en curso
    }
show_more = Mostrar más
keep_text = Puedes guardar para luego tu partida de nivel { $level }, o abandonarla como derrota.
keep = Guardarla y empezar

## Times

how_it_compares = EN COMPARACIÓN
first_win = Tu primera victoria en el nivel { $level }.
compared_even = Justo en tu media.
compared_faster = { $gap } más rápido que tu media de { $average }.
compared_slower = { $gap } más lento que tu media de { $average }.
compared_all = Supera tus { $count } victorias anteriores.
compared_rank = Supera { $beaten } de tus { $count } victorias anteriores.
chart_words = Un gráfico de tus últimas { $count } victorias, de { $least } a { $most }.
trend_steady = Tus últimas { $count } victorias promediaron { $time }, casi como antes.
trend_faster = Tus últimas { $count } victorias promediaron { $time }, un { $percent } % menos que antes.
trend_slower = Tus últimas { $count } victorias promediaron { $time }, un { $percent } % más que antes.
solved_count =
    { $count ->
        [one] { $count } sudoku resuelto
       *[other] { $count } sudokus resueltos
    }
statistics_empty = Termina un sudoku y aquí verás tus tiempos en cada nivel, tus rachas y tu mejor marca.

## History

history = Historial
history_count =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
history_empty = Cada partida que terminas se guarda aquí, y puedes volver a ver las últimas cien jugada a jugada.
clean = Sin ayuda
past_abandoned = Abandonado
mistakes_none = Sin errores
mistakes_count =
    { $count ->
        [one] { $count } error
       *[other] { $count } errores
    }
played_on = Fecha
mistake_mode = Modo de errores
play_again = Jugar este sudoku otra vez
moves = Jugadas
move_of = { $move } de { $count } · { $time }
previous_move = Anterior
next_move = Siguiente
replay_play = Reproducir
replay_pause = Pausa
move_none = El sudoku tal como se dio.
move_entered = { $digit } en { $place }.
move_mistake = Un error: { $digit } en { $place }.
move_erased = Borrado: { $place }.
move_several = Cambiaron { $count } casillas a la vez.
moves_gone = Las jugadas de esta partida ya no están, así que no se puede ver ni analizar. Las últimas cien partidas conservan las suyas.

## Preferences

on_the_board = EN EL TABLERO
large_notes = Notas más grandes
patterns = Tramas en los colores
patterns_detail = Para distinguirlos sin visión del color
highlights = Resaltado
highlights_detail = La fila, columna, caja y número de la casilla elegida
edge_marks = Marcas en el borde
edge_marks_detail = Lo que hay fuera de la vista en la fila y la columna de una casilla compartida
offer_finish = Ofrecer ACABAR
offer_finish_detail = Cuando en una cuadrícula solo quedan únicos
mistake_count = Mostrar los errores
theme = TEMA
theme_system = Sistema
theme_light = Claro
theme_dark = Oscuro
language = IDIOMA
language_system = Sistema
language_name = Español
preferences = Ajustes
digit_first = Número primero
digit_first_detail = Elige un número y toca las casillas donde va
left_handed = Teclado para zurdos
show_clock = Mostrar el reloj
keep_screen_on = Mantener la pantalla encendida
sound = Sonido
haptics = Vibración

## About

about = Acerca de
version = Versión
privacy = Política de privacidad
privacy_collected = Samurai no recoge datos. No tiene cuentas, anuncios, analítica ni rastreo, y las aplicaciones nunca se conectan a internet.
privacy_stored = Tus partidas, estadísticas y ajustes se guardan en tu dispositivo. El sistema puede copiarlos al hacer una copia del dispositivo o al pasar a uno nuevo. Android solo los incluye en su propia copia de seguridad si está cifrada de extremo a extremo.
privacy_shared = Un sudoku, una página impresa o una copia solo salen cuando los compartes, imprimes o guardas. Samurai solo lee el portapapeles o un archivo cuando se lo pides. Un enlace lleva su partida en la parte que los navegadores no envían al sitio web.
privacy_site = El sitio web se descarga de su servidor, que ve tu dirección IP, como el de cualquier sitio. No usa cookies, y tus partidas se quedan en el navegador.
privacy_erased = Para borrarlo todo, elimina la aplicación, borra los datos del sitio en tu navegador o elimina la carpeta de datos del comando.
licences = Licencias
licences_intro = Samurai es software libre y usa el software siguiente. Cada licencia se muestra en su inglés original.
