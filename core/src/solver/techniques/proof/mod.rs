//! Arguments beyond the sixteen techniques. Hints use them; grades and generators never do.

mod alternating_chain;
mod choice;
mod supposition;

pub(crate) use choice::{Candidate, Choice, clash};
pub(crate) use supposition::refutable;

use crate::solver::candidates::Candidates;

/// A chain is a pattern that a player can learn to find, so it wins over a supposition that is
/// shorter by no more than this.
const CHAIN_FAVOUR: usize = 2;

/// A premise, and the candidates that are right in turn if it holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Proof {
    pub premise: Premise,
    pub forced: Vec<Forced>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Premise {
    /// An alternating chain. This or the last forced candidate is right, so whatever clashes with
    /// both is wrong. Every choice on the way has two options.
    Wrong(Candidate),
    /// A supposition. It is wrong, since it leaves the `emptied` choice with no option.
    Right { supposed: Candidate, emptied: Choice },
}

/// The last option of a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Forced {
    pub candidate: Candidate,
    pub choice: Choice,
}

/// The shortest proofs that uncover a single, or else the shortest that rule out anything.
/// The position must have no single.
pub(crate) fn shortest_proofs(candidates: &Candidates) -> Vec<Proof> {
    let (fruitful, barren): (Vec<_>, Vec<_>) =
        candidates.all().partition(|&candidate| candidates.hides_a_single(candidate));
    let chains = alternating_chain::shortest(candidates);
    let longest = chains.first().map_or(usize::MAX, |chain| chain.forced.len());
    match supposition::shortest(candidates, &fruitful, longest.saturating_sub(CHAIN_FAVOUR + 1)) {
        shorter if !shorter.is_empty() => shorter,
        _ if !chains.is_empty() => chains,
        _ => supposition::shortest(candidates, &barren, usize::MAX),
    }
}

impl Proof {
    /// The candidate that the premise is about.
    pub fn start(&self) -> Candidate {
        match self.premise {
            Premise::Wrong(start) | Premise::Right { supposed: start, .. } => start,
        }
    }

    /// The last candidate that is forced.
    pub fn end(&self) -> Candidate {
        self.forced.last().map_or(self.start(), |last| last.candidate)
    }

    /// The choices that it goes through, in order.
    pub fn choices(&self) -> impl Iterator<Item = Choice> {
        let emptied = match self.premise {
            Premise::Wrong(_) => None,
            Premise::Right { emptied, .. } => Some(emptied),
        };
        self.forced.iter().map(|forced| forced.choice).chain(emptied)
    }

    /// What it rules out in this position.
    pub fn removals(&self, candidates: &Candidates) -> Vec<Candidate> {
        let Premise::Wrong(start) = self.premise else { return vec![self.start()] };
        let is_own = |rival| self.forced.iter().any(|forced| forced.candidate == rival);
        let losers = candidates.rivals(start).filter(|&r| clash(r, self.end()) && !is_own(r));
        let mut losers: Vec<_> = losers.collect();
        losers.sort_by_cached_key(|&loser| loser);
        losers
    }

    /// Whether it would fail if this candidate, which is gone, came back.
    pub fn rests_on(&self, gone: Candidate) -> bool {
        let Some(first) = self.choices().position(|choice| choice.holds(gone)) else {
            return false;
        };
        let Premise::Right { supposed, .. } = self.premise else { return true };
        !clash(supposed, gone) && !self.forced[..first].iter().any(|f| clash(f.candidate, gone))
    }
}
