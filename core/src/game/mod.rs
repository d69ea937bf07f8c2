//! The rules: of one game, of results and statistics, and of which games a player keeps. No I/O.
//!
//! A game is its [`Setup`] and the [`Record`]s applied to it, and nothing else. Saves replay
//! those records, so what an [`Action`] does to a game can never change once it is released.

mod action;
mod dailies;
mod digest;
mod ending;
mod entries;
mod finish;
mod help;
pub(crate) mod history;
mod library;
mod marks;
mod moves;
mod notes;
mod pencil;
mod position;
mod retired;
mod selection;
mod setup;
mod snapshot;
mod state;
mod stats;
mod totals;
mod trial;

pub(crate) use action::{Action, Applied, MAX_CLOCK_MS, Record, Refusal, Retired, Scope};
pub(crate) use dailies::Dailies;
pub(crate) use digest::Digest;
pub(crate) use ending::{LIVES, Status};
pub(crate) use history::{PastGame, PuzzleKey, Standing};
pub(crate) use library::*;
pub(crate) use marks::{Colour, Marks, Note, NoteColours, NoteLink, Snapshot, Square, Stroke};
pub(crate) use selection::{CameraPose, Selection};
pub use setup::MistakeMode;
pub(crate) use setup::{Date, GameId, Origin, Setup};
pub(crate) use state::Game;
pub use stats::LevelStatistics;
pub(crate) use stats::Statistics;
pub(crate) use totals::{EarlierTotals, Totals};

#[cfg(test)]
mod tests;
