//! What the library holds, and finding a game in it.

use std::collections::{BTreeMap, BTreeSet};

use super::slot::{Recording, Slot};
use crate::game::digest::Digest;
use crate::game::history::{PastGame, PuzzleKey};
use crate::game::setup::{GameId, Origin};
use crate::game::state::Game;
use crate::game::totals::Totals;
use crate::puzzle::Level;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Library {
    /// The last played is last. Each level has at most one main game, and only the current game
    /// may be finished for good. Those are always loaded.
    pub games: Vec<Slot>,
    pub current: Option<GameId>,
    /// The main games that the player chose to keep when starting another.
    pub kept: BTreeSet<GameId>,
    pub totals: Totals,
    /// In the order of their turns, and each game once.
    pub history: Vec<PastGame>,
    /// The moves of the latest games of the history.
    pub recordings: BTreeMap<GameId, Recording>,
    /// The puzzles without a result that can set no best time, and whether each had help.
    pub spent: BTreeMap<PuzzleKey, bool>,
}

impl Library {
    pub fn slot(&self, id: GameId) -> Option<&Slot> {
        self.games.iter().rfind(|slot| slot.id() == id)
    }

    pub fn slot_mut(&mut self, id: GameId) -> Option<&mut Slot> {
        self.games.iter_mut().rfind(|slot| slot.id() == id)
    }

    /// `None` also if it is not loaded.
    pub fn game(&self, id: GameId) -> Option<&Game> {
        self.slot(id)?.game()
    }

    pub fn current(&self) -> Option<&Game> {
        self.game(self.current?)
    }

    pub fn past(&self, id: GameId) -> Option<&PastGame> {
        self.history.iter().rfind(|past| past.id == id)
    }

    /// The games that are saved: under way, or lost and not yet carried on. The last played is last.
    pub fn unfinished(&self) -> impl DoubleEndedIterator<Item = &Slot> {
        self.games.iter().filter(|slot| slot.is_unfinished())
    }

    /// The games to continue, last played first.
    pub fn recent(&self) -> impl DoubleEndedIterator<Item = &Slot> {
        self.games.iter().rev().filter(|slot| slot.is_under_way() && !slot.is_only_opened())
    }

    /// The same games: the main ones, then the others with the longest unplayed first.
    pub fn under_way(&self) -> impl Iterator<Item = &Slot> {
        self.main_games().chain(self.recent().rev().filter(|slot| slot.main_level().is_none()))
    }

    /// The last played is first.
    pub fn main_games(&self) -> impl Iterator<Item = &Slot> {
        self.games.iter().rev().filter(|slot| slot.main_level().is_some())
    }

    pub fn main_game(&self, level: Level) -> Option<&Slot> {
        self.main_games().find(|slot| slot.main_level() == Some(level))
    }

    /// Whether nothing has been played.
    pub fn is_new(&self) -> bool {
        self.history.is_empty()
            && self.totals.statistics.results() == 0
            && !self.games.iter().any(Slot::is_touched)
    }

    pub fn remove(&mut self, id: GameId) -> Option<Slot> {
        let place = self.games.iter().rposition(|slot| slot.id() == id)?;
        Some(self.games.remove(place))
    }

    /// Adds a game, in place of an earlier copy of it if there is one.
    pub fn put(&mut self, slot: Slot) {
        match self.slot_mut(slot.id()) {
            Some(old) => *old = slot,
            None => self.games.push(slot),
        }
    }

    /// Adds a game that was found rather than chosen. Nobody gave up a main game that is in its
    /// way, so that one moves to a slot of its own, and its id is returned.
    pub fn take_in(&mut self, slot: Slot) -> Option<GameId> {
        let other = slot.main_level().and_then(|level| self.main_game(level)?.game());
        let moved = other.filter(|other| other.setup().id != slot.id()).cloned().map(as_extra);
        let moved_id = moved.as_ref().map(|game| game.setup().id);
        moved.into_iter().for_each(|game| self.put(game.into()));
        self.put(slot);
        moved_id
    }

    /// The game as it can join without pushing out the main game of its level.
    pub(super) fn beside_the_main_game(&self, game: Game) -> Game {
        let level = game.setup().origin.level().filter(|_| !game.is_unranked());
        let main = level.and_then(|level| self.main_game(level));
        if main.is_some_and(|main| main.id() != game.setup().id) { as_extra(game) } else { game }
    }

    /// An id that no game has, the same on every device that derives it from this one.
    pub(super) fn id_after(&self, id: GameId, salt: Digest) -> GameId {
        let next = |id: &GameId| Some(GameId(salt.and(id.0.to_le_bytes()).0));
        let is_free = |&id: &GameId| self.slot(id).is_none() && self.past(id).is_none();
        std::iter::successors(next(&id), next).find(is_free).unwrap_or(id)
    }

    /// Makes a game current, and lets go of one that is finished or was only opened.
    pub fn turn_to(&mut self, id: GameId) {
        let slot = self.remove(id);
        self.games.retain(|slot| slot.is_unfinished() && !slot.is_only_opened());
        self.games.extend(slot);
        self.current = Some(id);
        self.forget_stale_keeps();
    }

    /// The game that this chooses may still have to be loaded.
    pub fn ensure_current(&mut self) {
        let current = self.current.and_then(|id| self.slot(id));
        self.current = current.or_else(|| self.under_way().next()).map(Slot::id);
    }

    pub(super) fn forget_stale_keeps(&mut self) {
        self.kept = &self.kept & &self.main_games().map(Slot::id).collect();
    }
}

fn as_extra(game: Game) -> Game {
    let (id, Origin::Main(code)) = (game.setup().id, game.setup().origin) else { return game };
    game.refiled(id, Origin::Extra(code))
}
