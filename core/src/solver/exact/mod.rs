//! The exact search: whether a board has no solution, one or many.
//!
//! Three stages, each for the boards that the one before cannot finish: deduction on bitboards
//! (`sudoku`, `position`), a short run of guesses (`guessing`), and a search that learns from its
//! dead ends (`learning`), which starts slower but never repeats a mistake.

pub(super) mod bands;
mod blame;
mod guessing;
mod learned_clauses;
mod learning;
mod position;
mod rules;
mod sudoku;
mod trail;

use crate::board::{Board, Grid};
use position::Position;

/// What a board's givens allow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// The givens clash, or cannot be completed.
    None,
    /// The only solution.
    One(Box<Board>),
    /// Two different solutions, of two or more.
    Many(Box<Board>, Box<Board>),
}

/// Guessing hands over after this many dead ends, which cost about as much as starting to learn.
const PATIENCE: u32 = 200;

/// No 9x9 sudoku with fewer has one solution (McGuire, Tugemann and Civario, 2012).
const FEWEST_SUDOKU_GIVENS: usize = 17;

/// Solves all five grids at once. The same board always gets the same answer.
pub fn solve(board: &Board) -> Solutions {
    Solutions::among(search(Position::whole(board), PATIENCE))
}

/// Whether the givens in the grid's own 81 cells have exactly one solution as a 9x9 sudoku.
fn is_independent(board: &Board, grid: Grid) -> bool {
    grid.cells().filter(|&cell| board[cell].is_some()).count() >= FEWEST_SUDOKU_GIVENS
        && search(Position::alone(board, grid), PATIENCE).len() == 1
}

/// How many of the five grids are independent.
pub(crate) fn independent_grids(board: &Board) -> u8 {
    Grid::ALL.into_iter().map(|grid| u8::from(is_independent(board, grid))).sum()
}

/// Up to two solutions.
fn search<const GRIDS: usize>(mut position: Position<GRIDS>, patience: u32) -> Vec<Board> {
    if position.settle().is_err() {
        return Vec::new();
    }
    guessing::search(&position, patience).unwrap_or_else(|| learning::search(&position))
}

impl Solutions {
    fn among(found: Vec<Board>) -> Self {
        let mut found = found.into_iter().map(Box::new);
        match (found.next(), found.next()) {
            (Some(first), Some(second)) => Self::Many(first, second),
            (Some(only), None) => Self::One(only),
            (None, _) => Self::None,
        }
    }
}

#[cfg(test)]
mod plain;
#[cfg(test)]
mod tests;
