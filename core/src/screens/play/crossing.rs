//! A digit in a shared box reaches into the next grid, and the player is shown that it did.
//!
//! It tells only what the player's own move took away, so it is not help.

use super::state::Play;
use crate::board::{Cell, CellSet};
use crate::context::Context;
use crate::game::{Action, Game};
use crate::screens::board::playfield::Playfield;
use crate::ui::ripple::Ripple;

/// The blanks outside the grid in view that could still hold the digit which this would enter.
pub(super) fn reached_across(action: &Action, game: &Game) -> CellSet {
    let &Action::Enter { cell, digit } = action else { return CellSet::EMPTY };
    let (board, here) = (game.board(), game.selection().grid);
    let open = |&peer: &Cell| board[peer].is_none() && !board.seen_from(peer).contains(digit);
    let beyond = if cell.is_shared() { cell.peer_set() - here.cell_set() } else { CellSet::EMPTY };
    beyond.iter().filter(open).collect()
}

impl Play {
    pub(super) fn cross_shared_box(
        &mut self,
        origin: Cell,
        reached: CellSet,
        pulses: bool,
        cx: &Context,
    ) {
        let here = self.selection(cx).grid;
        let Some(next) = origin.grids().find(|&grid| grid != here && !reached.is_empty()) else {
            return;
        };
        if !self.news.contains(&next) {
            self.news.push(next);
        }
        if pulses && !cx.viewport.is_still() {
            let within = Some(origin.peer_set() & next.cell_set());
            self.ripple = Some(Ripple { origin, since_ms: cx.clock.now_ms(), within });
        }
    }

    pub(super) fn forget_news_in_view(&mut self, cx: &Context) {
        let here = self.selection(cx).grid;
        self.news.retain(|&grid| grid != here);
    }
}
