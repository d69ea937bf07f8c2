## Levels

level_easy = Fácil
level_normal = Normal
level_hard = Difícil
level_crazy = Extremo
level_einstein = Einstein
about_easy = La mitad viene dada. Bastan los únicos.
about_normal = Requiere pares o apuntadores, y volver a una cuadrícula.
about_hard = Requiere tríos o Wings, e ir y venir.
about_crazy = Menos de 80 números. Los pasos más difíciles, una y otra vez.
about_einstein = El mayor esfuerzo, y un patrón entre dos cuadrículas.
