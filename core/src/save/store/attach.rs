//! Taking the folder and reading it: on opening, or later if it could not be read then.

use std::io::ErrorKind;
use std::path::Path;
use std::sync::Arc;

use super::state::{Access, Changes, Store};
use crate::game::{GameId, Recording};
use crate::save::contents::Contents;
use crate::save::disk::{Disk, SystemDisk};
use crate::save::error::SaveError;
use crate::save::files::READY;
use crate::save::folder::Folder;
use crate::save::format::ready;
use crate::save::load::{Unreadable, load};

/// How often one file may refuse to be read, while the folder works and play is going unsaved,
/// before it counts as damaged.
const PATIENCE: u32 = 3;

impl Store {
    /// Fails only if another session holds the folder, or a newer version wrote to it.
    pub fn open(folder: &Path) -> Result<Self, SaveError> {
        Self::on(Arc::new(SystemDisk::new(folder)))
    }

    pub fn on(disk: Arc<dyn Disk>) -> Result<Self, SaveError> {
        let mut store = Self {
            contents: Contents::default(),
            deleted: None,
            ready: ready::read(&disk.read(READY).unwrap_or_default()),
            replaced: Vec::new(),
            today: None,
            folder: Folder::new(disk),
            lock: None,
            access: Access::Pending { refusals: 0 },
            changes: Changes::default(),
            write_failure: None,
            sync_failure: None,
            stalled: false,
            moved: false,
            recoveries: Vec::new(),
        };
        match store.attach(true) {
            Ok(true) => store.write_failure = store.folder.probe().err(),
            Ok(false) => _ = store.commit().and_then(|()| store.sync()),
            Err(error @ (SaveError::InUse { .. } | SaveError::Newer { .. })) => return Err(error),
            Err(error) => store.write_failure = Some(error),
        }
        Ok(store)
    }

    /// Takes the folder unless it is held already. Says whether it was found to need no commit.
    /// It waits for a sync only on `opening`.
    pub(super) fn attach(&mut self, opening: bool) -> Result<bool, SaveError> {
        self.notice_a_lost_folder();
        let Access::Pending { refusals } = self.access else { return Ok(false) };
        let disk = self.folder.disk.clone();
        if self.lock.is_none() {
            let lock = disk.lock().map_err(|error| SaveError::writing(&disk.path(), &error))?;
            self.lock = Some(lock.ok_or_else(|| SaveError::InUse { folder: disk.path() })?);
        }

        let unreadable =
            if refusals < PATIENCE { Unreadable::WaitFor } else { Unreadable::SetAside };
        let found = load(&*disk, unreadable)?;
        self.folder = Folder::new(disk);
        self.folder.files = found.files;
        if !found.blank {
            for id in self.lay_changes_over(found.contents) {
                self.folder.files.journals.remove(&id);
            }
        }
        if let Some(error) = found.waiting {
            let in_the_way = !self.changes.is_empty() && self.folder.probe().is_ok();
            self.access = Access::Pending { refusals: refusals + u32::from(in_the_way) };
            return Err(error);
        }
        self.access = Access::Held;
        (self.folder.asides, self.replaced) = (found.asides, found.replaced);
        self.folder.inherit(found.revision, found.pending, found.needs);
        self.moved = self.folder.has_pending();
        self.recoveries.extend(found.recoveries);
        if opening {
            self.folder.remove_leftovers(&found.leftovers);
        }
        let told = self.recoveries.len();
        self.load_current();
        let is_sound = |id| self.folder.files.journals.contains_key(&id);
        Ok(found.tidy
            && self.recoveries.len() == told
            && self.library().current.is_none_or(is_sound))
    }

    /// The lock goes with a folder that is deleted or moved, so its successor has to be taken afresh.
    pub(super) fn notice_a_lost_folder(&mut self) {
        if self.lock.as_ref().is_some_and(|lock| lock.is_lost()) {
            (self.lock, self.access) = (None, Access::Pending { refusals: 0 });
            let folder = self.folder.disk.path();
            self.write_failure = Some(SaveError::reading(&folder, &ErrorKind::NotFound.into()));
        }
    }

    /// Lays the player's changes over what was found. Returns the games that differ from their
    /// journals.
    fn lay_changes_over(&mut self, found: Contents) -> Vec<GameId> {
        let played = std::mem::replace(&mut self.contents, found);
        let (library, mut changed) =
            (&mut self.contents.library, Vec::from_iter(self.changes.games.clone()));
        for (&puzzle, &assisted) in &played.library.spent {
            library.mark_spent(puzzle, assisted);
        }
        for (game, date) in &self.changes.results {
            library.conclude(game, *date);
            let id = game.setup().id;
            if library.recordings.get(&id) != Some(&Recording::Stored) {
                self.folder.files.recordings.remove(&id);
            }
        }
        for &id in changed.iter().filter(|&&id| played.library.slot(id).is_none()) {
            library.remove(id);
        }
        for slot in played.library.games {
            if self.changes.games.contains(&slot.id()) {
                changed.extend(library.take_in(slot));
            }
        }
        library.kept.extend(played.library.kept);
        library.current = played.library.current.or(library.current);
        library.ensure_current();
        if self.changes.draft {
            self.contents.draft = played.draft;
        }
        if self.changes.settings {
            self.contents.settings = played.settings;
            for (name, value) in played.preferences.iter() {
                self.contents.preferences.set(name, value);
            }
        }
        changed
    }
}
