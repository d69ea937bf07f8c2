## Review

review_solve = Spiel auswerten
review_title = Auswertung
stalls = Hänger
time_stalled = Zeit dafür
review_smooth = Keine Hänger. Am längsten hast du { $time } für eine Ziffer gebraucht.
review_empty = Es gibt nichts auszuwerten: Dieses Spiel hat keine Züge mit Zeiten.
review_unnoticed =
    { $count ->
        [one] Eine falsche Ziffer stand mit keiner anderen im Konflikt und zählte daher nicht als Fehler.
       *[other] { $count } falsche Ziffern standen mit keiner anderen im Konflikt und zählten daher nicht als Fehler.
    }
review_away = Ausgelassen: { $time } ohne aufgezeichneten Zug. Vielleicht warst du nicht da.
review_unrecorded = Ausgelassen: { $time }, deren Züge nicht auf diesem Gerät sind.
across_games = Über mehrere Spiele
costliest_technique = Diese Technik hat dich in den letzten Spielen die meiste Zeit gekostet: { $technique }, insgesamt { $time }.

## The timeline

timeline_digit = Ziffer
timeline_stall = Hänger
timeline_mistake = Fehler
timeline_unnoticed = Falsch, kein Konflikt
timeline_break = Ausgelassen
timeline = Der Zeitverlauf deines Spiels.
timeline_grid =
    Im { $grid }, von { $from } bis { $to }: { $count ->
        [one] eine Ziffer.
       *[other] { $count } Ziffern.
    }
timeline_stalls = Hänger, der längste zuerst: { $list }.
timeline_span = { $length } lang ab { $start }
timeline_mistakes = Fehler: { $list }.
timeline_unnoticed_ones = Falsche Ziffern ohne Konflikt: { $list }.
timeline_at = bei { $time } im { $grid }
timeline_more = { $count } weitere

## A stall

stall_number = Hänger { $number }
stall_length = { $time } lang
stall_began = Er begann bei { $time }.
stall_stayed = Du hast { $time } im { $grid } verbracht.
stall_notes = Du hast { $count }-mal deine Notizen im { $grid } geändert.
stall_step = Der leichteste Schritt lag im { $grid }: { $technique }.
stall_step_here = Der leichteste Schritt lag genau dort: { $technique }.
stall_step_elsewhere = Derweil wartete der leichteste Schritt im { $grid }: { $technique }.
stall_harder = Auf dem Weg zu einer Ziffer folgte ein schwererer Schritt: { $technique }.
stall_wrong =
    { $count ->
        [one] Die Ursache war eine falsche Ziffer { $grids }.
       *[other] Die Ursache waren { $count } falsche Ziffern { $grids }.
    }
stall_trial = Du hast gerade eine Vermutung ausprobiert.
stall_missing =
    { $count ->
        [one] Du hattest { $grids } die Lösung eines Felds aus den Notizen entfernt.
       *[other] Du hattest { $grids } die Lösungen von { $count } Feldern aus den Notizen entfernt.
    }
stall_beyond = Keine Technik der Tipps führte von hier aus weiter.
stall_board = Das Brett bei { $time }

## Trying a stall again

retry = Noch mal
retry_show = Zeigen
retry_free = Nichts hier ändert dein Ergebnis.
retry_find_digit = Finde die nächste Ziffer
retry_find_wrong =
    { $count ->
        [one] Finde die falsche Ziffer
       *[other] Finde die { $count } falschen Ziffern
    }
retry_notes = AUTO-NOTIZEN
retry_not_there = Die { $digit } gehört nicht dorthin.
retry_step = Ja: { $technique }. Nun weiter bis zu einer Ziffer.
retry_is_right = Diese Ziffer stimmt.
retry_wrong_title =
    { $count ->
        [one] Die markierte Ziffer ist falsch
       *[other] Die markierten Ziffern sind falsch
    }
retry_wrong_body = Auf nichts, was aus einer falschen Ziffer folgt, ist Verlass.
retry_solved = Genau!
retry_placed = Die { $digit } steht { FORM($cell, "in") }.
retry_mended = Das Brett stimmt wieder.
retry_then = In deinem Spiel dauerte dieser Hänger { $time }.
retry_done = Fertig
