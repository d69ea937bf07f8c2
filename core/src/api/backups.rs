//! A session's backups.

use super::error::SessionError;
use super::session::Session;
use crate::save::{Backup, Export, Restore, SaveError, Store};
use crate::screens::screen::Outcome;
use crate::words::Text;

impl Session {
    /// All games, statistics and settings as the text of one file, with word of anything that was
    /// damaged. It fails if a game cannot be read. It is slow, and other calls answer meanwhile.
    pub fn export_backup(&self) -> Result<Export, SessionError> {
        let job = self.0.lock().change(|app| {
            app.cx.save_clock();
            app.cx.store.export_job()
        });
        Ok(job?.run()?)
    }

    /// Merges a backup with what is here, and returns a line for each kind of change. If it fails,
    /// nothing changes.
    pub fn import_backup(&self, backup: Backup) -> Result<Vec<Text>, SessionError> {
        let changed = self.change_everything(|store| store.restore(Restore::Merge(backup)))?;
        Ok(changed.map(|changed| changed.lines()).unwrap_or_default())
    }

    /// Replaces all games, statistics and settings. If it fails, nothing changes.
    pub fn replace_with_backup(&self, backup: Backup) -> Result<(), SessionError> {
        self.change_everything(|store| store.restore(Restore::Replace(backup)).map(drop))
    }

    /// Takes back the last merge or replacement, and says whether there was one. What has been
    /// played since stays.
    pub fn undo_restore(&self) -> Result<bool, SessionError> {
        self.change_everything(|store| {
            let can_undo = store.can_undo_restore();
            store.undo_restore().map(|()| can_undo)
        })
    }

    fn change_everything<T>(
        &self,
        change: impl FnOnce(&mut Store) -> Result<T, SaveError>,
    ) -> Result<T, SessionError> {
        self.0.lock().quietly(|app| {
            app.cx.stop_clock();
            let changed = change(&mut app.cx.store)?;
            app.cancel();
            app.go(Outcome::Home);
            Ok(changed)
        })
    }
}
