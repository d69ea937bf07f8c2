//! Why an answer in practice is wrong.

use crate::board::{Cell, CellSet, Digit, DigitSet, House};
use crate::solver::Candidates;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// The digit cannot go in that cell at all. This peer holds it, unless an earlier step struck it.
    Clashes(Option<Cell>),
    /// A single's digit has other places in each of the cell's houses. These are the fewest.
    OtherPlaces(CellSet),
    /// A single's cell can hold these as well.
    OtherDigits(DigitSet),
    /// Any one of these cells would make the answer right.
    Missing(CellSet),
    /// The answer would be right without this cell.
    Extra(Cell),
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
    /// The pattern is there, but has no note left to remove.
    RemovesNothing,
    /// The step holds, but needs no shared box.
    OneGrid,
}

impl Fault {
    /// The cells that it is about.
    pub fn cells(self) -> CellSet {
        match self {
            Self::OtherPlaces(cells) | Self::Missing(cells) => cells,
            Self::Clashes(Some(cell))
            | Self::Extra(cell)
            | Self::Lacks(cell)
            | Self::AlsoFits(cell)
            | Self::NotTwoNotes(cell) => CellSet::only(cell),
            _ => CellSet::EMPTY,
        }
    }
}

/// Right if any reading of the marked cells is. Otherwise it has the fault of the reading that came
/// nearest. One that wants the `target` in the pattern is not what the player meant.
pub(super) fn nearest(
    readings: impl Iterator<Item = Result<(), Fault>>,
    target: Cell,
    none: Fault,
) -> Result<(), Fault> {
    let nearness = |result: &Result<(), Fault>| match *result {
        Ok(()) => 3,
        Err(Fault::NotRemoved) => 2,
        Err(fault) => u8::from(fault != Fault::AlsoFits(target)),
    };
    readings.max_by_key(nearness).unwrap_or(Err(none))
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

pub(super) fn houses_holding(cells: CellSet) -> impl Iterator<Item = House> + Clone {
    House::all().filter(move |house| (cells - house.cell_set()).is_empty())
}

pub(super) fn no_other_place(
    digit: Digit,
    within: CellSet,
    cells: CellSet,
    candidates: &Candidates,
) -> Result<(), Fault> {
    let other = ((within & candidates.cells_for(digit)) - cells).iter().next();
    other.map_or(Ok(()), |cell| Err(Fault::AlsoFits(cell)))
}
