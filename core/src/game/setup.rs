//! What is settled about a game before its first move.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::puzzle::{Code, Level, Name};

/// How digits are checked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum MistakeMode {
    /// Only a digit that clashes with another is a mistake, and the game cannot be lost.
    #[default]
    Unlimited,
    /// Each digit is checked against the solution, and the third wrong one loses the game.
    ThreeLives,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub id: GameId,
    pub origin: Origin,
    pub mistakes: MistakeMode,
    pub givens: Board,
    pub name: Option<Name>,
}

/// Tells games apart, even two of one puzzle. It is drawn from the host's entropy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct GameId(pub u64);

/// Where a puzzle came from. Each level has one main game; any other has a slot of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Main(Code),
    /// The player's own puzzle beside the main game: played again, or from another device.
    Extra(Code),
    Daily(Code, Date),
    Shared(Code),
    Imported,
}

impl Origin {
    pub fn code(self) -> Option<Code> {
        match self {
            Self::Main(code) | Self::Extra(code) | Self::Daily(code, _) | Self::Shared(code) => {
                Some(code)
            }
            Self::Imported => None,
        }
    }

    /// The level whose statistics the game counts for.
    pub fn level(self) -> Option<Level> {
        self.code().map(|code| code.level())
    }

    pub fn is_main(self) -> bool {
        matches!(self, Self::Main(_))
    }
}

/// A day on the player's calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Date {
    pub year: i32,
    pub month: u8,
    pub day: u8,
}

impl Date {
    /// The date, if the Gregorian calendar has it between the years 1 and 9999.
    pub fn new(year: i32, month: i32, day: i32) -> Option<Self> {
        let narrow = |number: i32| i8::try_from(number).ok();
        jiff::civil::Date::new(year.try_into().ok()?, narrow(month)?, narrow(day)?).ok()?;
        (year >= 1).then_some(Self { year, month: month as u8, day: day as u8 })
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}
