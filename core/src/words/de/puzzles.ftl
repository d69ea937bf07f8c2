## Opening a puzzle

open = Rätsel öffnen
open_note = Ein geöffnetes Rätsel lässt dein Hauptspiel, wie es ist.
paste = Rätsel einfügen
choose_file = Datei öffnen
tap_in = Vorgaben selbst eingeben
cannot_open = Das lässt sich nicht öffnen
cannot_play = Das lässt sich nicht spielen
already_full = Alle Felder sind schon gefüllt.
puzzles = Rätsel wählen
puzzles_more =
    { $count ->
        [one] Die Datei geht weiter. Dies ist ihr erstes Rätsel.
       *[other] Die Datei geht weiter. Dies sind ihre ersten { $count } Rätsel.
    }
puzzle_number = Rätsel { $number }

## Why a file cannot be read

read_on_line = Textzeile { $line }: { $cause }
read_broken_off = Der Text lässt sich nicht lesen: { $error }.
read_not_text = Das ist kein UTF-8-Text: Speichere ihn als UTF-8, aus einer Tabelle als CSV.
read_not_utf8 = Ein Zeichen zwischen den Feldern ist nicht lesbar: Speichere die Datei als UTF-8.
read_picture = Das ist ein Bild und lässt sich nicht lesen: Gib die Vorgaben selbst ein.
read_too_long = Der Text eines Rätsels darf höchstens 1 MB groß sein.
read_no_puzzle = Kein Rätsel gefunden: Erwartet werden 441 Zeichen in einer Textzeile, 21 Zeilen oder fünf 9x9-Gitter.
read_foreign_document = Kein Rätsel gefunden: Nur ein von Samurai gedrucktes PDF oder SVG lässt sich lesen.
read_foreign_json = Kein Rätsel gefunden: Dieses JSON hat weder 441 Zeichen am Stück noch 21 Ziffernzeilen oder fünf 9x9-Gitter.
read_markup = Kein Rätsel gefunden: Das ist { $format }. Kopiere die Zeilen des Rätsels als reinen Text heraus.
read_xml = Kein Rätsel gefunden: Das ist XML eines anderen Programms. Exportiere es dort als Text oder gib die Vorgaben selbst ein.
read_link = Kein Rätsel gefunden: Das ist ein Link. Öffne ihn im Browser und kopiere dort die Zeilen des Rätsels.
read_link_of_code = Dieser Link enthält keine Vorgaben, nur den Rätselcode { $code }.
read_link_mistyped = Der Rätselcode in diesem Link ist falsch. { $cause }
read_damaged_json = Das JSON ist bei „{ $text }“ beschädigt: { $detail }.
read_unfinished_json = Das JSON ist beschädigt: Es endet zu früh.
read_stray = „{ $text }“ steht zwischen den Feldern, ist aber weder eine Ziffer von 1 bis 9 noch ein Leerfeld.
read_line_length = Ein einzeiliges Rätsel hat 441 Zeichen (369 ohne Lücken), dieses aber { $count }.
read_first_row_length = Eine erste Zeile hat 21 Felder (18 ohne Lücke, 9 in einem Gitter), diese aber { $count }.
read_row_length = Zeile { $row } sollte { $expected } Felder haben, hat aber { $found }.
read_missing_rows = Das Rätsel endet nach { $found } von { $expected } Zeilen.
read_extra_rows = Das Rätsel hat mehr als { $count } Zeilen.
read_plain_sudoku = Das ist ein einfaches 9x9-Sudoku: Ein Samurai besteht aus fünf überlappenden 9x9-Gittern.
read_missing_grids = Das Rätsel endet nach { $count } seiner fünf 9x9-Gitter.
read_unrelated_grids = Diese fünf 9x9-Gitter teilen keinen Eckblock: Es sind einfache Sudokus, kein Samurai.
read_shared_box = Die beiden Kopien eines gemeinsamen Blocks widersprechen sich in Zeile { $row }, Spalte { $column }: Das { $grid } hat hier { $here }, das Mittelgitter aber { $there } in Textzeile { $line }.
read_blank = ein Leerfeld
read_ambiguous_order = Die gemeinsamen Blöcke zeigen nicht, welches Gitter in der Mitte liegt: Schreibe das Rätsel in 21 Zeilen.
read_digit_in_gap = Die { $digit } in Zeile { $row }, Spalte { $column } steht in einer Lücke zwischen den Gittern.
read_not_a_cell = „{ $text }“ an Stelle { $place } von Zeile { $row } ist weder eine Ziffer von 1 bis 9 noch das Leerzeichen dieses Rätsels.
read_misnumbered = Die Nummer dieser Zeile passt nicht in die Reihenfolge.
read_misaligned = Die Ziffern stehen nicht in Spalten: Schreibe jedes Leerfeld als Punkt.
read_ambiguous_blanks = Die Leerfelder lassen sich auf mehrere Arten verteilen: Schreibe jedes als Punkt.
read_unsure_row = Mit einem Leerfeld mehr oder weniger ergibt diese Zeile ein anderes gültiges Rätsel: Prüfe sie oder schreibe jedes Leerfeld als Punkt.

## Why a code or some givens cannot be played

code_character = Zeichen { $position } ist „{ $character }“ und kommt in keinem Rätselcode vor.
code_length = Ein Rätselcode hat 4 bis 16 Buchstaben und Ziffern, dieser aber { $count }.
code_check = Das Prüfzeichen des Codes passt nicht: Ein Zeichen ist falsch, fehlt oder ist vertauscht.
code_newer = Dieser Code stammt aus einer neueren Version von Samurai: Aktualisiere, um ihn zu spielen.
code_no_puzzle = Dieser Code bezeichnet kein Rätsel.
unplayable_clash = Die { $digit } { FORM($first, "in") } kollidiert mit der { $digit } { FORM($second, "in") }.
unplayable_none = Das Rätsel hat keine Lösung: Suche nach einer falschen Vorgabe.
unplayable_many = Das Rätsel hat mehrere Lösungen: { $cell } kann { $digit } oder { $other } sein.

## Entering givens

tool_clear = LEEREN
clear_title = Alle Vorgaben löschen?
clear_text = Du beginnst wieder mit einem leeren Brett.
clear_yes = Löschen
verdict_clash = Vorgaben kollidieren
verdict_none = Keine Lösung
verdict_many = Noch nicht eindeutig
suspects_tally = { $count } markierte prüfen
suspects_none_tally = Mehrere sind falsch
suspects_spoken = Eine dieser Vorgaben zu entfernen, würde genügen: { $cells }.
suspects_many_spoken = { $count } Vorgaben könnten falsch sein, darunter: { $cells }.
suspects_semicolon = { $first }; { $second }
suspects_none_spoken = Mehr als eine Vorgabe ist falsch.
tool_blank = LEER
tool_name = NAME
tool_move_on = WEITER
move_on_spoken = Nach jeder Ziffer weitergehen
draft_name = Rätsel benennen
draft_name_field = Name
draft_name_note = Das Spiel behält diesen Namen, auch beim Teilen und Drucken.

## Print sheet

print = Drucken
print_new = Neue Rätsel drucken
print_this = Dieses Rätsel drucken
booklet_size = RÄTSEL
paper = PAPIER
paper_a4 = A4
paper_letter = US Letter
solutions = Lösungen am Ende
counts_as_help = Zählt als Hilfe
print_now = DRUCKEN
print_name_lost = Manche Zeichen des Namens „{ $name }“ lassen sich nicht drucken. Sie oder der Name fehlen daher auf der Seite.
print_name_unsure = Der Name „{ $name }“ bleibt leer, wenn das PDF-Programm oder der Drucker keine chinesischen, japanischen oder koreanischen Schriften hat.

## Printed pages

print_heading = Samurai-Sudoku
print_rule_grids = Fülle alle fünf 9×9-Gitter so, dass jede Zeile, Spalte und jeder Block 1 bis 9 enthält.
print_rule_shared = Ein grauer Block gehört zu zwei Gittern zugleich.
print_empty = Keine Rätsel
print_solution = Lösung
print_solutions = Lösungen
print_code = Code { $code }
