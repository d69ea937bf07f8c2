//! The name of the puzzle that is being entered.

use crate::context::Context;
use crate::puzzle::Name;
use crate::screens::screen::{Outcome, Screen, ScreenInput};
use crate::ui::control::{Control, Tone};
use crate::ui::sheet::{FieldKind, Row, RowKind, Section, Sheet};
use crate::ui::view::View;
use crate::words::say;

pub(super) struct NameSheet {
    /// As it stands in the field, with the spaces that the name drops.
    typed: String,
}

pub(super) struct Done;

impl NameSheet {
    pub fn open(cx: &Context) -> Outcome {
        let typed = cx.store.draft_name().map(Name::to_string).unwrap_or_default();
        Outcome::open(Self { typed })
    }
}

impl Screen for NameSheet {
    type Event = Done;
    const NAME: &'static str = "name";

    fn view(&self, _: &Context) -> View<Done> {
        let field = Control::new("name", say!("draft_name_field"), Done);
        let sections = [
            Section::card([Row::new(RowKind::Field(FieldKind::Name, self.typed.clone()), [field])]),
            Section::plain([
                Row::paragraph(say!("draft_name_note")),
                Row::button(Control::named("ok", Done).tone(Tone::Primary)),
            ]),
        ];
        Sheet::new(say!("draft_name"), sections).into()
    }

    fn update(&mut self, _: Done, _: &mut Context) -> Outcome {
        Outcome::Done
    }

    fn react(&mut self, input: ScreenInput, cx: &mut Context) -> Option<Outcome> {
        let ScreenInput::Edit(text) = input else { return None };
        self.typed = text.chars().take(Name::LONGEST).collect();
        cx.store.set_draft_name(Name::new(&self.typed));
        Some(Outcome::Stay)
    }
}
