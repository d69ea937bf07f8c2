//! How far a sketch is from its table. A missing blank costs 1, unless a weight says otherwise.
//!
//! The cheap measures come first, and scoring stops as soon as the cost is more than is tolerated.

use std::ops::RangeInclusive;

use super::sketch::Sketch;
use super::table::{self, Rest, Table};
use crate::board::Cell;
use crate::puzzle::measures::{KEY_BLANKS, KNOT_BLANKS, Path, Round, Wait};
use crate::solver::Technique::{HiddenQuad, SimpleColouring, XWing};
use crate::solver::marks::{BoardMarks, Toolkit, Visitor};

/// For each given outside the band.
const GIVEN: u32 = 13;
const EXTRA_CROSSING: u32 = 8;
const MISSING_TECHNIQUE: u32 = 16;
const LONG_CHAIN: u32 = 16;

/// None if it is more than `tolerated`, or if the techniques do not solve the sketch.
pub(super) fn of(
    sketch: &Sketch,
    table: &Table,
    tolerated: u32,
    visitor: &mut Visitor,
) -> Option<u32> {
    let givens = sketch.count();
    let blanks = Cell::COUNT as u32 - givens;
    let mut score = Score { table, blanks, cost: 0, tolerated, visitor };
    score.add(GIVEN * outside(givens, &table.givens))?;
    let opening = sketch.opening(score.visitor);
    score.opening(&opening)?;
    score.rounds(opening)?;
    if let Some(rest) = &table.rest {
        let top = score.top_rounds(opening, rest)?;
        score.keys_and_knots(opening, rest)?;
        score.techniques(opening, top, rest)?;
    }
    Some(score.cost)
}

/// What the fixed solving path misses. It takes as long to find as ten steps of the annealing.
pub(super) fn of_path(sketch: &Sketch, table: &Table) -> u32 {
    let Some(rest) = &table.rest else { return 0 };
    let path = Path::walk(&sketch.draft().givens).expect("the sketch is always solvable");
    outside(path.effort, &rest.effort).div_ceil(40)
        + 3 * rest.walls.saturating_sub(path.walls)
        + 3 * path.longest_stall.saturating_sub(rest.longest_stall)
        + path.longest_easy_run.saturating_sub(rest.longest_easy_run).div_ceil(3)
        + path.sealed_share().saturating_sub(table::MOST_SEALED_SHARE).div_ceil(3)
}

struct Score<'a> {
    table: &'a Table,
    /// Before any step.
    blanks: u32,
    cost: u32,
    tolerated: u32,
    visitor: &'a mut Visitor,
}

impl Score<'_> {
    fn add(&mut self, cost: u32) -> Option<()> {
        self.cost += cost;
        (self.cost <= self.tolerated).then_some(())
    }

    /// How many more blanks it would take for this percentage to be left.
    fn shortfall(&self, left: u32, percent: u32) -> u32 {
        (percent * self.blanks).div_ceil(100).saturating_sub(left)
    }

    fn opening(&mut self, opening: &BoardMarks) -> Option<()> {
        let (left, shared) = (opening.blanks(), opening.blanks_in_shared_boxes());
        self.add(
            self.shortfall(left, self.table.left[0])
                + self.shortfall(self.blanks - left, table::LEAST_PERCENT_BY_EASY_STEPS)
                + 3 * least_missing(shared, table::BLANKS_IN_A_SHARED_BOX, 4)
                + 2 * table::BLANKS_IN_ALL_SHARED_BOXES.saturating_sub(shared.iter().sum()),
        )
    }

    fn rounds(&mut self, mut marks: BoardMarks) -> Option<()> {
        let mut least_left = self.table.left[1..].iter();
        let mut crossings = self.table.crossings.iter();
        let (mut left, mut thin_rounds, mut last_crossing) = (marks.blanks(), 0, u32::MAX);
        while left > 0 {
            if self.table.crossings.is_empty() {
                marks.visit_all(Toolkit::ALL, self.visitor).then_some(())?;
                marks.advance(Toolkit::EASY, self.visitor);
            } else if Round::take(&mut marks, Toolkit::EASY, Toolkit::ALL, self.visitor)?
                == Round::Crossing
            {
                if last_crossing - left >= table::DIGITS_BETWEEN_CROSSINGS
                    && let Some(&percent) = crossings.next()
                {
                    self.add(2 * self.shortfall(left, percent))?;
                    last_crossing = left;
                } else {
                    self.add(EXTRA_CROSSING)?;
                }
            }
            let filled = left - marks.blanks();
            left -= filled;
            self.add(least_left.next().map_or(0, |&percent| self.shortfall(left, percent)))?;
            if let Some(rest) = &self.table.rest {
                let most = rest.most_percent_in_round * self.blanks / 100;
                self.add(filled.saturating_sub(most).div_ceil(2))?;
                if filled < rest.least_digits_in_round && left > 0 {
                    thin_rounds += 1;
                    if thin_rounds > rest.thin_rounds {
                        self.add(4 + 2 * (rest.least_digits_in_round - filled))?;
                    }
                }
            }
        }
        self.add(least_left.map(|&percent| self.shortfall(0, percent)).sum())?;
        self.add(crossings.map(|&percent| 2 * self.shortfall(0, percent)).sum())
    }

    /// Returns the marks where tier 3 ends.
    fn top_rounds<'a>(&mut self, mut top: BoardMarks<'a>, rest: &Rest) -> Option<BoardMarks<'a>> {
        top.advance(Toolkit::TIER_3, self.visitor);
        self.add(
            3 * least_missing(top.blanks_in_shared_boxes(), table::BLANKS_IN_A_SHARED_BOX, 3),
        )?;
        let mut marks = top;
        for (round, &percent) in rest.top_left.iter().enumerate() {
            if round > 0 {
                Round::take(&mut marks, Toolkit::TIER_3, Toolkit::ALL, self.visitor);
            }
            self.add(self.shortfall(marks.blanks(), percent))?;
        }
        Some(top)
    }

    fn keys_and_knots(&mut self, opening: BoardMarks, rest: &Rest) -> Option<()> {
        // A grid that has not been tried counts as both, so the cost can only grow.
        let (mut held, mut left, before) = ([KEY_BLANKS; 5], [KNOT_BLANKS; 5], self.cost);
        for grid in (0..5).rev() {
            let wait = Wait::of(grid, opening, Toolkit::ALL, self.visitor);
            (held[grid], left[grid], self.cost) = (wait.held, wait.left, before);
            self.add(
                least_missing(held, KEY_BLANKS, rest.keys)
                    + 2 * least_missing(left, KNOT_BLANKS, rest.knots),
            )?;
        }
        Some(())
    }

    /// Hints take no technique while easier ones still lead to a digit. So if a group of techniques
    /// fills cells that all easier ones do not, the hints are sure to teach one of that group.
    fn techniques(&mut self, opening: BoardMarks, top: BoardMarks, rest: &Rest) -> Option<()> {
        let mut marks = opening;
        marks.advance(Toolkit::up_to(XWing), self.visitor);
        let mut groups =
            u32::from(marks.blanks() < opening.blanks()) + u32::from(top.blanks() < marks.blanks());
        marks = top;
        for toolkit in [Toolkit::up_to(HiddenQuad), Toolkit::up_to(SimpleColouring)] {
            let before = marks.blanks();
            marks.advance(toolkit, self.visitor);
            groups += u32::from(marks.blanks() < before);
        }
        groups += u32::from(marks.blanks() > 0);
        self.add(MISSING_TECHNIQUE * table::HARD_TECHNIQUES.saturating_sub(groups))?;
        marks.advance(Toolkit::with_chains_of(rest.longest_chain), self.visitor);
        self.add(if marks.blanks() > 0 { LONG_CHAIN } else { 0 })
    }
}

fn outside(value: u32, range: &RangeInclusive<u32>) -> u32 {
    value.abs_diff(value.clamp(*range.start(), *range.end()))
}

/// How much is missing for `count` of the values to reach `least`.
fn least_missing<const N: usize>(values: [u32; N], least: u32, count: usize) -> u32 {
    let mut missing = values.map(|value| least.saturating_sub(value));
    missing.sort_unstable();
    missing[..count].iter().sum()
}
