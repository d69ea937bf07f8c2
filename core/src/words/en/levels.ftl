## Levels

level_easy = Easy
level_normal = Normal
level_hard = Hard
level_crazy = Crazy
level_einstein = Einstein
about_easy = Half the board is given. Singles are all you need.
about_normal = Needs pairs or pointing, and a return to a grid.
about_hard = Needs triples or wings, and going back and forth.
about_crazy = Under 80 givens. The hardest steps, again and again.
about_einstein = The most work, and a pattern across two grids.
