//! Hands keys, presses and the passing of time to the screen on top.

use super::App;
use super::afterimage::AFTER_SURPRISE_MS;
use crate::screens::screen::ScreenInput;
use crate::ui::control::Trigger;
use crate::ui::focus::{self, Moved};
use crate::ui::key::{Key, Keystroke};
use crate::ui::sheet::RowKind;
use crate::ui::travel::Travel;

/// The screen on top has no such control.
#[derive(Debug)]
pub(crate) struct NotShown;

impl App {
    /// Something that the player did other than with fingers on the stage. It ends any drag.
    pub fn act<T>(&mut self, act: impl FnOnce(&mut Self) -> T) -> T {
        self.end_drag();
        self.by_player(act)
    }

    pub(super) fn by_player<T>(&mut self, act: impl FnOnce(&mut Self) -> T) -> T {
        self.change(|app| {
            // Whoever touches the game can see it, whatever the shell last said.
            (app.cx.in_foreground, app.last_input_ms) = (true, app.cx.clock.now_ms());
            (app.cx.remark, app.looked_ahead) = (None, false);
            act(app)
        })
    }

    /// A disabled control does nothing.
    pub fn press(&mut self, id: &str) -> Result<(), NotShown> {
        self.act(|app| app.press_now(id))
    }

    /// As [`App::press`], for a finger, which may have been aimed at something that has gone.
    pub fn tap_row(&mut self, id: &str) -> Result<(), NotShown> {
        if self.is_slip_on(id) { Ok(()) } else { self.press(id) }
    }

    pub(super) fn press_now(&mut self, id: &str) -> Result<(), NotShown> {
        let trigger = self.view().control(id).ok_or(NotShown)?.event;
        trigger.into_iter().for_each(|trigger| self.fire(trigger));
        Ok(())
    }

    /// Call it inside [`App::change`].
    pub(super) fn fire(&mut self, trigger: Trigger) {
        self.view.take();
        let (screen, cx) = self.top_and_context();
        let outcome = screen.fire(trigger, cx);
        self.go(outcome);
    }

    /// Whether the screen took it. Call it inside [`App::change`].
    pub fn react(&mut self, input: ScreenInput) -> bool {
        let (screen, cx) = self.top_and_context();
        screen.react(input, cx).map(|outcome| self.go(outcome)).is_some()
    }

    pub fn key(&mut self, stroke: Keystroke) {
        self.typing = true;
        self.act(|app| {
            if !app.react(ScreenInput::Key(stroke.clone())) {
                app.move_focus(stroke);
            }
        });
    }

    fn move_focus(&mut self, stroke: Keystroke) {
        // A panel's buttons are one list, however they wrap.
        let key = match (stroke.key, self.view().stage()) {
            (Key::Escape, _) => return self.go_back(),
            (Key::Left, Some(_)) => Key::Up,
            (Key::Right, Some(_)) => Key::Down,
            (key, _) => key,
        };
        let moved =
            |from: String| focus::on_key(focus::lines(self.view()), &from, &key, stroke.shift);
        if let Some(Moved { id, presses }) = self.focused().and_then(moved) {
            self.cx.focus = Some(id.clone());
            if presses {
                self.press_now(&id).expect("the focus moves only among the view's controls");
            }
        }
    }

    /// The id of the control that Enter would press.
    pub fn focused(&self) -> Option<String> {
        focus::among(self.view(), self.cx.focus.as_deref())
    }

    /// Changes the field or the slider that has this id.
    pub fn edit(&mut self, id: &str, input: ScreenInput) -> Result<(), NotShown> {
        let sheet = self.view().sheet().ok_or(NotShown)?;
        let row = sheet.rows().find(|row| row.controls.first().is_some_and(|it| it.id == id));
        match (row.map(|row| &row.kind), &input) {
            (Some(RowKind::Field(..)), ScreenInput::Edit(_))
            | (Some(RowKind::Slider { .. }), ScreenInput::Slide(_)) => {}
            _ => return Err(NotShown),
        }
        self.act(|app| {
            app.cx.focus = Some(id.to_owned());
            app.react(input);
        });
        Ok(())
    }

    /// Undoes one step of getting here. Call it inside [`App::change`].
    pub fn go_back(&mut self) {
        let (screen, cx) = self.top_and_context();
        let outcome = screen.go_back(cx);
        self.go(outcome);
    }

    /// Most ticks only ask where a glide has got to, and must not write the clock.
    pub fn tick(&mut self) {
        self.hold_if_due();
        let due = self.wake_at_ms.is_some_and(|at_ms| at_ms <= self.cx.clock.now_ms());
        // A browser learns late that saving has begun or ceased to fail.
        if due || self.cx.store.failure().is_some() != self.told_of_failure {
            if self.top().wake_at_ms().is_some() {
                self.remember_view(AFTER_SURPRISE_MS);
            }
            self.change(|app| {
                let now_ms = app.cx.clock.now_ms();
                app.cx.remark.take_if(|(_, until_ms)| *until_ms <= now_ms);
                app.cx.save_clock();
                app.react(ScreenInput::Tick);
            });
        }
    }

    /// The app has left the foreground. It may be killed at any moment, so this waits for a sync.
    pub fn leave(&mut self) {
        self.end_gestures();
        self.change(|app| {
            (app.cx.in_foreground, app.travel) = (false, Travel::Resting);
            app.cx.stop_clock();
            // A failure shows on screen.
            app.cx.store.sync().ok();
        });
    }
}
