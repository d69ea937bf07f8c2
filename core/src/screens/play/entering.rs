//! What digits, ERASE and UNDO do to the game, and choosing several cells for them.

use super::state::Play;
use crate::board::{Cell, CellSet, Digit, Grid};
use crate::context::Context;
use crate::game::{Action, Applied, Game, Selection};
use crate::screens::board::cells;
use crate::screens::board::events::BoardEvent;
use crate::screens::board::pencil::Pencil;
use crate::screens::board::pencilling::Pencilling;
use crate::screens::board::playfield::Playfield;
use crate::screens::screen::Pick;
use crate::ui::board::{BoardView, CellFace};
use crate::ui::camera::Pose;
use crate::ui::effect::Haptic;
use crate::ui::layout::Layout;
use crate::words::say;

impl Playfield for Play {
    fn selection(&self, cx: &Context) -> Selection {
        cx.game().map(Game::selection).unwrap_or_default()
    }

    fn set_selection(&mut self, selection: Selection, cx: &mut Context) {
        cx.record(Action::Select(selection));
    }

    fn layout(&self, cx: &Context) -> Layout {
        self.laid_out(cx)
    }

    fn board(&self, cx: &Context) -> BoardView {
        self.board_view(self.camera(cx).framing, cx)
    }

    /// Several cells can only mean a note.
    fn enter(&mut self, cell: Cell, digit: Digit, pencil: bool, cx: &mut Context) {
        let Some(game) = cx.game() else { return };
        let cells = game.selection().cells();
        // The second half of a double tap.
        if cells.len() == 1 && game.is_locked(cell) && game.board()[cell] == Some(digit) {
            return;
        }
        if cells.len() == 1 && (game.is_locked(cell) || game.is_given(cell)) {
            // The cell stays chosen, so that the arrows go on from it.
            let (now, why) = (
                game.selection(),
                if game.is_given(cell) { "refused_given" } else { "refused_locked" },
            );
            self.select(
                Selection { held: Some(digit).filter(|_| now.held != Some(digit)), ..now },
                cx,
            );
            return cx.tell(say!(why));
        }
        let action = match self.pencil {
            _ if cells.len() == 1 && !pencil => Action::Enter { cell, digit },
            Pencil::Corners => Action::Corner { cells, digit },
            _ => self.striking(cells, digit, game).unwrap_or(Action::Pencil { cells, digit }),
        };
        self.attempt(action, cx);
    }

    fn stamp(&mut self, cell: Cell, digit: Digit, pencil: bool, cx: &mut Context) {
        let Some(game) = cx.game() else { return };
        let entry = game.board()[cell];
        if game.is_given(cell)
            || game.is_locked(cell)
            || pencil && entry.is_some()
            || self.pencil.is_colours()
        {
            cx.cue(None, Haptic::Selection);
        } else if entry == Some(digit) {
            self.erase(cell, cx);
        } else {
            self.enter(cell, digit, pencil, cx);
        }
    }

    fn erase(&mut self, _: Cell, cx: &mut Context) {
        self.attempt(Action::Clear { cells: self.selection(cx).cells() }, cx);
    }

    fn undo(&mut self, cx: &mut Context) {
        self.retrace(Action::Undo, cx);
    }

    fn redo(&mut self, cx: &mut Context) {
        self.retrace(Action::Redo, cx);
    }
}

impl Pencilling for Play {
    fn pencil(&mut self) -> &mut Pencil {
        &mut self.pencil
    }

    fn game<'a>(&'a self, cx: &'a Context) -> Option<&'a Game> {
        cx.game()
    }

    fn draw(&mut self, action: Action, cx: &mut Context) {
        self.attempt(action, cx);
    }
}

impl Play {
    /// Makes a move that may change cells anywhere. On so large a board, the view goes to them.
    pub(super) fn retrace(&mut self, action: Action, cx: &mut Context) {
        let (before, one_place) = (cx.game().map(cells::of_game), action != Action::Rewind);
        let (Some(applied), Some(before), Some(after)) =
            (self.attempt(action, cx), before, cx.game().map(cells::of_game))
        else {
            return;
        };
        let now = self.selection(cx);
        match applied {
            Applied::Changed { cell: Some(cell) } if one_place && now.cells().contains(cell) => {}
            Applied::Changed { cell: Some(cell) } if one_place => self.choose(cell, cx),
            _ => {
                let changed = |by: fn(&CellFace, &CellFace) -> bool| -> CellSet {
                    Cell::all()
                        .filter(|&cell| by(&before.cells[cell], &after.cells[cell]))
                        .collect()
                };
                // Notes that follow from digits would only bury them.
                let digits = changed(|old, new| old.digit != new.digit);
                self.changed = if digits.is_empty() { changed(CellFace::ne) } else { digits };
                self.bring_into_view(self.changed, cx);
            }
        }
    }

    /// Leaves the view alone if it shows them all.
    pub(super) fn bring_into_view(&mut self, cells: CellSet, cx: &mut Context) {
        let (now, layout) = (self.selection(cx), self.layout(cx));
        let pose = Pose::resting_on(now.framing(&layout), &layout);
        if !cells.iter().all(|cell| pose.shows(cell, &layout)) {
            let home =
                Grid::ALL.into_iter().find(|grid| cells.iter().all(|cell| grid.contains(cell)));
            self.set_selection(home.map_or(now.zoomed_out(), |grid| now.zoomed_into(grid)), cx);
        }
    }

    /// Ends the trial, and shows the player the guess that began it.
    pub(super) fn back_to_bookmark(&mut self, cx: &mut Context) {
        let guess = cx.game().and_then(Game::first_guess);
        self.retrace(Action::BackToBookmark, cx);
        if let Some((cell, digit)) = guess {
            self.choose(cell, cx);
            cx.tell(say!("said_first_guess", digit.name()));
        }
    }

    /// The view stays put, since a finger may still be moving over it.
    pub(super) fn pick(&mut self, cell: Cell, how: Pick, cx: &mut Context) {
        self.close_panel(cx);
        let now = self.selection(cx);
        let next = match how {
            Pick::Toggle | Pick::Remove if now.cells().contains(cell) => {
                now.keeping(|other| other != cell)
            }
            Pick::First if now.also_chosen.is_empty() => with(now, cell, CellSet::EMPTY),
            _ => with(now, cell, now.cells()),
        };
        self.set_selection(next, cx);
        cx.cue(None, if how == Pick::First { Haptic::Impact } else { Haptic::Selection });
        cx.announce(say!("said_chosen", next.cells().len()));
    }

    pub(super) fn extend(&mut self, step: BoardEvent, cx: &mut Context) {
        self.close_panel(cx);
        let before = self.selection(cx).cells();
        self.on_board(step, cx);
        let now = self.selection(cx);
        if let Some(cell) = now.chosen {
            self.set_selection(with(now, cell, before), cx);
        }
    }
}

fn with(selection: Selection, cell: Cell, mut also_chosen: CellSet) -> Selection {
    also_chosen.remove(cell);
    Selection { chosen: Some(cell), also_chosen, ..selection }
}
