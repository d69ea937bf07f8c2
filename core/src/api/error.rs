//! Why a call to the session failed.

use crate::board::{BoardError, Cell};
use crate::game::Refusal;
use crate::save::SaveError;

/// Why a call to the session failed. Nothing has changed, and the session stays usable.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SessionError {
    /// The number is no cell, or no digit.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// The cell came filled with the puzzle.
    #[error("the cell at {0} is a given, and cannot change")]
    Given(Cell),
    /// A cell that holds a digit takes no notes.
    #[error("the cell at {0} holds a digit: erase it before adding notes")]
    Filled(Cell),
    /// With 3 lives, a digit that was found right cannot be typed over.
    #[error("the digit at {0} was found right, and cannot be typed over")]
    Locked(Cell),
    /// The screen has no control, field or slider with this id.
    #[error("the screen has no such control as {0:?}")]
    NoSuchControl(String),
    /// What was imported cannot be opened or played. It says why, in the player's language.
    #[error("{0}")]
    CannotOpen(String),
    /// No game has been started, or the last one is over.
    #[error("there is no game under way")]
    NoGame,
    /// The puzzle was cancelled before it was ready.
    #[error("generating the puzzle was cancelled")]
    Cancelled,
    /// An input holds a value that cannot be, such as a negative width or the 30th of February.
    #[error("invalid input: {0}")]
    InvalidInput(String),
    /// Something could not be saved or read.
    #[error(transparent)]
    Save(#[from] SaveError),
}

impl SessionError {
    pub(super) fn refused(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Given(cell) => Self::Given(cell),
            Refusal::Filled(cell) => Self::Filled(cell),
            Refusal::Locked(cell) => Self::Locked(cell),
            Refusal::Over => Self::NoGame,
            Refusal::FalseHint(_) | Refusal::ForeignPosition | Refusal::NotLost => {
                Self::InvalidInput(refusal.to_string())
            }
        }
    }
}
