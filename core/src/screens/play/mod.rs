//! The game.

mod coaching;
mod crossing;
mod entering;
mod events;
pub(super) mod hint;
mod keys;
mod panel;
mod returning;
mod stage;
mod state;
mod tools;

use super::board::events::BoardEvent;
use super::board::pencilling::Pencilling;
use super::board::playfield::Playfield;
use super::paused::Paused;
use super::school;
use super::screen::{Outcome, Pick, Role, Screen, ScreenInput};
use crate::board::{Cell, CellSet, Grid};
use crate::context::Context;
use crate::context::moves::Move;
use crate::game::{Action, Applied};
use crate::ui::ripple::Ripple;
use crate::ui::travel::Aim;
use crate::ui::view::View;
use crossing::reached_across;
use events::{CoachEvent, Event};
pub(crate) use state::Play;

impl Screen for Play {
    type Event = Event;
    const NAME: &'static str = "play";

    fn view(&self, cx: &Context) -> View<Event> {
        self.stage(cx)
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Outcome {
        self.welcome_back(cx);
        match event {
            Event::Menu => return Outcome::open(Paused),
            Event::Home => return Outcome::Home,
            Event::Board(event) => {
                self.spotlight = None;
                if !event.only_moves_the_view() {
                    self.close_panel(cx);
                }
                self.choosing_several &= event != BoardEvent::Deselect;
                self.changed =
                    if event.only_moves_the_view() { self.changed } else { CellSet::EMPTY };
                if !self.pencil_takes(event, cx) {
                    self.on_board(event, cx);
                }
            }
            Event::Extend(step) => self.extend(step, cx),
            Event::Tool(tool) => self.use_tool(tool, cx),
            Event::Pencil(event) => {
                self.close_panel(cx);
                self.on_pencil(event, cx);
            }
            Event::Coach(event) => {
                self.changed = CellSet::EMPTY;
                let outcome = self.on_coach(event, cx);
                self.forget_news_in_view(cx);
                return outcome;
            }
            Event::Lesson(technique) => {
                self.at_school = true;
                return school::lesson(technique);
            }
            Event::GoOn => {}
            Event::ZoomOut => self.zoom_out(cx),
        }
        self.forget_news_in_view(cx);
        Outcome::Stay
    }

    fn react(&mut self, input: ScreenInput, cx: &mut Context) -> Option<Outcome> {
        if !matches!(input, ScreenInput::Tick | ScreenInput::Covered) {
            self.welcome_back(cx);
        }
        match input {
            ScreenInput::Key(stroke) => return self.on_key(&stroke, cx),
            ScreenInput::TapCell(cell) if self.choosing_several => {
                self.pick(cell, Pick::Toggle, cx)
            }
            ScreenInput::TapCell(cell) => self.tap(cell, cx),
            ScreenInput::Pick(cell, how) => self.pick(cell, how, cx),
            ScreenInput::Release(pose, speed) => {
                self.spotlight = None;
                self.release(pose, speed, cx);
            }
            ScreenInput::Covered if std::mem::take(&mut self.at_school) => {}
            ScreenInput::Covered => self.close_panel(cx),
            ScreenInput::Confirmed => {
                let event = self.asked_for.take()?;
                return Some(self.on_coach(event, cx));
            }
            ScreenInput::Moved(made) => self.after_move(made, cx),
            _ => return None,
        }
        self.forget_news_in_view(cx);
        Some(Outcome::Stay)
    }

    fn back(&self, cx: &Context) -> Option<Event> {
        match self.panel {
            Some(_) => Some(Event::Coach(CoachEvent::Close)),
            None if self.way_out(cx) => Some(Event::ZoomOut),
            None => Some(Event::Home),
        }
    }

    fn back_steps(&self, cx: &Context) -> usize {
        usize::from(self.panel.is_some()) + usize::from(self.way_out(cx)) + 1
    }

    fn aim(&self, cx: &Context) -> Option<Aim> {
        Some(self.camera(cx))
    }

    fn holds_clock(&self, cx: &Context) -> bool {
        cx.hours_away().is_some()
    }

    fn role(&self) -> Role {
        Role::Play
    }
}

impl Play {
    /// The first touch after hours away starts the clock. The last moves stay outlined for now.
    fn welcome_back(&mut self, cx: &mut Context) {
        if let Some(game) = cx.game().filter(|_| cx.hours_away().is_some()) {
            self.changed = returning::last_moves(game);
            cx.start_clock();
        }
    }

    /// Under a hint's reason, only a cell that it changes can be chosen. Any other tap just moves
    /// the camera, so that the marks stay.
    fn tap(&mut self, cell: Cell, cx: &mut Context) {
        if self.shown_hint().is_some_and(|hint| hint.is_telling() && !hint.changes(cell)) {
            self.spotlight = None;
            self.set_selection(self.selection(cx).towards(cell, &self.layout(cx)), cx);
        } else {
            self.close_panel(cx);
            self.changed = CellSet::EMPTY;
            if !self.pencil_taps(cell, cx) {
                self.tap_cell(cell, cx);
            }
        }
    }

    /// Every move of the player's goes through here.
    fn attempt(&mut self, action: Action, cx: &mut Context) -> Option<Applied> {
        let reached = cx.game().map_or(CellSet::EMPTY, |game| reached_across(&action, game));
        let made = cx.attempt(action)?;
        self.after_move(made, cx);
        if let Applied::Changed { cell: Some(origin) } = made.applied {
            self.cross_shared_box(origin, reached, made.finished.is_none(), cx);
        }
        Some(made.applied)
    }

    fn after_move(&mut self, made: Move, cx: &mut Context) {
        self.close_panel(cx);
        (self.choosing_several, self.changed) = (false, CellSet::EMPTY);
        if !made.notes_only {
            // What the coach said may no longer hold.
            (self.hint, self.marked) = (None, Vec::new());
        }
        let (Some(game), Applied::Changed { cell: Some(cell) } | Applied::Mistake { cell }) =
            (cx.game(), made.applied)
        else {
            self.faulty = CellSet::EMPTY;
            return;
        };
        // A mark that outlasted a new digit would tell whether that one is right.
        self.faulty.remove(cell);
        if !self.faulty.is_empty() {
            self.faulty = self.faulty & (game.wrong_entries() | game.missing_answers());
        }
        if made.finished.is_some() && !cx.viewport.is_still() {
            self.ripple = Some(Ripple {
                origin: cell,
                since_ms: cx.clock.now_ms(),
                within: made.finished.map(Grid::cell_set),
            });
        }
    }
}
