//! What covers the screens while slow work runs. Closing it cancels the work.

use super::screen::{Outcome, Screen};
use crate::context::Context;
use crate::ui::control::Control;
use crate::ui::sheet::{Row, Section, Sheet};
use crate::ui::view::View;
use crate::words::Text;

pub(crate) struct Generating {
    pub title: Text,
    pub subtitle: Text,
}

pub(crate) struct Cancel;

impl Screen for Generating {
    type Event = Cancel;
    const NAME: &'static str = "generating";

    fn view(&self, _: &Context) -> View<Cancel> {
        let cancel = Section::plain([Row::button(Control::named("cancel", Cancel))]);
        let sheet = Sheet::new(self.title.clone(), [cancel]).subtitle(self.subtitle.clone());
        Sheet { busy: true, ..sheet }.into()
    }

    fn update(&mut self, _: Cancel, _: &mut Context) -> Outcome {
        Outcome::Done
    }
}
