//! A step told in stages, with the marks growing as it goes.
//!
//! In a chain or a supposition, a disc marks what is right if the premise holds, and a ring what is
//! then wrong. The reader is a beginner: no "house", "peer" or "candidate". No "a" comes straight
//! before a digit, since 8 would need "an", and no digit straight after a row's number, since the
//! two would read as a list.

mod chain;
mod colouring;
mod naming;
mod single;
mod supposition;
mod trail;
mod two_lines;
mod wing;
mod within_houses;

pub(crate) use trail::Stage;
use trail::Trail;

use super::deduction::Deduction;
use super::marks::Marks;
use crate::board::Grid;
use crate::solver::{Candidates, Choice, Forced, Pattern, Premise, Proof};

/// The first stage says where to look, and the rest why. `grids` are those of the lesson.
pub(super) fn stages(deduction: &Deduction, candidates: &Candidates, grids: &[Grid]) -> Vec<Stage> {
    let mut trail = Trail::new(candidates, deduction.removals(candidates), grids);
    match deduction {
        Deduction::Proof(Proof { premise: Premise::Wrong(start), forced }) => {
            chain::walk(&mut trail, "hint_pointer_alternating_chain", *start, forced);
        }
        Deduction::Proof(Proof { premise: Premise::Right { supposed, emptied }, forced }) => {
            supposition::walk(&mut trail, *supposed, forced, *emptied);
        }
        Deduction::Step(step) => {
            walk(&mut trail, &step.pattern, Marks::new(&step.pattern, candidates, grids[0]));
        }
    }
    trail.stages
}

fn walk(trail: &mut Trail, pattern: &Pattern, marks: Marks) {
    match *pattern {
        Pattern::OnlyPlace { cell, digit, house } => {
            single::hidden(trail, marks, (cell, digit), house);
        }
        Pattern::OnlyDigit { cell, digit } => single::naked(trail, marks, (cell, digit)),
        Pattern::Crossing { digit, within, across } => {
            within_houses::crossing(trail, marks, digit, within, across);
        }
        Pattern::NakedSubset { house, digits, .. } => {
            let keys = ["hint_pointer_naked_subset", "hint_reason_naked_subset"];
            within_houses::subset(trail, marks, keys, house, digits);
        }
        Pattern::HiddenSubset { house, digits, .. } => {
            let keys = ["hint_pointer_hidden_subset", "hint_reason_hidden_subset"];
            within_houses::subset(trail, marks, keys, house, digits);
        }
        Pattern::Fish { digit, ref within, ref across } => {
            within_houses::fish(trail, marks, digit, within, across);
        }
        Pattern::Wing { digit, pivot, wings } => wing::walk(trail, digit, pivot, wings),
        Pattern::TwoLines { digit, lines, cells } => two_lines::walk(trail, digit, lines, cells),
        Pattern::WWing { digit, link, house, cells } => {
            wing::w_wing(trail, digit, link, house, cells);
        }
        Pattern::Colouring { digit, ref chain } => colouring::walk(trail, digit, chain),
        Pattern::Chain { digit, ref chain } => {
            let forced = |&held: &_| Forced { candidate: held, choice: Choice::Cell(held.0) };
            let forced: Vec<Forced> = chain.iter().map(forced).collect();
            chain::walk(trail, "hint_pointer_chain", (chain[0].0, digit), &forced);
        }
    }
}
