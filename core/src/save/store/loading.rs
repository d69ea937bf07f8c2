//! Bringing a game's moves into memory when it is wanted, and letting go of them again.

use super::state::Store;
use crate::game::{GameId, Recording, Status};
use crate::save::disk;
use crate::save::files::{Journal, Kind};
use crate::save::recovery::{Recovery, Salvage};

/// How many of the games last played stay in memory, besides the main ones.
const KEPT_LOADED: usize = 8;

impl Store {
    pub(super) fn load_current(&mut self) {
        self.contents.library.ensure_current();
        self.contents.library.current = self.library().current.filter(|&id| self.load(id));
    }

    /// Says whether the game is loaded. A commit must follow, in case it was damaged.
    pub(super) fn load(&mut self, id: GameId) -> bool {
        let Some(slot) = self.library().slot(id).filter(|slot| slot.game().is_none()) else {
            return true;
        };
        let (loaded, file) = match self.folder.journals().load(slot) {
            Ok(loaded) => loaded,
            Err(error) => {
                let salvage = Salvage::Unread { cause: error.cause() };
                self.recoveries.push(Recovery { salvage, kept_as: None });
                return false;
            }
        };
        let journal = self.folder.files.journals.remove(&id);
        if let (Some(journal), end @ Some(_), Some(file)) = (journal, loaded.end, &file) {
            self.folder.files.journals.insert(id, Journal { length: file.len(), end, ..journal });
        }
        if let Some(salvage) = loaded.damage {
            let taken = disk::names(&*self.folder.disk).unwrap_or_default();
            let name = Kind::Journal.name(journal.map_or(0, |journal| journal.number));
            let (recovery, aside) = Recovery::of(salvage, &name, file.map(Some), &taken);
            self.recoveries.push(recovery);
            self.folder.asides.extend(aside);
        }
        let Some(game) = loaded.game else {
            self.contents.library.remove(id);
            return false;
        };
        let has_ended = game.status() != Status::UnderWay;
        self.contents.library.put(game.into());
        if has_ended {
            self.conclude(id);
        }
        true
    }

    /// Frees the memory of moves that are safe on the medium and not likely to be wanted.
    pub(super) fn unload(&mut self) {
        let (folder, library) = (&self.folder, &mut self.contents.library);
        for (age, slot) in library.games.iter_mut().rev().enumerate() {
            let is_spare = slot.game().is_some()
                && age >= KEPT_LOADED
                && Some(slot.id()) != library.current
                && slot.main_level().is_none();
            if (is_spare || slot.packed().is_some())
                && let Some(journal) = folder.files.journals.get(&slot.id())
                && folder.is_synced(Kind::Journal, journal.number)
            {
                slot.unload();
            }
        }
        for (id, recording) in &mut library.recordings {
            if folder
                .files
                .recordings
                .get(id)
                .is_some_and(|&it| folder.is_synced(Kind::Recording, it))
            {
                *recording = Recording::Stored;
            }
        }
    }
}
