//! Version 2: puzzles that also make the player go back and forth between grids, take more effort
//! than those of the level below, and have their hard steps before the end.

mod centre;
mod corner;
mod crossing;
mod exchange;
mod gift;
mod hardening;
mod hardness;
mod plan;
mod pose;
mod sparse;

use super::cancel::{Cancel, Cancelled};
use super::demands::Demands;
use super::dice::Dice;
use super::draft::Draft;
use super::paced;
use crate::puzzle::level::Level;
use plan::Plan;

/// A draft that suits the level and meets its demands, if this attempt finds one.
pub(super) fn attempt(
    level: Level,
    failures: u32,
    dice: &mut Dice,
    cancel: Cancel,
) -> Result<Option<Draft>, Cancelled> {
    match level {
        Level::Easy | Level::Normal | Level::Hard => {
            paced::find(&Demands::of_version_2(level), failures, dice, cancel)
        }
        Level::Crazy => sparse::find(level, &Plan::crazy(failures, dice), dice, cancel),
        Level::Einstein => sparse::find(level, &Plan::einstein(failures, dice), dice, cancel),
    }
}
