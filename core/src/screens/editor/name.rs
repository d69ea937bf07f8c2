//! The name of the puzzle that is being entered.

use crate::puzzle::Name;
use crate::ui::control::{Control, Tone};
use crate::ui::sheet::{FieldKind, Row, RowKind, Section, Sheet};
use crate::words::say;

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
