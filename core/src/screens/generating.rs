//! What covers the screens while slow work runs. Closing it cancels the work.

use super::naming::dotted;
use super::screen::{Outcome, Screen, ScreenInput};
use crate::context::Context;
use crate::ui::control::Control;
use crate::ui::sheet::{Row, Section, Sheet};
use crate::ui::view::View;
use crate::words::Text;

pub(crate) struct Generating {
    title: Text,
    subtitle: Text,
    since_ms: u64,
    /// The whole seconds that the player has waited, which show that the work goes on.
    seconds: u64,
}

impl Generating {
    pub fn new(title: Text, subtitle: Text, cx: &Context) -> Self {
        Self { title, subtitle, since_ms: cx.clock.now_ms(), seconds: 0 }
    }
}

pub(crate) struct Cancel;

impl Screen for Generating {
    type Event = Cancel;
    const NAME: &'static str = "generating";

    fn view(&self, _: &Context) -> View<Cancel> {
        let cancel = Section::plain([Row::button(Control::named("cancel", Cancel))]);
        let waited = (self.seconds > 0).then(|| Text::clock(self.seconds * 1000));
        let subtitle = waited.into_iter().fold(self.subtitle.clone(), dotted);
        let sheet = Sheet::new(self.title.clone(), [cancel]).subtitle(subtitle);
        Sheet { busy: true, ..sheet }.into()
    }

    fn update(&mut self, _: Cancel, _: &mut Context) -> Outcome {
        Outcome::Done
    }

    fn react(&mut self, input: ScreenInput, cx: &mut Context) -> Option<Outcome> {
        self.seconds = (cx.clock.now_ms() - self.since_ms) / 1000;
        (input == ScreenInput::Tick).then_some(Outcome::Stay)
    }

    fn wake_at_ms(&self) -> Option<u64> {
        Some(self.since_ms + (self.seconds + 1) * 1000)
    }
}
