//! What Crazy and Einstein ask of a puzzle. Percentages are of its blanks.

use std::ops::RangeInclusive;

use crate::solver::marks::{BoardMarks, Toolkit, Visitor};

pub(super) struct Table {
    pub givens: RangeInclusive<u32>,
    /// The least percentage left after easy steps, and then after each round.
    pub left: &'static [u32],
    /// The least percentage left at each crossing. No further crossing is allowed.
    pub crossings: &'static [u32],
    /// None for the first stage of a search, which leaves the rest for later.
    pub rest: Option<Rest>,
    /// For the search: see `Dice::tolerance`.
    pub temperature: usize,
    /// For the search: the steps that add a given.
    pub percent_adding: usize,
}

pub(super) struct Rest {
    /// As [`Table::left`], when tier 3 counts as easy.
    pub top_left: &'static [u32],
    pub most_percent_in_round: u32,
    /// But for the last round, and for so many `thin_rounds`.
    pub least_digits_in_round: u32,
    pub thin_rounds: u32,
    pub keys: usize,
    pub knots: usize,
    /// In cells.
    pub longest_chain: u8,
    pub walls: u32,
    pub effort: RangeInclusive<u32>,
    /// In hard steps.
    pub longest_stall: u32,
    /// In digits.
    pub longest_easy_run: u32,
}

pub(super) const LEAST_PERCENT_BY_EASY_STEPS: u32 = 10;
/// After easy steps, in each shared box. After tier 3, in three of them.
pub(super) const BLANKS_IN_A_SHARED_BOX: u32 = 3;
pub(super) const BLANKS_IN_ALL_SHARED_BOXES: u32 = 20;
pub(super) const DIGITS_BETWEEN_CROSSINGS: u32 = 20;
pub(super) const HARD_TECHNIQUES: u32 = 3;
pub(super) const MOST_SEALED_SHARE: u32 = 33;

pub(super) const CRAZY: Table = Table {
    givens: 74..=79,
    left: &[65, 45, 20],
    crossings: &[],
    rest: Some(Rest {
        top_left: &[50, 15],
        most_percent_in_round: 36,
        least_digits_in_round: 8,
        thin_rounds: 0,
        keys: 3,
        knots: 2,
        longest_chain: 6,
        walls: 3,
        effort: 3000..=5000,
        longest_stall: 4,
        longest_easy_run: 110,
    }),
    temperature: 3,
    percent_adding: 3,
};

pub(super) const EINSTEIN: Table = Table {
    givens: 0..=78,
    left: &[70, 55, 40, 20],
    crossings: &[55, 30],
    rest: Some(Rest {
        top_left: &[55, 30, 10],
        most_percent_in_round: 33,
        least_digits_in_round: 5,
        thin_rounds: 1,
        keys: 4,
        knots: 3,
        longest_chain: 9,
        walls: 4,
        effort: 5001..=u32::MAX,
        longest_stall: 6,
        longest_easy_run: 100,
    }),
    temperature: 4,
    percent_adding: 3,
};

/// Crossings are found by chance, and far sooner on a board that has givens to spare.
pub(super) const EINSTEIN_CROSSINGS: Table =
    Table { givens: 96..=100, left: &[70, 55], rest: None, percent_adding: 20, ..EINSTEIN };

impl Table {
    /// Where the steps end that a puzzle may need: those across grids only if it has crossings.
    pub fn advance<'a>(&self, mut marks: BoardMarks<'a>, visitor: &mut Visitor) -> BoardMarks<'a> {
        if self.crossings.is_empty() {
            marks.advance_in_grids([Toolkit::ALL; 5], visitor);
        } else {
            marks.advance(Toolkit::ALL, visitor);
        }
        marks
    }
}
