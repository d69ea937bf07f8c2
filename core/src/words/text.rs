//! A phrase as data, so that it can be put into any language.

use std::fmt;

use serde::Serialize;

/// A phrase for the player: a stable key, its arguments, and the English for it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Text {
    /// Names the phrase, in `lower_snake_case`. Empty for what needs no translation, such as a number.
    pub key: String,
    /// The whole phrase in English, arguments filled in.
    pub english: String,
    /// What fills the phrase's placeholders, in order.
    pub args: Vec<Text>,
}

impl Text {
    /// A number, a code or anything else that reads the same in every language.
    #[inline(never)]
    pub(crate) fn verbatim(value: impl ToString) -> Self {
        Self { english: value.to_string(), ..Self::default() }
    }

    /// The English of a sentence as an error displays it: with no capital and no full stop.
    pub(crate) fn clause(&self) -> String {
        let mut clause = self.english.trim_end_matches('.').to_owned();
        clause.get_mut(..1).into_iter().for_each(str::make_ascii_lowercase);
        clause
    }

    /// A time played: "4:07" or "1:04:07".
    pub(crate) fn clock(ms: u64) -> Self {
        let (hours, minutes, seconds) = (ms / 3_600_000, ms / 60_000 % 60, ms / 1000 % 60);
        Self::verbatim(match hours {
            0 => format!("{minutes}:{seconds:02}"),
            _ => format!("{hours}:{minutes:02}:{seconds:02}"),
        })
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.english)
    }
}

macro_rules! verbatim_from {
    ($($source:ty),*) => {$(
        impl From<$source> for Text {
            fn from(value: $source) -> Self {
                Self::verbatim(value)
            }
        }
    )*};
}
verbatim_from!(u8, u16, u32, u64, usize, i32, i64, &str, &String, String);
