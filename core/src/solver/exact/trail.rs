//! The claims that hold so far, in order, each with the reason why.

use super::rules::{Claim, Rules};
use super::sudoku::DeadEnd;
use crate::board::Board;

/// Why a claim holds, or why the trail is a dead end.
#[derive(Clone, Copy)]
pub(super) enum Reason {
    /// Guessed, or known before any guess.
    Assumed,
    /// The claims with the bits `held` have used up this limit.
    Limit { limit: u16, held: u16 },
    /// Every other claim of this clause is false.
    Clause(u32),
}

/// A claim that had to hold, for this reason, but whose opposite does.
pub(super) type Conflict = (Claim, Reason);

pub(super) struct Trail<'a> {
    rules: &'a Rules,
    /// For each limit, the bits of its claims that hold and have been followed up.
    held: Vec<u16>,
    holds: Vec<bool>,
    /// For each answered question: how many guesses stood before it, and why it has that answer.
    causes: Vec<(u16, Reason)>,
    claims: Vec<Claim>,
    /// Where each guess stands among the claims.
    guesses: Vec<usize>,
    followed: usize,
}

impl<'a> Trail<'a> {
    pub fn new(rules: &'a Rules) -> Result<Self, DeadEnd> {
        let count = rules.question_count();
        let mut trail = Self {
            rules,
            held: vec![0; rules.limits.len()],
            holds: vec![false; 2 * count],
            causes: vec![(0, Reason::Assumed); count],
            claims: Vec::with_capacity(count),
            guesses: Vec::new(),
            followed: 0,
        };
        let barring = rules.limits.iter().filter(|limit| limit.most == 0);
        for claim in barring.flat_map(|limit| limit.claims(limit.all)) {
            trail.require(!claim, Reason::Assumed).map_err(|_| DeadEnd)?;
        }
        Ok(trail)
    }

    pub fn holds(&self, claim: Claim) -> bool {
        self.holds[claim.index()]
    }

    pub fn is_open(&self, claim: Claim) -> bool {
        !(self.holds(claim) | self.holds(!claim))
    }

    /// That the first question without an answer is in.
    pub fn first_open(&self) -> Option<Claim> {
        let (pairs, _) = self.holds.as_chunks();
        pairs.iter().position(|pair| *pair == [false; 2]).map(Claim::is_in)
    }

    /// How many guesses stand.
    pub fn depth(&self) -> u16 {
        self.guesses.len() as u16
    }

    /// How many guesses stood when the claim, or its opposite, was recorded, and why it was.
    pub fn cause(&self, claim: Claim) -> (u16, Reason) {
        self.causes[claim.question()]
    }

    pub fn claims(&self) -> &[Claim] {
        &self.claims
    }

    pub fn guesses(&self) -> impl DoubleEndedIterator<Item = Claim> {
        self.guesses.iter().map(|&at| self.claims[at])
    }

    pub fn guess(&mut self, claim: Claim) {
        self.guesses.push(self.claims.len());
        self.record(claim, Reason::Assumed);
    }

    /// Adds an open claim.
    pub fn record(&mut self, claim: Claim, reason: Reason) {
        self.holds[claim.index()] = true;
        self.causes[claim.question()] = (self.depth(), reason);
        self.claims.push(claim);
    }

    #[inline]
    pub fn require(&mut self, claim: Claim, reason: Reason) -> Result<(), Conflict> {
        if self.holds(!claim) {
            return Err((claim, reason));
        }
        if !self.holds(claim) {
            self.record(claim, reason);
        }
        Ok(())
    }

    /// Draws what the rules make of the oldest claim not yet followed up, and returns that claim.
    pub fn follow_next(&mut self) -> Result<Option<Claim>, Conflict> {
        let Some(&claim) = self.claims.get(self.followed) else { return Ok(None) };
        self.followed += 1;
        let rules = self.rules;
        for (number, bit) in rules.limits_on(claim) {
            self.held[number] |= bit;
            let (limit, held) = (&rules.limits[number], self.held[number]);
            // Never more: on reaching the limit, every other claim was required to fail.
            if held.count_ones() == u32::from(limit.most) {
                let reason = Reason::Limit { limit: number as u16, held };
                limit.claims(limit.all & !held).try_for_each(|rest| self.require(!rest, reason))?;
            }
        }
        Ok(Some(claim))
    }

    /// Takes back every guess after the first `depth`, and all that followed from them.
    pub fn back_to(&mut self, depth: u16) {
        let Some(&length) = self.guesses.get(usize::from(depth)) else { return };
        for claim in self.claims.drain(length..) {
            self.holds[claim.index()] = false;
            self.rules.limits_on(claim).for_each(|(number, bit)| self.held[number] &= !bit);
        }
        self.guesses.truncate(depth.into());
        self.followed = length;
    }

    /// The candidates that are in.
    pub fn board(&self) -> Board {
        let mut board = Board::default();
        for (question, &(cell, digit)) in self.rules.candidates.iter().enumerate() {
            if self.holds(Claim::is_in(question)) {
                board[cell] = Some(digit);
            }
        }
        board
    }
}
