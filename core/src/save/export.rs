//! Making a backup, which is slow work and writes nothing to the folder.

use std::path::Path;
use std::sync::Arc;

use super::archive::Journals;
use super::contents::Contents;
use super::disk::{self, Disk, SystemDisk};
use super::error::SaveError;
use super::files::format_of;
use super::format::backup::{self, GameText, RestoreJson};
use super::load::{Unreadable, load};
use super::recovery::Recovery;
use crate::game::{Archive, Slot};
use crate::words::{Text, say};

/// A backup, and what it lacks.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Export {
    /// What to write to the file.
    pub text: String,
    /// What was damaged or left out. The backup holds all the rest.
    pub warnings: Vec<Text>,
}

/// The making of a backup. It needs no access to the store.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ExportJob {
    pub(super) contents: Contents,
    pub(super) journals: Journals,
    pub(super) restore: Option<RestoreJson>,
}

impl ExportJob {
    /// It fails if a game cannot be read, or if the backup would be too large to restore.
    pub fn run(self) -> Result<Export, SaveError> {
        let (library, mut warnings) = (&self.contents.library, Vec::new());
        let games =
            library.unfinished().filter_map(|slot| self.game(slot, &mut warnings).transpose());
        let games = games.collect::<Result<_, _>>()?;
        let recordings = library.recordings.iter().filter_map(|(&id, recording)| {
            backup::write_game(&self.journals.recording(id, recording)?).ok()
        });
        let recordings = Vec::from_iter(recordings);
        let left_out = library.recordings.len() - recordings.len();
        warnings.extend((left_out > 0).then(|| say!("recordings_left_out", left_out)));
        Ok(Export {
            text: backup::write(&self.contents, games, recordings, self.restore)?,
            warnings,
        })
    }

    fn game(&self, slot: &Slot, warnings: &mut Vec<Text>) -> Result<Option<GameText>, SaveError> {
        if let Some(game) = slot.game() {
            return Ok(Some(backup::write_game(game)?));
        }
        let (loaded, _) = self.journals.load(slot)?;
        warnings.extend(loaded.damage.map(|salvage| Recovery { salvage, kept_as: None }.text()));
        Ok(loaded.game.as_ref().map(backup::write_game).transpose()?)
    }
}

/// Makes a backup of the saves in a folder, and changes nothing there. `None` if it has no saves.
///
/// It fails if a session holds the folder, if a save cannot be read, or if the backup would be too
/// large to restore.
pub fn export_folder(folder: impl AsRef<Path>) -> Result<Option<Export>, SaveError> {
    let disk = SystemDisk::new(folder.as_ref());
    let is_missing = folder.as_ref().try_exists().is_ok_and(|exists| !exists);
    if is_missing || disk::names(&disk)?.iter().all(|name| format_of(name).is_none()) {
        return Ok(None);
    }
    let lock = disk.lock().map_err(|error| SaveError::reading(&disk.path(), &error))?;
    let _held = lock.ok_or_else(|| SaveError::InUse { folder: disk.path() })?;

    let found = load(&disk, Unreadable::WaitFor)?;
    found.waiting.map_or(Ok(()), Err)?;
    let journals = Journals { disk: Arc::new(disk), files: found.files };
    let mut export = ExportJob { contents: found.contents, journals, restore: None }.run()?;
    let damage = found.recoveries.into_iter().map(|it| Recovery { kept_as: None, ..it }.text());
    export.warnings.splice(..0, damage);
    Ok((!found.blank).then_some(export))
}
