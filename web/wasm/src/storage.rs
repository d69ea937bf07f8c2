//! The memory disk's files and changes, as IndexedDB takes them.

use samurai_core::{FileChange, StorageFault};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Deserialize, Tsify)]
pub(crate) struct StoredFile {
    pub name: String,
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    pub bytes: Vec<u8>,
}

/// Changes to write together. With `sync` they must survive a power cut.
#[derive(Serialize, Tsify)]
pub(crate) struct Batch {
    changes: Vec<Change>,
    sync: bool,
}

/// `bytes` go at `offset`, which is the file's end or else 0 to replace it. With none, it is gone.
#[derive(Serialize, Tsify)]
pub(crate) struct Change {
    name: String,
    offset: usize,
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array | undefined")]
    bytes: Option<Vec<u8>>,
}

#[derive(Deserialize, Tsify)]
pub(crate) struct Fault {
    full: bool,
    cause: String,
}

impl From<samurai_core::Batch> for Batch {
    fn from(batch: samurai_core::Batch) -> Self {
        let changes = batch.changes.into_iter().map(|change| match change {
            FileChange::Append { name, offset, bytes } => {
                Change { name, offset, bytes: Some(bytes) }
            }
            FileChange::Replace { name, bytes } => Change { name, offset: 0, bytes: Some(bytes) },
            FileChange::Remove { name } => Change { name, offset: 0, bytes: None },
        });
        Self { changes: changes.collect(), sync: batch.sync }
    }
}

impl From<Fault> for StorageFault {
    fn from(fault: Fault) -> Self {
        if fault.full { Self::Full } else { Self::Unavailable(fault.cause) }
    }
}
