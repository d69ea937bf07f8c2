//! Practice: the player marks a pattern's cells, and then what it removes.

mod panel;

use super::position;
use super::topic::Topic;
use crate::board::{Cell, CellSet, Digit, DigitSet, Grid};
use crate::context::Context;
use crate::game::Selection;
use crate::school::{Exercise, Fault, judge};
use crate::screens::board::events::BoardEvent;
use crate::screens::board::framing;
use crate::screens::board::playfield::Playfield;
use crate::screens::screen::{Outcome, Screen, ScreenInput};
use crate::sound::Sound;
use crate::ui::board::{BoardView, Fill};
use crate::ui::camera::Pose;
use crate::ui::control::Control;
use crate::ui::effect::Haptic;
use crate::ui::icon::Icon;
use crate::ui::key::Key;
use crate::ui::layout::{Layout, Needs, PanelNeeds, Slot};
use crate::ui::stage::{PanelText, Stage, TopLine};
use crate::ui::travel::Aim;
use crate::ui::view::View;
use crate::words::{Text, say};

pub(super) struct Practice {
    topic: Topic,
    exercise: Exercise,
    selection: Selection,
    /// The cells that the player has marked as the pattern.
    pattern: CellSet,
    phase: Phase,
    /// Whether the player has asked where to look.
    pointed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    Marking,
    /// Choosing a cell, and then the digit that it loses or, for a single, holds.
    Answering,
    Judged(Cell, Digit, Result<(), Fault>),
    /// The player asked to see an answer.
    Shown,
}

pub(super) enum Event {
    /// Marks the chosen cell, or unmarks it.
    Mark,
    Marked,
    Answer(Digit),
    /// Goes back to the start of this exercise, with its marks kept.
    Again,
    Point,
    Show,
    Another,
    Close,
}

impl Practice {
    /// About every third exercise lies across two grids, where the technique can.
    pub fn new(topic: Topic, cx: &Context) -> Self {
        let seed = cx.clock.entropy();
        let across = topic == Topic::SharedBoxes || seed.is_multiple_of(3);
        Self::of(topic, Exercise::new(topic.technique(), across, seed))
    }

    pub(super) fn of(topic: Topic, exercise: Exercise) -> Self {
        let mut practice = Self {
            topic,
            exercise,
            selection: Selection::default(),
            pattern: CellSet::EMPTY,
            phase: Phase::Marking,
            pointed: false,
        };
        practice.begin();
        practice.look_at_the_example();
        practice
    }

    fn is_single(&self) -> bool {
        self.exercise.technique.tier() == 1
    }

    fn begin(&mut self) {
        self.phase = if self.is_single() { Phase::Answering } else { Phase::Marking };
    }

    fn look_at_the_example(&mut self) {
        let grids = &self.exercise.lesson.grids;
        let corner = grids.iter().find(|&&grid| grid != Grid::Centre && grids.len() == 2);
        let pose = corner.map(|&corner| Pose::of_pair(corner));
        self.selection = Selection { pose, ..Selection::default().zoomed_into(grids[0]) };
    }

    /// The chosen cell, if it is empty.
    fn blank(&self) -> Option<Cell> {
        self.selection.chosen.filter(|&cell| self.exercise.candidates.board()[cell].is_none())
    }

    fn answer(&mut self, digit: Digit, cx: &mut Context) {
        let Some(cell) = self.blank().filter(|_| self.phase == Phase::Answering) else { return };
        let Exercise { technique, candidates, .. } = &self.exercise;
        let verdict = judge(*technique, candidates, self.pattern, (cell, digit));
        self.phase = Phase::Judged(cell, digit, verdict);
        if verdict.is_ok() {
            self.topic.count_solved(cx);
            cx.cue(Some(Sound::House), Haptic::Success);
        } else {
            cx.cue(Some(Sound::Mistake), Haptic::Failure);
        }
    }

    fn mark(&mut self, cx: &mut Context) {
        if let Some(cell) = self.blank().filter(|_| self.phase == Phase::Marking) {
            if self.pattern.contains(cell) {
                self.pattern.remove(cell)
            } else {
                self.pattern.insert(cell)
            }
            cx.cue(None, Haptic::Selection);
            cx.announce(say!("said_chosen", self.pattern.len()));
        }
    }

    fn camera(&self, cx: &Context) -> Aim {
        framing::aim(self.selection, self.layout(cx))
    }
}

impl Screen for Practice {
    type Event = Event;
    const NAME: &'static str = "practice";

    fn view(&self, cx: &Context) -> View<Event> {
        let (title, body, actions) = self.panel();
        let mut actions = actions.into_iter();
        let control = |slot, _: &BoardView| match slot {
            Slot::Menu => Some(Control::named("back", Event::Close).icon(Icon::Back)),
            Slot::Action(_) => actions.next(),
            _ => None,
        };
        let tally = say!("school_solved", self.topic.solved(cx));
        let top_line = TopLine { shows_clock: false, title: self.topic.name(), tally };
        let stage = Stage::new(self.layout(cx), self.board(cx), top_line, control);
        Stage { panel: Some(PanelText { title, body }), ..stage }.into()
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Outcome {
        match event {
            Event::Mark => {
                self.mark(cx);
                return Outcome::Stay;
            }
            Event::Marked => (self.phase, self.selection.chosen) = (Phase::Answering, None),
            Event::Answer(digit) => self.answer(digit, cx),
            Event::Again => self.begin(),
            Event::Point => {
                self.pointed = true;
                self.begin();
                self.look_at_the_example();
            }
            Event::Show => {
                self.phase = Phase::Shown;
                self.look_at_the_example();
            }
            Event::Another => *self = Self::new(self.topic, cx),
            Event::Close => return Outcome::Done,
        }
        cx.focus = None;
        let (title, body, _) = self.panel();
        cx.announce(Text::titled(title, body));
        Outcome::Stay
    }

    fn react(&mut self, input: ScreenInput, cx: &mut Context) -> Option<Outcome> {
        match input {
            ScreenInput::TapCell(cell) => {
                self.choose(cell, cx);
                self.selection = self.selection.towards(cell, &self.layout(cx));
                self.mark(cx);
            }
            ScreenInput::Release(pose, speed) => self.release(pose, speed, cx),
            ScreenInput::Key(stroke) if matches!(stroke.key, Key::Tab | Key::Escape) => {
                return None;
            }
            ScreenInput::Key(stroke) if stroke.letter().as_deref() == Some("x") => {
                return Some(self.update(Event::Mark, cx));
            }
            ScreenInput::Key(stroke) => match BoardEvent::of_key(&stroke)? {
                BoardEvent::Type(digit) => return Some(self.update(Event::Answer(digit), cx)),
                event @ BoardEvent::Step { .. } => self.on_board(event, cx),
                event if event.only_moves_the_view() => self.on_board(event, cx),
                _ => {}
            },
            _ => return None,
        }
        Some(Outcome::Stay)
    }

    fn aim(&self, cx: &Context) -> Option<Aim> {
        Some(self.camera(cx))
    }
}

impl Playfield for Practice {
    fn selection(&self, _: &Context) -> Selection {
        self.selection
    }

    fn set_selection(&mut self, selection: Selection, _: &mut Context) {
        self.selection = selection;
    }

    fn layout(&self, cx: &Context) -> Layout {
        let (title, body, actions) = self.panel();
        let panel = PanelNeeds::of(actions.len(), [&cx.words(&title), &cx.words(&body)]);
        framing::layout(Needs { panel: Some(panel), ..Needs::default() }, cx)
    }

    fn board(&self, cx: &Context) -> BoardView {
        let mut board = match self.phase {
            Phase::Shown => position::marked(&self.exercise, &self.exercise.lesson.marks),
            _ => position::plain(&self.exercise),
        };
        if self.phase != Phase::Shown {
            if self.pointed {
                board.tint(&self.exercise.lesson.marks.houses);
            }
            self.pattern.iter().for_each(|cell| board.cells[cell].fill = Fill::HintCause);
        }
        match (self.phase, self.selection.chosen) {
            (Phase::Judged(cell, digit, verdict), _) => {
                let face = &mut board.cells[cell];
                face.fill = Fill::HintTarget;
                if self.is_single() {
                    (face.digit, face.red) = (Some(digit), verdict.is_err());
                } else {
                    face.crossed = DigitSet::only(digit);
                }
                board.outlined = verdict.err().and_then(Fault::cell).into_iter().collect();
            }
            (Phase::Marking, chosen) => board.outlined = chosen.into_iter().collect(),
            (Phase::Answering, Some(cell)) => board.cells[cell].fill = Fill::Chosen,
            _ => {}
        }
        board.framed(self.selection, self.camera(cx).framing)
    }
}
