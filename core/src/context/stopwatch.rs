//! The game's clock, which runs only during play.

use super::{Context, Stopwatch};
use crate::game::{Action, Game, Record};

impl Context {
    /// One game's time must never be written to another.
    fn running(&self) -> Option<Stopwatch> {
        let current = self.game()?.setup().id;
        self.stopwatch.filter(|stopwatch| stopwatch.game == current)
    }

    pub fn is_clock_running(&self) -> bool {
        self.running().is_some()
    }

    pub fn start_clock(&mut self) {
        self.note_presence();
        if self.running().is_none() {
            let since_ms = self.clock.now_ms();
            self.stopwatch = self.game().map(|game| Stopwatch {
                game: game.setup().id,
                since_ms,
                from_ms: game.clock_ms(),
            });
        }
    }

    /// Must come before another game becomes current. The app starts the clock again.
    pub fn stop_clock(&mut self) {
        self.save_clock();
        self.stopwatch = None;
    }

    pub fn save_clock(&mut self) {
        if self.stopwatch.is_some() {
            self.store.act(self.timed(Action::Clock)).ok();
        }
    }

    /// The time played in the current game.
    pub fn played_ms(&self) -> u64 {
        match self.running() {
            Some(Stopwatch { since_ms, from_ms, .. }) => {
                from_ms.saturating_add(self.clock.now_ms() - since_ms)
            }
            None => self.game().map_or(0, Game::clock_ms),
        }
    }

    /// How long until the clock shows another second, if it is running.
    pub fn next_second_in_ms(&self) -> Option<u64> {
        self.stopwatch.map(|_| 1000 - self.played_ms() % 1000)
    }

    pub(super) fn timed(&self, action: Action) -> Record {
        Record { clock_ms: self.played_ms(), action }
    }
}
