//! Changing the givens, and moving on from cell to cell.

use super::Editor;
use super::findings::Findings;
use crate::board::{Board, Cell, Digit, Grid};
use crate::context::Context;
use crate::game::Selection;
use crate::screens::board::cells;
use crate::screens::board::playfield::Playfield;
use crate::sound::Sound;
use crate::ui::board::{BoardView, Fill};
use crate::ui::effect::Haptic;

impl Editor {
    /// Chooses the cell that is so many on in reading order, through one grid after another.
    fn advance(&mut self, from: Cell, cells: isize, cx: &mut Context) {
        let grid =
            Some(self.selection.grid).filter(|grid| grid.contains(from)).unwrap_or(from.home());
        let (row, column) = grid.position(from);
        let at = (grid as usize * 81 + row * 9 + column).saturating_add_signed(cells);
        if let Some(&grid) = Grid::ALL.get(at / 81).filter(|_| self.moves_on(cx)) {
            self.walk_to(Selection { grid, ..self.selection }, grid.cell(at % 81 / 9, at % 9), cx);
        }
    }

    /// As in a line of text: it takes out what is chosen, or else what is before that.
    pub(super) fn backspace(&mut self, cx: &mut Context) {
        if let Some(cell) = self.selection.chosen.filter(|&cell| cx.store.draft()[cell].is_none()) {
            self.advance(cell, -1, cx);
        }
        if let Some(cell) = self.selection.chosen {
            self.edit(cx, |draft| draft[cell] = None);
        }
    }

    pub(super) fn edit(&mut self, cx: &mut Context, edit: impl FnOnce(&mut Board)) {
        let mut draft = cx.store.draft().clone();
        edit(&mut draft);
        if draft != *cx.store.draft() {
            self.history.push((cx.store.draft().clone(), self.selection.chosen));
            self.set(&draft, cx);
        }
    }

    fn set(&mut self, draft: &Board, cx: &mut Context) {
        cx.store.set_draft(draft);
        let before = std::mem::replace(&mut self.findings, Findings::of(draft));
        match self.findings.is_wrong() {
            true => cx.cue(Some(Sound::Mistake), Haptic::Failure),
            false => cx.cue(Some(Sound::Digit), Haptic::Impact),
        }
        if self.findings.spoken() != before.spoken() {
            cx.announce(self.findings.spoken());
        }
    }
}

impl Playfield for Editor {
    fn selection(&self, _: &Context) -> Selection {
        self.selection
    }

    fn set_selection(&mut self, selection: Selection, _: &mut Context) {
        self.selection = selection;
    }

    fn board(&self, cx: &Context) -> BoardView {
        let board = cells::of_givens(cx.store.draft());
        let mut board =
            board.framed(self.selection, self.camera(cx).framing).highlighted(self.selection, cx);
        let marked =
            self.findings.suspects.iter().filter(|&cell| self.selection.chosen != Some(cell));
        marked.for_each(|cell| board.cells[cell].fill = Fill::HintTarget);
        board
    }

    fn enter(&mut self, cell: Cell, digit: Digit, _: bool, cx: &mut Context) {
        self.edit(cx, |draft| draft[cell] = Some(digit));
        self.advance(cell, 1, cx);
    }

    fn stamp(&mut self, cell: Cell, digit: Digit, _: bool, cx: &mut Context) {
        self.edit(cx, |draft| draft[cell] = (draft[cell] != Some(digit)).then_some(digit));
    }

    fn erase(&mut self, cell: Cell, cx: &mut Context) {
        self.edit(cx, |draft| draft[cell] = None);
        self.advance(cell, 1, cx);
    }

    fn undo(&mut self, cx: &mut Context) {
        if let Some((draft, cell)) = self.history.pop() {
            self.set(&draft, cx);
            if let Some(cell) = cell.filter(|_| self.moves_on(cx)) {
                self.walk_to(self.selection, cell, cx);
            }
        }
    }
}
