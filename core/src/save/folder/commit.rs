//! Making the folder hold new contents, wholly or not at all, without a sync.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::pages::{history_pages, shelves};
use super::state::{Folder, SCRATCH, Unsynced, named};
use crate::game::{Library, Recording, Slot};
use crate::save::contents::Contents;
use crate::save::error::SaveError;
use crate::save::files::{Aside, Files, Journal, Kind, Need, Pending, Source, holds_saves};
use crate::save::format::{journal, profile};

/// The files of one commit.
type Made = BTreeMap<String, Need>;

impl Folder {
    /// `files` are those that can stay, and `names` all that are in the folder. If it fails, the
    /// folder and this record of it are as they were.
    pub fn commit(
        &mut self,
        contents: &Contents,
        mut files: Files,
        names: &BTreeSet<String>,
    ) -> Result<(), SaveError> {
        self.note_numbers(names);
        if !holds_saves(names) && self.pending.is_none() && !contents.library.games.is_empty() {
            // With no profile at all, the journals of an unfinished commit would pass for saves.
            self.commit(&Contents::default(), Files::default(), names)?;
        }

        let mut made = Made::new();
        let pending = self
            .set_aside(&mut made)
            .and_then(|()| self.write_journals(&contents.library, &mut files, &mut made))
            .and_then(|()| self.write_history(&contents.library, &mut files, &mut made))
            .and_then(|()| self.write_profile(contents, &files, &mut made))
            .inspect_err(|_| made.keys().for_each(|name| _ = self.disk.remove(name)))?;

        self.writes += 1;
        made.remove(&Kind::Pending.name(pending.revision));
        for (name, need) in made {
            let file = Unsynced { need, last_write: self.writes, is_new: true, is_spoilt: false };
            self.unsynced.insert(name, file);
        }
        self.drop_superseded(&pending, names);
        (self.files, self.pending) = (files, Some(pending));
        Ok(())
    }

    fn set_aside(&mut self, made: &mut Made) -> Result<(), SaveError> {
        for Aside { kept_as, source } in &self.asides {
            match (source, self.unsynced.get(kept_as)) {
                (Source::Unread(name), _) if self.disk.size(kept_as).is_err() => {
                    named(name, self.disk.rename(name, kept_as))?;
                }
                (Source::Bytes(bytes), None) => self.write(kept_as, bytes, made)?,
                // A pending profile needs it, so it must stay whole while it is written afresh.
                (Source::Bytes(bytes), Some(&file)) if file.is_spoilt => {
                    self.write(SCRATCH, bytes, made)?;
                    named(kept_as, self.disk.rename(SCRATCH, kept_as))?;
                    made.remove(SCRATCH);
                    self.writes += 1;
                    let file = Unsynced { last_write: self.writes, is_spoilt: false, ..file };
                    self.unsynced.insert(kept_as.clone(), file);
                }
                _ => {}
            }
        }
        self.asides.retain(|aside| matches!(aside.source, Source::Bytes(_)));
        Ok(())
    }

    fn write_journals(
        &mut self,
        library: &Library,
        files: &mut Files,
        made: &mut Made,
    ) -> Result<(), SaveError> {
        let unfinished: BTreeSet<_> = library.unfinished().map(Slot::id).collect();
        files.journals.retain(|id, _| unfinished.contains(id));
        for slot in library.unfinished() {
            let Entry::Vacant(vacancy) = files.journals.entry(slot.id()) else { continue };
            let written = slot.game().map(journal::write);
            let Some(bytes) = written.as_ref().map(|(bytes, _)| &bytes[..]).or(slot.packed())
            else {
                continue;
            };
            let (number, length) = (self.create(Kind::Journal, bytes, made)?, bytes.len());
            vacancy.insert(Journal {
                number,
                length,
                listed_length: 0,
                end: written.map(|(_, end)| end),
            });
        }
        files.journals.values_mut().for_each(|journal| journal.listed_length = journal.length);
        files.shelves = shelves(library, files, |bytes| self.create(Kind::Shelf, bytes, made))?;
        Ok(())
    }

    fn write_history(
        &mut self,
        library: &Library,
        files: &mut Files,
        made: &mut Made,
    ) -> Result<(), SaveError> {
        files.pages = history_pages(library, files, |bytes| self.create(Kind::Page, bytes, made))?;
        files.recordings.retain(|id, _| library.recordings.contains_key(id));
        for (&id, recording) in &library.recordings {
            let Entry::Vacant(vacancy) = files.recordings.entry(id) else { continue };
            vacancy.insert(match recording {
                Recording::Loaded(game) => {
                    self.create(Kind::Recording, &journal::write(game).0, made)?
                }
                Recording::Packed(bytes) => self.create(Kind::Recording, bytes, made)?,
                Recording::Stored => continue,
            });
        }
        Ok(())
    }

    /// The commit itself: it has happened once the last byte is written.
    fn write_profile(
        &mut self,
        contents: &Contents,
        files: &Files,
        made: &mut Made,
    ) -> Result<Pending, SaveError> {
        let mut names = files.names();
        names.extend(self.asides.iter().map(|aside| aside.kept_as.clone()));
        let needs = names.iter().filter_map(|name| {
            let need = made.get(name).or_else(|| Some(&self.unsynced.get(name)?.need))?;
            Some((name.as_str(), *need))
        });
        let revision = self.last_numbers[Kind::Pending as usize] + 1;
        let bytes = profile::write(revision, contents, files, needs);
        self.create(Kind::Pending, &bytes, made)?;
        Ok(Pending { revision, bytes, names })
    }

    /// Deletes what only earlier pending profiles needed, unless a job may put one of them in
    /// place. Whatever stays does no harm, and the next job sweeps it away.
    fn drop_superseded(&mut self, pending: &Pending, names: &BTreeSet<String>) {
        let dropped = self.unsynced.extract_if(.., |name, _| !pending.names.contains(name));
        let new = dropped.filter(|(name, file)| file.is_new && Kind::of(name).is_some());
        let new = Vec::from_iter(new.map(|(name, _)| name));
        if Arc::strong_count(&self.jobs) == 1 {
            let earlier = names.iter().filter(|name| Kind::Pending.number(name).is_some());
            earlier.chain(&new).for_each(|name| _ = self.disk.remove(name));
        }
    }

    fn create(&mut self, kind: Kind, bytes: &[u8], made: &mut Made) -> Result<u64, SaveError> {
        let number = self.next_number(kind);
        self.write(&kind.name(number), bytes, made).map(|()| number)
    }

    fn write(&self, name: &str, bytes: &[u8], made: &mut Made) -> Result<(), SaveError> {
        made.insert(name.to_owned(), Need::of(bytes));
        named(name, self.disk.write(name, bytes))
    }
}
