//! What stands in one place of a row, and how a row's text splits into places.

use std::collections::BTreeSet;
use std::fmt;

use crate::board::Digit;

/// How many places a row may have, and then a grid or a whole puzzle on one line.
const COUNTS: [usize; 8] = [9, 15, 18, 21, 81, 369, 405, 441];

/// What may stand between fields that can be empty.
pub(super) const DELIMITERS: [char; 3] = [',', ';', '\t'];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mark {
    Digit(Digit),
    /// A space or an empty field.
    Nothing,
    Symbol(char),
    /// A program's word for no value.
    Null(&'static str),
    Word(Box<str>),
}

impl Mark {
    pub fn of_character(character: char) -> Self {
        match character.to_digit(10).and_then(|value| Digit::new(value as u8)) {
            Some(digit) => Self::Digit(digit),
            None if character == ' ' => Self::Nothing,
            None => Self::Symbol(character),
        }
    }

    pub fn of_field(field: &str) -> Self {
        let field = field.trim_matches(is_separator);
        // Spreadsheets and data frames write 5 as 5.0, or as 5,00.
        let field = match field.split_once(['.', ',']) {
            Some((whole, "0" | "00")) if matches!(whole.as_bytes(), [b'0'..=b'9']) => whole,
            _ => field,
        };
        let mut characters = field.chars();
        match (characters.next(), characters.next()) {
            (None, _) => Self::Nothing,
            (Some(only), None) => Self::of_character(only),
            _ => match ["null", "None", "nan", "NaN", "NA"].into_iter().find(|&it| it == field) {
                Some(word) => Self::Null(word),
                None => Self::Word(field.chars().take(12).collect()),
            },
        }
    }

    /// A blank in any puzzle, where a letter is one only if used throughout.
    pub fn is_blank(&self) -> bool {
        matches!(self, Self::Symbol('0' | '.' | '-' | '*' | '_') | Self::Null(_))
    }

    pub fn is_letter(&self) -> bool {
        matches!(self, Self::Symbol(symbol) if symbol.is_alphabetic())
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Digit(digit) => digit.fmt(f),
            Self::Nothing => Ok(()),
            Self::Symbol(symbol) => symbol.fmt(f),
            Self::Null(word) => word.fmt(f),
            Self::Word(word) => word.fmt(f),
        }
    }
}

pub(super) fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;|\"'[](){}".contains(character)
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// What is written on a line, spaces and empty fields not counted: a mark for each word if the
/// cells are set apart, else one for each character.
pub(super) fn written(text: &str) -> Vec<Mark> {
    let by_word: Vec<Mark> = words(text).map(Mark::of_field).collect();
    let characters = words(text).flat_map(str::chars);
    let single =
        by_word.iter().filter(|mark| !matches!(mark, Mark::Word(w) if &**w != "-1")).count();
    // "5.0 3.0 0.0" could be nine cells in threes, but "5.0,3.0,0.0" could not.
    let may_be_grouped = !text.contains(DELIMITERS) || single < by_word.len();
    let is_grouped = may_be_grouped && COUNTS.contains(&characters.clone().count());
    if single * 3 >= by_word.len() && (COUNTS.contains(&by_word.len()) || !is_grouped) && single > 3
    {
        by_word
    } else {
        characters.map(Mark::of_character).collect()
    }
}

/// Undoes what word processors and phone keyboards do to plain characters.
pub(super) fn plain(text: &str) -> String {
    // Three ones so close cannot be givens, so they are a gap of -1s with nothing between places.
    let plain = text.replace('…', "...").replace("-1-1-1", "~~~");
    let characters = plain.chars().filter_map(|character| match character {
        '\u{200b}'..='\u{200f}' | '\u{2060}' => None,
        '\u{2010}'..='\u{2015}' | '−' => Some('-'),
        '·' | '•' => Some('.'),
        '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' => Some('|'),
        '“' | '”' => Some('"'),
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(character) - 0xfee0),
        _ if character != '\t' && character.is_whitespace() => Some(' '),
        _ => Some(character),
    });
    characters.collect()
}

/// With this many places, a line is meant as a whole puzzle.
pub(super) const LONG: usize = 100;

pub(super) fn long_words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let words = words(text).flat_map(|word| word.split(['=', ':']));
    words.filter(|word| word.len() >= LONG)
}

/// Drawings may have dots at their corners, but fewer than a row with no givens has.
pub(super) fn is_drawing(text: &str) -> bool {
    !text.contains(char::is_alphanumeric) && text.matches('.').count() < 9
}

/// A row has at most a letter for its blanks and one for its gaps, so never three side by side.
pub(super) fn is_prose(marks: &[Mark]) -> bool {
    let is_wordy = |mark: &&Mark| match mark {
        Mark::Word(word) => word.contains(char::is_alphabetic),
        other => other.is_letter(),
    };
    if marks.len() >= LONG {
        return marks.iter().filter(is_wordy).collect::<BTreeSet<_>>().len() > 8;
    }
    marks.windows(3).any(|three| three.iter().filter(is_wordy).collect::<BTreeSet<_>>().len() == 3)
}
