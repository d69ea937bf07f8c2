//! A result belongs to the puzzle: it counts once, and what went into it cannot be shed.

use std::collections::BTreeSet;

use super::slot::{Lives, Recording, Slot};
use super::slots::Library;
use crate::game::dailies::Dailies;
use crate::game::ending::Status;
use crate::game::history::{Outcome, PastGame, PuzzleKey, Standing, daily_date};
use crate::game::setup::{Date, GameId, Origin};
use crate::game::state::Game;
use crate::puzzle::{Code, Level, level_needed};

/// How many of the latest games keep their moves.
pub(crate) const RECORDINGS: usize = 100;

impl Library {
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
        if self.totals.has_counted(setup.id)
            || self.history.iter().any(|past| past.puzzle == puzzle)
            || self.totals.statistics.last_dailies().any(|solved| Some(solved) == daily)
        {
            Standing::Replay
        } else if self.spent_elsewhere(game, puzzle).is_some() {
            Standing::NoBestTime
        } else {
            Standing::Ranked
        }
    }

    /// Enters a game that has ended or is given up in the history and the totals. If it is there
    /// already, only what has become of it since is added.
    pub fn conclude(&mut self, game: &Game, date: Option<Date>) {
        let id = game.setup().id;
        if self.totals.has_counted(id) {
            return;
        }
        let mut past = PastGame::of(game, date, self.standing(game)).after(self.history.last());
        past.solved &= !self.history.iter().any(|it| it.puzzle == past.puzzle && it.saw_solution);
        if let Some(first) = self.history.iter_mut().rfind(|first| first.id == id) {
            let goes_on = first.is_open_loss() && game.is_unranked();
            first.solved |= past.solved;
            first.saw_solution |= past.saw_solution;
            first.name = past.name;
            if !goes_on {
                return;
            }
        } else {
            past.assisted |= self.spent_elsewhere(game, past.puzzle) == Some(true);
            let grade = || level_needed(&game.setup().givens).unwrap_or(Level::Einstein);
            past.graded = past.code.is_none().then(grade);
            self.spent.remove(&past.puzzle);
            self.totals.count(&past);
            self.history.push(past);
        }
        self.recordings.insert(id, Recording::Loaded(game.clone().into()));
        self.trim_recordings();
    }

    pub fn trim_recordings(&mut self) {
        let latest = &self.history[self.history.len().saturating_sub(RECORDINGS)..];
        self.recordings.retain(|&id, _| latest.iter().any(|past| past.id == id));
    }

    /// Gives the games that have ended their results, and leaves what an opening would find.
    pub fn settle(&mut self) {
        let has_ended = |slot: &&Slot| !slot.is_under_way();
        let ended = self.games.iter().filter(has_ended).filter_map(Slot::game).cloned();
        Vec::from_iter(ended).iter().for_each(|game| self.conclude(game, None));
        let current = self.current.filter(|&id| self.slot(id).is_some_and(Slot::is_under_way));
        self.games
            .retain(|it| it.is_unfinished() && (!it.is_only_opened() || Some(it.id()) == current));
        self.current = current;
        self.ensure_current();
        self.forget_stale_keeps();
    }

    /// Whether a game of the history was lost, and the player can still play on from there.
    pub fn can_carry_on(&self, id: GameId) -> bool {
        match self.slot(id) {
            Some(slot) => slot.is_unfinished() && slot.lives() != Lives::Left,
            // Earlier releases kept a lost game only as a recording.
            None => {
                self.recordings.contains_key(&id)
                    && self.past(id).is_some_and(PastGame::is_open_loss)
            }
        }
    }

    pub fn dailies(&self) -> Dailies {
        Dailies::of(&self.history, &self.totals.statistics)
    }

    /// What a puzzle that is opened by its code is filed as.
    pub fn origin_of(&self, code: Code) -> Origin {
        match daily_date(code) {
            Some(date) => Origin::Daily(code, date),
            None if self.history.iter().any(|past| past.code == Some(code)) => Origin::Extra(code),
            None => Origin::Shared(code),
        }
    }

    /// Marks the puzzle "no best time" when a game with progress is deleted or replaced by an
    /// older copy.
    pub(super) fn remember_spent(&mut self, going: &Slot, copy: Option<&Slot>) {
        let copy = copy.filter(|copy| copy.setup().givens == going.setup().givens);
        if going.has_more_spent_than(copy) && !going.is_only_opened() {
            self.mark_spent(PuzzleKey::of(&going.setup().givens), going.is_assisted());
        }
    }

    pub fn mark_spent(&mut self, puzzle: PuzzleKey, assisted: bool) {
        if self.history.iter().all(|past| past.puzzle != puzzle) {
            *self.spent.entry(puzzle).or_default() |= assisted;
        }
    }

    /// For a library that replaces another, of which it may be an earlier copy.
    pub fn inherit_spent(&mut self, replaced: &Self) {
        for (&puzzle, &assisted) in &replaced.spent {
            self.mark_spent(puzzle, assisted);
        }
        for slot in replaced.unfinished() {
            self.remember_spent(slot, self.slot(slot.id()).cloned().as_ref());
        }
        let reopened: BTreeSet<_> =
            self.games.iter().map(|slot| PuzzleKey::of(&slot.setup().givens)).collect();
        for past in replaced.history.iter().filter(|past| reopened.contains(&past.puzzle)) {
            self.mark_spent(past.puzzle, past.assisted);
        }
    }

    /// Whether work on the puzzle outside this game had help. `None` if there was no such work.
    fn spent_elsewhere(&self, game: &Game, puzzle: PuzzleKey) -> Option<bool> {
        let setup = game.setup();
        let twins = self.games.iter().filter(|slot| {
            slot.id() != setup.id
                && slot.setup().givens == setup.givens
                && slot.has_more_spent_than(None)
                && !slot.is_only_opened()
        });
        twins.map(Slot::is_assisted).chain(self.spent.get(&puzzle).copied()).max()
    }
}
