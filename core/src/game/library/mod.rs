//! All of a player's games and results, and the rules for starting, ending and merging them.

mod arrival;
mod merge;
mod merge_games;
mod results;
mod slot;
mod slots;
mod starting;

pub(crate) use arrival::Arrival;
pub(crate) use merge::Merged;
pub(crate) use merge_games::Archive;
pub(crate) use results::RECORDINGS;
pub(crate) use slot::{Lives, Recording, Slot, Summary};
pub(crate) use slots::Library;
pub(crate) use starting::{Deleted, GivenUp, Newcomer};
