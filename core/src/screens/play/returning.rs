//! What greets a player who comes back to a game after hours.

use super::events::Event;
use super::panel::Card;
use crate::board::CellSet;
use crate::context::Context;
use crate::game::{Action, Game};
use crate::ui::control::{Control, Tone};
use crate::words::say;

/// How many of the last moves are outlined.
const MOVES: usize = 3;

pub(super) fn card(cx: &Context) -> Option<Card> {
    let (hours, selection) = (cx.hours_away()?, cx.game()?.selection());
    let title = match hours {
        0..36 => say!("away_hours", hours),
        _ => say!("away_days", (hours + 12) / 24),
    };
    let go_on = Control::new("go_on", say!("continue"), Event::GoOn);
    let body = say!("away_body", selection.grid.name());
    Some(Card { title, body, actions: vec![go_on.tone(Tone::Primary)] })
}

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
