//! `samurai play`: the game in a terminal. It is a window measured in characters, which draws
//! its own board from the session's frames.

mod draw;
mod events;
mod prompt;
mod screen;
mod shell;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::ensure;
use crossterm::event;
use samurai_core::Input;

use crate::folder::{Folder, session_failure};
use crate::words::{self, say};
use draw::Theme;
use shell::Shell;

const NOTICES: &str = include_str!("../../notices.txt");
/// How long a signal to stop may go unnoticed.
const LONGEST_WAIT: Duration = Duration::from_millis(250);
/// Given no time at all, crossterm does not look for input.
const SHORTEST_WAIT: Duration = Duration::from_millis(1);

/// Play in this terminal (the default)
///
/// Use the mouse, or: arrows or W A S D move, 1-9 enter, Shift or Alt and a digit pencils, N
/// switches notes, Backspace erases, Z undoes, Y redoes, M zooms, Tab goes to the next grid, H
/// hints, T opens the tools, P pauses and Q quits. Every move is saved as it is made. From 152
/// columns by 44 rows the whole board shows with its notes. Set NO_COLOR to play without colour.
#[derive(clap::Args, Default)]
pub struct Arguments {
    /// A puzzle in any format, a saved game or a backup to open
    file: Option<PathBuf>,
    /// Play the puzzle that has this code
    #[arg(long, conflicts_with = "file")]
    code: Option<String>,
    #[command(flatten)]
    pub folder: Folder,
}

pub fn run(
    Arguments { file, code, folder }: Arguments,
    lang: Option<&str>,
) -> anyhow::Result<ExitCode> {
    let code = code.as_deref().map(words::code).transpose()?;
    let opening = file.as_deref().map(prompt::opened).transpose()?;
    let opening = opening.or(code.map(|code| Input::Import { bytes: code.to_string().into() }));
    ensure!(io::stdout().is_terminal(), say!("shell_needs_terminal"));
    let session = folder.open()?;
    session.handle(Input::Languages { tags: words::system_languages() })?;
    if let Some(tag) = lang {
        session.handle(Input::ImposeLanguage { tag: tag.into() })?;
    }
    session.handle(Input::Notices { text: NOTICES.into() })?;
    // What cannot be opened is an error of the command, not a page in the game.
    if let Some(opening) = opening {
        session.handle(opening)?;
    }
    let mut shell = Shell::new(session, Theme::from_environment())?;

    let stop = Arc::new(AtomicBool::new(false));
    for &signal in screen::STOP_SIGNALS {
        signal_hook::flag::register(signal, stop.clone())?;
    }
    let played = play(&mut shell, &stop);
    shell.close().map_err(session_failure)?;
    played.map(|()| ExitCode::SUCCESS)
}

fn play(shell: &mut Shell, stop: &AtomicBool) -> anyhow::Result<()> {
    let mut screen = screen::Screen::enter()?;
    let size = screen.terminal.size()?;
    shell.on_event(event::Event::Resize(size.width, size.height))?;
    while !shell.quitting && !stop.load(Ordering::Relaxed) {
        shell.tell_the_date(jiff::ZonedDateTime::now().date())?;
        screen.terminal.draw(|canvas| draw::everything(shell, canvas.buffer_mut()))?;
        if std::mem::take(&mut shell.bell) {
            screen.ring()?;
        }
        if event::poll(shell.patience().clamp(SHORTEST_WAIT, LONGEST_WAIT))? {
            shell.on_event(event::read()?)?;
        }
        shell.tick_if_due()?;
    }
    Ok(())
}

#[cfg(test)]
mod tests;
