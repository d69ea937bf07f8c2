//! What a level asks of the player, beyond its tier: in version 2, and at Hard in version 3.

use std::ops::RangeInclusive;

use super::draft::Draft;
use crate::board::Board;
use crate::puzzle::level::Level;
use crate::puzzle::measures::{KEY_BLANKS, Path, Visits, Wait};
use crate::solver::marks::{BoardMarks, Solution, Toolkit, Visitor, given_cells};

pub(super) struct Demands {
    pub level: Level,
    least_switches: u32,
    effort: RangeInclusive<u32>,
    least_walls: u32,
    /// As a percentage of the blanks.
    pub latest_first_wall: u32,
    pub needs_key: bool,
}

impl Demands {
    pub fn of_version_2(level: Level) -> Self {
        let (least_switches, effort, least_walls, latest_first_wall) = match level {
            Level::Easy => (0, 0..=0, 0, 100),
            Level::Normal => (5, 0..=600, 1, 70),
            Level::Hard => (6, 700..=2000, 1, 60),
            Level::Crazy => (8, 2001..=3500, 3, 70),
            Level::Einstein => (6, 3501..=u32::MAX, 4, 70),
        };
        Self { level, least_switches, effort, least_walls, latest_first_wall, needs_key: false }
    }

    pub fn hard_of_version_3() -> Self {
        Self { least_walls: 2, needs_key: true, ..Self::of_version_2(Level::Hard) }
    }

    /// Whether easy steps leave three shared boxes open, and other grids then wait for the hard steps
    /// of one. True if the level does not ask for that.
    pub fn has_key(&self, givens: &Board, solution: &[Solution; 5]) -> bool {
        if !self.needs_key {
            return true;
        }
        let visitor = &mut Visitor::new(32);
        let opening = BoardMarks::opening(&given_cells(givens), solution, visitor);
        opening.blanks_in_shared_boxes().into_iter().filter(|&blanks| blanks >= 3).count() >= 3
            && (0..5)
                .any(|grid| Wait::of(grid, opening, Toolkit::TIER_3, visitor).held >= KEY_BLANKS)
    }

    pub fn are_met_by(&self, draft: &Draft) -> bool {
        self.has_interlock(&draft.givens)
            && Path::walk(&draft.givens).is_some_and(|path| self.has_pacing(&path))
            && draft.suits(self.level)
    }

    /// For givens that the level's techniques solve.
    pub fn has_interlock(&self, givens: &Board) -> bool {
        Visits::fewest(givens, self.level.tier()).is_some_and(|visits| {
            visits.switches >= self.least_switches
                && (visits.need_pattern_across_grids || self.level != Level::Einstein)
        })
    }

    fn has_pacing(&self, path: &Path) -> bool {
        self.effort.contains(&path.effort)
            && path.walls >= self.least_walls
            && path.first_wall <= Some(self.latest_first_wall)
    }
}
