//! Solving by always taking the easiest step: plainly, one step at a time, or quickly.

use super::Technique;
use crate::board::Board;
use crate::solver::candidates::{Candidates, Scope};
use crate::solver::step::Step;

/// How far the techniques got with a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Verdict {
    /// If so, the puzzle has exactly one solution, since no technique guesses.
    pub solved: bool,
    /// `None` if there was no step to take.
    pub hardest: Option<Technique>,
}

impl Verdict {
    /// The tier of a puzzle that the techniques do not solve.
    pub const UNSOLVED_TIER: u8 = 5;

    pub fn tier(self) -> u8 {
        if self.solved { self.hardest.map_or(1, Technique::tier) } else { Self::UNSOLVED_TIER }
    }
}

/// Every step of the easiest technique that has any.
pub(crate) fn easiest_steps(candidates: &Candidates, techniques: &[Technique]) -> Vec<Step> {
    let mut offers = techniques.iter().map(|technique| technique.steps(candidates));
    offers.find(|steps| !steps.is_empty()).unwrap_or_default()
}

/// The easiest step on the whole board.
pub(crate) fn next_step(candidates: &Candidates) -> Option<Step> {
    easiest_steps(candidates, &Technique::ALL).into_iter().min_by_key(Step::size)
}

/// Solves as far as the techniques up to a tier reach. Any board will do, even a wrong one.
pub(crate) fn solve_by_techniques(board: &Board, max_tier: u8) -> Verdict {
    Candidates::new(board).advance(max_tier)
}

impl Candidates {
    /// Takes steps until the techniques up to a tier have none left.
    ///
    /// This ends where repeating [`next_step`] ends, with the same hardest technique, because
    /// taking a step never spoils another: what is left of its pattern is the same step or easier
    /// ones. So each search's steps are all taken at once, and a technique looks again only where
    /// candidates have gone since it last looked.
    pub fn advance(&mut self, max_tier: u8) -> Verdict {
        let allowed = Technique::ALL.partition_point(|technique| technique.tier() <= max_tier);
        self.advance_by(&Technique::ALL[..allowed])
    }

    /// As [`Self::advance`], by a list of techniques that has the easiest first.
    pub fn advance_by(&mut self, techniques: &[Technique]) -> Verdict {
        let mut unseen = vec![Scope::ALL; techniques.len()];
        let mut steps = Vec::with_capacity(128);
        let mut hardest = None;
        let mut rank = 0;
        while let Some(&technique) = techniques.get(rank) {
            let scope = std::mem::replace(&mut unseen[rank], Scope::NONE);
            if let Some(harder) = unseen.get_mut(rank + 1) {
                harder.add(&scope);
            }
            technique.search(self, &scope, &mut steps);
            if !steps.is_empty() {
                steps.drain(..).for_each(|step| self.apply(&step.effect));
                unseen[0] = self.take_changes();
                hardest = hardest.max(Some(technique));
                rank = 0;
            } else if technique == Technique::NakedSingle && self.is_solved() {
                break;
            } else {
                rank += 1;
            }
        }
        Verdict { solved: self.is_solved(), hardest }
    }
}
