//! The profile: settings, statistics, the draft, and which file holds each game and the history.
//!
//! Every line stands alone, so damage costs only the lines that it touches. Version 2 only added
//! kinds of line.

use std::collections::{BTreeMap, BTreeSet};

use super::draft::Draft;
use super::line;
use super::version::Format;
use super::words::{self, ResultsV1};
use crate::board::Board;
use crate::game::{Game, GameId, MAX_CLOCK_MS};
use crate::puzzle::Level;
use crate::puzzle::Name;
use crate::save::contents::Contents;
use crate::save::files::{Files, Kind, MAX_NUMBER, Need};
use crate::save::slot::Summary;

const IDS_IN_A_LINE: usize = 32;

/// What one or more copies of the profile say.
#[derive(Default)]
pub struct Profile {
    /// 0 in version 1.
    pub revision: u64,
    /// Without the games and the history, which are in their files.
    pub contents: Contents,
    pub draft: Option<Board>,
    pub draft_name: Option<Name>,
    /// Each journal's number, and its game at the start.
    pub journals: Vec<(u64, Game)>,
    /// By its number, a journal's length and where its game then stood.
    pub summaries: BTreeMap<u64, (usize, Summary)>,
    /// By its number, how many games a page holds.
    pub pages: BTreeMap<u64, usize>,
    pub recordings: BTreeMap<GameId, u64>,
    /// The files that were not synced when it was written.
    pub needs: Vec<(String, Need)>,
}

/// A game with no journal is left out.
pub fn write<'a>(
    revision: u64,
    contents: &Contents,
    draft: &Draft,
    files: &Files,
    needs: impl Iterator<Item = (&'a str, Need)>,
) -> Vec<u8> {
    let mut lines = vec![Format::PROFILE.title(), format!("revision {revision}")];
    for (name, value) in words::write_settings(contents) {
        lines.push(format!("setting {name} {value}"));
    }
    for level in Level::ALL {
        let results = serde_json::to_string(&ResultsV1::of(&contents.statistics, level));
        lines.push(format!("results {}", results.expect("numbers and words are always JSON")));
    }
    let counted: Vec<_> = contents.counted.iter().copied().map(words::write_id).collect();
    lines.extend(counted.chunks(IDS_IN_A_LINE).map(|ids| format!("counted {}", ids.join(" "))));
    for (&puzzle, &assisted) in &contents.spent {
        lines.push(format!("spent {} {}", words::write_puzzle(puzzle), u8::from(assisted)));
    }
    lines.push(format!("draft {}", draft.givens));
    lines.extend(draft.name.iter().map(|name| format!("draft-name {}", words::write_name(name))));
    for slot in &contents.games {
        let Some(journal) = files.journals.get(&slot.id()) else { continue };
        let (number, length) = (journal.number, journal.length);
        lines.push(format!("game {number} {}", words::write_start(slot.setup(), slot.solution())));
        if contents.current == Some(slot.id()) {
            lines.push(format!("current {}", words::write_id(slot.id())));
        } else if slot.main_level().is_none() {
            let Summary { board, clock_ms, mistakes, assisted, touched } = slot.summary();
            let [assisted, touched] = [assisted, touched].map(u8::from);
            lines.push(format!(
                "summary {number} {length} {clock_ms} {mistakes} {assisted} {touched} {board}"
            ));
        }
    }
    lines.extend(files.pages.iter().map(|page| format!("history {} {}", page.number, page.games)));
    for (&id, number) in &files.recordings {
        lines.push(format!("recording {number} {}", words::write_id(id)));
    }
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

impl Profile {
    /// `None` unless the file is whole.
    pub fn whole(file: &[u8]) -> Option<Self> {
        let mut profile = Self::default();
        profile.read(file).then_some(profile)
    }

    /// The journals, pages and recordings that it names.
    pub fn names(&self) -> BTreeSet<String> {
        let journals = self.journals.iter().map(|&(number, _)| Kind::Journal.name(number));
        let pages = self.pages.keys().map(|&number| Kind::Page.name(number));
        let recordings = self.recordings.values().map(|&number| Kind::Recording.name(number));
        journals.chain(pages).chain(recordings).collect()
    }

    /// Takes in every intact line, and says whether the file was whole.
    pub fn read(&mut self, file: &[u8]) -> bool {
        let (mut sound, mut ended) = (true, false);
        for (index, bytes) in line::split(file).enumerate() {
            let text = line::check(bytes, 0).map_or("", |(text, _)| text);
            ended = text == format!("end {index}");
            let titled = index == 0 && Format::PROFILE.is_title(text);
            sound &= ended || titled || self.read_line(text).is_some();
        }
        sound && ended
    }

    fn read_line(&mut self, text: &str) -> Option<()> {
        let contents = &mut self.contents;
        let (kind, rest) = text.split_once(' ')?;
        match (kind, rest.split_once(' ')) {
            ("revision", None) => self.revision = file_number(rest)?,
            ("setting", Some((name, value))) => words::read_setting(contents, name, value).ok()?,
            ("results", _) => {
                let results: ResultsV1 = serde_json::from_str(rest).ok()?;
                results.put_in(&mut contents.statistics).ok()?;
            }
            ("counted", _) => {
                for id in rest.split(' ') {
                    contents.counted.insert(words::read_id(id).ok()?);
                }
            }
            ("spent", Some((puzzle, assisted))) => {
                contents.spent.insert(words::read_puzzle(puzzle).ok()?, flag(assisted)?);
            }
            ("draft", None) => self.draft = Some(rest.parse().ok()?),
            ("draft-name", None) => self.draft_name = Some(words::read_name(rest)?),
            ("game", Some((number, start))) => {
                let (number, game) = (file_number(number)?, words::read_start(start)?);
                self.journals.retain(|&(other, _)| other != number);
                self.journals.push((number, game));
            }
            ("current", None) => contents.current = Some(words::read_id(rest).ok()?),
            ("summary", Some((number, summary))) => {
                self.summaries.insert(file_number(number)?, read_summary(summary)?);
            }
            ("history", Some((number, games))) => {
                self.pages.insert(file_number(number)?, games.parse().ok()?);
            }
            ("recording", Some((number, id))) => {
                self.recordings.insert(words::read_id(id).ok()?, file_number(number)?);
            }
            ("needs", Some((name, need))) => {
                let (length, checksum) = need.split_once(' ')?;
                let need = Need { length: length.parse().ok()?, checksum: checksum.parse().ok()? };
                self.needs.push((name.to_owned(), need));
            }
            _ => return None,
        }
        Some(())
    }
}

fn read_summary(text: &str) -> Option<(usize, Summary)> {
    let [length, clock_ms, mistakes, assisted, touched, board] =
        text.splitn(6, ' ').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let summary = Summary {
        board: board.parse().ok()?,
        clock_ms: clock_ms.parse().ok().filter(|&ms| ms <= MAX_CLOCK_MS)?,
        mistakes: mistakes.parse().ok()?,
        assisted: flag(assisted)?,
        touched: flag(touched)?,
    };
    Some((length.parse().ok()?, summary))
}

fn file_number(word: &str) -> Option<u64> {
    word.parse().ok().filter(|&number| number < MAX_NUMBER)
}

fn flag(word: &str) -> Option<bool> {
    ["0", "1"].contains(&word).then_some(word == "1")
}
