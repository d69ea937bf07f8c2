//! Practice: the player marks a pattern's cells, and then strikes a note that it removes.

mod board;
mod pad;
mod panel;
mod state;
mod workings;

use crate::context::Context;
use crate::game::Selection;
use crate::screens::board::events::BoardEvent;
use crate::screens::board::pencil::{Pencil, PencilEvent};
use crate::screens::board::pencilling::Pencilling;
use crate::screens::board::playfield::Playfield;
use crate::screens::screen::{Outcome, Screen, ScreenInput};
use crate::ui::key::{Key, Keystroke};
use crate::ui::travel::Aim;
use crate::ui::view::View;
pub(super) use state::Practice;
use state::{Event, Panel};

impl Screen for Practice {
    type Event = Event;
    const NAME: &'static str = "practice";

    fn view(&self, cx: &Context) -> View<Event> {
        self.stage(cx).into()
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Outcome {
        match event {
            Event::Board(event) if event.only_moves_the_view() => self.on_board(event, cx),
            // Once the answer is known, the board can only be looked at.
            Event::Board(_) | Event::Pencil(_) | Event::Mark | Event::SwitchPairs
                if self.is_over() => {}
            Event::Board(event) => {
                self.resume();
                if !self.pencil_takes(event, cx) {
                    self.on_board(event, cx);
                }
            }
            Event::Pencil(event) => {
                self.resume();
                self.on_pencil(event, cx);
            }
            Event::Mark => {
                self.resume();
                self.selection(cx).chosen.into_iter().for_each(|cell| self.mark(cell, cx));
            }
            Event::SwitchPairs => {
                let now = self.selection(cx);
                self.select(Selection { light_pairs: !now.light_pairs, ..now }, cx);
            }
            Event::Answering(answering) => {
                (self.panel, self.answering, self.pencil) = (None, answering, Pencil::Plain);
                self.set_selection(self.selection(cx).keeping(|_| false), cx);
                cx.announce(self.prompt(cx));
            }
            Event::Resume => self.resume(),
            Event::Open(panel) => {
                self.pointed |= panel == Panel::Hint;
                if panel != Panel::Task && !self.is_over() {
                    self.look_at_the_example();
                }
                self.open(panel, cx);
            }
            Event::Another => {
                *self = Self { panel: None, ..Self::new(self.topic, cx) };
                cx.announce(self.task());
            }
            Event::NextLesson => return Outcome::Done.then(Outcome::Confirm),
            Event::Close => return Outcome::Done,
        }
        Outcome::Stay
    }

    fn react(&mut self, input: ScreenInput, cx: &mut Context) -> Option<Outcome> {
        match input {
            ScreenInput::TapCell(cell) if !self.is_over() => {
                self.resume();
                if !self.pencil_taps(cell, cx) {
                    self.tap(cell, cx);
                }
            }
            ScreenInput::Release(pose, speed) => self.release(pose, speed, cx),
            ScreenInput::Key(stroke)
                if stroke.key == Key::Enter
                    && self.panel.is_none()
                    && self.pencil != Pencil::Plain =>
            {
                self.mark_chosen_note(cx);
            }
            ScreenInput::Key(stroke) => return Some(self.update(self.meaning(&stroke, cx)?, cx)),
            _ => return None,
        }
        Some(Outcome::Stay)
    }

    fn aim(&self, cx: &Context) -> Option<Aim> {
        Some(self.camera(cx))
    }
}

impl Practice {
    /// `None` for the keys that leave, or that move between the panel's buttons.
    fn meaning(&self, stroke: &Keystroke, cx: &Context) -> Option<Event> {
        let selection = self.selection(cx);
        let pencil = self.pencil.meaning(stroke, cx).filter(|&it| it != PencilEvent::SwitchCorners);
        match (&stroke.key, self.panel, stroke.letter().as_deref()) {
            (Key::Left, Some(Panel::Shown(n)), _) => {
                Some(Event::Open(Panel::Shown(n.checked_sub(1)?)))
            }
            (Key::Right, Some(Panel::Shown(n)), _) => self.later(n),
            (Key::Escape | Key::Enter | Key::Tab, Some(_), _) => None,
            (Key::Escape, ..) if selection.chosen.is_none() && selection.held.is_none() => None,
            (Key::Enter, ..) => self.switch_step().event,
            (_, Some(Panel::Hint), Some("h")) => Some(Event::Open(Panel::Shown(1))),
            (_, _, Some("h" | "t")) if self.is_over() => None,
            (_, _, Some("h")) => Some(Event::Open(Panel::Hint)),
            (_, _, Some("t")) => Some(Event::Open(Panel::Task)),
            (_, _, Some("l")) => Some(Event::SwitchPairs),
            (_, _, Some("x")) => Some(Event::Mark),
            _ => pencil.map(Event::Pencil).or(BoardEvent::of_key(stroke).map(Event::Board)),
        }
    }
}
