//! What a player calls a puzzle that has no code.

use std::fmt;
use std::path::Path;

/// One line of text that is not empty, so that it is safe in a save, a message and a terminal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Name(String);

impl Name {
    /// In characters.
    pub const LONGEST: usize = 40;

    pub fn new(text: &str) -> Option<Self> {
        let words = text.split(|c: char| c.is_whitespace() || c.is_control());
        let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        let name: String = line.chars().take(Self::LONGEST).collect();
        (!name.is_empty()).then(|| Self(name.trim_end().to_owned()))
    }

    /// The file's name without its ending, and the puzzle's number if the file holds several.
    pub fn of_file(file: &str, index: usize, puzzles: usize) -> Option<Self> {
        let stem = Self::new(&Path::new(file).file_stem()?.to_string_lossy())?;
        Some(if puzzles > 1 { stem.ending_in(&format!(" {}", index + 1)) } else { stem })
    }

    /// This name or, if it is taken, the first of "Name (2)", "Name (3)" and so on that is not.
    pub fn apart_from(self, taken: &[&Self]) -> Self {
        let (mut name, mut number) = (self.clone(), 1);
        while taken.contains(&&name) {
            number += 1;
            name = self.ending_in(&format!(" ({number})"));
        }
        name
    }

    fn ending_in(&self, end: &str) -> Self {
        let start = String::from_iter(self.0.chars().take(Self::LONGEST - end.len()));
        Self(start.trim_end().to_owned() + end)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_short_line() {
        let name = |text: &str| Name::new(text).map(|name| name.to_string());
        assert_eq!(name(" Times,\r\n3 May\u{1b}[2J\u{2028}").unwrap(), "Times, 3 May [2J");
        assert_eq!(name(&"数".repeat(99)).unwrap().chars().count(), Name::LONGEST);
        assert_eq!(name(" \n"), None);
    }

    #[test]
    fn a_file_names_its_puzzles_and_a_long_name_keeps_their_numbers() {
        let name = |file: &str, puzzles| Name::of_file(file, 1, puzzles).map(|name| name.0);
        assert_eq!(name("papers/Sunday.txt", 1).unwrap(), "Sunday");
        assert!(name(&"x".repeat(99), 3).unwrap().ends_with("x 2"));
        assert_eq!(name("", 3), None);
    }
}
