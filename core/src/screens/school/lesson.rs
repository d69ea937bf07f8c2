//! One lesson: the idea, and then an example to step through.

use super::position;
use super::practice::Practice;
use super::topic::Topic;
use crate::context::Context;
use crate::paint::diagram::diagram;
use crate::school::Exercise;
use crate::screens::screen::{Outcome, Screen, ScreenInput};
use crate::ui::board::BoardView;
use crate::ui::control::{Control, Tone};
use crate::ui::key::Key;
use crate::ui::sheet::{Row, RowKind, Section, Sheet};
use crate::ui::view::View;
use crate::words::{Text, say};

/// Each lesson always shows the same example.
const EXAMPLE_SEED: u64 = 1;

pub(crate) struct LessonPage {
    topic: Topic,
    /// The words and the diagram of each.
    steps: Vec<(Text, BoardView)>,
    shown: usize,
}

pub(crate) enum Event {
    Show(usize),
    Practise,
}

impl LessonPage {
    pub fn new(topic: Topic) -> Self {
        let example = Exercise::new(topic.technique(), topic == Topic::SharedBoxes, EXAMPLE_SEED);
        let (lesson, plain) = (&example.lesson, position::plain(&example));
        let mut tinted = plain.clone();
        tinted.tint(&lesson.marks.houses);
        let mut steps = vec![(topic.idea(), plain), (lesson.pointer.clone(), tinted)];
        steps.extend(lesson.walk.iter().map(|link| {
            let board = position::marked(&example, &link.marks);
            let old_links = link.marks.links.len() - link.new_links;
            (link.words.clone(), BoardView { old_links, outlined: link.follow, ..board })
        }));
        if lesson.walk.is_empty() {
            steps.push((lesson.reason.clone(), position::marked(&example, &lesson.marks)));
        }
        steps.iter_mut().for_each(|(_, board)| board.grids.clone_from(&lesson.grids));
        Self { topic, steps, shown: 0 }
    }
}

impl Screen for LessonPage {
    type Event = Event;
    const NAME: &'static str = "lesson";

    fn view(&self, cx: &Context) -> View<Event> {
        let is_last = self.shown + 1 == self.steps.len() || cx.viewport.is_terminal();
        let practise = Control::named("practise", Event::Practise);
        let practise = practise.tone(if is_last { Tone::Primary } else { Tone::Plain });
        let (words, board) = &self.steps[self.shown];
        // Without its diagram the example would mean nothing. Practice can show one on the board.
        if cx.viewport.is_terminal() {
            let sections = [Row::paragraph(self.topic.idea()), Row::button(practise)];
            return Sheet::new(self.topic.name(), sections.map(|row| Section::plain([row]))).into();
        }

        // The words must be in sight with the diagram, on a short phone too.
        let side = cx.viewport.row_width().min((cx.viewport.safe_area().height - 350.0).max(240.0));
        let picture = diagram(board.clone(), side, &cx.board_style());
        let picture =
            RowKind::Picture { picture, description: say!("lesson_diagram"), areas: Vec::new() };
        let earlier =
            Control::offered("earlier", say!("back"), self.shown.checked_sub(1).map(Event::Show));
        let later = Control::offered(
            "later",
            say!("hint_next"),
            (!is_last).then_some(Event::Show(self.shown + 1)),
        );
        let later = later.tone(if is_last { Tone::Plain } else { Tone::Primary });
        let sections = [
            Section::card([Row::new(picture, []), Row::paragraph(words.clone())]),
            Section::footer([Row::buttons([earlier, later, practise])]),
        ];
        let place = say!("hint_stage", self.shown + 1, self.steps.len());
        Sheet::new(self.topic.name(), sections).subtitle(place).into()
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Outcome {
        match event {
            Event::Show(step) => {
                self.shown = step.min(self.steps.len() - 1);
                cx.announce(self.steps[self.shown].0.clone());
                Outcome::Stay
            }
            Event::Practise => Outcome::open(Practice::new(self.topic, cx)),
        }
    }

    fn react(&mut self, input: ScreenInput, cx: &mut Context) -> Option<Outcome> {
        let ScreenInput::Key(stroke) = input else { return None };
        let step = match stroke.key {
            Key::Left => self.shown.saturating_sub(1),
            Key::Right => self.shown + 1,
            _ => return None,
        };
        (!cx.viewport.is_terminal()).then(|| self.update(Event::Show(step), cx))
    }
}
