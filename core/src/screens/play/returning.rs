//! What a player who comes back to a game after hours is shown of it.

use crate::board::CellSet;
use crate::game::{Action, Game};

/// How many of the last moves are outlined.
const MOVES: usize = 3;

/// The cells of the last few digits and notes, but for those that were undone.
pub(super) fn last_moves(game: &Game) -> CellSet {
    let (mut cells, mut undone) = (CellSet::EMPTY, 0);
    for record in game.history().iter().rev() {
        match record.action {
            _ if cells.len() == MOVES => break,
            Action::Select(_) | Action::Clock | Action::Help | Action::Taught { .. } => {}
            Action::Undo => undone += 1,
            Action::Redo => undone -= 1,
            _ if undone > 0 => undone -= 1,
            Action::Enter { cell, .. } => cells.insert(cell),
            Action::Pencil { cells: noted, .. } | Action::Corner { cells: noted, .. } => {
                noted.iter().take(1).for_each(|cell| cells.insert(cell))
            }
            _ => {}
        }
    }
    cells
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Cell, Digit};
    use crate::context::Context;
    use crate::game::MistakeMode;

    #[test]
    fn the_last_moves_leave_out_what_was_undone_and_not_redone() {
        let mut cx = Context::playing(MistakeMode::Unlimited);
        let blanks = Vec::from_iter(Cell::all().filter(|&it| !cx.game().unwrap().is_given(it)));
        let note =
            |&cell| Action::Pencil { cells: CellSet::only(cell), digit: Digit::from_offset(0) };
        let moves = blanks[..5].iter().map(note).chain([Action::Undo, Action::Undo, Action::Redo]);
        moves.for_each(|action| _ = cx.record(action));
        assert_eq!(Vec::from_iter(last_moves(cx.game().unwrap()).iter()), blanks[1..4]);
    }
}
