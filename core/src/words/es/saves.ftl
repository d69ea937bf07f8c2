## What a result counts for

replayed = Repetición
no_best_time = Sin mejor tiempo
why_unranked = Seguiste tras perder la última vida, así que la partida sigue siendo una derrota.
why_replayed = Este sudoku ya tiene su resultado, así que repetirlo no cambia las estadísticas.
why_no_best_time = Este sudoku ya se había empezado: la victoria cuenta, pero no fija un mejor tiempo.
carry_on = Seguir sin puntuar
show_solution = Ver la solución
abandon_replay_text = Se abandonarán sus jugadas. Su sudoku ya tiene un resultado, así que no cuenta como derrota.
undo_discard = Deshacer la eliminación
discard_undone = La partida ha vuelto.
solution_title = ¿Ver la solución?
solution_text = La partida terminará del todo: no podrás seguir, y el sudoku ya no podrá contar como resuelto.
past_carried_on = Terminada después
watch = Volver a verla
share_result = Compartir tu resultado
share_title = Sudoku Samurái
share_code = ¿Puedes superarlo? El código es { $code }

## Backups

backup = COPIA DE SEGURIDAD
export_backup = Guardar una copia
import_backup = Restaurar una copia
backup_note = Una copia es un archivo con todas tus partidas, estadísticas y ajustes.
backup_title = ¿Restaurar esta copia?
backup_merge_text = Se suma a lo que hay aquí y no quita nada.
backup_yes = Restaurar
restored_title = Copia restaurada
restored_text = Se ha sumado a lo que había aquí. Puedes deshacerlo en los ajustes.
recordings_left_out = { $count ->
    [one] Las jugadas de { $count } partida terminada están dañadas o son demasiadas, y no están en la copia. Su resultado sí.
   *[other] Las jugadas de { $count } partidas terminadas están dañadas o son demasiadas, y no están en la copia. Sus resultados sí.
}
merged_results = Partidas terminadas añadidas: { $count }
merged_added = Partidas sin terminar añadidas: { $count }
merged_moved_on = Partidas que avanzan hasta donde están en la copia: { $count }
merged_forked = Partidas jugadas de dos formas, y guardadas de ambas: { $count }
merged_finished = Partidas de aquí que ya han terminado en la copia: { $count }
merged_preferences = Ajustes: los de la copia, porque aquí no se ha jugado nada
merged_school = Lecciones y consejos: el progreso de ambos
merged_draft = El sudoku que se está introduciendo: el de la copia
merged_no_draft = El sudoku que se está introduciendo: el de este dispositivo. La copia tiene otro, que solo entra si este está vacío.
merged_details = Detalles de partidas que ya están aquí
merged_nothing = Todo lo de esta copia ya está aquí.
making_backup = Creando una copia…
backup_made = Copia creada: { $file }. Partidas en curso: { $games }. Partidas terminadas: { $results }.
backup_incomplete = A la copia le falta algo
backup_reminder = Este navegador puede borrar tus partidas si se queda sin espacio o si tardas en volver. Una copia las mantiene a salvo.
not_now = Ahora no
undo_restore = Deshacer la última restauración
undo_restore_title = ¿Deshacer la última restauración?
undo_restore_text = Se va lo que trajo esa copia y vuelve lo que había antes. Lo que has jugado desde entonces se queda.
undo_restore_yes = Deshacer la restauración
restore_undone_title = Restauración deshecha
restore_undone_text = Ha vuelto lo que había antes.
merge_replaced = Recuperar datos sustituidos
merge_replaced_detail = Guardados de restauraciones anteriores: { $count }
shell_nothing_to_undo = no hay ninguna restauración que deshacer
not_exported = No se hizo la copia
not_restored = No se cambió nada

## A shared message

hand_over = Continuar en otro dispositivo
hand_over_code = Un código QR con esta partida
hand_over_scan = Apunta al código con la cámara del otro dispositivo o envíate el enlace. En la aplicación, pégalo para abrirlo.
hand_over_paste = Envíate el enlace y pégalo en Samurai en el otro dispositivo.
hand_over_note = El propio enlace contiene tus números, notas, tiempo y errores. El sitio web nunca los ve. Para volver, haz lo mismo.
share_link = Compartir el enlace
link_finished = Esta partida ya ha terminado en este dispositivo.
diverged_title = Esta partida también se ha jugado aquí
diverged_text = El enlace va por { $progress }. Si sigues desde él, Deshacer recupera el tablero de aquí.
diverged_yes = Seguir desde el enlace
diverged_both = Guardar ambas, sin mejor tiempo
position_title = Este sudoku está resuelto en parte
position_text = Si continúas desde aquí, la victoria cuenta, pero no marca un mejor tiempo.
continue_from_here = Continuar desde aquí
start_fresh = Empezar de cero
continue_own = Continuar mi propia partida
link_damaged = Este enlace se cortó o se alteró por el camino. Pídelo de nuevo y cópialo entero.
share_position = Compartir con mis números
share_heading = Sudoku Samurái, { $level }, código { $code }
share_entries = Con mis números:
share_how = ¿Puedes resolverlo? Abre Samurai y pega este mensaje entero.
share_how_code = ¿Puedes resolverlo? Abre Samurai y escribe el código o pega este mensaje entero.

## Saving and recovery

save_in_use = Samurai ya está abierto. Cierra antes la otra copia.
save_newer = Una versión más reciente de Samurai guardó { $file }. Actualiza Samurai para abrirlo.
save_damaged = Estos datos guardados están dañados: { $cause }.
save_too_large = Es demasiado grande para ser una partida guardada: el límite es { $limit }.
save_disk_full = No se guarda: el almacenamiento está lleno. Libera espacio.
save_read_only = No se guarda: la carpeta de partidas es de solo lectura.
save_io = No se guarda: no se puede usar { $file } ({ $cause }).
refusal_disk_full = No hay espacio suficiente. Libera espacio y vuelve a intentarlo.
refusal_read_only = La carpeta de partidas es de solo lectura.
refusal_io = Samurai no puede usar { $file } ({ $cause }).
recovery_title = Había datos dañados
recovered_puzzle = Una partida guardada estaba dañada. Se recuperó el sudoku, pero no las jugadas.
recovered_game = Una partida guardada estaba dañada. Se recuperó tal como estaba con { $clock } en su reloj.
recovered_board = Una partida guardada estaba dañada. Sus cifras vuelven a estar como en el { $clock } de su reloj, pero se han perdido algunas notas y jugadas.
recovered_list = La lista de tus partidas estaba dañada. Las partidas se han recuperado a partir de sus propios archivos.
recovered_no_game = Una partida guardada estaba dañada y no se pudo recuperar.
recovered_profile = Una copia de tus estadísticas y ajustes estaba dañada. La otra estaba intacta.
recovered_part_of_profile = Tus estadísticas y ajustes estaban dañados, y puede que algunos se hayan restablecido.
recovered_history = Parte de tu historial estaba dañada. Tus totales y tus partidas están intactos.
recovered_unread = Ahora no se puede abrir esa partida ({ $cause }). Se conserva tal cual.
recovered_draft = El sudoku que estabas escribiendo estaba dañado. Revisa sus números.
recovered_kept_as = { $message } El archivo dañado se conserva como { $file }.

## What is wrong with a saved game or a backup

flaw_game_start = una partida guardada empieza por { "{" }, y esta no
flaw_backup_start = una copia empieza por { "{" }, y esta no
flaw_no_game = no es una partida guardada de Samurai
flaw_no_backup = no es una copia de Samurai
flaw_is_game = es una partida guardada, no una copia de seguridad
flaw_is_backup = es una copia de seguridad, no una partida guardada
flaw_no_version = no indica ninguna versión a partir de 1
flaw_cut_short = se corta en la línea { $line }, columna { $column }
flaw_json = línea { $line }, columna { $column }: { $detail }
flaw_in_setting = el ajuste { $name }: { $flaw }
flaw_in_statistics = sus estadísticas: { $flaw }
flaw_in_field = su campo { $field }: { $flaw }
flaw_in_game = partida { $number }: { $flaw }
flaw_in_history = partida { $number } de su historial: { $flaw }
flaw_in_recording = grabación { $number }: { $flaw }
flaw_in_move = jugada { $number } ({ $text }): { $flaw }
flaw_in_code = su código ({ $cause })
flaw_in_givens = sus números dados ({ $cause })
flaw_board = sus números dados no son las 441 posiciones de un tablero
flaw_nothing_to_solve = sus números dados no dejan nada por resolver
flaw_figures = las cifras de { $level } no cuadran
flaw_level_twice = sus estadísticas incluyen { $level } dos veces
flaw_same_id = tiene el identificador de una partida anterior
flaw_second_main = es una segunda partida principal de su nivel
flaw_clock_backwards = el reloj va hacia atrás
flaw_clock_too_late = el reloj pasa de cien años
flaw_no_change = no cambia nada, así que nunca se hizo
flaw_too_short = termina antes de tiempo
flaw_off_board = su vista queda muy lejos del tablero
flaw_position = su posición no corresponde al sudoku
flaw_game_over = la partida ha terminado
flaw_not_lost = la partida no está perdida
flaw_given = { $cell } es un número dado y no puede cambiar
flaw_filled = { $cell } tiene un número y no admite notas
flaw_locked = el número de { $cell } se dio por bueno y no se puede sobrescribir
flaw_false_hint = una pista descarta el número correcto de { $cell }
flaw_extra_word = { $word } es una palabra de más
flaw_not_among = { $word } no está entre { $words }
flaw_not_number = { $word } no es un número que pueda ir ahí
flaw_not_time = { $word } no es un tiempo en milisegundos
flaw_not_id = { $word } no es el identificador de una partida
flaw_not_key = { $word } no es la clave de un sudoku
flaw_not_date = { $word } no es una fecha
flaw_not_level = { $word } no es un nivel
flaw_not_mode = { $word } no es un modo de errores
flaw_not_origin = { $word } no es un origen
flaw_not_move = { $word } no es una jugada
flaw_not_cell = { $word } no es una casilla
flaw_not_digit = { $word } no es un número del 1 al 9
flaw_not_result = { $word } no es una partida terminada
this_saved_game = esta partida
this_link = este enlace
this_backup = esta copia
save_cannot_use = no se puede usar { $file }: { $cause }
browser_storage = el almacenamiento del navegador
limit_values = { $count } valores
limit_recordings = { $count } grabaciones
limit_work = { $count } unidades de trabajo para reproducirla
