//! How hard a puzzle is, and what it takes to solve.

use std::collections::BTreeMap;

use super::level::Level;
use crate::board::Board;
use crate::solver::{Candidates, Verdict, independent_grids, next_step};
use crate::solver::{Solutions, Technique, solve, solve_by_techniques};

/// What the grader finds out about a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// How many cells are filled.
    pub givens: usize,
    /// How many solutions it has.
    pub solutions: SolutionCount,
    /// The tier of the hardest step, from 1 to 4, or 5 if the techniques run out. `None` unless
    /// there is exactly one solution.
    pub tier: Option<u8>,
    /// How many grids have one solution from their own givens alone. `None` unless the whole
    /// puzzle has exactly one.
    pub independent_grids: Option<u8>,
    /// Each technique used, easiest first, with its number of steps. Empty unless there is exactly
    /// one solution.
    pub techniques: Vec<(Technique, usize)>,
}

/// None, one or many. As a number, many is 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolutionCount {
    /// The givens contradict each other.
    None = 0,
    /// A proper puzzle.
    One = 1,
    /// Two or more.
    Many = 2,
}

impl Grade {
    /// The hardest technique used.
    pub fn hardest(&self) -> Option<Technique> {
        self.techniques.last().map(|&(technique, _)| technique)
    }
}

/// Grades a puzzle by always taking the easiest step on the whole board.
pub fn grade(puzzle: &Board) -> Grade {
    let solutions = match solve(puzzle) {
        Solutions::None => SolutionCount::None,
        Solutions::One(_) => SolutionCount::One,
        Solutions::Many(..) => SolutionCount::Many,
    };
    let mut grade = Grade {
        givens: puzzle.count(),
        solutions,
        tier: None,
        independent_grids: None,
        techniques: Vec::new(),
    };
    if solutions == SolutionCount::One {
        let mut candidates = Candidates::new(puzzle);
        let mut counts = BTreeMap::new();
        while let Some(step) = next_step(&candidates) {
            candidates.apply(&step.effect);
            *counts.entry(step.technique).or_default() += 1;
        }
        grade.techniques = counts.into_iter().collect();
        let verdict = Verdict { solved: candidates.is_solved(), hardest: grade.hardest() };
        grade.tier = Some(verdict.tier());
        grade.independent_grids = Some(independent_grids(puzzle));
    }
    grade
}

/// The easiest level whose techniques solve the puzzle. `None` if no techniques do.
pub(crate) fn level_needed(givens: &Board) -> Option<Level> {
    let tier = solve_by_techniques(givens, Technique::XyChain.tier()).tier();
    Level::ALL.into_iter().find(|level| level.tier() >= tier)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{Samples, test_on_samples};

    test_on_samples!(puzzles_get_their_known_grades);
    fn puzzles_get_their_known_grades(samples: Samples) {
        for sample in samples.puzzles() {
            let grade = grade(&sample.puzzle);
            assert_eq!(
                (grade.solutions as u8, grade.tier, grade.independent_grids),
                (sample.solutions, sample.tier, sample.independent_grids),
                "{} took {:?}",
                sample.name,
                grade.techniques,
            );
        }
    }

    #[test]
    fn a_puzzle_with_many_solutions_has_no_tier() {
        let grade = grade(&Board::default());
        assert_eq!((grade.givens, grade.solutions), (0, SolutionCount::Many));
        assert_eq!((grade.tier, grade.independent_grids, grade.hardest()), (None, None, None));
    }

    #[test]
    fn one_blank_takes_one_hidden_single() {
        let Solutions::Many(mut board, _) = solve(&Board::default()) else { unreachable!() };
        board[crate::board::Grid::Centre.cell(4, 4)] = None;
        let grade = grade(&board);
        assert_eq!((grade.givens, grade.tier, grade.independent_grids), (368, Some(1), Some(5)));
        assert_eq!(grade.techniques, [(Technique::HiddenSingle, 1)]);
    }
}
