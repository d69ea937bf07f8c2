//! The pencil marks of one 9x9 grid, kept up to date by singles and locked candidates.
//!
//! The generator and the count of switches work on these. The exact solver has the like, but is free
//! to deduce more or guess elsewhere. Here either would change the puzzles.

mod board;
mod colouring;
mod cycles;
mod grids;
mod links;
mod open;
mod solution;
mod spot;
mod steps;
mod visitor;

pub(crate) use board::BoardMarks;
pub(crate) use grids::{CENTRE, CORNERS, GRIDS, Grids, SHARED_BOXES, given_cells, shared_cells};
pub(crate) use solution::Solution;
pub(crate) use spot::Spot;
pub(crate) use visitor::{Toolkit, Visitor};

use super::exact::bands::Bands;
use crate::board::{Board, Digit, DigitSet, Grid};

const MOST_GUESSES: u32 = 100;

/// For each digit, the cells of one grid that can hold it.
pub(crate) type Places = [Bands; 9];

/// Each array has one set of cells for each digit. The hot paths change them in place: a build for
/// size would call out to copy one.
#[derive(Clone, Copy)]
pub(crate) struct Marks {
    places: [Bands; 9],
    /// `places` when locked candidates had nothing more to say about it.
    examined: [Bands; 9],
    /// The places that are alone in their row.
    placed: [Bands; 9],
}

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Given {
    pub spot: Spot,
    pub digit: Digit,
}

impl From<Places> for Marks {
    /// Not yet settled.
    fn from(places: Places) -> Self {
        Self { places, ..Self::BLANK }
    }
}

impl Marks {
    pub const BLANK: Self =
        Self { places: [Bands::ALL; 9], examined: [Bands::ALL; 9], placed: [Bands::EMPTY; 9] };

    /// The digits that the board has in this grid. Not yet settled.
    pub fn read(board: &Board, grid: Grid) -> Self {
        // Blanks gather under 0, which spares a branch that no processor could predict.
        let mut holding = [Bands::EMPTY; 10];
        for spot in Spot::all() {
            let cells = &mut holding[usize::from(board[spot.cell(grid)].map_or(0, Digit::get))];
            *cells = *cells | spot.set();
        }
        let [blanks, givens @ ..] = holding;
        Self { places: givens.map(|given| given | (blanks - given.whole_rows())), ..Self::BLANK }
    }

    /// Writes the digits that settled marks have placed to this grid of the board.
    pub fn write(&self, board: &mut Board, grid: Grid) {
        for (digit, placed) in Digit::all().zip(self.placed) {
            Spot::each_in(placed).for_each(|spot| board[spot.cell(grid)] = Some(digit));
        }
    }

    /// Drops what `other` has ruled out of `its_box`, which is the opposite corner box here.
    /// Tells whether that was news.
    pub fn follow(&mut self, other: &Self, its_box: Bands) -> bool {
        Bands::follow(&mut self.places, &other.places, its_box)
    }

    pub fn places(&self, digit: Digit) -> Bands {
        self.places[digit.offset()]
    }

    pub fn all_places(&self) -> &Places {
        &self.places
    }

    pub fn allows(&self, Given { spot, digit }: Given) -> bool {
        self.places(digit).meets(spot.set())
    }

    /// Whether settling has found the spot's digit.
    pub fn has_placed(&self, spot: Spot) -> bool {
        self.placed.iter().any(|placed| placed.meets(spot.set()))
    }

    pub fn place(&mut self, Given { spot, digit }: Given) {
        let cell = spot.set();
        let kept = self.places(digit) - (cell.whole_rows() - cell);
        self.places.iter_mut().for_each(|places| *places = *places - cell);
        self.places[digit.offset()] = kept;
    }

    pub fn rule_out(&mut self, digit: Digit, cells: Bands) {
        self.places[digit.offset()] = self.places(digit) - cells;
    }

    /// Drops the marks that two solutions have in common.
    pub fn rule_out_shared(&mut self, one: &Self, other: &Self) {
        Digit::all()
            .for_each(|digit| self.rule_out(digit, one.places(digit) & other.places(digit)));
    }

    /// With these marks added. Not yet settled.
    pub fn allowing(&self, marks: &[Given]) -> Self {
        let mut places = self.places;
        for Given { spot, digit } in marks {
            places[digit.offset()] = places[digit.offset()] | spot.set();
        }
        Self { places, ..Self::BLANK }
    }

    /// Drops the marks that `other` lacks.
    pub fn intersect(&mut self, other: &Self) {
        self.places
            .iter_mut()
            .zip(&other.places)
            .for_each(|(ours, &theirs)| *ours = *ours & theirs);
    }

    /// Whether `other` has every mark that is here.
    pub fn is_within(&self, other: &Self) -> bool {
        let extra = self.places.iter().zip(&other.places).map(|(&ours, &theirs)| ours - theirs);
        extra.fold(Bands::EMPTY, |all, extra| all | extra).is_empty()
    }

    /// How many marks these cells hold.
    pub fn count_in(&self, cells: Bands) -> u32 {
        Bands::total(&self.places, cells)
    }

    /// Takes the digits of these cells, which have one mark each, from their peers, and no more.
    pub fn strike_peers(&mut self, cells: Bands) {
        for places in &mut self.places {
            *places = *places - ((*places & cells).whole_houses() - cells);
        }
    }

    /// Deduces by singles alone, from marks that have a solution.
    fn settle_by_singles(&mut self) {
        loop {
            let before = self.places;
            let hidden = self.places.map(Bands::alone_in_a_house);
            let taken = hidden.iter().fold(Bands::EMPTY, |taken, &hidden| taken | hidden);
            for (places, hidden) in self.places.iter_mut().zip(hidden) {
                *places = *places - (taken - hidden);
            }
            self.strike_peers(Bands::ALL - self.open());
            if self.places == before {
                return;
            }
        }
    }

    /// Deduces all it can, and is false if it meets a contradiction. Neither that nor the marks
    /// left depend on the order of the deductions.
    #[must_use]
    pub fn settle(&mut self) -> bool {
        loop {
            let mut changed = (0..9).fold(0_u32, |changed, digit| {
                changed | u32::from(self.places[digit] != self.examined[digit]) << digit
            });
            if changed == 0 {
                return true;
            }
            while changed != 0 {
                let digit = changed.trailing_zeros() as usize;
                changed &= changed - 1;
                self.examined[digit] = self.places[digit].locked_by_rows();
                let places = self.examined[digit].locked_by_columns();
                if places.is_empty() {
                    return false;
                }
                self.places[digit] = places;
                self.placed[digit] = places - places.after_first_in_row().whole_rows();
            }

            let taken = self.placed.iter().fold(Bands::EMPTY, |taken, &placed| taken | placed);
            let [mut possible, mut open] = [Bands::EMPTY; 2];
            for (places, &placed) in self.places.iter_mut().zip(&self.placed) {
                *places = *places - (taken - placed);
                (possible, open) = (possible | *places, open | (possible & *places));
            }
            if possible != Bands::ALL || taken.meets(open) {
                return false;
            }
            self.place_naked_singles(Bands::ALL - open - taken);
        }
    }

    /// One to a row, so that two for the same digit end as a contradiction.
    fn place_naked_singles(&mut self, cells: Bands) {
        if !cells.is_empty() {
            let cells = cells - cells.after_first_in_row();
            for places in &mut self.places {
                *places = *places - ((*places & cells).whole_rows() - cells);
            }
        }
    }

    /// The settled marks after one more given, unless it leads to a contradiction.
    pub fn with(&self, given: Given) -> Option<Self> {
        self.with_all(&[given])
    }

    pub fn with_all(&self, givens: &[Given]) -> Option<Self> {
        let mut marks = *self;
        givens.iter().for_each(|&given| marks.place(given));
        marks.settle().then_some(marks)
    }

    /// How many marks must still go. Zero when solved.
    pub fn surplus(&self) -> u32 {
        self.count_in(Bands::ALL) - 81
    }

    /// The surplus of [`Self::with`], without handing the marks back.
    pub fn surplus_with(&self, given: Given) -> Option<u32> {
        let mut marks = *self;
        marks.place(given);
        marks.settle().then(|| marks.surplus())
    }

    /// The cells that have more than one mark.
    pub fn open(&self) -> Bands {
        Bands::in_more_than::<2>(&self.places)[1]
    }

    /// Something made of each mark in an open cell, by digit and then in reading order.
    pub fn open_marks<T>(&self, make: impl Fn(Given) -> T) -> Vec<T> {
        let (open, mut all) = (self.open(), Vec::with_capacity(self.surplus() as usize + 81));
        for digit in Digit::all() {
            for spot in Spot::each_in(self.places(digit) & open) {
                all.push(make(Given { spot, digit }));
            }
        }
        all
    }

    /// Up to two solutions of settled marks. None if they take too many guesses to find, which
    /// keeps a rare treacherous grid from holding up a cancel.
    pub fn solutions(&self) -> Option<Vec<Self>> {
        let (mut found, mut guesses_left) = (Vec::with_capacity(2), MOST_GUESSES);
        self.guess(&mut found, &mut guesses_left)?;
        Some(found)
    }

    fn guess(&self, found: &mut Vec<Self>, guesses_left: &mut u32) -> Option<()> {
        let Some(branches) = self.branches() else {
            found.push(*self);
            return Some(());
        };
        for branch in branches.filter_map(|given| self.with(given)) {
            *guesses_left = guesses_left.checked_sub(1)?;
            branch.guess(found, guesses_left)?;
            if found.len() == 2 {
                break;
            }
        }
        Some(())
    }

    /// The ways to fill the first cell with two marks, or else the first open one. None if solved.
    pub fn branches(&self) -> Option<impl Iterator<Item = Given> + Clone> {
        let [_, open, over_two] = Bands::in_more_than(&self.places);
        let spot = Spot::each_in(open - over_two).next().or_else(|| Spot::each_in(open).next())?;
        let (lane, bit) = Bands::place(spot.row(), spot.column());
        let digits = self
            .places
            .iter()
            .rev()
            .fold(0, |digits, places| digits << 1 | u16::from(places.lane(lane) & bit != 0));
        Some(DigitSet::from_bits(digits).iter().map(move |digit| Given { spot, digit }))
    }
}

#[cfg(test)]
mod tests;
