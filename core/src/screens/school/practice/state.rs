//! What practice remembers, and what its controls ask for.

use super::workings::Workings;
use crate::board::{Cell, Digit};
use crate::context::Context;
use crate::game::Selection;
use crate::school::{Exercise, Fault, Wanted};
use crate::screens::board::events::BoardEvent;
use crate::screens::board::pencil::{Pencil, PencilEvent};
use crate::screens::school::position::Slide;
use crate::screens::school::topic::Topic;
use crate::ui::camera::Pose;

/// How many notes a position has after so many right answers. From there on it is not thinned.
const NOTES: [usize; 5] = [40, 55, 75, 100, 130];

pub(in crate::screens::school) struct Practice {
    pub(super) topic: Topic,
    pub(super) exercise: Exercise,
    pub(super) workings: Workings,
    pub(super) pencil: Pencil,
    /// Whether the pattern is marked, so that a tap chooses a cell and a digit is the answer.
    pub(super) answering: bool,
    /// What stands in for the pad.
    pub(super) panel: Option<Panel>,
    /// Whether the player has asked where to look.
    pub(super) pointed: bool,
    /// One answer: where to look, and then link by link.
    pub(super) slides: Vec<Slide>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::screens::school) enum Panel {
    Task,
    Hint,
    Verdict(Cell, Digit, Result<(), Fault>),
    Shown(usize),
}

#[derive(Clone, Copy)]
pub(in crate::screens::school) enum Event {
    Board(BoardEvent),
    Pencil(PencilEvent),
    /// Marks the chosen cell, or unmarks it.
    Mark,
    SwitchPairs,
    /// Goes on to the answer, or back to marking.
    Answering(bool),
    Open(Panel),
    Resume,
    Another,
    NextLesson,
    Close,
}

impl Practice {
    /// Once a technique is learned, every third exercise lies across two grids, where it can.
    pub fn new(topic: Topic, cx: &Context) -> Self {
        let (Topic { technique, across, .. }, seed) = (topic, cx.clock.entropy());
        let may_cross = technique.can_cross() && topic.is_learned(cx);
        let across = across || may_cross && seed.is_multiple_of(3);
        let notes = NOTES.get(topic.solved(cx) as usize).copied().unwrap_or(usize::MAX);
        Self::of(topic, Exercise::new(Wanted { technique, across, notes }, seed))
    }

    pub fn of(topic: Topic, exercise: Exercise) -> Self {
        let mut practice = Self {
            topic,
            workings: Workings::new(&exercise),
            slides: Slide::walk(&exercise),
            answering: exercise.technique.tier() == 1,
            exercise,
            pencil: Pencil::Plain,
            panel: Some(Panel::Task),
            pointed: false,
        };
        practice.look_at_the_example();
        practice
    }

    pub(super) fn is_single(&self) -> bool {
        self.exercise.technique.tier() == 1
    }

    /// Whether the answer has been found or shown.
    pub(super) fn is_over(&self) -> bool {
        matches!(self.panel, Some(Panel::Shown(_) | Panel::Verdict(_, _, Ok(()))))
    }

    /// Closes the panel. After a wrong answer, that leads back to the part that was wrong. A
    /// pattern that is of no use is unmarked.
    pub(super) fn resume(&mut self) {
        if let Some(Panel::Verdict(_, _, Err(fault))) = self.panel.take() {
            self.answering =
                self.is_single() || matches!(fault, Fault::NotRemoved | Fault::Clashes(_));
            if fault == Fault::RemovesNothing {
                self.workings.marked().iter().for_each(|cell| self.workings.toggle(cell));
            }
        }
    }

    pub(super) fn look_at_the_example(&mut self) {
        let (grids, now) = (&self.exercise.grids, self.workings.game().selection());
        let pose = (grids.len() == 2).then(|| Pose::of_pair(grids[0]));
        self.workings.select(Selection { pose, ..now.zoomed_into(grids[0]) });
    }
}
