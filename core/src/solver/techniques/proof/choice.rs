//! The two facts that every proof is made of: some candidates clash, and some cannot all be wrong.

use crate::board::{Cell, Digit, DigitSet, House};
use crate::solver::candidates::Candidates;

pub(crate) type Candidate = (Cell, Digit);

/// Candidates of which exactly one is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    /// The digits of a cell.
    Cell(Cell),
    /// The places for a digit in a house.
    House(House, Digit),
}

impl Choice {
    /// The choices that hold a candidate, easiest to see first: its cell, its box, its lines.
    pub fn around((cell, digit): Candidate) -> impl Iterator<Item = Self> {
        let houses = cell.houses().iter().rev().map(move |&house| Self::House(house, digit));
        std::iter::once(Self::Cell(cell)).chain(houses)
    }

    pub fn holds(self, (cell, digit): Candidate) -> bool {
        match self {
            Self::Cell(own) => cell == own,
            Self::House(house, own) => digit == own && house.cell_set().contains(cell),
        }
    }

    pub fn count(self, candidates: &Candidates) -> usize {
        self.open(candidates).len()
    }

    pub fn options(self, candidates: &Candidates) -> impl Iterator<Item = Candidate> + use<> {
        self.open(candidates).iter().map(move |nth| match self {
            Self::Cell(cell) => (cell, nth),
            Self::House(house, digit) => (house.cells()[nth.offset()], digit),
        })
    }

    /// Which of its nine are left. A house's places count from 1, as digits do.
    fn open(self, candidates: &Candidates) -> DigitSet {
        match self {
            Self::Cell(cell) => candidates.of(cell),
            Self::House(house, digit) => {
                DigitSet::from_bits(candidates.places(house)[digit.offset()])
            }
        }
    }
}

/// Whether they cannot both be right.
pub(crate) fn clash(one: Candidate, other: Candidate) -> bool {
    if one.0 == other.0 { one.1 != other.1 } else { one.1 == other.1 && one.0.sees(other.0) }
}

impl Candidates {
    pub fn all(&self) -> impl Iterator<Item = Candidate> {
        Cell::all().flat_map(|cell| self.of(cell).iter().map(move |digit| (cell, digit)))
    }

    pub fn has(&self, (cell, digit): Candidate) -> bool {
        self.of(cell).contains(digit)
    }

    /// The candidates that clash with this one.
    pub(super) fn rivals(
        &self,
        (cell, digit): Candidate,
    ) -> impl Iterator<Item = Candidate> + use<> {
        let digits = self.of(cell) - DigitSet::only(digit);
        let peers = self.cells_for(digit) & cell.peer_set();
        digits.iter().map(move |d| (cell, d)).chain(peers.iter().map(move |peer| (peer, digit)))
    }

    /// The candidates that are right if this one is wrong, each with the choice that says so.
    pub(super) fn partners(&self, of: Candidate) -> impl Iterator<Item = (Candidate, Choice)> {
        let pairs = Choice::around(of).filter(|choice| choice.count(self) == 2);
        pairs.filter_map(move |pair| Some((pair.options(self).find(|&other| other != of)?, pair)))
    }

    /// Whether ruling it out would leave a single.
    pub(super) fn hides_a_single(&self, candidate: Candidate) -> bool {
        Choice::around(candidate).any(|choice| choice.count(self) == 2)
    }
}
