//! Choosing cells and looking around, on any board.

use super::events::BoardEvent;
use super::framing;
use crate::board::{Cell, Digit, Grid, SIDE};
use crate::context::Context;
use crate::game::Selection;
use crate::ui::area::Point;
use crate::ui::board::BoardView;
use crate::ui::camera::{Framing, Pose, settle};
use crate::ui::effect::Haptic;
use crate::ui::layout::{Layout, Needs};
use crate::words::say;

/// How much closer one press of the plus key comes.
const ZOOM_STEP: f64 = 1.3;

/// A screen says what its board holds and how it changes, and gets the rest.
pub(crate) trait Playfield {
    fn selection(&self, cx: &Context) -> Selection;

    fn set_selection(&mut self, selection: Selection, cx: &mut Context);

    fn board(&self, cx: &Context) -> BoardView;

    /// A digit for the chosen cell. On a board that takes none, it only lights up.
    fn enter(&mut self, _cell: Cell, digit: Digit, _pencil: bool, cx: &mut Context) {
        self.light(digit, cx);
    }

    /// A tap in digit-first entry: it puts the digit in, or takes it out if it is there.
    fn stamp(&mut self, _cell: Cell, _digit: Digit, _pencil: bool, _cx: &mut Context) {}

    fn erase(&mut self, _cell: Cell, _cx: &mut Context) {}

    fn undo(&mut self, _cx: &mut Context) {}

    fn redo(&mut self, _cx: &mut Context) {}

    fn layout(&self, cx: &Context) -> Layout {
        framing::layout(Needs::default(), cx)
    }

    fn on_board(&mut self, event: BoardEvent, cx: &mut Context) {
        use BoardEvent::*;
        let (now, layout) = (self.selection(cx), self.layout(cx));
        let picks = cx.store.settings().digit_first && now.also_chosen.is_empty();
        match (event, now.chosen) {
            (Pad(digit), _) if picks => self.light(digit, cx),
            (Pad(digit) | Type(digit), Some(cell)) => self.enter(cell, digit, now.pencil, cx),
            (Pencil(digit), Some(cell)) => self.enter(cell, digit, true, cx),
            (HoldKey(digit), Some(cell)) => self.enter(cell, digit, !now.pencil, cx),
            (Pad(digit) | Type(digit) | Pencil(digit) | HoldKey(digit), None) => {
                self.light(digit, cx)
            }
            (Erase, Some(cell)) => self.erase(cell, cx),
            (Undo, _) => self.undo(cx),
            (Redo, _) => self.redo(cx),
            (SwitchNotes, _) => self.select(Selection { pencil: !now.pencil, ..now }, cx),
            (SwitchZoom, _) if self.way_out(cx) => self.select(now.zoomed_out(), cx),
            (SwitchZoom, _) if layout.can_zoom() => self.select(now.zoomed_into(now.grid), cx),
            (SwitchPair, _) if now.pair_in_view().is_some() => {
                let before = cx.view_before_pair.take().unwrap_or(Selection { pose: None, ..now });
                self.select(now.viewed_as(before, &layout), cx);
            }
            (SwitchPair, _) if !layout.in_characters => {
                cx.view_before_pair = Some(now);
                self.select(now.framing_pair(), cx);
            }
            (Zoom { closer }, _) if !layout.in_characters => {
                let factor = if closer { ZOOM_STEP } else { 1.0 / ZOOM_STEP };
                let pose = Pose::resting_on(now.framing(&layout), &layout).zoomed(factor);
                self.release(
                    now.chosen.map_or(pose, |cell| pose.showing(cell, &layout)),
                    (0.0, 0.0),
                    cx,
                );
            }
            (SwitchZoom | SwitchPair | Zoom { .. }, _) => {}
            (Erase, None) => cx.refuse(say!("refused_no_cell")),
            (Focus(grid), _) => self.select(now.zoomed_into(grid), cx),
            (NextGrid { backwards }, _) => {
                let grid = Grid::ALL[(now.grid as usize + if backwards { 4 } else { 1 }) % 5];
                self.walk_to(Selection { grid, pose: None, ..now }, grid.cell(4, 4), cx);
            }
            (Step { .. }, None) => self.walk_to(now, now.grid.cell(4, 4), cx),
            (Step { down, right }, Some(cell)) => {
                self.walk_to(now, neighbour(cell, down, right).unwrap_or(cell), cx);
            }
            (Deselect, _) => {
                self.set_selection(Selection { held: None, ..now.keeping(|_| false) }, cx)
            }
        }
    }

    fn tap_cell(&mut self, cell: Cell, cx: &mut Context) {
        let (before, layout) = (self.selection(cx), self.layout(cx));
        let now = before.towards(cell, &layout);
        let arriving = now.framing(&layout) != before.framing(&layout);
        match now.held.filter(|_| cx.store.settings().digit_first) {
            Some(digit) if !arriving => {
                self.set_selection(now.choosing(cell, &layout, cx), cx);
                self.stamp(cell, digit, now.pencil, cx);
            }
            _ if now.chosen == Some(cell) && now.also_chosen.is_empty() && !arriving => {
                self.select(before.keeping(|_| false), cx);
            }
            _ => self.select(now.choosing(cell, &layout, cx), cx),
        }
    }

    fn release(&mut self, held: Pose, speed: Point, cx: &mut Context) {
        let (now, layout) = (self.selection(cx), self.layout(cx));
        let (framing, nearest) = settle(held, speed, now.zoomed, &layout);
        self.set_selection(now.framed(framing, nearest, &layout), cx);
    }

    /// Whether the back gesture has a zoom to leave.
    fn way_out(&self, cx: &Context) -> bool {
        self.selection(cx).framing(&self.layout(cx)) != Framing::Whole
    }

    fn zoom_out(&mut self, cx: &mut Context) {
        self.set_selection(self.selection(cx).zoomed_out(), cx);
    }

    fn light(&mut self, digit: Digit, cx: &mut Context) {
        let now = self.selection(cx);
        let held = (now.held != Some(digit)).then_some(digit);
        self.select(Selection { held, ..now.keeping(|_| false) }, cx);
    }

    fn select(&mut self, selection: Selection, cx: &mut Context) {
        self.set_selection(selection, cx);
        cx.cue(None, Haptic::Selection);
    }

    /// Chooses a cell without a sound, and brings it into view.
    fn choose(&mut self, cell: Cell, cx: &mut Context) {
        self.set_selection(self.selection(cx).choosing(cell, &self.layout(cx), cx), cx);
    }

    /// A keyboard moves no screen reader's cursor, so the cell is announced.
    fn walk_to(&mut self, from: Selection, cell: Cell, cx: &mut Context) {
        self.set_selection(from.choosing(cell, &self.layout(cx), cx), cx);
        cx.announce(self.board(cx).describe(cell));
    }
}

/// The next cell in a direction, across any gap.
fn neighbour(cell: Cell, down: isize, right: isize) -> Option<Cell> {
    (1..SIDE as isize).find_map(|steps| {
        let row = cell.row().checked_add_signed(down * steps)?;
        Cell::at(row, cell.column().checked_add_signed(right * steps)?)
    })
}
