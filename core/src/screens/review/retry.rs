//! A stall, tried again on a copy of the game that is never saved.

mod stage;

use crate::board::{Cell, CellSet, Digit};
use crate::coach::Advice;
use crate::context::Context;
use crate::context::help::move_of;
use crate::game::{Action, Applied, Game, Record, Scope, Selection};
use crate::review::{Cause, Stall, advice_for};
use crate::screens::board::events::BoardEvent;
use crate::screens::board::playfield::Playfield;
use crate::screens::play::hint::Hint;
use crate::screens::school;
use crate::screens::screen::{Outcome, Screen, ScreenInput};
use crate::solver::Technique;
use crate::sound::Sound;
use crate::ui::board::BoardView;
use crate::ui::effect::Haptic;
use crate::ui::key::Key;
use crate::ui::layout::Layout;
use crate::ui::travel::Aim;
use crate::ui::view::View;
use crate::words::{Text, say};

pub(super) struct Retry {
    game: Game,
    cause: Cause,
    stalled_ms: u64,
    selection: Selection,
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
        Self {
            game: game.clone(),
            cause: cause.clone(),
            stalled_ms: stall.ms,
            selection: Selection { grid, ..Selection::default() },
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
        (self.selection, self.spotlight) = match &self.panel {
            Some(Panel::Hint(hint)) if hint.points() && layout.zooms => {
                let (grid, spotlight) = hint.sight(&layout);
                (now.zoomed_into(grid), spotlight)
            }
            Some(Panel::Solved(_)) => (now, None),
            _ => (now.zoomed_out(), None),
        };
        cx.focus = None;
        self.spoken_panel().into_iter().for_each(|text| cx.announce(text));
    }

    fn make(&mut self, action: Action, cx: &mut Context) {
        let entered =
            if let Action::Enter { cell, digit } = action { Some((cell, digit)) } else { None };
        let counts = match action {
            Action::Undo if self.made > 0 => (self.made - 1, self.undone + 1),
            Action::Redo if self.undone > 0 => (self.made + 1, self.undone - 1),
            Action::Undo | Action::Redo => return,
            _ => (self.made + 1, 0),
        };
        (self.panel, self.spotlight, cx.focus) = (None, None, None);
        if matches!(self.game.apply(Record { clock_ms: 0, action }), Ok(Applied::Nothing) | Err(_))
        {
            return;
        }
        (self.made, self.undone) = counts;
        let is_solved = match self.cause {
            Cause::WrongDigits(_) => self.game.wrong_entries().is_empty(),
            _ => entered.is_some(),
        };
        if is_solved {
            self.panel = Some(Panel::Solved(entered));
            cx.cue(Some(Sound::House), Haptic::Success);
            self.present(cx);
        } else {
            cx.cue(Some(Sound::Note), Haptic::Selection);
            self.selection
                .chosen
                .into_iter()
                .for_each(|it| cx.announce(self.board(cx).describe(it)));
        }
    }

    /// Why the cell's digit must stay, if it must.
    fn objection(&self, cell: Cell) -> Option<Text> {
        let key = if self.game.is_given(cell) { "refused_given" } else { "retry_is_right" };
        (self.game.board()[cell] == self.game.solution()[cell]).then(|| say!(key))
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
                self.on_board(event, cx);
            }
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
                self.tap_cell(cell, cx);
            }
            ScreenInput::Release(pose, speed) => self.release(pose, speed, cx),
            ScreenInput::Key(stroke) => {
                let leaves = stroke.key == Key::Escape && self.selection.chosen.is_none();
                let event = match stroke.letter().as_deref() {
                    _ if leaves || self.is_solved() => return None,
                    _ if self.panel.is_some() && stroke.key == Key::Tab => return None,
                    Some("h") => Event::Hint,
                    Some("f") => Event::FillNotes,
                    _ => Event::Board(BoardEvent::of_key(&stroke)?),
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

impl Playfield for Retry {
    fn selection(&self, _: &Context) -> Selection {
        self.selection
    }

    fn set_selection(&mut self, selection: Selection, _: &mut Context) {
        (self.selection, self.spotlight) = (selection, None);
    }

    fn layout(&self, cx: &Context) -> Layout {
        self.laid_out(cx)
    }

    fn board(&self, cx: &Context) -> BoardView {
        self.board_view(cx)
    }

    /// A wrong digit is turned away, so that it cannot become a second cause.
    fn enter(&mut self, cell: Cell, digit: Digit, pencil: bool, cx: &mut Context) {
        match self.objection(cell) {
            Some(why) => cx.refuse(why),
            None if pencil && self.game.board()[cell].is_some() => {
                cx.refuse(say!("refused_filled"))
            }
            None if pencil => self.make(Action::Pencil { cells: CellSet::only(cell), digit }, cx),
            None if self.game.solution()[cell] == Some(digit) => {
                self.make(Action::Enter { cell, digit }, cx);
            }
            None => cx.refuse(say!("retry_not_there", digit.name())),
        }
    }

    fn stamp(&mut self, cell: Cell, digit: Digit, pencil: bool, cx: &mut Context) {
        match self.game.board()[cell] == Some(digit) {
            true => self.erase(cell, cx),
            false => self.enter(cell, digit, pencil, cx),
        }
    }

    fn erase(&mut self, cell: Cell, cx: &mut Context) {
        match self.objection(cell) {
            Some(why) => cx.refuse(why),
            None => self.make(Action::Clear { cells: CellSet::only(cell) }, cx),
        }
    }

    fn undo(&mut self, cx: &mut Context) {
        self.make(Action::Undo, cx);
    }

    fn redo(&mut self, cx: &mut Context) {
        self.make(Action::Redo, cx);
    }
}
