//! What stands in every cell, and the moves that undo and redo walk along.

use std::mem::{replace, swap, take};
use std::sync::Arc;

use super::action::Applied;
use super::marks::{Marks, NoteLink, Square};
use crate::board::{Board, Cell, CellMap, CellSet};

/// The board as it was when the trial began.
pub(super) type Bookmark = Option<Arc<Marks>>;

/// What belongs to no one cell.
#[derive(Clone, Debug, Default, PartialEq)]
struct Overlay {
    bookmark: Bookmark,
    links: Arc<[NoteLink]>,
}

/// The old state of a move that is done, or the new state of one that is undone. Exchanging it with
/// the board's is both undo and redo.
#[derive(Clone, Debug, PartialEq)]
struct Move {
    about: Option<Cell>,
    squares: Vec<(Cell, Square)>,
    overlay: Overlay,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Position {
    /// The squares' digits again, in the form that the solver and the coach take.
    board: Board,
    blanks: CellSet,
    squares: CellMap<Square>,
    overlay: Overlay,
    /// The overlay as it was before the move being made, if that has changed it.
    overlay_before: Option<Overlay>,
    /// The squares that the move being made has changed so far, as they were before it.
    before: Vec<(Cell, Square)>,
    touched: CellSet,
    done: Vec<Move>,
    undone: Vec<Move>,
}

impl Position {
    pub fn new(givens: &Board) -> Self {
        Self {
            board: givens.clone(),
            blanks: Cell::all().filter(|&cell| givens[cell].is_none()).collect(),
            squares: Marks::of(givens).squares,
            overlay: Overlay::default(),
            overlay_before: None,
            before: Vec::new(),
            touched: CellSet::EMPTY,
            done: Vec::new(),
            undone: Vec::new(),
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn blanks(&self) -> CellSet {
        self.blanks
    }

    pub fn square(&self, cell: Cell) -> Square {
        self.squares[cell]
    }

    pub fn bookmark(&self) -> &Bookmark {
        &self.overlay.bookmark
    }

    pub fn links(&self) -> &[NoteLink] {
        &self.overlay.links
    }

    pub fn marks(&self) -> Marks {
        Marks { squares: self.squares, links: self.links().to_vec() }
    }

    /// The latest position on the way here whose board passes the test, or else the first, and how
    /// many moves ago that was. It has no moves to undo.
    pub fn last_where(&self, test: impl Fn(&Board) -> bool) -> (Self, usize) {
        let (squares, overlay) = (self.squares, self.overlay.clone());
        let mut earlier = Self { squares, overlay, ..Self::new(&self.board) };
        let mut moves = 0;
        for made in self.done.iter().rev() {
            if test(&earlier.board) {
                break;
            }
            earlier.exchange(&mut made.clone());
            moves += 1;
        }
        (earlier, moves)
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Changes a square as part of the move that [`Self::end_move`] completes.
    pub fn change(&mut self, cell: Cell, change: impl FnOnce(Square) -> Square) {
        let (old, new) = (self.squares[cell], change(self.squares[cell]));
        if old == new {
            return;
        }
        if !self.touched.contains(cell) {
            self.touched.insert(cell);
            self.before.push((cell, old));
        }
        self.set(cell, new);
    }

    pub fn set_marks(&mut self, marks: &Marks) {
        marks.squares.iter().for_each(|(cell, square)| self.change(cell, |_| square));
        self.set_links(&marks.links);
    }

    pub fn set_links(&mut self, links: &[NoteLink]) {
        self.changed_overlay().links = links.into();
    }

    pub fn set_bookmark(&mut self, bookmark: Bookmark) {
        self.changed_overlay().bookmark = bookmark;
    }

    fn changed_overlay(&mut self) -> &mut Overlay {
        self.overlay_before.get_or_insert_with(|| self.overlay.clone());
        &mut self.overlay
    }

    fn set(&mut self, cell: Cell, square: Square) -> Square {
        self.board[cell] = square.digit;
        match square.digit {
            Some(_) => self.blanks.remove(cell),
            None => self.blanks.insert(cell),
        }
        replace(&mut self.squares[cell], square)
    }

    /// A move that changes nothing that the player can see is taken back.
    pub fn end_move(&mut self, about: Option<Cell>) -> Applied {
        self.touched = CellSet::EMPTY;
        let squares = take(&mut self.before);
        let overlay = self.overlay_before.take().unwrap_or_else(|| self.overlay.clone());
        let shows = overlay.bookmark.is_some() != self.overlay.bookmark.is_some()
            || overlay.links != self.overlay.links
            || squares.iter().any(|&(cell, old)| old.as_shown() != self.squares[cell].as_shown());
        let mut made = Move { about, squares, overlay };
        if !shows {
            self.exchange(&mut made);
            return Applied::Nothing;
        }
        self.undone.clear();
        self.done.push(made);
        Applied::Changed { cell: about }
    }

    pub fn undo(&mut self) -> Applied {
        let Some(mut last) = self.done.pop() else { return Applied::Nothing };
        let applied = self.exchange(&mut last);
        self.undone.push(last);
        applied
    }

    pub fn redo(&mut self) -> Applied {
        let Some(mut next) = self.undone.pop() else { return Applied::Nothing };
        let applied = self.exchange(&mut next);
        self.done.push(next);
        applied
    }

    fn exchange(&mut self, Move { about, squares, overlay }: &mut Move) -> Applied {
        for (cell, square) in squares {
            *square = self.set(*cell, *square);
        }
        swap(&mut self.overlay, overlay);
        Applied::Changed { cell: *about }
    }
}
