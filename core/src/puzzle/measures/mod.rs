//! What a puzzle asks of a player beyond its tier: effort, pacing, and going between grids.
//!
//! The generators accept puzzles by these measures, so their definitions can never change.

mod path;
mod rounds;
mod steps;
mod visits;

pub(super) use path::Path;
pub(super) use rounds::{KEY_BLANKS, KNOT_BLANKS, Round, Wait};
pub(super) use steps::cost;
pub(super) use visits::Visits;

use crate::board::Board;
use crate::solver::{Solutions, solve};
use rounds::HardPart;

/// How much work a puzzle takes, and how that work is spread.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Measures {
    path: Path,
    visits: Visits,
    hard_part: HardPart,
}

/// Measures a puzzle, unless the techniques of tiers 1 to 4 do not solve it.
///
/// ```
/// use samurai_core::{Code, Level, generate, measure};
///
/// let puzzle = generate(Code::fresh(Level::Hard, 7), &false.into())?;
/// assert!(measure(&puzzle.givens).is_some_and(|measures| measures.switches() >= 6));
/// # Ok::<(), samurai_core::Cancelled>(())
/// ```
pub fn measure(puzzle: &Board) -> Option<Measures> {
    let path = Path::walk(puzzle)?;
    let Solutions::One(solution) = solve(puzzle) else { return None };
    let hard_part = HardPart::of(puzzle, &solution, path.tier);
    Some(Measures { visits: Visits::fewest(puzzle, path.tier)?, path, hard_part })
}

impl Measures {
    /// The summed costs of the steps beyond singles, along one fixed solving path.
    pub fn effort(&self) -> u32 {
        self.path.effort
    }

    /// How often that path can go on only by a step of the puzzle's own tier. 0 at tier 1.
    pub fn walls(&self) -> u32 {
        self.path.walls
    }

    /// The percentage of the blanks that is filled before the first wall, if there is one.
    pub fn first_wall(&self) -> Option<u32> {
        self.path.first_wall
    }

    /// The fewest times that a player who works in one grid at a time must move to another.
    pub fn switches(&self) -> u32 {
        self.visits.switches
    }

    /// Whether some step must use a pattern that lies across two grids.
    pub fn needs_pattern_across_grids(&self) -> bool {
        self.visits.need_pattern_across_grids
    }

    /// The blanks before each round of hard steps, those of tiers 3 and 4. In a round each grid
    /// takes all the steps that it has, and only then hears from the others.
    pub fn rounds(&self) -> &[u32] {
        &self.hard_part.rounds
    }

    /// The blanks before each round in which only a pattern across two grids helps.
    pub fn crossings(&self) -> &[u32] {
        &self.hard_part.crossings
    }

    /// How many grids have hard steps that 20 blanks or more in other grids wait for.
    pub fn keys(&self) -> u32 {
        self.hard_part.keys
    }

    /// How many grids must be left with 12 blanks or more after their first hard steps.
    pub fn knots(&self) -> u32 {
        self.hard_part.knots
    }

    /// The cells of the longest XY-Chain that cannot be avoided, or 0 if none is needed.
    pub fn longest_chain(&self) -> u32 {
        self.hard_part.longest_chain
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::samples::Samples;

    #[test]
    fn puzzles_get_the_measures_that_an_independent_program_found() {
        let table = fs::read_to_string(Samples::Generated.path("measures.tsv")).unwrap();
        for row in table.lines().skip(1) {
            let (puzzle, expected) = row.split_once('\t').unwrap();
            let found = measure(&puzzle.parse().unwrap()).map_or("-".to_owned(), |found| {
                let first_wall = found.first_wall().map_or("-".to_owned(), |at| at.to_string());
                let (effort, switches, walls) = (found.effort(), found.switches(), found.walls());
                let across = found.needs_pattern_across_grids();
                let (Measures { path, hard_part: hard, .. }, sealed) =
                    (&found, found.path.sealed_share());
                let HardPart { rounds, crossings, keys, knots, longest_chain } = hard;
                let (stall, run) = (path.longest_stall, path.longest_easy_run);
                format!("{effort}\t{switches}\t{walls}\t{first_wall}\t{across}")
                    + &format!("\t{rounds:?}\t{crossings:?}\t{keys}\t{knots}\t{longest_chain}")
                    + &format!("\t{stall}\t{run}\t{sealed}")
            });
            assert_eq!(found, expected, "{puzzle}");
        }
    }

    #[test]
    fn only_a_puzzle_that_the_techniques_solve_has_measures() {
        for sample in Samples::Generated.puzzles() {
            let solved = sample.tier.is_some_and(|tier| tier <= 4);
            assert_eq!(measure(&sample.puzzle).is_some(), solved, "{}", sample.name);
        }
    }

    #[test]
    fn a_finished_board_takes_no_effort_and_no_switch() {
        let solution = Samples::Generated.puzzles().remove(0).solution.unwrap();
        let found = measure(&solution).unwrap();
        assert_eq!((found.effort(), found.switches(), found.first_wall()), (0, 0, None));
    }
}
