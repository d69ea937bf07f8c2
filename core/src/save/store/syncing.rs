//! Committing, syncing, and catching up after a failure.

use std::collections::BTreeSet;

use super::state::{Access, Changes, Store};
use crate::game::{Recording, Slot};
use crate::save::disk;
use crate::save::error::SaveError;
use crate::save::folder::{SyncJob, Synced};

/// An hour of the clock's records.
const SPARE_RECORDS: usize = 3600;
/// A dozen moves or so.
const UNLISTED_BYTES: usize = 512;

impl Store {
    /// Blocks until everything is on the medium.
    pub fn sync(&mut self) -> Result<(), SaveError> {
        self.tidy_the_current_game();
        // What a sync fails on is written afresh, so a second one may well work.
        for _ in 0..2 {
            self.moved = true;
            if let Some(job) = self.begin_sync() {
                self.finish_sync(job.run());
            }
            if self.sync_failure.is_none() {
                break;
            }
        }
        self.failure().map_or(Ok(()), Err)
    }

    /// Whether [`Store::begin_sync`] has a job to give. After a failure it is to be called anyway.
    pub fn needs_sync(&self) -> bool {
        self.moved && self.write_failure.is_none()
    }

    /// Tries again whatever has failed, and gives the job of syncing all that is written. Time
    /// alone is not worth waking the medium for.
    pub fn begin_sync(&mut self) -> Option<SyncJob> {
        self.notice_a_lost_folder();
        if self.write_failure.is_some() {
            self.commit().ok();
        }
        if self.folder.disk.trouble().is_some() {
            self.folder.disk.sync_folder().ok();
        }
        let lock = self.lock.clone().filter(|_| self.access == Access::Held)?;
        std::mem::take(&mut self.moved).then(|| self.folder.sync_job(lock))
    }

    pub fn finish_sync(&mut self, synced: Synced) {
        let Some(result) = self.folder.finish(synced) else { return };
        self.sync_failure = result.err();
        match &self.sync_failure {
            Some(error) => self.write_failure = Some(error.clone()),
            None if self.write_failure.is_none() => self.unload(),
            None => {}
        }
    }

    /// Tries to end a failure after a move. A commit can cost as much as the game is long, so it
    /// waits for a cheap probe to work, and is left to [`Store::begin_sync`] once that has misled.
    pub(super) fn catch_up(&mut self) {
        if self.write_failure.is_none() || self.stalled {
            return;
        }
        if self.access == Access::Held
            && let Err(error) = self.folder.probe()
        {
            self.write_failure = Some(error);
        } else {
            self.stalled = self.commit().is_err() && self.lock.is_some();
        }
    }

    pub(super) fn commit(&mut self) -> Result<(), SaveError> {
        let committed = self.take_stock().and_then(|names| {
            self.folder.commit(&self.contents, self.folder.files.clone(), &names)
        });
        match &committed {
            Ok(()) => self.note_commit(),
            Err(error) => self.write_failure = Some(error.clone()),
        }
        committed
    }

    pub(super) fn note_commit(&mut self) {
        self.changes = Changes::default();
        (self.write_failure, self.stalled, self.moved) = (None, false, true);
    }

    /// Takes the folder, and notices the files that have vanished from it. Returns its names.
    pub(super) fn take_stock(&mut self) -> Result<BTreeSet<String>, SaveError> {
        self.attach(false)?;
        let names = disk::names(&*self.folder.disk)?;
        let files = &mut self.folder.files;
        files.retain(|name| names.contains(name));
        let library = &mut self.contents.library;
        library
            .recordings
            .retain(|id, it| *it != Recording::Stored || files.recordings.contains_key(id));
        let lacking = library.games.iter().filter(|slot| slot.packed().is_none()).map(Slot::id);
        for id in Vec::from_iter(lacking.filter(|id| !files.journals.contains_key(id))) {
            self.load(id);
        }
        Ok(names)
    }

    /// Lists the game in play as it now stands, so that a journal that is later cut short is noticed.
    /// Rewrites the journal once it is mostly records that later ones have made needless, which keeps
    /// the cost for each record constant. Without the room, all stays as it is.
    fn tidy_the_current_game(&mut self) {
        let Some(game) = self.current() else { return };
        let (id, most) = (game.setup().id, 2 * game.history().len() + SPARE_RECORDS);
        let Some(&journal) = self.folder.files.journals.get(&id) else { return };
        let is_bloated = journal.end.is_some_and(|end| end.records > most);
        if (is_bloated || journal.length > journal.listed_length + UNLISTED_BYTES)
            && let Ok(names) = self.take_stock()
        {
            let mut files = self.folder.files.clone();
            files.journals.retain(|&other, _| other != id || !is_bloated);
            if self.folder.commit(&self.contents, files, &names).is_ok() {
                self.note_commit();
            }
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if self.access == Access::Held || !self.changes.is_empty() {
            self.sync().ok();
        }
    }
}
