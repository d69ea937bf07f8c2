//! The moves of a retry, and the one that ends it.

use super::{Panel, Retry};
use crate::board::{Cell, CellSet, Digit};
use crate::context::Context;
use crate::game::{Action, Applied, Game, Record, Selection};
use crate::review::Cause;
use crate::screens::board::pencil::Pencil;
use crate::screens::board::pencilling::Pencilling;
use crate::screens::board::playfield::Playfield;
use crate::sound::Sound;
use crate::ui::board::BoardView;
use crate::ui::effect::Haptic;
use crate::ui::layout::Layout;
use crate::words::{Text, say};

impl Retry {
    pub(super) fn make(&mut self, action: Action, cx: &mut Context) {
        let entered =
            if let Action::Enter { cell, digit } = action { Some((cell, digit)) } else { None };
        let counts = match action {
            Action::Undo if self.made > 0 => (self.made - 1, self.undone + 1),
            Action::Redo if self.undone > 0 => (self.made + 1, self.undone - 1),
            Action::Undo | Action::Redo => return,
            _ => (self.made + 1, 0),
        };
        (self.panel, self.spotlight, cx.focus) = (None, None, None);
        if matches!(self.game.apply(Record { clock_ms: 0, action }), Ok(Applied::Nothing) | Err(_))
        {
            return;
        }
        (self.made, self.undone) = counts;
        let is_solved = match self.cause {
            Cause::WrongDigits(_) => self.game.wrong_entries().is_empty(),
            _ => entered.is_some(),
        };
        if is_solved {
            self.panel = Some(Panel::Solved(entered));
            cx.cue(Some(Sound::House), Haptic::Success);
            self.present(cx);
        } else {
            cx.cue(Some(Sound::Note), Haptic::Selection);
            self.selection
                .chosen
                .into_iter()
                .for_each(|it| cx.announce(self.board(cx).describe(it)));
        }
    }

    /// Why the cell's digit must stay, if it must.
    fn objection(&self, cell: Cell) -> Option<Text> {
        let key = if self.game.is_given(cell) { "refused_given" } else { "retry_is_right" };
        (self.game.board()[cell] == self.game.solution()[cell]).then(|| say!(key))
    }

    /// Tells a player who has just struck what the stall's step removes that they found the step.
    fn praise(&self, cell: Cell, digit: Digit, cx: &mut Context) {
        let Cause::Step { lesson, .. } = &self.cause else { return };
        let removes = lesson.marks.remove.iter().any(|it| it.0 == cell && it.1.contains(digit));
        if removes && !self.game.notes(cell).contains(digit) {
            cx.tell(say!("retry_step", lesson.method.name()));
        }
    }
}

impl Playfield for Retry {
    fn selection(&self, _: &Context) -> Selection {
        self.selection
    }

    fn set_selection(&mut self, selection: Selection, _: &mut Context) {
        (self.selection, self.spotlight) = (selection, None);
        // The pencil reads it there. A game that is won refuses it, but the view must still move.
        self.game.apply(Record { clock_ms: 0, action: Action::Select(selection) }).ok();
    }

    fn layout(&self, cx: &Context) -> Layout {
        self.laid_out(cx)
    }

    fn board(&self, cx: &Context) -> BoardView {
        self.board_view(cx)
    }

    /// A wrong digit is turned away, so that it cannot become a second cause.
    fn enter(&mut self, cell: Cell, digit: Digit, pencil: bool, cx: &mut Context) {
        match self.objection(cell) {
            Some(why) => cx.refuse(why),
            None if pencil && self.game.board()[cell].is_some() => {
                cx.refuse(say!("refused_filled"))
            }
            None if pencil => {
                self.make(Action::Pencil { cells: CellSet::only(cell), digit }, cx);
                self.praise(cell, digit, cx);
            }
            None if self.game.solution()[cell] == Some(digit) => {
                self.make(Action::Enter { cell, digit }, cx);
            }
            None => cx.refuse(say!("retry_not_there", digit.name())),
        }
    }

    fn stamp(&mut self, cell: Cell, digit: Digit, pencil: bool, cx: &mut Context) {
        match self.game.board()[cell] == Some(digit) {
            true => self.erase(cell, cx),
            false => self.enter(cell, digit, pencil, cx),
        }
    }

    fn erase(&mut self, cell: Cell, cx: &mut Context) {
        match self.objection(cell) {
            Some(why) => cx.refuse(why),
            None => self.make(Action::Clear { cells: CellSet::only(cell) }, cx),
        }
    }

    fn undo(&mut self, cx: &mut Context) {
        self.make(Action::Undo, cx);
    }

    fn redo(&mut self, cx: &mut Context) {
        self.make(Action::Redo, cx);
    }
}

impl Pencilling for Retry {
    fn pencil(&mut self) -> &mut Pencil {
        &mut self.pencil
    }

    fn game<'a>(&'a self, _: &'a Context) -> Option<&'a Game> {
        Some(&self.game)
    }

    fn draw(&mut self, action: Action, cx: &mut Context) {
        self.make(action, cx);
    }
}
