//! XY-Chain: cells of two candidates, each forcing the next, with one digit at both ends.
//!
//! ```text
//! 51 --- 12              If the first cell is not 5 it is 1, the next is 2, the next 3,
//!         |              and the last 5. One end is 5 either way, and the x sees both.
//!        23 --- 35
//!  x  .   .  .  .        (x shares a house with each end)
//! ```

use super::Technique;
use super::chain::{Chain, Chains};
use crate::board::{Cell, CellSet, Digit, DigitSet};
use crate::solver::candidates::Candidates;
use crate::solver::step::{Effect, Pattern, Step};

/// Two cells are a naked pair, and three an XY-Wing.
const SHORTEST: usize = 4;

pub(super) fn search(candidates: &Candidates, steps: &mut Vec<Step>) {
    let pairs = candidates.cells_with::<2>();
    let without =
        |cell, digit| Some((cell, (candidates.of(cell) - DigitSet::only(digit)).single()?));
    let forced = |(cell, digit): (Cell, Digit)| {
        let peers = pairs & cell.peer_set() & candidates.cells_for(digit);
        peers.iter().filter_map(move |peer| without(peer, digit))
    };
    let mut chains = Chains::default();
    for start in pairs.iter() {
        steps.extend(candidates.of(start).iter().filter_map(|digit| {
            let useful = |chain: Chain| conclude(candidates, start, digit, chain);
            chains.shortest(without(start, digit)?, forced, useful)
        }));
    }
}

fn conclude(candidates: &Candidates, start: Cell, digit: Digit, chain: Chain) -> Option<Step> {
    let (end, last_digit) = chain.end();
    if last_digit != digit || chain.length() < SHORTEST {
        return None;
    }
    let sees_both = candidates.seeing_both(digit, start, end);
    let chain = (!sees_both.is_empty()).then(|| chain.candidates())?;
    // A chain that meets itself, or runs through a cell it acts on, holds a shorter useful one.
    let cells: CellSet = chain.iter().map(|&(cell, _)| cell).collect();
    let losers = sees_both - cells;
    (cells.len() == chain.len() && !losers.is_empty()).then_some(Step {
        technique: Technique::XyChain,
        effect: Effect::Remove(losers, DigitSet::only(digit)),
        pattern: Pattern::Chain { digit, chain },
    })
}
