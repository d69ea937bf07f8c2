//! The few things that saving asks of a file system, so that tests can make each of them fail.

use std::collections::BTreeSet;
use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::error::SaveError;

/// Holds the folder until it is dropped or the process ends.
pub(crate) type Lock = Arc<dyn Hold>;

pub(crate) trait Hold: Send + Sync {
    /// Whether the folder was deleted or moved, so that its path may now be another session's.
    fn is_lost(&self) -> bool;
}

/// For a folder that nothing can take away.
impl Hold for () {
    fn is_lost(&self) -> bool {
        false
    }
}

/// As much as a backup may be. A larger file is not read, since memory might not hold it.
pub(super) const MAX_FILE_BYTES: u64 = 1 << 30;

/// One folder. Nothing is sure to survive a power cut until it is synced: a file's bytes by
/// [`Disk::sync`], and its name by [`Disk::sync_folder`].
pub(crate) trait Disk: Send + Sync {
    /// The folder, for error messages.
    fn path(&self) -> String;
    /// Makes the folder if need be, and takes it. `None` if another session has it.
    fn lock(&self) -> io::Result<Option<Lock>>;
    /// Why writes that seemed to work are not reaching storage. A sync has them tried again.
    fn trouble(&self) -> Option<SaveError> {
        None
    }
    fn list(&self) -> io::Result<Vec<String>>;
    fn read(&self, name: &str) -> io::Result<Vec<u8>>;
    fn size(&self, name: &str) -> io::Result<u64>;
    /// Makes the file, or empties it, and fills it.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;
    /// Fails if the file is not there.
    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()>;
    fn sync(&self, name: &str) -> io::Result<()>;
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;
    fn remove(&self, name: &str) -> io::Result<()>;
    fn sync_folder(&self) -> io::Result<()>;
}

pub(super) fn names(disk: &dyn Disk) -> Result<BTreeSet<String>, SaveError> {
    let names = disk.list().map_err(|error| SaveError::reading(&disk.path(), &error))?;
    Ok(names.into_iter().collect())
}

/// A real folder. It keeps no file open, so a journal that is deleted under it is noticed.
pub(super) struct SystemDisk(PathBuf);

impl SystemDisk {
    pub fn new(folder: &Path) -> Self {
        Self(std::path::absolute(folder).unwrap_or_else(|_| folder.to_owned()))
    }
}

impl Disk for SystemDisk {
    fn path(&self) -> String {
        self.0.display().to_string()
    }

    fn lock(&self) -> io::Result<Option<Lock>> {
        let missing = self.0.ancestors().take_while(|folder| !folder.exists()).count();
        fs::create_dir_all(&self.0)?;
        for parent in self.0.ancestors().skip(1).take(missing) {
            // A sandbox may hide the parent, which is no reason not to save.
            sync_names(parent).ok();
        }
        lock(&self.0)
    }

    fn list(&self) -> io::Result<Vec<String>> {
        fs::read_dir(&self.0)?
            .map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()))
            .collect()
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        if self.size(name)? > MAX_FILE_BYTES {
            return Err(ErrorKind::FileTooLarge.into());
        }
        fs::read(self.0.join(name))
    }

    fn size(&self, name: &str) -> io::Result<u64> {
        Ok(fs::metadata(self.0.join(name))?.len())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        fs::write(self.0.join(name), bytes)
    }

    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        OpenOptions::new().append(true).open(self.0.join(name))?.write_all(bytes)
    }

    fn sync(&self, name: &str) -> io::Result<()> {
        OpenOptions::new().write(true).open(self.0.join(name))?.sync_all()
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.0.join(from), self.0.join(to))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.0.join(name))
    }

    fn sync_folder(&self) -> io::Result<()> {
        sync_names(&self.0)
    }
}

/// Windows, and some file systems elsewhere, have no way to sync a folder.
fn sync_names(folder: &Path) -> io::Result<()> {
    if cfg!(windows) {
        return Ok(());
    }
    File::open(folder)?.sync_all().or_else(|error| match error.kind() {
        ErrorKind::InvalidInput | ErrorKind::Unsupported => Ok(()),
        _ => Err(error),
    })
}

/// `flock` on the folder itself, which needs no right to write and has no file to go stale. It
/// belongs to the open folder and not to the process, so it also parts two sessions in one
/// process. The standard library's `try_lock` is unsupported on Android.
#[cfg(unix)]
fn lock(folder: &Path) -> io::Result<Option<Lock>> {
    use std::os::unix::fs::MetadataExt;

    use rustix::fs::{FlockOperation, flock};

    struct Held {
        folder: File,
        path: PathBuf,
        identity: (u64, u64),
    }

    fn identity(folder: &fs::Metadata) -> (u64, u64) {
        (folder.dev(), folder.ino())
    }

    impl Hold for Held {
        fn is_lost(&self) -> bool {
            match fs::metadata(&self.path) {
                Ok(folder) => identity(&folder) != self.identity,
                Err(error) => error.kind() == ErrorKind::NotFound,
            }
        }
    }

    impl Drop for Held {
        /// Closing is not enough: a child that is being spawned shares the descriptor for a moment.
        fn drop(&mut self) {
            flock(&self.folder, FlockOperation::Unlock).ok();
        }
    }

    let (path, folder) = (folder.to_owned(), File::open(folder)?);
    let identity = identity(&folder.metadata()?);
    match flock(&folder, FlockOperation::NonBlockingLockExclusive) {
        Ok(()) => Ok(Some(Arc::new(Held { folder, path, identity }))),
        Err(rustix::io::Errno::WOULDBLOCK) => Ok(None),
        Err(error) => Err(error.into()),
    }
}

/// Windows cannot lock a folder, so it locks a file in it.
#[cfg(not(unix))]
fn lock(folder: &Path) -> io::Result<Option<Lock>> {
    struct Held {
        _file: File,
        path: PathBuf,
    }

    impl Hold for Held {
        fn is_lost(&self) -> bool {
            matches!(self.path.try_exists(), Ok(false))
        }
    }

    let path = folder.join("samurai.lock");
    let file = File::open(&path).or_else(|_| File::create(&path))?;
    match file.try_lock() {
        Ok(()) => Ok(Some(Arc::new(Held { _file: file, path }))),
        Err(fs::TryLockError::WouldBlock) => Ok(None),
        Err(fs::TryLockError::Error(error)) => Err(error),
    }
}
