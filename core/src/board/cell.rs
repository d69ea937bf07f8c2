//! A cell, and a value for every cell.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{BoardError, SIDE};

/// One of the 369 cells. Cells sort in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "i32", into = "i32")]
pub struct Cell(u16);

/// The row and column of each grid's top-left cell, in reading order.
pub(super) const ORIGINS: [(usize, usize); 5] = [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)];

pub(super) const fn covers((top, left): (usize, usize), row: usize, column: usize) -> bool {
    row >= top && row < top + 9 && column >= left && column < left + 9
}

struct Numbering {
    by_index: [Option<Cell>; SIDE * SIDE],
    places: [(u8, u8); Cell::COUNT],
}

static NUMBERING: Numbering = {
    let mut table = Numbering { by_index: [None; SIDE * SIDE], places: [(0, 0); Cell::COUNT] };
    let (mut index, mut ordinal) = (0, 0);
    while index < SIDE * SIDE {
        let (row, column) = (index / SIDE, index % SIDE);
        let mut grid = 0;
        while grid < 5 && !covers(ORIGINS[grid], row, column) {
            grid += 1;
        }
        if grid < 5 {
            table.by_index[index] = Some(Cell(ordinal as u16));
            table.places[ordinal] = (row as u8, column as u8);
            ordinal += 1;
        }
        index += 1;
    }
    table
};

impl Cell {
    pub(crate) const COUNT: usize = 369;

    /// Every cell, in reading order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..Self::COUNT as u16).map(Self)
    }

    /// The cell at a row and column of the 21x21 layout, unless that is a gap or outside it.
    pub const fn at(row: usize, column: usize) -> Option<Self> {
        if row < SIDE && column < SIDE { NUMBERING.by_index[row * SIDE + column] } else { None }
    }

    /// From 0 to 20.
    pub const fn row(self) -> usize {
        NUMBERING.places[self.ordinal()].0 as usize
    }

    /// From 0 to 20.
    pub const fn column(self) -> usize {
        NUMBERING.places[self.ordinal()].1 as usize
    }

    /// `row * 21 + column`: the number that files and shells know the cell by.
    pub const fn index(self) -> usize {
        self.row() * SIDE + self.column()
    }

    /// From 0 to 368, gaps not counted, for indexing.
    pub(crate) const fn ordinal(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn from_ordinal(ordinal: usize) -> Self {
        debug_assert!(ordinal < Self::COUNT);
        Self(ordinal as u16)
    }
}

impl TryFrom<i32> for Cell {
    type Error = BoardError;

    /// From `row * 21 + column`.
    fn try_from(index: i32) -> Result<Self, BoardError> {
        let place = usize::try_from(index).ok().and_then(|index| NUMBERING.by_index.get(index));
        place.ok_or(BoardError::CellOutOfRange(index))?.ok_or(BoardError::CellInGap(index))
    }
}

impl From<Cell> for i32 {
    fn from(cell: Cell) -> i32 {
        cell.index() as i32
    }
}

/// "row 7, column 12", counted from 1 on the 21x21 layout.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row(), self.column())
    }
}

/// A value for each cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CellMap<T>([T; Cell::COUNT]);

impl<T: Copy> CellMap<T> {
    pub const fn filled(value: T) -> Self {
        Self([value; Cell::COUNT])
    }

    pub fn from_fn(mut value: impl FnMut(Cell) -> T) -> Self {
        Self(std::array::from_fn(|ordinal| value(Cell::from_ordinal(ordinal))))
    }

    pub fn iter(&self) -> impl Iterator<Item = (Cell, T)> + Clone {
        Cell::all().zip(self.0.iter().copied())
    }
}

impl<T: Copy + Default> Default for CellMap<T> {
    fn default() -> Self {
        Self::filled(T::default())
    }
}

impl<T> Index<Cell> for CellMap<T> {
    type Output = T;
    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.ordinal()]
    }
}

impl<T> IndexMut<Cell> for CellMap<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.ordinal()]
    }
}
