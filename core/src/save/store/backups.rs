//! Making a backup, and restoring one. A restore is one commit: if it fails, nothing has changed.

use std::collections::{BTreeMap, BTreeSet};

use super::state::{Access, Store};
use super::undo;
use crate::game::{Archive, Arrival, Game, GameId, Slot};
use crate::save::contents::{Changed, Contents, Draft};
use crate::save::error::SaveError;
use crate::save::export::ExportJob;
use crate::save::files::{Aside, Kind, Source, free_name};
use crate::save::format::backup::{Backup, RestoreJson};

/// A backup, and how it is to come in.
pub(crate) enum Restore {
    Merge(Backup),
    Replace(Backup),
    /// A merge that uses up the file of [`Store::replaced_data`].
    MergeReplaced(Backup),
}

impl Store {
    /// The job holds everything as it is now, saved or not.
    pub fn export_job(&self) -> Result<ExportJob, SaveError> {
        // What was played while the folder could not be read is still worth a backup.
        if self.access != Access::Held && self.changes.is_empty() {
            self.failure().map_or(Ok(()), Err)?;
        }
        Ok(ExportJob {
            contents: self.contents.clone(),
            journals: self.folder.journals(),
            restore: None,
        })
    }

    /// What merging the backup would do. `None` if it would change nothing.
    pub fn preview(&self, backup: &Backup) -> Option<Changed> {
        let mut contents = self.contents.clone();
        let changed = contents.merge(&backup.contents, &self.folder.journals());
        (contents != self.contents || changed.draft_left_out).then_some(changed)
    }

    /// Returns what a merge did, unless it changed nothing. Any other restore can be undone.
    pub fn restore(&mut self, restore: Restore) -> Result<Option<Changed>, SaveError> {
        let names = self.take_stock()?;
        let used_up =
            self.replaced.first().filter(|_| matches!(restore, Restore::MergeReplaced(_))).cloned();
        let mut contents = self.contents.clone();
        let changed = match restore {
            Restore::Merge(backup) | Restore::MergeReplaced(backup) => {
                let changed = contents.merge(&backup.contents, &self.folder.journals());
                (contents != self.contents || changed.draft_left_out).then_some(changed)
            }
            Restore::Replace(Backup { contents: mut new, .. }) => {
                new.library.inherit_spent(&contents.library);
                if new.draft == Draft::default() {
                    new.draft = contents.draft;
                }
                contents = new;
                None
            }
        };
        if contents == self.contents && used_up.is_none() {
            return Ok(changed);
        }
        let source = used_up.as_ref().map(|name| self.read_text(name)).transpose()?;
        let restore =
            Some(RestoreJson { brought: undo::brought(&self.contents, &contents), source });
        let before = ExportJob {
            contents: displaced(&self.contents, &contents),
            restore,
            ..self.export_job()?
        };
        let text = before.run()?.text;
        self.folder.note_numbers(&names);
        let number = self.folder.next_number(Kind::Undo);
        let aside = Aside { kept_as: Kind::Undo.name(number), source: Source::Bytes(text.into()) };
        self.switch_to(contents, Some(number), Some(aside), &names)?;
        self.replaced.retain(|name| Some(name) != used_up.as_ref());
        self.folder.used_up.extend(used_up);
        Ok(changed)
    }

    pub fn can_undo_restore(&self) -> bool {
        self.folder.files.undo.is_some()
    }

    /// Takes back the last restore. What has been played since stays.
    pub fn undo_restore(&mut self) -> Result<(), SaveError> {
        let names = self.take_stock()?;
        let Some(number) = self.folder.files.undo else { return Ok(()) };
        let Backup { contents: before, restore } =
            Backup::parse(self.read_text(&Kind::Undo.name(number))?.as_bytes())?;
        let RestoreJson { brought, source } = restore.unwrap_or_default();
        let contents = undo::undone(&self.contents, &brought, before, &self.folder.journals());
        let taken = &names | &self.folder.used_up.iter().cloned().collect();
        let aside = source.map(|text| Aside {
            kept_as: free_name(&taken, |number| format!("replaced-{number}.json")),
            source: Source::Bytes(text.into()),
        });
        let offered_again = aside.as_ref().map(|aside| aside.kept_as.clone());
        self.switch_to(contents, None, aside, &names)?;
        self.replaced.splice(..0, offered_again);
        Ok(())
    }

    /// How many times an earlier release kept the data that a restore replaced.
    pub fn replaced_count(&self) -> usize {
        self.replaced.len()
    }

    /// The latest of those, which is a backup.
    pub fn replaced_data(&self) -> Option<Result<String, SaveError>> {
        self.replaced.first().map(|name| self.read_text(name))
    }

    /// How a game from a link relates to the copy here, which this loads.
    pub fn arrival(&mut self, game: &Game) -> Arrival {
        self.load(game.setup().id);
        self.library().arrival(game)
    }

    fn read_text(&self, name: &str) -> Result<String, SaveError> {
        let file = self.folder.disk.read(name).map_err(|error| SaveError::reading(name, &error))?;
        Ok(String::from_utf8_lossy(&file).into_owned())
    }

    /// Commits other contents, with the file that undoes this if there is one.
    fn switch_to(
        &mut self,
        mut contents: Contents,
        undo: Option<u64>,
        aside: Option<Aside>,
        names: &BTreeSet<String>,
    ) -> Result<(), SaveError> {
        let (going, journals) =
            (displaced(&self.contents, &contents).library, self.folder.journals());
        let current = contents.library.current.and_then(|id| contents.library.slot_mut(id));
        if let Some(slot) = current.filter(|slot| slot.packed().is_some())
            && let Some(game) = journals.game(slot)
        {
            *slot = game.into();
        }
        // Loading a damaged journal sets it aside, so that it is not deleted with the sound ones.
        for slot in going.games.iter().filter(|slot| !journals.is_intact(slot)) {
            self.load(slot.id());
        }
        let (mut files, gone) =
            (journals.files, BTreeSet::from_iter(going.games.iter().map(Slot::id)));
        files.journals.retain(|id, _| !gone.contains(id));
        files.recordings.retain(|id, _| !going.recordings.contains_key(id));
        files.undo = undo;

        let asides = self.folder.asides.clone();
        self.folder.asides.retain(|aside| Kind::Undo.number(&aside.kept_as).is_none());
        self.folder.asides.extend(aside);
        self.folder.commit(&contents, files, names).inspect_err(|_| self.folder.asides = asides)?;
        (self.contents, self.deleted) = (contents, None);
        self.note_commit();
        self.load_current();
        if self.library().current.is_some_and(|id| !self.folder.files.journals.contains_key(&id)) {
            self.commit().ok();
        }
        Ok(())
    }
}

/// The old contents, with only those games and recordings that the new ones do not have as they were.
fn displaced(old: &Contents, new: &Contents) -> Contents {
    let games: BTreeMap<GameId, _> =
        new.library.games.iter().map(|slot| (slot.id(), slot)).collect();
    let mut old = old.clone();
    old.library.games.retain(|slot| games.get(&slot.id()) != Some(&slot));
    old.library
        .recordings
        .retain(|id, recording| new.library.recordings.get(id) != Some(recording));
    old
}
