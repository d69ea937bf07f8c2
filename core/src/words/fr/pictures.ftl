## Pictures

take_photo = Photographier une grille
choose_picture = Choisir une image
scanning = Lecture de l’image…

## Refusals

picture_damaged = L’image ou le PDF ne peut pas être décodé : le fichier est abîmé ou d’un type inhabituel. Essayez une capture d’écran.
picture_locked = Le PDF demande un mot de passe. Essayez une capture de la page.
picture_unread = Aucune grille lue
picture_too_large = L’image dépasse { $count } mégapixels. Essayez une copie plus petite.
picture_no_board = Aucun Samurai n’a été trouvé. Essayez une image que les cinq grilles remplissent, à plat et sous une lumière égale.
picture_plain = C’est un sudoku ordinaire de 9x9. Un Samurai a cinq grilles qui se chevauchent : cadrez-les toutes.
picture_empty = Le plateau est vide. Essayez l’image d’une grille avec ses chiffres donnés.
picture_solved = Le plateau est déjà résolu, et ses chiffres donnés ressemblent aux autres. Essayez la page de la grille.
picture_cut_off = Une partie du plateau est coupée. Cadrez les cinq grilles.
picture_blurred = L’image est trop floue ou trop petite. Réessayez de plus près, en pleine lumière, sans bouger.
picture_clashing = Beaucoup de chiffres sont en conflit : ce n’est pas une grille valable. Essayez un exemplaire propre.
picture_off_corners = Aucune grille n’a pu être lue entre ces coins. Placez chaque anneau bien sur un coin extérieur de la grille. S’ils y sont déjà, essayez une image plus nette.
shell_picture_file_too_large = Une image ou un PDF ne doit pas dépasser { $count } Mo.
picture_page = Page { $page }

## Doubtful cells

doubts_named = Comparez ces cases avec l’image : { $cells }.
doubt_given = { $place }, lue comme { $digit }
doubt_entry = { $place }, lue comme un { $digit } ajouté
doubt_blank = { $place }, lue comme vide
doubt_title = Que contient cette case ?
doubt_number = { $number } sur { $count }
doubt_printed = Donné
doubt_written = Ajouté par moi
doubt_none = Vide
doubt_keep = Oui, { $digit }
doubt_keep_blank = Oui, vide
doubts_count = { $count } à vérifier

## What was read

pictured_board = Le plateau tel qu’il a été lu
pictured_entries = Ajoutés { $count }
play_on = Continuer la partie
play_afresh = Jouer depuis le début
check_page = Vérifier la page
one_hint = Prendre un indice
correct_reading = Corriger les chiffres
page_right = Tout est juste
page_wrong_count =
    { $count ->
        [one] { $count } chiffre est faux
       *[other] { $count } chiffres sont faux
    }
page_wrong = Faux, en rouge : { $cells }.

## Corners

mark_corners = Marquer les coins
corners_note = Faites glisser chaque anneau sur un coin extérieur de la grille.
corner_place = Coin { $number } : { $across } % à droite, { $down } % en bas
next_corner = Coin suivant
corner_up = Monter le coin
corner_down = Descendre le coin
corner_left = Déplacer le coin à gauche
corner_right = Déplacer le coin à droite
read_corners = Lire

## Correcting in the editor

verdict_ready = Prête à jouer · { $level }
verdict_beyond = Prête à jouer · Au-delà d’Einstein
editor_empty = Saisissez les chiffres
editor_empty_tally = Touchez une case
undecided_tally = { $count } indécises
undecided_spoken = Cherchez ici un chiffre manquant ou faux : { $grids }.
tool_given = DONNÉ
given_spoken = Le chiffre choisi est un chiffre donné
name_too_long = Seuls les { $count } premiers caractères sont gardés.
