//! A whole position at once: taken for a link, arriving from one, or found again in another game.

use super::action::{Applied, Refusal};
use super::marks::{Marks, Snapshot, Square};
use super::state::{AfterLoss, Game};
use crate::board::Cell;

impl Game {
    pub fn marks(&self) -> Marks {
        self.position.marks()
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            marks: self.marks(),
            bookmark: self.position.bookmark().as_deref().cloned(),
            mistakes: self.mistakes,
            assisted: self.assisted,
            carried_on: self.after_loss == Some(AfterLoss::CarriedOn),
        }
    }

    /// Whether the board ever looked like this, now or earlier.
    pub fn has_passed(&self, marks: &Marks) -> bool {
        let (board, mut game) = (marks.board(), self.at_start());
        let is_there = |game: &Self| {
            let alike =
                |cell| game.position.square(cell).as_shown() == marks.squares[cell].as_shown();
            *game.board() == board && game.position.links() == marks.links && Cell::all().all(alike)
        };
        is_there(&game)
            || self
                .history
                .iter()
                .any(|record| game.apply(record.clone()).is_ok() && is_there(&game))
    }

    pub(super) fn arrive(&mut self, snapshot: &Snapshot) -> Result<Applied, Refusal> {
        let Snapshot { marks, bookmark, mistakes, assisted, carried_on } = snapshot;
        let fits =
            |marks: &Marks| marks.squares.iter().all(|(cell, square)| self.fits(cell, square));
        if !fits(marks) || !bookmark.iter().all(fits) {
            return Err(Refusal::ForeignPosition);
        }
        let spent = |game: &Self| (game.mistakes, game.assisted, game.after_loss);
        let before = spent(self);
        self.mistakes = self.mistakes.max(*mistakes);
        self.assisted |= assisted;
        if *carried_on && self.is_out_of_lives() {
            self.after_loss = Some(AfterLoss::CarriedOn);
        }
        self.position.set_marks(marks);
        self.position.set_bookmark(bookmark.clone().map(Into::into));
        Ok(match self.position.end_move(None) {
            Applied::Nothing if spent(self) != before => Applied::Changed { cell: None },
            applied => applied,
        })
    }

    /// Hints trust what is ruled out, so it must not be the answer.
    fn fits(&self, cell: Cell, square: Square) -> bool {
        (!self.is_given(cell) || square.digit == self.setup.givens[cell])
            && (square.digit.is_none() || square.pencilled().is_empty())
            && self.solution[cell].is_none_or(|answer| !square.ruled_out.contains(answer))
    }
}
