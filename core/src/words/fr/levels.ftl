## Levels

level_easy = Facile
level_normal = Moyen
level_hard = Difficile
level_crazy = Extrême
level_einstein = Einstein
about_easy = La moitié est donnée. Les singletons suffisent.
about_normal = Demande des paires ou des paires pointantes, et de revenir à une grille.
about_hard = Demande des triplets ou des Wings, et des allers-retours.
about_crazy = Moins de 80 chiffres. Les étapes les plus dures, encore et encore.
about_einstein = Le plus de travail, et un motif à cheval sur deux grilles.
