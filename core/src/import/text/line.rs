//! Tells what one line is, as far as it shows by itself.

use std::collections::BTreeSet;

use super::error::ReadError;
use super::headings::{grid_named, heads_columns, numbers_columns};
use super::layout::from_line;
use super::mark::{self, DELIMITERS, LONG, Mark, is_drawing, is_prose, long_words};
use super::markup;
use super::title::{is_dated_or_numbered, is_garbled_title, label_after, label_before, title};
use super::whole::{whole_grid, whole_puzzles};
use crate::board::Board;

/// How many of a row's places are in gaps, if any are.
pub(super) const GAP_PLACES: [usize; 2] = [3, 12];

pub(super) struct Line {
    pub number: usize,
    pub text: String,
    pub kind: Kind,
}

pub(super) enum Kind {
    /// Separators at most. It may be a row, if blanks are spaces or empty fields.
    Empty,
    /// Part of a drawing. It may be a row, if blanks are dashes or stars.
    Rule(Vec<Mark>),
    Comment,
    Words,
    /// A row, or else a title such as a date.
    Row(Vec<Mark>),
    Puzzle {
        givens: Result<Box<Board>, ReadError>,
        label: Option<String>,
    },
}

impl Line {
    /// One line, or one for each puzzle that stands on it and each part that tags set apart.
    pub fn parse(number: usize, original: &str) -> Vec<Self> {
        // Long files are of plain lines, and one thread reads them for all the others.
        if let Ok(givens) = original.parse() {
            let kind = Kind::Puzzle { givens: Ok(Box::new(givens)), label: None };
            return vec![Self { number, text: String::new(), kind }];
        }
        let original = markup::unquoted(lone_field(original));
        if is_comment(original) || is_garbled_title(original) {
            return vec![Self::plain(number, original)];
        }
        let untagged = markup::untagged(original);
        let parts = untagged.split('\n').filter(|part| !part.is_empty());
        let lines: Vec<Self> = parts.flat_map(|part| Self::split(number, part)).collect();
        // A title keeps its brackets.
        let is_title = !lines.is_empty() && lines.iter().all(|one| matches!(one.kind, Kind::Words));
        if is_title || original.is_empty() { vec![Self::plain(number, original)] } else { lines }
    }

    fn split(number: usize, original: &str) -> Vec<Self> {
        let text = mark::plain(original);
        let (body, comment) = split_comment(&text);
        if is_comment(&text) {
            return vec![Self::plain(number, original)];
        } else if let Some((grid, remark)) = whole_grid(body) {
            let name = grid_named(&remark).map(|_| Self::words(number, &remark));
            return name.into_iter().chain([Self::plain(number, grid)]).collect();
        }
        let label = label_before(body).or_else(|| title(comment)).or_else(|| label_after(body));
        let puzzles = whole_puzzles(body).into_iter();
        let puzzles: Vec<Self> =
            puzzles.map(|marks| Self::puzzle(number, &marks, label.clone())).collect();
        if puzzles.is_empty() { vec![Self::plain(number, original)] } else { puzzles }
    }

    /// A line with no whole puzzle on it.
    pub fn plain(number: usize, original: &str) -> Self {
        let text = mark::plain(original);
        let (body, _) = split_comment(&text);
        let kind = if is_comment(&text) { Kind::Comment } else { kind(body) };
        let text = if let Kind::Words | Kind::Comment = kind { original } else { body };
        Self { number, text: text.to_owned(), kind }
    }

    /// The text is the puzzle's own, without its label.
    fn puzzle(number: usize, marks: &[Mark], label: Option<String>) -> Self {
        let givens = from_line(number, marks).map(Box::new);
        let text = marks.iter().filter(|_| givens.is_err()).map(Mark::to_string).collect();
        Self { number, text, kind: Kind::Puzzle { givens, label } }
    }

    /// A JSON array of cells.
    pub fn of_cells(number: usize, cells: &[String]) -> Self {
        let marks: Vec<Mark> = cells.iter().map(|cell| Mark::of_field(cell)).collect();
        let kind = match marks.len() {
            0 => Kind::Empty,
            LONG.. => return Self::puzzle(number, &marks, None),
            _ => Kind::Row(marks),
        };
        Self { number, text: cells.join(","), kind }
    }

    pub fn words(number: usize, text: &str) -> Self {
        Self { number, text: text.to_owned(), kind: Kind::Words }
    }

    pub fn is_content(&self) -> bool {
        !matches!(self.kind, Kind::Empty | Kind::Rule(_))
    }

    /// The name of one of five blocks, such as "B" or "Top right".
    pub fn is_label(&self) -> bool {
        match &self.kind {
            Kind::Row(marks) => marks.len() < 5,
            kind => matches!(kind, Kind::Words),
        }
    }

    /// Whether a line that was no use as a row can be passed over, given the row below it.
    pub fn could_be_title(&self, below: Option<&Self>) -> bool {
        let width = |line: &Self| if let Kind::Row(marks) = &line.kind { marks.len() } else { 0 };
        let is_null = |word: &&str| matches!(Mark::of_field(word), Mark::Null(_));
        let characters = mark::words(&self.text).filter(|word| !is_null(word)).flat_map(str::chars);
        let letters = characters.filter(|c| c.is_alphabetic()).collect::<BTreeSet<_>>();
        let text = self.text.trim_end_matches(mark::is_separator);
        let has_blanks = text.contains("  ") || text.matches(DELIMITERS).count() > 2;
        let is_block_row = width(self) == 9 && below.is_none_or(|below| width(below) == 9);
        matches!(self.kind, Kind::Words)
            || is_dated_or_numbered(&self.text)
            || (width(self) < 16 && (letters.len() > 1 || !(has_blanks || is_block_row)))
    }

    pub fn title(&self) -> Option<String> {
        let is_unused_puzzle = !whole_puzzles(&self.text).is_empty();
        title(&self.text).filter(|_| !heads_columns(&self.text) && !is_unused_puzzle)
    }
}

/// A spreadsheet saves a line that it took for one field in quotes, and pads it with empty fields.
fn lone_field(text: &str) -> &str {
    let field = text.trim_end_matches(DELIMITERS);
    match field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inner) if inner.len() > 4 && !inner.contains('"') => inner,
        _ if field.len() > 4 && !field.contains(DELIMITERS) => field,
        _ => text,
    }
}

fn is_comment(text: &str) -> bool {
    let start = text.trim_start_matches([' ', '\t', '"']);
    let Some(sign) = ["#", "//", "%"].into_iter().find(|sign| start.starts_with(sign)) else {
        return false;
    };
    // Such a sign may fill the gaps: the middle rows start with one, and others may after blanks.
    let marks = mark::written(text);
    let filled = marks.iter().take_while(|mark| sign.starts_with(&mark.to_string())).count();
    let is_middle_row = filled >= 6 && (filled < marks.len() || filled == 12);
    let is_outer_row = filled == 3 && text.len() - start.len() >= 9;
    let failures = ["#N/A", "#DIV/0!", "#REF!", "#VALUE!", "#NAME?"];
    let is_failed_formula = failures.iter().any(|error| start.starts_with(error));
    // "#512" before a puzzle is its name, where "# old" puts the puzzle out of use.
    let is_name = (text.starts_with('"') || !start[sign.len()..].starts_with([' ', '\t']))
        && label_before(text).is_some();
    !is_failed_formula && !is_name && (!(is_middle_row || is_outer_row) || is_prose(&marks))
}

fn split_comment(text: &str) -> (&str, &str) {
    let start = [" #", "\t#", " //", "\t//"].iter().filter_map(|sign| text.rfind(sign)).min();
    let is_worded = |start: &usize| {
        let letters: Vec<char> = text[*start..].chars().collect();
        letters.windows(2).any(|pair| pair[0] != pair[1] && pair.iter().all(|c| c.is_alphabetic()))
    };
    let hides_puzzle = |&start: &usize| start < LONG && long_words(&text[start..]).next().is_some();
    text.split_at(start.filter(|at| is_worded(at) && !hides_puzzle(at)).unwrap_or(text.len()))
}

fn kind(text: &str) -> Kind {
    let marks = mark::written(text);
    let words: Vec<&str> = mark::words(text).take(4).collect();
    let has_time =
        text.as_bytes().windows(3).any(|w| matches!(w, [b'0'..=b'9', b':', b'0'..=b'5']));
    if marks.is_empty() {
        Kind::Empty
    } else if matches!(words[..], ["21", "21"] | ["21x21"] | ["21", "x", "21"] | ["sep="]) {
        Kind::Rule(Vec::new())
    } else if is_drawing(text) && !is_garbled_title(text) {
        Kind::Rule(marks)
    } else if is_prose(&marks) || numbers_columns(text) || has_time || is_garbled_title(text) {
        Kind::Words
    } else {
        Kind::Row(marks)
    }
}
