## What a result counts for

replayed = Wiederholung
no_best_time = Keine Bestzeit
why_unranked = Du hast nach dem letzten Leben weitergespielt, daher bleibt es eine Niederlage.
why_replayed = Dieses Rätsel hat schon ein Ergebnis, daher ändert eine Wiederholung die Statistik nicht.
why_no_best_time = Dieses Rätsel war schon einmal begonnen: Der Sieg zählt, setzt aber keine Bestzeit.
carry_on = Ohne Wertung weiterspielen
show_solution = Lösung ansehen
abandon_replay_text = Seine Züge werden aufgegeben. Das Rätsel hat schon ein Ergebnis, also zählt das nicht als Niederlage.
undo_discard = Löschen rückgängig machen
discard_undone = Das Spiel ist zurück.
solution_title = Lösung ansehen?
solution_text = Das Spiel endet dann endgültig: Du kannst nicht weiterspielen, und das Rätsel kann nicht mehr als gelöst zählen.
past_carried_on = Später gelöst
watch = Noch einmal ansehen
share_result = Ergebnis teilen
share_title = Samurai-Sudoku
share_code = Schaffst du es schneller? Der Code ist { $code }

## Backups

backup = SICHERUNG
export_backup = Sicherung speichern
import_backup = Sicherung wiederherstellen
backup_note = Eine Sicherung ist eine Datei mit allen Spielen, Statistiken und Einstellungen.
backup_title = Diese Sicherung wiederherstellen?
backup_merge_text = Sie ergänzt, was hier ist, und nimmt nichts weg.
backup_yes = Wiederherstellen
restored_title = Sicherung wiederhergestellt
restored_text = Sie wurde zum Vorhandenen hinzugefügt. In den Einstellungen lässt sich das rückgängig machen.
recordings_left_out = { $count ->
    [one] Die Züge von { $count } beendeten Spiel sind beschädigt oder zu lang und fehlen in der Sicherung. Das Ergebnis ist enthalten.
   *[other] Die Züge von { $count } beendeten Spielen sind beschädigt oder zu lang und fehlen in der Sicherung. Die Ergebnisse sind enthalten.
}
merged_results = Hinzugefügte beendete Spiele: { $count }
merged_added = Hinzugefügte unfertige Spiele: { $count }
merged_moved_on = Spiele, die auf den Stand der Sicherung vorrücken: { $count }
merged_forked = Unterschiedlich gespielte Spiele, in beiden Fassungen behalten: { $count }
merged_finished = Spiele von hier, die in der Sicherung beendet sind: { $count }
merged_preferences = Einstellungen: die der Sicherung, da hier noch nichts gespielt wurde
merged_school = Lektionen und Tipps: der Fortschritt von beiden
merged_draft = Das Rätsel in Eingabe: das der Sicherung
merged_no_draft = Das Rätsel in Eingabe: das dieses Geräts. Die Sicherung enthält ein anderes, das nur übernommen wird, wenn dieses geleert ist.
merged_details = Einzelheiten zu Spielen, die schon hier sind
merged_nothing = Alles aus dieser Sicherung ist schon hier.
making_backup = Sicherung wird erstellt …
backup_made = Sicherung erstellt: { $file }. Laufende Spiele: { $games }. Beendete Spiele: { $results }.
backup_incomplete = Der Sicherung fehlt etwas
backup_reminder = Dieser Browser kann deine Spiele löschen, wenn der Platz knapp wird oder du lange wegbleibst. Eine Sicherung bewahrt sie.
not_now = Nicht jetzt
undo_restore = Letzte Wiederherstellung rückgängig machen
undo_restore_title = Letzte Wiederherstellung rückgängig machen?
undo_restore_text = Was die Sicherung gebracht hat, verschwindet, und der Stand davor kommt zurück. Was du seitdem gespielt hast, bleibt.
undo_restore_yes = Rückgängig machen
restore_undone_title = Wiederherstellung rückgängig gemacht
restore_undone_text = Der Stand davor ist zurück.
merge_replaced = Ersetzte Daten zurückholen
merge_replaced_detail = Von früheren Wiederherstellungen aufbewahrt: { $count }
shell_nothing_to_undo = es gibt keine Wiederherstellung zum Rückgängigmachen
not_exported = Keine Sicherung erstellt
not_restored = Nichts wurde geändert

## A shared message

hand_over = Auf einem anderen Gerät fortsetzen
hand_over_code = Ein QR-Code mit diesem Spiel
hand_over_scan = Richte die Kamera des anderen Geräts auf den Code oder schicke dir den Link. In der App öffnest du ihn durch Einfügen.
hand_over_paste = Schicke dir den Link und füge ihn auf dem anderen Gerät in Samurai ein.
hand_over_note = Der Link selbst enthält deine Einträge, Notizen, Zeit und Fehler. Die Website sieht sie nie. Zurück geht es genauso.
share_link = Link teilen
link_finished = Dieses Spiel ist auf diesem Gerät schon beendet.
diverged_title = Dieses Spiel wurde auch hier gespielt
diverged_text = Der Link steht bei { $progress }. Wenn du dort weitermachst, holt Rückgängig das hiesige Feld zurück.
diverged_yes = Beim Link weitermachen
diverged_both = Beide behalten, ohne Bestzeit
position_title = Dieses Rätsel ist teilweise gelöst
position_text = Wenn du hier weitermachst, zählt ein Sieg, ergibt aber keine Bestzeit.
continue_from_here = Hier weitermachen
start_fresh = Von vorn beginnen
continue_own = Mein eigenes Spiel fortsetzen
link_damaged = Dieser Link wurde unterwegs abgeschnitten oder verändert. Lass ihn dir noch einmal schicken und kopiere ihn ganz.
share_position = Mit meinen Einträgen teilen
share_heading = Samurai-Sudoku, { $level }, Code { $code }
share_entries = Mit meinen Einträgen:
share_how = Schaffst du es? Öffne Samurai und füge diese ganze Nachricht ein.
share_how_code = Schaffst du es? Öffne Samurai und gib den Code ein, oder füge diese ganze Nachricht ein.

## Saving and recovery

save_in_use = Samurai ist schon geöffnet. Schließe zuerst die andere Instanz.
save_newer = { $file } stammt von einer neueren Version von Samurai. Aktualisiere Samurai, um es zu öffnen.
save_damaged = Dieser Spielstand ist beschädigt: { $cause }.
save_too_large = Das ist zu groß für einen Spielstand: Die Grenze ist { $limit }.
save_disk_full = Nicht gespeichert: Der Speicher ist voll. Gib Platz frei.
save_read_only = Nicht gespeichert: Der Ordner für Spielstände ist schreibgeschützt.
save_io = Nicht gespeichert: { $file } ist nicht nutzbar ({ $cause }).
refusal_disk_full = Dafür ist der Speicher zu voll. Gib Platz frei und versuche es erneut.
refusal_read_only = Der Ordner für Spielstände ist schreibgeschützt.
refusal_io = Samurai kann { $file } nicht nutzen ({ $cause }).
recovery_title = Ein Spielstand war beschädigt
recovered_puzzle = Ein gespeichertes Spiel war beschädigt. Das Rätsel ist wieder da, die Züge nicht.
recovered_game = Ein gespeichertes Spiel war beschädigt. Es ist wieder auf dem Stand von { $clock } Spielzeit.
recovered_board = Ein gespeichertes Spiel war beschädigt. Seine Ziffern stehen wieder wie bei { $clock } auf seiner Uhr, aber einige Notizen und Züge sind verloren.
recovered_list = Die Liste deiner Spiele war beschädigt. Die Spiele wurden anhand ihrer eigenen Dateien wiedergefunden.
recovered_no_game = Ein gespeichertes Spiel war beschädigt und ließ sich nicht retten.
recovered_profile = Eine Kopie deiner Statistik und Einstellungen war beschädigt. Die andere war heil.
recovered_part_of_profile = Deine Statistik und Einstellungen waren beschädigt; manches wurde vielleicht zurückgesetzt.
recovered_history = Ein Teil deines Verlaufs war beschädigt. Deine Summen und Spiele sind heil.
recovered_unread = Dieses Spiel lässt sich gerade nicht öffnen ({ $cause }). Es bleibt, wie es ist.
recovered_draft = Das Rätsel, das du eingegeben hast, war beschädigt. Prüfe seine Ziffern.
recovered_kept_as = { $message } Die beschädigte Datei bleibt als { $file } erhalten.

## What is wrong with a saved game or a backup

flaw_game_start = ein Spielstand beginnt mit { "{" }, dieser nicht
flaw_backup_start = eine Sicherung beginnt mit { "{" }, diese nicht
flaw_no_game = es ist kein Spielstand von Samurai
flaw_no_backup = es ist keine Sicherung von Samurai
flaw_is_game = es ist ein Spielstand, keine Sicherung
flaw_is_backup = es ist eine Sicherung, kein Spielstand
flaw_no_version = es nennt keine Version ab 1
flaw_cut_short = es bricht in Zeile { $line }, Spalte { $column } ab
flaw_json = Zeile { $line }, Spalte { $column }: { $detail }
flaw_in_setting = die Einstellung { $name }: { $flaw }
flaw_in_statistics = die Statistik: { $flaw }
flaw_in_field = das Feld { $field }: { $flaw }
flaw_in_game = Spiel { $number }: { $flaw }
flaw_in_history = Spiel { $number } im Verlauf: { $flaw }
flaw_in_recording = Aufzeichnung { $number }: { $flaw }
flaw_in_move = Zug { $number } ({ $text }): { $flaw }
flaw_in_code = der Code ({ $cause })
flaw_in_givens = die Vorgaben ({ $cause })
flaw_board = die Vorgaben sind nicht die 441 Stellen eines Bretts
flaw_nothing_to_solve = die Vorgaben lassen nichts zu lösen übrig
flaw_figures = die Zahlen für { $level } passen nicht zusammen
flaw_level_twice = die Statistik enthält { $level } zweimal
flaw_same_id = es hat die Kennung eines früheren Spiels
flaw_second_main = es ist ein zweites Hauptspiel seiner Stufe
flaw_clock_backwards = die Uhr läuft rückwärts
flaw_clock_too_late = die Uhr zeigt über hundert Jahre
flaw_no_change = er ändert nichts, wurde also nie gemacht
flaw_too_short = es endet zu früh
flaw_off_board = die Ansicht liegt weit neben dem Brett
flaw_position = die Stellung passt nicht zum Rätsel
flaw_game_over = das Spiel ist vorbei
flaw_not_lost = das Spiel ist nicht verloren
flaw_given = das Feld { FORM($cell, "in") } ist eine Vorgabe und lässt sich nicht ändern
flaw_filled = das Feld { FORM($cell, "in") } enthält eine Ziffer und nimmt keine Notizen
flaw_locked = die Ziffer { FORM($cell, "in") } ist als richtig erkannt und lässt sich nicht überschreiben
flaw_false_hint = ein Tipp schließt die richtige Ziffer { FORM($cell, "in") } aus
flaw_extra_word = { $word } ist ein Wort zu viel
flaw_not_among = { $word } gehört nicht zu { $words }
flaw_not_number = { $word } ist keine dort mögliche Zahl
flaw_not_time = { $word } ist keine Zeit in Millisekunden
flaw_not_id = { $word } ist keine Kennung eines Spiels
flaw_not_key = { $word } ist kein Schlüssel eines Rätsels
flaw_not_date = { $word } ist kein Datum
flaw_not_level = { $word } ist keine Stufe
flaw_not_mode = { $word } ist kein Fehlermodus
flaw_not_origin = { $word } ist keine Herkunft
flaw_not_move = { $word } ist kein Zug
flaw_not_cell = { $word } ist kein Feld
flaw_not_digit = { $word } ist keine Ziffer
flaw_not_result = { $word } ist kein beendetes Spiel
this_saved_game = dieser Spielstand
this_link = dieser Link
this_backup = diese Sicherung
save_cannot_use = { $file } ist nicht nutzbar: { $cause }
browser_storage = der Speicher des Browsers
limit_values = { $count } Werte
limit_recordings = { $count } Aufzeichnungen
limit_work = { $count } Arbeitsschritte beim Nachspielen
