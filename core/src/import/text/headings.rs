//! What the words above some rows say that they are: one of the grids, or an answer.

use crate::board::Grid;

/// The grid that a label such as "NW", "top_right" or "Centre grid" names.
pub(super) fn grid_named(label: &str) -> Option<Grid> {
    let mut name = label.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
    let short = [
        ("", &["grid", "sudoku"][..]),
        ("n", &["north", "top", "upper"]),
        ("s", &["south", "bottom", "lower"]),
        ("w", &["west", "left"]),
        ("e", &["east", "right"]),
    ];
    for (letter, words) in short {
        words.iter().for_each(|word| name = name.replace(word, letter));
    }
    match name.as_str() {
        "nw" | "wn" | "tl" | "ul" => Some(Grid::TopLeft),
        "ne" | "en" | "tr" | "ur" => Some(Grid::TopRight),
        "sw" | "ws" | "bl" | "ll" => Some(Grid::BottomLeft),
        "se" | "es" | "br" | "lr" => Some(Grid::BottomRight),
        "c" | "m" | "mid" | "middle" | "centre" | "center" | "central" => Some(Grid::Centre),
        _ => None,
    }
}

/// Whether a heading or a key announces a solution, or how far a player has come.
pub(super) fn names_answer(heading: &str) -> bool {
    let stems = ["solu", "solved", "soln", "answer", "progress", "current", "lösung", "oplossing"];
    // A capital starts a word too, as in "theSolution".
    let heading = heading.replace("Sol", " sol").replace("Ans", " ans").to_lowercase();
    let mut words = heading.split(|c: char| !c.is_alphabetic());
    words.any(|word| word == "sol" || stems.iter().any(|stem| word.starts_with(stem)))
}
