//! Everything out as a backup, and a backup in for everything.

use super::{Access, Store};
use crate::save::contents::Contents;
use crate::save::error::SaveError;
use crate::save::files::{Aside, Files, Source, free_name};
use crate::save::format::backup::{Backup, export};
use crate::save::load::load_rest;

impl Store {
    /// All that can be read, as the text of a backup.
    #[cfg(any(test, fuzzing))]
    pub fn export(&self) -> String {
        export(&self.load_all().0).0
    }

    /// As [`Store::export`], unless that would lack something or be too large to import.
    pub fn export_checked(&self) -> Result<String, SaveError> {
        // What was played while the folder could not be read is still worth a backup.
        if self.access != Access::Held && self.changes.is_empty() {
            self.failure().map_or(Ok(()), Err)?;
        }
        let (contents, loaded) = self.load_all();
        let (text, importable) = export(&contents);
        loaded.and(importable).map(|()| text)
    }

    /// Replaces everything, and keeps what it replaced in the folder as `replaced-N.json`. If it
    /// fails, nothing has changed, in memory or in the folder.
    pub fn import(&mut self, Backup(mut contents): Backup) -> Result<(), SaveError> {
        let names = self.take_stock()?;
        let replaced = (self.contents != Contents::default()).then(|| {
            let (replaced, loaded) = self.load_all();
            loaded.map(|()| Aside {
                kept_as: free_name(&names, |number| format!("replaced-{number}.json")),
                source: Source::Bytes(export(&replaced).0.into_bytes()),
            })
        });
        let replaced = replaced.transpose()?;
        let kept_as = replaced.as_ref().map(|aside| aside.kept_as.clone());
        self.folder.asides.extend(replaced);
        contents.inherit_spent(&self.contents);
        self.folder.commit(&contents, &self.draft, Files::default(), &names).inspect_err(|_| {
            self.folder.asides.retain(|aside| Some(&aside.kept_as) != kept_as.as_ref());
        })?;
        self.contents = contents;
        self.note_commit();
        Ok(())
    }

    /// The contents with every game and recording loaded.
    #[cfg(any(test, fuzzing))]
    pub(in crate::save) fn contents(&self) -> Contents {
        self.load_all().0
    }

    fn load_all(&self) -> (Contents, Result<(), SaveError>) {
        let mut contents = self.contents.clone();
        let loaded = load_rest(&*self.folder.disk, &self.folder.files, &mut contents);
        (contents, loaded)
    }
}
