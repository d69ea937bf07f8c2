## School

school = École
school_tagline = Du premier chiffre à Extrême
school_progress = { $learned } sur { $count } acquises
school_solved = Résolus : { $count }
school_solved_of = Résolus : { $count } sur { $goal }
school_easy = POUR FACILE
school_normal = POUR MOYEN
school_hard = POUR DIFFICILE
school_crazy = POUR EXTRÊME ET EINSTEIN
shared_boxes = Blocs communs
lesson = Leçon
lesson_diagram = Un exemple sur le plateau
practise = S’exercer
idea_shared_boxes = Un bloc teinté est dans deux grilles à la fois. Ses cases obéissent aux lignes et aux colonnes des deux : un chiffre de l’une peut donc décider une case de l’autre. Quand une grille bloque, regardez au-delà de son bloc commun.
idea_hidden_single = Chaque ligne, colonne et bloc veut chaque chiffre une fois. Prenez un chiffre et écartez chaque case qui le voit déjà. S’il ne reste qu’une case, il y va.
idea_naked_single = Une case ne peut pas contenir un chiffre déjà présent dans sa ligne, sa colonne ou son bloc. Si cela en exclut huit, elle contient le neuvième.
idea_pointing = Les petites notes sont les chiffres encore possibles dans chaque case. Si toutes les notes d’un chiffre dans un bloc sont alignées, le bloc le placera sur cette rangée. Le reste de la rangée ne peut donc pas l’avoir.
idea_box_line_reduction = Si toutes les notes d’un chiffre sur une rangée sont dans un même bloc, la rangée le placera dans ce bloc. Le reste du bloc ne peut donc pas l’avoir.
idea_naked_pair = Deux cases d’une ligne, d’une colonne ou d’un bloc ont les deux mêmes notes, et aucune autre. Chacune en prendra une : aucune autre case de cette zone ne peut les avoir.
idea_hidden_pair = Dans une ligne, une colonne ou un bloc, deux chiffres ne vont que dans les deux mêmes cases. Ils les rempliront : toute autre note de ces cases peut partir.
idea_naked_triple = Trois cases d’une ligne, d’une colonne ou d’un bloc n’ont que trois chiffres à elles trois. Chacune n’a pas besoin de les avoir tous. Elles les épuiseront : aucune autre case de cette zone ne peut les avoir.
idea_hidden_triple = Dans une ligne, une colonne ou un bloc, trois chiffres ne vont que dans les trois mêmes cases. Ils les rempliront : toute autre note de ces cases peut partir.
idea_x_wing = Un chiffre n’a que deux places dans chacune de deux lignes, alignées sur deux colonnes comme les coins d’un rectangle. Il prendra deux coins opposés, un par colonne, et quitte donc le reste de ces colonnes. Lignes et colonnes peuvent s’échanger.
idea_xy_wing = Une case à deux notes en voit deux autres à deux notes. Chacune partage avec elle une note différente, et toutes deux ont un même troisième chiffre. Quoi que vaille la première, l’une d’elles devient ce chiffre. Une case qui voit les deux ne peut donc pas le valoir.
idea_xyz_wing = Une case à trois notes voit deux cases qui en ont chacune deux. Un chiffre est dans les trois, et l’une d’elles le prendra. Une case qui voit les trois ne peut donc pas le valoir.
idea_swordfish = C’est un X-Wing à trois rangées. Dans trois lignes, toutes les places d’un chiffre sont sur les trois mêmes colonnes. Ces lignes donneront son chiffre à chaque colonne : il quitte le reste des colonnes. Lignes et colonnes peuvent s’échanger.
idea_naked_quad = Quatre cases d’une ligne, d’une colonne ou d’un bloc n’ont que quatre chiffres à elles quatre. Elles les épuiseront : aucune autre case de cette zone ne peut les avoir.
idea_hidden_quad = Dans une ligne, une colonne ou un bloc, quatre chiffres ne vont que dans les quatre mêmes cases. Ils les rempliront : toute autre note de ces cases peut partir.
idea_simple_colouring = Quand un chiffre n’a que deux places dans une ligne, une colonne ou un bloc, l’une est juste et l’autre fausse. Suivez ces paires en alternant deux couleurs : l’une est entièrement juste. Une case qui voit les deux perd le chiffre, et une couleur qui se voit elle-même est fausse.
idea_xy_chain = Les cases à deux notes tombent comme des dominos : si l’une ne vaut pas ce chiffre, elle vaut l’autre, ce qui force la suivante. Si la dernière devient le chiffre refusé à la première, une extrémité le vaut forcément. Une case qui voit les deux extrémités ne peut donc pas le valoir.

## Practice

practice_find = À vous de trouver
task_shared_boxes = Touchez une case qui est la seule place restante d’un chiffre.
task_hidden_single = Touchez la seule place d’un chiffre dans sa ligne, sa colonne ou son bloc.
task_naked_single = Touchez une case où un seul chiffre est possible.
task_pointing = Touchez toutes les places d’un chiffre dans un bloc, qui sont alignées.
task_box_line_reduction = Touchez toutes les places d’un chiffre sur une rangée, qui sont dans un seul bloc.
task_naked_pair = Touchez deux cases qui n’ont que les deux mêmes notes.
task_hidden_pair = Touchez les deux seules cases où vont deux chiffres.
task_naked_triple = Touchez trois cases qui n’ont que trois chiffres à elles trois.
task_hidden_triple = Touchez les trois seules cases où vont trois chiffres.
task_x_wing = Touchez les quatre coins du rectangle.
task_xy_wing = Touchez une case à deux notes, et les deux cases qu’elle force.
task_xyz_wing = Touchez une case à trois notes, et deux cases qu’elle voit qui en ont deux chacune.
task_swordfish = Touchez toutes les places du chiffre dans ses trois rangées.
task_naked_quad = Touchez quatre cases qui n’ont que quatre chiffres à elles quatre.
task_hidden_quad = Touchez les quatre seules cases où vont quatre chiffres.
task_simple_colouring = Touchez une chaîne dont chaque paire est les deux seules places d’un chiffre.
task_xy_chain = Touchez au moins quatre cases à deux notes, chacune forçant la suivante.
practice_removal = Qu’est-ce qui est éliminé ?
practice_tap_loser = Touchez une case qui perd une note.
practice_note = Quelle note disparaît ?
practice_digit = Quel chiffre y va ?
practice_right = Juste !
practice_placed = Le { $digit } va dans { $cell }.
practice_removed = Cela élimine le { $digit } dans { $cell }.
another = Un autre
practice_wrong = Pas tout à fait
practice_again = Réessayer
fault_clashes = Cette case ne peut pas valoir { $digit } : le chiffre y est déjà exclu.
fault_other_places = Le { $digit } a encore une autre place dans la ligne, dans la colonne et dans le bloc de cette case.
fault_other_digits = Cette case admet aussi { $digits }.
fault_count = Ce motif a { $count } cases, et vous en avez marqué { $marked }.
fault_too_few = Ce motif a au moins { $count } cases.
fault_no_house = Les cases marquées ne sont pas toutes dans une même ligne, colonne ou bloc.
fault_no_crossing = Les cases marquées doivent être dans un même bloc, et alignées.
fault_lines = Les cases marquées doivent occuper exactement { $count } lignes et { $count } colonnes d’une grille.
fault_lacks = Chaque case marquée doit avoir un { $digit }, mais { $cell } n’en a pas.
fault_also_fits = Le { $digit } va aussi dans { $cell }, que vous n’avez pas marquée.
fault_too_many_digits = À elles toutes, les cases marquées ont { $digits } : plus de chiffres que de cases.
fault_too_few_confined = Il n’y a pas { $count } chiffres qui n’aillent que dans les cases marquées.
fault_not_two = Chaque case marquée doit avoir exactement deux notes, mais pas { $cell }.
fault_unlinked = Les cases marquées ne s’enchaînent pas.
fault_not_removed = Le motif est bon, mais il n’élimine pas ce { $digit }. Cherchez une note qui le ruinerait.

## Grids

grid_top_left = grille en haut à gauche
grid_top_right = grille en haut à droite
grid_centre = grille centrale
grid_bottom_left = grille en bas à gauche
grid_bottom_right = grille en bas à droite
the_grid = la { $grid }
initials_top_left = HG
initials_top_right = HD
initials_centre = C
initials_bottom_left = BG
initials_bottom_right = BD
title_top_left = Haut gauche
title_top_right = Haut droite
title_centre = Centre
title_bottom_left = Bas gauche
title_bottom_right = Bas droite

## Places in a grid

box_top_left = le bloc en haut à gauche
box_top_middle = le bloc en haut au milieu
box_top_right = le bloc en haut à droite
box_middle_left = le bloc du milieu à gauche
box_middle = le bloc central
box_middle_right = le bloc du milieu à droite
box_bottom_left = le bloc en bas à gauche
box_bottom_middle = le bloc en bas au milieu
box_bottom_right = le bloc en bas à droite
place_cell = la case ligne { $row }, colonne { $column }
place_row = la ligne { $row }
place_column = la colonne { $column }
place_rows = les lignes { $rows }
place_columns = les colonnes { $columns }
place_of_grid = { $place } de la { $grid }
number_two = deux
number_three = trois
number_four = quatre

## Techniques

technique_hidden_single = Singleton caché
technique_naked_single = Singleton nu
technique_pointing = Paire pointante
technique_box_line_reduction = Réduction bloc-ligne
technique_naked_pair = Paire nue
technique_hidden_pair = Paire cachée
technique_naked_triple = Triplet nu
technique_hidden_triple = Triplet caché
technique_x_wing = X-Wing
technique_xy_wing = XY-Wing
technique_xyz_wing = XYZ-Wing
technique_swordfish = Swordfish
technique_naked_quad = Quadruplet nu
technique_hidden_quad = Quadruplet caché
technique_simple_colouring = Coloriage simple
technique_xy_chain = Chaîne XY
method_alternating_chain = Chaîne alternée
method_supposition = Hypothèse

## Hints: the panel

hint_title = Indice
hint_more = Montrer
hint_why = Expliquer
hint_apply = Appliquer
stuck = Bloqué ?
stuck_title = Où chercher
stuck_everywhere = Chaque grille permet d’avancer.
stuck_body = On peut avancer dans { $grids }.
reveal_title = Aucune technique n’aide ici
reveal_body = Ce sudoku dépasse les techniques des indices. Révéler la case marquée débloque le plus.
reveal = La révéler

## Hints: where to look

hint_nudge = Cherchez dans la { $grid }.
hint_nudge_spanning = Cherchez dans la { $grid }, à l’aide de { $others }.
hint_pointer_hidden_single = Dans { $house }, trouvez un chiffre qui n’a plus qu’une place.
hint_pointer_naked_single = Cherchez quels chiffres vont encore dans { $cell }.
hint_pointer_crossing = Dans { $within }, trouvez un chiffre dont toutes les places sont dans { $across }.
hint_pointer_naked_subset = Dans { $house }, trouvez { $size } cases qui n’ont que { $size } chiffres possibles en tout.
hint_pointer_hidden_subset = Dans { $house }, trouvez { $size } chiffres qui ne vont que dans les { $size } mêmes cases.
hint_pointer_fish = Comparez les places du { $digit } dans { $lines }.
hint_pointer_wing = Essayez chaque chiffre possible dans { $cell }, et voyez ce qu’il force.
hint_pointer_colouring = Suivez les lignes, colonnes et blocs où le { $digit } n’a que deux places, en commençant par { $house }.
hint_pointer_chain = Supposez que { $cell } ne vaut pas { $digit }, et suivez les cases à deux chiffres possibles.
hint_pointer_alternating_chain = Supposez que { $cell } ne vaut pas { $digit }. Suivez les cases à deux chiffres possibles et les chiffres à deux places.
hint_pointer_supposition = Supposez que { $cell } vaut { $digit }, et suivez ce que cela force jusqu’à l’impasse.

## Hints: why

hint_reason_last_cell = Dans { $house }, il ne manque que le { $digit } : il va dans la case vide, { $place }.
hint_reason_hidden_single = La seule place du { $digit } dans { $house } est { $place }. Ailleurs, il serait en conflit avec un autre { $digit }.
hint_reason_hidden_single_after_steps = La seule place du { $digit } dans { $house } est { $place }, les étapes précédentes ayant écarté les autres.
hint_reason_naked_single = Seul le { $digit } va dans { $cell }. Tous les autres sont déjà dans sa ligne, sa colonne ou son bloc.
hint_reason_naked_single_after_steps = Seul le { $digit } va dans { $cell }. Les étapes précédentes ont écarté { $others }, et tout autre serait en conflit.
hint_reason_shared = Un bloc commun compte dans ses deux grilles.
hint_reason_crossing = Dans { $within }, toutes les places du { $digit } sont dans { $across }. L’une d’elles est la bonne : aucune autre case dans { $across } ne peut valoir { $digit }.
hint_reason_naked_subset = Dans { $house }, { $size } cases n’admettent que { $digits }. Elles épuiseront ces { $size } chiffres : aucune autre case de cette zone ne peut les avoir.
hint_reason_hidden_subset = Dans { $house }, les chiffres { $digits } ne vont que dans { $size } cases. Ils rempliront ces { $size } cases, sans y laisser de place à un autre.
hint_reason_fish_rows = Dans { $rows }, toutes les places du { $digit } sont dans { $columns }. Ces lignes donneront son { $digit } à chaque colonne : aucune autre case des colonnes ne peut valoir { $digit }.
hint_reason_fish_columns = Dans { $columns }, toutes les places du { $digit } sont dans { $rows }. Ces colonnes donneront son { $digit } à chaque ligne : aucune autre case des lignes ne peut valoir { $digit }.
hint_reason_xy_wing = La case aux anneaux vaut { $first } ou { $second }. Dans les deux cas, une case reliée n’a plus que le { $digit }. Au moins un { $digit } sur disque est donc juste, et chaque { $digit } barré serait en conflit avec les deux.
hint_reason_xyz_wing = Si la case aux anneaux ne vaut pas { $digit }, elle vaut { $first } ou { $second }, et une case reliée n’a plus que le { $digit }. Au moins un { $digit } sur disque est donc juste, et chaque { $digit } barré serait en conflit avec les trois.
hint_reason_colouring_sees_both = Chaque lien joint les deux seules places du { $digit } dans une ligne, une colonne ou un bloc. Soit tous ceux sur disque sont justes, soit tous ceux dans un anneau. Chaque { $digit } barré serait en conflit dans les deux cas.
hint_reason_colouring_twice = Chaque lien joint les deux seules places du { $digit } dans une ligne, une colonne ou un bloc. Soit tous ceux sur disque sont justes, soit tous ceux dans un anneau. Deux anneaux sont en conflit : chaque { $digit } dans un anneau est faux.
hint_reason_chain = Si le { $digit } dans l’anneau d’une extrémité est faux, chaque case vaut à son tour son chiffre sur disque, jusqu’au { $digit }. Au moins une extrémité vaut donc { $digit }, et chaque { $digit } barré serait en conflit avec les deux.
hint_reason_alternating_chain = Si { $cell } ne vaut pas { $digit }, chaque chiffre sur disque en découle à son tour. Une extrémité de la chaîne est donc juste, et ce qui est barré serait en conflit avec les deux.
hint_reason_no_digit = Si le { $digit } barré était juste, chaque chiffre sur disque en découlerait, et aucun n’irait dans { $cell }.
hint_reason_no_place = Si le { $supposed } barré était juste, chaque chiffre sur disque en découlerait, et le { $digit } n’aurait plus de place dans { $house }.

## Hints: link by link

walk_open_cell = Supposez que { $cell } ne vaut pas { $lost }. Elle vaut alors { $digit }.
walk_open_house = Supposez que { $cell } ne vaut pas { $digit }. La seule place du { $digit } dans { $house } est alors { $place }.
walk_next_cell = Ce { $lost } élimine le { $lost } de { $cell }, qui vaut alors { $digit }.
walk_next_house = Ce { $digit } élimine le { $digit } de { $cell }. La seule place du { $digit } dans { $house } est alors { $place }.
walk_next_digit = Avec ce { $held }, { $cell } ne peut pas valoir { $digit }. La seule place du { $digit } dans { $house } est alors { $place }.
walk_either_end = Donc { $start } vaut { $first }, ou bien { $end } vaut { $second }.
walk_either_digit = Donc { $cell } vaut { $first } ou { $second }.
walk_rules_out = Dans les deux cas, le { $digit } est éliminé dans { $cells }.
walk_rules_out_crossed = Dans les deux cas, chaque { $digit } barré serait en conflit.
walk_rules_out_crossed_digits = Dans les deux cas, les chiffres barrés sont éliminés.
walk_pivot_of_two = Seuls deux chiffres vont dans { $cell } : { $first } ou { $second }.
walk_pivot_of_three = Seuls trois chiffres vont dans { $cell } : { $first }, { $second } ou { $third }.
walk_first_wing = Si c’est { $shared }, { $wing } ne peut pas valoir { $shared }, et vaut { $digit }.
walk_second_wing = Si c’est plutôt { $shared }, { $wing } ne peut pas valoir { $shared }, et vaut { $digit }.
walk_pivot_or_wing = Donc { $pivot } vaut { $digit }, ou bien un { $digit } sur disque est juste.
walk_colour_first = Dans { $house }, une seule de deux places vaut { $digit }. Mettez un anneau dans { $from }, et un disque dans { $to }.
walk_colour_disc = Dans { $house }, une seule de deux places vaut { $digit }. Comme { $from } a un anneau, { $to } reçoit un disque.
walk_colour_ring = Dans { $house }, une seule de deux places vaut { $digit }. Comme { $from } a un disque, { $to } reçoit un anneau.
walk_colour_either = Chaque lien joint un anneau et un disque, et un seul des deux vaut { $digit }. Soit chaque { $digit } dans un anneau est juste, soit chaque { $digit } sur disque.
walk_colour_twice = Mais { $house } ne peut pas avoir le { $digit } à la fois dans { $start } et dans { $end }, qui ont des anneaux. Chaque { $digit } dans un anneau est donc faux.
walk_suppose = Supposez que { $cell } vaut { $digit }.
walk_only_digit = Alors { $cell } perd { $lost }, et vaut { $digit }.
walk_only_place = La seule place qui reste au { $digit } dans { $house } est alors { $place }.
walk_no_digit = Mais alors { $cell } perd { $lost }, et n’a plus aucun chiffre.
walk_no_place = Mais alors le { $digit } n’a plus de place dans { $house }.
walk_refuted = L’hypothèse était donc fausse : { $cell } ne peut pas valoir { $digit }.

## Hints: the marks in words

legend_links = Liens : { $cells }.
legend_then = { $first } vers { $second }
legend_shaded = Sur disque : { $marks }.
legend_ringed = Dans un anneau : { $marks }.
legend_crossed_out = Barrés : { $marks }.
legend_digits_in = { $digits } en { $cells }
legend_cell = { $grid } L{ $row }C{ $column }

## A whole solution explained

explain_solved = Le sudoku est résolu.
explain_out_of_techniques = Les techniques s’épuisent ici, avec { $count } cases encore vides : aucune étape ne mène à un autre chiffre. Le sudoku a une solution, mais demande un raisonnement plus difficile.
