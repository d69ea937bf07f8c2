//! The player's notes, strikes and colours.
//!
//! A candidate is struck when the player takes it out of complete notes. Nothing writes it in
//! again until the player does, or clears the cell's notes.

use super::action::{Applied, Refusal, Scope};
use super::marks::{Colour, Square};
use super::state::Game;
use crate::board::{Cell, CellMap, CellSet, Digit, DigitSet};

impl Game {
    pub fn notes(&self, cell: Cell) -> DigitSet {
        self.position.square(cell).notes
    }

    pub fn struck(&self, cell: Cell) -> DigitSet {
        self.position.square(cell).struck
    }

    /// What is struck in each cell. The player may have been wrong.
    pub fn strikes(&self) -> CellMap<DigitSet> {
        CellMap::from_fn(|cell| self.struck(cell))
    }

    pub fn colour(&self, cell: Cell) -> Option<Colour> {
        self.position.square(cell).colour
    }

    pub fn coloured(&self) -> CellSet {
        Cell::all().filter(|&cell| self.colour(cell).is_some()).collect()
    }

    /// The digits that neither a peer nor a hint has ruled out.
    pub(super) fn candidates(&self, cell: Cell) -> DigitSet {
        !self.blocked(cell, DigitSet::ALL) - self.position.square(cell).ruled_out
    }

    pub(super) fn pencil(&mut self, cells: CellSet, digit: Digit) -> Result<Applied, Refusal> {
        let blanks = self.blanks_to_pencil(cells)?;
        let all_have_it = blanks.iter().all(|cell| self.notes(cell).contains(digit));
        for cell in blanks.iter() {
            let square = match all_have_it {
                true => self.pencilled_out(cell, digit),
                false => self.position.square(cell).pencilled_in(digit),
            };
            self.position.change(cell, |_| square);
        }
        Ok(self.position.end_move(blanks.iter().next()))
    }

    /// The empty ones among the cells. If there are none, the first says why.
    pub(super) fn blanks_to_pencil(&self, cells: CellSet) -> Result<CellSet, Refusal> {
        let blanks = self.blanks(cells);
        if let Some(first) = cells.iter().next().filter(|_| blanks.is_empty()) {
            self.empty(first)?;
        }
        Ok(blanks)
    }

    fn pencilled_out(&self, cell: Cell, digit: Digit) -> Square {
        let (mut square, candidates) = (self.position.square(cell), self.candidates(cell));
        // An entry that has turned red since it took a note away leaves the notes complete.
        let complete = (candidates - square.notes - square.struck - square.displaced).is_empty();
        square.notes.remove(digit);
        if candidates.contains(digit) {
            square.displaced.remove(digit);
            if complete {
                square.struck.insert(digit);
            }
        }
        square.without_stray_colours()
    }

    pub(super) fn fill(&mut self, scope: Scope) -> Applied {
        self.blanks(scope.cells()).iter().for_each(|cell| self.complete_notes(cell));
        self.position.end_move(None)
    }

    /// What a peer rules out counts as displaced, so the notes stay complete if that peer goes.
    pub(super) fn complete_notes(&mut self, cell: Cell) {
        let blocked = self.blocked(cell, DigitSet::ALL);
        self.position.change(cell, |square| {
            let notes = square.notes | (!square.struck - square.ruled_out);
            Square { notes: notes - blocked, displaced: notes & blocked, ..square }
        });
    }

    pub(super) fn clear_notes(&mut self, scope: Scope) -> Applied {
        scope.cells().iter().for_each(|cell| self.position.change(cell, Square::without_notes));
        self.position.end_move(None)
    }

    pub(super) fn paint(&mut self, cells: CellSet, colour: Option<Colour>) -> Applied {
        let colour = colour.filter(|_| cells.iter().any(|cell| self.colour(cell) != colour));
        for cell in cells.iter() {
            self.position.change(cell, |square| Square { colour, ..square });
        }
        self.position.end_move(cells.iter().next())
    }
}
