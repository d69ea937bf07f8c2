//! Why an answer in practice is wrong.

use crate::board::{Cell, CellSet, Digit, DigitSet};
use crate::solver::Candidates;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// The digit cannot go in that cell at all.
    Clashes,
    /// A single's digit has other places in each of the cell's houses.
    OtherPlaces,
    /// A single's cell can hold these as well.
    OtherDigits(DigitSet),
    /// The pattern has exactly so many cells.
    Count(usize),
    /// The pattern has at least so many cells.
    TooFew(usize),
    NoCommonHouse,
    /// The cells lie in no one box and one line.
    NoCrossing,
    /// The cells lie in more rows or columns of one grid than this, or in fewer.
    Lines(usize),
    /// This marked cell lacks the digit that is removed.
    Lacks(Cell),
    /// The digit also fits this cell, which is not marked.
    AlsoFits(Cell),
    /// A naked subset's cells have these digits between them, which are too many.
    TooManyDigits(DigitSet),
    /// Fewer digits than this are confined to a hidden subset's cells.
    TooFewConfined(usize),
    /// This cell of a chain has not exactly two notes.
    NotTwoNotes(Cell),
    /// The cells do not link up as the technique needs.
    Unlinked,
    /// The pattern is there, but that note is not one that it removes.
    NotRemoved,
}

pub(super) fn require(holds: bool, fault: Fault) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(fault) }
}

pub(super) fn all_hold(digit: Digit, cells: CellSet, candidates: &Candidates) -> Result<(), Fault> {
    (cells - candidates.cells_for(digit))
        .iter()
        .next()
        .map_or(Ok(()), |cell| Err(Fault::Lacks(cell)))
}
