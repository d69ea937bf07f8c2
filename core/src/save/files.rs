//! The names in a folder, and which file holds what.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::format::journal::End;
use super::format::version::Format;
use crate::game::{GameId, PastGame};

pub(super) const PROFILE: &str = "samurai.profile";
pub(super) const PROFILE_COPY: &str = "samurai.profile.copy";
/// Only a profile of version 1 has its draft here.
pub(super) const DRAFT: &str = "samurai.draft";
pub(super) const READY: &str = "samurai.ready";

/// Past any count of files, and far from overflow.
pub(super) const MAX_NUMBER: u64 = 1 << 62;

/// The files that have a number. Each is written whole under a new one, and never written over.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Journal,
    Page,
    Recording,
    /// A profile that is not yet synced. Its number is its revision.
    Pending,
    Shelf,
    /// What the last restore replaced.
    Undo,
}

impl Kind {
    pub const ALL: [Self; 6] =
        [Self::Journal, Self::Page, Self::Recording, Self::Pending, Self::Shelf, Self::Undo];

    const fn parts(self) -> (&'static str, &'static str, Format) {
        match self {
            Self::Journal => ("game-", ".journal", Format::JOURNAL),
            Self::Page => ("history-", ".page", Format::HISTORY),
            Self::Recording => ("recording-", ".journal", Format::JOURNAL),
            Self::Pending => ("profile-", ".pending", Format::PROFILE),
            Self::Shelf => ("shelf-", ".page", Format::SHELF),
            Self::Undo => ("before-restore-", ".json", Format::BACKUP),
        }
    }

    pub fn name(self, number: u64) -> String {
        let (start, end, _) = self.parts();
        format!("{start}{number}{end}")
    }

    pub fn number(self, name: &str) -> Option<u64> {
        let (start, end, _) = self.parts();
        let digits = name.strip_prefix(start)?.strip_suffix(end)?;
        let is_as_written = digits == "0" || !digits.starts_with(['0', '+']);
        digits.parse().ok().filter(|&number| number < MAX_NUMBER && is_as_written)
    }

    pub fn numbers(self, names: &BTreeSet<String>) -> BTreeSet<u64> {
        names.iter().filter_map(|name| self.number(name)).collect()
    }

    pub fn of(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.number(name).is_some())
    }
}

/// `None` for a file that is no part of the saves.
pub(super) fn format_of(name: &str) -> Option<Format> {
    match name {
        PROFILE | PROFILE_COPY => Some(Format::PROFILE),
        DRAFT => Some(Format::DRAFT),
        _ => Kind::of(name).map(|kind| kind.parts().2),
    }
}

/// The backups that earlier releases kept of what a restore replaced, the latest first.
pub(super) fn replaced_files(names: &BTreeSet<String>) -> Vec<String> {
    let number =
        |name: &String| name.strip_prefix("replaced-")?.strip_suffix(".json")?.parse().ok();
    let found: BTreeSet<(u64, _)> = names.iter().filter_map(|it| Some((number(it)?, it))).collect();
    found.into_iter().rev().map(|(_, name)| name.clone()).collect()
}

/// Whether there is any saved file but a pending profile, which may be torn.
pub(super) fn holds_saves(names: &BTreeSet<String>) -> bool {
    names.iter().any(|name| format_of(name).is_some() && Kind::Pending.number(name).is_none())
}

/// The files that are sound. Whatever is not in one gets a new file at the next commit.
#[derive(Clone, Default)]
pub(super) struct Files {
    pub journals: BTreeMap<GameId, Journal>,
    /// They hold the history in order, from its start.
    pub pages: Vec<Page>,
    pub recordings: BTreeMap<GameId, u64>,
    /// They list the games in order, but for the latest few, which the profile lists.
    pub shelves: Vec<Shelf>,
    pub undo: Option<u64>,
}

/// A file that holds all of a game, and nothing after it.
#[derive(Clone, Copy)]
pub(super) struct Journal {
    pub number: u64,
    pub length: usize,
    /// Its length as the profile or a shelf has it.
    pub listed_length: usize,
    /// `None` until it has been read.
    pub end: Option<End>,
}

#[derive(Clone)]
pub(super) struct Page {
    pub number: u64,
    pub games: Arc<[PastGame]>,
}

#[derive(Clone)]
pub(super) struct Shelf {
    pub number: u64,
    /// The number and the length of each game's journal, which change whenever the game does.
    pub journals: Arc<[(u64, usize)]>,
}

impl Files {
    pub fn names(&self) -> BTreeSet<String> {
        let journals = self.journals.values().map(|journal| Kind::Journal.name(journal.number));
        let pages = self.pages.iter().map(|page| Kind::Page.name(page.number));
        let recordings = self.recordings.values().map(|&number| Kind::Recording.name(number));
        let shelves = self.shelves.iter().map(|shelf| Kind::Shelf.name(shelf.number));
        let undo = self.undo.map(|number| Kind::Undo.name(number));
        journals.chain(pages).chain(recordings).chain(shelves).chain(undo).collect()
    }

    pub fn retain(&mut self, is_sound: impl Fn(&str) -> bool) {
        self.journals.retain(|_, journal| is_sound(&Kind::Journal.name(journal.number)));
        self.recordings.retain(|_, &mut number| is_sound(&Kind::Recording.name(number)));
        self.pages.retain(|page| is_sound(&Kind::Page.name(page.number)));
        self.shelves.retain(|shelf| is_sound(&Kind::Shelf.name(shelf.number)));
    }
}

/// The start of a file as it was written, to tell after a power cut whether that is still there.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Need {
    pub length: usize,
    pub checksum: u32,
}

impl Need {
    pub fn of(bytes: &[u8]) -> Self {
        Self { length: bytes.len(), checksum: crc32fast::hash(bytes) }
    }

    pub fn is_met_by(self, file: &[u8]) -> bool {
        file.get(..self.length).map(Self::of) == Some(self)
    }
}

/// What a commit would replace, to be kept under another name.
#[derive(Clone)]
pub(super) struct Aside {
    pub kept_as: String,
    pub source: Source,
}

#[derive(Clone)]
pub(super) enum Source {
    /// A file is copied and not moved, so that a kill before the commit still finds it.
    Bytes(Vec<u8>),
    /// The name of a file that could not be read.
    Unread(String),
}

/// The first of these names that is not taken.
pub(super) fn free_name(taken: &BTreeSet<String>, name: impl Fn(u64) -> String) -> String {
    (1..).map(name).find(|name| !taken.contains(name)).unwrap_or_default()
}

/// The newest profile, until it is known to be in place.
#[derive(Clone)]
pub(super) struct Pending {
    pub revision: u64,
    pub bytes: Vec<u8>,
    /// The files that it names.
    pub names: BTreeSet<String>,
}
