//! Beginning games and making moves, and what the player hears and feels of them.

use super::Context;
use crate::board::{Board, Cell, Grid, House};
use crate::game::{
    Action, Applied, Game, GameId, MistakeMode, Note, Origin, Refusal, Setup, Status,
};
use crate::puzzle::Name;
use crate::sound::Sound;
use crate::ui::board::colour_name;
use crate::ui::effect::Haptic;
use crate::words::{Text, say};

/// A move that changed the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub applied: Applied,
    /// Whether it left every digit alone, so that what the coach said still holds.
    pub notes_only: bool,
    /// A grid that it finished for the first time.
    pub finished: Option<Grid>,
}

impl Context {
    /// The setup of a new game. An imported puzzle that has no name is called by today's date.
    /// No two games under way get the same name.
    pub fn setup(&self, origin: Origin, givens: Board, name: Option<Name>) -> Setup {
        let today = || {
            let today = self.today.filter(|_| origin == Origin::Imported)?;
            Name::new(&self.words(&self.dates().date(today)))
        };
        let (id, mistakes) = (GameId(self.clock.entropy()), self.store.settings().mistakes);
        let under_way = self.store.library().recent();
        let taken = Vec::from_iter(under_way.filter_map(|slot| slot.setup().name.as_ref()));
        let name = name.or_else(today).map(|name| name.apart_from(&taken));
        Setup { id, origin, mistakes, givens, name }
    }

    pub fn begin(&mut self, origin: Origin, mistakes: MistakeMode, givens: Board, solution: Board) {
        self.start(Game::new(Setup { mistakes, ..self.setup(origin, givens, None) }, solution));
    }

    pub fn start(&mut self, game: Game) {
        self.stop_clock();
        self.store.start(game);
    }

    /// If the game cannot be read, the player is told.
    pub fn resume(&mut self, id: GameId) -> bool {
        self.stop_clock();
        self.store.resume(id)
    }

    /// Records what is no move, such as the selection, without a sound.
    pub fn record(&mut self, action: Action) -> Option<Applied> {
        self.store.act(self.timed(action)).ok()
    }

    /// Every move goes through here, whoever makes it. `None` if it changed nothing.
    pub fn play(&mut self, action: Action) -> Result<Option<Move>, Refusal> {
        let before = self.game().map(|game| game.board().clone());
        let applied = self.store.act(self.timed(action.clone()))?;
        let Some(game) = self.game().filter(|_| applied != Applied::Nothing) else {
            return Ok(None);
        };
        let (sound, haptic, text) = response(game, &action, applied);
        let notes_only = before.as_ref() == Some(game.board());
        let finished = game.just_finished().next().filter(|_| game.status() == Status::UnderWay);
        let at_fault = grid_at_fault(game).filter(|_| !notes_only);
        self.cue(Some(sound), haptic);
        self.announce(text);
        at_fault.into_iter().for_each(|grid| self.tell(say!("full_with_mistake", grid.name())));
        finished.into_iter().for_each(|grid| self.announce(say!("grid_finished", grid.name())));
        Ok(Some(Move { applied, notes_only, finished }))
    }

    /// The sound and the words of a move in a game that is not the player's own, as in practice.
    pub fn respond(&mut self, game: &Game, action: &Action, applied: Applied) {
        let (sound, haptic, text) = response(game, action, applied);
        self.cue(Some(sound), haptic);
        self.announce(text);
    }

    /// A move by the player, who is told if it is refused.
    pub fn attempt(&mut self, action: Action) -> Option<Move> {
        let text = match self.play(action) {
            Ok(made) => return made,
            Err(Refusal::Given(_)) => say!("refused_given"),
            Err(Refusal::Filled(_)) => say!("refused_filled"),
            Err(_) => return None,
        };
        self.refuse(text);
        None
    }
}

/// On a board that is full but not solved, the grid with most red digits.
fn grid_at_fault(game: &Game) -> Option<Grid> {
    let reds = |grid: &Grid| grid.cells().filter(|&cell| game.is_red(cell)).count();
    let is_full = game.status() == Status::UnderWay && game.board().count() == Cell::COUNT;
    is_full.then(|| Grid::ALL.into_iter().max_by_key(reds))?
}

/// None of this may tell more than the board shows.
fn response(game: &Game, action: &Action, applied: Applied) -> (Sound, Haptic, Text) {
    let plain = |sound, key| (sound, Haptic::Impact, say!(key));
    match (game.status(), action) {
        (Status::Won, _) => (Sound::Win, Haptic::Success, say!("won")),
        (Status::Lost, _) => (Sound::Loss, Haptic::Failure, say!("lost")),
        (_, &Action::Enter { digit, .. }) if matches!(applied, Applied::Mistake { .. }) => {
            (Sound::Mistake, Haptic::Failure, say!("said_mistake", digit.name()))
        }
        (_, &Action::Enter { cell, digit }) => {
            let sound = |cell: &Cell| game.board()[*cell].is_some() && !game.is_red(*cell);
            let complete = |house: &House| house.cells().iter().all(sound);
            match cell.houses().iter().any(complete) {
                true => (Sound::House, Haptic::Success, say!("said_entered", digit.name())),
                false => (Sound::Digit, Haptic::Impact, say!("said_entered", digit.name())),
            }
        }
        (_, &Action::Pencil { cells, digit }) => {
            let noted = cells.iter().any(|cell| game.notes(cell).contains(digit));
            let key = if noted { "said_noted" } else { "said_unnoted" };
            (Sound::Note, Haptic::Selection, say!(key, digit.name()))
        }
        (_, &Action::Paint { cells, .. }) => {
            let colour = cells.iter().find_map(|cell| game.colour(cell));
            let text = colour.map_or_else(|| say!("said_uncoloured"), colour_name);
            (Sound::Note, Haptic::Selection, text)
        }
        (_, &Action::Corner { cells, digit }) => {
            let marked = cells.iter().any(|cell| game.corners(cell).contains(digit));
            let key = if marked { "said_cornered" } else { "said_uncornered" };
            (Sound::Note, Haptic::Selection, say!(key, digit.name()))
        }
        (_, &Action::PaintNotes { cells, digit, .. }) => {
            let colour = cells.iter().find_map(|cell| game.note_colour(Note { cell, digit }));
            (
                Sound::Note,
                Haptic::Selection,
                colour.map_or_else(|| say!("said_uncoloured"), colour_name),
            )
        }
        (_, Action::Link { ends, .. }) => {
            let linked = game.links().any(|link| ends.iter().all(|end| link.ends.contains(end)));
            plain(Sound::Note, if linked { "said_linked" } else { "said_unlinked" })
        }
        (_, Action::Finish { .. }) => (Sound::House, Haptic::Success, say!("said_finished")),
        (_, Action::Fill { .. }) => plain(Sound::Note, "said_filled"),
        (_, Action::Eliminate { .. }) => plain(Sound::Note, "said_ruled_out"),
        (_, Action::PutBack { .. }) => plain(Sound::Note, "said_put_back"),
        (_, Action::SetBookmark) => plain(Sound::Note, "said_bookmark"),
        (_, Action::KeepTrial) => plain(Sound::Digit, "said_trial_kept"),
        (_, Action::BackToBookmark) => plain(Sound::Erase, "said_trial_back"),
        (_, Action::Undo | Action::Rewind) => plain(Sound::Erase, "said_undone"),
        (_, Action::Redo) => plain(Sound::Erase, "said_redone"),
        _ => plain(Sound::Erase, "said_erased"),
    }
}
