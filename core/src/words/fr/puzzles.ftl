## Opening a puzzle

open = Ouvrir un sudoku
open_note = Ouvrir un sudoku laisse votre partie principale telle quelle.
paste = Coller un sudoku
choose_file = Ouvrir un fichier
tap_in = Saisir les chiffres donnés
cannot_open = Impossible de l’ouvrir
cannot_play = Impossible d’y jouer
already_full = Toutes les cases sont déjà remplies.
puzzles = Choisir un sudoku
puzzles_more =
    { $count ->
        [one] Le fichier continue. Voici son premier sudoku.
       *[other] Le fichier continue. Voici ses { $count } premiers sudokus.
    }
puzzle_number = Sudoku { $number }

## Why a file cannot be read

read_on_line = Ligne { $line } du texte : { $cause }
read_broken_off = Le texte est illisible : { $error }.
read_not_text = Ce n’est pas du texte UTF-8 : enregistrez-le en UTF-8 ou, depuis un tableur, en CSV.
read_not_utf8 = Un caractère parmi les cases est illisible : enregistrez le fichier en UTF-8.
read_picture = C’est une image, qui ne peut pas être lue : saisissez ses chiffres vous-même.
read_too_long = Le texte d’un sudoku ne peut pas dépasser 1 Mo.
read_no_puzzle = Aucun sudoku trouvé : il faut une ligne de 441 caractères, 21 lignes ou cinq grilles 9x9.
read_foreign_document = Aucun sudoku trouvé : seul un PDF ou un SVG imprimé par Samurai peut être lu.
read_foreign_json = Aucun sudoku trouvé : ce JSON n’a ni ligne de 441 caractères, ni 21 lignes de chiffres, ni cinq grilles 9x9.
read_markup = Aucun sudoku trouvé : c’est du { $format }. Copiez-en les lignes en texte brut.
read_xml = Aucun sudoku trouvé : c’est le XML d’un autre programme. Exportez-le en texte depuis celui-ci, ou saisissez ses chiffres vous-même.
read_link = Aucun sudoku trouvé : c’est un lien. Ouvrez-le dans un navigateur et copiez-y les lignes.
read_link_of_code = Ce lien ne contient pas les chiffres, seulement le code { $code }.
read_link_mistyped = Le code de ce lien est incorrect. { $cause }
read_damaged_json = Le JSON est endommagé à « { $text } » : { $detail }.
read_unfinished_json = Le JSON est endommagé : il se termine trop tôt.
read_stray = « { $text } » se trouve parmi les cases, mais n’est ni un chiffre de 1 à 9 ni une case vide.
read_line_length = Un sudoku sur une ligne a 441 caractères (369 sans les creux), mais celui-ci en a { $count }.
read_first_row_length = Une première ligne a 21 cases (18 sans le creux, 9 dans une grille), mais celle-ci en a { $count }.
read_row_length = La ligne { $row } devrait avoir { $expected } cases, mais en a { $found }.
read_missing_rows = Le sudoku s’arrête après { $found } de ses { $expected } lignes.
read_extra_rows = Le sudoku a plus de { $count } lignes.
read_plain_sudoku = C’est un simple sudoku 9x9 : un samouraï, ce sont cinq grilles 9x9 qui se chevauchent.
read_missing_grids = Le sudoku s’arrête après { $count } de ses cinq grilles 9x9.
read_unrelated_grids = Ces cinq grilles 9x9 n’ont aucun bloc en commun : ce sont de simples sudokus, pas un samouraï.
read_shared_box = Les deux copies d’un bloc commun diffèrent en ligne { $row }, colonne { $column } : la { $grid } a { $here }, mais la grille centrale a { $there } à la ligne { $line } du texte.
read_blank = une case vide
read_ambiguous_order = Les blocs communs ne montrent pas quelle grille est au centre : écrivez le sudoku sur 21 lignes.
read_digit_in_gap = Le { $digit } en ligne { $row }, colonne { $column } est dans un creux entre les grilles.
read_not_a_cell = « { $text } », en position { $place } de la ligne { $row }, n’est ni un chiffre de 1 à 9 ni la case vide de ce sudoku.
read_misnumbered = Le numéro de cette ligne ne suit pas l’ordre.
read_misaligned = Les chiffres ne s’alignent pas en colonnes : écrivez chaque case vide comme un point.
read_ambiguous_blanks = Les cases vides peuvent se placer de plusieurs façons : écrivez chacune comme un point.
read_unsure_row = Avec une case vide de plus ou de moins, cette ligne donne un autre sudoku valide : vérifiez-la, ou écrivez chaque case vide comme un point.

## Why a code or some givens cannot be played

code_character = Le caractère { $position } est « { $character } », qui ne fait jamais partie d’un code.
code_length = Un code a de 4 à 16 lettres et chiffres, mais celui-ci en a { $count }.
code_check = Le caractère de contrôle ne correspond pas : un caractère est faux, manquant ou inversé.
code_newer = Ce code vient d’une version plus récente de Samurai : mettez à jour pour y jouer.
code_no_puzzle = Ce code ne désigne aucun sudoku.
unplayable_clash = Le { $digit } de { $first } est en conflit avec le { $digit } de { $second }.
unplayable_none = Le sudoku n’a pas de solution : cherchez un chiffre donné erroné.
unplayable_many = Le sudoku a plusieurs solutions : { $cell } peut valoir { $digit } ou { $other }.

## Entering givens

tool_clear = VIDER
clear_title = Effacer tous les chiffres ?
clear_text = Vous repartirez d’un plateau vide.
clear_yes = Effacer
verdict_clash = Chiffres en conflit
verdict_none = Pas de solution
verdict_many = Pas encore unique
suspects_tally = Vérifiez { $count } marqués
suspects_none_tally = Plusieurs sont faux
suspects_spoken = Il suffirait de retirer l’un de ces chiffres : { $cells }.
suspects_many_spoken = { $count } chiffres sont peut-être faux, dont : { $cells }.
suspects_semicolon = { $first } ; { $second }
suspects_none_spoken = Plus d’un chiffre donné est faux.
tool_blank = VIDE
tool_name = NOM
tool_move_on = AVANCER
move_on_spoken = Avancer après chaque chiffre
draft_name = Nommer ce sudoku
draft_name_field = Nom
draft_name_note = La partie garde ce nom, y compris au partage et à l’impression.

## Print sheet

print = Imprimer
print_new = Imprimer de nouveaux sudokus
print_this = Imprimer ce sudoku
booklet_size = SUDOKUS
paper = PAPIER
paper_a4 = A4
paper_letter = Lettre US
solutions = Solutions à la fin
counts_as_help = Compte comme aide
print_now = IMPRIMER
print_name_lost = Certains caractères du nom « { $name } » ne peuvent pas être imprimés : la page les omet, ou omet le nom.
print_name_unsure = Le nom « { $name } » restera vide si le lecteur ou l’imprimante n’a pas de polices chinoises, japonaises ou coréennes.

## Printed pages

print_heading = Sudoku Samouraï
print_rule_grids = Remplissez les cinq grilles 9×9 : chaque ligne, colonne et bloc contient les chiffres de 1 à 9.
print_rule_shared = Un bloc grisé appartient à deux grilles à la fois.
print_empty = Aucun sudoku
print_solution = Solution
print_solutions = Solutions
print_code = Code { $code }
