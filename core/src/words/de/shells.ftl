## Shells: Android

shell_saves_unavailable = Deine Spielstände lassen sich nicht öffnen
shell_saves_untouched = Nichts wurde geändert oder gelöscht.
shell_file_saved = Gespeichert
shell_file_not_saved = Die Datei wurde nicht gespeichert: { $reason }
shell_file_not_read = Die Datei lässt sich nicht lesen: { $reason }
shell_file_too_large = Die Datei ist zu groß zum Öffnen.
shell_nothing_received = Diese App hat nichts Lesbares gesendet. Versuche „Datei öffnen“.
shell_no_app = Keine App auf diesem Gerät kann das.
shell_unexpected_error = Etwas ist schiefgegangen: { $reason }
shell_shortcut_continue = Fortsetzen
shell_shortcut_daily = Tagesrätsel

## Shells: iOS

shell_ok = OK
shell_try_again = Erneut versuchen
shell_paste_refused = Das Einsetzen wurde nicht erlaubt. Versuche es erneut und wähle „Einsetzen erlauben“.
shell_no_camera = Auf diesem Gerät ist keine Kamera verfügbar.
shell_camera_purpose = Um ein Rätsel von einem Foto zu lesen, direkt auf diesem Gerät.
shell_game_menu = Spiel
shell_undo = Widerrufen
shell_redo = Wiederholen
shell_notes = Notizen
shell_hint = Tipp
shell_zoom = Ganzes Brett oder Zoom
shell_pause = Pause

## Shells: browser

shell_description = Samurai-Sudoku: fünf Gitter, ein Rätsel. Läuft offline, ohne Konto und ohne Werbung.
shell_too_old = Dieser Browser ist zu alt für Samurai. Nötig sind iOS oder Safari 16.4, Chrome 111 oder Firefox 115.
shell_not_loaded = Samurai ließ sich nicht laden. Prüfe die Verbindung und lade die Seite neu.
shell_no_script = Samurai braucht JavaScript, das in diesem Browser ausgeschaltet ist.
shell_elsewhere_title = In einem anderen Tab geöffnet
shell_elsewhere_text = Samurai ist in einem anderen Tab oder Fenster geöffnet. Jeder Zug dort ist gespeichert, und du kannst hier weiterspielen.
shell_elsewhere_unsaved = Samurai ist in einem anderen Tab oder Fenster geöffnet, das einige Züge nicht speichern konnte. Wenn du hier spielst, gehen sie verloren. Um sie zu behalten, speichere zuerst dort eine Sicherung.
shell_elsewhere_lost = Samurai ist jetzt in einem anderen Tab oder Fenster geöffnet. Die letzten Züge von hier konnten nicht gespeichert werden und fehlen dort.
shell_play_here = Hier spielen
shell_stopped_title = Samurai wurde beendet
shell_stopped_text = Deine Spielstände sind unverändert. Lade die Seite neu, um weiterzuspielen.
shell_reload = Neu laden
shell_home_screen_title = Samurai zum Home-Bildschirm hinzufügen
shell_home_screen_text = Safari kann deine Spiele löschen, wenn du eine Woche fernbleibst. Um sie zu behalten, tippe auf Teilen, dann auf „Zum Home-Bildschirm“, und spiele von dort. Hier begonnene Spiele ziehen nur mit einer Sicherung um.
shell_understood = Verstanden
shell_install = Als App installieren
shell_save = Speichern
shell_reader_not_loaded = Die Bilderkennung konnte nicht geladen werden. Beim ersten Mal braucht sie eine Verbindung.
shell_copied = Kopiert, bereit zum Einfügen.
shell_clipboard_refused = Der Browser ließ Samurai die Zwischenablage nicht lesen. Füge mit der Tastatur ein oder in das Feld für den Code.
shell_open_to_print = Öffne { $file } aus deinen Downloads, um es zu drucken.
shell_board_keys = Brett. Pfeiltasten bewegen, Ziffern tragen ein, und Umschalt mit Tab führt zu den Schaltflächen.

## Shells: terminal

shell_keys_sheet = Pfeile bewegen · Enter drückt · Esc zurück · Q beendet
shell_keys_panel = Tab bewegt · Enter drückt · Esc schließt · Bild↓ blättert
shell_keys_board = Pfeile · 1-9 einsetzen · Umschalt/Alt notiert · Tab Gitter · Q beendet
shell_mark_disc = Scheibe
shell_mark_ring = Ring
shell_mark_crossed = Strich
shell_ask_save = Speichern unter:
shell_ask_open = Öffnen:
shell_saved_as = { $file } gespeichert
shell_paste_now = Füge es jetzt ein, wie an einer Eingabeaufforderung.
shell_puzzles_done = { $count } Rätsel
shell_time_left = { $done }, noch { $time }
shell_restored = Wiederhergestellt. Laufende Spiele: { $games }. Ergebnisse: { $results }.
shell_needs_terminal = play braucht ein Terminal: --help nennt die anderen Befehle
shell_no_home = dein Benutzerordner fehlt: nenne mit --data-dir einen anderen
shell_standard_input = Standardeingabe
shell_type_puzzles = Rätsel einfügen oder tippen, dann { $keys } drücken
shell_cannot_read = { $file } lässt sich nicht lesen
shell_is_folder = es ist ein Ordner
shell_cannot_write = { $file } lässt sich nicht schreiben
shell_cannot_write_output = die Ausgabe lässt sich nicht schreiben
shell_name_output = nenne eine Datei, etwa mit --output samurai.pdf
shell_output_is_input = { $file } enthält die Rätsel: wähle ein anderes --output
shell_booklet_too_long = ein Heft fasst höchstens { $count } Rätsel
shell_title_without_font = { $warning } SVG zeigt jeden Namen.
shell_pages_need_files = { $count } SVG-Seiten brauchen je eine Datei: benenne sie mit --output
shell_seeds_run_out = die Startwerte gingen über { $last } hinaus: senke --seed oder --count
shell_no_saves = in { $folder } gibt es keine Spielstände
shell_nothing_changed = nichts wurde geändert
shell_restored_unsynced = die Sicherung ist wiederhergestellt, aber ein Stromausfall könnte das noch zunichtemachen
shell_restored_unreported = die Sicherung ist wiederhergestellt, aber die Ausgabe lässt sich nicht schreiben
