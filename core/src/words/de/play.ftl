## Play screen

menu = Menü
tally = Fehler { $count }
tally_of = Fehler { $count }/{ $lives }
tool_map = KARTE
tool_zoom = ZOOM
tool_undo = ZURÜCK
tool_redo = VOR
tool_erase = LÖSCHEN
tool_notes = NOTIZEN
tool_hint = TIPP
tool_both = BEIDE
both_spoken = Beide Gitter des gemeinsamen Blocks
tool_colours = FARBE
tool_tools = MEHR
tool_several = MEHRERE
finish = FERTIG
finish_spoken = Das { $grid } fertig ausfüllen
trial_back = VERWERFEN
trial_back_spoken = Zurück zum Lesezeichen
trial_keep = BEHALTEN
trial_keep_spoken = Den Versuch behalten
unranked = Ohne Wertung
colour_1 = Gelb
colour_2 = Grün
colour_3 = Rosa
colour_4 = Türkis
colour_5 = Orange
colour_6 = Lila
colour_none = KEINE
colours_clear = ALLE WEG
hint_next = Weiter
hint_skip = Auslassen
hint_stage = { $number } von { $count }
help_warning_title = Hilfe nutzen?
help_warning_text = Ein Sieg mit Tipp oder Prüfen zählt, wird aber als „mit Hilfe“ markiert und setzt keine Bestzeit.
help_warning_yes = Hilfe nutzen
help_warning_always = Nutzen und nicht mehr fragen
refused_given = Eine Vorgabe lässt sich nicht ändern
refused_filled = Lösche die Ziffer, um Notizen zu machen
refused_locked = Diese Ziffer stimmt und bleibt stehen
refused_no_cell = Wähle zuerst ein Feld
refused_no_note = Drücke eine Ziffer, die hier notiert ist
mode_on = { $mode }: an
mode_off = { $mode }: aus
mode_notes = Notizen
mode_colours = Farben
mode_links = Linien
mode_dashed = Gestrichelte Linien
corner_marks = Ecknotizen
tool_corners = ECKE
alternate = WECHSEL
links = LINIEN
dashed = GESTRICHELT
links_how = Ziffer drücken, dann Felder verbinden

## Notes and other tools

tools = Werkzeuge
auto_notes = Auto-Notizen
clear_notes = Notizen leeren
scope_cell = Feld
scope_grid = Gitter
scope_board = Alles
bookmark = Lesezeichen
pairs = Zwei Notizen
tool_digit_first = Ziffer zuerst
several = Mehrere

## Check

check = Prüfen
right_title = Bisher alles richtig
right_body = Jede Ziffer, die du eingetragen hast, stimmt.
show_faults = Zeigen
put_back = Zurückholen
struck_title =
    { $count ->
        [one] Eine richtige Notiz fehlt
       *[other] { $count } richtige Notizen fehlen
    }
struck_body =
    { $count ->
        [one] Deine Ziffern stimmen, aber du hast die Lösung eines Feldes aus seinen Notizen gestrichen.
       *[other] Deine Ziffern stimmen, aber du hast bei { $count } Feldern die Lösung aus den Notizen gestrichen.
    }
wrong_one = Eine Ziffer ist falsch
wrong_many =
    { $count ->
        [one] { $count } Ziffer ist falsch
       *[other] { $count } Ziffern sind falsch
    }
wrong_body = Lösche nur das Falsche, oder geh zurück zum letzten richtigen Stand: Das kostet { $moves ->
        [one] einen Zug
       *[other] { $moves } Züge
    } und { $right ->
        [0] keine richtige Ziffer
        [one] eine richtige Ziffer
       *[other] { $right } richtige Ziffern
    }.
struck_too = Du hast eine Lösung aus den Notizen entfernt.
clear_wrong = Fehler weg
rewind = Zurückgehen

## Screen reader: cells and keys

cell_tentative = { $digit }, im Versuch
gather = Zur Auswahl hinzufügen oder daraus entfernen
hold_enter = { $digit } eintragen
hold_pencil = { $digit } notieren
key_done_here = { $key }, in diesem Gitter fertig
cell_hidden = verdeckt
cell_given = { $digit }, vorgegeben
cell_empty = leer
cell_notes = Notizen { $digits }
cell_mistake = { $content }, Fehler
cell_place = Zeile { $row }, Spalte { $column }, { $grid }
cell_shared = { $place }, gemeinsam mit dem { $grid }
grid_has_step = { $grid }, hier geht es weiter
grid_has_mistake = enthält einen Fehler
key_left = { $digit }, noch { $count }

## Screen reader: moves

said_entered = { $digit } eingetragen
said_mistake = { $digit } ist ein Fehler
said_noted = Notiz { $digit } gesetzt
said_unnoted = Notiz { $digit } entfernt
said_filled = Notizen eingetragen
said_ruled_out = Kandidaten entfernt
said_undone = Rückgängig gemacht
said_redone = Wiederholt
said_erased = Gelöscht
said_uncoloured = Farbe entfernt
said_finished = Ausgefüllt
said_put_back = Notizen zurückgeholt
said_bookmark = Lesezeichen gesetzt. Ein Versuch beginnt.
said_trial_kept = Versuch behalten
said_trial_back = Zurück beim Lesezeichen
said_first_guess = Der Versuch begann hier mit der { $digit }
said_cornered = Ecknotiz { $digit } gesetzt
said_uncornered = Ecknotiz { $digit } entfernt
said_linked = Verbunden
said_unlinked = Linie entfernt
cell_corners = Ecknotizen { $digits }
cell_note_colour = Notiz { $digit } { $colour }
cell_link_solid = Linie von { $digit } zu { $other } in { $place }
cell_link_dashed = gestrichelte Linie von { $digit } zu { $other } in { $place }
grid_has_news = durch deinen Zug verändert
said_chosen =
    { $count ->
        [one] { $count } Feld gewählt
       *[other] { $count } Felder gewählt
    }
grid_finished = Das { $grid } ist fertig
full_with_mistake = Alles voll, aber prüfe das { $grid }

## Pause menu

paused = Pause
resume = WEITER
restart = Rätsel neu beginnen
share = Rätsel teilen

## Questions

abandon_title = Neues Rätsel beginnen?
abandon_text = Dein unfertiges Spiel zählt als Niederlage auf Stufe { $level }.
abandon_yes = Aufgeben und beginnen
restart_title = Dieses Rätsel neu beginnen?
restart_text = Deine Ziffern und Notizen werden gelöscht; ZURÜCK holt sie wieder. Zeit und Fehler laufen weiter.
restart_yes = Neu beginnen
discard_title = Dieses Spiel löschen?
discard_text = Es zählt nicht als Niederlage und lässt sich rückgängig machen, bis du Samurai schließt.
restore_title = Dieses gespeicherte Spiel fortsetzen?
restore_yes = Aufgeben und fortsetzen
overwrite_text = Es ersetzt die Kopie desselben Spiels auf diesem Gerät.
overwrite_yes = Ersetzen

## How to play

help = Spielanleitung
help_rules_title = DAS RÄTSEL
help_rules = Fülle jede Zeile, jede Spalte und jeden Block aller fünf Gitter mit den Ziffern 1 bis 9. Jeder getönte Block gehört zu zwei Gittern: Was du in einem findest, gilt auch im nächsten. Es gibt genau eine Lösung, und du musst nie raten.
help_moving_title = DIE ANSICHT
help_moving = Auf einem kleinen Bildschirm vergrößert ein Tipp das Gitter. Ziehe und zoome, wohin du willst: Die Ansicht bleibt, wo du sie lässt. Das kleine Brett neben den Werkzeugen springt zu einem Gitter, KARTE zeigt alle fünf und BEIDE die zwei Gitter eines gemeinsamen Blocks.
help_entering_title = ZIFFERN UND NOTIZEN
help_entering = Wähle ein Feld, dann eine Ziffer. Mit NOTIZEN werden Ziffern als Kandidaten notiert. Eine eingetragene Ziffer verschwindet aus den Notizen, die sie ausschließt. Ohne gewähltes Feld leuchtet eine Ziffer überall auf. Die kleine Zahl auf einer Taste sagt, wie viele noch fehlen.
help_notes_title = VOLLE NOTIZEN
help_notes = Auto-Notizen unter MEHR trägt alle Kandidaten ein; was du gestrichen hast, kommt nie zurück. Halte eine Taste, um ohne NOTIZEN zu notieren. Halte ein Feld und ziehe, um mehrere zu wählen: Eine Taste notiert dann in allen.
help_trials_title = FARBEN UND VERSUCHE
help_trials = FARBE macht aus den Tasten sechs Farben für Felder. Das Lesezeichen unter MEHR beginnt einen Versuch: VERWERFEN nimmt ihn ganz zurück, BEHALTEN übernimmt ihn. Beides zählt nicht als Hilfe.
help_mistakes_title = FEHLER
help_mistakes = Bei unbegrenzten Fehlern wird eine Ziffer nur rot, wenn sie mit einer anderen kollidiert. Mit 3 Leben wird jede Ziffer an der Lösung geprüft, und die dritte falsche beendet das Spiel. ZURÜCK nimmt die Ziffer zurück, aber nicht den Fehler.
help_hints_title = WENN ES NICHT WEITERGEHT
help_hints = TIPP verrät jedes Mal etwas mehr: das Gitter, die Technik, den Grund, und dann macht er den Zug. Im ersten Schritt zeigt „Wo weiter?“, welche Gitter einen Schritt bieten, und „Prüfen“ findet falsche Ziffern oder Notizen. Ein Sieg mit Hilfe zählt, setzt aber keine Bestzeit.
help_saving_title = SPEICHERN
help_saving = Jeder Zug wird sofort gespeichert. Hör auf, wann du willst.

## The warm-up

warm_up = Aufwärmen
skip_tour = AUSLASSEN
warm_up_grids_title = Fünf Sudokus, ein Rätsel
warm_up_grids = Setze drei Ziffern auf diesem Übungsbrett. Deine Uhr wartet. Tippe auf das markierte Gitter.
warm_up_row_title = Eine Regel
warm_up_row = Jede Zeile, Spalte und jeder Block hat 1 bis 9 je einmal. Tippe aufs markierte Feld, dann auf seine Ziffer.
warm_up_shared_title = Ein gemeinsamer Block
warm_up_shared = Ein getönter Block gehört zu zwei Gittern. Welche Ziffer fehlt dieser Spalte?
warm_up_across_title = Das nächste Gitter öffnet sich
warm_up_across = Deine Ziffer zählt auch im Mittelgitter. Jetzt fehlt dieser Zeile nur noch eine.
warm_up_done_title = Das ist das ganze Spiel
warm_up_done = Geht es in einem Gitter nicht weiter, hilft das nächste. NOTIZEN hält Kandidaten fest, und jeder Zug wird gespeichert.
warm_up_choose = Tippe zuerst das markierte Feld an
warm_up_taken = Diese Linie hat ihre { $digit } schon

## Coming back

away_hours = Zuletzt vor { $count } Stunden gespielt
away_days = Zuletzt vor { $count } Tagen gespielt
away_body = Du warst im { $grid }. Deine letzten Züge sind umrandet, und die Uhr wartet auf deine erste Berührung.

## Keyboard help

help_keys = TASTATUR
keys_move_title = Bewegen
keys_move = Pfeile oder W A S D
keys_enter_title = Ziffer eintragen
keys_enter = 1 bis 9
keys_pencil_title = Ziffer notieren
keys_pencil = Umschalt und 1 bis 9
keys_erase_title = Löschen
keys_erase = Rücktaste, Entf oder 0
keys_notes_title = Notizen an oder aus
keys_notes = N
keys_undo_title = Rückgängig, wiederholen
keys_undo = Z, Y
keys_zoom_title = Ganzes Brett oder Zoom
keys_zoom = M
keys_next_grid_title = Nächstes Gitter
keys_next_grid = Tab
keys_both_title = Beide Gitter eines Blocks
keys_both = B
keys_closer_title = Vergrößern, verkleinern
keys_closer = +, -
keys_several_title = Mehrere Felder wählen
keys_several = Umschalt und Pfeil, oder V
keys_fill_title = Auto-Notizen: Gitter, alles
keys_fill = F, Umschalt und F
keys_clear_title = Notizen leeren: Gitter, alles
keys_clear = X, Umschalt und X
keys_colour_title = Farbe
keys_colour = C, oder Alt und 1 bis 6
keys_corners = O
keys_links_title = Linien, durchgezogen oder gestrichelt
keys_links = J, I
keys_mark_title = Hervorgehobene Notiz färben oder verbinden; Farben im Wechsel
keys_mark = Eingabe; U
keys_pairs_title = Felder mit zwei Notizen zeigen
keys_pairs = L
keys_digit_first_title = Ziffer zuerst an oder aus
keys_digit_first = G
keys_bookmark_title = Lesezeichen, oder Versuch behalten
keys_bookmark = K
keys_return_title = Zurück zum Lesezeichen
keys_return = R
keys_finish_title = Gitter fertig ausfüllen
keys_finish = E
keys_hint_title = Tipp
keys_hint = H
keys_tools_title = Werkzeuge
keys_tools = T
keys_pause_title = Pause
keys_pause = P
keys_let_go_title = Feld abwählen
keys_let_go = Esc
