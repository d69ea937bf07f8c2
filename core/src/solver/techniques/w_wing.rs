//! W-Wing: two cells have the same two candidates. If both held the same one, a house would have no
//! place left for it. So one of the two cells holds the other candidate.
//!
//! ```text
//! 12  .  . |  2  .  . |  x      The middle column has two places for 2, and each sees a 12.
//!          |  |       |         So the 12s are not both 2, and one of them is 1.
//!  x  .  . |  2  .  . | 12      Each x sees both, so it is not 1.
//! ```

use super::Technique;
use crate::board::{Digit, DigitSet};
use crate::solver::candidates::Candidates;
use crate::solver::step::{Effect, Pattern, Step};

pub(super) fn search(candidates: &Candidates, steps: &mut Vec<Step>) {
    let pairs = candidates.cells_with::<2>();
    for link in Digit::all() {
        let wings = pairs & candidates.cells_for(link);
        for (house, [one, other]) in candidates.two_places(link) {
            let wings = wings - house.cell_set();
            for start in (wings & one.peer_set()).iter() {
                let rest = candidates.of(start) - DigitSet::only(link);
                let Some(digit) = rest.single() else { continue };
                // Two such cells that see each other are a naked pair.
                let ends =
                    (wings & other.peer_set() & candidates.cells_for(digit)) - start.peer_set();
                for end in ends.iter().filter(|&end| end != start) {
                    let cells = [start, one, other, end];
                    let losers =
                        candidates.seeing_both(digit, start, end) - cells.into_iter().collect();
                    if !losers.is_empty() {
                        steps.push(Step {
                            technique: Technique::WWing,
                            effect: Effect::Remove(losers, rest),
                            pattern: Pattern::WWing { digit, link, house, cells },
                        });
                    }
                }
            }
        }
    }
}
