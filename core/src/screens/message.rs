//! Something that the player should know.

use super::screen::{Outcome, Role, Screen};
use crate::context::Context;
use crate::ui::control::{Control, Tone};
use crate::ui::sheet::{Row, Section, Sheet};
use crate::ui::view::View;
use crate::words::{Text, say};

pub(crate) struct Message {
    title: Text,
    text: Text,
    role: Role,
}

pub(crate) struct Dismiss;

impl Message {
    pub fn new(title: Text, text: Text) -> Self {
        Self { title, text, role: Role::Page }
    }

    /// Word of a damaged save.
    pub fn of_recovery(text: Text) -> Self {
        Self { title: say!("recovery_title"), text, role: Role::Notice }
    }
}

impl Screen for Message {
    type Event = Dismiss;
    const NAME: &'static str = "message";

    fn view(&self, _: &Context) -> View<Dismiss> {
        let ok = Row::button(Control::named("ok", Dismiss).tone(Tone::Primary));
        let sections = [Row::paragraph(self.text.clone()), ok].map(|row| Section::plain([row]));
        Sheet::new(self.title.clone(), sections).into()
    }

    fn update(&mut self, _: Dismiss, _: &mut Context) -> Outcome {
        Outcome::Done
    }

    fn message(&self) -> Option<&Text> {
        Some(&self.text)
    }

    fn role(&self) -> Role {
        self.role
    }
}
