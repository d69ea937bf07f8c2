//! The moves that read the solution, each of which marks a game as assisted.

use std::collections::BTreeMap;

use super::action::{Action, Applied, Refusal};
use super::entries::Freed;
use super::marks::Square;
use super::position::Position;
use super::state::Game;
use crate::board::{Cell, CellMap, CellSet, Digit, DigitSet};

/// What going back to the last position without a wrong entry would take off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RewindCost {
    pub moves: usize,
    pub right_entries: usize,
}

impl Game {
    /// The candidates that hints have removed, or have shown and the player's notes now leave out.
    /// Unlike strikes, these are known to be wrong.
    pub fn ruled_out(&self) -> CellMap<DigitSet> {
        CellMap::from_fn(|cell| {
            let Square { notes, ruled_out, .. } = self.position.square(cell);
            if notes.is_empty() { ruled_out } else { ruled_out | (self.taught[cell] - notes) }
        })
    }

    /// Says whether any of it is new.
    pub(super) fn teach(&mut self, candidates: &[(Cell, Digit)]) -> Result<bool, Refusal> {
        let before = self.taught;
        self.true_eliminations(candidates)?
            .into_iter()
            .for_each(|(cell, digits)| self.taught[cell] |= digits);
        Ok(self.taught != before)
    }

    /// The entries that differ from the solution.
    pub fn wrong_entries(&self) -> CellSet {
        let wrong =
            self.board().digits().filter(|&(cell, digit)| self.solution[cell] != Some(digit));
        wrong.map(|(cell, _)| cell).collect()
    }

    /// The empty cells whose answer the player has struck.
    pub fn struck_answers(&self) -> CellSet {
        let struck =
            self.solution.digits().filter(|&(cell, digit)| self.struck(cell).contains(digit));
        self.blanks(struck.map(|(cell, _)| cell).collect())
    }

    /// The empty cells whose answer the player has taken out of the notes, however few they were.
    pub fn missing_answers(&self) -> CellSet {
        let mut pencilled = CellSet::EMPTY;
        for record in &self.history {
            pencilled = match record.action {
                Action::Pencil { cells, digit } => {
                    pencilled
                        | cells.iter().filter(|&cell| self.solution[cell] == Some(digit)).collect()
                }
                Action::Clear { cells } => pencilled - cells,
                Action::ClearNotes { scope } => pencilled - scope.cells(),
                Action::Restart => CellSet::EMPTY,
                _ => pencilled,
            };
        }
        let lacks = |&cell: &Cell| {
            let Square { notes, displaced, .. } = self.position.square(cell);
            !notes.is_empty()
                && self.solution[cell].is_some_and(|it| !(notes | displaced).contains(it))
        };
        self.struck_answers() | self.blanks(pencilled).iter().filter(lacks).collect()
    }

    /// The strikes, and the answers that are missing from fewer notes.
    pub fn taken_out(&self) -> CellMap<DigitSet> {
        let mut taken = self.strikes();
        self.answers_in(self.missing_answers())
            .into_iter()
            .for_each(|(cell, digit)| taken[cell].insert(digit));
        taken
    }

    /// The move that returns every missing answer to its notes.
    pub fn putting_back(&self) -> Action {
        Action::PutBack { answers: self.answers_in(self.missing_answers()) }
    }

    pub(super) fn answers_in(&self, cells: CellSet) -> Vec<(Cell, Digit)> {
        self.solution.digits().filter(|&(cell, _)| cells.contains(cell)).collect()
    }

    pub(super) fn put_back(&mut self, answers: &[(Cell, Digit)]) -> Result<Applied, Refusal> {
        answers.iter().try_for_each(|&(cell, _)| self.empty(cell).map(drop))?;
        for &(cell, digit) in answers {
            self.position.change(cell, |square| square.pencilled_in(digit));
        }
        Ok(self.position.end_move(answers.first().map(|&(cell, _)| cell)))
    }

    pub(super) fn clear_wrong(&mut self, freed: Freed) -> Applied {
        self.take_out(self.wrong_entries(), freed);
        self.position.end_move(None)
    }

    pub fn rewind_cost(&self) -> RewindCost {
        let (earlier, moves) = self.last_right_position();
        let lost = |&(cell, digit): &(Cell, Digit)| {
            self.solution[cell] == Some(digit) && earlier.board()[cell].is_none()
        };
        RewindCost { moves, right_entries: self.board().digits().filter(lost).count() }
    }

    pub(super) fn rewind(&mut self) -> Applied {
        let ((earlier, _), first) =
            (self.last_right_position(), self.wrong_entries().iter().next());
        self.position.set_marks(&earlier.marks());
        self.position.set_bookmark(earlier.bookmark().clone());
        self.position.end_move(first)
    }

    /// With the number of moves since. The starting position has no entries, so there is one.
    fn last_right_position(&self) -> (Position, usize) {
        self.position.last_where(|board| {
            board.digits().all(|(cell, digit)| self.solution[cell] == Some(digit))
        })
    }

    pub(super) fn eliminate(&mut self, candidates: &[(Cell, Digit)]) -> Result<Applied, Refusal> {
        for (cell, digits) in self.true_eliminations(candidates)? {
            let Square { notes, struck, .. } = self.position.square(cell);
            // Where the player's own notes would not show the step, write in the rest.
            if ((notes | struck) & digits).is_empty() || (notes - digits).is_empty() {
                self.complete_notes(cell);
            }
            self.position.change(cell, |square| Square {
                notes: square.notes - digits,
                ruled_out: square.ruled_out | digits,
                ..square
            });
        }
        Ok(self.position.end_move(candidates.first().map(|&(cell, _)| cell)))
    }

    /// A hint's eliminations by cell, unless one is in a filled cell or takes out its answer.
    pub(super) fn true_eliminations(
        &self,
        candidates: &[(Cell, Digit)],
    ) -> Result<BTreeMap<Cell, DigitSet>, Refusal> {
        let mut removed = BTreeMap::<Cell, DigitSet>::new();
        for &(cell, digit) in candidates {
            self.empty(cell)?;
            if self.solution[cell] == Some(digit) {
                return Err(Refusal::FalseHint(cell));
            }
            removed.entry(cell).or_default().insert(digit);
        }
        Ok(removed)
    }
}
