//! A hint, which tells a little more at each stage.

use crate::board::{Cell, CellSet, DigitSet, Grid};
use crate::coach::{Lesson, Stage};
use crate::context::Context;
use crate::game::Game;
use crate::screens::naming::dotted;
use crate::ui::board::{BoardView, Fill};
use crate::ui::camera::Pose;
use crate::ui::layout::{Layout, PanelNeeds, ems};
use crate::words::{Text, say};

pub(crate) struct Hint {
    pub lesson: Box<Lesson>,
    pub depth: Depth,
}

/// How much of a lesson has been told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    Grid,
    /// The technique, and nothing of where it is.
    Name,
    /// Where to look.
    Look,
    /// A stage of the reason.
    Link(usize),
}

impl Hint {
    pub fn new(lesson: Box<Lesson>) -> Self {
        Self { lesson, depth: Depth::Grid }
    }

    /// The stage that follows, unless all has been told.
    pub fn next(&self) -> Option<Depth> {
        match self.depth {
            Depth::Grid if self.lesson.pattern().is_some() => Some(Depth::Name),
            Depth::Grid | Depth::Name => Some(Depth::Look),
            Depth::Look => Some(Depth::Link(0)),
            Depth::Link(n) => (n + 1 < self.lesson.walk.len()).then_some(Depth::Link(n + 1)),
        }
    }

    /// Whether it has got as far as marking the board.
    pub fn points(&self) -> bool {
        self.place().is_some()
    }

    pub fn title(&self) -> Text {
        let (name, count) = (self.lesson.method.name(), self.lesson.walk.len());
        match self.depth {
            Depth::Grid => say!("hint_title"),
            Depth::Link(n) if count > 1 => dotted(name, say!("hint_stage", n + 1, count)),
            _ => name,
        }
    }

    /// What stands beside the picture.
    pub fn words(&self) -> Text {
        match self.stage() {
            Some(stage) => stage.words.clone(),
            None if self.depth == Depth::Name => self.lesson.pattern().unwrap_or_default(),
            None => self.lesson.nudge.clone(),
        }
    }

    /// The same with rows and columns, for a screen reader or a terminal.
    pub fn spoken(&self) -> Text {
        self.stage().map_or_else(|| self.words(), |stage| stage.spoken.clone())
    }

    /// The key of the label on the button that goes on. A tap that was aimed at one label never
    /// reaches another, so a double tap gives nothing away and makes no move.
    pub fn next_label(&self) -> &'static str {
        match (self.depth, self.next()) {
            (_, None) => "hint_apply",
            (Depth::Grid, _) => "hint_more",
            (Depth::Name, _) => "hint_where",
            (Depth::Look, _) => "hint_why",
            (Depth::Link(_), _) => "hint_next",
        }
    }

    /// Makes room for its longest stage. A panel that grew and shrank with its words would move the
    /// view in the middle of a proof.
    pub fn steady(&self, needs: PanelNeeds, cx: &Context) -> PanelNeeds {
        let [title, body] = needs.text;
        let lengths = self.stages().filter(|_| self.points()).map(|it| ems(&cx.words(&it.words)));
        PanelNeeds { text: [title, lengths.fold(body, f64::max)], ..needs }
    }

    /// The stages that draw on the board.
    fn stages(&self) -> impl Iterator<Item = &Stage> {
        std::iter::once(&self.lesson.look).chain(&self.lesson.walk)
    }

    /// This stage's place among [`Self::stages`].
    fn place(&self) -> Option<usize> {
        match self.depth {
            Depth::Grid | Depth::Name => None,
            Depth::Look => Some(0),
            Depth::Link(n) => Some(n + 1),
        }
    }

    fn stage(&self) -> Option<&Stage> {
        self.stages().nth(self.place()?)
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

    /// Whether its reason is being told.
    pub fn is_telling(&self) -> bool {
        matches!(self.depth, Depth::Link(_))
    }

    pub fn changes(&self, cell: Cell) -> bool {
        self.lesson.place.is_some_and(|(placed, _)| placed == cell)
            || self.lesson.marks.remove.iter().any(|&(pruned, _)| pruned == cell)
    }

    /// The grid to look at, and the cells to frame instead. One view serves the whole proof if its
    /// notes can be read there, and otherwise as many stages in a row as it can.
    pub fn sight(&self, layout: &Layout) -> (Grid, Option<CellSet>) {
        let lesson = &self.lesson;
        let is_plain = lesson.walk.len() == 1 && lesson.grids.len() == 1;
        let Some(place) = self.place().filter(|_| !is_plain) else {
            return (lesson.grids[0], None);
        };
        let (mut grid, mut cells) = (lesson.grids[0], CellSet::EMPTY);
        for (n, stage) in self.stages().enumerate() {
            if Pose::can_read(cells | stage.follow, layout) {
                cells = cells | stage.follow;
            } else if n > place {
                break;
            } else {
                (grid, cells) = (stage.grid, stage.follow);
            }
        }
        // The rest of a grid is the evidence for the notes in its proof.
        (grid, Some(cells).filter(|cells| !cells.iter().all(|cell| grid.contains(cell))))
    }

    pub fn draw(&self, board: &mut BoardView) {
        let Some(stage) = self.stage() else { return };
        // A lesson's own marks say more than an outline would.
        board.marked.clear();
        board.finished.clear();
        board.teach(stage);
        if let Some((cell, _)) = self.lesson.place.filter(|_| self.is_told()) {
            board.cells[cell].fill = Fill::HintTarget;
        }
    }
}
