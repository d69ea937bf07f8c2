//! What a retry shows: the board, the pad, and a panel for hints and for success.

use super::{Event, Panel, Retry};
use crate::board::CellSet;
use crate::coach::names;
use crate::context::Context;
use crate::review::Cause;
use crate::screens::board::controls::{Pad, hint_button};
use crate::screens::board::{cells, framing};
use crate::ui::board::{BoardView, Fill};
use crate::ui::camera::Framing;
use crate::ui::control::{Control, Tone};
use crate::ui::icon::Icon;
use crate::ui::layout::{Layout, Needs, PanelNeeds, Slot};
use crate::ui::stage::{PanelText, Stage, TopLine};
use crate::ui::travel::Aim;
use crate::words::{Text, say};

impl Retry {
    pub(super) fn stage(&self, cx: &Context) -> Stage<Event> {
        let Aim { layout, framing, .. } = self.camera(cx);
        let pad = Pad {
            can_undo: self.made > 0,
            can_redo: self.undone > 0,
            holds: !layout.in_characters,
            ..Pad::of_game(&self.game, self.selection, framing)
        };
        let (panel, actions) = self.card(cx).unzip();
        let mut actions = actions.into_iter().flatten();
        let pencil = |control: Control<_>| control.map(&|event| Some(Event::Pencil(event)));
        let control = |slot, board: &BoardView| match slot {
            Slot::Menu => Some(Control::named("back", Event::Close).icon(Icon::Back)),
            Slot::More => Some(Control::named("retry_notes", Event::FillNotes).icon(Icon::Grid)),
            Slot::Hint => Some(hint_button(Some(Event::Hint))),
            Slot::Action(_) => actions.next(),
            _ => self.pencil.control(slot, &self.game).map(pencil).or_else(|| {
                Some(pad.control(slot, board)?.map(&|event| Some(Event::Board(event))))
            }),
        };
        let title = match self.cause {
            Cause::WrongDigits(cells) => say!("retry_find_wrong", cells.len()),
            _ => say!("retry_find_digit"),
        };
        let top_line = TopLine { shows_clock: false, title, tally: Text::default() };
        let stage = Stage::new(layout, self.board_view(cx), top_line, control);
        let is_right = self.is_solved().then_some(true);
        Stage { panel, is_right, pencils: self.selection.pencil, ..stage }
    }

    pub(super) fn laid_out(&self, cx: &Context) -> Layout {
        let panel = self.card(cx).map(|(PanelText { title, body }, actions)| PanelNeeds {
            leads: true,
            ..PanelNeeds::of(actions.len(), [&cx.words(&title), &cx.words(&body)])
        });
        let panel = match &self.panel {
            Some(Panel::Hint(hint)) => panel.map(|needs| hint.steady(needs, cx)),
            _ => panel,
        };
        framing::layout(Needs { panel, ..Needs::default() }, cx)
    }

    pub(super) fn camera(&self, cx: &Context) -> Aim {
        let aim = framing::aim(self.selection, self.laid_out(cx));
        Aim { framing: self.spotlight.map_or(aim.framing, Framing::Cells), ..aim }
    }

    pub(super) fn board_view(&self, cx: &Context) -> BoardView {
        let mut board = cells::of_game(&self.game).framed(self.selection, self.camera(cx).framing);
        match &self.panel {
            None => {
                board = board.highlighted(self.selection, cx);
                self.pencil.draw(&mut board);
            }
            Some(Panel::Hint(hint)) if hint.points() => hint.draw(&mut board),
            Some(Panel::Hint(hint)) => board.marked.clone_from(&hint.lesson.grids),
            Some(panel) => {
                board.outlined = panel.cells();
                panel.cells().iter().for_each(|cell| board.cells[cell].fill = Fill::HintTarget);
            }
        }
        board
    }

    /// The panel in words, with the cells that it marks.
    pub(super) fn spoken_panel(&self) -> Option<Text> {
        let panel = self.panel.as_ref()?;
        let PanelText { title, body } = self.words(panel);
        let places = panel.cells().iter().map(|it| names::cell_in_full(it, self.selection.grid));
        Some(match panel {
            Panel::Hint(hint) => Text::titled(title, hint.spoken()),
            Panel::Solved(_) => Text::follow(title, body),
            _ => Text::titled(title, Text::list(places.take(9))),
        })
    }

    fn words(&self, panel: &Panel) -> PanelText {
        let (title, body) = match *panel {
            Panel::Hint(ref hint) => (hint.title(), hint.words()),
            Panel::WrongDigits(cells) => {
                (say!("retry_wrong_title", cells.len()), say!("retry_wrong_body"))
            }
            Panel::MissingAnswers(cells) => {
                (say!("struck_title", cells.len()), say!("struck_body", cells.len()))
            }
            Panel::Reveal(..) => (say!("reveal_title"), say!("reveal_body")),
            Panel::Solved(entered) => {
                let found = entered.map_or(say!("retry_mended"), |(cell, digit)| {
                    say!(
                        "retry_placed",
                        digit.name(),
                        names::cell_in_full(cell, self.selection.grid)
                    )
                });
                let then = say!("retry_then", Text::clock(self.stalled_ms));
                (say!("retry_solved"), Text::follow(found, then))
            }
        };
        PanelText { title, body }
    }

    /// The panel's words, and its buttons with the main one first.
    fn card(&self, cx: &Context) -> Option<(PanelText, Vec<Control<Event>>)> {
        let panel = self.panel.as_ref()?;
        let go_on = |key| Control::new("hint", say!(key), Event::Hint);
        let (main, method) = match (panel, &self.cause) {
            (Panel::Hint(hint), _) => {
                (go_on(hint.next_label()), hint.points().then_some(hint.lesson.method))
            }
            (Panel::WrongDigits(_), _) => (go_on("clear_wrong"), None),
            (Panel::MissingAnswers(_), _) => (go_on("put_back"), None),
            (Panel::Reveal(..), _) => (go_on("reveal"), None),
            (Panel::Solved(_), cause) => {
                let method =
                    if let Cause::Step { hardest, .. } = cause { Some(*hardest) } else { None };
                (Control::new("done", say!("retry_done"), Event::Close), method)
            }
        };
        let lesson = method.and_then(|method| method.technique());
        let mut actions = vec![main.tone(Tone::Primary)];
        actions.extend(lesson.map(|it| Control::named("lesson", Event::Lesson(it))));
        actions.extend((!self.is_solved()).then(|| Control::named("close", Event::ClosePanel)));
        let mut text = self.words(panel);
        // A terminal draws no badges for a hint's words to point at.
        if let (Panel::Hint(hint), true) = (panel, cx.viewport.is_terminal()) {
            text.body = hint.spoken();
        }
        Some((text, actions))
    }
}

impl Panel {
    /// The cells that it marks, unless it is a hint, which has marks of its own.
    fn cells(&self) -> CellSet {
        match *self {
            Self::WrongDigits(cells) | Self::MissingAnswers(cells) => cells,
            Self::Reveal(cell, _) | Self::Solved(Some((cell, _))) => CellSet::only(cell),
            Self::Hint(_) | Self::Solved(None) => CellSet::EMPTY,
        }
    }
}
