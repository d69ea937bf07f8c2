//! A stall, tried again on a copy of the game that is never saved.

mod moves;
mod stage;

use crate::board::{Cell, CellSet, Digit};
use crate::coach::Advice;
use crate::context::Context;
use crate::context::help::move_of;
use crate::game::{Action, Game, Record, Scope, Selection};
use crate::review::{Cause, Stall, advice_for};
use crate::screens::board::events::BoardEvent;
use crate::screens::board::pencil::{Pencil, PencilEvent};
use crate::screens::board::pencilling::Pencilling;
use crate::screens::board::playfield::Playfield;
use crate::screens::play::hint::Hint;
use crate::screens::school;
use crate::screens::screen::{Outcome, Screen, ScreenInput};
use crate::solver::Technique;
use crate::ui::key::Key;
use crate::ui::travel::Aim;
use crate::ui::view::View;

pub(super) struct Retry {
    game: Game,
    cause: Cause,
    stalled_ms: u64,
    selection: Selection,
    pencil: Pencil,
    /// The moves made here, and those undone. Undo goes no further back than the stall.
    made: usize,
    undone: usize,
    panel: Option<Panel>,
    /// The cells of a hint, which the camera frames until the player moves it.
    spotlight: Option<CellSet>,
}

enum Panel {
    Hint(Hint),
    WrongDigits(CellSet),
    MissingAnswers(CellSet),
    Reveal(Cell, Digit),
    /// The stall is over, with the digit that ended it unless it was an erasure.
    Solved(Option<(Cell, Digit)>),
}

pub(super) enum Event {
    Board(BoardEvent),
    Pencil(PencilEvent),
    FillNotes,
    Hint,
    Lesson(Technique),
    ClosePanel,
    ZoomOut,
    Close,
}

impl Retry {
    /// It starts from the whole board, so that the player looks afresh.
    pub fn new(stall: &Stall, game: &Game, cause: &Cause) -> Self {
        let grid = stall.zoomed_into().map_or(game.selection().grid, |(grid, _)| grid);
        let selection = Selection { grid, ..Selection::default() };
        let mut game = game.clone();
        game.apply(Record { clock_ms: 0, action: Action::Select(selection) }).ok();
        Self {
            game,
            cause: cause.clone(),
            stalled_ms: stall.ms,
            selection,
            pencil: Pencil::Plain,
            made: 0,
            undone: 0,
            panel: None,
            spotlight: None,
        }
    }

    /// Opens the hint past the stages that say what the review has said already.
    pub fn show(&mut self, cx: &mut Context) {
        self.panel = self.advice();
        while let Some(Panel::Hint(hint)) = &mut self.panel
            && !hint.points()
            && let Some(depth) = hint.next()
        {
            hint.depth = depth;
        }
        self.present(cx);
    }

    fn advice(&self) -> Option<Panel> {
        Some(match advice_for(&self.game, self.selection.grid) {
            Advice::Step(lesson) => Panel::Hint(Hint::new(lesson)),
            Advice::Wrong(cells) => Panel::WrongDigits(cells),
            Advice::StruckAnswers(cells) => Panel::MissingAnswers(cells),
            Advice::OutOfTechniques { cell, digit } => Panel::Reveal(cell, digit),
            Advice::Solved => return None,
        })
    }

    /// Opens a hint, tells more of it, or makes its move.
    fn hint(&mut self, cx: &mut Context) {
        let action = match &mut self.panel {
            None => {
                self.panel = self.advice();
                return self.present(cx);
            }
            Some(Panel::Hint(hint)) => match hint.next() {
                Some(depth) => {
                    hint.depth = depth;
                    return self.present(cx);
                }
                None => move_of(&hint.lesson),
            },
            Some(Panel::WrongDigits(_)) => Action::ClearWrong,
            Some(Panel::MissingAnswers(_)) => self.game.putting_back(),
            Some(Panel::Reveal(cell, digit)) => Action::Enter { cell: *cell, digit: *digit },
            Some(Panel::Solved(_)) => return,
        };
        self.make(action, cx);
    }

    /// Turns the view to what the panel is about, and says it.
    fn present(&mut self, cx: &mut Context) {
        let (layout, now) = (self.layout(cx), self.selection);
        let now = Selection { held: None, ..now.keeping(|_| false) };
        let (selection, spotlight) = match &self.panel {
            Some(Panel::Hint(hint)) if hint.points() && layout.zooms => {
                let (grid, spotlight) = hint.sight(&layout);
                (now.zoomed_into(grid), spotlight)
            }
            Some(Panel::Solved(_)) => (now, None),
            _ => (now.zoomed_out(), None),
        };
        self.set_selection(selection, cx);
        (self.spotlight, cx.focus) = (spotlight, None);
        self.spoken_panel().into_iter().for_each(|text| cx.announce(text));
    }

    fn is_solved(&self) -> bool {
        matches!(self.panel, Some(Panel::Solved(_)))
    }
}

impl Screen for Retry {
    type Event = Event;
    const NAME: &'static str = "retry";

    fn view(&self, cx: &Context) -> View<Event> {
        self.stage(cx).into()
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Outcome {
        match event {
            Event::Lesson(technique) => return school::lesson(technique),
            Event::Close => return Outcome::Done,
            Event::ZoomOut => self.zoom_out(cx),
            Event::Board(event) if event.only_moves_the_view() => self.on_board(event, cx),
            _ if self.is_solved() => {}
            Event::Board(event) => {
                self.panel = None;
                if !self.pencil_takes(event, cx) {
                    self.on_board(event, cx);
                }
            }
            Event::Pencil(event) => self.on_pencil(event, cx),
            Event::FillNotes => self.make(Action::Fill { scope: Scope::Board }, cx),
            Event::Hint => self.hint(cx),
            Event::ClosePanel => (self.panel, self.spotlight, cx.focus) = (None, None, None),
        }
        Outcome::Stay
    }

    fn react(&mut self, input: ScreenInput, cx: &mut Context) -> Option<Outcome> {
        match input {
            ScreenInput::TapCell(_) if self.is_solved() => {}
            ScreenInput::TapCell(cell) => {
                self.panel = None;
                if !self.pencil_taps(cell, cx) {
                    self.tap_cell(cell, cx);
                }
            }
            ScreenInput::Release(pose, speed) => self.release(pose, speed, cx),
            ScreenInput::Key(stroke) if stroke.key == Key::Enter && self.panel.is_none() => {
                self.mark_chosen_note(cx);
            }
            ScreenInput::Key(stroke) => {
                let leaves = stroke.key == Key::Escape && self.selection.chosen.is_none();
                let event = match stroke.letter().as_deref() {
                    _ if leaves || self.is_solved() => return None,
                    _ if self.panel.is_some() && stroke.key == Key::Tab => return None,
                    Some("h") => Event::Hint,
                    Some("f") => Event::FillNotes,
                    _ => match self.pencil.meaning(&stroke, cx) {
                        Some(PencilEvent::SwitchCorners) => return None,
                        Some(event) => Event::Pencil(event),
                        None => Event::Board(BoardEvent::of_key(&stroke)?),
                    },
                };
                return Some(self.update(event, cx));
            }
            _ => return None,
        }
        Some(Outcome::Stay)
    }

    fn back(&self, cx: &Context) -> Option<Event> {
        match self.panel {
            Some(Panel::Solved(_)) => None,
            Some(_) => Some(Event::ClosePanel),
            None => self.way_out(cx).then_some(Event::ZoomOut),
        }
    }

    fn back_steps(&self, cx: &Context) -> usize {
        let steps = usize::from(self.panel.is_some()) + usize::from(self.way_out(cx));
        if self.is_solved() { 0 } else { steps }
    }

    fn aim(&self, cx: &Context) -> Option<Aim> {
        Some(self.camera(cx))
    }
}
