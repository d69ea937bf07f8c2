## Levels

level_easy = Leicht
level_normal = Mittel
level_hard = Schwer
level_crazy = Extrem
level_einstein = Einstein
about_easy = Die Hälfte ist vorgegeben. Einer genügen.
about_normal = Braucht Paare oder zeigende Paare, und die Rückkehr in ein Gitter.
about_hard = Braucht Tripel oder Wings, und ein Hin und Her.
about_crazy = Unter 80 Vorgaben. Die schwersten Schritte, immer wieder.
about_einstein = Die meiste Arbeit, und ein Muster über zwei Gitter.
