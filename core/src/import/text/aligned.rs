//! Rows whose blanks are spaces or empty fields, so that only position finds each cell.
//!
//! Such text does not say how far it is indented, how wide a cell is, or whether an empty line is
//! a row. Every possibility is tried, and a reading stands only if it has no rival.

use std::io::BufRead;
use std::sync::Arc;

use super::error::{Cause, ReadError};
use super::layout::{Reading, Row, Shape, settle};
use super::line::{GAP_PLACES, Kind, Line};
use super::mark::{DELIMITERS, Mark};
use super::source::Source;
use crate::board::Cell;
use crate::words::say;

/// Where a line's places are.
#[derive(Clone, Copy)]
enum Ruler {
    Fields {
        delimiter: char,
        margin: usize,
    },
    /// A cell is `cell` characters wide, and `gap` more stand between boxes.
    Columns {
        margin: usize,
        cell: usize,
        gap: usize,
    },
}

/// Which lines with nothing written on them are rows.
#[derive(Clone, Copy)]
enum EmptyRows {
    None,
    /// Those with spaces, bars or delimiters.
    Drawn,
    All,
}

/// Which lines are the puzzle's rows.
struct Choice {
    shape: Shape,
    lines: Vec<Arc<Line>>,
    end: usize,
    labels: Vec<String>,
}

/// Reads the puzzle whose first written row is `first` lines ahead, and that starts no sooner than
/// `from`. Fails with `error` unless it gets further than that did.
pub(super) fn read(
    source: &mut Source<impl BufRead>,
    from: usize,
    first: usize,
    error: ReadError,
) -> Result<Reading, ReadError> {
    let mut readings = Vec::new();
    let sample: Vec<_> = (first..first + 9).map_while(|index| source.peek(index)).collect();
    let rulers = rulers(&sample);
    let is_blank = |mark: &Mark| !matches!(mark, Mark::Digit(_));
    let writes_blanks = |it: &Arc<Line>| matches!(&it.kind, Kind::Row(m) if m.iter().any(is_blank));
    // One row that writes a blank, among others that leave theirs empty, is itself the fault.
    let writing = sample.iter().filter(|line| writes_blanks(line)).count();
    let mut furthest = (writing > usize::from(sample.len() > 2)).then(|| error.clone());
    let choices = choices(source, from, first);
    for choice @ &Choice { shape, end, ref labels, .. } in &choices {
        for &ruler in &rulers {
            match rows(choice, ruler).and_then(|rows| Ok((shape.board(&rows.0, labels)?, rows))) {
                Ok((_, (rows, _))) if source.strands_rows(end, shape.rows()) => {
                    let cause = Cause::Other(say!("read_extra_rows", shape.rows()));
                    cause.on(rows[0].line).keep_if_further(&mut furthest);
                }
                Ok((givens, (rows, is_sure))) => readings.push((choice, givens, rows, is_sure)),
                Err(error) => error.keep_if_further(&mut furthest),
            }
        }
    }
    let Some(line) = readings.first().map(|(_, _, rows, _)| rows[0].line) else {
        return Err(furthest.filter(|error| error.line().is_some()).unwrap_or(error));
    };
    if readings.iter().any(|(choice, ..)| !source.row_follows(choice.end)) {
        readings.retain(|(choice, ..)| !source.row_follows(choice.end));
    }
    let (Choice { shape, end, labels, .. }, givens, rows, is_sure) =
        settle(readings, |(_, givens, ..)| givens)
            .ok_or_else(|| Cause::Ambiguous(say!("read_ambiguous_blanks")).on(line))?;
    if !is_sure && let Some(line) = shape.ambiguous_row(&rows, labels) {
        return Err(Cause::Ambiguous(say!("read_unsure_row")).on(line));
    }
    Ok(Reading { givens, line: rows[0].line, end: *end, labelled: !labels.is_empty() })
}

fn rulers(sample: &[Arc<Line>]) -> Vec<Ruler> {
    let rows = || sample.iter().filter(|line| matches!(line.kind, Kind::Row(_)));
    let uses = |delimiter: &char| rows().any(|line| line.text.contains(*delimiter));
    let fields = |delimiter| (0..4).map(move |margin| Ruler::Fields { delimiter, margin });
    // A comma comes last, since it may be a decimal comma among the others.
    if let Some(delimiter) = DELIMITERS.into_iter().rfind(uses) {
        return fields(delimiter).collect();
    }
    let indents = rows().filter_map(|line| line.text.chars().position(|c| c != ' ' && c != '|'));
    let indent = indents.min().unwrap_or(0);
    let mut rulers: Vec<Ruler> = fields('|').filter(|_| uses(&'|')).collect();
    for margin in indent.saturating_sub(8)..=indent {
        for cell in 1..=4 {
            rulers.extend((0..=3).map(|gap| Ruler::Columns { margin, cell, gap }));
        }
    }
    rulers.retain(|ruler| rows().take(1).all(|line| ruler.places(&line.text).is_some()));
    rulers
}

impl Ruler {
    /// Every place that the text reaches, unless something is written between places.
    fn places(self, text: &str) -> Option<Vec<Mark>> {
        match self {
            Self::Fields { delimiter, margin } => {
                let mut fields = text.split(delimiter).map(Mark::of_field);
                let is_clear = fields.by_ref().take(margin).all(|mark| mark == Mark::Nothing);
                is_clear.then(|| fields.collect())
            }
            Self::Columns { margin, cell, gap } => {
                let mut places = Vec::new();
                for (at, character) in text.chars().enumerate() {
                    let next = margin + places.len() * cell + places.len() / 3 * gap;
                    match character {
                        '|' if at == next => return None,
                        _ if at == next => places.push(Mark::of_character(character)),
                        ' ' | '|' => {}
                        _ => return None,
                    }
                }
                Some(places)
            }
        }
    }
}

fn choices(source: &mut Source<impl BufRead>, from: usize, first: usize) -> Vec<Choice> {
    let lines = |choice: &Choice| Vec::from_iter(choice.lines.iter().map(Arc::as_ptr));
    let mut choices: Vec<Choice> = Vec::new();
    for shape in [Shape::Square, Shape::Ragged, Shape::Blocks] {
        for empty in [EmptyRows::None, EmptyRows::Drawn, EmptyRows::All] {
            for start in (from..=first).rev() {
                for between in 0..if shape == Shape::Blocks { 3 } else { 1 } {
                    let choice = choose(source, shape, start, empty, between);
                    if !choices.iter().any(|it| it.shape == shape && lines(it) == lines(&choice)) {
                        choices.push(choice);
                    }
                }
            }
        }
    }
    choices
}

/// Takes rows from `start` on, passing over `between` empty lines after each block.
fn choose(
    source: &mut Source<impl BufRead>,
    shape: Shape,
    start: usize,
    empty: EmptyRows,
    between: usize,
) -> Choice {
    let mut choice = Choice { shape, lines: Vec::new(), end: start, labels: Vec::new() };
    let mut to_pass = 0;
    while choice.lines.len() < shape.rows() {
        let Some(line) = source.peek(choice.end) else { break };
        choice.end += 1;
        let after_block = shape == Shape::Blocks && choice.lines.len().is_multiple_of(9);
        let is_letter = matches!(&line.kind, Kind::Row(marks) if marks.iter().any(Mark::is_letter));
        match (&line.kind, empty) {
            _ if after_block
                && line.is_label()
                && (is_letter || matches!(line.kind, Kind::Words)) =>
            {
                choice.labels.extend(line.title());
                to_pass = 0;
                continue;
            }
            (Kind::Words | Kind::Puzzle { .. }, _) => break,
            (Kind::Empty, _) if to_pass > 0 => {
                to_pass -= 1;
                continue;
            }
            (Kind::Empty, EmptyRows::Drawn) if !line.text.is_empty() => {}
            (Kind::Empty, EmptyRows::All) | (Kind::Row(_), _) => {}
            (Kind::Rule(filler), EmptyRows::Drawn | EmptyRows::All)
                if GAP_PLACES.contains(&filler.len()) => {}
            _ => continue,
        }
        choice.lines.push(line);
        let ends_block = shape == Shape::Blocks && choice.lines.len().is_multiple_of(9);
        to_pass = if ends_block { between } else { 0 };
    }
    choice
}

/// The rows, and whether a lost or added blank would have shown in their length or alignment.
fn rows(Choice { shape, lines, .. }: &Choice, ruler: Ruler) -> Result<(Vec<Row>, bool), ReadError> {
    let misfits = lines.iter().enumerate().filter(|(row, line)| {
        ruler.places(&line.text).is_none_or(|marks| written(&marks) > shape.width(*row))
    });
    // One row that does not fit is the text's fault; several are this guess's.
    if misfits.take(3).count() == 3 {
        return Err(Cause::NoPuzzle.anywhere());
    }
    let mut rows = Vec::new();
    let mut lengths = Vec::new();
    for (row, line) in lines.iter().enumerate() {
        let misaligned = || Cause::Other(say!("read_misaligned")).on(line.number);
        let mut marks = ruler.places(&line.text).ok_or_else(misaligned)?;
        let expected = shape.width(row);
        let written = written(&marks);
        let is_cell = |column| *shape != Shape::Square || Cell::at(row, column).is_some();
        let needed = (0..expected).rfind(|&column| is_cell(column)).map_or(0, |last| last + 1);
        if written > expected {
            return Err(Cause::RowLength { row, expected, found: written }.on(line.number));
        }
        let is_stray = |&(column, mark): &(usize, &Mark)| {
            is_cell(column) && !matches!(mark, Mark::Digit(_) | Mark::Nothing)
        };
        if let Some((place, mark)) = marks.iter().enumerate().find(is_stray) {
            return Err(Cause::NotACell { found: mark.to_string(), row, place }.on(line.number));
        }
        lengths.push(Length { found: marks.len(), written, needed });
        marks.resize(expected, Mark::Nothing);
        rows.push(Row { line: line.number, marks });
    }
    // Narrow rows fit any shape, as blanks; but no puzzle has a side with nothing on it.
    if lengths.iter().take(6).all(|length| length.found + 3 <= length.needed) {
        return Err(Cause::NoPuzzle.anywhere());
    }
    let is_spaced = matches!(ruler, Ruler::Columns { cell: 2.., .. });
    let is_sure = check_lengths(&lengths, &rows, ruler)? || is_spaced;
    if rows.len() < shape.rows() { Err(shape.cut_short(&rows)) } else { Ok((rows, is_sure)) }
}

fn written(marks: &[Mark]) -> usize {
    marks.iter().rposition(|mark| *mark != Mark::Nothing).map_or(0, |last| last + 1)
}

/// How far a row goes, in places.
struct Length {
    found: usize,
    /// To its last mark.
    written: usize,
    /// To its last cell.
    needed: usize,
}

/// Editors trim blanks from the ends of rows. If they have not, a row of another length than its
/// like has lost or gained a place, and its digits may have slipped.
fn check_lengths(lengths: &[Length], rows: &[Row], ruler: Ruler) -> Result<bool, ReadError> {
    let count = |test: &dyn Fn(&Length) -> bool| lengths.iter().filter(|l| test(l)).count();
    if count(&|l| l.found > l.written) <= count(&|l| l.found < l.needed) {
        return Ok(false);
    }
    let mut is_even = true;
    for (row, &Length { found, needed, .. }) in lengths.iter().enumerate() {
        let as_long = |found| count(&|other| other.needed == needed && other.found == found);
        let usual = lengths.iter().map(|other| other.found).max_by_key(|&found| as_long(found));
        let expected = match ruler {
            Ruler::Fields { .. } => usual.unwrap_or(needed).max(needed),
            Ruler::Columns { .. } => found.max(needed),
        };
        is_even &= usual == Some(found);
        if found != expected {
            return Err(Cause::RowLength { row, expected, found }.on(rows[row].line));
        }
    }
    Ok(is_even)
}
