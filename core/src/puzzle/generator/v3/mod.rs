//! Version 3: puzzles whose hard part is itself a Samurai. Hard steps come early and often, and the
//! grids wait for each other's.

mod annealing;
mod cost;
mod moves;
mod replacement;
mod sketch;
mod table;
mod walker;

use super::cancel::{Cancel, Cancelled};
use super::demands::Demands;
use super::dice::Dice;
use super::draft::Draft;
use super::paced;
use crate::puzzle::level::Level;

/// A draft that suits the level and meets its table, if this attempt finds one. Hard and above only.
pub(super) fn attempt(
    level: Level,
    failures: u32,
    dice: &mut Dice,
    cancel: Cancel,
) -> Result<Option<Draft>, Cancelled> {
    let draft = match level {
        Level::Crazy => annealing::crazy(dice, cancel)?,
        Level::Einstein => annealing::einstein(dice, cancel)?,
        _ => return paced::find(&Demands::hard_of_version_3(), failures, dice, cancel),
    };
    Ok(draft.filter(|draft| draft.suits(level)))
}
