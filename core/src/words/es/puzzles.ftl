## Opening a puzzle

open = Abrir un sudoku
open_note = Abrir un sudoku deja tu partida principal como está.
paste = Pegar un sudoku
choose_file = Abrir un archivo
tap_in = Escribir los números dados
cannot_open = No se puede abrir
cannot_play = No se puede jugar
already_full = Todas las casillas están ya llenas.
puzzles = Elige un sudoku
puzzles_more =
    { $count ->
        [one] El archivo continúa. Este es su primer sudoku.
       *[other] El archivo continúa. Estos son sus primeros { $count } sudokus.
    }
puzzle_number = Sudoku { $number }

## Why a file cannot be read

read_on_line = Línea { $line }: { $cause }
read_broken_off = No se puede leer el texto: { $error }.
read_not_text = No es texto UTF-8: guárdalo como UTF-8 o, desde una hoja de cálculo, como CSV.
read_not_utf8 = No se puede leer un carácter entre las casillas: guarda el archivo como UTF-8.
read_picture = Es una imagen y no se puede leer: escribe tú sus números.
read_too_long = El texto de un sudoku no puede superar 1 MB.
read_no_puzzle = No hay ningún sudoku: se esperaba una línea de 441 caracteres, 21 filas o cinco cuadrículas de 9x9.
read_foreign_document = No hay ningún sudoku: solo se puede leer un PDF o SVG impreso por Samurai.
read_foreign_json = No hay ningún sudoku: este JSON no tiene una línea de 441 caracteres, 21 filas de números ni cinco cuadrículas de 9x9.
read_markup = No hay ningún sudoku: esto es { $format }, así que copia sus filas como texto sin formato.
read_xml = No hay ningún sudoku: esto es XML de otro programa, así que expórtalo desde él como texto o escribe tú sus números.
read_link = No hay ningún sudoku: esto es un enlace, así que ábrelo en un navegador y copia allí sus filas.
read_link_of_code = Este enlace no contiene los números, solo el código { $code }.
read_link_mistyped = El código de este enlace está mal. { $cause }
read_damaged_json = El JSON está dañado en «{ $text }»: { $detail }.
read_unfinished_json = El JSON está dañado: termina antes de tiempo.
read_stray = «{ $text }» está entre las casillas, pero no es un número del 1 al 9 ni un hueco.
read_line_length = Un sudoku en una línea tiene 441 caracteres (369 sin los espacios entre cuadrículas), pero este tiene { $count }.
read_first_row_length = Una primera fila tiene 21 casillas (18 sin el espacio, 9 en una cuadrícula), pero esta tiene { $count }.
read_row_length = La fila { $row } debería tener { $expected } casillas, pero tiene { $found }.
read_missing_rows = El sudoku termina tras { $found } de sus { $expected } filas.
read_extra_rows = El sudoku tiene más de { $count } filas.
read_plain_sudoku = Es un sudoku normal de 9x9: un samurái son cinco cuadrículas de 9x9 solapadas.
read_missing_grids = El sudoku termina tras { $count } de sus cinco cuadrículas de 9x9.
read_unrelated_grids = Estas cinco cuadrículas no comparten ninguna caja: son sudokus normales, no un samurái.
read_shared_box = Las dos copias de una caja compartida difieren en la fila { $row }, columna { $column }: la { $grid } tiene { $here }, pero la central tiene { $there } en la línea { $line }.
read_blank = un hueco
read_ambiguous_order = Las cajas compartidas no indican cuál es la cuadrícula central: escribe el sudoku en 21 filas.
read_digit_in_gap = El { $digit } de la fila { $row }, columna { $column } está en un espacio entre cuadrículas.
read_not_a_cell = «{ $text }», en la posición { $place } de la fila { $row }, no es un número del 1 al 9 ni el hueco de este sudoku.
read_misnumbered = El número de esta fila no sigue el orden.
read_misaligned = Los números no se alinean en columnas: escribe cada hueco como un punto.
read_ambiguous_blanks = Los huecos se pueden colocar de varias maneras: escribe cada uno como un punto.
read_unsure_row = Con un hueco más o menos, esta fila da otro sudoku válido: revísala o escribe cada hueco como un punto.

## Why a code or some givens cannot be played

code_character = El carácter { $position } es «{ $character }», que nunca forma parte de un código.
code_length = Un código tiene de 4 a 16 letras y cifras, pero este tiene { $count }.
code_check = El carácter de control no coincide: hay un carácter equivocado, que falta o cambiado de sitio.
code_newer = Este código es de una versión más reciente de Samurai: actualiza para jugarlo.
code_no_puzzle = Este código no corresponde a ningún sudoku.
unplayable_clash = El { $digit } de { $first } choca con el { $digit } de { $second }.
unplayable_none = El sudoku no tiene solución: busca un número dado equivocado.
unplayable_many = El sudoku tiene más de una solución: { $cell } puede ser { $digit } o bien { $other }.

## Entering givens

tool_clear = VACIAR
clear_title = ¿Borrar todos los números?
clear_text = Volverás a empezar con un tablero vacío.
clear_yes = Borrar
verdict_clash = Hay números repetidos
verdict_none = Sin solución
verdict_many = Aún no es único
suspects_tally = Revisa { $count } marcados
suspects_none_tally = Hay varios mal
suspects_spoken = Bastaría con quitar uno de estos números: { $cells }.
suspects_many_spoken = Pueden estar mal { $count } números, entre ellos: { $cells }.
suspects_semicolon = { $first }; { $second }
suspects_none_spoken = Hay más de un número mal.
tool_blank = HUECO
tool_name = NOMBRE
tool_move_on = AVANZAR
move_on_spoken = Avanzar tras cada número
draft_name = Poner nombre al sudoku
draft_name_field = Nombre
draft_name_note = La partida conserva este nombre, también al compartirla o imprimirla.

## Print sheet

print = Imprimir
print_new = Imprimir sudokus nuevos
print_this = Imprimir este sudoku
booklet_size = SUDOKUS
paper = PAPEL
paper_a4 = A4
paper_letter = Carta
solutions = Soluciones al final
counts_as_help = Cuenta como ayuda
print_now = IMPRIMIR
print_name_lost = Algunos caracteres del nombre «{ $name }» no se pueden imprimir, así que la página los omite u omite el nombre.
print_name_unsure = El nombre «{ $name }» saldrá en blanco si el visor o la impresora no tienen fuentes chinas, japonesas o coreanas.

## Printed pages

print_heading = Sudoku Samurái
print_rule_grids = Completa las cinco cuadrículas de 9×9 para que cada fila, columna y caja tenga del 1 al 9.
print_rule_shared = Una caja sombreada pertenece a dos cuadrículas a la vez.
print_empty = Sin sudokus
print_solution = Solución
print_solutions = Soluciones
print_code = Código { $code }
