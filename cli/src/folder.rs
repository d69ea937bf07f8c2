//! The folder that holds the player's saves.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::Context;
use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;
use samurai_core::{Document, SaveError, Session, SessionError};

use crate::words::{cause, say};

#[derive(clap::Args, Default)]
pub struct Folder {
    /// Where games, statistics and settings are kept [default: "samurai" in your data folder]
    #[arg(long, value_name = "DIR", global = true)]
    data_dir: Option<PathBuf>,
}

impl Folder {
    pub fn path(&self) -> anyhow::Result<PathBuf> {
        let usual = || {
            let home = choose_native_strategy();
            home.map(|home| home.data_dir().join("samurai")).with_context(|| say!("shell_no_home"))
        };
        self.data_dir.clone().map_or_else(usual, Ok)
    }

    pub fn open(&self) -> anyhow::Result<Session> {
        Session::open(self.path()?).map_err(session_failure)
    }
}

pub fn save_failure(error: SaveError) -> anyhow::Error {
    anyhow::anyhow!(cause(&error, &error.text()))
}

pub fn session_failure(error: SessionError) -> anyhow::Error {
    match error {
        SessionError::Save(error) => save_failure(error),
        error => error.into(),
    }
}

/// A file for the session to open: one byte past the largest that it takes is enough to refuse.
pub fn read(path: &Path) -> anyhow::Result<Vec<u8>> {
    let (mut bytes, limit) = (Vec::new(), Document::Backup.max_bytes() as u64 + 1);
    File::open(path)
        .and_then(|file| file.take(limit).read_to_end(&mut bytes))
        .with_context(|| say!("shell_cannot_read", path.display()))?;
    Ok(bytes)
}
