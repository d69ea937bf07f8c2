## Pictures

take_photo = Rätsel fotografieren
choose_picture = Bild auswählen
scanning = Bild wird gelesen …

## Refusals

picture_damaged = Das Bild oder PDF lässt sich nicht dekodieren: Es ist beschädigt oder von ungewöhnlicher Art. Versuche es mit einem Bildschirmfoto.
picture_locked = Das PDF braucht ein Passwort. Versuche es mit einem Bildschirmfoto der Seite.
picture_unread = Kein Rätsel gelesen
picture_too_large = Das Bild hat mehr als { $count } Megapixel. Versuche es mit einer kleineren Kopie.
picture_no_board = Kein Samurai gefunden. Versuche ein Bild, das alle fünf Gitter ausfüllen, flach und gleichmäßig beleuchtet.
picture_plain = Das ist ein einfaches 9x9-Sudoku. Ein Samurai hat fünf überlappende Gitter: Nimm alle ins Bild.
picture_empty = Das Spielfeld ist leer. Versuche ein Bild eines Rätsels mit Vorgaben.
picture_solved = Das Rätsel ist schon gelöst, und die Vorgaben sehen aus wie die anderen Ziffern. Versuche die Seite mit dem Rätsel.
picture_cut_off = Ein Teil des Spielfelds ist abgeschnitten. Nimm alle fünf Gitter ins Bild.
picture_blurred = Das Bild ist zu unscharf oder zu klein. Versuche es näher, bei gutem Licht und mit ruhiger Hand.
picture_clashing = Viele Ziffern kollidieren, so ist das kein Rätsel. Versuche eine saubere Vorlage.
picture_off_corners = Zwischen diesen Ecken ließ sich kein Rätsel lesen. Setze jeden Ring genau auf eine äußere Ecke des Rätsels. Sitzen sie schon dort, versuche ein schärferes Bild.
shell_picture_file_too_large = Ein Bild oder PDF darf höchstens { $count } MB haben.
picture_page = Seite { $page }

## Doubtful cells

doubts_named = Vergleiche diese Felder mit dem Bild: { $cells }.
doubt_given = { $place }, gelesen als { $digit }
doubt_entry = { $place }, gelesen als Eintrag { $digit }
doubt_blank = { $place }, gelesen als leer
doubt_title = Was steht in diesem Feld?
doubt_number = { $number } von { $count }
doubt_printed = Vorgabe
doubt_written = Mein Eintrag
doubt_none = Leer
doubt_keep = Ja, { $digit }
doubt_keep_blank = Ja, leer
doubts_count = { $count } zu prüfen

## What was read

pictured_board = Das Spielfeld, wie es gelesen wurde
pictured_entries = Einträge { $count }
play_on = Weiterspielen
play_afresh = Von vorn spielen
check_page = Seite prüfen
one_hint = Einen Tipp holen
correct_reading = Ziffern korrigieren
page_right = Alle Einträge stimmen
page_wrong_count =
    { $count ->
        [one] { $count } Eintrag ist falsch
       *[other] { $count } Einträge sind falsch
    }
page_wrong = Falsch und rot markiert: { $cells }.

## Corners

mark_corners = Ecken markieren
corners_note = Zieh jeden Ring auf eine äußere Ecke des Rätsels.
corner_place = Ecke { $number }: { $across } % von links, { $down } % von oben
next_corner = Nächste Ecke
corner_up = Ecke nach oben
corner_down = Ecke nach unten
corner_left = Ecke nach links
corner_right = Ecke nach rechts
read_corners = Lesen

## Correcting in the editor

verdict_ready = Spielbereit · { $level }
verdict_beyond = Spielbereit · Über Einstein
editor_empty = Vorgaben eingeben
editor_empty_tally = Feld antippen
undecided_tally = { $count } offen
undecided_spoken = Suche hier nach einer fehlenden oder falschen Vorgabe: { $grids }.
tool_given = VORGABE
given_spoken = Die gewählte Ziffer ist eine Vorgabe
name_too_long = Nur die ersten { $count } Zeichen bleiben erhalten.
