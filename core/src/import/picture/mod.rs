//! What was read from a picture. The crate `samurai-picture` does the reading.

mod error;

use serde::{Deserialize, Serialize};

use super::text::{Imported, read_puzzle};
use crate::board::{Board, Cell};
use crate::words::{Text, say};
pub use error::PictureError;

/// A puzzle as a picture shows it. Its givens may lack a single solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PicturedPuzzle {
    /// The printed digits.
    pub givens: Board,
    /// What a player has written or typed into the other cells.
    pub entries: Board,
    /// The cells that a person should check, in reading order.
    pub doubts: Vec<Doubt>,
}

impl PicturedPuzzle {
    /// A sentence that names each doubtful cell and what it was taken for, if there is any.
    fn warning(&self) -> Option<Text> {
        let cells = self.doubts.iter().map(|&Doubt { cell, .. }| {
            let place = say!("place_cell", cell.row() + 1, cell.column() + 1);
            match (self.givens[cell], self.entries[cell]) {
                (Some(given), _) => say!("doubt_given", place, given.name()),
                (None, Some(entry)) => say!("doubt_entry", place, entry.name()),
                (None, None) => say!("doubt_blank", place),
            }
        });
        Some(say!(
            "doubts_named",
            cells.reduce(|one, other| say!("suspects_semicolon", one, other))?
        ))
    }

    /// Whether every cell has a digit, as on a page of answers.
    pub(crate) fn is_full(&self) -> bool {
        self.givens.count() + self.entries.count() >= Cell::COUNT
    }
}

/// The givens alone. A picture has no lines, so it counts as line 1.
impl From<PicturedPuzzle> for Imported {
    fn from(puzzle: PicturedPuzzle) -> Self {
        Self { doubt: puzzle.warning(), givens: puzzle.givens, line: 1, title: None }
    }
}

/// A cell that was hard to read, or that was changed to give the puzzle one solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Doubt {
    /// Which cell.
    pub cell: Cell,
    /// Its piece of the picture, upright.
    pub piece: Thumbnail,
}

/// A small grey picture.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thumbnail {
    /// In pixels.
    pub width: usize,
    /// Row after row, from 0 for black.
    pub greys: Vec<u8>,
}

impl Thumbnail {
    /// Its width and height in pixels, each at least 1.
    pub(crate) fn size(&self) -> (f64, f64) {
        let width = self.width.max(1);
        (width as f64, (self.greys.len() / width).max(1) as f64)
    }
}

/// One picture or page, as it travels from the reader to the window.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scan {
    /// Each board in reading order, or the one reason why there is none.
    pub boards: Vec<Result<PicturedPuzzle, PictureError>>,
    /// The whole picture, if marking a board's corners on it might help.
    pub preview: Option<Thumbnail>,
    /// The corners that the player marked, if any, as shares of its width and height.
    pub corners: Option<[[f32; 2]; 4]>,
}

impl Scan {
    /// What a shell passes to [`GameWindow::import_scans`](crate::GameWindow::import_scans).
    pub fn to_text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// What stands for a file that the shell could not decode.
    pub fn of_undecoded(file: &[u8]) -> Self {
        let is_locked = file.starts_with(b"%PDF") && file.windows(8).any(|it| it == b"/Encrypt");
        let error = if is_locked { PictureError::Locked } else { PictureError::Damaged };
        Self { boards: vec![Err(error)], preview: None, corners: None }
    }

    /// Any other text stands for a damaged file.
    pub(crate) fn from_text(text: &str) -> Self {
        serde_json::from_str(text).unwrap_or_else(|_| Self::of_undecoded(&[]))
    }
}

/// Whether a file is for the picture reader: a picture, or a PDF that the game did not print.
pub fn needs_scanning(file: &[u8]) -> bool {
    if file.starts_with(b"%PDF") {
        read_puzzle(file).is_err()
    } else {
        super::text::is_picture(file)
    }
}

type Outcome = Result<PicturedPuzzle, PictureError>;

/// The puzzles of a document, each with its page counted from 1, given the boards of every page.
///
/// Answers, empty boards and pages without a board are passed over, but a board that could not be
/// read is not. If there is no puzzle, the one item says why.
pub fn puzzles_among(pages: Vec<Vec<Outcome>>) -> Vec<(usize, Outcome)> {
    let numbered = (1..)
        .zip(pages)
        .flat_map(|(page, boards)| boards.into_iter().map(move |board| (page, board)));
    let (mut puzzles, others): (Vec<_>, Vec<_>) = numbered.partition(|(_, board)| match board {
        Ok(puzzle) => !puzzle.is_full(),
        Err(error) => *error >= PictureError::CutOff,
    });
    if puzzles.is_empty() {
        // An answer that shows which digits were given is a puzzle, where there is no other.
        puzzles.extend(others.iter().filter(|(_, board)| board.is_ok()).cloned());
    }
    if puzzles.is_empty() {
        let reason =
            others.into_iter().rev().max_by_key(|(_, board)| board.as_ref().err().copied());
        puzzles.push(reason.unwrap_or((1, Err(PictureError::NoBoard))));
    }
    puzzles
}

#[cfg(test)]
mod tests;
