//! What digits, ERASE and UNDO do to the game, and choosing several cells for them.

use super::Play;
use crate::board::{Cell, CellSet, Digit};
use crate::context::Context;
use crate::game::{Action, Applied, Game, Selection};
use crate::screens::board::events::BoardEvent;
use crate::screens::board::playfield::Playfield;
use crate::screens::screen::Pick;
use crate::ui::board::BoardView;
use crate::ui::effect::Haptic;
use crate::ui::layout::Layout;
use crate::words::say;

impl Playfield for Play {
    fn selection(&self, cx: &Context) -> Selection {
        cx.game().map(Game::selection).unwrap_or_default()
    }

    fn set_selection(&mut self, selection: Selection, cx: &mut Context) {
        cx.record(Action::Select(selection));
    }

    fn layout(&self, cx: &Context) -> Layout {
        self.laid_out(cx)
    }

    fn board(&self, cx: &Context) -> BoardView {
        self.board_view(self.camera(cx).framing, cx)
    }

    /// Several cells can only mean a note.
    fn enter(&mut self, cell: Cell, digit: Digit, pencil: bool, cx: &mut Context) {
        let Some(game) = cx.game() else { return };
        let cells = game.selection().cells();
        let fixed = game.is_locked(cell) || game.is_given(cell);
        if cells.len() == 1 && fixed {
            self.light(digit, cx);
        } else if cells.len() > 1 || pencil {
            self.attempt(Action::Pencil { cells, digit }, cx);
        } else {
            self.attempt(Action::Enter { cell, digit }, cx);
        }
    }

    fn stamp(&mut self, cell: Cell, digit: Digit, pencil: bool, cx: &mut Context) {
        let Some(game) = cx.game() else { return };
        let entry = game.board()[cell];
        if game.is_given(cell)
            || game.is_locked(cell)
            || pencil && entry.is_some()
            || self.colouring
        {
            cx.cue(None, Haptic::Selection);
        } else if entry == Some(digit) {
            self.erase(cell, cx);
        } else {
            self.enter(cell, digit, pencil, cx);
        }
    }

    fn erase(&mut self, _: Cell, cx: &mut Context) {
        let cells = self.selection(cx).cells();
        self.attempt(
            if self.colouring {
                Action::Paint { cells, colour: None }
            } else {
                Action::Clear { cells }
            },
            cx,
        );
    }

    fn undo(&mut self, cx: &mut Context) {
        self.retrace(Action::Undo, cx);
    }

    fn redo(&mut self, cx: &mut Context) {
        self.retrace(Action::Redo, cx);
    }
}

impl Play {
    /// On so large a board, the view goes to the cell that a move changed.
    pub(super) fn retrace(&mut self, action: Action, cx: &mut Context) {
        if let Some(Applied::Changed { cell: Some(cell) }) = self.attempt(action, cx)
            && !self.selection(cx).cells().contains(cell)
        {
            self.choose(cell, cx);
        }
    }

    /// The view stays put, since a finger may still be moving over it.
    pub(super) fn pick(&mut self, cell: Cell, how: Pick, cx: &mut Context) {
        self.close_panel(cx);
        let now = self.selection(cx);
        let next = match how {
            Pick::Toggle | Pick::Remove if now.cells().contains(cell) => {
                now.keeping(|other| other != cell)
            }
            Pick::First if now.also_chosen.is_empty() => with(now, cell, CellSet::EMPTY),
            _ => with(now, cell, now.cells()),
        };
        self.set_selection(next, cx);
        cx.cue(None, if how == Pick::First { Haptic::Impact } else { Haptic::Selection });
        cx.announce(say!("said_chosen", next.cells().len()));
    }

    pub(super) fn extend(&mut self, step: BoardEvent, cx: &mut Context) {
        self.close_panel(cx);
        let before = self.selection(cx).cells();
        self.on_board(step, cx);
        let now = self.selection(cx);
        if let Some(cell) = now.chosen {
            self.set_selection(with(now, cell, before), cx);
        }
    }
}

fn with(selection: Selection, cell: Cell, mut also_chosen: CellSet) -> Selection {
    also_chosen.remove(cell);
    Selection { chosen: Some(cell), also_chosen, held: None, ..selection }
}
