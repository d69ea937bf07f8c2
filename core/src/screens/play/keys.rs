//! What each key does in a game.

use super::events::{CoachEvent, Event, Tool};
use super::state::{Panel, Play};
use crate::context::Context;
use crate::game::{Scope, Stroke};
use crate::screens::board::events::BoardEvent;
use crate::screens::board::pencil::Pencil;
use crate::screens::board::pencilling::Pencilling;
use crate::screens::board::playfield::Playfield;
use crate::screens::screen::{Outcome, Screen};
use crate::ui::key::{Key, Keystroke};
use crate::words::say;

impl Play {
    /// A mode that a key switches may have no button in sight, so each is told.
    pub(super) fn on_key(&mut self, stroke: &Keystroke, cx: &mut Context) -> Option<Outcome> {
        if stroke.key == Key::Enter && self.panel.is_none() {
            self.mark_chosen_note(cx);
            return Some(Outcome::Stay);
        }
        let before = self.modes(cx);
        let outcome = self.update(self.meaning(stroke, cx)?, cx);
        let switched = self.modes(cx).into_iter().zip(before).find(|(now, before)| now != before);
        if let Some(((name, on), _)) = switched.filter(|_| stroke.letter().is_some()) {
            cx.tell(say!(if on { "mode_on" } else { "mode_off" }, say!(name)));
        }
        Some(outcome)
    }

    /// The key of each mode's name, and whether it is on.
    fn modes(&self, cx: &Context) -> [(&'static str, bool); 8] {
        let selection = self.selection(cx);
        [
            ("mode_links", self.pencil.is_links()),
            ("mode_dashed", matches!(self.pencil, Pencil::Links { stroke: Stroke::Dashed, .. })),
            ("corner_marks", self.pencil == Pencil::Corners),
            ("mode_notes", selection.pencil),
            ("mode_colours", self.pencil.is_colours()),
            ("several", self.choosing_several),
            ("pairs", selection.light_pairs),
            ("digit_first", cx.store.settings().digit_first),
        ]
    }

    /// `None` for the keys that move between the panel's buttons.
    fn meaning(&self, stroke: &Keystroke, cx: &Context) -> Option<Event> {
        let is_arrow = matches!(stroke.key, Key::Up | Key::Down | Key::Left | Key::Right);
        match (self.panel, &stroke.key) {
            (Some(_), Key::Escape | Key::Enter | Key::Tab) => return None,
            // A hint sends the player to the board, so there the arrows still move the chosen cell.
            (Some(panel), _) if is_arrow && !matches!(panel, Panel::Hint | Panel::Stuck) => {
                return None;
            }
            // The keys beyond the last colour do nothing.
            (_, Key::Digit { .. })
                if !stroke.command && (stroke.alt || self.pencil.is_colours()) =>
            {
                return self.pencil.meaning(stroke, cx).map(Event::Pencil);
            }
            _ if is_arrow && (stroke.shift || stroke.command) => {
                let plain = Keystroke { shift: false, command: false, ..stroke.clone() };
                return BoardEvent::of_key(&plain).map(Event::Extend);
            }
            _ => {}
        }
        if let Some(event) = self.pencil.meaning(stroke, cx) {
            return Some(Event::Pencil(event));
        }
        let game = cx.game()?;
        let selection = game.selection();
        let scope = if stroke.shift { Scope::Board } else { Scope::Grid(selection.grid) };
        Some(Event::Tool(match stroke.letter().as_deref() {
            Some("h") => return Some(Event::Coach(CoachEvent::Hint)),
            Some("t") => return Some(Event::Coach(CoachEvent::Tools)),
            Some("p") => return Some(Event::Menu),
            Some("f") => Tool::Fill(scope),
            Some("x") => Tool::ClearNotes(scope),
            Some("v") => Tool::SwitchSeveral,
            Some("l") => Tool::SwitchPairs,
            Some("g") => Tool::SwitchDigitFirst,
            Some("k") if game.has_bookmark() => Tool::KeepTrial,
            Some("k") => Tool::Bookmark,
            Some("r") => Tool::BackToBookmark,
            Some("e") => Tool::Finish(selection.grid),
            _ => return BoardEvent::of_key(stroke).map(Event::Board),
        }))
    }
}
