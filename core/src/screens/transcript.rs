//! A puzzle as it was copied from paper, with what the player had written on it.

use super::board::cells;
use super::screen::Outcome;
use super::starting;
use crate::board::{Board, Cell, Digit};
use crate::context::Context;
use crate::game::{Action, Game, GameId, MistakeMode, Origin, Setup, Slot};
use crate::puzzle::{Name, unique_solution};
use crate::ui::board::BoardView;

/// No cell has both a given and an entry.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Transcript {
    pub givens: Board,
    pub entries: Board,
    pub name: Option<Name>,
}

impl Transcript {
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.givens[cell].or(self.entries[cell])
    }

    pub fn put(&mut self, cell: Cell, digit: Option<Digit>, is_given: bool) {
        self.givens[cell] = digit.filter(|_| is_given);
        self.entries[cell] = digit.filter(|_| !is_given);
    }

    /// An entry stays an entry, and anything else becomes a given.
    pub fn replace(&mut self, cell: Cell, digit: Option<Digit>) {
        self.put(cell, digit, self.entries[cell].is_none());
    }

    pub fn board(&self) -> BoardView {
        let mut board = cells::of_givens(&self.givens);
        self.entries.digits().for_each(|(cell, digit)| board.cells[cell].digit = Some(digit));
        board
    }

    /// Whether there are entries to play on from, and something left to do.
    pub fn is_under_way(&self) -> bool {
        let is_unfinished =
            |solution: Board| Cell::all().any(|cell| self.digit(cell) != solution[cell]);
        self.entries.count() > 0 && unique_solution(&self.givens).is_ok_and(is_unfinished)
    }

    pub fn play_afresh(&self, cx: &mut Context) -> Outcome {
        starting::play_givens(self.givens.clone(), self.name.clone(), cx)
    }

    /// Starts a game with the entries in it. A wrong one costs no life, and the game sets no record.
    pub fn play(&self, cx: &mut Context) -> Outcome {
        let solution = unique_solution(&self.givens).ok().filter(|_| self.is_under_way());
        let Some(solution) = solution else { return self.play_afresh(cx) };
        if let Some(id) = self.begun_as(&solution, cx) {
            return starting::resume(id, cx);
        }
        // The wrong ones come last, so that going back to before them costs no right one.
        let (right, wrong): (Vec<_>, Vec<_>) =
            self.entries.digits().partition(|&(cell, digit)| solution[cell] == Some(digit));
        let setup = cx.setup(Origin::Imported, self.givens.clone(), self.name.clone());
        cx.start(Game::new(Setup { mistakes: MistakeMode::Unlimited, ..setup }, solution));
        cx.record(Action::Help);
        for (cell, digit) in right.into_iter().chain(wrong) {
            cx.record(Action::Enter { cell, digit });
        }
        Outcome::ShowGame
    }

    /// The game under way that has each of this page's entries already, or has put it right.
    fn begun_as(&self, solution: &Board, cx: &Context) -> Option<GameId> {
        let has_it_all = |slot: &&Slot| {
            let has = |(cell, digit)| [Some(digit), solution[cell]].contains(&slot.board()[cell]);
            slot.setup().givens == self.givens && self.entries.digits().all(has)
        };
        cx.store.library().recent().find(has_it_all).map(Slot::id)
    }
}
