//! Gathers a walk's sentences and marks into stages.

use super::naming::{Namer, Wording};
use crate::board::{Cell, CellSet, Grid, House};
use crate::coach::legend;
use crate::coach::marks::{Link, Marks, add};
use crate::coach::whereabouts::cells_of;
use crate::solver::{Candidate, Candidates, clash};
use crate::words::Text;

/// Lines to more removals than this would hide the pattern.
const MOST_LINKED_REMOVALS: usize = 2;

/// One screen of a walk.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stage {
    /// They point at the picture: "Ⓐ", "this row".
    pub words: Text,
    /// The same with rows and columns, for a reader who has no picture.
    pub spoken: Text,
    /// All that is drawn, the marks of earlier stages included.
    pub marks: Marks,
    /// So many of the links, counted from the end, are this stage's own.
    pub new_links: usize,
    /// The cells that the words name.
    pub named: CellSet,
    /// The cells that must be in view.
    pub follow: CellSet,
    /// The grid that the words have got to.
    pub grid: Grid,
}

pub(super) struct Trail<'a> {
    pub candidates: &'a Candidates,
    pub stages: Vec<Stage>,
    pub marks: Marks,
    pub namer: Namer,
    pub spans_grids: bool,
    removals: Vec<Candidate>,
    words: Option<Wording>,
    follow: CellSet,
}

/// Adds a sentence to the stage under way, as `say!` makes one.
macro_rules! tell {
    ($trail:ident, $key:expr $(, $argument:expr)*) => {{
        let arguments = vec![$($argument.into()),*];
        $trail.tell($key, arguments)
    }};
}
pub(super) use tell;

impl<'a> Trail<'a> {
    pub fn new(candidates: &'a Candidates, removals: Vec<Candidate>, grids: &[Grid]) -> Self {
        Self {
            candidates,
            stages: Vec::new(),
            marks: Marks::default(),
            namer: Namer::new(grids[0]),
            spans_grids: grids.len() > 1,
            removals,
            words: None,
            follow: CellSet::EMPTY,
        }
    }

    pub fn tell(&mut self, key: &str, arguments: Vec<Wording>) {
        let sentence = Wording::phrase(key, arguments);
        self.words = Some(match self.words.take() {
            Some(earlier) => Wording::phrase("sentences", vec![earlier, sentence]),
            None => sentence,
        });
    }

    /// Badges a cell, draws its candidates and names it.
    pub fn cell(&mut self, cell: Cell) -> Wording {
        self.read(CellSet::only(cell));
        self.namer.cell(cell)
    }

    /// Lights houses until the stage ends, and names them.
    pub fn houses(&mut self, houses: &[House]) -> Wording {
        self.marks.houses.extend(houses);
        self.follow = self.follow | cells_of(houses);
        self.namer.houses(houses)
    }

    /// Lights and names a house whose places for a digit the reader must count.
    pub fn counted(&mut self, house: House) -> Wording {
        self.read(house.cell_set());
        self.houses(&[house])
    }

    /// Draws the cells' candidates, and keeps them in view.
    pub fn read(&mut self, cells: CellSet) {
        self.marks.show(cells, self.candidates);
        self.follow = self.follow | cells;
    }

    /// Draws a whole pattern at once.
    pub fn draw(&mut self, marks: Marks) {
        self.follow = marks.causes | marks.shown.iter().map(|shown| shown.0).collect();
        self.marks = marks;
    }

    pub fn disc(&mut self, candidate: Candidate) {
        add(&mut self.marks.shaded, candidate);
        self.marks.causes.insert(candidate.0);
        self.read(CellSet::only(candidate.0));
    }

    pub fn ring(&mut self, candidate: Candidate) {
        add(&mut self.marks.ringed, candidate);
        self.marks.causes.insert(candidate.0);
        self.read(CellSet::only(candidate.0));
    }

    /// Two candidates of one cell need no line.
    pub fn link(&mut self, from: Candidate, to: Candidate, strong: bool) {
        if from.0 != to.0 {
            self.marks.links.push(Link { from, to, strong });
            self.follow = self.follow | CellSet::from_iter([from.0, to.0]);
        }
    }

    pub fn end_stage(&mut self) {
        let Wording { shown: words, spoken } = self.words.take().unwrap_or_default();
        let (namer, is_first) = (&mut self.namer, self.stages.is_empty());
        let named = std::mem::take(&mut namer.named);
        let follow = std::mem::take(&mut self.follow) | named;
        let old_links = self.stages.last().map_or(0, |stage| stage.marks.links.len());
        let new_links = self.marks.links.len() - old_links;
        let marks = Marks { badges: namer.badges.clone(), ..self.marks.clone() };
        self.stages.push(Stage {
            words,
            spoken,
            marks,
            new_links,
            named,
            follow,
            grid: namer.grid,
        });
        self.marks.houses.clear();
        // The reason is also read without the first stage.
        namer.just_named = if is_first { CellSet::EMPTY } else { named };
        namer.is_grid_named &= !is_first && !self.spans_grids;
    }

    /// Ends the last stage, which crosses out what the step removes.
    pub fn finish(&mut self) {
        self.marks.cross_out(&self.removals, self.candidates);
        self.follow = self.follow | self.removals.iter().map(|&(cell, _)| cell).collect();
        let crossed_out = legend::crossed_out(&self.marks.remove, self.namer.grid);
        if let (Some(words), Some(crossed_out)) = (&mut self.words, crossed_out) {
            words.spoken = Text::follow(std::mem::take(&mut words.spoken), crossed_out);
        }
        self.end_stage();
    }

    /// Finishes a walk that has just said that one of the `ends` is right.
    pub fn conclude(&mut self, ends: &[Candidate]) {
        let removals = self.removals.clone();
        if removals.len() <= MOST_LINKED_REMOVALS {
            for &loser in &removals {
                for &end in ends.iter().filter(|&&end| clash(end, loser)) {
                    self.link(end, loser, false);
                }
            }
        }
        let digit = removals[0].1;
        match removals.len() {
            1 => tell!(self, "walk_one_goes", digit),
            _ if removals.iter().all(|loser| loser.1 == digit) => {
                tell!(self, "walk_each_goes", digit);
            }
            _ => tell!(self, "walk_digits_go"),
        }
        self.finish();
    }
}
