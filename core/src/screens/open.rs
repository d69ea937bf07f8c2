//! The ways to bring a puzzle in.

use super::editor::Editor;
use super::incoming::Incoming;
use super::screen::{Outcome, Screen, ScreenInput};
use super::starting;
use crate::context::Context;
use crate::puzzle::find_code;
use crate::ui::control::Control;
use crate::ui::effect::Effect;
use crate::ui::icon::Icon;
use crate::ui::sheet::{FieldKind, Row, RowKind, Section, Sheet};
use crate::ui::view::View;
use crate::words::{Text, say};

/// The most characters that the code field keeps: enough for a whole shared message.
const FIELD_LENGTH: usize = 10_000;

#[derive(Default)]
pub(super) struct Open {
    typed: String,
    error: Option<Text>,
}

pub(super) enum Event {
    PlayCode,
    Ask(Effect),
    TapIn,
}

impl Screen for Open {
    type Event = Event;
    const NAME: &'static str = "open";

    fn view(&self, cx: &Context) -> View<Event> {
        let field = Control::named("code", Event::PlayCode);
        let play = (!self.typed.trim().is_empty()).then_some(Event::PlayCode);
        let mut code = vec![Row::new(RowKind::Field(FieldKind::Code, self.typed.clone()), [field])];
        code.extend(self.error.clone().map(Row::paragraph));
        code.push(Row::button(Control::offered("play", say!("play"), play).icon(Icon::Play)));
        let ways = [
            Control::named("paste", Event::Ask(Effect::Paste)).icon(Icon::Paste),
            Control::named("choose_file", Event::Ask(Effect::ChooseFile)).icon(Icon::Folder),
            Control::named("tap_in", Event::TapIn).icon(Icon::Grid),
        ];
        let pictures = [
            Control::named("take_photo", Event::Ask(Effect::TakePhoto)).icon(Icon::Camera),
            Control::named("choose_picture", Event::Ask(Effect::ChoosePicture)).icon(Icon::Photo),
        ];
        let ways = pictures.into_iter().filter(|_| cx.system.scans_pictures).chain(ways);
        let mut cards = [Section::card(code), Section::card(ways.map(Row::button))];
        // Where there is no camera to offer, typing a code is the likeliest wish.
        if cx.system.scans_pictures {
            cards.reverse();
        }
        let ([first, second], note) = (cards, Section::plain([Row::paragraph(say!("open_note"))]));
        Sheet::new(say!("open"), [first, second.aside(), note.aside()]).into()
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Outcome {
        match event {
            Event::PlayCode => {
                if let Some(link) = Incoming::link(self.typed.as_bytes()) {
                    return link.take_in(cx);
                }
                match find_code(&self.typed).map_or_else(|| self.typed.parse(), Ok) {
                    Ok(code) => return starting::play_code(code, None, cx),
                    Err(cause) => cx.announce(self.error.insert(cause.text()).clone()),
                }
            }
            Event::Ask(effect) => cx.emit(effect),
            Event::TapIn => return Outcome::open(Editor::new(cx)),
        }
        Outcome::Stay
    }

    fn react(&mut self, input: ScreenInput, _: &mut Context) -> Option<Outcome> {
        let ScreenInput::Edit(text) = input else { return None };
        *self = Self { typed: text.chars().take(FIELD_LENGTH).collect(), error: None };
        Some(Outcome::Stay)
    }
}
