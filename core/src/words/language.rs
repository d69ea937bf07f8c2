//! The languages that have a catalogue, and the choice among them.

use once_cell::sync::OnceCell;

use super::catalogue::Catalogue;
use super::text::Text;

macro_rules! catalogues {
    ($($tag:literal),*) => {
        &[$(($tag, catalogues!($tag: "coach", "levels", "menus", "pictures", "play", "puzzles", "review", "saves", "school", "shells"))),*]
    };
    ($tag:literal: $($part:literal),*) => { concat!($(include_str!(concat!($tag, "/", $part, ".ftl"))),*) };
}

/// Each language's tag and its catalogue, with English first.
static SOURCES: &[(&str, &str)] = catalogues!("en", "de", "es", "fr", "ja");

static CATALOGUES: [OnceCell<Catalogue>; SOURCES.len()] = [const { OnceCell::new() }; _];

/// A language that the game speaks. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language(usize);

impl Language {
    /// Every language that the game speaks, with English first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SOURCES.len()).map(Self)
    }

    /// The first of the player's languages that the game speaks, or else English.
    ///
    /// Tags are written as systems give them: `de`, `de-AT` or `de_AT.UTF-8`.
    pub fn best(tags: &[String]) -> Self {
        let spoken: Vec<&str> = SOURCES.iter().map(|&(tag, _)| tag).collect();
        tags.iter().find_map(|tag| closest(tag, &spoken)).map(Self).unwrap_or_default()
    }

    pub(crate) fn tagged(tag: &str) -> Option<Self> {
        Self::all().find(|language| language.tag() == tag)
    }

    /// Its BCP 47 tag, such as `en`.
    pub fn tag(self) -> &'static str {
        SOURCES[self.0].0
    }

    /// The phrase in this language.
    pub fn words(self, text: &Text) -> String {
        if self == Self::default() { text.english.clone() } else { self.catalogue().words(text) }
    }

    /// A shell's own phrase, whose key starts with `shell_`. `None` if no phrase has that key and
    /// that many arguments.
    pub fn phrase(self, key: &str, args: &[Text]) -> Option<String> {
        self.catalogue().fill(key, args).or_else(|| Self::default().catalogue().fill(key, args))
    }

    pub(super) fn source(self) -> &'static str {
        SOURCES[self.0].1
    }

    /// Read on first use.
    pub(super) fn catalogue(self) -> &'static Catalogue {
        CATALOGUES[self.0].get_or_init(|| {
            let english = (self != Self::default()).then(|| Self::default().catalogue());
            Catalogue::new(self.tag(), self.source(), english)
        })
    }
}

/// The place in `spoken` of the same tag, or else of the same language in any region.
pub(super) fn closest(wanted: &str, spoken: &[&str]) -> Option<usize> {
    let wanted = wanted.trim().split(['.', '@']).next()?.replace('_', "-");
    let language = |tag: &str| tag.split('-').next().map(str::to_ascii_lowercase);
    let same = spoken.iter().position(|tag| tag.eq_ignore_ascii_case(&wanted));
    same.or_else(|| spoken.iter().position(|tag| language(tag) == language(&wanted)))
}
