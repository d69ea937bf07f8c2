## Lists and joins

list_comma = { $first }, { $second }
list_and = { $others } und { $last }
list_semicolon = { $first }; { $second }
list_dot = { $first } · { $second }
sentences = { $first } { $second }
titled = { $title }. { $body }
percent = { $number } %

## Buttons on many screens

ok = OK
cancel = Abbrechen
close = Schließen
back = Zurück
play = SPIELEN

## Games and their names

game_daily = Tagesrätsel { $level }
game_shared = Geteilt: { $level }
game_imported = Importiert
imported_level = Importiert: { $level }
filled = { $percent } % gefüllt
givens = Vorgaben: { $count }
code = Rätselcode

## Start screen

app_name = Samurai
tagline = Fünf Gitter, ein Rätsel
continue = FORTSETZEN
home = Startseite
usual = Du brauchst meist { $time }
daily_featured = Rätsel des Tages
place_daily = Täglich
place_school = Schule
place_open = Öffnen
place_statistics = Statistik
place_preferences = Optionen
difficulty = SCHWIERIGKEIT
mistakes = FEHLER
mistakes_unlimited = Unbegrenzt
mistakes_three_lives = 3 Leben
discard = Löschen
discard_game = { $game } löschen
generating = Neues Rätsel wird erzeugt …
generating_booklet = Rätsel zum Drucken werden erzeugt …

## Daily puzzle

daily = Tagesrätsel
daily_solved = Gelöst
daily_new = Nicht begonnen
daily_note = Alle bekommen jeden Tag dieselben fünf. Eines zu lösen hält deine Serie, und verpasste Tage kannst du nachholen. Deine anderen Spiele bleiben, wie sie sind.

## Results

won = Gelöst!
lost = Keine Leben mehr
time = Zeit
best_time = Bestzeit
mistakes_made = Fehler
review = Brett ansehen
assisted = Mit Hilfe
new_best = Deine Bestzeit
time_by_grid = ZEIT JE GITTER

## Statistics

statistics = Statistik
no_games = Noch keine Spiele.
wins = Siege
losses = Niederlagen
win_rate = Siegquote
streak = Aktuelle Serie
best_streak = Beste Serie
assisted_wins = Siege mit Hilfe

## Dates

date = { $day }. { $month } { $year }
day = { $day }. { $month }
date_month_first = { $day }. { $month } { $year }
day_month_first = { $day }. { $month }
month_and_year = { $month } { $year }
today = Heute
january = Januar
february = Februar
march = März
april = April
may = Mai
june = Juni
july = Juli
august = August
september = September
october = Oktober
november = November
december = Dezember
monday = Mo
tuesday = Di
wednesday = Mi
thursday = Do
friday = Fr
saturday = Sa
sunday = So

## Daily calendar

daily_begun = Begonnen
daily_missed = Verpasst
day_streak = Tage in Folge
dailies_solved = Gelöste Rätsel
previous_month = Voriger Monat
next_month = Nächster Monat
mode_unlimited = Fehler unbegrenzt
streak_days =
    { $count ->
        [one] { $count } Tag in Folge
       *[other] { $count } Tage in Folge
    }

## Games under way

games = Alle Spiele
games_count =
    { $count ->
        [one] { $count } laufendes Spiel
       *[other] { $count } laufende Spiele
    }
show_more = Mehr zeigen
keep_text = Du kannst dein unfertiges Spiel auf Stufe { $level } für später behalten oder es als Niederlage aufgeben.
keep = Behalten und beginnen

## Times

how_it_compares = IM VERGLEICH
first_win = Dein erster Sieg auf Stufe { $level }.
compared_even = Genau dein Durchschnitt.
compared_faster = { $gap } schneller als dein Durchschnitt von { $average }.
compared_slower = { $gap } langsamer als dein Durchschnitt von { $average }.
compared_all = Schneller als alle deine { $count } früheren Siege.
compared_rank = Schneller als { $beaten } deiner { $count } früheren Siege.
chart_words = Ein Diagramm deiner letzten { $count } Siege, von { $least } bis { $most }.
trend_steady = Deine letzten { $count } Siege dauerten im Schnitt { $time }, etwa wie zuvor.
trend_faster = Deine letzten { $count } Siege dauerten im Schnitt { $time }, { $percent } % weniger als zuvor.
trend_slower = Deine letzten { $count } Siege dauerten im Schnitt { $time }, { $percent } % mehr als zuvor.
solved_count = { $count } Rätsel gelöst
statistics_empty = Löse ein Rätsel, dann stehen hier deine Zeiten je Stufe, deine Serien und deine Bestzeit.

## History

history = Verlauf
history_count =
    { $count ->
        [one] { $count } Spiel
       *[other] { $count } Spiele
    }
history_empty = Jedes beendete Spiel bleibt hier, und die letzten hundert kannst du Zug für Zug noch einmal ansehen.
clean = Ohne Hilfe
past_abandoned = Aufgegeben
mistakes_none = Keine Fehler
mistakes_count = { $count } Fehler
played_on = Gespielt am
mistake_mode = Fehlermodus
play_again = Rätsel noch einmal spielen
moves = Züge
move_of = { $move } von { $count } · { $time }
previous_move = Zurück
next_move = Weiter
replay_play = Abspielen
replay_pause = Pause
move_none = Das Rätsel mit seinen Vorgaben.
move_entered = { $digit }: { $place }.
move_mistake = Ein Fehler, { $digit }: { $place }.
move_erased = Gelöscht: { $place }.
move_several = { $count } Felder auf einmal geändert.
moves_gone = Die Züge dieses Spiels sind nicht mehr da, daher lässt es sich weder ansehen noch auswerten. Die letzten hundert Spiele behalten ihre.

## Preferences

on_the_board = AUF DEM BRETT
large_notes = Größere Notizen
patterns = Muster in Farben
patterns_detail = Unterscheidet die Farben auch ohne Farbsehen
highlights = Hervorhebungen
highlights_detail = Zeile, Spalte, Block und Ziffer des gewählten Feldes
edge_marks = Randmarken
edge_marks_detail = Was Zeile und Spalte eines gemeinsamen Feldes außer Sicht enthalten
offer_finish = FERTIG anbieten
offer_finish_detail = Wenn in einem Gitter nur noch Einer übrig sind
mistake_count = Fehlerzahl zeigen
theme = DESIGN
theme_system = System
theme_light = Hell
theme_dark = Dunkel
language = SPRACHE
language_system = System
language_name = Deutsch
preferences = Einstellungen
digit_first = Ziffer zuerst
digit_first_detail = Ziffer wählen, dann ihre Felder antippen
left_handed = Tasten für Linkshänder
show_clock = Uhr zeigen
keep_screen_on = Bildschirm anlassen
sound = Ton
haptics = Vibration

## About

about = Über Samurai
version = Version
privacy = Datenschutz
privacy_collected = Samurai erhebt keine Daten. Es gibt kein Konto, keine Werbung, keine Analyse und kein Tracking, und die Apps verbinden sich nie mit dem Internet.
privacy_stored = Deine Spiele, Statistiken und Einstellungen bleiben auf deinem Gerät. Dein System kann sie kopieren, wenn es das Gerät sichert oder auf ein neues umzieht. Android nimmt sie nur dann in seine eigene Sicherung auf, wenn diese Ende-zu-Ende-verschlüsselt ist.
privacy_shared = Ein Rätsel, eine gedruckte Seite oder eine Sicherung geht nur dann woandershin, wenn du sie teilst, druckst oder speicherst. Die Zwischenablage oder eine Datei liest Samurai nur auf deinen Wunsch. Ein Link enthält sein Spiel in dem Teil, den Browser nicht an die Website senden.
privacy_site = Die Website wird von ihrem Anbieter geladen, der wie bei jeder Website deine IP-Adresse sieht. Sie setzt keine Cookies, und deine Spiele bleiben im Browser.
privacy_erased = Um alles zu löschen, entferne die App, lösche die Daten der Website im Browser oder lösche den Datenordner des Befehls.
licences = Lizenzen
licences_intro = Samurai ist freie Software und nutzt die folgende Software. Jede Lizenz steht im englischen Original.
