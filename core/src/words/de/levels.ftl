## Levels

level_easy = Leicht
level_normal = Mittel
level_hard = Schwer
level_crazy = Extrem
level_einstein = Einstein
about_easy = Die Hälfte ist vorgegeben. Einer genügen.
about_normal = Braucht Paare oder zeigende Paare, und die Rückkehr in ein Gitter.
about_hard = Braucht mehrmals Tripel oder Wings, und ein Gitter hält die anderen auf.
about_crazy = Unter 80 Vorgaben. Früh und oft schwere Schritte, und die Gitter warten aufeinander.
about_einstein = Die meiste Arbeit, längere Ketten und zweimal ein Muster über zwei Gitter.
