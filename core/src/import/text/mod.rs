//! Reads puzzles from text, in whichever format it has.
//!
//! Bytes become text (`decode`), text becomes lines (`source`, `json`), and each line is told
//! apart as a title, a row, a rule and so on (`line`). Rows whose blanks are written out are read
//! by counting (`counted`), the others by position (`aligned`). Both end in `layout`.

mod aligned;
mod counted;
mod decode;
mod error;
mod foreign;
mod headings;
mod json;
mod layout;
mod line;
mod mark;
mod markup;
mod numbered;
mod source;
mod stray;
mod title;
mod value;
mod whole;

use std::io::BufRead;
use std::iter::FusedIterator;
use std::sync::Arc;

pub(crate) use decode::text_of;
use error::Cause;
pub use error::ReadError;
pub(super) use foreign::is_picture;
use layout::Reading;
use line::{Kind, Line};
use numbered::unnumber;
pub(crate) use source::DOCUMENT_KEY;
use source::Source;

use crate::board::{Board, Cell};
use crate::puzzle::{Code, find_code};
use crate::solver::{Solutions, solve};
use crate::words::Text;

/// A puzzle as it stood in some text. Its givens may clash: see [`crate::unique_solution`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    /// The digits that the text gives.
    pub givens: Board,
    /// The line that it starts on, counted from 1.
    pub line: usize,
    /// The words above or beside it.
    pub title: Option<String>,
    /// A warning for the player, if it comes from a picture with doubtful cells.
    pub doubt: Option<Text>,
}

impl Imported {
    /// The code in its title, as in what we share and print. See [`find_code`] on trusting it.
    pub fn code(&self) -> Option<Code> {
        self.title.as_deref().and_then(find_code)
    }
}

/// The puzzles of a text, one after another, in constant memory.
///
/// It yields at least one item, since a text with no puzzle is an error, and it ends at the first
/// error, since what follows a damaged puzzle cannot be told from the rest of it.
pub struct Reader<R> {
    source: Source<R>,
    /// The last puzzle given.
    previous: Option<Board>,
    /// The last title announced a solution or a player's progress.
    in_answers: bool,
    ended: bool,
}

/// How many lines above a puzzle may look like rows, as a date or a number does, and be titles.
const NUMERIC_TITLES: usize = 2;

/// So many titles that each hold a row are a puzzle with stray text on every line.
const SPOILT_ROWS: usize = 18;

/// The first puzzle of a file or a pasted text.
pub fn read_puzzle(bytes: &[u8]) -> Result<Imported, ReadError> {
    Reader::new(bytes).next().unwrap_or(Err(Cause::NoPuzzle.anywhere()))
}

impl<R: BufRead> Reader<R> {
    /// Reads no further into `input` than each puzzle needs.
    pub fn new(input: R) -> Self {
        Self { source: Source::new(input), previous: None, in_answers: false, ended: false }
    }

    /// Up to three lines of headings may stand above numbered rows.
    fn unnumber_near(&mut self, first: usize) -> Result<bool, ReadError> {
        (first..first + 4).try_fold(false, |done, at| Ok(done || unnumber(&mut self.source, at)?))
    }

    fn puzzle(&mut self) -> Result<Option<Imported>, ReadError> {
        let (mut titles, mut above, mut spoilt) = (Vec::new(), None, Vec::new());
        loop {
            let first = self.source.first_content();
            let Some(line) = self.source.peek(first) else { return Ok(None) };
            let reading = match &line.kind {
                Kind::Puzzle { givens, label } => {
                    let givens = *givens.clone().map_err(|error| stray::blame(&[&line], error))?;
                    titles.extend(label.clone());
                    let (line, end) = (line.number, first + 1);
                    Some(Reading { givens, line, end, labelled: false })
                }
                Kind::Row(_) | Kind::Words
                    if line.could_be_title(None) && unnumber(&mut self.source, first)? =>
                {
                    continue;
                }
                Kind::Row(_) => match self.rows(first, &mut titles) {
                    Err(_) if self.unnumber_near(first)? => continue,
                    reading => reading.map_err(|error| self.explain(above.take(), error))?,
                },
                Kind::Comment if !titles.is_empty() => None,
                _ => {
                    titles.extend(line.title());
                    None
                }
            };
            if let Some(Reading { givens, line: number, end, labelled }) = reading {
                self.source.finish_puzzle(end);
                let title = titles.drain(..).nth_back(labelled.into());
                let puzzle = Imported { givens, line: number, title, doubt: None };
                let is_listed = matches!(&line.kind, Kind::Puzzle { label, .. } if label.is_some() || puzzle.title.is_none());
                if !self.is_answer(&puzzle, is_listed) {
                    return Ok(Some(puzzle));
                }
                continue;
            }
            if matches!(line.kind, Kind::Words) && stray::holds_row(&line.text, &[], 21) {
                spoilt.extend(stray::first(&line, &[]));
            }
            if spoilt.len() == SPOILT_ROWS {
                return Err(spoilt.swap_remove(0));
            }
            above = Some(line).filter(|line| !matches!(line.kind, Kind::Comment));
            self.source.discard(first + 1);
        }
    }

    /// Whether a board is the solution of a puzzle before it, or a player's progress with it.
    fn is_answer(&mut self, Imported { givens, title, .. }: &Imported, is_listed: bool) -> bool {
        self.in_answers = title.as_deref().map_or(self.in_answers, headings::names_answer);
        let is_open = |board: &&Board| board.count() < Cell::COUNT;
        let Some(puzzle) = self.previous.as_ref().filter(is_open) else { return false };
        let keeps_givens =
            givens != puzzle && puzzle.digits().all(|(cell, digit)| givens[cell] == Some(digit));
        let only_adds = puzzle.digits().all(|(cell, _)| givens[cell].is_none());
        match (self.in_answers, is_open(&givens)) {
            (true, true) => title.is_some() && (keeps_givens || only_adds),
            (true, false) => true,
            // A list of lines is left in step with its answers.
            (false, _) if is_listed || !keeps_givens => false,
            // More givens make a new puzzle only of one that had several solutions.
            (false, is_open) => !is_open || matches!(solve(puzzle), Solutions::One(_)),
        }
    }

    fn explain(&mut self, above: Option<Arc<Line>>, error: ReadError) -> ReadError {
        let ahead = (0..128).map_while(|index| self.source.peek(index));
        let ahead = ahead.filter(|line| matches!(line.kind, Kind::Row(_) | Kind::Words));
        let lines: Vec<Arc<Line>> = above.into_iter().chain(ahead).collect();
        stray::blame(&lines.iter().map(Arc::as_ref).collect::<Vec<_>>(), error)
    }

    /// The puzzle whose rows start at `first` or just below, or `None` if that line is a title.
    fn rows(
        &mut self,
        first: usize,
        titles: &mut Vec<String>,
    ) -> Result<Option<Reading>, ReadError> {
        let (mut from, mut row) = (0, first);
        let mut error = None;
        let mut skipped = Vec::new();
        loop {
            match self.attempt(from, row) {
                Ok(reading) => {
                    titles.extend(skipped.into_iter().flatten());
                    return Ok(Some(reading));
                }
                Err(failure) => failure.keep_if_further(&mut error),
            }
            let Some(line) = self.source.peek(row) else { break };
            let next = self.source.next_content(row + 1);
            let below = self.source.peek(next).filter(|line| matches!(line.kind, Kind::Row(_)));
            if skipped.len() == NUMERIC_TITLES || !line.could_be_title(below.as_deref()) {
                break;
            }
            skipped.push(line.title());
            if below.is_none() {
                titles.extend(skipped.swap_remove(0));
                return Ok(None);
            }
            (from, row) = (row + 1, next);
        }
        error.map_or(Ok(None), Err)
    }

    /// Between `from` and `row` stand only lines that may be rows with no givens.
    fn attempt(&mut self, from: usize, row: usize) -> Result<Reading, ReadError> {
        let source = &mut self.source;
        counted::read(source, from)
            .or_else(|error| counted::read(source, row).map_err(|_| error))
            .or_else(|error| aligned::read(source, from, row, error))
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Imported, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended {
            return None;
        }
        let error = match self.puzzle() {
            Ok(Some(puzzle)) => {
                self.previous = Some(puzzle.givens.clone());
                return Some(Ok(puzzle));
            }
            Ok(None) => self.previous.is_none().then(|| Cause::NoPuzzle.anywhere()),
            Err(error) => Some(error),
        };
        self.ended = true;
        // Input that broke off looks like a puzzle cut short, but is the truer cause.
        let error = self.source.failure.take().or(error)?;
        Some(Err(foreign::explain(
            error,
            self.source.foreign.take().filter(|_| self.previous.is_none()),
        )))
    }
}

impl<R: BufRead> FusedIterator for Reader<R> {}

#[cfg(test)]
mod tests;
