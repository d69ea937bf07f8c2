//! JSON, turned into the lines that the same puzzle would have as text.

use std::io::{self, BufRead};

use serde::de::IgnoredAny;
use serde_json::Deserializer;

use super::decode::Decoder;
use super::headings::names_answer;
use super::line::{Kind, Line};
use super::value::Value;

/// An object with one of these has its puzzle there, whatever else it holds.
const PUZZLE_KEYS: [&str; 8] =
    ["puzzle", "givens", "clues", "problem", "board", "grid", "grids", "puzzles"];
const TITLE_KEYS: [&str; 3] = ["title", "name", "code"];
/// These say what a member is, so they are no puzzle's name.
const PLAIN_KEYS: [&str; 3] = ["data", "rows", "cells"];

/// One JSON value being read. An outermost array is taken an element at a time, so that it may
/// hold any number of puzzles.
#[derive(Default)]
pub(super) enum Json {
    #[default]
    Before,
    InArray,
    After,
}

impl Json {
    /// Whether a line that starts so is JSON, and not a title such as "[12] Sunday".
    pub fn opens(start: &str) -> bool {
        // The start of a long line may stop in the middle of a number.
        let start = start.trim_end_matches(['-', '.']).trim_start();
        let mut values = Deserializer::from_str(start).into_iter::<IgnoredAny>();
        match start.split_at_checked(1) {
            Some(("{", rest)) => rest.trim_start().chars().next().is_none_or(|c| c == '"'),
            Some(("[", _)) => values.all(|value| value.err().is_none_or(|error| error.is_eof())),
            _ => false,
        }
    }

    /// The lines of the next part of the value, or `None` after its end.
    pub fn next(&mut self, input: &mut Decoder<impl BufRead>) -> io::Result<Option<Vec<Line>>> {
        // The outermost array's own cells, and the line of the first.
        let (mut cells, mut first) = (Vec::new(), None);
        let mut lines = Vec::new();
        while lines.is_empty() && !matches!(self, Self::After) {
            match (&self, input.fill_buf()?.first()) {
                (_, Some(b' ' | b'\t' | b'\n' | b',')) => input.consume(1),
                (Self::Before, Some(b'[')) | (_, Some(b']')) => {
                    input.consume(1);
                    *self = if let Self::Before = self { Self::InArray } else { Self::After };
                }
                _ => {
                    let (number, value) = (input.line, Value::read(input)?);
                    match value.cell() {
                        Some(cell) => {
                            first.get_or_insert(number);
                            cells.push(cell);
                        }
                        None => lines = flatten(&value, number),
                    }
                    *self = if let Self::Before = self { Self::After } else { Self::InArray };
                }
            }
        }
        lines.splice(..0, first.map(|number| Line::of_cells(number, &cells)));
        Ok(Some(lines).filter(|lines| !lines.is_empty()))
    }
}

fn flatten(value: &Value, number: usize) -> Vec<Line> {
    let words = |text| Line::words(number, text);
    match value {
        Value::Number(_) | Value::Truth(_) => Vec::new(),
        Value::Text(text) => {
            text.split('\n').flat_map(|text| Line::parse(number, text.trim_matches('\r'))).collect()
        }
        Value::Array(items) => match items.iter().map(Value::cell).collect::<Option<Vec<_>>>() {
            Some(cells) => vec![Line::of_cells(number, &cells)],
            // The words keep a puzzle with too few rows from borrowing from the next.
            None => {
                items.iter().flat_map(|item| flatten(item, number)).chain([words("")]).collect()
            }
        },
        Value::Object(members) => {
            let member = |key| members.iter().find(|(name, _)| name.eq_ignore_ascii_case(key));
            let title = TITLE_KEYS.into_iter().find_map(|key| member(key)?.1.text());
            let mut lines = vec![words(title.unwrap_or_default())];
            match PUZZLE_KEYS.into_iter().filter_map(member).find(|(_, value)| value.is_large()) {
                Some((_, puzzle)) => lines.extend(flatten(puzzle, number)),
                None => lines.extend(named_parts(members, number)),
            }
            lines
        }
    }
}

/// The members that hold givens: a puzzle, its five grids, or a collection under their names.
fn named_parts(members: &[(String, Value)], number: usize) -> Vec<Line> {
    let size = |lines: &[Line]| -> usize {
        let cells = lines.iter().map(|line| match &line.kind {
            Kind::Row(marks) => marks.len(),
            kind => 369 * usize::from(matches!(kind, Kind::Puzzle { .. })),
        });
        cells.sum()
    };
    let large = members.iter().filter(|(_, value)| value.is_large());
    let mut parts: Vec<_> = large.map(|(key, value)| (key, flatten(value, number))).collect();
    parts.retain(|(_, lines)| size(lines) > 0);
    let puzzles = parts.iter().filter(|(key, lines)| size(lines) > 81 && !names_answer(key));
    if puzzles.count() < 2 {
        parts.retain(|(key, _)| !names_answer(key));
        // Grids that are lettered or numbered go in that order.
        parts.sort_by_cached_key(|(key, _)| key.to_lowercase());
    }
    let has_names = parts.len() > 1 || members.len() == 1;
    let named = parts.into_iter().flat_map(|(key, lines)| {
        let is_name = has_names && !PLAIN_KEYS.contains(&key.as_str());
        is_name.then(|| Line::words(number, key)).into_iter().chain(lines)
    });
    named.collect()
}
