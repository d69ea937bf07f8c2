//! Whether some givens make a puzzle, and what it takes to solve.

use crate::board::Board;
use crate::puzzle::{Level, Unplayable, level_needed, unique_solution};
use crate::words::{Text, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// It has one solution, and takes the techniques of this level.
    Ready(Level),
    /// It has one solution, which the techniques do not reach.
    Beyond,
    Unplayable(Unplayable),
}

impl Verdict {
    pub fn of(givens: &Board) -> Self {
        if let Err(cause) = unique_solution(givens) {
            return Self::Unplayable(cause);
        }
        level_needed(givens).map_or(Self::Beyond, Self::Ready)
    }

    pub fn is_playable(self) -> bool {
        !matches!(self, Self::Unplayable(_))
    }

    pub fn text(self) -> Text {
        match self {
            Self::Ready(level) => say!("verdict_ready", level.name()),
            Self::Beyond => say!("verdict_beyond"),
            Self::Unplayable(Unplayable::Clash(_)) => say!("verdict_clash"),
            Self::Unplayable(Unplayable::NoSolution) => say!("verdict_none"),
            Self::Unplayable(Unplayable::ManySolutions { .. }) => say!("verdict_many"),
        }
    }
}
