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
    /// Add a backup's games and results to those that are here
    ///
    /// Each result counts once, and nothing is taken away.
    Import {
        /// The backup
        file: PathBuf,
        /// Replace everything instead
        #[arg(long)]
        replace: bool,
    },
    /// Take back the last import, and keep what has been played since
    Undo,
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
        Direction::Import { file, replace } => {
            let backup = Backup::read(&folder::read(&file)?)
                .map_err(|cause| anyhow!(language().words(&cause)))
                .context(file.display().to_string())?;
            change(&folder, |session| {
                if replace { replace_with(backup, session) } else { merge(backup, session) }
            })?;
        }
        Direction::Undo => change(&folder, |session| {
            let undone = session.undo_restore().map_err(session_failure)?;
            undone
                .then(|| say!("restore_undone_text"))
                .with_context(|| say!("shell_nothing_to_undo"))
        })?,
    }
    Ok(ExitCode::SUCCESS)
}

fn merge(backup: Backup, session: &Session) -> anyhow::Result<String> {
    let lines = session.import_backup(backup).map_err(session_failure)?;
    let lines = Vec::from_iter(lines.iter().map(|line| language().words(line)));
    Ok(if lines.is_empty() { say!("merged_nothing") } else { lines.join("\n") })
}

fn replace_with(backup: Backup, session: &Session) -> anyhow::Result<String> {
    let report = say!("shell_restored", backup.games(), backup.results());
    session.replace_with_backup(backup).map_err(session_failure).map(|()| report)
}

/// Makes a change, syncs it, and prints the report that it returns.
fn change(
    folder: &Folder,
    change: impl FnOnce(&Session) -> anyhow::Result<String>,
) -> anyhow::Result<()> {
    let session = folder.open()?;
    session.handle(Input::ImposeLanguage { tag: language().tag().into() })?;
    // Word of a damaged save is given only once.
    let pass_on = || session.take_notices().iter().for_each(|notice| complain(&notice.text));
    pass_on();
    let report = change(&session).context(say!("shell_nothing_changed"))?;
    pass_on();
    session.sync().map_err(session_failure).context(say!("shell_restored_unsynced"))?;
    writeln!(io::stdout(), "{report}").context(say!("shell_restored_unreported"))
}
