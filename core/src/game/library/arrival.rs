//! A game that arrives as a link from another of the player's devices.

use super::slot::Slot;
use super::slots::Library;
use crate::game::action::{Action, Record};
use crate::game::history::Outcome;
use crate::game::setup::GameId;
use crate::game::state::Game;

/// How an arriving game relates to what is here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    /// It was solved here, or its solution was shown.
    Finished,
    New,
    /// The copy here has been where the link is, and has gone on since.
    Behind,
    /// It follows on from the copy here.
    Ahead,
    /// The copy here has entries that the link lacks, or more time.
    Diverged,
}

impl Library {
    /// The copy here must be loaded.
    pub fn arrival(&self, game: &Game) -> Arrival {
        let Some(own) = self.copy_of(game) else {
            let past = self.past(game.setup().id);
            let closed =
                past.is_some_and(|it| it.outcome == Outcome::Won || it.solved || it.saw_solution);
            return if closed { Arrival::Finished } else { Arrival::New };
        };
        let has_entries =
            own.board().digits().all(|(cell, digit)| game.board()[cell] == Some(digit));
        if own.clock_ms() >= game.clock_ms() && own.has_passed(&game.marks()) {
            Arrival::Behind
        } else if has_entries && own.clock_ms() <= game.clock_ms() + IDLE_MS {
            Arrival::Ahead
        } else {
            Arrival::Diverged
        }
    }

    /// The game to start for one that arrives: the copy here, moved on to the link's position by
    /// one move that UNDO takes back. It gives up no main game.
    pub fn joined(&self, game: Game) -> Game {
        let Some(mut own) = self.copy_of(&game).cloned() else {
            let is_taken = self.slot(game.setup().id).is_some();
            return if is_taken { self.forked(game) } else { self.beside_the_main_game(game) };
        };
        let mut snapshot = game.snapshot();
        if self.arrival(&game) == Arrival::Behind {
            let spent = (snapshot.mistakes, snapshot.assisted);
            snapshot = own.snapshot();
            (snapshot.mistakes, snapshot.assisted) = spent;
        }
        snapshot.carried_on |= own.can_carry_on() && game.mistakes() < own.mistakes();
        for action in [Action::Arrive(snapshot.into()), Action::Clock] {
            own.apply(Record { clock_ms: game.clock_ms(), action }).ok();
        }
        own
    }

    /// The game as a second one of its puzzle, beside the copy here.
    pub fn forked(&self, game: Game) -> Game {
        let id: GameId = self.id_after(game.setup().id, game.marks().digest());
        let origin = game.setup().origin;
        self.beside_the_main_game(carried_on(game.refiled(id, origin)))
    }

    fn copy_of(&self, game: &Game) -> Option<&Game> {
        let (setup, slot) = (game.setup(), self.slot(game.setup().id));
        let own = slot.filter(|slot| slot.is_unfinished()).and_then(Slot::game)?;
        (own.setup().givens == setup.givens && own.setup().mistakes == setup.mistakes)
            .then_some(own)
    }
}

/// A lost game under another id has no loss in the history to be carried on from, so it goes on now.
pub(super) fn carried_on(mut game: Game) -> Game {
    game.apply(Record { clock_ms: 0, action: Action::CarryOn }).ok();
    game
}

/// How long a clock may run on after its game was sent, without that counting as play.
const IDLE_MS: u64 = 60_000;
