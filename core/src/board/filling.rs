//! Digits on the board: a puzzle's givens, a position in play, or a solution.

use std::fmt::{self, Write};
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{BoardError, Cell, CellMap, Digit, DigitSet, SIDE};

/// A digit or a blank for every cell. It parses from, and displays as, a line of 441 characters.
#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Board(CellMap<Option<Digit>>);

/// Two cells of one house that hold the same digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the {digit} at {first} clashes with the {digit} at {second}")]
pub struct Clash {
    /// The digit that both hold.
    pub digit: Digit,
    /// The earlier cell in reading order.
    pub first: Cell,
    /// The later cell.
    pub second: Cell,
}

impl Board {
    pub(crate) fn from_fn(digit: impl FnMut(Cell) -> Option<Digit>) -> Self {
        Self(CellMap::from_fn(digit))
    }

    /// The filled cells, in reading order.
    pub fn digits(&self) -> impl Iterator<Item = (Cell, Digit)> + Clone {
        self.0.iter().filter_map(|(cell, digit)| Some((cell, digit?)))
    }

    /// How many cells are filled.
    pub fn count(&self) -> usize {
        self.digits().count()
    }

    /// The first clash in reading order, if there is any.
    pub fn clash(&self) -> Option<Clash> {
        self.digits().find_map(|(first, digit)| {
            let second = *first.peers().iter().find(|&&peer| self[peer] == Some(digit))?;
            Some(Clash { digit, first, second })
        })
    }

    /// The digits that the cell's peers hold.
    pub(crate) fn seen_from(&self, cell: Cell) -> DigitSet {
        cell.peers().iter().filter_map(|&peer| self[peer]).collect()
    }
}

impl Index<Cell> for Board {
    type Output = Option<Digit>;
    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.0[cell]
    }
}

impl IndexMut<Cell> for Board {
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.0[cell]
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(line: &str) -> Result<Self, BoardError> {
        let length = line.chars().count();
        if length != SIDE * SIDE {
            return Err(BoardError::LineLength(length));
        }
        let mut board = Self::default();
        for (index, found) in line.chars().enumerate() {
            match found {
                '.' | '0' => {}
                '1'..='9' => board[Cell::try_from(index as i32)?] = Digit::new(found as u8 - b'0'),
                _ => return Err(BoardError::LineCharacter { position: index + 1, found }),
            }
        }
        Ok(board)
    }
}

impl TryFrom<String> for Board {
    type Error = BoardError;

    fn try_from(line: String) -> Result<Self, BoardError> {
        line.parse()
    }
}

impl From<Board> for String {
    fn from(board: Board) -> String {
        board.to_string()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..SIDE * SIDE).try_for_each(|index| {
            let digit = Cell::at(index / SIDE, index % SIDE).and_then(|cell| self[cell]);
            f.write_char(digit.map_or('.', |digit| char::from(b'0' + digit.get())))
        })
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
