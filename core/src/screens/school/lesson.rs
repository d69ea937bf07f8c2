//! One lesson: a marked example with the idea beneath it, and then that example link by link.

use super::position::{self, Slide};
use super::practice::Practice;
use super::topic::Topic;
use crate::context::Context;
use crate::game::Selection;
use crate::school::{Exercise, Wanted};
use crate::screens::board::events::BoardEvent;
use crate::screens::board::framing;
use crate::screens::board::playfield::Playfield;
use crate::screens::screen::{Outcome, Screen, ScreenInput};
use crate::ui::board::BoardView;
use crate::ui::camera::Framing;
use crate::ui::control::{Control, Tone};
use crate::ui::icon::Icon;
use crate::ui::key::Key;
use crate::ui::layout::{Layout, Needs, PanelNeeds, Slot};
use crate::ui::stage::{PanelText, Stage, TopLine};
use crate::ui::travel::Aim;
use crate::ui::view::View;
use crate::words::{Text, say};

/// An example is as sparse as a first position in practice.
const EXAMPLE_NOTES: usize = 40;

pub(super) struct LessonPage {
    topic: Topic,
    slides: Vec<Slide>,
    shown: usize,
    /// The view of the whole example.
    framing: Framing,
    /// The view that the player has moved to instead.
    moved: Option<Selection>,
}

pub(super) enum Event {
    Show(usize),
    Practise,
    Close,
}

impl LessonPage {
    pub fn new(topic: Topic) -> Self {
        let Topic { technique, across, .. } = topic;
        let example =
            Exercise::new(Wanted { technique, across, notes: EXAMPLE_NOTES }, topic.example);
        let mut slides = vec![Slide::whole(&example, topic.idea())];
        slides.extend(Slide::walk(&example));
        for slide in &mut slides {
            slide.board.keep_only(&example.grids);
            slide.board.current = example.lesson.grids[0];
        }
        Self { topic, slides, shown: 0, framing: position::framing(&example), moved: None }
    }

    fn camera(&self, cx: &Context) -> Aim {
        let aim = framing::aim(self.selection(cx), self.layout(cx));
        Aim { framing: self.moved.map_or(self.framing, |_| aim.framing), ..aim }
    }
}

impl Screen for LessonPage {
    type Event = Event;
    const NAME: &'static str = "lesson";

    fn view(&self, cx: &Context) -> View<Event> {
        let later = (self.shown + 1 < self.slides.len()).then_some(Event::Show(self.shown + 1));
        let tones = [Tone::Primary, Tone::Plain];
        let [next, last] = if later.is_some() { tones } else { [tones[1], tones[0]] };
        let earlier = self.shown.checked_sub(1).map(Event::Show);
        let mut actions = [
            Control::offered("earlier", say!("back"), earlier),
            Control::offered("later", say!("hint_next"), later).tone(next),
            Control::named("practise", Event::Practise).tone(last),
        ]
        .into_iter();
        let control = |slot, _: &BoardView| match slot {
            Slot::Menu => Some(Control::new("back", say!("close"), Event::Close).icon(Icon::Back)),
            Slot::Action(_) => actions.next(),
            _ => None,
        };
        let tally = say!("hint_stage", self.shown + 1, self.slides.len());
        let top_line = TopLine { shows_clock: false, title: self.topic.name(), tally };
        let panel = PanelText { title: Text::default(), body: self.slides[self.shown].words(cx) };
        let stage = Stage::new(self.layout(cx), self.board(cx), top_line, control);
        Stage { panel: Some(panel), ..stage }.into()
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Outcome {
        match event {
            Event::Show(slide) => {
                self.shown = slide.min(self.slides.len() - 1);
                cx.announce(self.slides[self.shown].spoken.clone());
                Outcome::Stay
            }
            Event::Practise => Outcome::open(Practice::new(self.topic, cx)),
            Event::Close => Outcome::Done,
        }
    }

    fn react(&mut self, input: ScreenInput, cx: &mut Context) -> Option<Outcome> {
        match input {
            ScreenInput::Key(stroke) => match stroke.key {
                Key::Left => {
                    return Some(self.update(Event::Show(self.shown.saturating_sub(1)), cx));
                }
                Key::Right => return Some(self.update(Event::Show(self.shown + 1), cx)),
                _ => self.on_board(
                    BoardEvent::of_key(&stroke).filter(|it| it.only_moves_the_view())?,
                    cx,
                ),
            },
            ScreenInput::Release(pose, speed) => self.release(pose, speed, cx),
            // Practice ends so when the player asks for the next lesson.
            ScreenInput::Confirmed => {
                *self = Self::new(self.topic.following(cx)?);
                cx.announce(Text::titled(self.topic.name(), self.topic.idea()));
            }
            _ => return None,
        }
        Some(Outcome::Stay)
    }

    fn aim(&self, cx: &Context) -> Option<Aim> {
        Some(self.camera(cx))
    }
}

impl Playfield for LessonPage {
    fn selection(&self, _: &Context) -> Selection {
        self.moved.unwrap_or(Selection::default().zoomed_into(self.slides[0].board.current))
    }

    fn set_selection(&mut self, selection: Selection, _: &mut Context) {
        self.moved = Some(selection);
    }

    fn layout(&self, cx: &Context) -> Layout {
        let words = cx.words(&self.slides[self.shown].words(cx));
        let panel = Some(PanelNeeds::of(3, ["", &words]));
        let mut layout = framing::layout(Needs { panel, ..Needs::default() }, cx);
        // The camera would slide a corner grid to the window's corner, with nothing drawn beside it.
        if self.slides[0].board.grids.len() == 1 && !layout.in_characters {
            let side = layout.window.shorter_side();
            (layout.window, layout.overhang) = (layout.window.middle(side, side), 0.0);
        }
        layout
    }

    fn board(&self, _: &Context) -> BoardView {
        self.slides[self.shown].board.clone()
    }
}
