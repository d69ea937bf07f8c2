//! A hint, which tells a little more at each stage.

use crate::board::{Cell, CellSet, DigitSet, Grid};
use crate::coach::{Lesson, Marks, Stage};
use crate::game::Game;
use crate::ui::board::{BoardView, Fill};
use crate::words::{Text, say};

pub(crate) struct Hint {
    pub lesson: Box<Lesson>,
    pub depth: Depth,
}

/// How much of a lesson has been told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    Grid,
    Technique,
    /// The whole reason at once.
    Reason,
    /// In place of the reason, a chain is taken one link at a time.
    Link(usize),
}

impl Hint {
    pub fn new(lesson: Box<Lesson>) -> Self {
        Self { lesson, depth: Depth::Grid }
    }

    /// Whether it has got as far as marking the board.
    pub fn points(&self) -> bool {
        self.depth != Depth::Grid
    }

    pub fn title(&self) -> Text {
        if self.depth == Depth::Grid { say!("hint_title") } else { self.lesson.method.name() }
    }

    pub fn words(&self) -> Text {
        match self.depth {
            Depth::Grid => self.lesson.nudge.clone(),
            Depth::Technique => self.lesson.pointer.clone(),
            Depth::Reason => self.lesson.reason.clone(),
            Depth::Link(n) => self.lesson.walk[n].words.clone(),
        }
    }

    pub fn spoken(&self) -> Text {
        self.words()
    }

    /// The stage that follows, unless all has been told.
    pub fn next(&self) -> Option<Depth> {
        match self.depth {
            Depth::Grid => Some(Depth::Technique),
            Depth::Technique if !self.lesson.walk.is_empty() => Some(Depth::Link(0)),
            Depth::Technique => Some(Depth::Reason),
            Depth::Link(n) if n + 1 < self.lesson.walk.len() => Some(Depth::Link(n + 1)),
            Depth::Link(_) | Depth::Reason => None,
        }
    }

    /// Whether its conclusion has been shown.
    pub fn is_told(&self) -> bool {
        self.next().is_none()
    }

    /// Its removals in this cell that the player's notes do not yet show.
    pub fn still_to_remove(&self, cell: Cell, game: &Game) -> DigitSet {
        let removed = self.lesson.marks.remove.iter().find(|&&(pruned, _)| pruned == cell);
        removed.map_or(DigitSet::EMPTY, |&(_, digits)| {
            digits - game.struck(cell) - game.ruled_out()[cell]
        })
    }

    /// Whether the player has made its eliminations by hand.
    pub fn is_made(&self, game: &Game) -> bool {
        let mut pruned = self.lesson.marks.remove.iter();
        self.lesson.place.is_none()
            && pruned.all(|&(cell, _)| self.still_to_remove(cell, game).is_empty())
    }

    /// With its panel closed, the candidates that it removes stay crossed out among the others.
    pub fn draw_leftovers(&self, board: &mut BoardView, game: &Game) {
        let marks = &self.lesson.marks;
        for &(cell, removed) in marks.remove.iter().filter(|_| self.is_told()) {
            let shown = marks.shown.iter().find(|shown| shown.0 == cell).map_or(removed, |it| it.1);
            let (face, crossed) = (&mut board.cells[cell], self.still_to_remove(cell, game));
            (face.faint, face.crossed) = ((shown - removed - game.struck(cell)) | crossed, crossed);
        }
    }

    pub fn link(&self) -> Option<&Stage> {
        let Depth::Link(n) = self.depth else { return None };
        self.lesson.walk.get(n)
    }

    /// The notes and links to draw, once the reason is being told.
    pub fn marks(&self) -> Option<&Marks> {
        let whole = (self.depth == Depth::Reason).then_some(&self.lesson.marks);
        whole.or(self.link().map(|link| &link.marks))
    }

    pub fn changes(&self, cell: Cell) -> bool {
        self.lesson.place.is_some_and(|(placed, _)| placed == cell)
            || self.lesson.marks.remove.iter().any(|&(pruned, _)| pruned == cell)
    }

    /// The grid to look at, and the cells to frame instead: a link's, or a pattern's across grids.
    pub fn sight(&self) -> (Grid, Option<CellSet>) {
        let (lesson, marks) = (&self.lesson, &self.lesson.marks);
        if let Some(link) = self.link() {
            return (link.grid, Some(link.follow));
        }
        let houses = marks.houses.iter().flat_map(|house| house.cells()).copied();
        let cells =
            houses.chain(marks.shown.iter().map(|&(cell, _)| cell)).chain(marks.causes.iter());
        (
            lesson.grids[0],
            (self.depth != Depth::Grid && lesson.grids.len() > 1).then(|| cells.collect()),
        )
    }

    pub fn draw(&self, board: &mut BoardView) {
        // A lesson's own marks say more than an outline would.
        board.marked.clear();
        board.finished.clear();
        board.tint(&self.marks().unwrap_or(&self.lesson.marks).houses);
        let Some(marks) = self.marks() else { return };
        board.mark(marks);
        if let Some(link) = self.link() {
            (board.old_links, board.outlined) = (marks.links.len() - link.new_links, link.follow);
        }
        if let Some((cell, _)) = self.lesson.place.filter(|_| self.is_told()) {
            board.cells[cell].fill = Fill::HintTarget;
        }
    }
}
