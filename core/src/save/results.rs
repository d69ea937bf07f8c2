//! A result belongs to the puzzle: it counts once, and what went into it cannot be shed. No I/O.

use std::collections::BTreeSet;

use super::contents::Contents;
use super::slot::Slot;
use crate::game::{Date, Game, GameId, Status};
use crate::history::{Outcome, PastGame, PuzzleKey, Standing, daily_date};
use crate::puzzle::Level;

/// How many of the latest games keep their moves.
pub(super) const RECORDINGS: usize = 100;

impl Contents {
    pub fn standing(&self, game: &Game) -> Standing {
        let setup = game.setup();
        if let Some(past) = self.past(setup.id) {
            // Anything but the ending that the history has is an earlier copy, played again.
            let ended_so = match past.outcome {
                Outcome::Won => game.status() == Status::Won && game.clock_ms() == past.time_ms,
                Outcome::Lost => game.status() == Status::Lost || game.is_unranked(),
                Outcome::Abandoned => false,
            };
            return if ended_so { past.standing } else { Standing::Replay };
        }
        let puzzle = PuzzleKey::of(&setup.givens);
        let daily = setup.origin.code().and_then(|code| Some((daily_date(code)?, code.level())));
        if self.counted.contains(&setup.id)
            || self.history.iter().any(|past| past.puzzle == puzzle)
            || self.last_dailies().any(|solved| Some(solved) == daily)
        {
            Standing::Replay
        } else if self.spent_elsewhere(game, puzzle).is_some() {
            Standing::NoBestTime
        } else {
            Standing::Ranked
        }
    }

    /// Enters a game that has ended or is given up in the history and the totals, if it is not there.
    pub fn conclude(&mut self, game: &Game, date: Option<Date>) {
        let id = game.setup().id;
        if self.counted.contains(&id) || self.past(id).is_some() {
            return;
        }
        let mut past = PastGame::of(game, date, self.standing(game));
        past.assisted |= self.spent_elsewhere(game, past.puzzle) == Some(true);
        self.spent.remove(&past.puzzle);
        self.statistics.count(&past);
        self.history.push(past);
        self.recordings.insert(id, Some(game.clone()));
        self.trim_recordings();
    }

    pub fn trim_recordings(&mut self) {
        let latest = &self.history[self.history.len().saturating_sub(RECORDINGS)..];
        self.recordings.retain(|&id, _| latest.iter().any(|past| past.id == id));
    }

    /// Remembers what a game that is going has spent, unless the copy that takes its place has too.
    pub fn remember_spent(&mut self, going: &Slot, copy: Option<&Slot>) {
        let copy = copy.filter(|copy| copy.setup().givens == going.setup().givens);
        if going.has_more_spent_than(copy) {
            self.mark_spent(PuzzleKey::of(&going.setup().givens), going.is_assisted());
        }
    }

    pub fn mark_spent(&mut self, puzzle: PuzzleKey, assisted: bool) {
        if self.history.iter().all(|past| past.puzzle != puzzle) {
            *self.spent.entry(puzzle).or_default() |= assisted;
        }
    }

    /// A backup may be an earlier copy of what it replaces.
    pub fn inherit_spent(&mut self, replaced: &Self) {
        for (&puzzle, &assisted) in &replaced.spent {
            self.mark_spent(puzzle, assisted);
        }
        for slot in replaced.unfinished() {
            let copy =
                self.slot(slot.id()).map(|copy| Slot::summarised(copy.start(), copy.summary()));
            self.remember_spent(slot, copy.as_ref());
        }
        let reopened: BTreeSet<_> =
            self.games.iter().map(|slot| PuzzleKey::of(&slot.setup().givens)).collect();
        for past in replaced.history.iter().filter(|past| reopened.contains(&past.puzzle)) {
            self.mark_spent(past.puzzle, past.assisted);
        }
    }

    pub fn solved_dailies(&self) -> BTreeSet<(Date, Level)> {
        let won = self.history.iter().filter(|past| past.outcome == Outcome::Won);
        won.filter_map(|past| past.daily().zip(past.level())).chain(self.last_dailies()).collect()
    }

    /// All that is known of the dailies from before there was a history.
    fn last_dailies(&self) -> impl Iterator<Item = (Date, Level)> {
        let days = self.statistics.last_daily.into_iter().zip(Level::ALL);
        days.filter_map(|(date, level)| Some((date?, level)))
    }

    fn past(&self, id: GameId) -> Option<&PastGame> {
        self.history.iter().rfind(|past| past.id == id)
    }

    /// Whether work on the puzzle outside this game had help. `None` if there was no such work.
    fn spent_elsewhere(&self, game: &Game, puzzle: PuzzleKey) -> Option<bool> {
        let setup = game.setup();
        let twins = self.games.iter().filter(|slot| {
            slot.id() != setup.id
                && slot.setup().givens == setup.givens
                && slot.has_more_spent_than(None)
        });
        twins.map(Slot::is_assisted).chain(self.spent.get(&puzzle).copied()).max()
    }
}
