//! Why a text cannot be read, and where.

use std::{fmt, io};

use crate::board::{Cell, Digit, Grid};
use crate::words::{Text, say};

/// Why a text is not a puzzle. It displays as the line and the cause, in English.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    line: Option<usize>,
    pub(super) cause: Cause,
}

/// Rows, columns and places count from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text().clause())]
pub(super) enum Cause {
    Io(String),
    NotText,
    Picture,
    TooLong,
    NoPuzzle,
    ForeignDocument,
    ForeignJson,
    Markup(&'static str),
    DamagedJson(String),
    UnfinishedJson,
    Stray(String),
    LineLength(usize),
    FirstRowLength(usize),
    RowLength { row: usize, expected: usize, found: usize },
    MissingRows { expected: usize, found: usize },
    ExtraRows(usize),
    PlainSudoku,
    MissingGrids(usize),
    UnrelatedGrids,
    SharedBox { cell: Cell, grid: Grid, digits: [Option<Digit>; 2], centre_line: usize },
    AmbiguousOrder,
    DigitInGap { digit: Digit, row: usize, column: usize },
    NotACell { found: String, row: usize, place: usize },
    Misnumbered,
    Misaligned,
    AmbiguousBlanks,
}

impl Cause {
    pub fn on(self, line: usize) -> ReadError {
        ReadError { line: Some(line), cause: self }
    }

    pub fn anywhere(self) -> ReadError {
        ReadError { line: None, cause: self }
    }

    fn text(&self) -> Text {
        let shown = |text: &str| text.escape_debug().to_string().replace("\\\\", "\\");
        match *self {
            Self::Io(ref error) => say!("read_broken_off", error),
            Self::NotText => say!("read_not_text"),
            Self::Picture => say!("read_picture"),
            Self::TooLong => say!("read_too_long"),
            Self::NoPuzzle => say!("read_no_puzzle"),
            Self::ForeignDocument => say!("read_foreign_document"),
            Self::ForeignJson => say!("read_foreign_json"),
            Self::Markup(format) => say!("read_markup", format),
            Self::DamagedJson(ref detail) => say!("read_damaged_json", detail),
            Self::UnfinishedJson => say!("read_unfinished_json"),
            Self::Stray(ref found) => say!("read_stray", shown(found)),
            Self::LineLength(found) => say!("read_line_length", found),
            Self::FirstRowLength(found) => say!("read_first_row_length", found),
            Self::RowLength { row, expected, found } => {
                say!("read_row_length", row + 1, expected, found)
            }
            Self::MissingRows { expected, found } => say!("read_missing_rows", found, expected),
            Self::ExtraRows(rows) => say!("read_extra_rows", rows),
            Self::PlainSudoku => say!("read_plain_sudoku"),
            Self::MissingGrids(found) => say!("read_missing_grids", found),
            Self::UnrelatedGrids => say!("read_unrelated_grids"),
            Self::SharedBox { cell, grid, digits, centre_line } => {
                let [here, centre] = digits.map(|d| d.map_or(say!("read_blank"), Text::verbatim));
                say!(
                    "read_shared_box",
                    cell.row() + 1,
                    cell.column() + 1,
                    grid.name(),
                    here,
                    centre,
                    centre_line
                )
            }
            Self::AmbiguousOrder => say!("read_ambiguous_order"),
            Self::DigitInGap { digit, row, column } => {
                say!("read_digit_in_gap", digit.get(), row + 1, column + 1)
            }
            Self::NotACell { ref found, row, place } => {
                say!("read_not_a_cell", shown(found), place + 1, row + 1)
            }
            Self::Misnumbered => say!("read_misnumbered"),
            Self::Misaligned => say!("read_misaligned"),
            Self::AmbiguousBlanks => say!("read_ambiguous_blanks"),
        }
    }
}

impl ReadError {
    pub(crate) fn is_picture(&self) -> bool {
        matches!(self.cause, Cause::Picture)
    }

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
        match error.downcast() {
            Ok(cause @ (Cause::NotText | Cause::Picture)) => cause.anywhere(),
            Ok(cause) => cause.on(line),
            Err(error) => Cause::Io(error.to_string()).anywhere(),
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

    /// The rows were found and counted, so no other reading explains the text better.
    fn is_certain(&self) -> bool {
        match self.cause {
            Cause::RowLength { row: 0, expected, found } => expected.abs_diff(found) == 1,
            Cause::PlainSudoku | Cause::UnrelatedGrids | Cause::AmbiguousOrder => true,
            Cause::SharedBox { .. } | Cause::AmbiguousBlanks => true,
            _ => false,
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => self.cause.fmt(f),
        }
    }
}
