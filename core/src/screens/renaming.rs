//! Naming a puzzle, in the editor or in play.

use super::screen::{Outcome, Screen, ScreenInput};
use crate::context::Context;
use crate::game::{GameId, Setup};
use crate::puzzle::Name;
use crate::ui::control::{Control, Tone};
use crate::ui::sheet::{FieldKind, Row, RowKind, Section, Sheet};
use crate::ui::view::View;
use crate::words::say;

pub(super) struct Renaming {
    game: GameId,
    typed: String,
}

impl Renaming {
    pub fn of(setup: &Setup) -> Self {
        Self { game: setup.id, typed: setup.name.iter().map(Name::to_string).collect() }
    }
}

impl Screen for Renaming {
    type Event = ();
    const NAME: &'static str = "renaming";

    fn view(&self, _: &Context) -> View<()> {
        sheet(&self.typed, || ()).into()
    }

    fn update(&mut self, (): (), cx: &mut Context) -> Outcome {
        cx.store.rename(self.game, Name::new(&self.typed));
        Outcome::Done
    }

    fn react(&mut self, input: ScreenInput, _: &mut Context) -> Option<Outcome> {
        let ScreenInput::Edit(typed) = input else { return None };
        self.typed = typed;
        Some(Outcome::Stay)
    }
}

pub(super) fn sheet<E>(typed: &str, done: impl Fn() -> E) -> Sheet<E> {
    let field = Control::new("name", say!("draft_name_field"), done());
    let note = match typed.trim().chars().count() > Name::LONGEST {
        true => say!("name_too_long", Name::LONGEST),
        false => say!("draft_name_note"),
    };
    let ok = Row::button(Control::named("ok", done()).tone(Tone::Primary));
    let sections = [
        Section::card([Row::new(RowKind::Field(FieldKind::Name, typed.to_owned()), [field])]),
        Section::plain([Row::paragraph(note), ok]),
    ];
    Sheet::new(say!("draft_name"), sections)
}
