//! Why a text cannot be read, and where.

use std::io;

use crate::words::{Text, say};

/// Why a text is not a puzzle. It displays as the line and the cause, in English.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct ReadError {
    line: Option<usize>,
    pub(super) cause: Cause,
}

/// The causes that are weighed against each other. Rows and places count from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text().clause())]
pub(super) enum Cause {
    TooLong,
    NoPuzzle,
    Stray(String),
    FirstRowLength(usize),
    RowLength {
        row: usize,
        expected: usize,
        found: usize,
    },
    MissingRows {
        expected: usize,
        found: usize,
    },
    NotACell {
        found: String,
        row: usize,
        place: usize,
    },
    /// No other reading of the text explains it better.
    Certain(Text),
    /// The text is sound, but can be read as more than one puzzle.
    Ambiguous(Text),
    Other(Text),
}

impl Cause {
    pub fn on(self, line: usize) -> ReadError {
        ReadError { line: Some(line), cause: self }
    }

    pub fn anywhere(self) -> ReadError {
        ReadError { line: None, cause: self }
    }

    fn text(&self) -> Text {
        match *self {
            Self::TooLong => say!("read_too_long"),
            Self::NoPuzzle => say!("read_no_puzzle"),
            Self::Stray(ref found) => naming(found, |found| say!("read_stray", found)),
            Self::FirstRowLength(found) => say!("read_first_row_length", found),
            Self::RowLength { row, expected, found } => {
                say!("read_row_length", row + 1, expected, found)
            }
            Self::MissingRows { expected, found } => say!("read_missing_rows", found, expected),
            Self::NotACell { ref found, row, place } => {
                naming(found, |found| say!("read_not_a_cell", found, place + 1, row + 1))
            }
            Self::Certain(ref text) | Self::Ambiguous(ref text) | Self::Other(ref text) => {
                text.clone()
            }
        }
    }
}

/// A sentence that quotes some of the text, unless that was not UTF-8.
pub(super) fn naming(found: &str, sentence: impl FnOnce(String) -> Text) -> Text {
    match found.contains(char::REPLACEMENT_CHARACTER) {
        true => say!("read_not_utf8"),
        false => sentence(found.escape_debug().to_string().replace("\\\\", "\\")),
    }
}

impl ReadError {
    /// The line at fault, counted from 1, unless the fault is with the text as a whole.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The line and the cause, as a sentence for the player.
    pub fn text(&self) -> Text {
        self.line.map_or(self.cause.text(), |line| say!("read_on_line", line, self.cause.text()))
    }

    /// The decoder and the JSON parser hand their causes on as errors of input.
    pub(super) fn broken_off(error: io::Error, line: usize) -> Self {
        match error.downcast::<Cause>() {
            Ok(cause @ Cause::Certain(_)) => cause.anywhere(),
            Ok(cause) => cause.on(line),
            Err(error) => Cause::Other(say!("read_broken_off", error.to_string())).anywhere(),
        }
    }

    /// Of several ways to read a text, the one that got furthest is most likely the one meant.
    pub(super) fn keep_if_further(self, furthest: &mut Option<Self>) {
        let is_better =
            |other: &Self| !other.is_certain() && (self.is_certain() || self.line > other.line);
        if furthest.as_ref().is_none_or(is_better) {
            *furthest = Some(self);
        }
    }

    fn is_certain(&self) -> bool {
        match self.cause {
            Cause::RowLength { row: 0, expected, found } => expected.abs_diff(found) == 1,
            ref cause => matches!(cause, Cause::Certain(_) | Cause::Ambiguous(_)),
        }
    }
}
