//! What a game's records show of how it was solved: its timeline, its stalls and their causes.

mod cause;
mod costs;
mod stall;
mod timeline;

pub(crate) use cause::{Cause, advice_for, positions};
pub(crate) use costs::Costs;
pub(crate) use stall::Stall;
pub(crate) use timeline::{EntryKind, Timeline};

#[cfg(test)]
pub(crate) mod tests;
