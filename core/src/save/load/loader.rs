//! What reading a folder keeps track of.

use std::collections::{BTreeMap, BTreeSet};
use std::io::ErrorKind;

use crate::save::contents::Contents;
use crate::save::disk::{self, Disk};
use crate::save::error::SaveError;
use crate::save::files::{Aside, Files, Need, Pending, format_of};
use crate::save::format::line;
use crate::save::recovery::{Recovery, Salvage};

/// What to make of a file that is there, but that the system will not read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::save) enum Unreadable {
    /// Leave it out, and write nothing until it can be read.
    WaitFor,
    /// Treat it as damaged.
    SetAside,
}

#[derive(Default)]
pub(in crate::save) struct Found {
    pub contents: Contents,
    pub files: Files,
    pub revision: u64,
    pub pending: Option<Pending>,
    /// The files that may not be synced.
    pub needs: Vec<(String, Need)>,
    /// What earlier releases kept of the data that a restore replaced.
    pub replaced: Vec<String>,
    /// The files that no profile names.
    pub leftovers: Vec<String>,
    pub asides: Vec<Aside>,
    pub recoveries: Vec<Recovery>,
    /// Why a file that is being waited for could not be read.
    pub waiting: Option<SaveError>,
    /// Nothing has ever been saved here.
    pub blank: bool,
    /// The folder holds just these contents, soundly and in today's format.
    pub tidy: bool,
}

pub(super) struct Loader<'a> {
    pub disk: &'a dyn Disk,
    unreadable: Unreadable,
    pub names: BTreeSet<String>,
    /// Those that were asked for. `None` for a file that could not be read.
    pub read: BTreeMap<String, Option<Vec<u8>>>,
    pub found: Found,
}

impl<'a> Loader<'a> {
    pub fn new(disk: &'a dyn Disk, unreadable: Unreadable) -> Result<Self, SaveError> {
        let names = disk::names(disk)?;
        Ok(Self { disk, unreadable, names, read: BTreeMap::new(), found: Found::default() })
    }

    /// Empty for a file that is missing or unreadable. It fails only for a newer version's.
    pub fn read(&mut self, name: &str) -> Result<&[u8], SaveError> {
        if self.names.contains(name) && !self.read.contains_key(name) {
            let file = self.disk.read(name);
            match (&file, format_of(name)) {
                (Ok(bytes), Some(format)) => line::refuse_newer(format, name, bytes)?,
                (Err(error), _)
                    if self.unreadable == Unreadable::WaitFor
                        && error.kind() != ErrorKind::FileTooLarge =>
                {
                    self.found.waiting = Some(SaveError::reading(name, error));
                }
                _ => {}
            }
            self.read.insert(name.to_owned(), file.ok());
        }
        Ok(self.read.get(name).and_then(Option::as_deref).unwrap_or_default())
    }

    pub fn is_unreadable(&self, name: &str) -> bool {
        self.read.get(name) == Some(&None)
    }

    pub fn report(&mut self, name: &str, salvage: Salvage) {
        let (recovery, aside) =
            Recovery::of(salvage, name, self.read.get(name).cloned(), &self.names);
        self.found.recoveries.push(recovery);
        self.found.asides.extend(aside);
    }
}
