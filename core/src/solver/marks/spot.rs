//! A cell's place within its own grid.

use crate::board::{Cell, Grid};
use crate::solver::exact::bands::Bands;

/// `row * 9 + column`, in whichever grid is being searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Spot(u8);

static SETS: [Bands; 81] = {
    let mut sets = [Bands::EMPTY; 81];
    let mut spot = 0;
    while spot < 81 {
        let (lane, bit) = Bands::place(spot / 9, spot % 9);
        let mut lanes = [0; 4];
        lanes[lane] = bit;
        sets[spot] = Bands::from_lanes(lanes);
        spot += 1;
    }
    sets
};

static CELLS: [[Cell; 81]; 5] = {
    let mut cells = [[Cell::from_ordinal(0); 81]; 5];
    let mut n = 0;
    while n < 5 * 81 {
        cells[n / 81][n % 81] = Grid::ALL[n / 81].cell(n % 81 / 9, n % 9);
        n += 1;
    }
    cells
};

/// Each spot's row, column and box, numbered from 0 to 26 in that order.
const HOUSES_OF: [[u8; 3]; 81] = {
    let (mut houses, mut spot) = ([[0; 3]; 81], 0);
    while spot < 81 {
        houses[spot as usize] = [spot / 9, 9 + spot % 9, 18 + spot / 27 * 3 + spot % 9 / 3];
        spot += 1;
    }
    houses
};

static PEERS: [Bands; 81] = {
    let (mut peers, mut spot) = ([Bands::EMPTY; 81], 0);
    while spot < 81 {
        let (mut lanes, mut other) = ([0; 4], 0);
        while other < 81 {
            let (ours, theirs) = (HOUSES_OF[spot], HOUSES_OF[other]);
            if other != spot
                && (ours[0] == theirs[0] || ours[1] == theirs[1] || ours[2] == theirs[2])
            {
                let (lane, bit) = Bands::place(other / 9, other % 9);
                lanes[lane] |= bit;
            }
            other += 1;
        }
        peers[spot] = Bands::from_lanes(lanes);
        spot += 1;
    }
    peers
};

impl Spot {
    pub const fn at(row: usize, column: usize) -> Self {
        Self((row * 9 + column) as u8)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..81).map(Self)
    }

    /// In reading order.
    pub fn each_in(set: Bands) -> impl Iterator<Item = Self> {
        set.cells().map(Self)
    }

    pub fn of(cell: Cell, grid: Grid) -> Self {
        let (row, column) = grid.position(cell);
        Self::at(row, column)
    }

    /// From 0 to 80, for indexing.
    pub const fn ordinal(self) -> usize {
        self.0 as usize
    }

    pub const fn row(self) -> usize {
        self.ordinal() / 9
    }

    pub const fn column(self) -> usize {
        self.ordinal() % 9
    }

    /// Its row, column and box, numbered from 0 to 26 in that order.
    pub fn houses(self) -> [usize; 3] {
        HOUSES_OF[self.ordinal()].map(usize::from)
    }

    /// The other spots of its row, column and box.
    pub fn peers(self) -> Bands {
        PEERS[self.ordinal()]
    }

    pub fn cell(self, grid: Grid) -> Cell {
        CELLS[grid as usize][usize::from(self.0)]
    }

    /// The set of this spot alone.
    pub fn set(self) -> Bands {
        SETS[usize::from(self.0)]
    }
}
