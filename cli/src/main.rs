//! The `samurai` command.

mod backup;
mod batch;
mod explain;
mod folder;
mod generate;
mod grade;
mod input;
mod output;
mod parallel;
mod pictures;
mod play;
mod print;
mod progress;
mod report;
mod solve;
mod words;
mod wrap;

use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use folder::Folder;

/// Samurai Sudoku: play it here, or make, solve, grade, explain and print puzzles
#[derive(Parser)]
#[command(name = "samurai", version, max_term_width = 100)]
struct Arguments {
    /// The language to play, explain and print in: en, de, es, fr or ja [default: the one chosen
    /// in Preferences, or else the system's]
    #[arg(long, value_name = "TAG", global = true)]
    lang: Option<String>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Arguments),
    Generate(generate::Arguments),
    Solve(solve::Arguments),
    Grade(grade::Arguments),
    Explain(explain::Arguments),
    Print(print::Arguments),
    Backup(backup::Arguments),
}

/// The exit status for input that cannot be used, which clap also gives to wrong arguments.
const BAD_INPUT: u8 = 2;

fn arguments() -> Arguments {
    Arguments::try_parse().unwrap_or_else(|error| {
        // The refusal quotes the argument, so it is worded again with one that is safe to show.
        let inert = std::env::args_os().map(|argument| report::inert(&argument.to_string_lossy()));
        Arguments::try_parse_from(inert).err().unwrap_or(error).exit()
    })
}

fn main() -> ExitCode {
    let Arguments { lang, command } = arguments();
    let command = command.unwrap_or_else(|| Command::Play(Default::default()));
    let saves = match &command {
        Command::Play(arguments) => arguments.folder.path(),
        Command::Backup(arguments) => arguments.folder.path(),
        _ => Folder::default().path(),
    };
    words::choose(lang.as_deref(), saves.ok().as_deref());
    let result = match command {
        Command::Play(arguments) => play::run(arguments, lang.as_deref()),
        Command::Generate(arguments) => generate::run(arguments),
        Command::Solve(arguments) => solve::run(arguments),
        Command::Grade(arguments) => grade::run(arguments),
        Command::Explain(arguments) => explain::run(arguments),
        Command::Print(arguments) => print::run(arguments),
        Command::Backup(arguments) => backup::run(arguments),
    };
    result.unwrap_or_else(|error| {
        // Whoever closed the pipe, as `head` does, has all that they asked for.
        if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe)
        {
            return ExitCode::SUCCESS;
        }
        report::complain(format_args!("{error:#}"));
        ExitCode::from(BAD_INPUT)
    })
}
