//! Puzzles that are made before they are asked for, and kept until each is used, once.

use super::Context;
use super::request::Answer;
use crate::game::history::daily_date;
use crate::puzzle::{Code, Level, unique_solution};

/// The levels that the player plays are those of so many of their latest games.
const LATELY: usize = 30;

impl Context {
    /// The code for a new game: that of a puzzle which is ready or on its way, or else a fresh one.
    pub fn next_code(&mut self, level: Level) -> Code {
        self.spare(level).unwrap_or_else(|| self.clock.fresh_code(level))
    }

    fn spare(&self, level: Level) -> Option<Code> {
        let ready = self.store.ready_puzzles().iter().map(|&(code, _)| code);
        ready.chain(self.upcoming).find(|&code| code.level() == level && is_spare(code))
    }

    /// A puzzle of the chosen level first, and then today's dailies at the levels that are played.
    pub fn worth_making_ahead(&mut self) -> Option<Code> {
        let level = self.store.settings().level;
        if self.spare(level).is_none() {
            return Some(self.clock.fresh_code(level));
        }
        let (today, history) = (self.today?, self.store.history());
        let finished = history.iter().rev().take(LATELY).filter_map(|past| past.code);
        let begun = self.store.library().under_way().filter_map(|slot| slot.setup().origin.code());
        let played: Vec<Code> = finished.chain(begun).collect();
        let is_ready = |code| self.store.ready_puzzles().iter().any(|ready| ready.0 == code);
        let levels = played.iter().map(|code| code.level()).chain([level]);
        let mut dailies =
            levels.map(|level| Code::daily(level, today.year, today.month, today.day));
        dailies.find(|&daily| !is_ready(daily) && !played.contains(&daily))
    }

    /// Also drops what will no longer be asked for.
    pub fn keep_ready(&mut self, code: Code, answer: Answer) {
        if let Answer::Puzzle { givens, .. } = answer {
            let mut ready = self.store.ready_puzzles().to_vec();
            ready.retain(|&(code, _)| {
                is_spare(code) || daily_date(code).is_some_and(|day| Some(day) == self.today)
            });
            ready.push((code, *givens));
            self.store.set_ready_puzzles(ready);
        }
    }

    pub fn take_ready(&mut self, code: Code) -> Option<Answer> {
        let mut ready = self.store.ready_puzzles().to_vec();
        let (_, givens) = ready.remove(ready.iter().position(|it| it.0 == code)?);
        self.store.set_ready_puzzles(ready);
        let solution = unique_solution(&givens).ok()?.into();
        Some(Answer::Puzzle { givens: givens.into(), solution })
    }
}

/// Whether PLAY could have asked for it.
fn is_spare(code: Code) -> bool {
    daily_date(code).is_none() && code.generator() == Code::NEWEST_GENERATOR
}
