//! The profile: settings, statistics, the draft, and which files hold the games and the history.
//!
//! Every line stands alone, so damage costs only the lines that it touches. Later versions only
//! added kinds of line.

use std::collections::{BTreeMap, BTreeSet};

use super::listing::{self, Listed, file_number};
use super::totals::{self, EarlierJson, LevelJson};
use super::version::Format;
use super::{line, settings, words};
use crate::game::GameId;
use crate::save::contents::Contents;
use crate::save::files::{Files, Kind, Need};

/// What one or more copies of the profile say.
#[derive(Default)]
pub struct Profile {
    /// Whether this release's version wrote it.
    pub is_up_to_date: bool,
    /// 0 in version 1.
    pub revision: u64,
    /// Without the games and the history, which are in their files.
    pub contents: Contents,
    /// Version 1 keeps its draft in a file.
    pub has_draft: bool,
    /// The games in the statistics from before the history, as versions 1 and 2 name them.
    pub counted: BTreeSet<GameId>,
    pub games: Vec<Listed>,
    /// Each shelf's number, and how many games it lists.
    pub shelves: Vec<(u64, usize)>,
    /// By its number, how many games a page holds.
    pub pages: BTreeMap<u64, usize>,
    pub recordings: BTreeMap<GameId, u64>,
    pub undo: Option<u64>,
    /// The files that were not synced when it was written.
    pub needs: Vec<(String, Need)>,
}

/// A game with no journal is left out.
pub fn write<'a>(
    revision: u64,
    contents: &Contents,
    files: &Files,
    needs: impl Iterator<Item = (&'a str, Need)>,
) -> Vec<u8> {
    let Contents { library, draft, .. } = contents;
    let mut lines = vec![Format::PROFILE.title(), format!("revision {revision}")];
    for (name, value) in settings::write_settings(contents) {
        lines.push(format!("setting {name} {value}"));
    }
    lines.extend(totals::write_levels(&library.totals).iter().map(|it| json_line("results", it)));
    lines
        .extend(library.totals.earlier.iter().map(|it| json_line("earlier", &EarlierJson::of(it))));
    for (&puzzle, &assisted) in &library.spent {
        lines.push(format!("spent {} {}", words::write_puzzle(puzzle), u8::from(assisted)));
    }
    lines.push(format!("draft {}", draft.givens));
    lines.extend(draft.name.iter().map(|name| format!("draft-name {}", words::write_name(name))));
    for shelf in &files.shelves {
        lines.push(format!("shelf {} {}", shelf.number, shelf.journals.len()));
    }
    let games =
        library.games.iter().filter_map(|slot| Some((slot, files.journals.get(&slot.id())?)));
    let shelved = files.shelves.iter().map(|shelf| shelf.journals.len()).sum();
    lines.extend(games.skip(shelved).map(|(slot, journal)| listing::write(slot, journal)));
    lines.extend(library.current.map(|id| format!("current {}", words::write_id(id))));
    lines.extend(library.kept.iter().map(|&id| format!("kept {}", words::write_id(id))));
    lines.extend(
        files.pages.iter().map(|page| format!("history {} {}", page.number, page.games.len())),
    );
    for (&id, number) in &files.recordings {
        lines.push(format!("recording {number} {}", words::write_id(id)));
    }
    lines.extend(files.undo.map(|number| format!("before-restore {number}")));
    lines.extend(
        needs.map(|(name, need)| format!("needs {name} {} {}", need.length, need.checksum)),
    );
    lines.push(format!("end {}", lines.len()));

    let mut file = Vec::new();
    for text in lines {
        line::push(&mut file, 0, &text);
    }
    file
}

fn json_line(kind: &str, value: &impl serde::Serialize) -> String {
    format!("{kind} {}", serde_json::to_string(value).expect("numbers and words are always JSON"))
}

impl Profile {
    /// `None` unless the file is whole.
    pub fn whole(file: &[u8]) -> Option<Self> {
        let mut profile = Self::default();
        profile.read(file).then_some(profile)
    }

    /// The numbered files that it names.
    pub fn names(&self) -> BTreeSet<String> {
        let journals = self.games.iter().map(|game| Kind::Journal.name(game.number));
        let pages = self.pages.keys().map(|&number| Kind::Page.name(number));
        let recordings = self.recordings.values().map(|&number| Kind::Recording.name(number));
        let shelves = self.shelves.iter().map(|&(number, _)| Kind::Shelf.name(number));
        let undo = self.undo.map(|number| Kind::Undo.name(number));
        journals.chain(pages).chain(recordings).chain(shelves).chain(undo).collect()
    }

    /// Takes in every intact line, and says whether the file was whole.
    pub fn read(&mut self, file: &[u8]) -> bool {
        let (mut sound, mut ended) = (true, false);
        for (index, bytes) in line::split(file).enumerate() {
            let text = line::check(bytes, 0).map_or("", |(text, _)| text);
            ended = text == format!("end {index}");
            let titled = index == 0 && Format::PROFILE.is_title(text);
            self.is_up_to_date |= titled && text == Format::PROFILE.title();
            sound &= ended || titled || self.read_line(text).is_some();
        }
        sound && ended
    }

    fn read_line(&mut self, text: &str) -> Option<()> {
        let (kind, rest) = text.split_once(' ')?;
        let library = &mut self.contents.library;
        match (kind, rest.split_once(' ')) {
            ("revision", None) => self.revision = file_number(rest)?,
            ("setting", Some((name, value))) => {
                settings::read_setting(&mut self.contents, name, value).ok()?
            }
            ("results", _) => {
                serde_json::from_str::<LevelJson>(rest).ok()?.put_in(&mut library.totals).ok()?;
            }
            ("earlier", _) => {
                let earlier = serde_json::from_str::<EarlierJson>(rest).ok()?.read().ok()?;
                library.totals.earlier.retain(|other| *other != earlier);
                library.totals.earlier.push(earlier);
            }
            ("counted", _) => {
                for id in rest.split(' ') {
                    self.counted.insert(words::read_id(id).ok()?);
                }
            }
            ("spent", Some((puzzle, assisted))) => {
                library.spent.insert(words::read_puzzle(puzzle).ok()?, words::read_flag(assisted)?);
            }
            ("draft", None) => {
                (self.contents.draft.givens, self.has_draft) = (rest.parse().ok()?, true)
            }
            ("draft-name", None) => self.contents.draft.name = Some(words::read_name(rest)?),
            ("slot", _) => self.list(listing::read(text)?),
            ("game", Some((number, start))) => {
                let setup = words::read_start(start)?.setup().clone();
                self.list(Listed { number: file_number(number)?, setup, state: None });
            }
            ("summary", Some((number, summary))) => {
                let (number, state) = (file_number(number)?, listing::read_summary(summary)?);
                self.games.iter_mut().rfind(|game| game.number == number)?.state = Some(state);
            }
            ("shelf", Some((number, games))) => {
                let shelf = (file_number(number)?, games.parse().ok()?);
                self.shelves.retain(|&(number, _)| number != shelf.0);
                self.shelves.push(shelf);
            }
            ("current", None) => library.current = Some(words::read_id(rest).ok()?),
            ("kept", None) => _ = library.kept.insert(words::read_id(rest).ok()?),
            ("history", Some((number, games))) => {
                self.pages.insert(file_number(number)?, games.parse().ok()?);
            }
            ("recording", Some((number, id))) => {
                self.recordings.insert(words::read_id(id).ok()?, file_number(number)?);
            }
            ("before-restore", None) => self.undo = Some(file_number(rest)?),
            ("needs", Some((name, need))) => {
                let (length, checksum) = need.split_once(' ')?;
                let need = Need { length: length.parse().ok()?, checksum: checksum.parse().ok()? };
                self.needs.push((name.to_owned(), need));
            }
            _ => return None,
        }
        Some(())
    }

    fn list(&mut self, game: Listed) {
        self.games.retain(|other| other.number != game.number);
        self.games.push(game);
    }
}
