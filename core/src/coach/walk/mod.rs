//! A step told link by link, with the marks growing as it goes.
//!
//! In a chain or a supposition, a disc marks what is right if the premise holds, and a ring what is
//! then wrong.

mod chain;
mod colouring;
mod supposition;
mod trail;
mod wing;

pub(crate) use trail::Stage;
use trail::Trail;

use super::deduction::Deduction;
use crate::board::Grid;
use crate::solver::{Candidates, Choice, Forced, Pattern, Premise, Proof};

/// Empty for a step that has no links. `grids` are those of its lesson.
pub(super) fn stages(deduction: &Deduction, candidates: &Candidates, grids: &[Grid]) -> Vec<Stage> {
    let mut trail = Trail::new(candidates, deduction.removals(candidates), grids);
    match deduction {
        Deduction::Proof(Proof { premise: Premise::Wrong(start), forced }) => {
            chain::walk(&mut trail, *start, forced);
        }
        Deduction::Proof(Proof { premise: Premise::Right { supposed, emptied }, forced }) => {
            supposition::walk(&mut trail, *supposed, forced, *emptied);
        }
        Deduction::Step(step) => match step.pattern {
            Pattern::Wing { digit, pivot, wings } => wing::walk(&mut trail, digit, pivot, wings),
            Pattern::TwoLines { digit, lines, cells: [a, b, _, d] } => {
                let [first, second] = lines.map(|line| Choice::House(line, digit));
                let forced = [((b, digit), first), ((d, digit), second)];
                let forced = forced.map(|(candidate, choice)| Forced { candidate, choice });
                chain::walk(&mut trail, (a, digit), &forced);
            }
            Pattern::WWing { digit, link, house, cells: [a, _, c, d] } => {
                let forced = [
                    ((a, link), Choice::Cell(a)),
                    ((c, link), Choice::House(house, link)),
                    ((d, digit), Choice::Cell(d)),
                ];
                let forced = forced.map(|(candidate, choice)| Forced { candidate, choice });
                chain::walk(&mut trail, (a, digit), &forced);
            }
            Pattern::Colouring { digit, ref chain } => colouring::walk(&mut trail, digit, chain),
            Pattern::Chain { digit, ref chain } => {
                let forced = |&held: &_| Forced { candidate: held, choice: Choice::Cell(held.0) };
                let forced: Vec<Forced> = chain.iter().map(forced).collect();
                chain::walk(&mut trail, (chain[0].0, digit), &forced);
            }
            _ => {}
        },
    }
    trail.stages
}
