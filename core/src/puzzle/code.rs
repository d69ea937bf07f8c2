//! The short code that names a generated puzzle.
//!
//! ```text
//! H1 3KQ-7M2X C
//! ││ └──┬───┘ └ check character
//! ││    └ seed, in Crockford's base 32: 1 to 13 characters
//! │└ generator version
//! └ level
//! ```

use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Level;
use crate::words::{Text, say};

/// Without I, L and O, which are read as 1 and 0, and without U.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// Exactly seven characters each. Daily seeds lie above these.
const RANDOM_SEEDS: Range<u64> = 1 << 30..1 << 35;
const LONGEST_GROUP: usize = 5;

/// Names one puzzle, the same on every device and in every later release.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code {
    level: Level,
    version: u8,
    seed: u64,
}

/// Why some text is not a puzzle's code.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text().clause())]
#[non_exhaustive]
pub enum CodeError {
    /// The text holds something that no code does.
    Character {
        /// Counted from 1, spaces and dashes included.
        position: usize,
        /// What stands there.
        found: char,
    },
    /// There are too few or too many characters.
    Length(usize),
    /// The last character does not fit the others.
    Check,
    /// The code asks for a generator that this release does not have.
    NewerVersion,
    /// The check character fits, but the level, version or seed does not exist.
    NoSuchPuzzle,
}

impl CodeError {
    /// The cause, as a sentence for the player.
    pub fn text(&self) -> Text {
        match *self {
            Self::Character { position, found } => {
                say!("code_character", position, found.escape_debug().to_string())
            }
            Self::Length(count) => say!("code_length", count),
            Self::Check => say!("code_check"),
            Self::NewerVersion => say!("code_newer"),
            Self::NoSuchPuzzle => say!("code_no_puzzle"),
        }
    }
}

/// A number that is no version of the generator in this release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no generator {0}: choose one from 1 to {newest}", newest = Code::NEWEST_GENERATOR)]
pub struct UnknownGenerator(u8);

impl Code {
    /// The latest version of the generator in this release. Later releases may raise it.
    pub const NEWEST_GENERATOR: u8 = 3;

    /// The puzzle that the newest generator makes from this seed.
    pub const fn new(level: Level, seed: u64) -> Self {
        Self::of_generator(Self::NEWEST_GENERATOR, level, seed)
    }

    /// The puzzle that one version of the generator makes from this seed, in every release.
    ///
    /// # Panics
    ///
    /// If there is no such version. [`with_generator`](Self::with_generator) returns an error.
    pub const fn of_generator(version: u8, level: Level, seed: u64) -> Self {
        assert!(matches!(version, 1..=Self::NEWEST_GENERATOR), "there is no such generator");
        Self { level, version, seed }
    }

    /// A code of ten characters for the newest generator, from the system's entropy.
    pub fn random(level: Level) -> Self {
        // The standard library keys each `RandomState` from the system's entropy.
        Self::fresh(level, RandomState::new().hash_one(()))
    }

    /// A code of ten characters for the newest generator, whose seed is cut down from `entropy`.
    pub const fn fresh(level: Level, entropy: u64) -> Self {
        let seed = RANDOM_SEEDS.start + entropy % (RANDOM_SEEDS.end - RANDOM_SEEDS.start);
        Self { level, version: Self::NEWEST_GENERATOR, seed }
    }

    /// The puzzle of a calendar day: the same for everyone whose release has its generator.
    pub const fn daily(level: Level, year: i32, month: u8, day: u8) -> Self {
        let date = (year.cast_unsigned() as u64) << 16 | (month as u64) << 8 | day as u64;
        let version = match (year, month) {
            (..2027, _) => 1,
            (2027, ..2) => 2,
            _ => 3,
        };
        Self { level, version, seed: RANDOM_SEEDS.end + date }
    }

    /// The same level and seed for another version of the generator.
    pub const fn with_generator(self, version: u8) -> Result<Self, UnknownGenerator> {
        match version {
            1..=Self::NEWEST_GENERATOR => Ok(Self { version, ..self }),
            _ => Err(UnknownGenerator(version)),
        }
    }

    /// The version of the generator that makes the puzzle.
    pub const fn generator(self) -> u8 {
        self.version
    }

    /// How hard the puzzle is.
    pub const fn level(self) -> Level {
        self.level
    }

    /// The number that the generator starts from.
    pub const fn seed(self) -> u64 {
        self.seed
    }

    fn symbols(self) -> Vec<u8> {
        let mut symbols = vec![level_symbol(self.level), self.version];
        let places = self.seed.checked_ilog(32).unwrap_or(0) + 1;
        symbols.extend((0..places).rev().map(|place| (self.seed >> (5 * place)) as u8 & 31));
        symbols.push(check(&symbols));
        symbols
    }
}

fn level_symbol(level: Level) -> u8 {
    let letter = match level {
        Level::Easy => 'E',
        Level::Normal => 'N',
        Level::Hard => 'H',
        Level::Crazy => 'C',
        Level::Einstein => 'X',
    };
    symbol(letter).expect("each level's letter is in the alphabet")
}

fn symbol(character: char) -> Option<u8> {
    let character = match character.to_ascii_uppercase() {
        'I' | 'L' => '1',
        'O' => '0',
        other => other,
    };
    ALPHABET.iter().position(|&known| char::from(known) == character).map(|value| value as u8)
}

/// Weights each symbol by the next power of x in GF(32). No weight is zero and no two are equal,
/// so one wrong symbol, or two that changed places, always shows.
fn check(symbols: &[u8]) -> u8 {
    const MODULUS: u8 = 0b10_0101;
    symbols.iter().fold(0, |sum, symbol| {
        let shifted = (sum ^ symbol) << 1;
        if shifted < 32 { shifted } else { shifted ^ MODULUS }
    })
}

/// Phone keyboards and messengers turn a hyphen into any of these dashes.
fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let symbols = (1..)
            .zip(text.chars())
            .filter(|&(_, found)| !is_separator(found))
            .map(|(position, found)| symbol(found).ok_or(CodeError::Character { position, found }))
            .collect::<Result<Vec<u8>, _>>()?;
        let (4..=16, &[level, version, ref seed @ .., last]) = (symbols.len(), &symbols[..]) else {
            return Err(CodeError::Length(symbols.len()));
        };
        if last != check(&symbols[..symbols.len() - 1]) {
            return Err(CodeError::Check);
        }
        if version > Self::NEWEST_GENERATOR {
            return Err(CodeError::NewerVersion);
        }
        let level = Level::ALL.into_iter().find(|&known| level_symbol(known) == level);
        let seed = seed
            .iter()
            .try_fold(0_u64, |seed, &symbol| Some(seed.checked_mul(32)? | u64::from(symbol)));
        match (level, version, seed) {
            (Some(level), 1.., Some(seed)) => Ok(Self { level, version, seed }),
            _ => Err(CodeError::NoSuchPuzzle),
        }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = self.symbols();
        let groups = symbols.len().div_ceil(LONGEST_GROUP);
        let mut text = String::new();
        for group in symbols.chunks(symbols.len().div_ceil(groups)) {
            if !text.is_empty() {
                text.push('-');
            }
            text.extend(group.iter().map(|&symbol| char::from(ALPHABET[usize::from(symbol)])));
        }
        f.pad(&text)
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Code({self})")
    }
}

impl TryFrom<String> for Code {
    type Error = CodeError;

    fn try_from(text: String) -> Result<Self, CodeError> {
        text.parse()
    }
}

impl From<Code> for String {
    fn from(code: Code) -> String {
        code.to_string()
    }
}

#[cfg(test)]
mod tests;
