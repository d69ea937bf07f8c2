//! What a player who comes back to a game after hours is shown of it.

use crate::board::CellSet;
use crate::game::{Action, Game};

/// How many of the last moves are outlined.
const MOVES: usize = 3;

/// The cells of the last few digits and notes that are still on the board.
pub(super) fn last_moves(game: &Game) -> CellSet {
    let moves = game.history().iter().rev().filter_map(|record| match record.action {
        Action::Enter { cell, digit } if game.board()[cell] == Some(digit) => Some(cell),
        Action::Pencil { cells, .. } | Action::Corner { cells, .. } => cells.iter().next(),
        _ => None,
    });
    let mut cells = CellSet::EMPTY;
    for cell in moves {
        if cells.len() == MOVES {
            break;
        }
        cells.insert(cell);
    }
    cells
}
