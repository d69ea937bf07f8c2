//! A look at the finished board: for a moment after the last move, or for as long as the player likes.

use super::board::controls::{self, Pad, hint_button};
use super::board::events::BoardEvent;
use super::board::playfield::Playfield;
use super::board::{cells, framing};
use super::screen::{Outcome, Screen, ScreenInput};
use crate::context::Context;
use crate::game::{Action, Game, Selection, Status};
use crate::ui::board::{BoardView, CellFace};
use crate::ui::control::Control;
use crate::ui::icon::Icon;
use crate::ui::key::Key;
use crate::ui::layout::Slot;
use crate::ui::ripple::Ripple;
use crate::ui::sheet::Sheet;
use crate::ui::stage::Stage;
use crate::ui::travel::Aim;
use crate::ui::view::View;
use crate::words::Text;

/// How long a lost board stays before the results.
const LAST_LOOK_MS: u64 = 1200;

pub(crate) struct Ending {
    selection: Selection,
    ripple: Option<Ripple>,
    /// When the results take over. Without it, they wait while the player looks around.
    until_ms: Option<u64>,
}

pub(crate) enum Event {
    Board(BoardEvent),
    ZoomOut,
    Close,
}

impl Ending {
    /// What follows the move that ended the game, unless the results come at once.
    pub fn after_last_move(cx: &Context) -> Option<Self> {
        let (game, now_ms) = (cx.game()?, cx.clock.now_ms());
        let selection = game.selection();
        if game.status() == Status::Lost {
            // A lost game rests on its last mistake.
            return Some(Self { selection, ripple: None, until_ms: Some(now_ms + LAST_LOOK_MS) });
        }
        let origin = match game.history().last()?.action {
            Action::Enter { cell, .. } => cell,
            _ => selection.chosen.unwrap_or(selection.grid.cell(4, 4)),
        };
        let ripple = Ripple { origin, since_ms: now_ms, within: None };
        let ending =
            Self { ripple: Some(ripple), until_ms: Some(ripple.until_ms()), ..Self::review(cx) };
        (!cx.viewport.reduce_motion).then_some(ending)
    }

    pub fn review(cx: &Context) -> Self {
        let grid = cx.game().map(Game::selection).unwrap_or_default().grid;
        Self { selection: Selection { grid, ..Selection::default() }, ripple: None, until_ms: None }
    }

    /// While an ending plays by itself, a second tap on the last digit must not disturb it.
    fn is_review(&self) -> bool {
        self.until_ms.is_none()
    }

    fn camera(&self, cx: &Context) -> Aim {
        let aim = framing::aim(self.selection, self.layout(cx));
        Aim { movable: aim.movable && self.is_review(), ripple: self.ripple, ..aim }
    }
}

impl Screen for Ending {
    type Event = Event;
    const NAME: &'static str = "ending";

    fn view(&self, cx: &Context) -> View<Event> {
        let Some(game) = cx.game() else { return Sheet::new(Text::default(), []).into() };
        let Aim { layout, framing, .. } = self.camera(cx);
        let pad = Pad::of_game(game, self.selection, framing);
        let offer = |event: BoardEvent| {
            let looks = event.only_moves_the_view()
                || matches!(event, BoardEvent::Pad(_) | BoardEvent::Focus(_));
            (looks && self.is_review()).then_some(Event::Board(event))
        };
        let control = |slot, board: &BoardView| match slot {
            Slot::Menu => Some(Control::named("back", Event::Close).icon(Icon::Back)),
            Slot::Hint => Some(hint_button(None)),
            _ => Some(pad.control(slot, board)?.map(&offer)),
        };
        Stage::new(layout, self.board(cx), controls::top_line(game, cx), control).into()
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Outcome {
        match event {
            Event::Board(event) => self.on_board(event, cx),
            Event::ZoomOut => self.zoom_out(cx),
            Event::Close => return Outcome::Done,
        }
        Outcome::Stay
    }

    fn react(&mut self, input: ScreenInput, cx: &mut Context) -> Option<Outcome> {
        match input {
            ScreenInput::Key(stroke) if matches!(stroke.key, Key::Enter | Key::Escape) => {
                return Some(Outcome::Done);
            }
            ScreenInput::Tick => {
                return (self.until_ms? <= cx.clock.now_ms()).then_some(Outcome::Done);
            }
            _ if !self.is_review() => return None,
            ScreenInput::TapCell(cell) => self.tap_cell(cell, cx),
            ScreenInput::Key(stroke) => self.on_board(BoardEvent::of_key(&stroke)?, cx),
            ScreenInput::Release(pose, speed) => self.release(pose, speed, cx),
            _ => return None,
        }
        Some(Outcome::Stay)
    }

    fn back(&self, cx: &Context) -> Option<Event> {
        (self.is_review() && self.way_out(cx)).then_some(Event::ZoomOut)
    }

    fn aim(&self, cx: &Context) -> Option<Aim> {
        Some(self.camera(cx))
    }

    fn wake_at_ms(&self) -> Option<u64> {
        self.until_ms
    }
}

impl Playfield for Ending {
    fn selection(&self, _: &Context) -> Selection {
        self.selection
    }

    fn set_selection(&mut self, selection: Selection, _: &mut Context) {
        self.selection = Selection { pencil: false, ..selection };
    }

    fn board(&self, cx: &Context) -> BoardView {
        let board = cx.game().map_or_else(|| BoardView::new(CellFace::blank), cells::of_game);
        board.framed(self.selection, self.camera(cx).framing).highlighted(self.selection, cx)
    }
}
