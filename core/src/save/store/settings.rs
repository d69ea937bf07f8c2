//! Settings, preferences, the editor's draft, and puzzles that were made ahead of time.

use super::state::{Access, Store};
use crate::board::Board;
use crate::puzzle::{Code, Name};
use crate::save::contents::Draft;
use crate::save::files::READY;
use crate::save::format::ready;
use crate::settings::{Preferences, Settings};

impl Store {
    pub fn settings(&self) -> Settings {
        self.contents.settings
    }

    pub fn set_settings(&mut self, settings: Settings) {
        if settings != self.contents.settings {
            self.contents.settings = settings;
            self.changes.settings = true;
            self.commit().ok();
        }
    }

    pub fn preferences(&self) -> &Preferences {
        &self.contents.preferences
    }

    pub fn set_preferences(&mut self, preferences: Preferences) {
        if preferences != self.contents.preferences {
            self.contents.preferences = preferences;
            self.changes.settings = true;
            self.commit().ok();
        }
    }

    /// The givens that are being tapped in, which may clash.
    pub fn draft(&self) -> &Board {
        &self.contents.draft.givens
    }

    pub fn draft_name(&self) -> Option<&Name> {
        self.contents.draft.name.as_ref()
    }

    pub fn set_draft(&mut self, board: &Board) {
        self.keep_draft(Draft { givens: board.clone(), ..self.contents.draft.clone() });
    }

    pub fn set_draft_name(&mut self, name: Option<Name>) {
        self.keep_draft(Draft { name, ..self.contents.draft.clone() });
    }

    fn keep_draft(&mut self, draft: Draft) {
        if draft != self.contents.draft {
            self.contents.draft = draft;
            self.changes.draft = true;
            self.commit().ok();
        }
    }

    pub fn ready_puzzles(&self) -> &[(Code, Board)] {
        &self.ready
    }

    /// They are no part of a backup or a commit, and failing to write them is no failure to save.
    pub fn set_ready_puzzles(&mut self, puzzles: Vec<(Code, Board)>) {
        if self.access == Access::Held
            && self.folder.disk.write(READY, &ready::write(&puzzles)).is_err()
        {
            self.folder.disk.remove(READY).ok();
        }
        self.ready = puzzles;
    }
}
