//! Changing the givens, and moving on from cell to cell.

use super::Editor;
use super::findings::Findings;
use crate::board::{Cell, Digit, Grid};
use crate::context::Context;
use crate::game::Selection;
use crate::screens::board::playfield::Playfield;
use crate::screens::transcript::Transcript;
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
        if let Some(cell) = self.selection.chosen.filter(|&cell| self.page.digit(cell).is_none()) {
            self.advance(cell, -1, cx);
        }
        if let Some(cell) = self.selection.chosen {
            self.edit(cx, |page| page.replace(cell, None));
        }
    }

    /// Makes the chosen given an entry, or the chosen entry a given.
    pub(super) fn switch_given(&mut self, cx: &mut Context) {
        if let Some(cell) = self.selection.chosen {
            self.edit(cx, |page| page.put(cell, page.digit(cell), page.givens[cell].is_none()));
        }
    }

    pub(super) fn edit(&mut self, cx: &mut Context, edit: impl FnOnce(&mut Transcript)) {
        let mut page = self.page.clone();
        edit(&mut page);
        if page != self.page {
            self.history.push((self.page.clone(), self.selection.chosen));
            self.set(page, cx);
        }
    }

    /// Writes a digit or a blank and moves on. Undo takes the step back, even if it changed nothing.
    fn write(&mut self, cell: Cell, digit: Option<Digit>, cx: &mut Context) {
        if self.moves_on(cx) && self.page.digit(cell) == digit {
            self.history.push((self.page.clone(), Some(cell)));
        }
        self.edit(cx, |page| page.replace(cell, digit));
        self.advance(cell, 1, cx);
    }

    pub(super) fn save(&self, cx: &mut Context) {
        if self.is_draft {
            cx.store.set_draft(&self.page.givens);
            cx.store.set_draft_name(self.page.name.clone());
        }
    }

    fn set(&mut self, page: Transcript, cx: &mut Context) {
        self.page = page;
        self.save(cx);
        let before = std::mem::replace(&mut self.findings, Findings::of(&self.page.givens));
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
        let board = self.page.board();
        let mut board =
            board.framed(self.selection, self.camera(cx).framing).highlighted(self.selection, cx);
        let marked =
            self.findings.marked.iter().filter(|&cell| self.selection.chosen != Some(cell));
        marked.for_each(|cell| board.cells[cell].fill = Fill::HintTarget);
        board.marked = self.findings.undecided_grids();
        board
    }

    fn enter(&mut self, cell: Cell, digit: Digit, _: bool, cx: &mut Context) {
        self.write(cell, Some(digit), cx);
    }

    fn stamp(&mut self, cell: Cell, digit: Digit, _: bool, cx: &mut Context) {
        self.edit(cx, |page| {
            page.replace(cell, (page.digit(cell) != Some(digit)).then_some(digit))
        });
    }

    fn erase(&mut self, cell: Cell, cx: &mut Context) {
        self.write(cell, None, cx);
    }

    fn undo(&mut self, cx: &mut Context) {
        if let Some((page, cell)) = self.history.pop() {
            let name = self.page.name.take().or(page.name);
            self.set(Transcript { name, ..page }, cx);
            if let Some(cell) = cell.filter(|_| self.moves_on(cx)) {
                self.walk_to(self.selection, cell, cx);
            }
        }
    }
}
