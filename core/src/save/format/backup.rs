//! Every game, the history, the statistics, the settings and the draft, as one JSON file.
//!
//! Years of games would not fit in memory at once, so each is replayed, checked and packed in turn.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::document::{self, Document};
use super::rejection::Rejection;
use super::saved_game::GameJson;
use super::totals::{self, EarlierJson, LevelJson};
use super::version::Format;
use super::words::{self, Fault};
use super::{history, journal, settings};
use crate::game::{Game, Library, PastGame, RECORDINGS, Recording, Slot};
use crate::puzzle::Name;
use crate::save::contents::{Contents, Draft};
use crate::words::{Text, say};

/// A backup that has been read and checked, ready to restore.
#[derive(Clone, Debug, PartialEq)]
pub struct Backup {
    pub(in crate::save) contents: Contents,
    pub(in crate::save) restore: Option<RestoreJson>,
}

/// What the backup that undoes a restore says of that restore.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::save) struct RestoreJson {
    /// The digest of each thing that it brought, in hexadecimal.
    pub brought: BTreeSet<String>,
    /// The `replaced-N.json` that it used up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
}

/// A game as its JSON.
pub(in crate::save) type GameText = Box<RawValue>;

#[derive(Serialize, Deserialize)]
struct BackupJson {
    format: String,
    version: i64,
    settings: BTreeMap<String, String>,
    statistics: Vec<LevelJson>,
    counted: Vec<String>,
    current: Option<String>,
    games: Vec<GameText>,
    // Since version 2.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    history: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    recordings: Vec<GameText>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    spent: BTreeMap<String, bool>,
    // Since version 3.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<EarlierJson>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    kept: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    draft: Option<DraftJson>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    restore: Option<RestoreJson>,
}

#[derive(Serialize, Deserialize)]
struct DraftJson {
    givens: String,
    name: Option<String>,
}

/// It fails if the game could not be read back.
pub(in crate::save) fn write_game(game: &Game) -> Result<GameText, Rejection> {
    let json = GameJson::of(game);
    json.check_work()?;
    Ok(serde_json::value::to_raw_value(&json).expect("numbers and words are always JSON"))
}

/// The games and recordings are given apart from the contents, which may not have them loaded. It
/// fails if the text could not be read back.
pub(in crate::save) fn write(
    contents: &Contents,
    games: Vec<GameText>,
    recordings: Vec<GameText>,
    restore: Option<RestoreJson>,
) -> Result<String, Rejection> {
    let Contents { library, draft, .. } = contents;
    let current = library.current.filter(|&id| library.slot(id).is_some_and(Slot::is_under_way));
    let counted =
        BTreeSet::from_iter(library.totals.earlier.iter().flat_map(|it| &it.games).copied());
    let spent = library.spent.iter().map(|(&puzzle, &help)| (words::write_puzzle(puzzle), help));
    let text = document::write(&BackupJson {
        format: Format::BACKUP.name.to_owned(),
        version: Format::BACKUP.version,
        settings: settings::write_settings(contents)
            .map(|(name, value)| (name.into(), value.into()))
            .collect(),
        statistics: totals::write_levels(&library.totals),
        counted: counted.into_iter().map(words::write_id).collect(),
        current: current.map(words::write_id),
        games,
        history: library.history.iter().map(history::write_game).collect(),
        recordings,
        spent: spent.collect(),
        earlier: library.totals.earlier.iter().map(EarlierJson::of).collect(),
        kept: library.kept.iter().copied().map(words::write_id).collect(),
        draft: (*draft != Draft::default()).then(|| DraftJson {
            givens: draft.givens.to_string(),
            name: draft.name.as_ref().map(Name::to_string),
        }),
        restore,
    });
    Document::Backup.check_limits(&text).map(|()| text)
}

impl Backup {
    /// Reads a backup, and checks every puzzle and move in it.
    pub fn parse(bytes: &[u8]) -> Result<Self, crate::save::error::SaveError> {
        Ok(Self::checked(bytes)?)
    }

    /// As [`parse`](Self::parse), but it refuses with a sentence for the player, in any language.
    pub fn read(bytes: &[u8]) -> Result<Self, Text> {
        Ok(Self::checked(bytes)?)
    }

    fn checked(bytes: &[u8]) -> Result<Self, Rejection> {
        let mut json: BackupJson = Document::Backup.read(bytes)?;
        if json.recordings.len() > RECORDINGS {
            return Err(Rejection::TooLarge { limit: say!("limit_recordings", RECORDINGS) });
        }
        let mut contents = json.without_games().map_err(Rejection::Damaged)?;
        json.put_games_in(&mut contents.library)?;
        contents.library.trim_recordings();
        contents.library.settle();
        Ok(Self { contents, restore: json.restore })
    }

    /// How many games under way it holds.
    pub fn games(&self) -> usize {
        self.contents.library.recent().count()
    }

    /// How many wins and losses its statistics hold.
    pub fn results(&self) -> usize {
        self.contents.library.totals.statistics.results()
    }
}

impl BackupJson {
    fn without_games(&self) -> Result<Contents, Fault> {
        let in_field =
            |field: &'static str| move |fault: Fault| say!("flaw_in_field", field, fault);
        let mut contents = Contents::default();
        for (name, value) in &self.settings {
            settings::read_setting(&mut contents, name, value)
                .map_err(|fault| say!("flaw_in_setting", name, fault))?;
        }
        if let Some(DraftJson { givens, name }) = &self.draft {
            let givens = givens.parse().map_err(|_| in_field("draft")(say!("flaw_board")))?;
            contents.draft = Draft { givens, name: name.as_deref().and_then(Name::new) };
        }
        let library = &mut contents.library;
        let mut ids = BTreeSet::new();
        for (text, number) in self.history.iter().zip(1..) {
            let past = history::read_game(text, library.history.last());
            let past = past.map_err(|fault| say!("flaw_in_history", number, fault))?;
            if !ids.insert(past.id) {
                return Err(say!("flaw_in_history", number, say!("flaw_same_id")));
            }
            library.history.push(past);
        }
        library.history.sort_by_key(PastGame::order);
        library.totals = totals::read_levels(&self.statistics)?;
        let earlier: Result<_, _> = self.earlier.iter().map(EarlierJson::read).collect();
        library.totals.earlier = earlier.map_err(in_field("earlier"))?;
        let counted = totals::read_ids(&self.counted).map_err(in_field("counted"))?;
        library.totals.set_apart(counted, &library.history);
        library.kept = totals::read_ids(&self.kept).map_err(in_field("kept"))?;
        let current = self.current.as_deref().map(words::read_id).transpose();
        library.current = current.map_err(in_field("current"))?;
        for (puzzle, &assisted) in &self.spent {
            library.spent.insert(words::read_puzzle(puzzle).map_err(in_field("spent"))?, assisted);
        }
        Ok(contents)
    }

    fn put_games_in(&mut self, library: &mut Library) -> Result<(), Rejection> {
        for (text, number) in self.recordings.drain(..).zip(1..) {
            let game = read_game(&text, |fault| say!("flaw_in_recording", number, fault))?;
            library
                .recordings
                .insert(game.setup().id, Recording::Packed(journal::write(&game).0.into()));
        }
        let (mut ids, mut levels) = (BTreeSet::new(), BTreeSet::new());
        for (text, number) in self.games.drain(..).zip(1..) {
            let place = |fault| say!("flaw_in_game", number, fault);
            let game = read_game(&text, place)?;
            let (packed, slot) = (journal::write(&game).0, Slot::from(game));
            if !ids.insert(slot.id()) {
                return Err(Rejection::Damaged(place(say!("flaw_same_id"))));
            }
            if slot.main_level().is_some_and(|level| !levels.insert(level)) {
                return Err(Rejection::Damaged(place(say!("flaw_second_main"))));
            }
            if let Some(game) = slot.game().filter(|_| !slot.is_under_way()) {
                library.conclude(game, None);
            }
            if slot.main_level().is_some() {
                library.games.push(slot);
            } else if slot.is_unfinished() {
                library.games.push(Slot::listed(
                    slot.setup().clone(),
                    slot.summary(),
                    Some(packed.into()),
                ));
            }
        }
        Ok(())
    }
}

/// `place` says which game has the fault.
fn read_game(text: &RawValue, place: impl Fn(Fault) -> Fault) -> Result<Game, Rejection> {
    let json: GameJson = document::parse(text.get()).map_err(|rejection| match rejection {
        Rejection::Damaged(fault) => Rejection::Damaged(place(fault)),
        other => other,
    })?;
    json.check_work()?;
    json.replay().map_err(|fault| Rejection::Damaged(place(fault)))
}
