//! `samurai backup`: all games, statistics and settings as one file.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, anyhow};
use samurai_core::{Backup, Input, Session, export_folder};

use crate::folder::{self, Folder, save_failure, session_failure};
use crate::output;
use crate::report::{complain, write_out};
use crate::words::{language, say};

/// Save or restore all games, statistics and settings as one file
///
/// The apps read and write the same file.
#[derive(clap::Args)]
pub struct Arguments {
    #[command(subcommand)]
    direction: Direction,
    #[command(flatten)]
    pub folder: Folder,
}

#[derive(clap::Subcommand)]
enum Direction {
    /// Write a backup
    Export {
        /// A file that does not exist yet [default: standard output]
        file: Option<PathBuf>,
    },
    /// Replace everything with a backup
    ///
    /// What it replaces is kept in the data folder as replaced-N.json, itself a backup.
    Import {
        /// The backup
        file: PathBuf,
    },
}

pub fn run(Arguments { direction, folder }: Arguments) -> anyhow::Result<ExitCode> {
    match direction {
        Direction::Export { file } => {
            let path = folder.path()?;
            let export = export_folder(&path).map_err(save_failure)?;
            let export = export.with_context(|| say!("shell_no_saves", path.display()))?;
            export.warnings.iter().for_each(|warning| complain(language().words(warning)));
            match file {
                Some(file) => output::write_new(&file, export.text.as_bytes())?,
                None => write_out(export.text.as_bytes())?,
            }
        }
        Direction::Import { file } => {
            let backup = Backup::read(&folder::read(&file)?)
                .map_err(|cause| anyhow!(language().words(&cause)))
                .context(file.display().to_string())?;
            let (games, results) = (backup.games(), backup.results());
            let session = open(&folder)?;
            session
                .import_backup(backup)
                .map_err(session_failure)
                .context(say!("shell_nothing_changed"))?;
            session.sync().map_err(session_failure).context(say!("shell_restored_unsynced"))?;
            writeln!(io::stdout(), "{}", say!("shell_restored", games, results))
                .context(say!("shell_restored_unreported"))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Passes on any word of damaged saves, which is given only once.
fn open(folder: &Folder) -> anyhow::Result<Session> {
    let session = folder.open()?;
    session.handle(Input::ImposeLanguage { tag: language().tag().into() })?;
    session.take_notices().iter().for_each(|notice| complain(&notice.text));
    Ok(session)
}
