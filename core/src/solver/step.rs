//! One deduction: what it does, where, and why.

use super::Technique;
use crate::board::{Cell, CellSet, Digit, DigitSet, House};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub technique: Technique,
    pub effect: Effect,
    pub pattern: Pattern,
}

/// What a step does. It always changes something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Place(Cell, Digit),
    /// None of the cells can hold any of the digits. Each cell has at least one of them.
    Remove(CellSet, DigitSet),
}

/// What a player would have to see to take the step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Pattern {
    /// The house has one place for the digit.
    OnlyPlace { cell: Cell, digit: Digit, house: House },
    /// The cell has one candidate.
    OnlyDigit { cell: Cell, digit: Digit },
    /// Every place for the digit in `within` is also in `across`.
    Crossing { digit: Digit, within: House, across: House },
    /// These cells of the house can hold only these digits.
    NakedSubset { house: House, cells: CellSet, digits: DigitSet },
    /// These digits fit only these cells of the house.
    HiddenSubset { house: House, cells: CellSet, digits: DigitSet },
    /// Every place for the digit in the lines `within` is also in the lines `across`.
    Fish { digit: Digit, within: Vec<House>, across: Vec<House> },
    /// Whatever the pivot holds, it or one of the wings is the digit.
    Wing { digit: Digit, pivot: Cell, wings: [Cell; 2] },
    /// The first two cells are the first line's only places for the digit, and the last two the
    /// second line's. The middle two see each other, so the first or the last cell is the digit.
    TwoLines { digit: Digit, lines: [House; 2], cells: [Cell; 4] },
    /// The first and last cells have only `digit` and `link`. Each sees its neighbour in the list,
    /// and those two are the house's only places for `link`. So the first or the last is `digit`.
    WWing { digit: Digit, link: Digit, house: House, cells: [Cell; 4] },
    /// Each cell and the next are a house's only two places for the digit. An odd number of cells
    /// has ends of one colour that see each other; an even number has an end of each colour.
    Colouring { digit: Digit, chain: Vec<Cell> },
    /// If the first cell is not the digit, each cell in turn holds the digit listed with it, and
    /// the last holds the digit itself.
    Chain { digit: Digit, chain: Vec<(Cell, Digit)> },
}

impl Step {
    /// How much there is to see, for choosing between steps of one technique.
    pub fn size(&self) -> usize {
        match &self.pattern {
            Pattern::Colouring { chain, .. } => chain.len(),
            Pattern::Chain { chain, .. } => chain.len(),
            _ => 1,
        }
    }
}
