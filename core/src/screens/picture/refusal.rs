//! Why a picture was not read, and what to try.

use super::corners::Corners;
use crate::context::Context;
use crate::import::PictureError;
use crate::paint::honours::placeholder;
use crate::screens::screen::{Outcome, Screen};
use crate::ui::control::{Control, Tone};
use crate::ui::icon::Icon;
use crate::ui::sheet::{Row, Section, Sheet};
use crate::ui::view::View;
use crate::words::say;

pub(super) struct Refusal {
    pub error: PictureError,
    /// For a picture in which the board may only have been missed.
    pub corners: Option<Corners>,
}

pub(super) enum Event {
    Mark(Corners),
    Close,
}

impl Screen for Refusal {
    type Event = Event;
    const NAME: &'static str = "unread_picture";

    fn view(&self, cx: &Context) -> View<Event> {
        let mark = self.corners.clone().map(|it| Control::named("mark_corners", Event::Mark(it)));
        let mut buttons =
            Vec::from_iter([Control::named("ok", Event::Close)].into_iter().chain(mark));
        // Corners that are off cut every cell askew, which looks like any other fault.
        let was_marked = self.corners.as_ref().is_some_and(Corners::were_tried);
        let cause = if was_marked { say!("picture_off_corners") } else { self.error.text() };
        if was_marked || self.error == PictureError::NoBoard {
            buttons.reverse();
        }
        buttons[0].tone = Tone::Primary;
        let sections = [
            Section::card([Row::paragraph(cause)]),
            Section::plain(buttons.into_iter().map(Row::button)),
        ];
        let emblem = (cx.viewport.height > 640.0).then(|| placeholder(Icon::Photo, &cx.theme()));
        Sheet { emblem, ..Sheet::new(say!("picture_unread"), sections) }.into()
    }

    fn update(&mut self, event: Event, _: &mut Context) -> Outcome {
        match event {
            Event::Mark(corners) => Outcome::open(corners),
            Event::Close => Outcome::Done,
        }
    }
}
