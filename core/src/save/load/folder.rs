//! Reading a whole folder: the profile, and then what it names.

use std::path::Path;

use super::loader::{Found, Loader, Unreadable};
use crate::board::Board;
use crate::game::{Library, Recording};
use crate::save::disk::{Disk, SystemDisk};
use crate::save::error::SaveError;
use crate::save::files::{DRAFT, Kind, Need, replaced_files};
use crate::save::format::draft;
use crate::save::recovery::Salvage;
use crate::words::Language;

/// It loads the current game, the main ones, and any whose listing may be out of date.
pub(in crate::save) fn load(disk: &dyn Disk, unreadable: Unreadable) -> Result<Found, SaveError> {
    let mut loader = Loader::new(disk, unreadable)?;
    loader.read_all()?;
    Ok(loader.found)
}

/// The language chosen in Preferences for the saves in a folder, if any. It changes nothing there.
pub fn saved_language(folder: impl AsRef<Path>) -> Option<Language> {
    let disk = &SystemDisk::new(Some(folder.as_ref()).filter(|folder| folder.is_dir())?);
    let (profile, _) = Loader::new(disk, Unreadable::WaitFor).ok()?.read_profiles().ok()??;
    Language::tagged(profile.contents.preferences.language()?)
}

impl Loader<'_> {
    fn read_all(&mut self) -> Result<(), SaveError> {
        self.found.replaced = replaced_files(&self.names);
        let Some((mut profile, trusted)) = self.read_profiles()? else {
            self.found.blank = self.found.waiting.is_none();
            return Ok(());
        };
        let named = profile.names();
        self.found.revision = profile.revision;
        self.found.contents = std::mem::take(&mut profile.contents);
        self.found.files.undo =
            profile.undo.filter(|&it| self.names.contains(&Kind::Undo.name(it)));
        self.read_history(&profile, trusted)?;
        let library = &mut self.found.contents.library;
        library.totals.set_apart(profile.counted, &library.history);
        if !profile.has_draft {
            self.found.contents.draft.givens = self.read_draft()?;
        }
        self.read_games(profile.games, trusted)?;

        let Found { contents, files, needs, recoveries, tidy, .. } = &mut self.found;
        let sizes = |library: &Library| (library.games.len(), library.history.len());
        let before = sizes(&contents.library);
        contents.library.settle();
        let recordings = &contents.library.recordings;
        files.recordings.retain(|id, _| recordings.get(id) == Some(&Recording::Stored));
        let current = contents.library.current.and_then(|id| files.journals.get(&id));
        let current = current.map(|journal| Kind::Journal.name(journal.number));
        if let Some(name) = current.filter(|name| needs.iter().all(|(known, _)| known != name)) {
            needs.push((name, Need::default()));
        }
        *tidy &= recoveries.is_empty()
            && profile.is_up_to_date
            && sizes(&contents.library) == before
            && files.names() == named;
        Ok(())
    }

    fn read_draft(&mut self) -> Result<Board, SaveError> {
        let (board, sound) = draft::read(self.read(DRAFT)?);
        if !sound && self.names.contains(DRAFT) {
            self.report(DRAFT, Salvage::Draft);
        }
        Ok(board)
    }
}
