//! What pointers, the wheel and a trackpad do to the app.

use super::App;
use super::gestures::Recognised;
use crate::board::Cell;
use crate::screens::screen::{Pick, ScreenInput};
use crate::ui::area::Point;
use crate::ui::board::Fill;
use crate::ui::camera::{Framing, Gesture};
use crate::ui::control::Trigger;
use crate::ui::key::Modifiers;

/// A wheel says when it turns, but not when it has stopped.
const WHEEL_REST_MS: u64 = 200;
const LIFTED: Option<Recognised> = Some(Recognised::Release((0.0, 0.0)));

/// One finger, pen or mouse.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "uniffi", uniffi(name = "WindowPointer"))]
pub struct Pointer {
    /// The same from its `Down` to its `Up` or `Cancel`.
    pub id: i64,
    /// From the window's left edge.
    pub x: f64,
    /// From the window's top edge.
    pub y: f64,
}

/// What pointers did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(feature = "typescript", derive(serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(rename_all = "snake_case"))]
pub enum PointerPhase {
    /// They touched.
    Down,
    /// They moved.
    Move,
    /// They lifted.
    Up,
    /// The system took the gesture away. It ends for every pointer, so none need be listed.
    Cancel,
}

impl App {
    pub fn point(&mut self, phase: PointerPhase, pointers: &[Pointer], held: Modifiers) {
        let now_ms = self.cx.clock.now_ms();
        match phase {
            PointerPhase::Down => pointers.iter().for_each(|&pointer| self.land(pointer, held)),
            PointerPhase::Move => {
                let moved: Vec<_> = pointers.iter().map(|at| (at.id, (at.x, at.y))).collect();
                let gesture = self.fingers.shift(&moved, now_ms);
                self.perform(gesture);
            }
            PointerPhase::Up => {
                for pointer in pointers {
                    let gesture = self.fingers.lift(pointer.id, now_ms);
                    // A drag whose lifting went unreported ends with the next finger.
                    let released = matches!(gesture, Some(Recognised::Release(_)));
                    if !released && self.is_held() && !self.fingers.moves_camera() {
                        self.perform(LIFTED);
                    }
                    self.perform(gesture);
                }
                self.late_ms = 0;
            }
            PointerPhase::Cancel => self.end_gestures(),
        }
    }

    fn land(&mut self, Pointer { id, x, y }: Pointer, held: Modifiers) {
        (self.typing, self.last_input_ms) = (false, self.cx.clock.now_ms());
        let on_board =
            self.view().stage().is_some_and(|stage| stage.layout.board_area().contains(x, y));
        let gesture = self.fingers.land(id, (x, y), on_board, self.last_input_ms);
        self.perform(gesture);
        if on_board && (held.shift || held.command) && self.is_playing() {
            // A drag that begins on a chosen cell takes cells away.
            let cell = self.cell_at(x, y);
            self.sweep = if cell.is_some_and(|cell| self.is_chosen(cell)) {
                Pick::Remove
            } else {
                Pick::Add
            };
            self.fingers.hold_now(id);
            self.pick(cell, self.sweep);
        } else if (held.shift || held.second_button) && self.takes_hold((x, y)) {
            let gesture = self.fingers.hold_now(id);
            self.perform(gesture);
        }
    }

    pub fn scroll(&mut self, (x, y): Point, (dx, dy): Point, held: Modifiers) {
        let (dx, dy, scale) = match held {
            _ if held.command => (0.0, 0.0, (-dy.clamp(-50.0, 50.0) / 100.0).exp()),
            _ if held.shift && dx == 0.0 => (-dy, 0.0, 1.0),
            _ => (-dx, -dy, 1.0),
        };
        self.nudge(Gesture { x, y, dx, dy, scale });
    }

    /// Moves the camera for a device that never says when it has stopped.
    pub fn nudge(&mut self, gesture: Gesture) {
        if self.view().stage().is_some() {
            self.follow(gesture);
            self.wheel_rests_at_ms = Some(self.cx.clock.now_ms() + WHEEL_REST_MS);
        }
    }

    /// When a finger will have held, or the wheel come to rest.
    pub(super) fn hold_due_ms(&self) -> Option<u64> {
        let hold = self.fingers.hold_due_ms(|at| self.takes_hold(at));
        hold.into_iter().chain(self.wheel_rests_at_ms).min()
    }

    pub(super) fn hold_if_due(&mut self) {
        let now_ms = self.cx.clock.now_ms();
        if self.wheel_rests_at_ms.take_if(|at_ms| *at_ms <= now_ms).is_some() {
            self.perform(LIFTED);
        }
        let mut fingers = std::mem::take(&mut self.fingers);
        let gesture = fingers.hold(|at| self.takes_hold(at), now_ms);
        self.fingers = fingers;
        self.perform(gesture);
    }

    pub fn end_gestures(&mut self) {
        self.end_drag();
        self.fingers.cancel();
        self.late_ms = 0;
    }

    /// Lets go of the camera. A finger that is only pressing may still tap.
    pub(super) fn end_drag(&mut self) {
        if self.wheel_rests_at_ms.take().is_some() || self.fingers.moves_camera() {
            self.fingers.cancel();
            self.perform(LIFTED);
        }
    }

    fn perform(&mut self, gesture: Option<Recognised>) {
        match gesture {
            None => {}
            Some(Recognised::Tap(at, since_ms) | Recognised::Hold(at, since_ms))
                if self.is_slip(at, since_ms) => {}
            Some(Recognised::Sweep(from, to)) => self.pick(self.swept(from, to), self.sweep),
            Some(Recognised::Move(Gesture { x, y, dx, dy, .. })) if self.shows_photo() => {
                self.by_player(|app| app.react(ScreenInput::Drag((x - dx, y - dy), (x, y))));
            }
            Some(Recognised::Move(step)) => self.follow(step),
            Some(Recognised::Release(speed)) => self.change(|app| app.release(speed)),
            Some(Recognised::Tap(at, _)) => self.by_player(|app| app.tap(at)),
            Some(Recognised::Hold(at, _)) => match self.held_trigger(at) {
                Some(trigger) => self.by_player(|app| app.fire(trigger)),
                None => {
                    self.sweep = Pick::Add;
                    self.pick(self.cell_at(at.0, at.1), Pick::First);
                }
            },
        }
    }

    fn tap(&mut self, (x, y): Point) {
        let Some(stage) = self.view().stage() else { return };
        if let Some(trigger) = stage.control_at(x, y).and_then(|placed| placed.control.event) {
            self.fire(trigger);
        } else if stage.photo.is_some() {
            self.react(ScreenInput::Drag((x, y), (x, y)));
        } else if let Some(cell) = self.cell_at(x, y) {
            self.react(ScreenInput::TapCell(cell));
        }
    }

    fn shows_photo(&self) -> bool {
        self.view().stage().is_some_and(|stage| stage.photo.is_some())
    }

    fn pick(&mut self, cells: impl IntoIterator<Item = Cell>, how: Pick) {
        for cell in cells {
            self.by_player(|app| app.react(ScreenInput::Pick(cell, how)));
        }
    }

    /// Where a tap zooms in, cells are too small to sweep over, and a slow tap should still be one.
    fn takes_hold(&self, (x, y): Point) -> bool {
        let large =
            self.aim().is_some_and(|aim| !aim.layout.zooms || aim.framing != Framing::Whole);
        self.is_playing() && large && self.cell_at(x, y).is_some()
            || self.held_trigger((x, y)).is_some()
    }

    /// What holding this place would press.
    fn held_trigger(&self, (x, y): Point) -> Option<Trigger> {
        self.view().stage()?.control_at(x, y)?.control.held.as_ref()?.event
    }

    fn is_chosen(&self, cell: Cell) -> bool {
        self.view().stage().is_some_and(|stage| stage.board.cells[cell].fill == Fill::Chosen)
    }

    /// The cells whose middles a finger passed over. One that cuts a corner takes no neighbour along.
    fn swept(&self, (from_x, from_y): Point, (x, y): Point) -> Vec<Cell> {
        let Some(camera) = self.camera() else { return Vec::new() };
        let steps =
            ((x - from_x).hypot(y - from_y) / camera.cell_width * 5.0).ceil().clamp(1.0, 200.0);
        let passed = (1..=steps as usize).filter_map(|step| {
            let share = step as f64 / steps;
            let (x, y) = (from_x + (x - from_x) * share, from_y + (y - from_y) * share);
            let middle =
                |cell: &Cell| camera.area_of(*cell).inset(camera.cell_width * 0.14).contains(x, y);
            self.cell_at(x, y).filter(middle)
        });
        let changes = |&cell: &Cell| self.is_chosen(cell) == (self.sweep == Pick::Remove);
        let mut cells: Vec<Cell> = passed.filter(changes).collect();
        cells.dedup();
        cells
    }
}
