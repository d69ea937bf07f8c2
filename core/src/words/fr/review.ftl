## Review

review_solve = Analyser votre partie
review_title = Votre partie
stalls = Blocages
time_stalled = Temps bloqué
review_smooth = Aucun blocage. Le chiffre le plus long à trouver vous a pris { $time }.
review_empty = Rien à analyser : cette partie n’a aucun coup chronométré.
review_unnoticed =
    { $count ->
        [one] Un chiffre faux n’était en conflit avec aucun autre et n’a donc pas compté comme erreur.
       *[other] { $count } chiffres faux n’étaient en conflit avec aucun autre et n’ont donc pas compté comme erreurs.
    }
review_away = Temps omis : { $time } sans coup enregistré. Vous étiez peut-être ailleurs.
review_unrecorded = Temps omis : { $time } dont les coups ne sont pas sur cet appareil.
across_games = Au fil de vos parties
costliest_technique = La technique qui vous a coûté le plus de temps dans vos dernières parties : { $technique }, { $time } en tout.

## The timeline

timeline_digit = Chiffre
timeline_stall = Blocage
timeline_mistake = Erreur
timeline_unnoticed = Faux, sans conflit
timeline_break = Temps omis
timeline = Chronologie de votre partie.
timeline_grid =
    Dans la { $grid }, de { $from } à { $to } : { $count ->
        [one] un chiffre.
       *[other] { $count } chiffres.
    }
timeline_stalls = Blocages, du plus long au plus court : { $list }.
timeline_span = { $length } à partir de { $start }
timeline_mistakes = Erreurs : { $list }.
timeline_unnoticed_ones = Chiffres faux sans conflit : { $list }.
timeline_at = à { $time } dans la { $grid }
timeline_more = { $count } autres

## A stall

stall_number = Blocage { $number }
stall_length = durée { $time }
stall_began = Il a commencé à { $time }.
stall_stayed = Vous avez passé { $time } dans la { $grid }.
stall_notes = Vous avez modifié { $count } fois vos notes dans la { $grid }.
stall_step = L’étape la plus facile était dans la { $grid } : { $technique }.
stall_step_here = L’étape la plus facile était juste là : { $technique }.
stall_step_elsewhere = Pendant ce temps, l’étape la plus facile attendait dans la { $grid } : { $technique }.
stall_harder = Une étape plus difficile suivait avant le prochain chiffre : { $technique }.
stall_wrong =
    { $count ->
        [one] La cause : un chiffre faux dans { $grids }.
       *[other] La cause : { $count } chiffres faux dans { $grids }.
    }
stall_trial = Vous testiez une hypothèse.
stall_missing =
    { $count ->
        [one] Vous aviez retiré des notes la solution d’une case, dans { $grids }.
       *[other] Vous aviez retiré des notes les solutions de { $count } cases, dans { $grids }.
    }
stall_beyond = Aucune technique des indices ne permettait d’avancer.
stall_board = Le plateau tel qu’il était à { $time }

## Trying a stall again

retry = Réessayer
retry_show = Montrer
retry_free = Rien ici ne change votre résultat.
retry_find_digit = Trouvez le prochain chiffre
retry_find_wrong =
    { $count ->
        [one] Trouvez le chiffre faux
       *[other] Trouvez les { $count } chiffres faux
    }
retry_notes = NOTES AUTO
retry_not_there = Le { $digit } ne va pas là.
retry_step = Oui : { $technique }. Continuez jusqu’à un chiffre.
retry_is_right = Ce chiffre est juste.
retry_wrong_title =
    { $count ->
        [one] Le chiffre marqué est faux
       *[other] Les chiffres marqués sont faux
    }
retry_wrong_body = Rien de ce qui découle d’un chiffre faux n’est fiable.
retry_solved = C’est ça !
retry_placed = Le { $digit } va dans { $cell }.
retry_mended = Le plateau est de nouveau juste.
retry_then = Dans votre partie, ce blocage a duré { $time }.
retry_done = Terminé
