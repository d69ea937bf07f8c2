//! A hint as data.

use super::frame::Phrase;
use crate::board::{Cell, CellSet, DigitSet};
use crate::coach::Advice;
use crate::context::Context;
use crate::context::help::move_of;
use crate::game::Action;

/// What to do next. Cells are `row * 21 + column`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum Hint {
    /// A digit can be entered.
    Place {
        /// Where.
        cell: i32,
        /// Which.
        digit: i32,
        /// How it is found.
        reason: HintReason,
    },
    /// Candidates can be ruled out.
    Eliminate {
        /// Which.
        candidates: Vec<CellNotes>,
        /// How they are found.
        reason: HintReason,
    },
    /// Some entries differ from the solution, so nothing can be deduced from them.
    WrongDigits {
        /// Where.
        cells: Vec<i32>,
    },
    /// The player has taken the answer out of some cells' notes.
    MissingNotes {
        /// Where.
        cells: Vec<i32>,
    },
    /// No technique goes on, as only an imported puzzle can be. This digit opens up the most.
    Reveal {
        /// Where.
        cell: i32,
        /// Which.
        digit: i32,
    },
}

/// Why a step holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct HintReason {
    /// The technique's name.
    pub technique: Phrase,
    /// Where to look, without the answer.
    pub pointer: Phrase,
    /// The whole reason.
    pub explanation: Phrase,
    /// The cells that it rests on.
    pub causes: Vec<i32>,
    /// The notes to draw on a disc: the pattern, or what a chain makes right.
    pub shaded: Vec<CellNotes>,
    /// The notes to draw in a ring: the other half of a chain.
    pub ringed: Vec<CellNotes>,
}

/// Some notes of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct CellNotes {
    /// `row * 21 + column`.
    pub cell: i32,
    /// Bit `d - 1` stands for digit `d`.
    pub notes: i32,
}

impl Hint {
    /// The hint and the move that follows it. A solved board has neither.
    pub(super) fn of(advice: Advice, cx: &Context) -> Option<(Self, Action)> {
        let list = |cells: CellSet| cells.iter().map(i32::from).collect();
        let notes = |marks: &[(Cell, DigitSet)]| {
            let of_cell = |&(cell, digits): &(Cell, DigitSet)| CellNotes {
                cell: cell.into(),
                notes: digits.bits().into(),
            };
            marks.iter().map(of_cell).collect()
        };
        Some(match advice {
            Advice::Wrong(cells) => (Self::WrongDigits { cells: list(cells) }, Action::ClearWrong),
            Advice::StruckAnswers(cells) => {
                (Self::MissingNotes { cells: list(cells) }, cx.game()?.putting_back())
            }
            Advice::OutOfTechniques { cell, digit } => (
                Self::Reveal { cell: cell.into(), digit: digit.into() },
                Action::Enter { cell, digit },
            ),
            Advice::Solved => return None,
            Advice::Step(lesson) => {
                let reason = HintReason {
                    technique: Phrase::of(&lesson.method.name(), cx),
                    pointer: Phrase::of(&lesson.pointer, cx),
                    explanation: Phrase::of(&lesson.reason, cx),
                    causes: list(lesson.marks.causes),
                    shaded: notes(&lesson.marks.shaded),
                    ringed: notes(&lesson.marks.ringed),
                };
                let hint = match lesson.place {
                    Some((cell, digit)) => {
                        Self::Place { cell: cell.into(), digit: digit.into(), reason }
                    }
                    None => Self::Eliminate { candidates: notes(&lesson.marks.remove), reason },
                };
                (hint, move_of(&lesson))
            }
        })
    }
}
