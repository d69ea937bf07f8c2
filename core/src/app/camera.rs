//! Moves the camera to where the screen aims it, or with the player's fingers.
//!
//! Nothing here builds a view, so a pinch or a glide costs only arithmetic.

use super::App;
use crate::board::Cell;
use crate::screens::screen::ScreenInput;
use crate::ui::area::Point;
use crate::ui::camera::{Camera, Gesture, Pose};
use crate::ui::travel::{Aim, Travel};

impl App {
    pub fn aim(&self) -> Option<&Aim> {
        self.aim.as_ref()
    }

    /// Where the board lies now, if one shows.
    pub fn camera(&self) -> Option<Camera> {
        let aim = self.aim()?;
        Some(self.travel.pose(aim, self.cx.clock.now_ms()).camera(&aim.layout))
    }

    pub fn cell_at(&self, x: f64, y: f64) -> Option<Cell> {
        self.aim().filter(|aim| aim.layout.board_area().contains(x, y))?;
        self.camera()?.cell_at(x, y)
    }

    /// Each cell's glow, while a ripple runs.
    pub fn glow(&self) -> Option<Vec<u8>> {
        self.aim()?.ripple?.glow(self.cx.clock.now_ms())
    }

    pub(super) fn is_gliding(&self) -> bool {
        self.travel.is_moving(self.cx.clock.now_ms())
    }

    pub(super) fn is_held(&self) -> bool {
        matches!(self.travel, Travel::Held(_))
    }

    pub fn follow(&mut self, gesture: Gesture) {
        if let Some(aim) = self.aim.as_ref().filter(|aim| aim.movable) {
            self.travel = self.travel.following(gesture, aim, self.cx.clock.now_ms());
        }
    }

    /// Call it inside [`App::change`].
    pub fn release(&mut self, speed: Point) {
        if let Travel::Held(held) = self.travel {
            self.react(ScreenInput::Release(held, speed));
            self.glide(held);
        }
    }

    pub(super) fn aim_camera(&mut self, same_window: bool) {
        let aim = self.backdrop().aim(&self.cx);
        // A glide makes sense only within one window.
        match (self.aim.take().filter(|_| same_window), &aim) {
            // A panel that opens moves the board's window, and the board should not jump with it.
            (Some(before), Some(now)) if !now.layout.in_characters && !self.is_held() => {
                let pose = self.travel.pose(&before, self.cx.clock.now_ms());
                if before.pose().camera(&before.layout) != now.pose().camera(&now.layout) {
                    self.glide(Pose::matching(pose.camera(&before.layout), &now.layout));
                }
            }
            (Some(before), Some(now)) if before.framing != now.framing => {
                self.glide(self.travel.pose(&before, self.cx.clock.now_ms()));
            }
            (Some(_), Some(_)) => {}
            _ => self.travel = Travel::Resting,
        }
        self.aim = aim;
    }

    fn glide(&mut self, from: Pose) {
        self.travel = match self.cx.viewport.is_still() {
            true => Travel::Resting,
            false => Travel::Gliding { from, since_ms: self.cx.clock.now_ms() },
        };
    }
}
