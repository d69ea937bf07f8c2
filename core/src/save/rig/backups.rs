//! Backups straight from contents and back, without a folder.

use std::sync::Arc;

use crate::save::archive::Journals;
use crate::save::contents::Contents;
use crate::save::error::SaveError;
use crate::save::export::{Export, ExportJob};
use crate::save::format::backup::Backup;
use crate::save::memory::MemoryDisk;

fn no_journals() -> Journals {
    Journals { disk: Arc::new(MemoryDisk::default()), files: Default::default() }
}

pub(in crate::save) fn export(contents: &Contents) -> Result<Export, SaveError> {
    ExportJob { contents: contents.clone(), journals: no_journals(), restore: None }.run()
}

impl Backup {
    pub(in crate::save) fn of(contents: Contents) -> Self {
        Self { contents, restore: None }
    }

    pub(in crate::save) fn loaded(&self) -> Contents {
        no_journals().load_all(self.contents.clone())
    }
}
