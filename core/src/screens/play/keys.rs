//! What each key does in a game.

use super::coaching::{CoachEvent, Panel};
use super::tools::Tool;
use super::{Event, Play};
use crate::context::Context;
use crate::game::{Colour, Scope};
use crate::screens::board::events::BoardEvent;
use crate::ui::key::{Key, Keystroke};

impl Play {
    /// `None` for the keys that move between the panel's buttons.
    pub(super) fn meaning(&self, stroke: &Keystroke, cx: &Context) -> Option<Event> {
        let is_arrow = matches!(stroke.key, Key::Up | Key::Down | Key::Left | Key::Right);
        match (self.panel, &stroke.key) {
            (Some(_), Key::Escape | Key::Enter | Key::Tab) => return None,
            // A hint sends the player to the board, so there the arrows still move the chosen cell.
            (Some(panel), _) if is_arrow && !matches!(panel, Panel::Hint | Panel::Stuck) => {
                return None;
            }
            (_, &Key::Digit { digit }) if !stroke.command && (stroke.alt || self.colouring) => {
                let colour = usize::try_from(digit - 1).map(|n| Colour::ALL.get(n).copied());
                return colour
                    .map_or(Some(None), |known| known.map(Some))
                    .map(Tool::Paint)
                    .map(Event::Tool);
            }
            _ if is_arrow && (stroke.shift || stroke.command) => {
                let plain = Keystroke { shift: false, command: false, ..stroke.clone() };
                return BoardEvent::of_key(&plain).map(Event::Extend);
            }
            _ => {}
        }
        let game = cx.game()?;
        let selection = game.selection();
        let scope = if stroke.shift { Scope::Board } else { Scope::Grid(selection.grid) };
        Some(Event::Tool(match stroke.letter().as_deref() {
            Some("h") => return Some(Event::Coach(CoachEvent::Hint)),
            Some("t") => return Some(Event::Coach(CoachEvent::Tools)),
            Some("p") => return Some(Event::Menu),
            Some("c") if !cx.viewport.is_terminal() => Tool::SwitchColours,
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
