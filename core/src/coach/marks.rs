//! What to draw on the board for each pattern.

use std::cmp::Reverse;

use super::whereabouts::cells_of;
use crate::board::{Board, Cell, CellMap, CellSet, Digit, DigitSet, Grid, House};
use crate::solver::{Candidate, Candidates, Pattern};

/// A line between two candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub from: (Cell, Digit),
    pub to: (Cell, Digit),
    /// Strong: if `from` is wrong, `to` is right. Weak: if `from` is right, `to` is wrong.
    pub strong: bool,
}

/// Everything that a hint draws.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks {
    /// Where to look.
    pub houses: Vec<House>,
    /// The cells of the pattern; for a single, the placed digits that block the alternatives.
    pub causes: CellSet,
    /// The candidates of the empty cells that a player must read, drawn in place of their notes.
    /// Every candidate that is removed, shaded, ringed or linked is among them.
    pub shown: Vec<(Cell, DigitSet)>,
    /// Drawn on a filled disc.
    pub shaded: Vec<(Cell, DigitSet)>,
    /// Drawn in a ring.
    pub ringed: Vec<(Cell, DigitSet)>,
    /// Drawn crossed out. These may have a disc or a ring as well.
    pub remove: Vec<(Cell, DigitSet)>,
    pub links: Vec<Link>,
    /// The letters by which the words call cells.
    pub badges: Vec<(Cell, char)>,
    /// Whether the cells with rings are green, and those with discs purple, as in colouring.
    pub is_coloured: bool,
}

impl Marks {
    /// The notes of a pattern that has no links. Those of any other are marked as it is walked.
    /// Where there is a choice, the marks stay inside `grid`.
    pub(super) fn new(pattern: &Pattern, candidates: &Candidates, grid: Grid) -> Self {
        let board = candidates.board();
        let shade = |read: CellSet, digits: DigitSet| {
            let shaded = candidates.among(read, digits);
            let causes = shaded.iter().map(|&(cell, _)| cell).collect();
            let shown = candidates.among(read, DigitSet::ALL);
            Self { causes, shown, shaded, ..Self::default() }
        };
        match *pattern {
            Pattern::OnlyPlace { cell, digit, house } => {
                let others = house.cells().iter().filter(|&&c| c != cell && board[c].is_none());
                let (causes, unblocked) = blockers(board, others.copied().collect(), digit, grid);
                Self { causes, ..shade(unblocked | CellSet::only(cell), DigitSet::only(digit)) }
            }
            Pattern::OnlyDigit { cell, digit } => {
                let read = CellSet::only(cell);
                let blocker = |other| blockers(board, read, other, grid).0.iter();
                let causes = Digit::all().flat_map(blocker).collect();
                Self { causes, ..shade(read, DigitSet::only(digit)) }
            }
            Pattern::Crossing { digit, within, .. } => {
                shade(within.cell_set(), DigitSet::only(digit))
            }
            Pattern::NakedSubset { cells, digits, .. } => shade(cells, digits),
            Pattern::HiddenSubset { house, digits, .. } => shade(house.cell_set(), digits),
            Pattern::Fish { digit, ref within, .. } => {
                shade(cells_of(within), DigitSet::only(digit))
            }
            _ => Self::default(),
        }
    }

    pub(super) fn show(&mut self, cells: CellSet, candidates: &Candidates) {
        let shown: CellSet = self.shown.iter().map(|&(cell, _)| cell).collect();
        self.shown = candidates.among(shown | cells, DigitSet::ALL);
    }

    pub(super) fn cross_out(&mut self, removals: &[Candidate], candidates: &Candidates) {
        removals.iter().for_each(|&removal| add(&mut self.remove, removal));
        self.show(removals.iter().map(|&(cell, _)| cell).collect(), candidates);
    }

    /// Stops showing the struck candidates that have no mark.
    pub(super) fn hide(&mut self, struck: &CellMap<DigitSet>) {
        let mut hidden = *struck;
        let ends = self.links.iter().flat_map(|link| [link.from, link.to]);
        let marked = self.shaded.iter().chain(&self.ringed).copied();
        for (cell, digits) in marked.chain(ends.map(|(cell, d)| (cell, DigitSet::only(d)))) {
            hidden[cell] -= digits;
        }
        self.shown.iter_mut().for_each(|(cell, digits)| *digits -= hidden[*cell]);
    }
}

/// Adds a candidate to a list that has each cell once.
pub(super) fn add(marks: &mut Vec<(Cell, DigitSet)>, (cell, digit): Candidate) {
    match marks.iter_mut().find(|mark| mark.0 == cell) {
        Some((_, digits)) => digits.insert(digit),
        None => marks.push((cell, DigitSet::only(digit))),
    }
}

/// A house in which these two cells are the only places for the digit.
pub(super) fn house_of_pair(pair: &[Cell], digit: Digit, candidates: &Candidates) -> Option<House> {
    let has_two = |house: &House| candidates.places(*house)[digit.offset()].count_ones() == 2;
    common_houses(pair[0], pair[1]).find(has_two)
}

/// The box first, if they share it.
pub(super) fn common_houses(one: Cell, other: Cell) -> impl Iterator<Item = House> {
    one.houses().iter().rev().copied().filter(move |house| house.cell_set().contains(other))
}

/// A few placed copies of the digit that between them see the cells, and the cells that none sees.
fn blockers(board: &Board, mut cells: CellSet, digit: Digit, grid: Grid) -> (CellSet, CellSet) {
    let copies = board.digits().filter(|&(_, held)| held == digit).map(|(cell, _)| cell);
    let copies: Vec<Cell> = copies.collect();
    let mut chosen = CellSet::EMPTY;
    loop {
        let seen = |copy: Cell| (copy.peer_set() & cells).len();
        let useful = copies.iter().copied().filter(|&copy| seen(copy) > 0);
        let Some(best) = useful.min_by_key(|&c| (!grid.contains(c), Reverse(seen(c)))) else {
            return (chosen, cells);
        };
        chosen.insert(best);
        cells = cells - best.peer_set();
    }
}
