//! Puzzles from a file or from standard input.

use std::fmt;
use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use samurai_core::{Imported, Reader, Unplayable, needs_scanning};

use crate::batch::Batch;
use crate::pictures;
use crate::progress::{Measure, Progress};
use crate::report::complain;
use crate::words::{cause, language, say};

#[derive(clap::Args)]
pub struct Input {
    /// A file of one or more puzzles; standard input if left out, or "-"
    ///
    /// Its format is recognised: lines of 441 or 369 characters, 21 rows, five 9x9 grids, CSV,
    /// JSON, an SVG from `samurai print`, a PDF, or a photo or screenshot of up to 52 megapixels.
    file: Option<PathBuf>,
}

/// A puzzle, and where it was read.
pub struct Found {
    pub puzzle: Imported,
    /// Counted from 1.
    pub number: usize,
    source: Source,
}

/// A file, by its name.
#[derive(Clone)]
enum Source {
    Text(Arc<str>),
    /// With the page, if it has several.
    Picture(Arc<str>, Option<usize>),
}

type Puzzles = Box<dyn Iterator<Item = (Source, Result<Imported>)> + Send>;

impl Input {
    pub fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|path| *path != Path::new("-"))
    }

    pub fn puzzles(&self) -> Result<Batch<Found>> {
        let source: Arc<str> =
            self.path().map_or(say!("shell_standard_input").into(), Path::to_string_lossy).into();
        let (input, measure) = self.open().with_context(|| say!("shell_cannot_read", source))?;
        let progress = Progress::new(measure);
        let input = BufReader::new(progress.watch(input));
        let puzzles = read(input, measure, source.clone());
        let puzzles = puzzles.with_context(|| say!("shell_cannot_read", source))?;
        let items = puzzles.zip(1..).map(|((source, puzzle), number)| {
            let puzzle = puzzle.with_context(|| source.to_string())?;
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

/// Text is read as it comes. A picture or a PDF is read whole.
fn read(
    mut input: impl BufRead + Send + 'static,
    measure: Measure,
    name: Arc<str>,
) -> Result<Puzzles> {
    if measure == Measure::Typed || !pictures::may_begin(input.fill_buf()?) {
        return Ok(read_text(input, name));
    }
    let file = pictures::read_whole(input)?;
    if !needs_scanning(&file) {
        return Ok(read_text(io::Cursor::new(file), name));
    }
    // Only once the batch asks, so that its progress shows meanwhile.
    let puzzles = std::iter::once(file).flat_map(pictures::puzzles);
    Ok(Box::new(puzzles.map(move |(page, puzzle)| (Source::Picture(name.clone(), page), puzzle))))
}

fn read_text(input: impl BufRead + Send + 'static, name: Arc<str>) -> Puzzles {
    Box::new(Reader::new(input).map(move |puzzle| {
        (Source::Text(name.clone()), puzzle.map_err(|error| anyhow!(cause(&error, &error.text()))))
    }))
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(name) | Self::Picture(name, None) => f.write_str(name),
            Self::Picture(name, Some(page)) => write!(f, "{name}: {}", say!("picture_page", page)),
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
        if let Source::Picture(..) = self.source {
            return format!("{}: {}", self.source, cause(fault, &fault.text()));
        }
        let line = self.puzzle.line;
        let worded = say!("read_on_line", line, language().words(&fault.text()));
        format!("{}: {}", self.source, cause(format_args!("line {line}: {fault}"), &worded.into()))
    }
}
