//! What the store holds, and reading it.

use std::collections::BTreeSet;

use crate::board::Board;
use crate::game::{Date, Deleted, Game, GameId, Library, PastGame, Standing, Statistics};
use crate::puzzle::Code;
use crate::save::contents::Contents;
use crate::save::disk::Lock;
use crate::save::error::SaveError;
use crate::save::folder::Folder;
use crate::save::recovery::Recovery;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Access {
    /// Some of the folder is unread, so none of it may be written.
    Pending { refusals: u32 },
    /// The folder is locked and read.
    Held,
}

/// What the player has done since the last commit.
#[derive(Default)]
pub(super) struct Changes {
    /// Played, started or deleted.
    pub games: BTreeSet<GameId>,
    /// The games that ended or were given up, and when.
    pub results: Vec<(Game, Option<Date>)>,
    pub settings: bool,
    pub draft: bool,
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        self.games.is_empty() && !self.settings && !self.draft
    }
}

/// Memory is always right, and play never waits for a disk that fails or for a sync.
///
/// Every change is safe from a kill when its call returns, unless [`Store::failure`] says why not.
/// It is safe from a power cut after [`Store::sync`], or a job from [`Store::begin_sync`].
pub(crate) struct Store {
    pub(super) contents: Contents,
    /// The last game that was deleted.
    pub(super) deleted: Option<Deleted>,
    pub(super) ready: Vec<(Code, Board)>,
    /// The `replaced-N.json` files of earlier releases, the latest first.
    pub(super) replaced: Vec<String>,
    pub(super) today: Option<Date>,
    pub(super) folder: Folder,
    pub(super) lock: Option<Lock>,
    pub(super) access: Access,
    pub(super) changes: Changes,
    /// While this is set the folder is behind memory, until a commit works.
    pub(super) write_failure: Option<SaveError>,
    /// Set until a sync works.
    pub(super) sync_failure: Option<SaveError>,
    /// A commit failed where a probe worked, so moves no longer try one.
    pub(super) stalled: bool,
    /// More than the clock has been written since a sync last began.
    pub(super) moved: bool,
    pub(super) recoveries: Vec<Recovery>,
}

impl Store {
    /// Why saving is failing, for as long as it is.
    pub fn failure(&self) -> Option<SaveError> {
        let failure = self.write_failure.as_ref().or(self.sync_failure.as_ref());
        failure.cloned().or_else(|| self.folder.disk.trouble())
    }

    pub fn take_recoveries(&mut self) -> Vec<Recovery> {
        std::mem::take(&mut self.recoveries)
    }

    /// Results get this date.
    pub fn set_today(&mut self, today: Option<Date>) {
        self.today = today;
    }

    /// With every game and recording loaded.
    #[cfg(any(test, fuzzing))]
    pub(in crate::save) fn contents(&self) -> Contents {
        self.folder.journals().load_all(self.contents.clone())
    }

    pub fn library(&self) -> &Library {
        &self.contents.library
    }

    pub fn statistics(&self) -> &Statistics {
        &self.library().totals.statistics
    }

    /// Every finished game, oldest first.
    pub fn history(&self) -> &[PastGame] {
        &self.library().history
    }

    /// The game being played. A finished one stays until another takes its place.
    pub fn current(&self) -> Option<&Game> {
        self.library().current()
    }

    /// What the current game counts for, or counted for.
    pub fn standing(&self) -> Standing {
        self.current().map_or(Standing::Ranked, |game| self.library().standing(game))
    }
}
