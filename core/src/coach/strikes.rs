//! What the player has ruled out by hand. A strike counts only once the coach has proved it.

use super::route::{Route, routes};
use crate::board::{Board, CellMap, DigitSet};
use crate::solver::{Candidate, Candidates, Technique, refutable};

/// The candidates less the proved strikes, and the routes from there. No route starts with a step
/// that would remove a struck candidate.
pub(super) fn survey(
    board: &Board,
    ruled_out: &CellMap<DigitSet>,
    struck: &CellMap<DigitSet>,
) -> (Candidates, Vec<Route>) {
    let mut candidates = Candidates::new(board);
    ruled_out.iter().for_each(|(cell, digits)| candidates.eliminate(cell, digits));
    let unproved = candidates.all().filter(|&(cell, digit)| struck[cell].contains(digit)).collect();
    let mut work = Work { candidates, unproved };
    loop {
        while work.credit_steps() || work.credit_proofs() {}
        let routes = routes(&work.candidates, &Technique::TAUGHT);
        // A search lists one chain for each start, so looking ahead can turn up another.
        let removals = routes.iter().flat_map(|route| route.first.removals(&work.candidates));
        if !work.credit(removals.collect()) {
            return (work.candidates, routes);
        }
    }
}

struct Work {
    candidates: Candidates,
    unproved: Vec<Candidate>,
}

impl Work {
    /// Takes out the struck among these wrong candidates, and says whether there were any.
    fn credit(&mut self, mut wrong: Vec<Candidate>) -> bool {
        wrong.retain(|candidate| self.unproved.contains(candidate));
        self.unproved.retain(|candidate| !wrong.contains(candidate));
        wrong.iter().for_each(|&(cell, d)| self.candidates.eliminate(cell, DigitSet::only(d)));
        !wrong.is_empty()
    }

    fn credit_steps(&mut self) -> bool {
        let mut found = false;
        for technique in Technique::TAUGHT.into_iter().filter(|technique| technique.tier() > 1) {
            if !self.unproved.is_empty() {
                let steps = technique.steps(&self.candidates);
                let removals =
                    steps.iter().flat_map(|step| self.candidates.removed_by(&step.effect));
                found |= self.credit(removals.collect());
            }
        }
        found
    }

    /// Only where the techniques lead to no digit: a supposition would excuse nearly any guess.
    /// Whatever a chain rules out, a supposition does too.
    fn credit_proofs(&mut self) -> bool {
        if self.unproved.is_empty() {
            return false;
        }
        let mut ahead = self.candidates.clone();
        ahead.advance_by(&Technique::TAUGHT);
        ahead.board() == self.candidates.board() && self.credit(refutable(&ahead, &self.unproved))
    }
}
