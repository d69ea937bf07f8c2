//! One 9x9 grid as the places left for each digit, and deduction within it.

use super::bands::Bands;
use crate::board::{Board, Cell, Digit, DigitSet, Grid};

/// The candidates in hand allow no solution.
#[derive(Debug)]
pub(super) struct DeadEnd;

#[derive(Clone, Copy)]
pub(super) struct Sudoku {
    places: [Bands; 9],
    /// The places as they were when last locked.
    locked: [Bands; 9],
    /// The places that are alone in their row. Locking makes every hidden single one of these.
    alone: [Bands; 9],
}

/// A digit to try in a cell.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    cell: Bands,
    digit: Digit,
}

impl Sudoku {
    pub fn new(board: &Board, grid: Grid) -> Self {
        // Blanks gather under 0, which spares a branch that no processor could predict.
        let mut holding = [[0; 4]; 10];
        for row in 0..9 {
            for column in 0..9 {
                let (lane, bit) = Bands::place(row, column);
                let value = board[cell_at(grid, row, column)].map_or(0, Digit::get);
                holding[usize::from(value)][lane] |= bit;
            }
        }
        let [blanks, givens @ ..] = holding.map(Bands::from_lanes);
        Self {
            places: givens.map(|given| given | blanks),
            locked: [Bands::ALL; 9],
            alone: [Bands::EMPTY; 9],
        }
    }

    /// Applies singles and locked candidates until they remove nothing more.
    pub fn settle(&mut self) -> Result<(), DeadEnd> {
        loop {
            match self.apply_singles()? {
                DigitSet::EMPTY => return Ok(()),
                changed => self.lock(changed)?,
            }
        }
    }

    /// Gives each hidden single its cell and each naked single its row.
    /// Returns the digits that have lost a place since they were last locked.
    fn apply_singles(&mut self) -> Result<DigitSet, DeadEnd> {
        let [possible, open] = Bands::in_more_than(&self.places);
        let [mut taken, mut broken] = [Bands::EMPTY, Bands::ALL - possible];
        for alone in self.alone {
            broken = broken | (taken & alone);
            taken = taken | alone;
        }
        if !broken.is_empty() {
            return Err(DeadEnd);
        }
        let mut changed = 0;
        for (offset, places) in self.places.iter_mut().enumerate() {
            let left = *places - (taken - self.alone[offset]);
            let naked = left - open;
            // Of two naked singles in a row the second goes too, and leaves an empty cell.
            *places = left - (naked.whole_rows() - naked) - naked.after_first_in_row();
            changed |= u16::from(!(self.locked[offset] - *places).is_empty()) << offset;
        }
        Ok(DigitSet::from_bits(changed))
    }

    /// Applies locked candidates, which carries singles on to their boxes and columns.
    fn lock(&mut self, digits: DigitSet) -> Result<(), DeadEnd> {
        let mut rows_without = Bands::EMPTY;
        for offset in digits.iter().map(Digit::offset) {
            // Noted half way: what the columns then remove calls for another look at the rows.
            self.locked[offset] = self.places[offset].locked_by_rows();
            let left = self.locked[offset].locked_by_columns();
            self.places[offset] = left;
            self.alone[offset] = left - left.after_first_in_row().whole_rows();
            rows_without = rows_without | (Bands::ALL - left.whole_rows());
        }
        if rows_without.is_empty() { Ok(()) } else { Err(DeadEnd) }
    }

    /// Drops what `other` has ruled out of `its_box`, which is the opposite corner box here.
    /// Tells whether that was news.
    pub fn follow(&mut self, other: &Self, its_box: Bands) -> bool {
        Bands::follow(&mut self.places, &other.places, its_box)
    }

    /// A guess in a cell with two candidates, or else three, or else any. None when solved.
    pub fn guess(&self) -> Option<Guess> {
        let [_, open, over_two, over_three] = Bands::in_more_than(&self.places);
        let cell = [open - over_two, open - over_three, open].into_iter().find_map(Bands::first)?;
        let digit = Digit::all().find(|digit| !(self.places[digit.offset()] & cell).is_empty())?;
        Some(Guess { cell, digit })
    }

    pub fn assume(&mut self, Guess { cell, digit }: Guess) {
        let kept = self.places[digit.offset()];
        self.places = self.places.map(|places| places - cell);
        self.places[digit.offset()] = kept;
    }

    pub fn rule_out(&mut self, Guess { cell, digit }: Guess) {
        self.places[digit.offset()] = self.places[digit.offset()] - cell;
    }

    pub fn allows(&self, row: usize, column: usize, digit: Digit) -> bool {
        self.places[digit.offset()].row(row) >> column & 1 != 0
    }

    /// Writes a solved grid to its place on the board.
    pub fn write(&self, board: &mut Board, grid: Grid) {
        for (digit, places) in Digit::all().zip(self.places) {
            for row in 0..9 {
                board[cell_at(grid, row, places.row(row).trailing_zeros() as usize)] = Some(digit);
            }
        }
    }
}

/// `Grid::cell` with one look-up to a row, since a row's cells are numbered in a run.
fn cell_at(grid: Grid, row: usize, column: usize) -> Cell {
    Cell::from_ordinal(grid.cell(row, 0).ordinal() + column)
}
