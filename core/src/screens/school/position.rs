//! An exercise's board, and its answer one slide at a time.

use crate::board::DigitSet;
use crate::coach::{Marks, Stage};
use crate::context::Context;
use crate::game::CameraPose;
use crate::school::Exercise;
use crate::ui::board::{BoardView, CellFace, Fill};
use crate::ui::camera::Framing;
use crate::words::Text;

pub(super) struct Slide {
    /// They point at the picture.
    words: Text,
    /// The same with places, for a reader who has no picture.
    pub spoken: Text,
    pub board: BoardView,
}

impl Slide {
    /// The finished picture, under words of the lesson's own.
    pub fn whole(exercise: &Exercise, words: Text) -> Self {
        Self { spoken: words.clone(), words, board: marked(exercise) }
    }

    /// Where to look, and then the reason link by link.
    pub fn walk(exercise: &Exercise) -> Vec<Self> {
        let lesson = &exercise.lesson;
        let slide = |stage: &Stage| {
            let mut board = plain(exercise);
            board.teach(stage);
            board.picked = stage.marks.causes;
            Self { words: stage.words.clone(), spoken: stage.spoken.clone(), board }
        };
        let mut slides: Vec<Self> =
            [&lesson.look].into_iter().chain(&lesson.walk).map(slide).collect();
        slides.last_mut().into_iter().for_each(|last| conclude(exercise, &mut last.board));
        slides
    }

    pub fn words(&self, cx: &Context) -> Text {
        if cx.viewport.is_terminal() { &self.spoken } else { &self.words }.clone()
    }
}

/// Singles are found from the digits, and notes would give them away. The finished grids have the
/// lighter ink of entries.
pub(crate) fn plain(exercise: &Exercise) -> BoardView {
    let Exercise { technique, grids, candidates, .. } = exercise;
    BoardView::new(|cell| CellFace {
        digit: candidates.board()[cell],
        given: candidates.board()[cell].is_some() && grids.iter().any(|grid| grid.contains(cell)),
        notes: if technique.tier() > 1 { candidates.of(cell) } else { DigitSet::EMPTY },
        ..CellFace::blank(cell)
    })
}

/// With the whole answer drawn in.
pub(crate) fn marked(exercise: &Exercise) -> BoardView {
    let (mut board, marks) = (plain(exercise), &exercise.lesson.marks);
    board.tint(&marks.houses);
    board.mark(&Marks { badges: Vec::new(), ..marks.clone() });
    board.picked = marks.causes;
    conclude(exercise, &mut board);
    board
}

/// Enters a single's digit, and lights the digits that make a shared box point.
fn conclude(exercise: &Exercise, board: &mut BoardView) {
    if let Some((cell, digit)) = exercise.lesson.place {
        board.cells[cell] =
            CellFace { digit: Some(digit), fill: Fill::HintTarget, ..CellFace::blank(cell) };
    }
    exercise.confining().iter().for_each(|cell| board.cells[cell].fill = Fill::SameDigit);
}

/// One view for the whole answer.
pub(super) fn framing(exercise: &Exercise) -> Framing {
    let Exercise { grids, lesson, .. } = exercise;
    if let [grid] = grids[..] {
        let (row, column) = grid.origin();
        return Framing::Free(CameraPose::new(column as f64 + 4.5, row as f64 + 4.5, 9.2));
    }
    // Whole lines of two grids would leave the notes too small to read.
    let marks = &lesson.marks;
    let lines = marks.houses.iter().filter(|_| lesson.place.is_some()).flat_map(|it| it.cells());
    let shared = grids[0].cells().filter(|cell| cell.is_shared());
    let cells = marks.remove.iter().map(|it| it.0).chain(lines.copied()).chain(shared);
    Framing::Cells(marks.causes | exercise.confining() | cells.collect())
}
