//! The question about one doubtful cell.

use crate::board::Digit;
use crate::coach::names;
use crate::context::Context;
use crate::import::Doubt;
use crate::paint::photo;
use crate::screens::naming::dotted;
use crate::ui::control::{Control, Tone};
use crate::ui::sheet::{Row, Section, Sheet};
use crate::words::say;

pub(super) struct Question<'a> {
    pub doubt: &'a Doubt,
    /// Which of how many, counted from 1.
    pub number: (usize, usize),
    /// What the cell was read as.
    pub digit: Option<Digit>,
    pub is_given: bool,
}

pub(super) enum Answer {
    /// The cell holds this, and the next doubt follows.
    Digit(Option<Digit>),
    IsGiven(bool),
}

impl Question<'_> {
    pub fn sheet<E>(&self, event: fn(Answer) -> E, cx: &Context) -> Sheet<E> {
        let place = names::cell_in_full(self.doubt.cell, self.doubt.cell.home());
        let share = if cx.viewport.has_two_columns() { 0.5 } else { 0.25 };
        let side = (cx.viewport.safe_area().height * share).clamp(80.0, 200.0);
        let piece = (!cx.viewport.is_terminal()).then(|| photo::piece(&self.doubt.piece, side));
        let piece = piece.map(|piece| Row::picture(piece, place.clone()));
        let keep = self
            .digit
            .map_or_else(|| say!("doubt_keep_blank"), |digit| say!("doubt_keep", digit.name()));
        let keep = Control::new("keep", keep, event(Answer::Digit(self.digit))).tone(Tone::Primary);
        let kinds = [("doubt_printed", true), ("doubt_written", false)].map(|(id, is_given)| {
            Control::named(id, event(Answer::IsGiven(is_given))).on(is_given == self.is_given)
        });
        let key = |digit: Digit| {
            Control::new(format!("digit_{digit}"), digit.name(), event(Answer::Digit(Some(digit))))
        };
        let blank = Control::named("doubt_none", event(Answer::Digit(None)));
        let first = Row::buttons(Digit::all().take(5).map(key));
        let second = Row::buttons(Digit::all().skip(5).map(key));
        let sections = [
            Section::plain(piece.into_iter().chain([Row::button(keep)])),
            Section::plain([Row::choice(kinds), first, second, Row::button(blank)]).aside(),
        ];
        let number = say!("doubt_number", self.number.0, self.number.1);
        Sheet::new(say!("doubt_title"), sections).subtitle(dotted(number, place))
    }
}
