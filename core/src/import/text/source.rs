//! The lines ahead of the reader, fetched only when it looks at them.

use std::collections::VecDeque;
use std::io::{self, BufRead};
use std::sync::Arc;

use super::decode::Decoder;
use super::error::{Cause, ReadError};
use super::foreign::{Foreign, is_picture, of_opening};
use super::json::Json;
use super::line::{Kind, Line};
use crate::words::say;

/// Stands before each puzzle's line in the PDF and SVG files that we print.
pub(crate) const DOCUMENT_KEY: &str = "SamuraiGivens";

/// The most text, in bytes of UTF-8, from the end of one puzzle or page to the end of the next.
const LONGEST_PUZZLE: usize = 1_000_000;

/// More lines than any puzzle takes, however many rules and comments it has.
const LOOKAHEAD: usize = 1000;

/// How much of a line shows what it opens.
const OPENING: usize = 200;

enum Mode {
    Lines,
    Json(Json),
    /// A PDF or an SVG, in which only our own key counts.
    Document,
    Ended,
}

pub(super) struct Source<R> {
    input: Decoder<R>,
    ahead: VecDeque<Arc<Line>>,
    mode: Mode,
    /// The kind of text that the first telling line showed.
    pub foreign: Option<Foreign>,
    /// Input that fails just ends, and leaves its error here.
    pub failure: Option<ReadError>,
}

impl<R: BufRead> Source<R> {
    pub fn new(input: R) -> Self {
        let input = Decoder::new(input, LONGEST_PUZZLE);
        Self { input, ahead: VecDeque::new(), mode: Mode::Lines, foreign: None, failure: None }
    }

    /// The line `index` lines ahead.
    pub fn peek(&mut self, index: usize) -> Option<Arc<Line>> {
        while (self.ahead.len()..LOOKAHEAD).contains(&index) && !matches!(self.mode, Mode::Ended) {
            if let Err(error) = self.fetch() {
                let failure = ReadError::broken_off(error, self.input.line);
                (self.failure, self.mode) = (Some(failure), Mode::Ended);
            }
        }
        self.ahead.get(index).cloned()
    }

    /// The first line from `index` on that is not empty or a rule.
    pub fn next_content(&mut self, mut index: usize) -> usize {
        while self.peek(index).is_some_and(|line| !line.is_content()) {
            index += 1;
        }
        index
    }

    /// As [`Self::next_content`] from the start, keeping only as many lines before it as could
    /// be a puzzle's first rows.
    pub fn first_content(&mut self) -> usize {
        let mut index = 0;
        while self.peek(index).is_some_and(|line| !line.is_content()) {
            if index < 8 { index += 1 } else { self.discard(1) }
        }
        index
    }

    /// Whether a row stands at `index`, where a puzzle was thought to have ended.
    pub fn row_follows(&mut self, mut index: usize) -> bool {
        while self.peek(index).is_some_and(|line| matches!(line.kind, Kind::Rule(_))) {
            index += 1;
        }
        self.peek(index).is_some_and(|line| matches!(line.kind, Kind::Row(_)))
    }

    /// Whether rows go on at `index`, but too few to be the next puzzle.
    pub fn strands_rows(&mut self, index: usize, rows: usize) -> bool {
        self.row_follows(index)
            && !(index..index + rows)
                .all(|index| self.peek(index).is_some_and(|line| !matches!(line.kind, Kind::Words)))
    }

    pub fn discard(&mut self, lines: usize) {
        self.ahead.drain(..lines.min(self.ahead.len()));
    }

    pub fn rewrite(&mut self, index: usize, text: &str) {
        self.ahead[index] = Arc::new(Line::plain(self.ahead[index].number, text));
    }

    pub fn finish_puzzle(&mut self, lines: usize) {
        self.discard(lines);
        self.input.allowance = LONGEST_PUZZLE;
    }

    fn fetch(&mut self) -> io::Result<()> {
        if let Mode::Json(json) = &mut self.mode {
            match json.next(&mut self.input)? {
                Some(lines) => self.ahead.extend(lines.into_iter().map(Arc::new)),
                None => self.mode = Mode::Lines,
            }
            return Ok(());
        }
        let (number, ahead) = (self.input.line, self.input.ahead(OPENING)?);
        if number == 1 && is_picture(ahead) {
            return Err(io::Error::other(Cause::Certain(say!("read_picture"))));
        }
        let Some(opening) = ahead.split_inclusive(|&byte| byte == b'\n').next() else {
            self.mode = Mode::Ended;
            return Ok(());
        };
        let opening = String::from_utf8_lossy(&opening[..opening.len().min(OPENING)]);
        let opens_json = Json::opens(opening.trim_end());
        if self.foreign.is_none() {
            self.foreign = opens_json.then_some(Foreign::Json).or(of_opening(&opening));
        }
        if number == 1 && ["%PDF-", "<svg", "<?xml"].iter().any(|tag| opening.starts_with(tag)) {
            self.mode = Mode::Document;
        }
        let is_document = matches!(self.mode, Mode::Document);
        if !is_document && opening.contains(|c| c < '\t') {
            return Err(io::Error::other(Cause::Certain(say!("read_not_text"))));
        } else if !is_document && opens_json {
            self.mode = Mode::Json(Json::default());
            return Ok(());
        }
        let mut text = String::new();
        self.input.read_line(&mut text)?;
        if is_document && (text == "endstream\n" || text == "</svg>\n") {
            self.input.allowance = LONGEST_PUZZLE;
        }
        let text = match text.split_once(DOCUMENT_KEY) {
            _ if !is_document => text.trim_end_matches('\n'),
            Some((tag, puzzle)) if ["/", "<desc>"].contains(&tag.trim()) => {
                puzzle.trim_end().trim_end_matches("</desc>").trim_matches([' ', '(', ')'])
            }
            _ => return Ok(()),
        };
        self.ahead.extend(Line::parse(number, text).into_iter().map(Arc::new));
        Ok(())
    }
}
