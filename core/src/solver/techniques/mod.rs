//! The techniques that a person solves with, easiest first.
//!
//! Each file has one `search`, which lists the steps that its technique offers and changes
//! nothing. The grader, the generator and the coach all go through these searches.

mod box_line;
mod chain;
mod colouring;
mod fish;
mod hidden_single;
mod hidden_subset;
pub(super) mod locked_set;
mod naked_single;
mod naked_subset;
mod path;
mod pointing;
pub(super) mod proof;
mod technique;
mod two_lines;
mod w_wing;
mod xy_chain;
mod xy_wing;
mod xyz_wing;

pub(crate) use path::{Verdict, easiest_steps, next_step, solve_by_techniques};
pub use technique::Technique;

use super::candidates::{Candidates, Scope};
use super::step::Step;

impl Technique {
    /// The steps that this technique offers on the whole board.
    pub(crate) fn steps(self, candidates: &Candidates) -> Vec<Step> {
        let mut steps = Vec::new();
        self.search(candidates, &Scope::ALL, &mut steps);
        steps
    }

    fn search(self, candidates: &Candidates, scope: &Scope, steps: &mut Vec<Step>) {
        match self {
            Self::HiddenSingle => hidden_single::search(candidates, scope, steps),
            Self::NakedSingle => naked_single::search(candidates, steps),
            Self::Pointing => pointing::search(candidates, scope, steps),
            Self::BoxLineReduction => box_line::search(candidates, scope, steps),
            Self::NakedPair => naked_subset::search(self, 2, candidates, scope, steps),
            Self::HiddenPair => hidden_subset::search(self, 2, candidates, scope, steps),
            Self::NakedTriple => naked_subset::search(self, 3, candidates, scope, steps),
            Self::HiddenTriple => hidden_subset::search(self, 3, candidates, scope, steps),
            Self::XWing => fish::search(self, 2, candidates, scope, steps),
            Self::XyWing => xy_wing::search(candidates, steps),
            Self::XyzWing => xyz_wing::search(candidates, steps),
            Self::Swordfish => fish::search(self, 3, candidates, scope, steps),
            Self::NakedQuad => naked_subset::search(self, 4, candidates, scope, steps),
            Self::HiddenQuad => hidden_subset::search(self, 4, candidates, scope, steps),
            Self::Skyscraper | Self::TwoStringKite => two_lines::search(self, candidates, steps),
            Self::WWing => w_wing::search(candidates, steps),
            Self::SimpleColouring => colouring::search(candidates, scope, steps),
            Self::XyChain => xy_chain::search(candidates, steps),
        }
    }
}

#[cfg(test)]
pub(crate) mod tests;
