## Lists and joins

list_comma = { $first }, { $second }
list_and = { $others } et { $last }
list_semicolon = { $first } ; { $second }
list_dot = { $first } · { $second }
sentences = { $first } { $second }
titled = { $title }. { $body }
percent = { $number } %

## Buttons on many screens

ok = OK
cancel = Annuler
close = Fermer
back = Retour
play = JOUER

## Games and their names

game_daily = { $level } du jour
game_shared = Partagé : { $level }
game_imported = Importé
imported_level = Importé : { $level }
filled = rempli à { $percent } %
givens = Chiffres donnés : { $count }
code = Code du sudoku

## Start screen

app_name = Samurai
tagline = Cinq grilles, un seul sudoku
continue = CONTINUER
home = Accueil
usual = D’habitude en { $time }
daily_featured = Le sudoku du jour
place_daily = Du jour
place_school = École
place_open = Ouvrir
place_statistics = Résultats
place_preferences = Réglages
difficulty = DIFFICULTÉ
mistakes = ERREURS
mistakes_unlimited = Illimitées
mistakes_three_lives = 3 vies
discard = Supprimer
discard_game = Supprimer { $game }
generating = Création d’un sudoku…
generating_booklet = Création des sudokus à imprimer…

## Daily puzzle

daily = Sudoku du jour
daily_solved = Résolu
daily_new = Pas commencé
daily_note = Chaque jour, tout le monde reçoit les cinq mêmes. Un seul suffit à prolonger votre série, et un jour manqué se rattrape. Vos autres parties restent telles quelles.

## Results

won = Résolu !
lost = Plus de vies
time = Temps
best_time = Record
mistakes_made = Erreurs
review = Voir le plateau
assisted = Avec aide
new_best = Votre record
time_by_grid = TEMPS PAR GRILLE

## Statistics

statistics = Statistiques
no_games = Pas encore de partie.
wins = Victoires
losses = Défaites
win_rate = Réussite
streak = Série en cours
best_streak = Meilleure série
assisted_wins = Victoires avec aide

## Dates

date = { $day } { $month } { $year }
day = { $day } { $month }
date_month_first = { $day } { $month } { $year }
day_month_first = { $day } { $month }
month_and_year = { $month } { $year }
today = Aujourd’hui
january = janvier
february = février
march = mars
april = avril
may = mai
june = juin
july = juillet
august = août
september = septembre
october = octobre
november = novembre
december = décembre
monday = lun.
tuesday = mar.
wednesday = mer.
thursday = jeu.
friday = ven.
saturday = sam.
sunday = dim.

## Daily calendar

daily_begun = Commencé
daily_missed = Manqué
day_streak = Jours de suite
dailies_solved = Sudokus résolus
previous_month = Mois précédent
next_month = Mois suivant
mode_unlimited = Erreurs illimitées
streak_days =
    { $count ->
        [one] { $count } jour de suite
       *[other] { $count } jours de suite
    }

## Games under way

games = Toutes les parties
games_count =
    { $count ->
        [one] { $count } partie en cours
       *[other] { $count } parties en cours
    }
show_more = Voir plus
keep_text = Vous pouvez garder votre partie de niveau { $level } pour plus tard, ou l’abandonner comme une défaite.
keep = La garder et commencer

## Times

how_it_compares = EN COMPARAISON
first_win = Votre première victoire au niveau { $level }.
compared_even = Pile dans votre moyenne.
compared_faster = { $gap } de moins que votre moyenne de { $average }.
compared_slower = { $gap } de plus que votre moyenne de { $average }.
compared_all = C’est mieux que vos { $count } victoires précédentes.
compared_rank = C’est mieux que { $beaten } de vos { $count } victoires précédentes.
chart_words = Un graphique de vos { $count } dernières victoires, de { $least } à { $most }.
trend_steady = Vos { $count } dernières victoires ont pris { $time } en moyenne, à peu près comme avant.
trend_faster = Vos { $count } dernières victoires ont pris { $time } en moyenne, soit { $percent } % de moins qu’avant.
trend_slower = Vos { $count } dernières victoires ont pris { $time } en moyenne, soit { $percent } % de plus qu’avant.
solved_count =
    { $count ->
        [one] { $count } sudoku résolu
       *[other] { $count } sudokus résolus
    }
statistics_empty = Terminez un sudoku, et vos temps par niveau s’afficheront ici, avec vos séries et votre record.

## History

history = Historique
history_count =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
history_empty = Chaque partie terminée est gardée ici, et vous pouvez revoir les cent dernières coup par coup.
clean = Sans aide
past_abandoned = Abandonné
mistakes_none = Aucune erreur
mistakes_count =
    { $count ->
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
played_on = Jouée le
mistake_mode = Mode d’erreurs
play_again = Rejouer ce sudoku
moves = Coups
move_of = { $move } sur { $count } · { $time }
previous_move = Précédent
next_move = Suivant
replay_play = Lecture
replay_pause = Pause
move_none = Le sudoku tel qu’il était donné.
move_entered = { $digit } : { $place }.
move_mistake = Une erreur, { $digit } : { $place }.
move_erased = Effacé : { $place }.
move_several = { $count } cases ont changé d’un coup.
moves_gone = Les coups de cette partie ne sont plus là : impossible de la revoir ou de l’analyser. Les cent dernières parties gardent les leurs.

## Preferences

on_the_board = SUR LE PLATEAU
large_notes = Notes plus grandes
patterns = Motifs dans les couleurs
patterns_detail = Pour les distinguer sans vision des couleurs
highlights = Surbrillance
highlights_detail = La ligne, la colonne, le bloc et le chiffre de la case choisie
edge_marks = Repères de bord
edge_marks_detail = Ce que la ligne et la colonne d’une case commune contiennent hors de vue
offer_finish = Proposer FINIR
offer_finish_detail = Quand il ne reste que des singletons dans une grille
mistake_count = Afficher le nombre d’erreurs
theme = THÈME
theme_system = Système
theme_light = Clair
theme_dark = Sombre
language = LANGUE
language_system = Système
language_name = Français
preferences = Réglages
digit_first = Chiffre d’abord
digit_first_detail = Choisissez un chiffre, puis touchez ses cases
left_handed = Pavé pour gauchers
show_clock = Afficher le chrono
keep_screen_on = Garder l’écran allumé
sound = Son
haptics = Vibrations

## About

about = À propos
version = Version
privacy = Confidentialité
privacy_collected = Samurai ne collecte aucune donnée. Il n’a ni compte, ni publicité, ni mesure d’audience, ni pistage, et les applications ne se connectent jamais à internet.
privacy_stored = Vos parties, statistiques et réglages restent sur votre appareil. Votre système peut les copier quand il sauvegarde l’appareil, ou passe à un nouveau. Android ne les inclut dans sa propre sauvegarde que si elle est chiffrée de bout en bout.
privacy_shared = Un sudoku, une page imprimée ou une sauvegarde ne partent ailleurs que si vous les partagez, imprimez ou enregistrez. Samurai ne lit le presse-papiers ou un fichier qu’à votre demande. Un lien porte sa partie dans la portion que les navigateurs n’envoient pas au site.
privacy_site = Le site est chargé depuis son hébergeur, qui voit votre adresse IP, comme pour tout site. Il ne dépose aucun cookie, et vos parties restent dans le navigateur.
privacy_erased = Pour tout effacer, supprimez l’application, effacez les données du site dans votre navigateur, ou supprimez le dossier de données de la commande.
licences = Licences
licences_intro = Samurai est un logiciel libre, construit avec les logiciels ci-dessous. Chaque licence figure dans son anglais d’origine.
