//! Finds the text that spoils a row, since a wrong count or a later line is only its effect.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::error::{Cause, ReadError};
use super::line::{Kind, Line};
use super::mark::{self, Mark, is_separator};

/// The error, or stray text that stands no later. `lines` start with the one above the puzzle.
pub(super) fn blame(lines: &[&Line], error: ReadError) -> ReadError {
    if matches!(error.cause, Cause::Ambiguous(_)) {
        return error;
    }
    let is_row = |line: &&&Line| match line.kind {
        Kind::Row(_) => !line.could_be_title(None),
        ref other => matches!(other, Kind::Puzzle { .. }),
    };
    let usual = usual(lines.iter().filter(is_row).map(|line| mark::written(&line.text)));
    let width = lines.iter().filter(is_row).map(|line| measure(&line.text, &usual).0).min();
    let last = lines.iter().position(|line| Some(line.number) > error.line());
    let is_like_row =
        |line: &&&Line| is_row(line) || holds_row(&line.text, &usual, width.unwrap_or(9));
    let found = lines.iter().enumerate().find_map(|(at, line)| {
        let below = lines[at + 1..]
            .iter()
            .take_while(|line| is_like_row(line) || matches!(line.kind, Kind::Row(_)));
        let is_above = !lines[..=at].iter().any(|line| is_row(&line));
        let is_title = is_above && [9, 21, 45].contains(&below.count());
        // Words may be the row that a puzzle was found to lack.
        let is_due = last.is_none_or(|last| at < last || (at == last && !is_row(&line)));
        (is_due && !is_title && is_like_row(&line)).then(|| first(line, &usual))?
    });
    let is_named = |found: &ReadError| {
        matches!(error.cause, Cause::NotACell { .. }) && found.line() == error.line()
    };
    found.filter(|found| !is_named(found)).unwrap_or(error)
}

/// Whether most of a line is what a row of this width is made of.
pub(super) fn holds_row(text: &str, usual: &[Mark], width: usize) -> bool {
    let (plain, odd) = measure(&text.replace(char::REPLACEMENT_CHARACTER, "."), usual);
    plain >= odd && 4 * plain >= 3 * width.max(9) && text.contains(|c: char| c.is_ascii_digit())
}

pub(super) fn first(line: &Line, usual: &[Mark]) -> Option<ReadError> {
    if line.text.contains(char::REPLACEMENT_CHARACTER) {
        return Some(Cause::Stray(char::REPLACEMENT_CHARACTER.into()).on(line.number));
    }
    let found = match mark::written(&line.text).into_iter().find(|mark| is_odd(mark, usual))? {
        Mark::Symbol(start) => {
            let rest = line.text.chars().skip_while(|&c| c != start);
            rest.take_while(|&c| is_odd_character(c, &[])).take(20).collect()
        }
        word => word.to_string(),
    };
    Some(Cause::Stray(found).on(line.number))
}

/// What these rows write for blanks and for gaps: the two marks that one of them repeats most.
fn usual(rows: impl Iterator<Item = Vec<Mark>>) -> Vec<Mark> {
    let mut counts = Vec::new();
    for row in rows {
        let odd = row.iter().filter(|mark| is_odd(mark, &[])).collect::<BTreeSet<_>>();
        let count = |mark| Reverse(row.iter().filter(|&other| other == mark).count());
        counts.extend(odd.into_iter().take(8).map(|mark| (count(mark), mark.clone())));
    }
    counts.sort_by_cached_key(Clone::clone);
    let mut repeated = counts.into_iter().filter(|(count, _)| count.0 >= 3).map(|(_, mark)| mark);
    let most = repeated.next();
    let second = repeated.find(|mark| Some(mark) != most.as_ref());
    most.into_iter().chain(second).collect()
}

/// How many characters could be part of a row, and how many could not.
fn measure(text: &str, usual: &[Mark]) -> (usize, usize) {
    let odd = text.chars().filter(|&c| is_odd_character(c, usual)).count();
    (text.chars().count() - odd, odd)
}

fn is_odd_character(character: char, usual: &[Mark]) -> bool {
    !is_separator(character) && is_odd(&Mark::of_character(character), usual)
}

fn is_odd(mark: &Mark, usual: &[Mark]) -> bool {
    !(matches!(mark, Mark::Digit(_)) || mark.is_blank() || usual.contains(mark))
}
