## Levels

level_easy = Fácil
level_normal = Normal
level_hard = Difícil
level_crazy = Extremo
level_einstein = Einstein
about_easy = La mitad viene dada. Bastan los únicos.
about_normal = Requiere pares o apuntadores, y volver a una cuadrícula.
about_hard = Requiere tríos o Wings más de una vez, y una cuadrícula frena a las demás.
about_crazy = Menos de 80 números. Pasos difíciles pronto y a menudo, y cada cuadrícula espera a otra.
about_einstein = El mayor esfuerzo, cadenas más largas y dos veces un patrón entre dos cuadrículas.
