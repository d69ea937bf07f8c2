//! Entering and erasing digits, and the notes that they take away and give back.

use super::action::{Applied, Refusal};
use super::marks::Square;
use super::setup::MistakeMode;
use super::state::Game;
use crate::board::{Cell, CellSet, Digit, DigitSet};

/// What becomes of the notes around an entry that stops being red when another is erased.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Freed {
    /// Its digit leaves its peers' notes, as if it had just been entered.
    ClearsNotes,
    /// The rule of version 2.
    LeavesNotes,
}

impl Game {
    /// Whether the cell shows as a mistake. With unlimited mistakes this never reads the solution.
    pub fn is_red(&self, cell: Cell) -> bool {
        self.board()[cell].is_some_and(|digit| self.is_mistake(cell, digit))
    }

    /// Whether the cell's entry was found right, and so cannot be typed over.
    pub fn is_locked(&self, cell: Cell) -> bool {
        self.setup.mistakes == MistakeMode::ThreeLives
            && !self.is_given(cell)
            && self.board()[cell] == self.solution[cell]
    }

    fn is_mistake(&self, cell: Cell, digit: Digit) -> bool {
        match self.setup.mistakes {
            MistakeMode::Unlimited => self.board().seen_from(cell).contains(digit),
            MistakeMode::ThreeLives => self.solution[cell] != Some(digit),
        }
    }

    /// Those of the digits that the cell's peers rule out. A red entry rules out nothing.
    pub(super) fn blocked(&self, cell: Cell, among: DigitSet) -> DigitSet {
        let blocking = |&peer: &Cell| {
            let digit = self.board()[peer].filter(|&digit| among.contains(digit))?;
            (self.is_given(peer) || !self.is_red(peer)).then_some(digit)
        };
        cell.peers().iter().filter_map(blocking).collect()
    }

    pub(super) fn enter(
        &mut self,
        cell: Cell,
        digit: Digit,
        freed: Freed,
    ) -> Result<Applied, Refusal> {
        if self.changeable(cell)?.digit == Some(digit) {
            return Ok(Applied::Nothing);
        }
        if self.is_locked(cell) {
            return Err(Refusal::Locked(cell));
        }
        self.take_out(CellSet::only(cell), freed);
        Ok(self.end_entry(cell, digit))
    }

    /// Ends a move by entering a digit, which may cost a mistake.
    pub(super) fn end_entry(&mut self, cell: Cell, digit: Digit) -> Applied {
        self.put_in(cell, digit);
        let applied = self.position.end_move(Some(cell));
        if self.is_red(cell) {
            self.mistakes = self.mistakes.saturating_add(1);
            return Applied::Mistake { cell };
        }
        applied
    }

    /// A digit that counts as a mistake leaves its peers' notes alone.
    pub(super) fn put_in(&mut self, cell: Cell, digit: Digit) {
        let holding = |square: Square| Square { digit: Some(digit), ..square };
        self.position.change(cell, |square| holding(square.displacing(DigitSet::ALL)));
        if !self.is_red(cell) {
            self.clear_from_peers(cell, digit);
        }
    }

    fn clear_from_peers(&mut self, cell: Cell, digit: Digit) {
        for &peer in cell.peers() {
            self.position.change(peer, |square| square.displacing(DigitSet::only(digit)));
        }
    }

    /// Erases entries, and gives back the notes that they removed and no other digit rules out.
    pub(super) fn take_out(&mut self, cells: CellSet, freed: Freed) {
        let entries = cells.iter().filter_map(|cell| Some((cell, self.board()[cell]?)));
        let entries: Vec<_> = entries.collect();
        let clashing = entries.iter().flat_map(|&(cell, digit)| {
            let peers = cell.peers().iter().map(move |&peer| (peer, digit));
            peers.filter(|&(peer, digit)| self.board()[peer] == Some(digit) && self.is_red(peer))
        });
        let clashing: Vec<_> = clashing.filter(|_| freed == Freed::ClearsNotes).collect();
        for &(cell, _) in &entries {
            self.position.change(cell, |square| Square { digit: None, ..square });
        }
        for (cell, digit) in entries {
            self.give_back(cell, DigitSet::ALL);
            cell.peers().iter().for_each(|&peer| self.give_back(peer, DigitSet::only(digit)));
        }
        for (cell, digit) in clashing {
            if !cells.contains(cell) && !self.is_given(cell) && !self.is_red(cell) {
                self.clear_from_peers(cell, digit);
            }
        }
    }

    fn give_back(&mut self, cell: Cell, digits: DigitSet) {
        let square = self.position.square(cell);
        let missing = (square.displaced | square.displaced_corners) & digits;
        if square.digit.is_none() && !missing.is_empty() {
            let free = missing - self.blocked(cell, missing);
            self.position.change(cell, |square| square.regaining(free));
        }
    }

    pub(super) fn clear(&mut self, cells: CellSet, freed: Freed) -> Result<Applied, Refusal> {
        let first = cells.iter().next();
        let own: CellSet = cells.iter().filter(|&cell| !self.is_given(cell)).collect();
        let blanks = self.blanks(cells);
        self.take_out(own, freed);
        blanks.iter().for_each(|cell| self.position.change(cell, Square::without_pencil));
        let applied = match self.position.end_move(first) {
            Applied::Nothing => self.paint(cells, None),
            erased => erased,
        };
        match first {
            Some(given) if applied == Applied::Nothing && own.is_empty() => {
                Err(Refusal::Given(given))
            }
            _ => Ok(applied),
        }
    }

    pub(super) fn changeable(&self, cell: Cell) -> Result<Square, Refusal> {
        if self.is_given(cell) { Err(Refusal::Given(cell)) } else { Ok(self.position.square(cell)) }
    }

    pub(super) fn empty(&self, cell: Cell) -> Result<Square, Refusal> {
        let square = self.changeable(cell)?;
        if square.digit.is_some() { Err(Refusal::Filled(cell)) } else { Ok(square) }
    }

    pub(super) fn blanks(&self, cells: CellSet) -> CellSet {
        cells & self.position.blanks()
    }
}
