//! `samurai generate`.

use std::ffi::OsStr;
use std::num::NonZero;
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use clap::builder::{PossibleValue, TypedValueParser};
use samurai_core::{Board, Code, Level, Puzzle, grid_text};
use serde::Serialize;

use crate::batch::Batch;
use crate::progress::{Measure, Progress};
use crate::report::{self, BoardFormat, json_line};
use crate::words::{self, say};

/// Make new puzzles
///
/// Each has one solution and needs no guess. A code, or a level with a seed and a generator, gives
/// the same puzzle on every device.
#[derive(clap::Args)]
#[command(
    override_usage = "samurai generate [OPTIONS] --level <LEVEL>
       samurai generate [OPTIONS] --code <CODE>",
    group = clap::ArgGroup::new("which").args(["level", "code"]).required(true),
    after_help = "Examples:
  samurai generate --level hard
  samurai generate --level crazy --generator 2 --seed 1 --count 100 > crazy.txt"
)]
pub struct Arguments {
    #[command(flatten)]
    order: Order,
    /// How to print each puzzle [default: grid in a terminal, otherwise line]
    #[arg(short, long)]
    format: Option<BoardFormat>,
}

/// Which puzzles to make.
#[derive(clap::Args)]
pub struct Order {
    /// Make new puzzles of this level
    #[arg(short, long, value_parser = LevelName)]
    level: Option<Level>,
    /// The first puzzle's seed; the others take N+1, N+2, … [default: random]
    #[arg(short, long, value_name = "N", requires = "level")]
    seed: Option<u64>,
    /// How many to make [default: 1]
    #[arg(short = 'n', long, value_name = "N", requires = "level")]
    count: Option<NonZero<u64>>,
    /// The generator's version [default: the newest]
    ///
    /// Name it to get the same puzzle from a seed in every later release.
    #[arg(short, long, value_name = "N", requires = "level", value_parser = generator)]
    generator: Option<u8>,
    /// Make the one puzzle that has this code
    #[arg(short, long, conflicts_with_all = ["level", "seed", "count", "generator"])]
    code: Option<String>,
}

#[derive(Serialize)]
struct Json {
    code: Code,
    level: Level,
    seed: u64,
    generator: u8,
    givens: usize,
    puzzle: Board,
    solution: Board,
}

pub fn run(Arguments { order, format }: Arguments) -> Result<ExitCode> {
    let format = format.unwrap_or_else(BoardFormat::usual);
    let codes = order.codes()?.context("give a --level or a --code")?;
    report::on_each(codes, move |code| {
        let Puzzle { givens, solution, .. } = make(code)?;
        let (level, seed, generator) = (code.level(), code.seed(), code.generator());
        let text = match format {
            BoardFormat::Line => format!("{givens}\n"),
            BoardFormat::Grid => format!("{level}, code {code}\n{}\n", grid_text(&givens)),
            BoardFormat::Json => {
                let (givens, puzzle) = (givens.count(), givens);
                json_line(&Json { code, level, seed, generator, givens, puzzle, solution })?
            }
        };
        Ok(text.into())
    })
}

pub fn make(code: Code) -> Result<Puzzle> {
    Ok(samurai_core::generate(code, &AtomicBool::new(false))?)
}

impl Order {
    pub fn count(&self) -> u64 {
        self.count.map_or(1, NonZero::get)
    }

    /// `None` if neither a level nor a code was given.
    pub fn codes(&self) -> Result<Option<Batch<Code>>> {
        let progress = Progress::new(Measure::Puzzles(self.count()));
        let Some(level) = self.level else {
            let code = self.code.as_deref().map(words::code).transpose()?;
            return Ok(code.map(|code| Batch { items: Box::new([Ok(code)].into_iter()), progress }));
        };
        let first = self.seed.unwrap_or_else(|| Code::random(level).seed());
        let last = first
            .checked_add(self.count() - 1)
            .with_context(|| say!("shell_seeds_run_out", u64::MAX))?;
        let generator = self.generator.unwrap_or(Code::NEWEST_GENERATOR);
        let codes =
            (first..=last).map(move |seed| Ok(Code::new(level, seed).with_generator(generator)?));
        Ok(Some(Batch { items: Box::new(codes), progress }))
    }
}

fn generator(text: &str) -> Result<u8, String> {
    let newest = Code::NEWEST_GENERATOR;
    let known = text.trim().parse().ok().filter(|version| (1..=newest).contains(version));
    known.ok_or_else(|| format!("there is no generator {text:?}: choose one from 1 to {newest}"))
}

/// Takes every name that the core does, and lists the main ones in the help.
#[derive(Clone)]
struct LevelName;

impl TypedValueParser for LevelName {
    type Value = Level;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Level, clap::Error> {
        str::parse::<Level>.parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Level::ALL.into_iter().map(|level| PossibleValue::new(level.id()))))
    }
}
