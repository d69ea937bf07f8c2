//! The moves that later ones have replaced. Saves hold them, so they never change.

use super::action::{Applied, Refusal, Retired, Scope};
use super::entries::Freed;
use super::marks::Square;
use super::state::Game;
use crate::board::{Cell, Digit, DigitSet};

impl Game {
    pub(super) fn replay_retired(&mut self, action: &Retired) -> Result<Applied, Refusal> {
        match *action {
            Retired::Place { cell, digit } => self.place_v1(cell, digit),
            Retired::Note { cell, digit } => self.note_v1(cell, digit),
            Retired::Erase { cell } => self.erase_v1(cell),
            Retired::FillNotes { scope } => Ok(self.fill_v1(scope)),
            Retired::RuleOut { ref candidates } => self.rule_out_v1(candidates),
            Retired::Enter { cell, digit } => self.enter(cell, digit, Freed::LeavesNotes),
            Retired::Clear { cells } => self.clear(cells, Freed::LeavesNotes),
            Retired::ClearWrong => Ok(self.clear_wrong(Freed::LeavesNotes)),
            Retired::PutBack => self.put_back(&self.answers_in(self.struck_answers())),
            Retired::Rewind => Ok(self.rewind_v1()),
        }
    }

    fn rewind_v1(&mut self) -> Applied {
        let mut applied = Applied::Nothing;
        // This ends: the starting position has no entries, so none that are wrong.
        while !self.wrong_entries().is_empty() {
            applied = self.position.undo();
        }
        applied
    }

    fn place_v1(&mut self, cell: Cell, digit: Digit) -> Result<Applied, Refusal> {
        if self.changeable(cell)?.digit == Some(digit) {
            return Ok(Applied::Nothing);
        }
        Ok(self.end_entry(cell, digit))
    }

    fn note_v1(&mut self, cell: Cell, digit: Digit) -> Result<Applied, Refusal> {
        let (square, digit) = (self.empty(cell)?, DigitSet::only(digit));
        let notes = (square.notes - digit) | (digit - square.notes);
        self.position.change(cell, |_| Square { notes, struck: square.struck - digit, ..square });
        Ok(self.position.end_move(Some(cell)))
    }

    fn erase_v1(&mut self, cell: Cell) -> Result<Applied, Refusal> {
        self.changeable(cell)?;
        self.position.change(cell, |square| Square { digit: None, ..square.without_notes() });
        Ok(self.position.end_move(Some(cell)))
    }

    fn fill_v1(&mut self, scope: Scope) -> Applied {
        for cell in self.blanks(scope.cells()).iter() {
            let notes = self.candidates(cell);
            self.position.change(cell, |square| Square { notes, displaced: !notes, ..square });
        }
        self.position.end_move(None)
    }

    fn rule_out_v1(&mut self, candidates: &[(Cell, Digit)]) -> Result<Applied, Refusal> {
        for (cell, digits) in self.true_eliminations(candidates)? {
            let square @ Square { notes, ruled_out, .. } = self.position.square(cell);
            let kept = notes - digits;
            let shows = kept != notes && !kept.is_empty();
            let notes = if shows { kept } else { self.candidates(cell) - digits };
            self.position.change(cell, |_| Square {
                notes,
                ruled_out: ruled_out | digits,
                ..square
            });
        }
        Ok(self.position.end_move(candidates.first().map(|&(cell, _)| cell)))
    }
}
