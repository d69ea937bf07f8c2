//! What the player is told about a damaged file.

use std::collections::BTreeSet;

use super::files::{Aside, Source, free_name};
use crate::words::{Text, say};

/// A file was damaged, and this is what came of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Recovery {
    pub(super) salvage: Salvage,
    /// The name that the file is kept under, unless it had vanished.
    pub(super) kept_as: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Salvage {
    /// The game is back, as it stood at this time on its clock.
    Game {
        clock_ms: u64,
    },
    /// Moves are lost, but the digits, clock and mistakes are back as they stood at this time.
    Board {
        clock_ms: u64,
    },
    NoGame,
    /// Games were missing from a list, and were found again by their journals.
    List,
    /// The game's journal cannot be read for now, and is left as it is.
    Unread {
        cause: Text,
    },
    /// The other copy of the profile was intact.
    WholeProfile,
    PartOfProfile,
    History,
    Draft,
}

impl Recovery {
    /// `file` is `None` if it has vanished, and holds `None` if it could not be read.
    pub(super) fn of(
        salvage: Salvage,
        name: &str,
        file: Option<Option<Vec<u8>>>,
        taken: &BTreeSet<String>,
    ) -> (Self, Option<Aside>) {
        let aside = file.map(|bytes| Aside {
            kept_as: free_name(taken, |number| format!("damaged-{number}-{name}")),
            source: bytes.map_or_else(|| Source::Unread(name.to_owned()), Source::Bytes),
        });
        (Self { salvage, kept_as: aside.as_ref().map(|aside| aside.kept_as.clone()) }, aside)
    }

    pub fn text(&self) -> Text {
        let what = match &self.salvage {
            Salvage::Game { clock_ms: 0 } => say!("recovered_puzzle"),
            Salvage::Game { clock_ms } => say!("recovered_game", Text::clock(*clock_ms)),
            Salvage::Board { clock_ms } => say!("recovered_board", Text::clock(*clock_ms)),
            Salvage::List => say!("recovered_list"),
            Salvage::NoGame => say!("recovered_no_game"),
            Salvage::Unread { cause } => say!("recovered_unread", cause.clone()),
            Salvage::WholeProfile => say!("recovered_profile"),
            Salvage::PartOfProfile => say!("recovered_part_of_profile"),
            Salvage::History => say!("recovered_history"),
            Salvage::Draft => say!("recovered_draft"),
        };
        match &self.kept_as {
            Some(name) => say!("recovered_kept_as", what, name),
            None => what,
        }
    }
}
