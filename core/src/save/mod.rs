//! Saving: the only module that touches files. `docs/formats.md` states what it writes.
//!
//! The folder holds one journal for each game, the history's pages, and a profile that names those
//! files and holds the statistics and settings. A move appends a line to a journal. Every other
//! change is a commit, which takes effect at one instant: when its new profile is whole.

mod archive;
mod contents;
mod disk;
mod error;
mod export;
mod files;
mod folder;
mod format;
mod load;
mod memory;
mod recovery;
mod store;

#[cfg(any(test, fuzzing))]
pub mod rig;
#[cfg(test)]
mod tests;

pub(crate) use contents::Changed;
pub use error::SaveError;
pub(crate) use export::ExportJob;
pub use export::{Export, export_folder};
pub use format::backup::Backup;
pub use format::document::Document;
pub(crate) use format::document::sniff;
pub(crate) use format::link::{GameLink, LinkKind};
pub(crate) use format::saved_game::{deserialize, read_game, serialize};
pub use load::saved_language;
pub use memory::{Batch, FileChange, MemoryDisk, StorageFault};
pub(crate) use store::{Restore, Store};
