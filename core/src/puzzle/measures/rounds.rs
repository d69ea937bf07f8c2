//! Whether the hard part of a puzzle is a Samurai: how the grids wait for each other's hard steps.
//!
//! Nothing here depends on the order of the steps.

use crate::board::Board;
use crate::solver::Technique::SimpleColouring;
use crate::solver::marks::{BoardMarks, Solution, Toolkit, Visitor, given_cells};

/// A grid is a *key* if this many blanks outside it wait for its hard steps.
pub(in crate::puzzle) const KEY_BLANKS: u32 = 20;
/// A grid is a *knot* if its first hard steps, however late, leave this many of its blanks.
pub(in crate::puzzle) const KNOT_BLANKS: u32 = 12;

/// Empty for a puzzle that needs no hard step.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct HardPart {
    /// The blanks before each round.
    pub rounds: Vec<u32>,
    /// The blanks before each round that is a crossing.
    pub crossings: Vec<u32>,
    pub keys: u32,
    pub knots: u32,
    pub longest_chain: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::puzzle) enum Round {
    /// Each grid was visited, all five from the same position.
    Visits,
    /// No visit helped, so the steps across two grids were taken.
    Crossing,
}

/// What comes of taking no hard step in one grid for as long as possible.
#[derive(Clone, Copy)]
pub(in crate::puzzle) struct Wait {
    /// The blanks outside the grid when nothing else is left to do.
    pub held: u32,
    /// The blanks inside it after one visit from there.
    pub left: u32,
}

impl HardPart {
    /// For a puzzle that the techniques of this tier solve.
    pub fn of(puzzle: &Board, solution: &Board, tier: u8) -> Self {
        let hard = if tier < 4 { Toolkit::TIER_3 } else { Toolkit::ALL };
        let (solution, visitor) = (Solution::of_each_grid(solution), &mut Visitor::new(64));
        let opening = BoardMarks::opening(&given_cells(puzzle), &solution, visitor);
        let (mut part, mut marks) = (Self::default(), opening);
        while let before @ 1.. = marks.blanks()
            && let Some(round) = Round::take(&mut marks, Toolkit::EASY, hard, visitor)
        {
            part.rounds.push(before);
            part.crossings.extend((round == Round::Crossing).then_some(before));
        }
        for grid in 0..5 {
            let Wait { held, left } = Wait::of(grid, opening, hard, visitor);
            part.keys += u32::from(held >= KEY_BLANKS);
            part.knots += u32::from(left >= KNOT_BLANKS);
        }
        marks = opening;
        marks.advance(Toolkit::up_to(SimpleColouring), visitor);
        // A chain of three cells is an XY-Wing.
        for cells in 4..=u8::MAX {
            if marks.blanks() > 0 {
                marks.advance(Toolkit::with_chains_of(cells), visitor);
                part.longest_chain = cells.into();
            }
        }
        part
    }
}

impl Round {
    /// Takes one round of `hard` steps, and then every `free` step. None if there is no step.
    pub fn take(
        marks: &mut BoardMarks,
        free: Toolkit,
        hard: Toolkit,
        visitor: &mut Visitor,
    ) -> Option<Self> {
        let round = if marks.visit_all(hard, visitor) {
            Self::Visits
        } else {
            marks.step_across(hard, None).then_some(Self::Crossing)?
        };
        marks.advance(free, visitor);
        Some(round)
    }
}

impl Wait {
    pub fn of(grid: usize, mut marks: BoardMarks, hard: Toolkit, visitor: &mut Visitor) -> Self {
        marks.advance_around(grid, hard, visitor);
        let held = marks.blanks() - marks.blanks_in(grid);
        Self { held, left: marks.blanks_after_visit(grid, hard, visitor) }
    }
}
