//! A session's backups.

use super::error::SessionError;
use super::session::Session;
use crate::save::Backup;
use crate::screens::screen::Outcome;

impl Session {
    /// All games, statistics and settings, as the text of one file. It fails if any cannot be read.
    pub fn export_backup(&self) -> Result<String, SessionError> {
        Ok(self.0.lock().change(|app| {
            app.cx.save_clock();
            app.cx.store.export_checked()
        })?)
    }

    /// Replaces all games, statistics and settings. If it fails, nothing changes.
    pub fn import_backup(&self, backup: Backup) -> Result<(), SessionError> {
        self.0.lock().quietly(|app| {
            app.cx.stop_clock();
            app.cx.store.import(backup)?;
            app.cancel();
            app.go(Outcome::Home);
            Ok(())
        })
    }
}
