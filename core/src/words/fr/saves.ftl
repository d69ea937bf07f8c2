## What a result counts for

replayed = Rejoué
no_best_time = Sans record
why_unranked = Vous avez continué après la dernière vie : cette partie reste une défaite.
why_replayed = Ce sudoku a déjà son résultat : le rejouer ne change pas les statistiques.
why_no_best_time = Ce sudoku avait déjà été commencé : la victoire compte, mais sans record.
carry_on = Continuer hors classement
show_solution = Voir la solution
abandon_replay_text = Ses coups seront abandonnés. Ce sudoku a déjà un résultat, ce n’est donc pas une défaite.
undo_discard = Annuler la suppression
discard_undone = La partie est revenue.
solution_title = Voir la solution ?
solution_text = La partie sera alors finie pour de bon : vous ne pourrez plus continuer, et ce sudoku ne pourra plus compter comme résolu.
past_carried_on = Finie plus tard
watch = Revoir la partie
share_result = Partager votre résultat
share_title = Sudoku Samouraï
share_code = Ferez-vous mieux ? Le code est { $code }

## Backups

backup = SAUVEGARDE
export_backup = Enregistrer une sauvegarde
import_backup = Restaurer une sauvegarde
backup_note = Une sauvegarde est un fichier avec toutes vos parties, statistiques et réglages.
backup_title = Restaurer cette sauvegarde ?
backup_merge_text = Elle s’ajoute à ce qui est ici et ne retire rien.
backup_yes = Restaurer
restored_title = Sauvegarde restaurée
restored_text = Elle a été ajoutée à ce qui était ici. Vous pouvez l’annuler dans les réglages.
recordings_left_out = { $count ->
    [one] Les coups de { $count } partie terminée sont endommagés ou trop nombreux, et ne sont pas dans la sauvegarde. Son résultat y est.
   *[other] Les coups de { $count } parties terminées sont endommagés ou trop nombreux, et ne sont pas dans la sauvegarde. Leurs résultats y sont.
}
merged_results = Parties terminées ajoutées : { $count }
merged_added = Parties en cours ajoutées : { $count }
merged_moved_on = Parties avancées au point de la sauvegarde : { $count }
merged_forked = Parties jouées de deux façons, toutes deux gardées : { $count }
merged_finished = Parties d’ici déjà terminées dans la sauvegarde : { $count }
merged_preferences = Réglages : ceux de la sauvegarde, car rien n’a été joué ici
merged_school = Leçons et conseils : les progrès des deux côtés
merged_draft = Le sudoku en cours de saisie : celui de la sauvegarde
merged_no_draft = Le sudoku en cours de saisie : celui de cet appareil. La sauvegarde en a un autre, repris seulement si celui-ci est effacé.
merged_details = Des détails de parties qui sont déjà ici
merged_nothing = Tout le contenu de cette sauvegarde est déjà ici.
making_backup = Création de la sauvegarde…
backup_made = Sauvegarde créée : { $file }. Parties en cours : { $games }. Parties terminées : { $results }.
backup_incomplete = Il manque quelque chose à la sauvegarde
backup_reminder = Ce navigateur peut effacer vos parties s’il manque de place ou si vous tardez à revenir. Une sauvegarde les met à l’abri.
not_now = Plus tard
undo_restore = Annuler la dernière restauration
undo_restore_title = Annuler la dernière restauration ?
undo_restore_text = Ce que cette sauvegarde a apporté s’en va, et ce qui était là avant revient. Ce que vous avez joué depuis reste.
undo_restore_yes = Annuler la restauration
restore_undone_title = Restauration annulée
restore_undone_text = Ce qui était là avant est revenu.
merge_replaced = Récupérer des données remplacées
merge_replaced_detail = Gardées lors de restaurations passées : { $count }
shell_nothing_to_undo = il n’y a aucune restauration à annuler
not_exported = Aucune sauvegarde n’a été faite
not_restored = Rien n’a été modifié

## A shared message

hand_over = Continuer sur un autre appareil
hand_over_code = Un code QR qui contient cette partie
hand_over_scan = Visez le code avec l’autre appareil, ou envoyez-vous le lien. Dans l’application, collez-le pour l’ouvrir.
hand_over_paste = Envoyez-vous le lien, et collez-le dans Samurai sur l’autre appareil.
hand_over_note = Le lien contient vos chiffres, vos notes, votre temps et vos erreurs. Le site ne les voit jamais. Revenez de la même façon.
share_link = Partager le lien
link_finished = Cette partie est déjà terminée sur cet appareil.
diverged_title = Cette partie a aussi été jouée ici
diverged_text = Le lien en est à { $progress }. Si vous repartez de là, Annuler ramène la grille d’ici.
diverged_yes = Repartir du lien
diverged_both = Garder les deux, sans meilleur temps
position_title = Ce sudoku est en partie résolu
position_text = Si vous continuez d’ici, une victoire compte, mais sans meilleur temps.
continue_from_here = Continuer d’ici
start_fresh = Partir de zéro
continue_own = Continuer ma propre partie
link_damaged = Ce lien a été coupé ou modifié en route. Redemandez-le, et copiez-le en entier.
share_position = Partager avec mes chiffres
share_heading = Sudoku Samouraï, { $level }, code { $code }
share_entries = Avec mes chiffres :
share_how = Saurez-vous le résoudre ? Ouvrez Samurai et collez tout ce message.
share_how_code = Saurez-vous le résoudre ? Ouvrez Samurai et saisissez le code, ou collez tout ce message.

## Saving and recovery

save_in_use = Samurai est déjà ouvert. Fermez d’abord l’autre copie.
save_newer = Une version plus récente de Samurai a enregistré { $file }. Mettez Samurai à jour pour l’ouvrir.
save_damaged = Cet enregistrement est endommagé : { $cause }.
save_too_large = C’est trop gros pour un enregistrement : la limite est de { $limit }.
save_disk_full = Enregistrement impossible : le stockage est plein. Libérez de l’espace.
save_read_only = Enregistrement impossible : le dossier est en lecture seule.
save_io = Enregistrement impossible : { $file } est inutilisable ({ $cause }).
refusal_disk_full = Le stockage est trop plein. Libérez de l’espace et réessayez.
refusal_read_only = Le dossier des parties est en lecture seule.
refusal_io = Samurai ne peut pas utiliser { $file } ({ $cause }).
recovery_title = Un enregistrement était endommagé
recovered_puzzle = Une partie était endommagée. Son sudoku est récupéré, mais pas ses coups.
recovered_game = Une partie était endommagée. Elle est récupérée telle qu’à { $clock } de son chrono.
recovered_board = Une partie enregistrée était endommagée. Ses chiffres sont revenus comme à { $clock } de son chrono, mais des notes et des coups sont perdus.
recovered_list = La liste de vos parties était endommagée. Les parties ont été retrouvées grâce à leurs propres fichiers.
recovered_no_game = Une partie était endommagée et n’a pas pu être récupérée.
recovered_profile = Une copie de vos statistiques et réglages était endommagée. L’autre était intacte.
recovered_part_of_profile = Vos statistiques et réglages étaient endommagés ; certains ont pu être réinitialisés.
recovered_history = Une partie de l’historique était endommagée. Vos totaux et vos parties sont intacts.
recovered_unread = Cette partie ne peut pas s’ouvrir pour l’instant ({ $cause }). Elle est gardée telle quelle.
recovered_draft = Le sudoku que vous saisissiez était endommagé. Vérifiez ses chiffres.
recovered_kept_as = { $message } Le fichier endommagé est gardé sous le nom { $file }.

## What is wrong with a saved game or a backup

flaw_game_start = une partie enregistrée commence par { "{" }, mais pas celle-ci
flaw_backup_start = une sauvegarde commence par { "{" }, mais pas celle-ci
flaw_no_game = ce n’est pas une partie de Samurai
flaw_no_backup = ce n’est pas une sauvegarde de Samurai
flaw_is_game = c’est une partie enregistrée, pas une sauvegarde
flaw_is_backup = c’est une sauvegarde, pas une partie enregistrée
flaw_no_version = il n’indique aucune version à partir de 1
flaw_cut_short = il s’interrompt ligne { $line }, colonne { $column }
flaw_json = ligne { $line }, colonne { $column } : { $detail }
flaw_in_setting = le réglage { $name } : { $flaw }
flaw_in_statistics = ses statistiques : { $flaw }
flaw_in_field = son champ { $field } : { $flaw }
flaw_in_game = partie { $number } : { $flaw }
flaw_in_history = partie { $number } de son historique : { $flaw }
flaw_in_recording = enregistrement { $number } : { $flaw }
flaw_in_move = coup { $number } ({ $text }) : { $flaw }
flaw_in_code = son code ({ $cause })
flaw_in_givens = ses chiffres donnés ({ $cause })
flaw_board = ses chiffres donnés ne sont pas les 441 places d’un plateau
flaw_nothing_to_solve = ses chiffres donnés ne laissent rien à résoudre
flaw_figures = les totaux de { $level } ne concordent pas
flaw_level_twice = ses statistiques contiennent deux fois { $level }
flaw_same_id = elle a l’identifiant d’une partie précédente
flaw_second_main = c’est une seconde partie principale de son niveau
flaw_clock_backwards = le chrono recule
flaw_clock_too_late = le chrono dépasse cent ans
flaw_no_change = il ne change rien, et n’a donc jamais été joué
flaw_too_short = il se termine trop tôt
flaw_off_board = sa vue est loin du plateau
flaw_position = sa position ne correspond pas à la grille
flaw_game_over = la partie est terminée
flaw_not_lost = la partie n’est pas perdue
flaw_given = { $cell } est donnée, et ne peut pas changer
flaw_filled = { $cell } contient un chiffre, et ne prend pas de notes
flaw_locked = le chiffre de { $cell } est reconnu juste, et ne peut pas être remplacé
flaw_false_hint = un indice élimine le bon chiffre de { $cell }
flaw_extra_word = { $word } est un mot de trop
flaw_not_among = { $word } n’est pas parmi { $words }
flaw_not_number = { $word } n’est pas un nombre possible ici
flaw_not_time = { $word } n’est pas une durée en millisecondes
flaw_not_id = { $word } n’est pas l’identifiant d’une partie
flaw_not_key = { $word } n’est pas la clé d’un sudoku
flaw_not_date = { $word } n’est pas une date
flaw_not_level = { $word } n’est pas un niveau
flaw_not_mode = { $word } n’est pas un mode d’erreurs
flaw_not_origin = { $word } n’est pas une origine
flaw_not_move = { $word } n’est pas un coup
flaw_not_cell = { $word } n’est pas une case
flaw_not_digit = { $word } n’est pas un chiffre
flaw_not_result = { $word } n’est pas une partie terminée
this_saved_game = cette partie
this_link = ce lien
this_backup = cette sauvegarde
save_cannot_use = { $file } est inutilisable : { $cause }
browser_storage = le stockage du navigateur
limit_values = { $count } valeurs
limit_recordings = { $count } enregistrements
limit_work = { $count } unités de travail à rejouer
