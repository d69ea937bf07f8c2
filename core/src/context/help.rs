//! Asking the coach, and turning its advice into a move.

use super::Context;
use crate::coach::{Advice, Lesson, advise};
use crate::game::Action;

impl Context {
    /// Marks the game as assisted. `None` if no game is under way.
    pub fn advice(&mut self) -> Option<Advice> {
        self.record(Action::Help)?;
        let game = self.game()?;
        let prefer = Some(game.selection().grid);
        Some(advise(game.board(), &game.ruled_out(), &game.taken_out(), game.solution(), prefer))
    }
}

/// The move that a lesson teaches.
pub(crate) fn move_of(lesson: &Lesson) -> Action {
    if let Some((cell, digit)) = lesson.place {
        return Action::Enter { cell, digit };
    }
    let removed = lesson.marks.remove.iter();
    let candidates =
        removed.flat_map(|&(cell, digits)| digits.iter().map(move |digit| (cell, digit)));
    Action::Eliminate { candidates: candidates.collect() }
}
