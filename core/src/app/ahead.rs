//! When to make a puzzle ahead: while the game is in sight and the player has paused for a moment.

use super::App;
use crate::context::request::Request;

/// How long the player must have been still.
const IDLE_MS: u64 = 700;

impl App {
    pub(super) fn look_ahead_at_ms(&self) -> Option<u64> {
        let may = self.makes_ahead && self.cx.in_foreground && self.job.is_none();
        (may && !self.looked_ahead).then_some(self.last_input_ms + IDLE_MS)
    }

    pub(super) fn make_ahead(&mut self) {
        if !self.cx.in_foreground && !self.is_busy() {
            self.stop_job();
            self.looked_ahead = false;
        } else if self.look_ahead_at_ms().is_some_and(|at_ms| at_ms <= self.cx.clock.now_ms()) {
            self.looked_ahead = true;
            if let Some(code) = self.cx.worth_making_ahead() {
                self.start_job(Request::Puzzle(code));
                self.cx.upcoming = Some(code);
            }
        }
    }
}
