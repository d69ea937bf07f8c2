//! The name of a puzzle, above it or beside it.

use super::mark::{self, DELIMITERS, LONG, long_words};

const LONGEST_TITLE: usize = 120;

pub(super) fn title(text: &str) -> Option<String> {
    let rest = text.trim_start_matches(|c: char| c.is_whitespace() || "#/%,;\"".contains(c));
    let signs = &text[..text.len() - rest.len()];
    let is_number = signs.ends_with('#') && rest.starts_with(char::is_numeric);
    let text = &text[signs.len() - usize::from(is_number)..];
    let bare = text.trim_end_matches(|c: char| c.is_whitespace() || ",;:=|\"".contains(c));
    let closes_quote = bare.matches('"').count() % 2 == 1 && text[bare.len()..].starts_with('"');
    let text = &text[..bare.len() + usize::from(closes_quote)];
    // A title is shown in terminals, which obey control characters.
    let shown = text.chars().map(|c| if c.is_control() { ' ' } else { c }).take(LONGEST_TITLE);
    Some(shown.collect()).filter(|_| !text.is_empty())
}

/// What stands before a puzzle on its line.
pub(super) fn label_before(text: &str) -> Option<String> {
    let start = text.find(long_words(text).next()?)?;
    title(&text[..start])
}

/// The first field with words in it after a puzzle on its line.
pub(super) fn label_after(text: &str) -> Option<String> {
    let (_, rest) = text.split_once(long_words(text).next()?)?;
    let is_name =
        |it: &&str| it.len() < LONG && it.contains(|c: char| c.is_alphabetic() || c == '#');
    title(rest.split(DELIMITERS).find(is_name)?)
}

/// "No. 1234 …" or "… 12.03.2026", which may have as many digits and dots as a row.
pub(super) fn is_dated_or_numbered(text: &str) -> bool {
    let is_date = |word: &str| {
        let parts: Vec<&str> = word.split(['.', '-', '/']).collect();
        let is_year = |part: &&str| part.len() == 4 && part.starts_with("20");
        word.len() <= 10 && parts.len() == 3 && parts.iter().any(is_year)
    };
    let opening: Vec<char> = text.chars().take(2).filter(|c| c.is_alphabetic()).collect();
    matches!(opening[..], [one, other] if one != other) || mark::words(text).any(is_date)
}

/// Whether a line that is not UTF-8 has too few digits to be a whole puzzle or grid.
pub(super) fn is_garbled_title(text: &str) -> bool {
    let digits = |text: &str| text.matches(|c: char| c.is_ascii_digit()).count();
    text.contains(char::REPLACEMENT_CHARACTER)
        && digits(text) < 17
        && mark::words(text).all(|word| digits(word) < 9)
}
