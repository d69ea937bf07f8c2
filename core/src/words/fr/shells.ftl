## Shells: Android

shell_saves_unavailable = Vos parties ne peuvent pas s’ouvrir
shell_saves_untouched = Rien n’a été modifié ni supprimé.
shell_file_saved = Enregistré
shell_file_not_saved = Le fichier n’a pas été enregistré : { $reason }
shell_file_not_read = Le fichier est illisible : { $reason }
shell_file_too_large = Le fichier est trop gros pour être ouvert.
shell_nothing_received = Cette application n’a rien envoyé de lisible. Essayez « Ouvrir un fichier ».
shell_no_app = Aucune application de cet appareil ne peut le faire.
shell_unexpected_error = Un problème est survenu : { $reason }
shell_shortcut_continue = Continuer
shell_shortcut_daily = Sudoku du jour

## Shells: iOS

shell_ok = OK
shell_try_again = Réessayer
shell_paste_refused = Le collage a été refusé. Réessayez et choisissez « Autoriser le collage ».
shell_no_camera = Aucun appareil photo n’est disponible sur cet appareil.
shell_camera_purpose = Pour lire un sudoku à partir d’une photo, sur cet appareil.
shell_game_menu = Partie
shell_undo = Annuler
shell_redo = Rétablir
shell_notes = Notes
shell_hint = Indice
shell_zoom = Plateau entier ou zoom
shell_pause = Pause

## Shells: browser

shell_description = Sudoku Samouraï : cinq grilles, un seul sudoku. Hors ligne, sans compte et sans publicité.
shell_too_old = Ce navigateur est trop ancien pour Samurai, qui demande iOS ou Safari 16.4, Chrome 111 ou Firefox 115.
shell_not_loaded = Samurai n’a pas pu se charger. Vérifiez la connexion et rechargez la page.
shell_no_script = Samurai a besoin de JavaScript, qui est désactivé dans ce navigateur.
shell_elsewhere_title = Ouvert dans un autre onglet
shell_elsewhere_text = Samurai est ouvert dans un autre onglet ou une autre fenêtre. Chaque coup y est enregistré, et vous pouvez continuer ici.
shell_elsewhere_unsaved = Samurai est ouvert dans un autre onglet ou une autre fenêtre, qui n’a pas pu enregistrer certains coups. Si vous jouez ici, ils seront perdus. Pour les garder, enregistrez-y d’abord une sauvegarde.
shell_elsewhere_lost = Samurai est maintenant ouvert dans un autre onglet ou une autre fenêtre. Les derniers coups joués ici n’ont pas pu être enregistrés et y manquent.
shell_play_here = Jouer ici
shell_stopped_title = Samurai s’est arrêté
shell_stopped_text = Vos parties enregistrées sont intactes. Rechargez la page pour continuer.
shell_reload = Recharger
shell_home_screen_title = Ajoutez Samurai à l’écran d’accueil
shell_home_screen_text = Safari peut supprimer vos parties après une semaine d’absence. Pour les garder, touchez Partager, puis « Sur l’écran d’accueil », et jouez de là. Les parties commencées ici ne suivent qu’avec une sauvegarde.
shell_understood = Compris
shell_install = Installer l’application
shell_save = Enregistrer
shell_reader_not_loaded = Le lecteur d’images n’a pas pu être chargé. Il lui faut une connexion la première fois.
shell_copied = Copié, prêt à coller.
shell_clipboard_refused = Le navigateur n’a pas laissé Samurai lire le presse-papiers. Collez au clavier, ou dans le champ du code.
shell_open_to_print = Ouvrez { $file } dans vos téléchargements pour l’imprimer.
shell_board_keys = Plateau. Les flèches déplacent, les chiffres se placent, et Maj avec Tab mène aux boutons.

## Shells: terminal

shell_keys_sheet = Flèches déplacent · Entrée valide · Échap revient · Q quitte
shell_keys_panel = Tab déplace · Entrée valide · Échap ferme · PgSuiv défile
shell_keys_board = Flèches · 1-9 placent · Maj ou Alt note · Tab grille suivante · Q quitte
shell_mark_disc = disque
shell_mark_ring = anneau
shell_mark_crossed = barré
shell_ask_save = Enregistrer sous :
shell_ask_open = Ouvrir :
shell_saved_as = { $file } enregistré
shell_paste_now = Collez-le maintenant, comme à une invite.
shell_puzzles_done =
    { $count ->
        [one] { $count } sudoku
       *[other] { $count } sudokus
    }
shell_time_left = { $done }, encore { $time }
shell_restored = Restauré. Parties en cours : { $games }. Résultats : { $results }.
shell_needs_terminal = play demande un terminal : voir --help pour les autres commandes
shell_no_home = dossier personnel introuvable : indiquez-en un autre avec --data-dir
shell_standard_input = l’entrée standard
shell_type_puzzles = collez ou tapez les sudokus, puis appuyez sur { $keys }
shell_cannot_read = impossible de lire { $file }
shell_is_folder = c’est un dossier
shell_cannot_write = impossible d’écrire { $file }
shell_cannot_write_output = impossible d’écrire la sortie
shell_name_output = indiquez un fichier, comme dans --output samurai.pdf
shell_output_is_input = { $file } contient les sudokus : choisissez un autre --output
shell_booklet_too_long = un livret contient au plus { $count } sudokus
shell_title_without_font = { $warning } SVG dessine tous les noms.
shell_pages_need_files = { $count } pages SVG demandent un fichier chacune : nommez-les avec --output
shell_seeds_run_out = les graines dépasseraient { $last } : baissez --seed ou --count
shell_no_saves = il n’y a aucune partie dans { $folder }
shell_nothing_changed = rien n’a été modifié
shell_restored_unsynced = la sauvegarde est restaurée, mais une coupure de courant pourrait encore l’annuler
shell_restored_unreported = la sauvegarde est restaurée, mais la sortie ne peut pas être écrite
