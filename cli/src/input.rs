//! Puzzles from a file or from standard input.

use std::fs::File;
use std::io::{self, BufReader, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use samurai_core::{Imported, Reader, Unplayable};

use crate::batch::Batch;
use crate::progress::{Measure, Progress};
use crate::report::complain;
use crate::words::{cause, language, say};

#[derive(clap::Args)]
pub struct Input {
    /// A file of one or more puzzles; standard input if left out, or "-"
    ///
    /// Its format is recognised: lines of 441 or 369 characters, 21 rows, five 9x9 grids, CSV,
    /// JSON, or a PDF or SVG from `samurai print`.
    file: Option<PathBuf>,
}

/// A puzzle, and where it was read.
pub struct Found {
    pub puzzle: Imported,
    /// Counted from 1.
    pub number: usize,
    source: Arc<str>,
}

impl Input {
    pub fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|path| *path != Path::new("-"))
    }

    pub fn puzzles(&self) -> Result<Batch<Found>> {
        let source: Arc<str> =
            self.path().map_or(say!("shell_standard_input").into(), Path::to_string_lossy).into();
        let (input, measure) = self.open().with_context(|| say!("shell_cannot_read", source))?;
        let progress = Progress::new(measure);
        let reader = Reader::new(BufReader::new(progress.watch(input)));
        let items = reader.zip(1..).map(move |(puzzle, number)| {
            let source = Arc::clone(&source);
            let puzzle = puzzle.map_err(|error| anyhow!(cause(&error, &error.text())));
            let puzzle = puzzle.context(Arc::clone(&source))?;
            if let Some(doubt) = &puzzle.doubt {
                complain(format!("{source}: {}", language().words(doubt)));
            }
            Ok(Found { puzzle, number, source })
        });
        Ok(Batch { items: Box::new(items), progress })
    }

    fn open(&self) -> Result<(Box<dyn Read + Send>, Measure)> {
        if let Some(path) = self.path() {
            ensure!(!path.is_dir(), say!("shell_is_folder"));
            let file = File::open(path)?;
            let length = file.metadata()?.len();
            Ok((Box::new(file), if length > 0 { Measure::Bytes(length) } else { Measure::Unknown }))
        } else if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl+Z, Enter" } else { "Ctrl+D" };
            complain(say!("shell_type_puzzles", end));
            Ok((Box::new(io::stdin()), Measure::Typed))
        } else {
            Ok((Box::new(io::stdin()), Measure::Unknown))
        }
    }
}

impl Found {
    /// The puzzle's title, or else its number.
    pub fn name(&self) -> String {
        self.puzzle.title.clone().unwrap_or_else(|| format!("Puzzle {}", self.number))
    }

    /// A message that starts as the reader's own do.
    pub fn fault(&self, fault: Unplayable) -> String {
        let line = self.puzzle.line;
        let worded = say!("read_on_line", line, language().words(&fault.text()));
        format!("{}: {}", self.source, cause(format_args!("line {line}: {fault}"), &worded.into()))
    }
}
