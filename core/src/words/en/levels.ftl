## Levels

level_easy = Easy
level_normal = Normal
level_hard = Hard
level_crazy = Crazy
level_einstein = Einstein
about_easy = Half the board is given. Singles are all you need.
about_normal = Needs pairs or pointing, and a return to a grid.
about_hard = Needs triples or wings more than once, and one grid holds up the others.
about_crazy = Under 80 givens. Hard steps early and often, and the grids wait for each other.
about_einstein = The most work, longer chains, and twice a pattern across two grids.
