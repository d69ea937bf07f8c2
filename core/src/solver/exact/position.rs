//! The candidates of the grids being solved, kept in step through their shared boxes.

use super::bands::Bands;
use super::sudoku::DeadEnd;
use super::sudoku::{Guess, Sudoku};
use crate::board::{Board, Cell, Digit, Grid};

/// All five grids with the centre last, or one grid alone.
#[derive(Clone, Copy)]
pub(super) struct Position<const GRIDS: usize> {
    sudokus: [Sudoku; GRIDS],
    grids: [Grid; GRIDS],
    /// One bit for each grid that has changed since it last settled.
    unsettled: u8,
}

const CENTRE: usize = 4;

/// The box that each outer grid shares: where it lies in that grid, and where in the centre.
const SHARED_BOXES: [(Bands, Bands); 4] = [
    (Bands::of_box(2, 2), Bands::of_box(0, 0)),
    (Bands::of_box(2, 0), Bands::of_box(0, 2)),
    (Bands::of_box(0, 2), Bands::of_box(2, 0)),
    (Bands::of_box(0, 0), Bands::of_box(2, 2)),
];

impl Position<5> {
    pub fn whole(board: &Board) -> Self {
        use Grid::*;
        Self::new(board, [TopLeft, TopRight, BottomLeft, BottomRight, Centre])
    }
}

impl Position<1> {
    pub fn alone(board: &Board, grid: Grid) -> Self {
        Self::new(board, [grid])
    }
}

impl<const GRIDS: usize> Position<GRIDS> {
    fn new(board: &Board, grids: [Grid; GRIDS]) -> Self {
        let sudokus = grids.map(|grid| Sudoku::new(board, grid));
        Self { sudokus, grids, unsettled: (1 << GRIDS) - 1 }
    }

    /// Deduces in each grid that has changed, until none has. A dead end names its grid.
    pub fn settle(&mut self) -> Result<(), (usize, DeadEnd)> {
        while self.unsettled != 0 {
            let grid = self.unsettled.trailing_zeros() as usize;
            self.unsettled &= !(1 << grid);
            self.sudokus[grid].settle().map_err(|dead_end| (grid, dead_end))?;
            self.tell_neighbours(grid);
        }
        Ok(())
    }

    fn tell_neighbours(&mut self, grid: usize) {
        let Some((centre, outers @ [_, _, _, _])) = self.sudokus.split_last_mut() else { return };
        if grid == CENTRE {
            for (n, (outer, (_, in_centre))) in outers.iter_mut().zip(SHARED_BOXES).enumerate() {
                self.unsettled |= u8::from(outer.follow(centre, in_centre)) << n;
            }
        } else {
            let (in_outer, _) = SHARED_BOXES[grid];
            self.unsettled |= u8::from(centre.follow(&outers[grid], in_outer)) << CENTRE;
        }
    }

    /// None when that grid is solved.
    pub fn guess(&self, grid: usize) -> Option<Guess> {
        self.sudokus[grid].guess()
    }

    /// Assumes the guess, and returns the position in which it is wrong.
    pub fn split(&mut self, grid: usize, guess: Guess) -> Self {
        self.unsettled |= 1 << grid;
        let mut otherwise = *self;
        otherwise.sudokus[grid].rule_out(guess);
        self.sudokus[grid].assume(guess);
        otherwise
    }

    /// False for a cell outside the grids being solved.
    pub fn allows(&self, cell: Cell, digit: Digit) -> bool {
        let home = self.grids.iter().zip(&self.sudokus).find(|(grid, _)| grid.contains(cell));
        home.is_some_and(|(grid, sudoku)| {
            let (row, column) = grid.position(cell);
            sudoku.allows(row, column, digit)
        })
    }

    pub fn covers(&self, cell: Cell) -> bool {
        self.grids.iter().any(|grid| grid.contains(cell))
    }

    /// The digits of a solved position.
    pub fn solution(&self) -> Board {
        let mut board = Board::default();
        for (sudoku, grid) in self.sudokus.iter().zip(self.grids) {
            sudoku.write(&mut board, grid);
        }
        board
    }
}
