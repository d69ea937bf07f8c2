//! What practice asks, and what it says of an answer.

use super::state::{Event, Panel, Practice};
use crate::board::{CellSet, Digit};
use crate::coach::names;
use crate::context::Context;
use crate::school::Fault;
use crate::screens::school::topic::LEARNED;
use crate::ui::control::{Control, Tone};
use crate::ui::stage::PanelText;
use crate::words::{Text, say};

impl Practice {
    pub(super) fn open(&mut self, panel: Panel, cx: &mut Context) {
        (self.panel, cx.focus) = (Some(panel), None);
        let said = match panel {
            Panel::Hint => Some(self.slides[0].spoken.clone()),
            Panel::Shown(n) => Some(self.slides[n].spoken.clone()),
            _ => self.card(cx).map(|(text, _)| Text::titled(text.title, text.body)),
        };
        said.into_iter().for_each(|said| cx.announce(said));
    }

    /// The panel's words and buttons, while it is open.
    pub(super) fn card(&self, cx: &Context) -> Option<(PanelText, Vec<Control<Event>>)> {
        let primary = |id, key, event| Control::new(id, say!(key), event).tone(Tone::Primary);
        let help = match self.pointed {
            true => Control::new("show", say!("hint_more"), Event::Open(Panel::Shown(1))),
            false => Control::new("hint", say!("hint_title"), Event::Open(Panel::Hint)),
        };
        let another = Control::named("another", Event::Another);
        let (title, body, actions) = match self.panel? {
            Panel::Task => {
                let start = primary("start", "practice_start", Event::Resume);
                (say!("practice_find"), self.task(), vec![start, help])
            }
            Panel::Hint => {
                let again = primary("start", "practice_try", Event::Resume);
                (say!("hint_title"), self.slides[0].words(cx), vec![again, help])
            }
            Panel::Verdict(_, digit, Err(fault)) => {
                let again = primary("again", "practice_again", Event::Resume);
                (say!("practice_wrong"), self.why(fault, digit), vec![again, help])
            }
            Panel::Verdict(cell, digit, Ok(())) => {
                let key = if self.is_single() { "practice_placed" } else { "practice_removed" };
                let result = say!(key, digit.name(), self.places(CellSet::only(cell)));
                let just_learned = self.topic.solved(cx) == LEARNED;
                match self.topic.following(cx).filter(|_| just_learned) {
                    Some(next) => {
                        let onward = primary("next_lesson", "school_next", Event::NextLesson);
                        let body = Text::follow(result, say!("practice_comes_next", next.name()));
                        (say!("practice_learned"), body, vec![onward, another])
                    }
                    None => {
                        let close = Control::new("done", say!("close"), Event::Close);
                        (say!("practice_right"), result, vec![another.tone(Tone::Primary), close])
                    }
                }
            }
            Panel::Shown(n) => {
                let earlier = n.checked_sub(1).map(|n| Event::Open(Panel::Shown(n)));
                let earlier = Control::offered("earlier", say!("back"), earlier);
                let later = Control::offered("later", say!("hint_next"), self.later(n));
                let actions = match later.is_enabled() {
                    true => vec![earlier, later.tone(Tone::Primary), another],
                    false => vec![earlier, later, another.tone(Tone::Primary)],
                };
                (say!("hint_stage", n + 1, self.slides.len()), self.slides[n].words(cx), actions)
            }
        };
        Some((PanelText { title, body }, actions))
    }

    pub(super) fn later(&self, shown: usize) -> Option<Event> {
        (shown + 1 < self.slides.len()).then_some(Event::Open(Panel::Shown(shown + 1)))
    }

    /// Where to look, and what to tap.
    pub(super) fn task(&self) -> Text {
        let place = say!("practice_look", names::grids(&self.exercise.grids));
        let then =
            say!(if self.is_single() { "practice_then_digit" } else { "practice_then_note" });
        Text::follow(Text::follow(place, self.topic.task()), then)
    }

    /// Any one of them.
    fn places(&self, cells: CellSet) -> Text {
        let names = cells.iter().map(|cell| names::cell_in_full(cell, self.exercise.grids[0]));
        names.reduce(|one, other| say!("practice_or", one, other)).unwrap_or_default()
    }

    fn why(&self, fault: Fault, digit: Digit) -> Text {
        let (digit, cell) = (digit.name(), self.places(fault.cells()));
        match fault {
            Fault::Clashes(_) if self.is_single() => say!("fault_clashes", digit, cell),
            Fault::Clashes(_) => say!("fault_no_note", digit),
            Fault::OtherPlaces(_) => say!("fault_other_places", digit),
            Fault::OtherDigits(others) => say!("fault_other_digits", names::digits(others)),
            Fault::Missing(_) => say!("fault_missing", cell),
            Fault::Extra(_) => say!("fault_extra", cell),
            Fault::Count(count) => say!("fault_count", count, self.workings.pattern().len()),
            Fault::TooFew(count) => say!("fault_too_few", count),
            Fault::NoCommonHouse => say!("fault_no_house"),
            Fault::NoCrossing => say!("fault_no_crossing"),
            Fault::Lines(count) => say!("fault_lines", count),
            Fault::Lacks(_) => say!("fault_lacks", digit, cell),
            Fault::AlsoFits(_) => say!("fault_also_fits", digit, cell),
            Fault::TooManyDigits(digits) => say!("fault_too_many_digits", names::digits(digits)),
            Fault::TooFewConfined(count) => say!("fault_too_few_confined", count),
            Fault::NotTwoNotes(_) => say!("fault_not_two", cell),
            Fault::Unlinked => Text::follow(say!("fault_unlinked"), self.topic.task()),
            Fault::NotRemoved => say!("fault_not_removed", digit),
            Fault::RemovesNothing => say!("fault_removes_nothing"),
            Fault::OneGrid => say!("fault_one_grid"),
        }
    }
}
