//! The board in practice: how it looks, and what a tap or a digit does to it.

use super::state::{Panel, Practice};
use crate::board::{Cell, Digit, DigitSet};
use crate::context::Context;
use crate::game::{Action, Applied, Game, Selection};
use crate::school::Question;
use crate::screens::board::framing;
use crate::screens::board::pencil::Pencil;
use crate::screens::board::pencilling::Pencilling;
use crate::screens::board::playfield::Playfield;
use crate::screens::school::position;
use crate::sound::Sound;
use crate::ui::board::{BoardView, Fill};
use crate::ui::effect::Haptic;
use crate::ui::layout::{Layout, Needs, PanelNeeds};
use crate::ui::travel::Aim;
use crate::words::say;

impl Practice {
    pub(super) fn camera(&self, cx: &Context) -> Aim {
        let selection = self.selection(cx);
        let aim = framing::aim(selection, self.layout(cx));
        // Two whole grids are too small to follow an answer in.
        match self.panel {
            Some(Panel::Shown(_)) if selection.pair_in_view().is_some() => {
                Aim { framing: position::framing(&self.exercise), ..aim }
            }
            _ => aim,
        }
    }

    pub(super) fn tap(&mut self, cell: Cell, cx: &mut Context) {
        let (before, layout) = (self.selection(cx), self.layout(cx));
        let now = before.towards(cell, &layout);
        if self.answering || self.pencil != Pencil::Plain {
            return self.tap_cell(cell, cx);
        }
        self.set_selection(now.keeping(|_| false), cx);
        // A tap that zooms in was aimed at a cell too small to be sure of.
        if now.framing(&layout) == before.framing(&layout) {
            self.mark(cell, cx);
        }
    }

    /// A filled cell is no part of any pattern, so it lights its digit instead.
    pub(super) fn mark(&mut self, cell: Cell, cx: &mut Context) {
        match self.exercise.candidates.board()[cell] {
            Some(digit) => self.light(digit, cx),
            None if self.answering => {}
            None => {
                self.workings.toggle(cell);
                let marked = self.workings.marked();
                cx.cue(None, Haptic::Selection);
                let key = if marked.contains(cell) { "said_marked" } else { "said_unmarked" };
                cx.announce(say!(key, marked.len()));
            }
        }
    }

    fn answer(&mut self, cell: Cell, digit: Digit, cx: &mut Context) {
        let (technique, across) = (self.topic.technique, self.topic.across);
        let question = Question { technique, across, candidates: &self.exercise.candidates };
        let verdict = question.judge(self.workings.pattern(), (cell, digit));
        if verdict.is_ok() {
            self.topic.count_solved(cx);
            cx.cue(Some(Sound::House), Haptic::Success);
        } else {
            cx.cue(Some(Sound::Mistake), Haptic::Failure);
        }
        self.set_selection(self.selection(cx).keeping(|_| false), cx);
        self.open(Panel::Verdict(cell, digit, verdict), cx);
    }

    fn retrace(&mut self, action: Action, cx: &mut Context) {
        if self.workings.retrace(action.clone()) {
            cx.respond(self.workings.game(), &action, Applied::Changed { cell: None });
        }
    }
}

impl Playfield for Practice {
    fn selection(&self, _: &Context) -> Selection {
        self.workings.game().selection()
    }

    /// A lit digit stays lit while the player goes from one empty cell to another.
    fn set_selection(&mut self, selection: Selection, cx: &mut Context) {
        let before = self.selection(cx);
        let moved_to = selection.chosen.filter(|&cell| Some(cell) != before.chosen);
        let held = match moved_to.map(|cell| self.exercise.candidates.board()[cell]) {
            Some(None) => before.held,
            Some(Some(_)) => None,
            None => selection.held,
        };
        self.workings.select(Selection { held, ..selection });
    }

    fn layout(&self, cx: &Context) -> Layout {
        let panel = self.card(cx).map(|(text, actions)| {
            PanelNeeds::of(actions.len(), [&cx.words(&text.title), &cx.words(&text.body)])
        });
        framing::layout(Needs { panel, ..Needs::default() }, cx)
    }

    fn board(&self, cx: &Context) -> BoardView {
        let (selection, framing) = (self.selection(cx), self.camera(cx).framing);
        if let Some(Panel::Shown(n)) = self.panel {
            return self.slides[n].board.clone().framed(selection, framing);
        }
        let (game, mut board) = (self.workings.game(), position::plain(&self.exercise));
        for cell in Cell::all() {
            let face = &mut board.cells[cell];
            (face.colour, face.note_colours) = (game.colour(cell), game.note_colours(cell));
        }
        board.drawn = game.links().collect();
        let mut board = board.framed(selection, framing).highlighted(selection, cx);
        if self.pointed {
            let look = &self.exercise.lesson.look.marks;
            board.tint(&look.houses);
            look.badges.iter().for_each(|&(cell, letter)| board.cells[cell].badge = Some(letter));
        }
        board.picked =
            if self.answering { self.workings.pattern() } else { self.workings.marked() };
        board.picked.iter().for_each(|cell| board.cells[cell].fill = Fill::HintCause);
        selection.chosen.into_iter().for_each(|cell| board.cells[cell].fill = Fill::Chosen);
        board.outlined = board.picked;
        self.pencil.draw(&mut board);
        if let Some(Panel::Verdict(cell, digit, verdict)) = self.panel {
            let face = &mut board.cells[cell];
            face.fill = Fill::HintTarget;
            if self.is_single() {
                (face.digit, face.red) = (Some(digit), verdict.is_err());
            } else {
                face.crossed = face.notes & DigitSet::only(digit);
                face.shaded -= face.crossed;
            }
            board.outlined = verdict.err().map(|fault| fault.cells()).unwrap_or_default();
        }
        board
    }

    fn enter(&mut self, cell: Cell, digit: Digit, _: bool, cx: &mut Context) {
        let now = self.selection(cx);
        if self.answering && self.exercise.candidates.board()[cell].is_none() {
            self.answer(cell, digit, cx);
        } else {
            // The cell stays chosen, so that the arrows go on from it.
            self.select(Selection { held: (now.held != Some(digit)).then_some(digit), ..now }, cx);
        }
    }

    fn stamp(&mut self, cell: Cell, digit: Digit, pencil: bool, cx: &mut Context) {
        if self.answering && self.pencil == Pencil::Plain {
            self.enter(cell, digit, pencil, cx);
        }
    }

    fn undo(&mut self, cx: &mut Context) {
        self.retrace(Action::Undo, cx);
    }

    fn redo(&mut self, cx: &mut Context) {
        self.retrace(Action::Redo, cx);
    }
}

impl Pencilling for Practice {
    fn pencil(&mut self) -> &mut Pencil {
        &mut self.pencil
    }

    fn game<'a>(&'a self, _: &'a Context) -> Option<&'a Game> {
        Some(self.workings.game())
    }

    fn draw(&mut self, action: Action, cx: &mut Context) {
        if let Some(applied) = self.workings.draw(action.clone()) {
            cx.respond(self.workings.game(), &action, applied);
        }
    }
}
