## Levels

level_easy = Facile
level_normal = Moyen
level_hard = Difficile
level_crazy = Extrême
level_einstein = Einstein
about_easy = La moitié est donnée. Les singletons suffisent.
about_normal = Demande des paires ou des paires pointantes, et de revenir à une grille.
about_hard = Demande plusieurs fois des triplets ou des Wings, et une grille bloque les autres.
about_crazy = Moins de 80 chiffres. Des étapes dures tôt et souvent, et les grilles s’attendent.
about_einstein = Le plus de travail, des chaînes plus longues et deux fois un motif sur deux grilles.
