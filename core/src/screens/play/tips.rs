//! Three tips on the board of a player's first game.

use super::events::Event;
use super::panel::Card;
use super::state::Play;
use crate::board::{Cell, CellSet};
use crate::context::Context;
use crate::screens::board::framing;
use crate::ui::board::BoardView;
use crate::ui::control::{Control, Tone};
use crate::ui::layout::Needs;
use crate::words::say;

/// The preference that counts the tips that are over.
const TOUR: &str = "tour";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tip {
    Zoom,
    SharedBox,
    Notes,
}

const TIPS: [Tip; 3] = [Tip::Zoom, Tip::SharedBox, Tip::Notes];

impl Play {
    /// Someone who has finished a game needs none.
    pub(super) fn tip(&self, cx: &Context) -> Option<Tip> {
        let is_new = cx.store.statistics().levels.iter().all(|level| level.win_rate().is_none());
        let next = TIPS.get(cx.store.preferences().count(TOUR) as usize);
        next.copied().filter(|_| is_new && self.panel.is_none() && !cx.viewport.is_terminal())
    }

    /// Ends the tip that shows, or all of them.
    pub(super) fn pass_tip(&self, all: bool, cx: &mut Context) {
        if let Some(tip) = self.tip(cx) {
            let over = if all { TIPS.len() } else { tip as usize + 1 };
            cx.change_preferences(|preferences| preferences.set_count(TOUR, over as u32));
        }
    }
}

impl Tip {
    pub fn card(self, cx: &Context) -> Card {
        let (title, body) = match self {
            Self::Zoom if framing::layout(Needs::default(), cx).zooms => {
                ("tour_zoom_title", "tour_zoom")
            }
            Self::Zoom => ("tour_zoom_title", "tour_zoom_large"),
            Self::SharedBox => ("tour_shared_title", "tour_shared"),
            Self::Notes => ("tour_notes_title", "tour_notes"),
        };
        let next = if self == Self::Notes { say!("ok") } else { say!("hint_next") };
        let next = Control::new("next_tour", next, Event::Tour { skip: false }).tone(Tone::Primary);
        let skip = Control::new("skip_tour", say!("hint_skip"), Event::Tour { skip: true });
        Card { title: say!(title), body: say!(body), actions: vec![next, skip] }
    }

    pub fn draw(self, board: &mut BoardView) {
        match self {
            Self::Zoom => board.marked = vec![board.current],
            Self::SharedBox => {
                board.outlined = Cell::all().filter(|cell| cell.is_shared()).collect::<CellSet>()
            }
            Self::Notes => {}
        }
    }
}
