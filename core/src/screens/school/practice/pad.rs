//! The game's pad and tools, with the few that differ in practice.

use super::state::{Event, Panel, Practice};
use crate::context::Context;
use crate::screens::board::controls::{Pad, hint_button};
use crate::screens::board::pencil::{Pencil, PencilEvent};
use crate::screens::board::playfield::Playfield;
use crate::ui::board::BoardView;
use crate::ui::control::{Control, Tone};
use crate::ui::icon::Icon;
use crate::ui::layout::Slot;
use crate::ui::stage::{Stage, TopLine};
use crate::words::{Text, say};

impl Practice {
    pub(super) fn stage(&self, cx: &Context) -> Stage<Event> {
        let (aim, selection, workings) = (self.camera(cx), self.selection(cx), &self.workings);
        let (can_undo, can_redo) = (workings.can_undo(), workings.can_redo());
        let pad =
            Pad { can_undo, can_redo, ..Pad::of_game(workings.game(), selection, aim.framing) };
        let (panel, actions) = self.card(cx).unzip();
        let mut actions = actions.into_iter().flatten();
        let pencil = |control: Control<PencilEvent>| control.map(&|it| Some(Event::Pencil(it)));
        let open = |panel| (!self.is_over()).then_some(Event::Open(panel));
        let control = |slot, board: &BoardView| match slot {
            Slot::Menu => Some(Control::named("back", Event::Close).icon(Icon::Back)),
            Slot::Action(_) => actions.next(),
            Slot::More => Some(
                Control::offered("task", say!("tool_task"), open(Panel::Task)).icon(Icon::Info),
            ),
            // A large window shows the panel as well, whose own Hint has that id.
            Slot::Hint if self.panel.is_some() => {
                Some(Control { id: "hint_again".into(), ..hint_button(open(Panel::Hint)) })
            }
            Slot::Hint => Some(hint_button(open(Panel::Hint))),
            Slot::Undo | Slot::Redo | Slot::Colours | Slot::Notes if self.is_single() => None,
            Slot::Notes if !self.pencil.is_links() => Some(
                Control::new("pairs", say!("tool_pairs"), Event::SwitchPairs)
                    .spoken(say!("pairs"))
                    .icon(Icon::Notes)
                    .on(selection.light_pairs),
            ),
            Slot::Erase => Some(self.switch_step()).filter(|_| !self.is_single()),
            _ => self.pencil.control(slot, workings.game()).map(pencil).or_else(|| {
                Some(pad.control(slot, board)?.map(&|event| Some(Event::Board(event))))
            }),
        };
        let tally = if self.panel.is_some() { self.topic.progress(cx) } else { self.prompt(cx) };
        let top_line = TopLine { shows_clock: false, title: self.topic.name(), tally };
        let pencils = self.answering && !self.is_single() && self.pencil == Pencil::Plain;
        let is_right = match self.panel {
            Some(Panel::Verdict(.., verdict)) => Some(verdict.is_ok()),
            _ => None,
        };
        Stage {
            panel,
            is_right,
            pencils,
            ..Stage::new(aim.layout, self.board(cx), top_line, control)
        }
    }

    /// On to the answer once something is marked, or back to marking.
    pub(super) fn switch_step(&self) -> Control<Event> {
        if self.answering {
            let back = (!self.is_single() && !self.is_over()).then_some(Event::Answering(false));
            return Control::offered("marks", say!("tool_pattern"), back).icon(Icon::Previous);
        }
        let on = (!self.workings.pattern().is_empty() && !self.is_over())
            .then_some(Event::Answering(true));
        Control::offered("next", say!("tool_next"), on).icon(Icon::Next).tone(Tone::Primary)
    }

    /// What to do now, in a few words.
    pub(super) fn prompt(&self, cx: &Context) -> Text {
        let chosen = self.workings.game().selection().chosen;
        let is_blank = chosen.is_some_and(|cell| self.exercise.candidates.board()[cell].is_none());
        say!(match (self.answering, self.is_single(), is_blank) {
            (false, ..) if cx.viewport.is_terminal() => "practice_mark_keys",
            (false, ..) => "practice_mark",
            (true, true, false) => "practice_cell",
            (true, true, true) => "practice_digit",
            (true, false, false) => "practice_tap_loser",
            (true, false, true) => "practice_note",
        })
    }
}
