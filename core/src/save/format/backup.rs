//! Every game, the history, the statistics and the settings, as one JSON file.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::document::{self, Document};
use super::history;
use super::rejection::Rejection;
use super::saved_game::{GameV1, check_work};
use super::version::Format;
use super::words::{self, Fault, ResultsV1};
use crate::puzzle::Level;
use crate::save::contents::Contents;
use crate::save::error::SaveError;
use crate::save::results::RECORDINGS;
use crate::save::slot::Slot;
use crate::words::{Text, say};

const MAX_GAMES: usize = 4000;

/// A backup that has been read and checked, ready to import.
#[derive(Clone, Debug, PartialEq)]
pub struct Backup(pub(in crate::save) Contents);

#[derive(Serialize, Deserialize)]
struct BackupJson {
    format: String,
    version: i64,
    settings: BTreeMap<String, String>,
    statistics: Vec<ResultsV1>,
    counted: Vec<String>,
    current: Option<String>,
    games: Vec<GameV1>,
    // Since version 2.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    history: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    recordings: Vec<GameV1>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    spent: BTreeMap<String, bool>,
}

/// The text of contents that are all loaded, and why it could not be imported, if so. The
/// recordings are left out if there is no room for them.
pub(in crate::save) fn export(contents: &Contents) -> (String, Result<(), SaveError>) {
    let settings = words::write_settings(contents);
    let current = contents.unfinished().map(Slot::id).find(|&id| contents.current == Some(id));
    let games = contents.unfinished().map(|slot| match slot.game() {
        Some(game) => GameV1::of(game),
        None => GameV1::of(&slot.start()),
    });
    let spent = contents.spent.iter().map(|(&puzzle, &help)| (words::write_puzzle(puzzle), help));
    let mut backup = BackupJson {
        format: Format::BACKUP.name.to_owned(),
        version: Format::BACKUP.version,
        settings: settings.map(|(name, value)| (name.into(), value.into())).collect(),
        statistics: Level::ALL.map(|level| ResultsV1::of(&contents.statistics, level)).into(),
        counted: contents.counted.iter().copied().map(words::write_id).collect(),
        current: current.map(words::write_id),
        games: games.collect(),
        history: contents.history.iter().map(history::write_game).collect(),
        recordings: contents.recordings.values().flatten().map(GameV1::of).collect(),
        spent: spent.collect(),
    };
    loop {
        let text = document::write(&backup);
        let importable = Document::Backup.check_limits(&text).and_then(|()| backup.check_limits());
        if importable.is_ok() || std::mem::take(&mut backup.recordings).is_empty() {
            return (text, importable.map_err(SaveError::from));
        }
    }
}

impl Backup {
    /// Reads a backup, and checks every puzzle and move in it.
    pub fn parse(bytes: &[u8]) -> Result<Self, SaveError> {
        Ok(Self::checked(bytes)?)
    }

    /// As [`parse`](Self::parse), but it refuses with a sentence for the player, in any language.
    pub fn read(bytes: &[u8]) -> Result<Self, Text> {
        Ok(Self::checked(bytes)?)
    }

    fn checked(bytes: &[u8]) -> Result<Self, Rejection> {
        let backup: BackupJson = Document::Backup.read(bytes)?;
        backup.check_limits()?;
        backup.contents().map(Self).map_err(Rejection::Damaged)
    }

    /// How many games under way it holds.
    pub fn games(&self) -> usize {
        self.0.games.len()
    }

    /// How many wins and losses its statistics hold.
    pub fn results(&self) -> usize {
        let counts = self.0.statistics.levels.iter().flat_map(|level| [level.wins, level.losses]);
        counts.fold(0, |sum, count| sum.saturating_add(count.unsigned_abs() as usize))
    }
}

impl BackupJson {
    fn check_limits(&self) -> Result<(), Rejection> {
        for (games, most, what) in [
            (&self.games, MAX_GAMES, "limit_games"),
            (&self.recordings, RECORDINGS, "limit_recordings"),
        ] {
            if games.len() > most {
                return Err(Rejection::TooLarge { limit: say!(what, most) });
            }
        }
        check_work(self.games.iter().chain(&self.recordings), Document::Backup)
    }

    fn contents(&self) -> Result<Contents, Fault> {
        let mut contents = Contents::default();
        for (name, value) in &self.settings {
            words::read_setting(&mut contents, name, value)
                .map_err(|fault| say!("flaw_in_setting", name, fault))?;
        }
        let mut levels = BTreeSet::new();
        for results in &self.statistics {
            let level = results.put_in(&mut contents.statistics);
            let level = level.map_err(|fault| say!("flaw_in_statistics", fault))?;
            if !levels.insert(level) {
                return Err(say!("flaw_level_twice", level.id()));
            }
        }
        let counted: Result<_, _> = self.counted.iter().map(|id| words::read_id(id)).collect();
        contents.counted = counted.map_err(|fault| say!("flaw_in_field", "counted", fault))?;
        let current = self.current.as_deref().map(words::read_id).transpose();
        contents.current = current.map_err(|fault| say!("flaw_in_field", "current", fault))?;
        for (saved, number) in self.games.iter().zip(1..) {
            let slot =
                Slot::from(saved.replay().map_err(|fault| say!("flaw_in_game", number, fault))?);
            if contents.slot(slot.id()).is_some() {
                return Err(say!("flaw_in_game", number, say!("flaw_same_id")));
            }
            if slot.main_level().is_some_and(|level| contents.main_game(level).is_some()) {
                return Err(say!("flaw_in_game", number, say!("flaw_second_main")));
            }
            contents.games.push(slot);
        }
        self.put_history_in(&mut contents)?;
        contents.settle();
        Ok(contents)
    }

    fn put_history_in(&self, contents: &mut Contents) -> Result<(), Fault> {
        let mut ids = BTreeSet::new();
        for (text, number) in self.history.iter().zip(1..) {
            let past = history::read_game(text);
            let past = past.map_err(|fault| say!("flaw_in_history", number, fault))?;
            if !ids.insert(past.id) {
                return Err(say!("flaw_in_history", number, say!("flaw_same_id")));
            }
            contents.history.push(past);
        }
        for (saved, number) in self.recordings.iter().zip(1..) {
            let game = saved.replay().map_err(|fault| say!("flaw_in_recording", number, fault))?;
            contents.recordings.insert(game.setup().id, Some(game));
        }
        contents.trim_recordings();
        for (puzzle, &assisted) in &self.spent {
            let puzzle = words::read_puzzle(puzzle);
            let puzzle = puzzle.map_err(|fault| say!("flaw_in_field", "spent", fault))?;
            contents.spent.insert(puzzle, assisted);
        }
        Ok(())
    }
}
