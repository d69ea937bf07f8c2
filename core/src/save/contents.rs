//! Everything that a player has saved.

use crate::board::Board;
use crate::game::{Archive, Library, Merged};
use crate::puzzle::Name;
use crate::settings::{Preferences, Settings};
use crate::words::{Text, say};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Contents {
    pub library: Library,
    pub settings: Settings,
    pub preferences: Preferences,
    pub draft: Draft,
}

/// The givens that are being tapped in, which may clash.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Draft {
    pub givens: Board,
    pub name: Option<Name>,
}

/// What restoring a backup does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Changed {
    pub library: Merged,
    /// The device was new, so it takes the backup's preferences.
    pub preferences: bool,
    pub school: bool,
    pub draft: bool,
    /// The editor holds another puzzle here, which stays.
    pub draft_left_out: bool,
}

impl Changed {
    /// A line for each kind of change. They read the same before the restore and after it.
    pub fn lines(&self) -> Vec<Text> {
        let Merged { results, games } = self.library;
        let counts = [
            (results, say!("merged_results", results)),
            (games.added, say!("merged_added", games.added)),
            (games.moved_on, say!("merged_moved_on", games.moved_on)),
            (games.forked, say!("merged_forked", games.forked)),
            (games.finished, say!("merged_finished", games.finished)),
        ];
        let others = [
            (self.preferences, say!("merged_preferences")),
            (self.school, say!("merged_school")),
            (self.draft, say!("merged_draft")),
            (self.draft_left_out, say!("merged_no_draft")),
        ];
        let lines = counts.map(|(count, line)| (count > 0, line)).into_iter().chain(others);
        let lines = Vec::from_iter(lines.filter_map(|(happens, line)| happens.then_some(line)));
        if lines.is_empty() { vec![say!("merged_details")] } else { lines }
    }
}

impl Contents {
    pub fn merge(&mut self, other: &Self, archive: &dyn Archive) -> Changed {
        let (mut changed, before) = (Changed::default(), self.preferences.clone());
        if self.library.is_new() {
            (self.preferences, changed.preferences) =
                (other.preferences.clone(), self.settings != other.settings);
            self.settings = other.settings;
            self.preferences.add_progress(&before);
            changed.preferences |= self.preferences != before;
        } else {
            self.preferences.add_progress(&other.preferences);
            changed.school = self.preferences != before;
        }
        if !self.draft.contains(&other.draft) {
            changed.draft = other.draft.contains(&self.draft);
            changed.draft_left_out = !changed.draft;
        }
        if changed.draft {
            let name = other.draft.name.clone().or(self.draft.name.take());
            self.draft = Draft { name, ..other.draft.clone() };
        }
        Changed { library: self.library.merge(&other.library, archive), ..changed }
    }
}

impl Draft {
    fn contains(&self, other: &Self) -> bool {
        other.givens.digits().all(|(cell, digit)| self.givens[cell] == Some(digit))
    }
}
