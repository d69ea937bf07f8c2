//! Starting a game and what that gives up; deleting one, and taking that back.

use super::slot::Slot;
use super::slots::Library;
use crate::game::history::{PuzzleKey, Standing};
use crate::game::setup::{Date, GameId};
use crate::game::state::Game;
use crate::puzzle::Level;

/// A game that is about to start.
#[derive(Clone, Copy)]
pub(crate) enum Newcomer<'a> {
    /// A main game whose puzzle is yet to be made.
    Fresh(Level),
    Game(&'a Game),
}

/// The main game that a newcomer takes the place of.
#[derive(Clone, Copy)]
pub(crate) struct GivenUp<'a> {
    pub slot: &'a Slot,
    /// It is no loss if its puzzle already has a result.
    pub is_loss: bool,
    /// It is of another level, so it can stay.
    pub can_keep: bool,
}

/// What it takes to bring a deleted game back.
pub(crate) struct Deleted {
    pub slot: Slot,
    was_spent: Option<bool>,
}

impl Library {
    /// The main game of the newcomer's level, or else the last one played unless it was kept.
    pub fn given_up_by(&self, newcomer: Newcomer) -> Option<GivenUp<'_>> {
        let (level, id) = match newcomer {
            Newcomer::Fresh(level) => (level, None),
            Newcomer::Game(game) => (Slot::from(game.clone()).main_level()?, Some(game.setup().id)),
        };
        let is_copy = id.is_some_and(|id| self.slot(id).is_some());
        let last =
            self.main_games().next().filter(|last| !is_copy && !self.kept.contains(&last.id()));
        let slot = self.main_game(level).or(last).filter(|slot| Some(slot.id()) != id)?;
        let is_loss = slot.game().is_some_and(|game| self.standing(game) != Standing::Replay);
        Some(GivenUp { slot, is_loss, can_keep: slot.main_level() != Some(level) })
    }

    /// Makes the game current, in place of any copy of it. With `keep`, a game that it would give
    /// up stays if it can. Returns the game that was given up.
    pub fn start(&mut self, game: Game, keep: bool, today: Option<Date>) -> Option<Game> {
        let in_the_way = self.given_up_by(Newcomer::Game(&game));
        let given_up =
            match in_the_way.map(|it| (it.slot.id(), it.slot.game().cloned(), it.can_keep)) {
                Some((id, _, true)) if keep => {
                    self.kept.insert(id);
                    None
                }
                other => other.and_then(|(_, game, _)| game),
            };
        if let Some(game) = &given_up {
            self.conclude(game, today);
            self.remove(game.setup().id);
        }
        let (id, slot) = (game.setup().id, Slot::from(game));
        if let Some(earlier) = self.remove(id) {
            self.remember_spent(&earlier, Some(&slot));
        }
        self.put(slot);
        self.turn_to(id);
        given_up
    }

    /// Counts nothing, but the puzzle can then set no best time.
    pub fn delete(&mut self, id: GameId) -> Option<Deleted> {
        self.slot(id).filter(|slot| slot.can_be_deleted())?;
        let slot = self.remove(id)?;
        let was_spent = self.spent.get(&PuzzleKey::of(&slot.setup().givens)).copied();
        self.remember_spent(&slot, None);
        Some(Deleted { slot, was_spent })
    }

    /// Brings back the last game that was deleted, with its right to a best time.
    pub fn undelete(&mut self, Deleted { slot, was_spent }: Deleted) {
        if self.slot(slot.id()).is_some() {
            return;
        }
        let puzzle = PuzzleKey::of(&slot.setup().givens);
        self.spent.remove(&puzzle);
        was_spent.into_iter().for_each(|assisted| self.mark_spent(puzzle, assisted));
        let before_current = self.games.len().saturating_sub(1);
        self.games.insert(before_current, slot);
    }
}
