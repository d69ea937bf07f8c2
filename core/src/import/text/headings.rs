//! What the words above some rows say that they are: a grid, an answer, or a table's columns.

use super::mark::{self, DELIMITERS};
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

/// Whether a line names a table's columns, as "name,puzzle" does. People put a space after a comma.
pub(super) fn heads_columns(text: &str) -> bool {
    let fields: Vec<&str> = text.split(DELIMITERS).filter(|it| !it.trim().is_empty()).collect();
    let is_column = |field: &&str| !field.starts_with(' ') && !field.contains(char::is_numeric);
    let are_columns = fields.len() > 1 && (text.contains('\t') || fields.iter().all(is_column));
    are_columns || fields.len() > 4 || numbers_columns(text) || fields == ["puzzle"]
}

/// A table's heading, such as "0,1,2,…,20" or "c1,c2,…,c21". No row counts past 9.
pub(super) fn numbers_columns(text: &str) -> bool {
    let number = |word: &str| word.trim_start_matches(|c: char| !c.is_ascii_digit()).parse().ok();
    let numbers: Vec<usize> = mark::words(text).map_while(number).collect();
    numbers.len() >= 18 && numbers.windows(2).all(|pair| pair[1].checked_sub(pair[0]) == Some(1))
}
