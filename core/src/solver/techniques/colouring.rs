//! Simple colouring: where a house has two places for a digit, exactly one holds it. Colour such
//! places A and B in turn, from house to house; then every A holds the digit, or every B does.
//!
//! ```text
//! A ------- B               A ------- B
//! x         |               |         |
//!           |               |         |
//!   B ----- A               B   B --- A
//!
//! The x sees both colours,  Two Bs share a box,
//! so it loses the digit.    so every B loses it.
//! ```
//!
//! A step colours only the shortest chain that proves it. Whatever colouring further would remove
//! follows by singles or by another such step.

use super::Technique;
use super::chain::{Chain, Chains};
use crate::board::{Cell, CellSet, Digit, DigitSet, House};
use crate::solver::candidates::{Candidates, Scope};
use crate::solver::step::{Effect, Pattern, Step};

pub(super) fn search(candidates: &Candidates, scope: &Scope, steps: &mut Vec<Step>) {
    let mut chains = Chains::default();
    for digit in scope.digits_in(House::all()).iter() {
        let next = |(cell, _)| partners(candidates, cell, digit).map(move |cell| (cell, digit));
        steps.extend(candidates.cells_for(digit).iter().filter_map(|start| {
            chains.shortest((start, digit), next, |chain| conclude(candidates, start, chain))
        }));
    }
}

/// The other place for the digit in each of the cell's houses that has just two.
fn partners(candidates: &Candidates, cell: Cell, digit: Digit) -> impl Iterator<Item = Cell> {
    cell.houses().iter().filter_map(move |&house| {
        let places = candidates.places(house)[digit.offset()];
        let later = places & places.wrapping_sub(1);
        later.is_power_of_two().then(|| {
            let [first, second] =
                [places, later].map(|p| house.cells()[p.trailing_zeros() as usize]);
            if first == cell { second } else { first }
        })
    })
}

fn conclude(candidates: &Candidates, start: Cell, chain: Chain) -> Option<Step> {
    let (end, digit) = chain.end();
    let cells = || chain.candidates().into_iter().map(|(cell, _)| cell);
    let losers: CellSet = match chain.length() {
        // One link alone is pointing or box-line reduction.
        2 => return None,
        odd if odd % 2 == 1 => start.sees(end).then(|| cells().step_by(2).collect())?,
        _ => {
            let sees_both = candidates.seeing_both(digit, start, end);
            // A cell linked to an end has a colour itself, and falls to the other rule.
            let linked = [start, end].into_iter().flat_map(|end| partners(candidates, end, digit));
            (!sees_both.is_empty()).then(|| sees_both - cells().chain(linked).collect())?
        }
    };
    (!losers.is_empty()).then(|| Step {
        technique: Technique::SimpleColouring,
        effect: Effect::Remove(losers, DigitSet::only(digit)),
        pattern: Pattern::Colouring { digit, chain: cells().collect() },
    })
}
