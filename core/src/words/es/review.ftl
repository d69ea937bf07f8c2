## Review

review_solve = Analizar tu partida
review_title = Tu partida
stalls = Atascos
time_stalled = En atascos
review_smooth = Sin atascos. Lo que más tardaste en poner un número fue { $time }.
review_empty = No hay nada que analizar: esta partida no tiene jugadas con tiempo.
review_unnoticed =
    { $count ->
        [one] Un número incorrecto no chocaba con ningún otro, así que no contó como error.
       *[other] { $count } números incorrectos no chocaban con ningún otro, así que no contaron como errores.
    }
review_away = Se omiten { $time } sin jugadas registradas: puede que no estuvieras.
review_unrecorded = Se omiten { $time } cuyas jugadas no están en este dispositivo.
across_games = Entre tus partidas
costliest_technique = La técnica que más tiempo te costó en tus últimas partidas: { $technique }, { $time } en total.

## The timeline

timeline_digit = Número
timeline_stall = Atasco
timeline_mistake = Error
timeline_unnoticed = Mal, sin chocar
timeline_break = Tiempo omitido
timeline = Cronología de tu partida.
timeline_grid =
    En la { $grid }, de { $from } a { $to }: { $count ->
        [one] un número.
       *[other] { $count } números.
    }
timeline_stalls = Atascos, del más largo al más corto: { $list }.
timeline_span = { $length } desde el { $start }
timeline_mistakes = Errores: { $list }.
timeline_unnoticed_ones = Números incorrectos que no chocaban: { $list }.
timeline_at = en el { $time } en la { $grid }
timeline_more = { $count } más

## A stall

stall_number = Atasco { $number }
stall_length = duró { $time }
stall_began = Empezó en el { $time }.
stall_stayed = Pasaste { $time } en la { $grid }.
stall_notes = Hiciste { $count } cambios en tus notas de la { $grid }.
stall_step = El paso más fácil estaba en la { $grid }: { $technique }.
stall_step_here = El paso más fácil estaba ahí mismo: { $technique }.
stall_step_elsewhere = Mientras tanto, el paso más fácil esperaba en la { $grid }: { $technique }.
stall_harder = De camino a un número venía un paso más difícil: { $technique }.
stall_wrong =
    { $count ->
        [one] La causa fue un número incorrecto en { $grids }.
       *[other] La causa fueron { $count } números incorrectos en { $grids }.
    }
stall_trial = Estabas probando una suposición.
stall_missing =
    { $count ->
        [one] Habías quitado de las notas la solución de una casilla, en { $grids }.
       *[other] Habías quitado de las notas las soluciones de { $count } casillas, en { $grids }.
    }
stall_beyond = Ninguna técnica de las pistas permitía seguir desde aquí.
stall_board = El tablero tal como estaba en el { $time }

## Trying a stall again

retry = Reintentar
retry_show = Muéstrame
retry_free = Nada de esto cambia tu resultado.
retry_find_digit = Busca el siguiente número
retry_find_wrong =
    { $count ->
        [one] Busca el número incorrecto
       *[other] Busca los { $count } números incorrectos
    }
retry_notes = AUTONOTAS
retry_not_there = El { $digit } no va ahí.
retry_step = Sí: { $technique }. Ahora sigue hasta un número.
retry_is_right = Ese número está bien.
retry_wrong_title =
    { $count ->
        [one] El número marcado está mal
       *[other] Los números marcados están mal
    }
retry_wrong_body = Nada de lo que se deduce de un número incorrecto es fiable.
retry_solved = ¡Eso es!
retry_placed = El { $digit } va en { $cell }.
retry_mended = El tablero vuelve a estar bien.
retry_then = En tu partida, este atasco duró { $time }.
retry_done = Listo
