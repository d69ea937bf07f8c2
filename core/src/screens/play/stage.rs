//! The game's board, camera and controls.

use super::events::{CoachEvent, Event, Tool};
use super::panel::{Card, pencil, tool};
use super::state::{Panel, Play};
use super::{returning, tools};
use crate::context::Context;
use crate::screens::board::controls::{self, Pad, hint_button};
use crate::screens::board::pencil::Pencil;
use crate::screens::board::playfield::Playfield;
use crate::screens::board::{cells, framing};
use crate::ui::board::{BoardView, CellFace, Fill};
use crate::ui::camera::Framing;
use crate::ui::control::Control;
use crate::ui::icon::Icon;
use crate::ui::layout::{Layout, Needs, PanelNeeds, Slot};
use crate::ui::sheet::Sheet;
use crate::ui::stage::{PanelText, Stage};
use crate::ui::travel::Aim;
use crate::ui::view::View;
use crate::words::{Text, say};

impl Play {
    pub(super) fn laid_out(&self, cx: &Context) -> Layout {
        let panel = self.card(cx).map(|Card { title, body, actions }| PanelNeeds {
            leads: self.shown_hint().is_some(),
            ..PanelNeeds::of(actions.len(), [&cx.words(&title), &cx.words(&body)])
        });
        let panel = panel.map(|it| self.shown_hint().map_or(it, |hint| hint.steady(it, cx)));
        let passing = self.passing(cx).len();
        framing::layout(Needs { panel, passing, ..Needs::default() }, cx)
    }

    pub(super) fn camera(&self, cx: &Context) -> Aim {
        let aim =
            Aim { ripple: self.ripple, ..framing::aim(self.selection(cx), self.laid_out(cx)) };
        match self.spotlight.filter(|_| aim.framing != Framing::Whole) {
            Some(cells) => Aim { framing: Framing::Cells(cells), ..aim },
            None => aim,
        }
    }

    /// The buttons at the end of the top line.
    fn passing(&self, cx: &Context) -> Vec<Control<Tool>> {
        cx.game().map(|game| tools::passing(game, cx)).unwrap_or_default()
    }

    fn several_tool(&self) -> Control<Tool> {
        Control { label: say!("tool_several"), ..self.several().icon(Icon::Several) }
    }

    pub(super) fn stage(&self, cx: &Context) -> View<Event> {
        let Some(game) = cx.game() else { return Sheet::new(Text::default(), []).into() };
        let Aim { layout, framing, .. } = self.camera(cx);
        let pad =
            Pad { holds: !layout.in_characters, ..Pad::of_game(game, game.selection(), framing) };
        let (panel, actions) = match self.card(cx) {
            Some(Card { title, body, actions }) => (Some(PanelText { title, body }), actions),
            None => (None, Vec::new()),
        };
        // The panel's own HINT stands in for the pad's, where both would show.
        let hint_in_panel = actions.iter().any(|action| action.id == "hint");
        let (mut actions, mut passing) = (actions.into_iter(), self.passing(cx).into_iter());
        let control = |slot, board: &BoardView| match slot {
            Slot::Menu => Some(Control::named("menu", Event::Menu).icon(Icon::Menu)),
            Slot::More => {
                let label =
                    if cx.viewport.is_terminal() { say!("tools") } else { say!("tool_tools") };
                Some(Control::new("tools", label, Event::Coach(CoachEvent::Tools)).icon(Icon::More))
            }
            Slot::Hint => {
                let button = hint_button(Some(Event::Coach(CoachEvent::Hint)));
                Some(if hint_in_panel {
                    Control { id: "hint_again".into(), ..button }
                } else {
                    button
                })
            }
            Slot::Notes if !self.pencil.is_links() && !cx.viewport.is_terminal() => {
                let notes = pad.control(slot, board)?.map(&|event| Some(Event::Board(event)));
                let notes = match self.pencil {
                    Pencil::Corners => Control {
                        label: say!("tool_corners"),
                        ..notes.icon(Icon::Corner).spoken(say!("corner_marks"))
                    },
                    _ => notes,
                };
                let corners = Control { id: "hold_notes".into(), ..self.pencil.corners_switch() };
                Some(notes.held(Some(pencil(corners))))
            }
            // A mode that changes what a tap does must stay in sight.
            Slot::Both if self.choosing_several => Some(tool(self.several_tool())),
            _ if slot.is_in_panel() => actions.next(),
            Slot::Passing(_) => passing.next().map(tool),
            _ => self.pencil.control(slot, game).map(pencil).or_else(|| {
                Some(pad.control(slot, board)?.map(&|event| Some(Event::Board(event))))
            }),
        };
        let (board, top_line) = (self.board_view(framing, cx), controls::top_line(game, cx));
        let pencils = (game.selection().pencil || !game.selection().also_chosen.is_empty())
            && !self.pencil.is_links();
        let is_right = match self.panel {
            Some(Panel::Right) => Some(true),
            Some(Panel::Faults { .. }) => Some(false),
            _ => None,
        };
        Stage { panel, is_right, pencils, ..Stage::new(layout, board, top_line, control) }.into()
    }

    pub(super) fn board_view(&self, framing: Framing, cx: &Context) -> BoardView {
        let selection = self.selection(cx);
        let board = cx.game().map_or_else(|| BoardView::new(CellFace::blank), cells::of_game);
        let mut board = BoardView {
            marked: self.marked.clone(),
            news: self.news.clone(),
            ..board.framed(selection, framing)
        };
        // The player's own highlighting would drown a hint's.
        match (self.shown_hint().filter(|hint| hint.points()), self.panel) {
            (Some(hint), _) => hint.draw(&mut board),
            (_, Some(Panel::Reveal(cell, _))) => board.cells[cell].fill = Fill::HintTarget,
            _ => {
                board = board.highlighted(selection, cx);
                let unchosen = self.faulty.iter().filter(|&cell| !selection.cells().contains(cell));
                unchosen.for_each(|cell| board.cells[cell].fill = Fill::HintTarget);
                board.outlined = self.faulty | self.changed;
                if let (Some(hint), Some(game)) = (&self.hint, cx.game()) {
                    hint.draw_leftovers(&mut board, game);
                }
                self.pencil.draw(&mut board);
                if let Some(game) = cx.game().filter(|_| cx.hours_away().is_some()) {
                    board.outlined = returning::last_moves(game);
                }
            }
        }
        board
    }
}
