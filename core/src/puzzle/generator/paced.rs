//! Normal and Hard from version 2 on: givens are dug out of a finished board in half-turn pairs.
//!
//! The digging goes below the level's count of givens, to where boards are harder and their grids
//! need each other. Then it puts back only givens that leave the first wall early, the switches
//! many and the hardest technique needed, and in version 3 some grid a key.

use super::cancel::{Cancel, Cancelled};
use super::demands::Demands;
use super::dice::Dice;
use super::digging::Dug;
use super::draft::Draft;
use super::techniques;
use crate::board::{Board, Cell};
use crate::puzzle::level::Level;
use crate::solver::Technique::{HiddenPair, NakedSingle, XWing, XyWing};
use crate::solver::independent_grids;
use crate::solver::marks::{Grids, Solution};

/// Deep enough for one board in three to have an early wall.
const NORMAL_DEPTH: usize = 110;
/// Left to chance, most Hard puzzles turn on an XY-Wing. Without it, a key is too rare to wait for.
const ATTEMPTS_WITHOUT_WINGS: u32 = 8;

pub(super) fn find(
    demands: &Demands,
    failures: u32,
    dice: &mut Dice,
    cancel: Cancel,
) -> Result<Option<Draft>, Cancelled> {
    let (level, band) = (demands.level, demands.level.givens());
    let (depth, tier_below, ceiling) = match level {
        Level::Normal => (NORMAL_DEPTH, NakedSingle, HiddenPair),
        _ if failures < ATTEMPTS_WITHOUT_WINGS && !demands.needs_key => (0, HiddenPair, XWing),
        _ => (0, HiddenPair, XyWing),
    };
    let dug = Dug::new(depth, ceiling, band, dice, cancel)?;

    let blanks = (Cell::COUNT - dug.target) as u32;
    let has_early_wall = |givens: &Board| {
        let mut grids = Grids::read(givens);
        grids.advance(tier_below);
        100 * grids.open_cells() >= (100 - demands.latest_first_wall) * blanks
    };
    let solution = Solution::of_each_grid(&dug.solution);
    if !has_early_wall(&dug.givens) || !demands.has_key(&dug.givens, &solution) {
        return Ok(None);
    }
    let verdict = techniques::verdict(&dug.givens, level.tier());
    let draft = dug.refill(cancel, |givens| {
        has_early_wall(givens)
            && demands.has_key(givens, &solution)
            && techniques::verdict(givens, level.tier()) == verdict
            && demands.has_interlock(givens)
            && independent_grids(givens) <= *level.independent_grids().end()
    })?;
    Ok(Some(draft).filter(|draft| demands.are_met_by(draft)))
}
