## Play screen

menu = Menu
tally = Erreurs { $count }
tally_of = Erreurs { $count }/{ $lives }
tool_map = PLAN
tool_zoom = ZOOM
tool_undo = ANNULER
tool_redo = RÉTABLIR
tool_erase = EFFACER
tool_notes = NOTES
tool_hint = INDICE
tool_both = LES DEUX
both_spoken = Les deux grilles du bloc commun
tool_colours = COULEUR
tool_tools = OUTILS
tool_several = PLUSIEURS
finish = FINIR
finish_spoken = Finir la { $grid }
trial_back = REVENIR
trial_back_spoken = Revenir au signet
trial_keep = GARDER
trial_keep_spoken = Garder l’essai
unranked = Hors classement
colour_1 = Jaune
colour_2 = Vert
colour_3 = Rose
colour_4 = Turquoise
colour_5 = Orange
colour_6 = Violet
colour_none = AUCUNE
colours_clear = TOUT ÔTER
hint_next = Suivant
hint_skip = Passer
hint_stage = { $number } sur { $count }
help_warning_title = Utiliser l’aide ?
help_warning_text = Une victoire avec un indice ou une vérification compte, mais elle est marquée « avec aide » et n’établit pas de record.
help_warning_yes = Utiliser l’aide
help_warning_always = Utiliser et ne plus demander
refused_given = Un chiffre donné ne peut pas changer
refused_filled = Effacez le chiffre pour ajouter des notes
refused_locked = Ce chiffre est juste, il reste en place
refused_no_cell = Choisissez d’abord une case
refused_no_note = Appuyez sur un chiffre noté dans cette case
mode_on = { $mode } : oui
mode_off = { $mode } : non
mode_notes = Notes
mode_colours = Couleurs
mode_links = Liens
mode_dashed = Liens en pointillé
corner_marks = Notes de coin
tool_corners = COIN
alternate = ALTERNER
links = LIENS
dashed = POINTILLÉ
links_how = Un chiffre, puis les cases à relier

## Notes and other tools

tools = Outils
auto_notes = Notes auto
clear_notes = Ôter les notes
scope_cell = Case
scope_grid = Grille
scope_board = Tout
bookmark = Signet
pairs = Deux notes
tool_digit_first = Chiffre d’abord
several = Plusieurs

## Check

check = Vérifier
right_title = Tout est juste jusqu’ici
right_body = Tous les chiffres que vous avez placés sont justes.
show_faults = Montrer
put_back = Remettre
struck_title =
    { $count ->
        [one] Une note juste a disparu
       *[other] { $count } notes justes ont disparu
    }
struck_body =
    { $count ->
        [one] Vos chiffres sont justes, mais vous avez rayé des notes la solution d’une case.
       *[other] Vos chiffres sont justes, mais vous avez rayé des notes la solution de { $count } cases.
    }
wrong_one = Un chiffre est faux
wrong_many =
    { $count ->
        [one] { $count } chiffre est faux
       *[other] { $count } chiffres sont faux
    }
wrong_body = Effacez seulement ce qui est faux, ou revenez au dernier état juste : cela annule { $moves ->
        [one] un coup
       *[other] { $moves } coups
    } et { $right ->
        [0] aucun chiffre juste
        [one] un chiffre juste
       *[other] { $right } chiffres justes
    }.
struck_too = Vous avez retiré une solution des notes.
clear_wrong = Effacer
rewind = Revenir

## Screen reader: cells and keys

cell_tentative = { $digit }, à l’essai
gather = Ajouter aux cases choisies, ou retirer
hold_enter = Placer { $digit }
hold_pencil = Noter { $digit }
key_done_here = { $key }, terminé dans cette grille
cell_hidden = masquée
cell_given = { $digit }, donné
cell_empty = vide
cell_notes = notes { $digits }
cell_mistake = { $content }, erreur
cell_place = ligne { $row }, colonne { $column }, { $grid }
cell_shared = { $place }, commune avec la { $grid }
grid_has_step = { $grid }, une étape est possible
grid_has_mistake = contient une erreur
key_left = { $digit }, encore { $count }

## Screen reader: moves

said_entered = { $digit } placé
said_mistake = { $digit } est une erreur
said_noted = Note { $digit } ajoutée
said_unnoted = Note { $digit } retirée
said_filled = Notes remplies
said_ruled_out = Candidats éliminés
said_undone = Annulé
said_redone = Rétabli
said_erased = Effacé
said_uncoloured = Couleur retirée
said_finished = Remplie
said_put_back = Notes remises
said_bookmark = Signet posé. Un essai commence.
said_trial_kept = Essai gardé
said_trial_back = Retour au signet
said_first_guess = L’essai a commencé par le { $digit } dans cette case
said_cornered = Note de coin { $digit } ajoutée
said_uncornered = Note de coin { $digit } retirée
said_linked = Lien tracé
said_unlinked = Lien retiré
cell_corners = notes de coin { $digits }
cell_note_colour = note { $digit } { $colour }
cell_link_solid = lien continu du { $digit } au { $other } en { $place }
cell_link_dashed = lien en pointillé du { $digit } au { $other } en { $place }
grid_has_news = modifiée par votre coup
said_chosen =
    { $count ->
        [one] { $count } case choisie
       *[other] { $count } cases choisies
    }
grid_finished = La { $grid } est terminée
full_with_mistake = Tout est rempli, mais vérifiez la { $grid }

## Pause menu

paused = En pause
resume = REPRENDRE
restart = Recommencer ce sudoku
share = Partager ce sudoku

## Questions

abandon_title = Commencer un nouveau sudoku ?
abandon_text = Votre partie en cours comptera comme une défaite au niveau { $level }.
abandon_yes = Abandonner et commencer
restart_title = Recommencer ce sudoku ?
restart_text = Vos chiffres et vos notes sont effacés ; ANNULER les ramène. Le chrono et les erreurs continuent.
restart_yes = Recommencer
discard_title = Supprimer cette partie ?
discard_text = Ce n’est pas une défaite, et vous pouvez l’annuler tant que Samurai reste ouvert.
restore_title = Continuer cette partie enregistrée ?
restore_yes = Abandonner et continuer
overwrite_text = Elle remplace la copie de la même partie qui se trouve ici.
overwrite_yes = Remplacer

## How to play

help = Comment jouer
help_rules_title = LE SUDOKU
help_rules = Remplissez chaque ligne, colonne et bloc des cinq grilles avec les chiffres de 1 à 9. Chaque bloc teinté appartient à deux grilles : ce que vous trouvez dans l’une sert dans l’autre. Il n’y a qu’une solution, et jamais besoin de deviner.
help_moving_title = SE DÉPLACER
help_moving = Sur un petit écran, touchez une grille pour zoomer. Faites glisser et pincez pour regarder où vous voulez : la vue reste où vous la laissez. Le petit plateau près des outils mène à une grille, PLAN montre les cinq, et LES DEUX montre les grilles d’un bloc commun.
help_entering_title = CHIFFRES ET NOTES
help_entering = Choisissez une case, puis un chiffre. Avec NOTES, les chiffres sont notés comme candidats. Un chiffre placé disparaît des notes qu’il exclut. Sans case choisie, un chiffre s’allume partout. Le petit nombre d’une touche dit combien il en reste à placer.
help_notes_title = NOTES COMPLÈTES
help_notes = Notes auto, dans OUTILS, inscrit tous les candidats, sans jamais remettre ceux que vous avez rayés. Maintenez une touche pour noter sans activer NOTES. Maintenez une case et glissez pour en choisir plusieurs : une touche les annote toutes.
help_trials_title = COULEURS ET ESSAIS
help_trials = COULEUR change le pavé en six couleurs pour les cases. Signet, dans OUTILS, commence un essai : REVENIR l’annule en entier, GARDER le valide. Rien de cela ne compte comme aide.
help_mistakes_title = ERREURS
help_mistakes = Avec des erreurs illimitées, un chiffre ne rougit que s’il est en conflit avec un autre. Avec 3 vies, chaque chiffre est comparé à la solution, et le troisième faux termine la partie. ANNULER reprend le chiffre, pas l’erreur.
help_hints_title = SI VOUS BLOQUEZ
help_hints = INDICE en dit un peu plus à chaque fois : la grille, la technique, la raison, puis il joue le coup. À sa première étape, « Bloqué ? » montre les grilles où avancer, et « Vérifier » trouve un chiffre ou une note erronés. Une victoire avec aide compte, mais sans record.
help_saving_title = ENREGISTREMENT
help_saving = Chaque coup est enregistré aussitôt. Partez quand vous voulez.

## The warm-up

warm_up = Échauffement
skip_tour = PASSER
warm_up_grids_title = Cinq sudokus en un
warm_up_grids = Placez trois chiffres sur ce plateau d’essai. Votre chrono attend. Touchez la grille encadrée.
warm_up_row_title = Une seule règle
warm_up_row = Chaque ligne, colonne et bloc contient 1 à 9 une fois. Touchez la case encadrée, puis le chiffre qui manque.
warm_up_shared_title = Un bloc commun
warm_up_shared = Un bloc teinté appartient à deux grilles. Quel chiffre manque à cette colonne ?
warm_up_across_title = La grille suivante s’ouvre
warm_up_across = Votre chiffre compte aussi dans la grille centrale. Il n’en manque plus qu’un à cette ligne.
warm_up_done_title = Vous savez tout
warm_up_done = Quand une grille bloque, passez à sa voisine. NOTES inscrit les candidats, et chaque coup est enregistré.
warm_up_choose = Touchez d’abord la case encadrée
warm_up_taken = Le { $digit } y est déjà

## Coming back

away_hours = Dernier coup il y a { $count } heures
away_days = Dernier coup il y a { $count } jours
away_body = Vous étiez dans la { $grid }. Vos derniers coups sont encadrés, et le chrono attend votre premier geste.

## Keyboard help

help_keys = CLAVIER
keys_move_title = Se déplacer
keys_move = Flèches ou W A S D
keys_enter_title = Placer un chiffre
keys_enter = 1 à 9
keys_pencil_title = Noter un chiffre
keys_pencil = Maj et 1 à 9
keys_erase_title = Effacer
keys_erase = Retour arrière, Suppr ou 0
keys_notes_title = Activer ou couper les notes
keys_notes = N
keys_undo_title = Annuler, rétablir
keys_undo = Z, Y
keys_zoom_title = Plateau entier ou zoom
keys_zoom = M
keys_next_grid_title = Grille suivante
keys_next_grid = Tab
keys_both_title = Les deux grilles d’un bloc
keys_both = B
keys_closer_title = Zoomer, dézoomer
keys_closer = +, -
keys_several_title = Choisir plusieurs cases
keys_several = Maj et une flèche, ou V
keys_fill_title = Notes auto : grille, tout
keys_fill = F, Maj et F
keys_clear_title = Effacer les notes : grille, tout
keys_clear = X, Maj et X
keys_colour_title = Couleur
keys_colour = C, ou Alt et 1 à 6
keys_corners = O
keys_links_title = Liens, continus ou en pointillé
keys_links = J, I
keys_mark_title = Colorer ou relier la note éclairée ; alterner les couleurs
keys_mark = Entrée ; U
keys_pairs_title = Allumer les cases à deux notes
keys_pairs = L
keys_digit_first_title = Chiffre d’abord, oui ou non
keys_digit_first = G
keys_bookmark_title = Signet, ou garder l’essai
keys_bookmark = K
keys_return_title = Revenir au signet
keys_return = R
keys_finish_title = Finir la grille
keys_finish = E
keys_hint_title = Indice
keys_hint = H
keys_tools_title = Outils
keys_tools = T
keys_pause_title = Pause
keys_pause = P
keys_let_go_title = Désélectionner
keys_let_go = Échap
