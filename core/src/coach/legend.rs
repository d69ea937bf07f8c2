//! What a lesson crosses out, in words, for the printed page and the screen reader.

use super::names;
use crate::board::{Cell, DigitSet, Grid};
use crate::words::{Text, say};

/// "Crossed out: 5 in TL r1c7 and TL r1c8." Neighbours that lose the same digits are named together.
pub(super) fn crossed_out(marked: &[(Cell, DigitSet)], view: Grid) -> Option<Text> {
    let groups = marked.chunk_by(|a, b| a.1 == b.1).map(|group| {
        let cells = Text::list(group.iter().map(|&(at, _)| cell(at, view)));
        say!("legend_digits_in", names::digits(group[0].1), cells)
    });
    let list = groups.reduce(|first, second| say!("list_semicolon", first, second))?;
    Some(say!("legend_crossed_out", list))
}

fn cell(cell: Cell, view: Grid) -> Text {
    let grid = names::grid_for(cell, view);
    let [row, column] = names::numbers(cell, grid);
    say!("legend_cell", grid.initials(), row, column)
}
