//! Rows whose blanks are written out, so that spacing means nothing and counting finds each cell.

use std::io::BufRead;

use super::error::{Cause, ReadError};
use super::layout::{Reading, Row, Shape};
use super::line::{Kind, Line};
use super::mark::{self, Mark};
use super::source::Source;
use crate::words::say;

/// The three rows that only the centre grid has.
const WAIST: std::ops::Range<usize> = 9..12;

/// Reads the puzzle that starts `from` lines ahead, and looks at no line after its last.
pub(super) fn read(source: &mut Source<impl BufRead>, from: usize) -> Result<Reading, ReadError> {
    let mut rows: Vec<Row> = Vec::new();
    let (mut shape, mut end) = (Shape::Square, from);
    let (mut labels, mut took_rule) = (Vec::new(), false);
    while rows.len() < shape.rows() {
        let Some(line) = source.peek(end) else { return Err(shape.cut_short(&rows)) };
        end += 1;
        let between_blocks = shape == Shape::Blocks && rows.len().is_multiple_of(9);
        let marks = match &line.kind {
            _ if between_blocks && line.is_label() => {
                labels.extend(line.title());
                continue;
            }
            Kind::Row(marks) => marks,
            Kind::Rule(marks) if is_row_of_blanks(source, from, &line, marks) => {
                took_rule = true;
                marks
            }
            Kind::Rule(_) | Kind::Empty | Kind::Comment => continue,
            Kind::Words | Kind::Puzzle { .. } => return Err(shape.cut_short(&rows)),
        };
        if rows.is_empty() {
            shape = shape_of(marks)
                .ok_or_else(|| odd_first_row(source, end, marks.len()).on(line.number))?;
        }
        let is_whole_grid = marks.len() == 81 && (rows.is_empty() || between_blocks);
        for marks in marks.chunks(if is_whole_grid { 9 } else { marks.len() }) {
            check_width(shape, &rows, marks.len()).map_err(|cause| cause.on(line.number))?;
            rows.push(Row { line: line.number, marks: marks.to_vec() });
        }
    }
    if took_rule && source.strands_rows(end, shape.rows()) {
        return Err(Cause::Other(say!("read_extra_rows", shape.rows())).on(rows[0].line));
    }
    let (givens, labelled) = (shape.board(&rows, &labels)?, !labels.is_empty());
    Ok(Reading { givens, line: rows[0].line, end, labelled })
}

fn shape_of(first_row: &[Mark]) -> Option<Shape> {
    match first_row.len() {
        21 => Some(Shape::Square),
        18 => Some(Shape::Ragged),
        9 | 81 => Some(Shape::Blocks),
        _ => None,
    }
}

/// The row below tells how long the first should have been.
fn odd_first_row(source: &mut Source<impl BufRead>, next: usize, found: usize) -> Cause {
    let next = source.next_content(next);
    match source.peek(next).as_ref().map(|line| &line.kind) {
        Some(Kind::Row(marks)) if shape_of(marks).is_some() => {
            Cause::RowLength { row: 0, expected: marks.len(), found }
        }
        _ => Cause::FirstRowLength(found),
    }
}

fn check_width(shape: Shape, above: &[Row], found: usize) -> Result<(), Cause> {
    let row = above.len();
    let expected = if shape == Shape::Blocks || !WAIST.contains(&row) {
        shape.width(row)
    } else if row > WAIST.start {
        above[WAIST.start].marks.len()
    } else if [9, 15, 21].contains(&found) {
        // Either gap may be left out, as long as all three rows do the same.
        found
    } else {
        shape.width(row)
    };
    if found == expected { Ok(()) } else { Err(Cause::RowLength { row, expected, found }) }
}

/// A line of dashes is a row if it is about as long as one, and is written as the others are.
fn is_row_of_blanks(
    source: &mut Source<impl BufRead>,
    from: usize,
    rule: &Line,
    marks: &[Mark],
) -> bool {
    // These three places are cells in every row of every shape.
    let cells = |marks: &[Mark]| marks.get(6..9).unwrap_or_default().to_vec();
    let is_spaced = |line: &Line| mark::words(&line.text).count() >= 9;
    let [blank, others @ ..] = &cells(marks)[..] else { return false };
    if !matches!(marks.len(), 8..=10 | 15 | 17..=22) || others.iter().any(|mark| mark != blank) {
        return false;
    }
    let mut lines = (from..from + 64).map_while(|index| source.peek(index));
    let verdict = lines.find_map(|line| {
        let Kind::Row(marks) = &line.kind else { return None };
        let theirs = cells(marks).into_iter().find(|mark| !matches!(mark, Mark::Digit(_)))?;
        Some(theirs == *blank && is_spaced(&line) == is_spaced(rule))
    });
    verdict.unwrap_or(false)
}
