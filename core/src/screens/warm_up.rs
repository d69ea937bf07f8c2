//! A new player's first minute: three digits on a board of its own, while the game's clock waits.
//!
//! One finishes a row. The next, in a shared box, finishes a column, and leaves a row of the centre
//! grid with one blank, which is the third.

use super::paused::Paused;
use crate::board::{Board, Cell, CellSet, Digit, Grid};
use crate::context::Context;
use crate::game::Selection;
use crate::puzzle::specimen;
use crate::screens::board::controls::Pad;
use crate::screens::board::events::BoardEvent;
use crate::screens::board::playfield::Playfield;
use crate::screens::board::{cells, framing};
use crate::screens::screen::{Outcome, Role, Screen, ScreenInput};
use crate::sound::Sound;
use crate::ui::board::{BoardView, Fill};
use crate::ui::control::{Control, Tone};
use crate::ui::effect::Haptic;
use crate::ui::icon::Icon;
use crate::ui::key::Key;
use crate::ui::layout::{Layout, Needs, PanelNeeds, Slot};
use crate::ui::ripple::Ripple;
use crate::ui::stage::{PanelText, Stage, TopLine};
use crate::ui::travel::Aim;
use crate::ui::view::View;
use crate::words::{Text, say};

/// The preference that is above 0 once the warm-up is over.
const TOUR: &str = "tour";

/// A digit that comes so soon after the last step's is its second tap.
const SECOND_TAP_MS: u64 = 400;

/// The keys of each step's title and body.
const STEPS: [(&str, &str); 5] = [
    ("warm_up_grids_title", "warm_up_grids"),
    ("warm_up_row_title", "warm_up_row"),
    ("warm_up_shared_title", "warm_up_shared"),
    ("warm_up_across_title", "warm_up_across"),
    ("warm_up_done_title", "warm_up_done"),
];

/// The digits to place, in the steps between the first and the last.
fn tasks() -> [Task; 3] {
    use Grid::{Centre, TopLeft};
    let row = |grid: Grid, row| (0..9).map(|column| grid.cell(row, column)).collect();
    let column = (0..9).map(|row| TopLeft.cell(row, 7)).collect();
    [
        Task { grid: TopLeft, cell: TopLeft.cell(2, 4), line: row(TopLeft, 2) },
        Task { grid: TopLeft, cell: TopLeft.cell(7, 7), line: column },
        Task { grid: Centre, cell: Centre.cell(1, 4), line: row(Centre, 1) },
    ]
}

#[derive(Clone, Copy)]
struct Task {
    grid: Grid,
    cell: Cell,
    /// The row or column in which it is the last blank.
    line: CellSet,
}

#[derive(Default)]
pub(crate) struct WarmUp {
    step: usize,
    /// When this step began, on the session's clock.
    since_ms: u64,
    selection: Selection,
    ripple: Option<Ripple>,
}

pub(crate) enum Event {
    Board(BoardEvent),
    Next,
    Finish,
    Menu,
    Home,
}

impl Screen for WarmUp {
    type Event = Event;
    /// It stands in for the game.
    const NAME: &'static str = "play";

    fn view(&self, cx: &Context) -> View<Event> {
        let (Aim { layout, framing, .. }, selection) = (self.camera(cx), self.selection);
        let (can_undo, can_redo, checked, holds) = Default::default();
        let pad = Pad { selection, framing, can_undo, can_redo, checked, holds };
        let is_last = self.step + 1 == STEPS.len();
        let control = |slot, board: &BoardView| match slot {
            Slot::Menu => Some(Control::named("menu", Event::Menu).icon(Icon::Menu)),
            Slot::Passing(_) if !is_last => {
                Some(Control::named("skip_tour", Event::Finish).icon(Icon::Next))
            }
            Slot::Action(_) => {
                let (label, event) =
                    if is_last { ("play", Event::Finish) } else { ("hint_next", Event::Next) };
                Some(Control::new("next_tour", say!(label), event).tone(Tone::Primary))
            }
            Slot::Digit(_) => Some(pad.control(slot, board)?.map(&|it| Some(Event::Board(it)))),
            _ => None,
        };
        let tally = say!("hint_stage", self.step + 1, STEPS.len());
        let top_line = TopLine { shows_clock: false, title: say!("warm_up"), tally };
        let (title, body) = STEPS[self.step];
        let panel = Some(PanelText { title: say!(title), body: say!(body) });
        Stage { panel, ..Stage::new(layout, self.board(cx), top_line, control) }.into()
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Outcome {
        match event {
            Event::Board(BoardEvent::Pad(digit) | BoardEvent::Type(digit)) => self.place(digit, cx),
            Event::Board(event) => self.on_board(event, cx),
            Event::Next => self.advance(cx),
            Event::Finish => {
                cx.change_preferences(|preferences| preferences.set_count(TOUR, 3));
                return Outcome::ShowGame;
            }
            Event::Menu => return Outcome::open(Paused),
            Event::Home => return Outcome::Home,
        }
        Outcome::Stay
    }

    fn react(&mut self, input: ScreenInput, cx: &mut Context) -> Option<Outcome> {
        match input {
            ScreenInput::Key(stroke) if stroke.key == Key::Escape => {
                return Some(self.update(Event::Finish, cx));
            }
            ScreenInput::Key(stroke) => {
                // A keyboard need not walk to the cell.
                self.selection.chosen = self.task().map(|task| task.cell);
                return Some(self.update(Event::Board(BoardEvent::of_key(&stroke)?), cx));
            }
            ScreenInput::TapCell(_) if self.step == 0 => self.advance(cx),
            ScreenInput::TapCell(cell) => self.choose(cell, cx),
            ScreenInput::Release(pose, speed) => self.release(pose, speed, cx),
            _ => return None,
        }
        Some(Outcome::Stay)
    }

    fn back(&self, _: &Context) -> Option<Event> {
        Some(Event::Home)
    }

    fn aim(&self, cx: &Context) -> Option<Aim> {
        Some(self.camera(cx))
    }

    fn holds_clock(&self, _: &Context) -> bool {
        true
    }

    fn role(&self) -> Role {
        Role::Play
    }
}

impl WarmUp {
    /// Whoever brings a puzzle of their own knows the rules. A terminal cannot show it.
    pub fn is_due(cx: &Context) -> bool {
        let is_new = cx.store.preferences().count(TOUR) == 0 && cx.store.library().is_new();
        let is_dealt = cx.game().is_some_and(|game| game.setup().origin.code().is_some());
        is_new && is_dealt && cx.has_window && !cx.viewport.is_terminal()
    }

    fn task(&self) -> Option<Task> {
        tasks().get(self.step.checked_sub(1)?).copied()
    }

    fn camera(&self, cx: &Context) -> Aim {
        Aim { ripple: self.ripple, ..framing::aim(self.selection, self.layout(cx)) }
    }

    fn place(&mut self, digit: Digit, cx: &mut Context) {
        let Some(Task { grid, cell, line }) = self.task() else { return };
        if self.selection.chosen != Some(cell) {
            if cx.clock.now_ms() < self.since_ms + SECOND_TAP_MS {
                return;
            }
            self.selection = self.selection.zoomed_into(grid);
            return cx.refuse(say!("warm_up_choose"));
        }
        if specimen().solution[cell] != Some(digit) {
            self.selection.held = Some(digit);
            return cx.refuse(say!("warm_up_taken", digit.name()));
        }
        cx.cue(Some(Sound::House), Haptic::Success);
        self.advance(cx);
        let within = Some(self.task().filter(|_| cell.is_shared()).map_or(line, |next| next.line));
        let ripple = Ripple { origin: cell, since_ms: cx.clock.now_ms(), within };
        self.ripple = (!cx.viewport.is_still()).then_some(ripple);
    }

    fn advance(&mut self, cx: &mut Context) {
        (self.step, self.since_ms) = (self.step + 1, cx.clock.now_ms());
        let (task, whole) = (self.task(), Selection::default());
        self.selection = task.map_or(whole, |task| whole.zoomed_into(task.grid));
        let (title, body) = STEPS[self.step];
        let place = task.map(|task| self.board(cx).describe(task.cell));
        cx.announce(place.into_iter().fold(Text::titled(say!(title), say!(body)), Text::follow));
    }
}

impl Playfield for WarmUp {
    fn selection(&self, _: &Context) -> Selection {
        self.selection
    }

    fn set_selection(&mut self, selection: Selection, _: &mut Context) {
        self.selection = Selection { pencil: false, held: None, ..selection };
    }

    fn layout(&self, cx: &Context) -> Layout {
        let ((title, body), over_tools) = (STEPS[self.step], self.task().is_some());
        let [title, body] = [title, body].map(|key| cx.words(&say!(key)));
        let panel =
            PanelNeeds { over_tools, ..PanelNeeds::of((!over_tools).into(), [&title, &body]) };
        framing::layout(Needs { panel: Some(panel), passing: 1, ..Needs::default() }, cx)
    }

    fn board(&self, cx: &Context) -> BoardView {
        let (puzzle, tasks) = (specimen(), tasks());
        let mut digits: Board = puzzle.givens.clone();
        for cell in tasks.iter().flat_map(|task| task.line.iter()) {
            digits[cell] = puzzle.solution[cell];
        }
        let mut board = cells::of_givens(&digits).framed(self.selection, self.camera(cx).framing);
        for (step, Task { cell, .. }) in (1..).zip(tasks) {
            let face = &mut board.cells[cell];
            (face.given, face.digit) = (false, face.digit.filter(|_| step < self.step));
        }
        let Some(task) = self.task() else {
            return BoardView {
                marked: Vec::from_iter((self.step == 0).then_some(Grid::TopLeft)),
                ..board
            };
        };
        for cell in task.line.iter() {
            let face = &mut board.cells[cell];
            let is_taken = face.digit.is_some() && face.digit == self.selection.held;
            face.fill = if is_taken { Fill::HintTarget } else { Fill::HintHouse };
        }
        self.selection.chosen.into_iter().for_each(|cell| board.cells[cell].fill = Fill::Chosen);
        BoardView { outlined: CellSet::only(task.cell), ..board }
    }
}
