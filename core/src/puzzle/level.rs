//! The five levels.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::words::{Text, say};

/// How hard a generated puzzle is. What is said of going between grids holds for generator 3.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum Level {
    /// Singles only.
    #[default]
    Easy,
    /// Needs pairs or locked candidates well before the end, and a return to some grid.
    Normal,
    /// Needs triples, X-Wings or XY-Wings at least twice, and other grids wait for one grid's.
    Hard,
    /// Under 80 givens. Hard steps come early and often, and three grids hold up the others.
    Crazy,
    /// The most effort. Four grids hold up the others, and twice a pattern lies across two grids.
    Einstein,
}

/// A word that names no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a level: choose easy, normal, hard, crazy or einstein")]
pub struct UnknownLevel(String);

impl Level {
    /// Every level, easiest first.
    pub const ALL: [Self; 5] = [Self::Easy, Self::Normal, Self::Hard, Self::Crazy, Self::Einstein];

    /// The lower-case name that commands, files and control ids use.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Crazy => "crazy",
            Self::Einstein => "einstein",
        }
    }

    /// How many givens its puzzles have. No Samurai with fewer than 38 has one solution.
    pub(crate) const fn givens(self) -> RangeInclusive<usize> {
        match self {
            Self::Easy => 185..=200,
            Self::Normal => 148..=159,
            Self::Hard => 111..=119,
            Self::Crazy => 74..=79,
            Self::Einstein => 38..=78,
        }
    }

    /// The tier of the hardest step that its puzzles need.
    pub(crate) const fn tier(self) -> u8 {
        match self {
            Self::Easy => 1,
            Self::Normal => 2,
            Self::Hard => 3,
            Self::Crazy | Self::Einstein => 4,
        }
    }

    /// How many of a puzzle's grids may have one solution from their own givens alone.
    pub(crate) const fn independent_grids(self) -> RangeInclusive<u8> {
        match self {
            Self::Easy => 3..=5,
            Self::Normal => 0..=2,
            Self::Hard | Self::Crazy | Self::Einstein => 0..=0,
        }
    }

    pub(crate) fn name(self) -> Text {
        match self {
            Self::Easy => say!("level_easy"),
            Self::Normal => say!("level_normal"),
            Self::Hard => say!("level_hard"),
            Self::Crazy => say!("level_crazy"),
            Self::Einstein => say!("level_einstein"),
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(f)
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(word: &str) -> Result<Self, UnknownLevel> {
        match word.trim().to_ascii_lowercase().as_str() {
            "medium" => Ok(Self::Normal),
            "expert" => Ok(Self::Crazy),
            id => Self::ALL
                .into_iter()
                .find(|level| level.id() == id)
                .ok_or_else(|| UnknownLevel(word.to_owned())),
        }
    }
}
