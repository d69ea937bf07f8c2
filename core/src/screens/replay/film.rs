//! A game that can be wound to any of its moves. Those that change no digit are passed over.

use crate::board::{Cell, CellSet};
use crate::game::Game;

pub(super) struct Film {
    whole: Game,
    /// For each move, its place in the game's history.
    moves: Vec<usize>,
    /// How many moves have been made in `shown`.
    at: usize,
    shown: Game,
    /// The cells that the last of them changed.
    changed: CellSet,
}

impl Film {
    /// Wound to its end.
    pub fn new(whole: Game) -> Self {
        let mut game = whole.at_start();
        let changes_a_digit = |&place: &usize| {
            let before = game.board().clone();
            game.apply(whole.history()[place].clone()).is_ok() && *game.board() != before
        };
        let moves: Vec<_> = (0..whole.history().len()).filter(changes_a_digit).collect();
        let mut film =
            Self { shown: whole.at_start(), whole, moves, at: 0, changed: CellSet::EMPTY };
        film.wind_to(film.length());
        film
    }

    pub fn whole(&self) -> &Game {
        &self.whole
    }

    pub fn length(&self) -> usize {
        self.moves.len()
    }

    pub fn at(&self) -> usize {
        self.at
    }

    pub fn shown(&self) -> &Game {
        &self.shown
    }

    pub fn changed(&self) -> CellSet {
        self.changed
    }

    pub fn wind_to(&mut self, at: usize) {
        if at < self.at {
            (self.at, self.shown, self.changed) = (0, self.whole.at_start(), CellSet::EMPTY);
        }
        while self.at < at.min(self.length()) {
            let first = self.at.checked_sub(1).map_or(0, |last| self.moves[last] + 1);
            let before = self.shown.board().clone();
            for record in &self.whole.history()[first..=self.moves[self.at]] {
                self.shown.apply(record.clone()).ok();
            }
            self.changed =
                Cell::all().filter(|&cell| before[cell] != self.shown.board()[cell]).collect();
            self.at += 1;
        }
    }
}
