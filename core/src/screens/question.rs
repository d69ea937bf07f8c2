//! A question before something is given up.

use super::naming::{dotted, listed_name, slot_progress};
use super::screen::{Outcome, Role, Screen, Then};
use crate::context::Context;
use crate::game::Slot;
use crate::paint::miniature::thumbnail;
use crate::ui::control::{Control, Tone};
use crate::ui::sheet::{Row, Section, Sheet};
use crate::ui::view::View;
use crate::words::Text;

pub(super) struct Question {
    title: Text,
    /// The first asks, and any others list what is at stake.
    paragraphs: Vec<Text>,
    /// The game that it is about.
    game: Option<Slot>,
    /// Each answer but Cancel, and what it does once the question has closed.
    answers: Vec<(Answer, Then<()>)>,
}

struct Answer {
    id: &'static str,
    label: Text,
    tone: Tone,
}

pub(super) enum Event {
    Cancel,
    Answer(usize),
}

impl Question {
    /// A question whose answer `confirm` gives something up.
    pub fn new(
        title: Text,
        text: Text,
        yes: Text,
        then: impl FnOnce(&mut Context) -> Outcome + Send + 'static,
    ) -> Self {
        Self::open(title, text).answer("confirm", yes, Tone::Destructive, then)
    }

    /// A question with no answer yet but Cancel.
    pub fn open(title: Text, text: Text) -> Self {
        Self { title, paragraphs: vec![text], game: None, answers: Vec::new() }
    }

    /// Names the game, with its picture and its progress.
    pub fn about(self, game: &Slot) -> Self {
        let mut game = game.clone();
        game.unload();
        Self { game: Some(game), ..self }
    }

    pub fn listing(mut self, lines: Vec<Text>) -> Self {
        self.paragraphs.extend(lines);
        self
    }

    pub fn answer(
        mut self,
        id: &'static str,
        label: Text,
        tone: Tone,
        then: impl FnOnce(&mut Context) -> Outcome + Send + 'static,
    ) -> Self {
        // Answers that give something up come last.
        let comes_before = |(answer, _): &(Answer, _)| {
            answer.tone != Tone::Destructive || tone == Tone::Destructive
        };
        let place = self.answers.partition_point(comes_before);
        self.answers.insert(place, (Answer { id, label, tone }, Box::new(|(), cx| then(cx))));
        self
    }
}

impl Screen for Question {
    type Event = Event;
    const NAME: &'static str = "question";

    /// Keeping things as they are comes first, so that a stray Enter gives nothing up.
    fn view(&self, cx: &Context) -> View<Event> {
        let answers = self.answers.iter().enumerate().map(|(n, (answer, _))| {
            Control::new(answer.id, answer.label.clone(), Event::Answer(n)).tone(answer.tone)
        });
        let buttons = [Control::named("cancel", Event::Cancel)].into_iter().chain(answers);
        let name =
            self.game.as_ref().map(|it| dotted(listed_name(it.setup(), cx), slot_progress(it)));
        let side = (cx.viewport.height / 8.0).clamp(40.0, 96.0);
        let picture = self.game.iter().zip(name.clone()).map(|(game, name)| {
            Row::picture(thumbnail(&game.setup().givens, game.board(), side, &cx.theme()), name)
        });
        let text = Section::plain(self.paragraphs.iter().cloned().map(Row::paragraph));
        let (picture, buttons) =
            (Section::plain(picture), Section::plain(buttons.map(Row::button)));
        Sheet::new(self.title.clone(), [picture, text, buttons]).subtitle(name).into()
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Outcome {
        match event {
            Event::Cancel => Outcome::Done,
            Event::Answer(n) => Outcome::Done.then(self.answers.swap_remove(n).1((), cx)),
        }
    }

    fn role(&self) -> Role {
        Role::Question
    }
}
