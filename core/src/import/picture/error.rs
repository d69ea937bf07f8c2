//! Why a picture is refused.

use serde::{Deserialize, Serialize};

use crate::words::{Text, say};

/// Why a picture gave no puzzle. The later a reason comes, the more of a puzzle was seen.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, thiserror::Error,
)]
#[error("{}", self.text().clause())]
pub enum PictureError {
    /// The pixels do not match the width and height, or could not be decoded.
    Damaged,
    /// The PDF needs a password.
    Locked,
    /// There are more than [`PictureError::MOST_PIXELS`].
    TooLarge,
    /// Nothing like a board was found.
    NoBoard,
    /// Nothing like a board was found, and the whole picture is out of focus.
    NothingSharp,
    /// It shows a 9x9 sudoku.
    PlainSudoku,
    /// The board has no digits.
    Empty,
    /// The board is full, and its givens look like its other digits.
    Solved,
    /// Part of the board lies outside the picture.
    CutOff,
    /// The board is too blurred or too small for its digits to be read.
    Blurred,
    /// The digits are clear, but many of them clash.
    Clashing,
}

impl PictureError {
    /// The largest picture that is read.
    pub const MOST_PIXELS: usize = 52_000_000;

    /// The cause and what to try, as sentences for the player.
    pub fn text(self) -> Text {
        match self {
            Self::Damaged => say!("picture_damaged"),
            Self::Locked => say!("picture_locked"),
            Self::TooLarge => say!("picture_too_large", Self::MOST_PIXELS / 1_000_000),
            Self::NoBoard => say!("picture_no_board"),
            Self::PlainSudoku => say!("picture_plain"),
            Self::Empty => say!("picture_empty"),
            Self::Solved => say!("picture_solved"),
            Self::CutOff => say!("picture_cut_off"),
            Self::NothingSharp | Self::Blurred => say!("picture_blurred"),
            Self::Clashing => say!("picture_clashing"),
        }
    }
}
