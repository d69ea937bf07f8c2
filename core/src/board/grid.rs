//! The five 9x9 grids.

use serde::{Deserialize, Serialize};

use super::cell::{ORIGINS, covers};
use super::{Cell, CellSet};
use crate::words::{Text, say};

/// One of the five 9x9 grids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grid {
    /// Rows 0 to 8, columns 0 to 8.
    TopLeft,
    /// Rows 0 to 8, columns 12 to 20.
    TopRight,
    /// Rows 6 to 14, columns 6 to 14. Shares each corner box with another grid.
    Centre,
    /// Rows 12 to 20, columns 0 to 8.
    BottomLeft,
    /// Rows 12 to 20, columns 12 to 20.
    BottomRight,
}

impl Grid {
    /// Every grid, in reading order.
    pub const ALL: [Self; 5] =
        [Self::TopLeft, Self::TopRight, Self::Centre, Self::BottomLeft, Self::BottomRight];

    /// The row and column of the grid's top-left cell on the 21x21 layout, from 0.
    pub const fn origin(self) -> (usize, usize) {
        ORIGINS[self as usize]
    }

    pub(crate) const fn contains(self, cell: Cell) -> bool {
        covers(self.origin(), cell.row(), cell.column())
    }

    /// The cell at a row and column of this grid, both from 0 to 8.
    pub(crate) const fn cell(self, row: usize, column: usize) -> Cell {
        let (top, left) = self.origin();
        Cell::at(top + row, left + column).expect("a grid has nine rows and columns")
    }

    /// The row and column that one of this grid's cells has in it, both from 0 to 8.
    pub(crate) const fn position(self, cell: Cell) -> (usize, usize) {
        let (top, left) = self.origin();
        (cell.row() - top, cell.column() - left)
    }

    /// The grid's 81 cells in reading order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..81).map(move |n| self.cell(n / 9, n % 9))
    }

    pub(crate) fn cell_set(self) -> CellSet {
        static SETS: [CellSet; 5] = {
            let (mut sets, mut n) = ([CellSet::EMPTY; 5], 0);
            while n < 5 * 81 {
                sets[n / 81].insert(Grid::ALL[n / 81].cell(n / 9 % 9, n % 9));
                n += 1;
            }
            sets
        };
        SETS[self as usize]
    }

    /// "top-left grid".
    pub(crate) fn name(self) -> Text {
        match self {
            Self::TopLeft => say!("grid_top_left"),
            Self::TopRight => say!("grid_top_right"),
            Self::Centre => say!("grid_centre"),
            Self::BottomLeft => say!("grid_bottom_left"),
            Self::BottomRight => say!("grid_bottom_right"),
        }
    }

    /// "TL".
    pub(crate) fn initials(self) -> Text {
        match self {
            Self::TopLeft => say!("initials_top_left"),
            Self::TopRight => say!("initials_top_right"),
            Self::Centre => say!("initials_centre"),
            Self::BottomLeft => say!("initials_bottom_left"),
            Self::BottomRight => say!("initials_bottom_right"),
        }
    }
}

impl Cell {
    /// One grid, or two for a cell in a shared box.
    pub(crate) fn grids(self) -> impl Iterator<Item = Grid> + Clone {
        Grid::ALL.into_iter().filter(move |grid| grid.contains(self))
    }

    /// The grid that the cell is named after: for a shared box, the outer one.
    pub(crate) fn home(self) -> Grid {
        self.grids().find(|&grid| grid != Grid::Centre).unwrap_or(Grid::Centre)
    }

    pub(crate) fn is_shared(self) -> bool {
        Grid::Centre.contains(self) && self.home() != Grid::Centre
    }
}
