//! A step made ready to teach.

use super::deduction::Deduction;
use super::marks::Marks;
use super::method::Method;
use super::opening;
use super::walk::{self, Stage};
use super::whereabouts::Extent;
use crate::board::{Cell, CellMap, CellSet, Digit, DigitSet, Grid};
use crate::solver::{Candidates, Step};
use crate::words::Text;

/// A step, what to draw for it, and its words for each stage of a hint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lesson {
    pub method: Method,
    /// The first is where the step acts. There are more if it spans grids.
    pub grids: Vec<Grid>,
    /// A step either places a digit or has marks to remove.
    pub place: Option<(Cell, Digit)>,
    /// The finished picture.
    pub marks: Marks,
    /// Which grid can move.
    pub nudge: Text,
    /// Where to look.
    pub look: Stage,
    /// Why the step holds, a link at a time. It has at least one stage.
    pub walk: Vec<Stage>,
    /// Where to look, in words that need no picture.
    pub pointer: Text,
    /// The whole walk, in words that need no picture.
    pub reason: Text,
}

impl Lesson {
    pub fn of_step(step: &Step, candidates: &Candidates) -> Self {
        Self::new(&Deduction::Step(step.clone()), candidates, None)
    }

    pub(super) fn new(
        deduction: &Deduction,
        candidates: &Candidates,
        prefer: Option<Grid>,
    ) -> Self {
        let extent = Extent::of(deduction, candidates);
        let views = extent.acting_grids().map(|grid| {
            let causes = match deduction {
                Deduction::Step(step) => Marks::new(&step.pattern, candidates, grid).causes,
                Deduction::Proof(_) => CellSet::EMPTY,
            };
            extent.spanned_grids(causes, grid)
        });
        let grids = views
            .min_by_key(|grids| (Some(grids[0]) != prefer, grids.len()))
            .expect("some grid holds the most of a step");

        let mut walk = walk::stages(deduction, candidates, &grids);
        let look = walk.remove(0);
        let last = walk.last().expect("a step has a conclusion");
        Self {
            method: deduction.method(),
            place: deduction.place(),
            marks: Marks { houses: look.marks.houses.clone(), ..last.marks.clone() },
            nudge: opening::nudge(&grids),
            pointer: look.spoken.clone(),
            reason: paragraph(&walk),
            grids,
            look,
            walk,
        }
    }

    /// What its kind of pattern is, without saying where. `None` if that goes without saying.
    pub fn pattern(&self) -> Option<Text> {
        opening::pattern(self.method)
    }

    /// Draws no struck candidate back in, unless it is marked.
    pub(super) fn without(mut self, struck: &CellMap<DigitSet>) -> Self {
        self.marks.hide(struck);
        self.look.marks.hide(struck);
        self.walk.iter_mut().for_each(|stage| stage.marks.hide(struck));
        self
    }
}

/// Joined by halves, since a phrase holds the words of all its arguments.
fn paragraph(stages: &[Stage]) -> Text {
    match stages.split_at(stages.len() / 2) {
        ([], [only]) => only.spoken.clone(),
        (first, second) => Text::follow(paragraph(first), paragraph(second)),
    }
}
