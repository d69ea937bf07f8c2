//! Getting what was written onto the medium, while play goes on.

use std::io::ErrorKind;
use std::sync::{Arc, Mutex, PoisonError};

use super::state::{Failure, Folder, Turnstile, Unsynced, named};
use crate::save::disk::{self, Disk, Lock};
use crate::save::error::SaveError;
use crate::save::files::{DRAFT, Kind, PROFILE, PROFILE_COPY, Pending};

/// The profile's copy on its way into place. It is never read.
const PARTIAL: &str = "samurai.partial";

/// A sync that needs no access to the store. It must be handed back once it has run.
pub(crate) struct SyncJob {
    disk: Arc<dyn Disk>,
    lock: Lock,
    turnstile: Arc<Mutex<Turnstile>>,
    token: Arc<()>,
    writes: u64,
    files: Vec<String>,
    /// Some of the files were made since the folder was last synced.
    has_new_names: bool,
    pending: Option<Pending>,
    /// The files that are needless once the pending profile is in place.
    needless: Vec<String>,
}

/// How a [`SyncJob`] went.
pub(crate) struct Synced {
    job: SyncJob,
    result: Result<(), Failure>,
}

impl From<SaveError> for Failure {
    fn from(error: SaveError) -> Self {
        Self { error, spoilt: None }
    }
}

impl SyncJob {
    pub fn run(self) -> Synced {
        let mut turnstile = self.turnstile.lock().unwrap_or_else(PoisonError::into_inner);
        let result = match &turnstile.failure {
            _ if self.writes <= turnstile.writes => Ok(()),
            Some(failure) => Err(failure.clone()),
            None => self.sync(&mut turnstile).inspect_err(|f| turnstile.failure = Some(f.clone())),
        };
        drop(turnstile);
        Synced { job: self, result }
    }

    fn sync(&self, turnstile: &mut Turnstile) -> Result<(), Failure> {
        if self.lock.is_lost() {
            return Err(SaveError::reading(&self.disk.path(), &ErrorKind::NotFound.into()).into());
        }
        let pending = self.pending.as_ref().filter(|it| it.revision > turnstile.revision);
        let pending_name = pending.map(|pending| Kind::Pending.name(pending.revision));
        for name in self.files.iter().chain(&pending_name) {
            named(name, self.disk.sync(name))
                .map_err(|error| Failure { error, spoilt: Some(name.clone()) })?;
        }
        if pending.is_some() || self.has_new_names {
            self.sync_names()?;
        }
        if let Some((pending, name)) = pending.zip(pending_name) {
            // None of this needs room, so a full disk gets back that of the needless files.
            self.rename(&name, PROFILE)?;
            turnstile.revision = pending.revision;
            self.needless.iter().for_each(|name| _ = self.disk.remove(name));
            // Everything is saved without the copy, and the next commit or opening renews it.
            self.copy(&pending.bytes).inspect_err(|_| _ = self.disk.remove(PARTIAL)).ok();
        }
        turnstile.writes = self.writes;
        Ok(())
    }

    fn copy(&self, profile: &[u8]) -> Result<(), SaveError> {
        named(PARTIAL, self.disk.write(PARTIAL, profile).and_then(|()| self.disk.sync(PARTIAL)))?;
        self.rename(PARTIAL, PROFILE_COPY)
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), SaveError> {
        named(to, self.disk.rename(from, to)).and_then(|()| self.sync_names())
    }

    fn sync_names(&self) -> Result<(), SaveError> {
        named(&self.disk.path(), self.disk.sync_folder())
    }
}

impl Folder {
    /// The job of syncing all that is written so far, whatever other jobs are out.
    pub fn sync_job(&self, lock: Lock) -> SyncJob {
        let files = self.unsynced.iter().filter(|(_, file)| !file.is_spoilt);
        let needless = self.pending.iter().flat_map(|pending| {
            let own = Kind::Pending.name(pending.revision);
            let names = disk::names(&*self.disk).unwrap_or_default().into_iter();
            names.filter(move |name| {
                (name == DRAFT || Kind::of(name).is_some() || self.used_up.contains(name))
                    && *name != own
                    && !pending.names.contains(name)
            })
        });
        SyncJob {
            disk: self.disk.clone(),
            lock,
            turnstile: self.turnstile.clone(),
            token: self.jobs.clone(),
            writes: self.writes,
            files: files.map(|(name, _)| name.clone()).collect(),
            has_new_names: self.unsynced.values().any(|file| file.need.length > 0),
            pending: self.pending.clone(),
            needless: needless.collect(),
        }
    }

    /// After an error the folder needs a commit. `None` if the job says nothing about it as it is now.
    pub fn finish(&mut self, Synced { job, result }: Synced) -> Option<Result<(), SaveError>> {
        if !Arc::ptr_eq(&job.token, &self.jobs) {
            return None;
        }
        let spoilt = result.as_ref().err().and_then(|failure| failure.spoilt.as_ref());
        for name in job.files.iter().filter(|_| spoilt.is_none()) {
            // Whether or not this job got as far, a profile in place may name the file now.
            self.unsynced.entry(name.clone()).and_modify(|file| file.is_new = false);
        }
        if !Arc::ptr_eq(&job.turnstile, &self.turnstile) {
            return None;
        }
        if result.is_ok() {
            self.note_synced(&job);
        } else {
            if let Some(spoilt) = spoilt {
                self.files.retain(|name| name != spoilt);
                self.unsynced.entry(spoilt.clone()).and_modify(|file| file.is_spoilt = true);
            }
            (self.pending, self.turnstile) = Default::default();
        }
        Some(result.map_err(|failure| failure.error))
    }

    fn note_synced(&mut self, job: &SyncJob) {
        for name in &job.files {
            match self.unsynced.remove(name) {
                Some(Unsynced { last_write, .. }) if last_write > job.writes => {
                    self.unsynced
                        .insert(name.clone(), Unsynced { last_write, ..Unsynced::default() });
                }
                _ => self.asides.retain(|aside| aside.kept_as != *name),
            }
        }
        let revision = job.pending.as_ref().map(|pending| pending.revision);
        self.pending.take_if(|pending| Some(pending.revision) == revision);
    }
}
