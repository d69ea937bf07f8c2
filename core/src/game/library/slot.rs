//! A kept game: all of it, or only what a list shows while its moves stay in storage.

use std::sync::Arc;

use crate::board::Board;
use crate::game::digest::Digest;
use crate::game::ending::Status;
use crate::game::setup::{GameId, Origin, Setup};
use crate::game::state::Game;
use crate::puzzle::Level;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Slot {
    Loaded(Box<Game>),
    Listed(Arc<Listing>),
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Listing {
    setup: Setup,
    summary: Summary,
    /// The moves in storage's own form, until storage has them.
    packed: Option<Arc<[u8]>>,
}

/// Where an unfinished game stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Summary {
    pub board: Board,
    pub clock_ms: u64,
    pub mistakes: u32,
    pub assisted: bool,
    pub touched: bool,
    pub lives: Lives,
    /// Of everything on the board. Older saves have none.
    pub digest: Option<Digest>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lives {
    Left,
    /// The game is lost, and may yet be carried on.
    Gone,
    CarriedOn,
}

/// The moves of a finished game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Recording {
    Loaded(Box<Game>),
    /// In storage's own form, until storage has them.
    Packed(Arc<[u8]>),
    Stored,
}

impl From<Game> for Slot {
    fn from(game: Game) -> Self {
        Self::Loaded(game.into())
    }
}

impl Slot {
    pub fn listed(setup: Setup, summary: Summary, packed: Option<Arc<[u8]>>) -> Self {
        Self::Listed(Arc::new(Listing { setup, summary, packed }))
    }

    fn either<'a, T>(&'a self, loaded: fn(&'a Game) -> T, listed: fn(&'a Summary) -> T) -> T {
        match self {
            Self::Loaded(game) => loaded(game),
            Self::Listed(listing) => listed(&listing.summary),
        }
    }

    pub fn setup(&self) -> &Setup {
        match self {
            Self::Loaded(game) => game.setup(),
            Self::Listed(listing) => &listing.setup,
        }
    }

    pub fn id(&self) -> GameId {
        self.setup().id
    }

    /// Givens and entries.
    pub fn board(&self) -> &Board {
        self.either(Game::board, |summary| &summary.board)
    }

    pub fn clock_ms(&self) -> u64 {
        self.either(Game::clock_ms, |summary| summary.clock_ms)
    }

    pub fn mistakes(&self) -> u32 {
        self.either(Game::mistakes, |summary| summary.mistakes)
    }

    pub fn is_assisted(&self) -> bool {
        self.either(Game::is_assisted, |summary| summary.assisted)
    }

    /// Whether a move was ever made or help taken.
    pub fn is_touched(&self) -> bool {
        let touched = |game: &Game| game.can_undo() || game.can_redo() || game.is_assisted();
        self.either(touched, |summary| summary.touched)
    }

    pub fn lives(&self) -> Lives {
        let lives = |game: &Game| match game.status() {
            Status::Lost => Lives::Gone,
            _ if game.is_unranked() => Lives::CarriedOn,
            _ => Lives::Left,
        };
        self.either(lives, |summary| summary.lives)
    }

    pub fn is_under_way(&self) -> bool {
        self.either(|game| game.status() == Status::UnderWay, |it| it.lives != Lives::Gone)
    }

    /// Whether it is under way, or is lost and can be carried on.
    pub fn is_unfinished(&self) -> bool {
        self.either(|game| game.status() == Status::UnderWay || game.can_carry_on(), |_| true)
    }

    /// A daily that was only looked at is forgotten when the player turns to another game.
    pub fn is_only_opened(&self) -> bool {
        matches!(self.setup().origin, Origin::Daily(..)) && !self.is_touched()
    }

    /// The level that it is the main game of. A game gives up that place with its last life.
    pub fn main_level(&self) -> Option<Level> {
        let Origin::Main(code) = self.setup().origin else { return None };
        (self.is_under_way() && self.lives() == Lives::Left).then(|| code.level())
    }

    /// A main game can only be given up, which is a loss.
    pub fn can_be_deleted(&self) -> bool {
        self.main_level().is_none()
    }

    /// `None` until it is loaded.
    pub fn game(&self) -> Option<&Game> {
        self.either(Some, |_| None)
    }

    pub fn game_mut(&mut self) -> Option<&mut Game> {
        if let Self::Loaded(game) = self { Some(game) } else { None }
    }

    pub fn packed(&self) -> Option<&[u8]> {
        if let Self::Listed(listing) = self { listing.packed.as_deref() } else { None }
    }

    pub fn summary(&self) -> Summary {
        let game = match self {
            Self::Loaded(game) => game,
            Self::Listed(listing) => return listing.summary.clone(),
        };
        Summary {
            board: game.board().clone(),
            clock_ms: game.clock_ms(),
            mistakes: game.mistakes(),
            assisted: game.is_assisted(),
            touched: self.is_touched(),
            lives: self.lives(),
            digest: Some(game.marks().digest()),
        }
    }

    /// Lets go of its moves, in whatever form.
    pub fn unload(&mut self) {
        if self.game().is_some() || self.packed().is_some() {
            *self = Self::listed(self.setup().clone(), self.summary(), None);
        }
    }

    /// Whether it has help, mistakes or time that `other` lacks. `None` lacks all of them.
    pub(super) fn has_more_spent_than(&self, other: Option<&Self>) -> bool {
        self.clock_ms() > other.map_or(0, Self::clock_ms)
            || self.mistakes() > other.map_or(0, Self::mistakes)
            || (self.is_assisted() && !other.is_some_and(Self::is_assisted))
    }
}
