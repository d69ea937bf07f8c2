//! Where cells and grids lie in the board's picture, whose unit is one cell.

use crate::board::{Cell, Grid, SIDE};
use crate::ui::area::Area;

/// Below this size in points, cells get finer lines and give more of themselves to their digit.
pub(super) const SMALL_CELL: f64 = 22.5;

pub(crate) const BOARD: Area = Area { x: 0.0, y: 0.0, width: SIDE as f64, height: SIDE as f64 };

/// Where a grid lies on a board that fills an area.
pub(crate) fn grid_area(grid: Grid, board: Area) -> Area {
    let ((row, column), cell) = (grid.origin(), board.width / SIDE as f64);
    Area::new(board.x + column as f64 * cell, board.y + row as f64 * cell, 9.0 * cell, 9.0 * cell)
}

pub(crate) fn square(cell: Cell) -> Area {
    Area::new(cell.column() as f64, cell.row() as f64, 1.0, 1.0)
}
