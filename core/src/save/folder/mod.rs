//! Writes a folder, in an order that leaves it sound wherever the writing stops.
//!
//! A commit writes new files and then a pending profile, and syncs nothing, so it is safe from a
//! kill at once. A [`SyncJob`] later syncs them and renames that profile into place. Until then the
//! older profile and all that it names stay, for a power cut to fall back on.

mod commit;
mod pages;
mod state;
mod sync_job;

pub(super) use state::Folder;
pub(crate) use sync_job::{SyncJob, Synced};
