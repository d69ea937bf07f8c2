//! The bookmark, and the trial that it starts.

use super::action::{Action, Applied};
use super::state::Game;
use crate::board::{Cell, Digit};

impl Game {
    pub fn has_bookmark(&self) -> bool {
        self.position.bookmark().is_some() && *self.board() != self.solution
    }

    /// Whether the cell holds an entry that was made since the bookmark.
    pub fn is_in_trial(&self, cell: Cell) -> bool {
        let (Some(marked), digit @ Some(_)) = (self.position.bookmark(), self.board()[cell]) else {
            return false;
        };
        marked.squares[cell].digit != digit && self.has_bookmark()
    }

    /// The earliest of the trial's entries that still stand.
    pub fn first_guess(&self) -> Option<(Cell, Digit)> {
        let since = self.history.iter().rposition(|record| record.action == Action::SetBookmark);
        self.history[since.unwrap_or(0)..].iter().find_map(|record| match record.action {
            Action::Enter { cell, digit }
                if self.is_in_trial(cell) && self.board()[cell] == Some(digit) =>
            {
                Some((cell, digit))
            }
            _ => None,
        })
    }

    pub(super) fn set_bookmark(&mut self) -> Applied {
        if self.has_bookmark() {
            return Applied::Nothing;
        }
        self.position.set_bookmark(Some(self.position.marks().into()));
        self.position.end_move(None)
    }

    pub(super) fn back_to_bookmark(&mut self) -> Applied {
        if let Some(marked) = self.position.bookmark().clone() {
            self.position.set_marks(&marked);
        }
        self.end_trial()
    }

    pub(super) fn end_trial(&mut self) -> Applied {
        self.position.set_bookmark(None);
        self.position.end_move(None)
    }
}
