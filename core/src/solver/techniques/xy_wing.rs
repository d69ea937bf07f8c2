//! XY-Wing: either candidate of a pivot forces the same digit into one of two peers, its wings.
//!
//! ```text
//! 12  .  . | 13     If the pivot (12) is 1, the wing 13 is 3; if it is 2, the wing 23 is.
//! ---------+---     The x sees both wings, so it is not 3.
//! 23  .  . |  x
//! ```

use super::Technique;
use crate::board::DigitSet;
use crate::solver::candidates::Candidates;
use crate::solver::step::{Effect, Pattern, Step};

pub(super) fn search(candidates: &Candidates, steps: &mut Vec<Step>) {
    let pairs = candidates.cells_with::<2>();
    for pivot in pairs.iter() {
        let mut wings = (pairs & pivot.peer_set()).iter();
        while let Some(first) = wings.next() {
            let Some(digit) = (candidates.of(first) - candidates.of(pivot)).single() else {
                continue;
            };
            let wanted = (candidates.of(pivot) - candidates.of(first)) | DigitSet::only(digit);
            for second in wings.clone().filter(|&cell| candidates.of(cell) == wanted) {
                let losers = candidates.seeing_both(digit, first, second);
                if !losers.is_empty() {
                    steps.push(Step {
                        technique: Technique::XyWing,
                        effect: Effect::Remove(losers, DigitSet::only(digit)),
                        pattern: Pattern::Wing { digit, pivot, wings: [first, second] },
                    });
                }
            }
        }
    }
}
