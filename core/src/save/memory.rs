//! A folder in memory.
//!
//! The store works on the memory. The host drains what changed, writes each batch in one
//! transaction, and says how that went. So storage always holds the folder as of some drain.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::disk::{Disk, Lock};
use super::error::{SaveError, host_storage};

/// A folder of saves in memory, for a host whose storage answers later, as a browser's does.
///
/// Its clones are the same folder: the session takes one, and the host keeps one. After each call
/// to the session the host takes a [`Batch`] with [`drain`](Self::drain), writes it in one
/// transaction, and calls [`finish`](Self::finish).
#[derive(Clone, Debug, Default)]
pub struct MemoryDisk(Arc<Mutex<State>>);

/// Changes to be written together or not at all.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Batch {
    /// No two are to the same file, so their order does not matter.
    pub changes: Vec<FileChange>,
    /// Whether this batch and those before it must survive a power cut. It may have no changes.
    pub sync: bool,
}

/// What became of one file. There will be no other kinds, since a host could not pass over one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileChange {
    /// The file grew.
    Append {
        /// The file's name.
        name: String,
        /// The length that storage has for the file.
        offset: usize,
        /// What follows that.
        bytes: Vec<u8>,
    },
    /// The file is new, or all of it changed.
    Replace {
        /// The file's name.
        name: String,
        /// All that it holds.
        bytes: Vec<u8>,
    },
    /// The file is gone. Storage may never have had it.
    Remove {
        /// The file's name.
        name: String,
    },
}

/// Why a batch was not written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StorageFault {
    /// There is no room.
    Full,
    /// Any other cause, in the host's words.
    Unavailable(String),
}

#[derive(Debug, Default)]
struct State {
    files: BTreeMap<String, Vec<u8>>,
    /// The files that changed since the last drain. One that only grew has its length at the time.
    changed: BTreeMap<String, Option<usize>>,
    sync: bool,
    /// The files of the batch that the host is writing.
    writing: Option<Vec<String>>,
    /// The files of a batch that failed. They go out whole with the next one.
    lost: Vec<String>,
    trouble: Option<SaveError>,
}

impl MemoryDisk {
    /// Takes the name and the bytes of each file that storage holds.
    pub fn new(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Self {
        let files = files.into_iter().collect();
        Self(Arc::new(Mutex::new(State { files, ..State::default() })))
    }

    /// What changed since the last drain, if anything. While a batch is unfinished there is no
    /// other, because one that landed after a failed one would leave storage with a gap.
    pub fn drain(&self) -> Option<Batch> {
        let state = &mut *self.state();
        if state.writing.is_some() || (state.changed.is_empty() && !state.sync) {
            return None;
        }
        let mut changed = std::mem::take(&mut state.changed);
        let sync = std::mem::take(&mut state.sync) || state.trouble.is_some();
        changed.extend(state.lost.drain(..).map(|name| (name, None)));
        state.writing = Some(changed.keys().cloned().collect());
        let changes =
            changed.into_iter().map(|(name, kept)| match (state.files.get(&name), kept) {
                (None, _) => FileChange::Remove { name },
                (Some(file), None) => FileChange::Replace { name, bytes: file.clone() },
                (Some(file), Some(offset)) => {
                    FileChange::Append { name, offset, bytes: file[offset..].to_vec() }
                }
            });
        Some(Batch { changes: changes.collect(), sync })
    }

    /// Says how the last batch went. After a fault the player is told and play goes on; what was
    /// not written goes out again with the next batch.
    pub fn finish(&self, outcome: Result<(), StorageFault>) {
        let mut state = self.state();
        let Some(names) = state.writing.take() else { return };
        state.trouble = outcome.err().map(|fault| match fault {
            StorageFault::Full => SaveError::DiskFull,
            StorageFault::Unavailable(cause) => {
                SaveError::Io { file: host_storage().english, cause }
            }
        });
        if state.trouble.is_some() {
            state.lost = names;
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn put(&mut self, name: &str, bytes: Vec<u8>) {
        self.files.insert(name.to_owned(), bytes);
        self.changed.insert(name.to_owned(), None);
    }

    fn take(&mut self, name: &str) -> io::Result<Vec<u8>> {
        let bytes = self.files.remove(name).ok_or(ErrorKind::NotFound)?;
        self.changed.insert(name.to_owned(), None);
        Ok(bytes)
    }
}

impl Disk for MemoryDisk {
    fn path(&self) -> String {
        host_storage().english
    }

    /// Keeping a second page out is the host's job.
    fn lock(&self) -> io::Result<Option<Lock>> {
        Ok(Some(Arc::new(())))
    }

    fn trouble(&self) -> Option<SaveError> {
        self.state().trouble.clone()
    }

    fn list(&self) -> io::Result<Vec<String>> {
        Ok(self.state().files.keys().cloned().collect())
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        Ok(self.state().files.get(name).ok_or(ErrorKind::NotFound)?.clone())
    }

    fn size(&self, name: &str) -> io::Result<u64> {
        Ok(self.state().files.get(name).ok_or(ErrorKind::NotFound)?.len() as u64)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.state().put(name, bytes.to_vec());
        Ok(())
    }

    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let state = &mut *self.state();
        let file = state.files.get_mut(name).ok_or(ErrorKind::NotFound)?;
        state.changed.entry(name.to_owned()).or_insert(Some(file.len()));
        file.extend(bytes);
        Ok(())
    }

    fn sync(&self, _: &str) -> io::Result<()> {
        self.sync_folder()
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let mut state = self.state();
        state.take(from).map(|bytes| state.put(to, bytes))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.state().take(name).map(drop)
    }

    fn sync_folder(&self) -> io::Result<()> {
        self.state().sync = true;
        Ok(())
    }
}
