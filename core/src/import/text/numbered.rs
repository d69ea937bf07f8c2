//! Rows that are numbered or lettered, as in a table.

use std::io::BufRead;

use super::error::{Cause, ReadError};
use super::mark::is_separator;
use super::source::Source;
use crate::words::say;

/// The number of a row, the word before the number, and the row without them.
type Numbered<'a> = (usize, &'a str, &'a str);

/// Takes the numbers off the rows from `first` on, if at least nine count up at either end.
pub(super) fn unnumber(source: &mut Source<impl BufRead>, first: usize) -> Result<bool, ReadError> {
    Ok(take_off(leading, source, first)? || take_off(trailing, source, first)?)
}

fn take_off(
    split: fn(&str) -> Option<Numbered<'_>>,
    source: &mut Source<impl BufRead>,
    first: usize,
) -> Result<bool, ReadError> {
    let Some(top) = source.peek(first) else { return Ok(false) };
    let Some((start, word, top_row)) = split(&top.text) else { return Ok(false) };
    // From 2, so that a first row that has lost its number is the one to be blamed.
    let (mut rows, mut index, mut next) = (Vec::new(), first, start.min(2));
    // One line may be passed over: a name, or a row whose number is a slip if the count goes on.
    let (mut passed, mut suspect, mut slip) = (false, None, None);
    while let Some(line) = source.peek(index).filter(|_| rows.len() < 45) {
        // Each of five grids may have a name, and count from the start again.
        let follows = |n| n == next || (n <= 1 && rows.len() % 9 == 0);
        match split(&line.text).filter(|&(_, theirs, _)| theirs == word) {
            Some((number, _, row)) if follows(number) || (number == next + 1 && index > first) => {
                let is_like = number > 1 && (!rows.is_empty() || row.len() == top_row.len());
                slip = slip.or(suspect.take().filter(|_| is_like));
                rows.push((index, row.to_owned()));
                (next, passed) = (number + 1, false);
            }
            Some((_, _, row))
                if !passed && is_bare(row) && rows.iter().all(|(_, row)| is_bare(row)) =>
            {
                (passed, suspect) = (true, Some(line.number));
            }
            _ if !passed && rows.len() % 9 == 0 => passed = true,
            _ => break,
        }
        index = source.next_content(index + 1);
    }
    let is_numbered = rows.len() >= 9;
    let last_of_21 = suspect.filter(|_| (rows.len(), next) == (20, 21));
    if let Some(line) = slip.or(last_of_21).filter(|_| is_numbered) {
        return Err(Cause::Other(say!("read_misnumbered")).on(line));
    }
    rows.iter().filter(|_| is_numbered).for_each(|(index, row)| source.rewrite(*index, row));
    Ok(is_numbered)
}

/// A grid's name may have a number too, so only rows without letters are held to their order.
fn is_bare(row: &str) -> bool {
    !row.contains(char::is_alphabetic)
}

/// "7", "07:", "7.", "7.0", "R7", "Row 7)" or "G".
fn leading(text: &str) -> Option<Numbered<'_>> {
    let text = text.trim_start_matches(is_separator);
    let (label, rest) = text.split_at(text.find(|c: char| !c.is_alphabetic())?);
    let (number, word, rest) = match label.as_bytes() {
        [letter] if !rest.starts_with(char::is_numeric) => (usize::from(letter % 32), "", rest),
        _ => {
            let rest = rest.trim_start();
            let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
            (rest[..rest.len() - after.len()].parse().ok()?, label, after)
        }
    };
    let mut row =
        rest.strip_prefix(".0").or(rest.strip_prefix(['.', ')', '"'])).unwrap_or(rest).chars();
    row.next().is_none_or(|c| c == ':' || is_separator(c)).then_some((number, word, row.as_str()))
}

fn trailing(text: &str) -> Option<Numbered<'_>> {
    let (row, number) = text.trim_end_matches(is_separator).rsplit_once(is_separator)?;
    Some((number.parse().ok()?, "", row))
}
