//! Cells and houses by their place in a grid, counted from 1, as a player zoomed into it sees them.

use crate::board::{Cell, Digit, DigitSet, Grid, House, HouseKind};
use crate::words::{Text, say};

const BOXES: [&str; 9] = [
    "box_top_left",
    "box_top_middle",
    "box_top_right",
    "box_middle_left",
    "box_middle",
    "box_middle_right",
    "box_bottom_left",
    "box_bottom_middle",
    "box_bottom_right",
];

/// The grid to name a cell by: the one in view, if the cell is in it.
pub(super) fn grid_for(cell: Cell, view: Grid) -> Grid {
    match view {
        _ if view.contains(cell) => view,
        _ if Grid::Centre.contains(cell) => Grid::Centre,
        _ => cell.home(),
    }
}

/// The cell's row and column numbers in one of its grids.
pub(super) fn numbers(cell: Cell, grid: Grid) -> [Text; 2] {
    let (row, column) = grid.position(cell);
    [row, column].map(|n| Text::verbatim(n + 1))
}

/// "row 3, column 7", in one of its grids.
pub(super) fn cell(cell: Cell, grid: Grid) -> Text {
    let [row, column] = numbers(cell, grid);
    say!("place_cell", row, column)
}

/// "row 3, column 7 of the top-left grid".
pub(crate) fn cell_in_full(at: Cell, view: Grid) -> Text {
    let grid = grid_for(at, view);
    of_grid(cell(at, grid), grid)
}

/// "column 7" of a row, "row 3" of a column, or "row 3, column 7" of a box.
pub(super) fn cell_of_house(at: Cell, of: House, view: Grid) -> Text {
    let grid = grid_of_house(of, view);
    let (row, column) = grid.position(at);
    match of.kind() {
        HouseKind::Row => house(grid.column(column), grid),
        HouseKind::Column => house(grid.row(row), grid),
        HouseKind::Box => cell(at, grid),
    }
}

/// "row 3" or "the middle box", in a grid that holds all of it.
pub(super) fn house(house: House, grid: Grid) -> Text {
    let (row, column) = grid.position(house.cells()[0]);
    match house.kind() {
        HouseKind::Row => say!("place_row", row + 1),
        HouseKind::Column => say!("place_column", column + 1),
        HouseKind::Box => say!(BOXES[row + column / 3]),
    }
}

pub(super) fn grid_of_house(house: House, view: Grid) -> Grid {
    match house.kind() {
        HouseKind::Box => grid_for(house.cells()[0], view),
        HouseKind::Row | HouseKind::Column => house.grid(),
    }
}

pub(super) fn of_grid(place: Text, grid: Grid) -> Text {
    say!("place_of_grid", place, grid.name())
}

/// "the centre grid and the top-left grid".
pub(crate) fn grids(grids: &[Grid]) -> Text {
    Text::list(grids.iter().map(|grid| say!("the_grid", grid.name())))
}

/// "2, 5 and 7".
pub(crate) fn digits(digits: DigitSet) -> Text {
    Text::list(digits.iter().map(Digit::name))
}

/// The size of a pair, triple or quad as a word, so that it is not taken for a digit.
pub(super) fn size(count: usize) -> Text {
    match count {
        2 => say!("number_two"),
        3 => say!("number_three"),
        _ => say!("number_four"),
    }
}
