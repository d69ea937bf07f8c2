//! Adding another device's unfinished games to this one's.
//!
//! Two games of a puzzle are compared by position, since a game that travelled as a link has other
//! moves than the one that it left. A game that has been where another stands takes its place.

use std::collections::{BTreeMap, BTreeSet};

use super::arrival::carried_on;
use super::slot::{Lives, Recording, Slot};
use super::slots::Library;
use crate::game::action::{Action, Record};
use crate::game::history::{Outcome, PastGame, PuzzleKey};
use crate::game::setup::GameId;
use crate::game::state::Game;

/// Where the moves of games that are not loaded can be had.
pub(crate) trait Archive {
    fn game(&self, slot: &Slot) -> Option<Game>;
    fn recording(&self, id: GameId, recording: &Recording) -> Option<Game>;
    /// Whether its moves are all there. It is far cheaper than loading them.
    fn is_intact(&self, slot: &Slot) -> bool;
}

/// What a merge did to the unfinished games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct GamesMerged {
    pub added: usize,
    /// Further along on the other side.
    pub moved_on: usize,
    /// Played differently on each side, and now here twice.
    pub forked: usize,
    /// Finished on the other side.
    pub finished: usize,
}

/// The results of one side that the other has yet to hear of, by puzzle.
type News<'a> = BTreeMap<PuzzleKey, Vec<&'a PastGame>>;

impl Library {
    /// The history is already merged. `own` is this library before that.
    pub(super) fn merge_games(
        &mut self,
        own: &Self,
        other: &Self,
        archive: &dyn Archive,
    ) -> GamesMerged {
        let ended = |side: &Self| {
            let news = self.news_to(side);
            let games = side.unfinished().filter(|slot| self.has_ended(slot, side, &news, archive));
            BTreeSet::from_iter(games.map(Slot::id))
        };
        let (ended_there, ended_here) = (ended(own), ended(other));
        self.games.retain(|slot| !ended_there.contains(&slot.id()));
        let mut merged = GamesMerged { finished: ended_there.len(), ..GamesMerged::default() };

        let mut by_puzzle = BTreeMap::<_, Vec<_>>::new();
        for slot in self.unfinished() {
            by_puzzle.entry(puzzle(slot)).or_default().push(slot.id());
        }
        let mut ids = BTreeSet::from_iter(self.games.iter().map(Slot::id));
        let own_games = self.games.len();
        for slot in
            other.unfinished().filter(|it| !ended_here.contains(&it.id()) && !it.is_only_opened())
        {
            let twins = by_puzzle.entry(puzzle(slot)).or_default();
            if let Some(moved_on) = self.join_a_twin(slot, twins, archive) {
                merged.moved_on += usize::from(moved_on);
            } else if let Some(slot) = self.filed(slot, ids.contains(&slot.id()), archive) {
                *(if twins.is_empty() { &mut merged.added } else { &mut merged.forked }) += 1;
                twins.push(slot.id());
                ids.insert(slot.id());
                self.games.push(slot);
            }
        }
        // What was last played here stays first in every list.
        self.games.rotate_left(own_games);
        self.kept.extend(&other.kept);
        self.forget_stale_keeps();
        let is_here = |&id: &GameId| self.slot(id).is_some();
        self.current = self.current.filter(is_here).or(other.current.filter(is_here));
        self.ensure_current();
        merged
    }

    fn news_to(&self, side: &Self) -> News<'_> {
        let ending = |past: &PastGame| (past.id, past.outcome, past.solved, past.saw_solution);
        let known = BTreeSet::from_iter(side.history.iter().map(ending));
        let mut news = News::new();
        for past in self.history.iter().filter(|past| !known.contains(&ending(past))) {
            news.entry(past.puzzle).or_default().push(past);
        }
        news
    }

    /// Whether a game of `side` has ended elsewhere. A player who knew its result and played on,
    /// or who got further than a game that was lost or given up, keeps it.
    fn has_ended(&self, slot: &Slot, side: &Self, news: &News, archive: &dyn Archive) -> bool {
        let id = slot.id();
        let ends_it = |past: &&PastGame| {
            let for_good = past.outcome == Outcome::Won || past.solved || past.saw_solution;
            let led_there = || {
                let ending = archive.recording(past.id, self.recordings.get(&past.id)?)?;
                Some(ending.has_passed(&archive.game(slot)?.marks()))
            };
            match past.id == id {
                true if for_good => true,
                _ if !for_good && slot.lives() != Lives::Left => false,
                true => led_there().unwrap_or(slot.clock_ms() <= past.time_ms),
                false => slot.is_touched() && led_there() == Some(true),
            }
        };
        (self.totals.has_counted(id) && !side.totals.has_counted(id))
            || (!news.is_empty()
                && news.get(&puzzle(slot)).is_some_and(|news| news.iter().any(ends_it)))
    }

    /// Makes one game of an incoming one and a twin here, if either follows from the other. Says
    /// whether the twin changed.
    fn join_a_twin(
        &mut self,
        slot: &Slot,
        twins: &[GameId],
        archive: &dyn Archive,
    ) -> Option<bool> {
        let is_ranked = |slot: &Slot| slot.lives() == Lives::Left;
        let alike = |own: &&Slot| {
            own.setup().mistakes == slot.setup().mistakes
                && (own.id() == slot.id() || is_ranked(own) == is_ranked(slot))
        };
        let twins = Vec::from_iter(twins.iter().filter_map(|&id| self.slot(id)).filter(alike));
        let summary = (!twins.is_empty()).then(|| slot.summary())?;
        if twins.iter().any(|own| own.summary() == summary && archive.is_intact(own)) {
            return Some(false);
        }
        let theirs = archive.game(slot)?;
        let twins = Vec::from_iter(twins.into_iter().filter_map(|own| archive.game(own)));
        let progress = |game: &Game| {
            (game.clock_ms(), game.mistakes(), game.is_unranked(), game.history().len())
        };
        let follows = |later: &Game, earlier: &Game| later.has_passed(&earlier.marks());
        let covers = |own: &&Game| {
            follows(own, &theirs) && (progress(own) >= progress(&theirs) || !follows(&theirs, own))
        };
        let (own, mut joined, behind) = match twins.iter().find(covers) {
            Some(own) => (own, own.clone(), &theirs),
            None => {
                let own = twins.iter().find(|own| follows(&theirs, own))?;
                (own, theirs.clone().refiled(own.setup().id, own.setup().origin), own)
            }
        };
        // Neither side's time or help is shed.
        for action in
            behind.is_assisted().then_some(Action::Help).into_iter().chain([Action::Clock])
        {
            joined.apply(Record { clock_ms: behind.clock_ms(), action }).ok();
        }
        if joined.setup().id != slot.id() && joined != *own {
            joined = carried_on(joined);
        }
        if behind.mistakes() > joined.mistakes() {
            self.mark_spent(puzzle(slot), behind.is_assisted());
        }
        let changed = joined != *own;
        if changed {
            self.put(self.beside_the_main_game(joined).into());
        }
        Some(changed)
    }

    /// The slot as it can join: with an id of its own, and not as a second main game.
    fn filed(&self, slot: &Slot, id_is_taken: bool, archive: &dyn Archive) -> Option<Slot> {
        if id_is_taken {
            Some(self.forked(archive.game(slot)?).into())
        } else if slot.main_level().is_some() {
            Some(self.beside_the_main_game(archive.game(slot)?).into())
        } else {
            Some(slot.clone())
        }
    }
}

fn puzzle(slot: &Slot) -> PuzzleKey {
    PuzzleKey::of(&slot.setup().givens)
}
