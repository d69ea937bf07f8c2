//! Loading the moves of a game that is only listed, or of a recording.

use std::fmt;
use std::io::ErrorKind;
use std::sync::Arc;

use super::disk::Disk;
use super::error::SaveError;
use super::files::{Files, Kind};
use super::format::journal::{self, Condition, End, Intact};
use super::format::line;
use super::format::version::Format;
use super::recovery::Salvage;
use crate::board::{Cell, DigitSet};
use crate::game::{
    Action, Archive, Game, GameId, Lives, Record, Recording, Setup, Slot, Snapshot, Square, Summary,
};

/// A folder's journals and recordings, as they were at one moment.
#[derive(Clone)]
pub(super) struct Journals {
    pub disk: Arc<dyn Disk>,
    pub files: Files,
}

impl fmt::Debug for Journals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.disk.path())
    }
}

impl PartialEq for Journals {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.disk, &other.disk) && self.files.names() == other.files.names()
    }
}

/// A game as far as it could be read.
pub(super) struct Loaded {
    /// `None` if not even its puzzle is left.
    pub game: Option<Game>,
    /// Unless its journal has to be written afresh.
    pub end: Option<End>,
    pub damage: Option<Salvage>,
}

impl Loaded {
    /// `synced` is a length that the journal is known to have reached, and where its game then stood.
    pub fn of(file: &[u8], spare: Option<&Setup>, synced: Option<(usize, &Summary)>) -> Self {
        let Some(Intact { mut game, condition, length }) = journal::read(file, spare) else {
            return Self { game: None, end: None, damage: Some(Salvage::NoGame) };
        };
        let is_short = synced.filter(|&(synced, _)| length < synced);
        let damage = match (is_short, condition) {
            (Some((_, summary)), _) if catch_up(&mut game, summary) => {
                Some(Salvage::Board { clock_ms: game.clock_ms() })
            }
            (Some(_), _) | (None, Condition::Damaged) => {
                Some(Salvage::Game { clock_ms: game.clock_ms() })
            }
            (None, Condition::Whole(_) | Condition::Torn) => None,
        };
        let end =
            if let (Condition::Whole(end), None) = (condition, &damage) { Some(end) } else { None };
        Self { game: Some(game), end, damage }
    }
}

/// Gives a game that has lost moves the digits and figures of its summary. Says if that changed it.
fn catch_up(game: &mut Game, summary: &Summary) -> bool {
    let Summary { ref board, clock_ms, mistakes, assisted, lives, .. } = *summary;
    let mut marks = game.marks();
    for cell in Cell::all() {
        let square = &mut marks.squares[cell];
        if square.digit != board[cell] {
            *square = Square { digit: board[cell], colour: square.colour, ..Square::default() };
        }
        let new = |peer: &&Cell| board[**peer] != game.board()[**peer];
        let entered: DigitSet =
            cell.peers().iter().filter(new).filter_map(|&peer| board[peer]).collect();
        *square = square.displacing(entered);
    }
    let snapshot = Snapshot {
        marks,
        mistakes,
        assisted,
        carried_on: lives == Lives::CarriedOn,
        ..game.snapshot()
    };
    let before = game.history().last().cloned();
    for action in [Action::Arrive(snapshot.into()), Action::Clock] {
        game.apply(Record { clock_ms, action }).ok();
    }
    game.history().last() != before.as_ref()
}

impl Journals {
    /// As much of a listed game as there is, with its file unless that is gone.
    pub fn load(&self, slot: &Slot) -> Result<(Loaded, Option<Vec<u8>>), SaveError> {
        if let Some(packed) = slot.packed() {
            return Ok((Loaded { end: None, ..Loaded::of(packed, None, None) }, None));
        }
        let journal = self.files.journals.get(&slot.id());
        let file = self.read(journal.map(|journal| Kind::Journal.name(journal.number)))?;
        let synced = (journal.map_or(usize::MAX, |journal| journal.length), &slot.summary());
        Ok((
            Loaded::of(file.as_deref().unwrap_or_default(), Some(slot.setup()), Some(synced)),
            file,
        ))
    }

    #[cfg(any(test, fuzzing))]
    pub fn load_all(&self, mut contents: super::contents::Contents) -> super::contents::Contents {
        for slot in contents.library.games.iter_mut().filter(|slot| slot.game().is_none()) {
            *slot = self.game(slot).map_or(slot.clone(), Slot::from);
        }
        contents.library.recordings.retain(|&id, recording| {
            self.recording(id, recording)
                .map(|game| *recording = Recording::Loaded(game.into()))
                .is_some()
        });
        contents
    }

    fn read(&self, name: Option<String>) -> Result<Option<Vec<u8>>, SaveError> {
        let Some(name) = name else { return Ok(None) };
        match self.disk.read(&name) {
            Ok(file) => line::refuse_newer(Format::JOURNAL, &name, &file).map(|()| Some(file)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(SaveError::reading(&name, &error)),
        }
    }
}

impl Archive for Journals {
    fn game(&self, slot: &Slot) -> Option<Game> {
        slot.game().cloned().or_else(|| self.load(slot).ok()?.0.game)
    }

    /// `None` unless it is whole.
    fn recording(&self, id: GameId, recording: &Recording) -> Option<Game> {
        let name = self.files.recordings.get(&id).map(|&number| Kind::Recording.name(number));
        let intact = match recording {
            Recording::Loaded(game) => return Some(Game::clone(game)),
            Recording::Packed(bytes) => journal::read(bytes, None)?,
            Recording::Stored => journal::read(&self.read(name).ok()??, None)?,
        };
        let is_whole = matches!(intact.condition, Condition::Whole(_));
        Some(intact.game).filter(|game| is_whole && game.setup().id == id)
    }

    fn is_intact(&self, slot: &Slot) -> bool {
        let is_on_disk = || {
            let journal = self.files.journals.get(&slot.id())?;
            let file = self.read(Some(Kind::Journal.name(journal.number))).ok()??;
            Some(file.len() == journal.length && journal::is_unchanged(&file, slot.id()))
        };
        slot.game().is_some() || slot.packed().is_some() || is_on_disk() == Some(true)
    }
}
