//! What is known of the folder: its sound files, and which of them are not yet synced.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::{Arc, Mutex};

use crate::game::{GameId, Record};
use crate::save::archive::Journals;
use crate::save::disk::Disk;
use crate::save::error::SaveError;
use crate::save::files::{Aside, Files, Kind, Need, Pending};

/// For what is written under the store's lock and not kept under this name.
pub(super) const SCRATCH: &str = "samurai.scratch";

pub(in crate::save) struct Folder {
    pub disk: Arc<dyn Disk>,
    pub files: Files,
    /// Each stays here until it is synced.
    pub asides: Vec<Aside>,
    /// Files to delete once the next profile is in place.
    pub used_up: Vec<String>,
    pub(super) pending: Option<Pending>,
    pub(super) unsynced: BTreeMap<String, Unsynced>,
    /// Counts the writes, so that a job knows which of them it covers.
    pub(super) writes: u64,
    /// For each [`Kind`]. No number is used twice.
    pub(super) last_numbers: [u64; Kind::ALL.len()],
    pub(super) turnstile: Arc<Mutex<Turnstile>>,
    /// Each job holds a clone until it is finished.
    pub(super) jobs: Arc<()>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Unsynced {
    /// Empty for a file that has only grown since it was synced.
    pub(super) need: Need,
    pub(super) last_write: u64,
    /// Only pending profiles have ever named it.
    pub(super) is_new: bool,
    /// A sync failed. The system may have dropped the data and would report success next time.
    pub(super) is_spoilt: bool,
}

#[derive(Clone)]
pub(super) struct Failure {
    pub error: SaveError,
    /// The file that could not be synced, if the job got no further than that.
    pub spoilt: Option<String>,
}

/// Jobs run one at a time, and none undoes a later one.
#[derive(Default)]
pub(super) struct Turnstile {
    pub writes: u64,
    pub revision: u64,
    /// It fails every job that was begun before the store knew of it.
    pub failure: Option<Failure>,
}

impl Folder {
    pub fn new(disk: Arc<dyn Disk>) -> Self {
        Self {
            disk,
            files: Files::default(),
            asides: Vec::new(),
            used_up: Vec::new(),
            pending: None,
            unsynced: BTreeMap::new(),
            writes: 1,
            last_numbers: Default::default(),
            turnstile: Arc::default(),
            jobs: Arc::default(),
        }
    }

    /// Takes over what the last session may have been killed before it synced.
    pub fn inherit(&mut self, revision: u64, pending: Option<Pending>, needs: Vec<(String, Need)>) {
        self.last_numbers[Kind::Pending as usize] = revision;
        self.pending = pending;
        for (name, need) in needs {
            self.unsynced.insert(name, Unsynced { need, ..Unsynced::default() });
        }
    }

    /// A journal that fails once is never added to again, since its end is unknown.
    pub fn append(&mut self, id: GameId, record: &Record) -> Result<(), SaveError> {
        let journal = self.files.journals.remove(&id);
        let Some((mut journal, mut end)) = journal.and_then(|kept| Some((kept, kept.end?))) else {
            return Err(SaveError::reading("the journal", &io::ErrorKind::NotFound.into()));
        };
        let (name, mut line) = (Kind::Journal.name(journal.number), Vec::new());
        end.push(&mut line, record);
        named(&name, self.disk.append(&name, &line))?;
        (journal.end, journal.length) = (Some(end), journal.length + line.len());
        self.files.journals.insert(id, journal);
        self.writes += 1;
        self.unsynced.entry(name).or_default().last_write = self.writes;
        Ok(())
    }

    /// Whether a small file can be written and read back: far cheaper to learn than by a commit.
    pub fn probe(&self) -> Result<(), SaveError> {
        let worked = self.disk.write(SCRATCH, &[0; 4096]).and_then(|()| self.disk.read(SCRATCH));
        self.disk.remove(SCRATCH).ok();
        named(&self.disk.path(), worked).map(drop)
    }

    /// Gives back the room of files that no profile names, such as a killed import leaves.
    pub fn remove_leftovers(&self, names: &[String]) {
        // The profile that does not name them may not be on the medium yet.
        if !names.is_empty() && self.disk.sync_folder().is_ok() {
            names.iter().for_each(|name| _ = self.disk.remove(name));
        }
    }

    pub fn journals(&self) -> Journals {
        Journals { disk: self.disk.clone(), files: self.files.clone() }
    }

    /// A number that no file of this kind has, or has had in this session.
    pub fn next_number(&mut self, kind: Kind) -> u64 {
        self.last_numbers[kind as usize] += 1;
        self.last_numbers[kind as usize]
    }

    pub fn note_numbers(&mut self, names: &BTreeSet<String>) {
        for kind in Kind::ALL {
            let taken = names.iter().filter_map(|name| kind.number(name));
            self.last_numbers[kind as usize] =
                taken.fold(self.last_numbers[kind as usize], u64::max);
        }
    }

    pub fn has_pending(&self) -> bool {
        self.pending.is_some()
    }

    pub fn is_synced(&self, kind: Kind, number: u64) -> bool {
        !self.unsynced.contains_key(&kind.name(number))
    }
}

pub(super) fn named<T>(file: &str, result: io::Result<T>) -> Result<T, SaveError> {
    result.map_err(|error| SaveError::writing(file, &error))
}
