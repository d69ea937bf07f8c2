//! Rows of marks to a board: which places are gaps, which marks are blanks, which block is where.

use std::collections::BTreeMap;

use super::error::{Cause, ReadError};
use super::headings::grid_named;
use super::mark::Mark;
use crate::board::{Board, Cell, Digit, Grid, SIDE};
use crate::solver::{Solutions, solve};
use crate::words::{Text, say};

/// A whole puzzle without its gaps, as five grids, and with its gaps.
pub(super) const LINE_LENGTHS: [usize; 3] = [369, 405, 441];

/// A board, and the lines ahead that it was read from.
pub(super) struct Reading {
    pub givens: Board,
    pub line: usize,
    /// The index of the first line after it.
    pub end: usize,
    /// Its five blocks each stood under a name, so the words above are not the puzzle's title.
    pub labelled: bool,
}

#[derive(Clone)]
pub(super) struct Row {
    pub line: usize,
    pub marks: Vec<Mark>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    /// 21 rows of 21 places.
    Square,
    /// 21 rows of 18, 21 or 9 cells, with no gaps.
    Ragged,
    /// Five grids of nine rows, one below another.
    Blocks,
}

impl Shape {
    pub fn rows(self) -> usize {
        if self == Self::Blocks { 45 } else { SIDE }
    }

    pub fn width(self, row: usize) -> usize {
        match self {
            Self::Square => SIDE,
            Self::Ragged => cells(row).count(),
            Self::Blocks => 9,
        }
    }

    /// The rows must be as many as the shape has. Each has a mark for every cell, or for every
    /// place up to its last cell. `labels` stand between the blocks.
    pub fn board(self, rows: &[Row], labels: &[String]) -> Result<Board, ReadError> {
        if self == Self::Blocks { from_blocks(rows, labels) } else { from_rows(rows) }
    }

    /// The line of a row that leaves it open which puzzle is meant: these rows give a true puzzle,
    /// and so do they with one blank more or less before one of its digits.
    pub fn ambiguous_row(self, rows: &[Row], labels: &[String]) -> Option<usize> {
        let puzzle = |rows: &[Row]| {
            self.board(rows, labels).ok().filter(|board| matches!(solve(board), Solutions::One(_)))
        };
        // Publishers place givens alike under a half turn, which no slipped row leaves them.
        let is_given = |board: &Board| Vec::from_iter(Cell::all().map(|it| board[it].is_some()));
        puzzle(rows).map(|board| is_given(&board)).filter(|it| it.iter().ne(it.iter().rev()))?;
        let with = |row: usize, marks: Vec<Mark>| {
            let mut rows = rows.to_vec();
            rows[row].marks = marks;
            puzzle(&rows).is_some()
        };
        let mut digits = places(rows).filter(|place| place.digit().is_some());
        let ambiguous = digits.find(|&Place { row, column, .. }| {
            let (before, rest) = rows[row].marks.split_at(column);
            let blank = &[Mark::Nothing][..];
            before.strip_suffix(blank).is_some_and(|it| with(row, [it, rest, blank].concat()))
                || rest
                    .strip_suffix(blank)
                    .is_some_and(|it| with(row, [before, blank, it].concat()))
        });
        ambiguous.map(|place| place.line)
    }

    /// Why these rows are too few.
    pub fn cut_short(self, rows: &[Row]) -> ReadError {
        let found = rows.len();
        let cause = match self {
            Self::Blocks if found == 9 => {
                return Cause::Certain(say!("read_plain_sudoku")).on(rows[0].line);
            }
            Self::Blocks if found.is_multiple_of(9) => {
                Cause::Other(say!("read_missing_grids", found / 9))
            }
            _ => Cause::MissingRows { expected: self.rows(), found },
        };
        rows.last().map_or(Cause::NoPuzzle.anywhere(), |last| cause.on(last.line))
    }
}

fn cells(row: usize) -> impl Iterator<Item = Cell> {
    (0..SIDE).filter_map(move |column| Cell::at(row, column))
}

pub(super) fn from_line(line: usize, marks: &[Mark]) -> Result<Board, ReadError> {
    let shape = match marks.len() {
        369 => Shape::Ragged,
        405 => Shape::Blocks,
        441 => Shape::Square,
        other => return Err(Cause::Other(say!("read_line_length", other)).on(line)),
    };
    let mut rest = marks.iter().cloned();
    let rows = (0..shape.rows()).map(|row| rest.by_ref().take(shape.width(row)).collect());
    shape.board(&rows.map(|marks| Row { line, marks }).collect::<Vec<_>>(), &[])
}

/// A mark, and where the text has it.
#[derive(Clone, Copy)]
struct Place<'a> {
    mark: &'a Mark,
    line: usize,
    row: usize,
    column: usize,
}

impl Place<'_> {
    fn digit(self) -> Option<Digit> {
        if let Mark::Digit(digit) = self.mark { Some(*digit) } else { None }
    }
}

fn places(rows: &[Row]) -> impl Iterator<Item = Place<'_>> + Clone {
    rows.iter().enumerate().flat_map(|(row, Row { line, marks })| {
        marks.iter().enumerate().map(move |(column, mark)| Place { mark, line: *line, row, column })
    })
}

fn from_rows(rows: &[Row]) -> Result<Board, ReadError> {
    let (mut in_cells, mut in_gaps) = (Vec::new(), Vec::new());
    for place in places(rows) {
        let has_gaps = rows[place.row].marks.len() > Shape::Ragged.width(place.row);
        if has_gaps && Cell::at(place.row, place.column).is_none() {
            in_gaps.push(place);
        } else {
            in_cells.push(place);
        }
    }
    // A digit is filler only if it fills every gap; otherwise a row has slipped.
    let stray = in_gaps.iter().find_map(|place| Some((place, place.digit()?)));
    if let Some((&Place { mark, line, row, column }, digit)) = stray
        && in_gaps.iter().any(|other| other.mark != mark)
    {
        let cause = say!("read_digit_in_gap", digit.get(), row + 1, column + 1);
        return Err(Cause::Other(cause).on(line));
    }
    check_blanks(&in_cells)?;
    let mut board = Board::default();
    Cell::all().zip(in_cells).for_each(|(cell, place)| board[cell] = place.digit());
    Ok(board)
}

/// The usual blanks may be mixed. Any other must be used throughout, or it is a slip.
fn check_blanks(cells: &[Place]) -> Result<(), ReadError> {
    let family = |place: &Place| match place.mark {
        mark if mark.is_blank() => Some('.'),
        Mark::Symbol(letter) if letter.is_alphabetic() => Some(letter.to_ascii_lowercase()),
        Mark::Symbol('?') => Some('?'),
        Mark::Word(word) if &**word == "-1" => Some('1'),
        Mark::Nothing => Some(' '),
        _ => None,
    };
    let mut counts = BTreeMap::<char, usize>::new();
    cells.iter().filter_map(family).for_each(|family| *counts.entry(family).or_default() += 1);
    let blank = counts.into_iter().max_by_key(|&(_, count)| count).map_or('.', |(blank, _)| blank);
    match cells.iter().find(|place| place.digit().is_none() && family(place) != Some(blank)) {
        Some(&Place { mark, line, row, column }) => {
            Err(Cause::NotACell { found: mark.to_string(), row, place: column }.on(line))
        }
        None => Ok(()),
    }
}

fn from_blocks(rows: &[Row], labels: &[String]) -> Result<Board, ReadError> {
    let places: Vec<Place> = places(rows).collect();
    check_blanks(&places)?;
    let orders: Vec<_> = orders(labels).iter().map(|order| assemble(&places, order)).collect();
    let agreeing = orders.iter().filter(|(_, disagreements)| disagreements.is_empty());
    let boards: Vec<&Board> = agreeing.map(|(board, _)| board).collect();
    if !boards.is_empty() {
        let settled = settle(boards, |board| board);
        return settled
            .cloned()
            .ok_or(Cause::Certain(say!("read_ambiguous_order")).on(rows[0].line));
    }
    let nearest = orders.into_iter().map(|(_, disagreements)| disagreements).min_by_key(Vec::len);
    match nearest.unwrap_or_default() {
        boxes if boxes.len() == 4 => {
            Err(Cause::Certain(say!("read_unrelated_grids")).on(rows[0].line))
        }
        mut boxes => Err(boxes.swap_remove(0)),
    }
}

/// The order that the labels give, or else the usual ones. The first block's label is a title.
fn orders(labels: &[String]) -> Vec<Vec<Grid>> {
    let named: Vec<Grid> = labels.iter().filter_map(|label| grid_named(label)).collect();
    let mut order: Vec<Grid> = Grid::ALL.into_iter().filter(|grid| !named.contains(grid)).collect();
    order.extend(&named);
    if order.len() == 5 && named.len() >= 4 {
        return vec![order];
    }
    let corners = [Grid::TopLeft, Grid::TopRight, Grid::BottomLeft, Grid::BottomRight];
    [2, 0, 4].map(|at| [&corners[..at], &[Grid::Centre], &corners[at..]].concat()).into()
}

/// The board if the blocks are in this order, and a disagreement for each shared box that has any.
fn assemble(places: &[Place], order: &[Grid]) -> (Board, Vec<ReadError>) {
    let mut blocks: Vec<_> = order.iter().copied().zip(places.chunks(81)).collect();
    blocks.sort_by_cached_key(|&(grid, _)| usize::from(grid != Grid::Centre));
    let (mut board, mut disagreements, centre) = (Board::default(), Vec::new(), blocks[0].1);
    for (grid, block) in blocks {
        let differs =
            |&(cell, place): &(Cell, &Place)| cell.is_shared() && board[cell] != place.digit();
        if let Some((cell, place)) = grid.cells().zip(block).find(differs)
            && grid != Grid::Centre
        {
            let (row, column) = Grid::Centre.position(cell);
            let there = centre[row * 9 + column];
            let [a, b] =
                [place, &there].map(|it| it.digit().map_or(say!("read_blank"), Text::verbatim));
            let (row, column) = (cell.row() + 1, cell.column() + 1);
            let cause = say!("read_shared_box", row, column, grid.name(), a, b, there.line);
            disagreements.push(Cause::Certain(cause).on(place.line));
        }
        grid.cells().zip(block).for_each(|(cell, place)| board[cell] = place.digit());
    }
    (board, disagreements)
}

/// Of the readings that a text allows, the only one, or else the only one that is a true puzzle.
pub(super) fn settle<T>(readings: Vec<T>, board: impl Fn(&T) -> &Board) -> Option<T> {
    let mut distinct: Vec<T> = Vec::new();
    for reading in readings {
        if distinct.iter().all(|other| board(other) != board(&reading)) {
            distinct.push(reading);
        }
    }
    if distinct.len() > 1 {
        distinct.retain(|reading| matches!(solve(board(reading)), Solutions::One(_)));
    }
    distinct.pop().filter(|_| distinct.is_empty())
}
