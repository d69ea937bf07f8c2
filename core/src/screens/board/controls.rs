//! The pad, the tools and the top line.

use super::events::BoardEvent;
use crate::board::{Cell, Digit, Grid};
use crate::context::Context;
use crate::game::history::Standing;
use crate::game::{Game, LIVES, MistakeMode, Selection};
use crate::screens::naming::{dotted, game_name};
use crate::settings::Switch;
use crate::ui::board::BoardView;
use crate::ui::camera::Framing;
use crate::ui::control::{Control, Tone};
use crate::ui::icon::Icon;
use crate::ui::layout::Slot;
use crate::ui::stage::TopLine;
use crate::words::{Text, say};

/// How often each digit stands on a finished board: once in every box.
const COPIES: usize = 41;

/// What the pad and the tools show of a board.
pub(crate) struct Pad {
    pub selection: Selection,
    pub framing: Framing,
    pub can_undo: bool,
    pub can_redo: bool,
    /// Whether a red digit is known to be wrong, and so is still to place.
    pub checked: bool,
    /// Whether holding a key does what the other mode would.
    pub holds: bool,
}

impl Pad {
    pub fn of_game(game: &Game, selection: Selection, framing: Framing) -> Self {
        let checked = game.setup().mistakes == MistakeMode::ThreeLives;
        Self {
            selection,
            framing,
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
            checked,
            holds: false,
        }
    }

    /// The control for a slot that means the same on every board.
    pub fn control(&self, slot: Slot, board: &BoardView) -> Option<Control<BoardEvent>> {
        let tool = |id, key, icon, event| Control::offered(id, say!(key), event).icon(icon);
        Some(match slot {
            Slot::Digit(digit) => self.key(digit, board),
            Slot::Focus(grid) => self.grid_button(grid, board),
            Slot::Map => {
                let key = if self.framing == Framing::Whole { "tool_zoom" } else { "tool_map" };
                tool("map", key, Icon::Map, Some(BoardEvent::SwitchZoom))
            }
            Slot::Both => tool("both", "tool_both", Icon::Both, Some(BoardEvent::SwitchPair))
                .spoken(say!("both_spoken"))
                .on(self.selection.pair_in_view().is_some()),
            Slot::Undo => {
                tool("undo", "tool_undo", Icon::Undo, self.can_undo.then_some(BoardEvent::Undo))
            }
            Slot::Redo => {
                tool("redo", "tool_redo", Icon::Redo, self.can_redo.then_some(BoardEvent::Redo))
            }
            Slot::Erase => tool("erase", "tool_erase", Icon::Erase, Some(BoardEvent::Erase)),
            Slot::Notes => tool("notes", "tool_notes", Icon::Notes, Some(BoardEvent::SwitchNotes))
                .on(self.selection.pencil),
            _ => return None,
        })
    }

    fn key(&self, digit: Digit, board: &BoardView) -> Control<BoardEvent> {
        let faces = board.cells.iter().map(|(_, face)| face);
        let placed = faces.filter(|face| face.digit == Some(digit) && !(self.checked && face.red));
        let left = COPIES.saturating_sub(placed.count());
        let key = Control::new(format!("digit_{digit}"), digit.name(), BoardEvent::Pad(digit));
        let other_mode = || {
            let key = if self.selection.pencil { "hold_enter" } else { "hold_pencil" };
            Control::new(
                format!("hold_{digit}"),
                say!(key, digit.name()),
                BoardEvent::HoldKey(digit),
            )
        };
        let key = Control { detail: Some(Text::verbatim(left)), ..key }
            .held(self.holds.then(other_mode))
            .spoken(say!("key_left", digit.name(), left))
            .tone(if left == 0 { Tone::Quiet } else { Tone::Plain })
            .on(self.selection.held == Some(digit));
        let sound =
            |cell: &Cell| board.cells[*cell].digit == Some(digit) && !board.cells[*cell].red;
        if self.framing != Framing::Whole && board.current.cells().filter(sound).count() == 9 {
            let spoken = say!("key_done_here", key.spoken.clone());
            return key.icon(Icon::Done).spoken(spoken);
        }
        key
    }

    fn grid_button(&self, grid: Grid, board: &BoardView) -> Control<BoardEvent> {
        let id = ["focus_tl", "focus_tr", "focus_c", "focus_bl", "focus_br"][grid as usize];
        let in_view = match self
            .selection
            .pair_in_view()
            .filter(|_| matches!(self.framing, Framing::Free(_)))
        {
            Some(corner) => grid == corner || grid == Grid::Centre,
            None => self.selection.zoomed && self.selection.grid == grid,
        };
        let control = Control::new(id, grid.initials(), BoardEvent::Focus(grid)).on(in_view);
        if board.marked.contains(&grid) {
            return control.spoken(say!("grid_has_step", grid.name())).tone(Tone::Primary);
        }
        let filled = say!("filled", (board.progress(grid) * 100.0) as usize);
        let news = board.news.contains(&grid).then(|| say!("grid_has_news"));
        let red = board.has_red(grid).then(|| say!("grid_has_mistake"));
        control
            .spoken(red.into_iter().chain(news).fold(Text::comma(grid.name(), filled), Text::comma))
    }
}

pub(crate) fn hint_button<E>(event: Option<E>) -> Control<E> {
    Control::offered("hint", say!("tool_hint"), event).icon(Icon::Hint)
}

pub(crate) fn top_line(game: &Game, cx: &Context) -> TopLine {
    let tally = match game.setup().mistakes {
        _ if !cx.wants(Switch::MistakeCount) => Text::default(),
        MistakeMode::ThreeLives if !game.is_unranked() => say!("tally_of", game.mistakes(), LIVES),
        _ => say!("tally", game.mistakes()),
    };
    let title = match game_name(game) {
        name if game.is_unranked() => dotted(name, say!("unranked")),
        name if cx.store.standing() == Standing::Replay => dotted(name, say!("replayed")),
        name if game.is_assisted() => dotted(name, say!("assisted")),
        name => name,
    };
    TopLine { shows_clock: cx.store.settings().show_clock, title, tally }
}
