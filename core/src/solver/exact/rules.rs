//! The rules as limits: at most so many of these claims hold.
//!
//! A claim is about a digit in a cell, or in a *triad*: the three cells that a box shares with a
//! line. The rules could do without triads, but a search could not count: to see that seven digits
//! do not fit two triads, it would try every order of them in the six cells.

use std::ops::Not;

use super::position::Position;
use super::sudoku::DeadEnd;
use crate::board::{Cell, Digit, House, HouseKind};

/// That a digit is in some cell or triad, or that it is out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Claim(u16);

impl Claim {
    pub fn is_in(question: usize) -> Self {
        Self(question as u16 * 2)
    }

    /// The number that a claim shares with its opposite.
    pub fn question(self) -> usize {
        self.index() / 2
    }

    /// Below twice the number of questions.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl Not for Claim {
    type Output = Self;
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// At most `most` of its claims hold.
pub(super) struct Limit {
    claims: [Claim; 9],
    /// One bit for each of its claims.
    pub all: u16,
    pub most: u8,
}

impl Limit {
    pub fn claims(&self, mut bits: u16) -> impl Iterator<Item = Claim> {
        std::iter::from_fn(move || {
            let claim = self.claims.get(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(*claim)
        })
    }
}

/// The limits that a claim counts towards, each with the bit that it has there.
#[derive(Clone, Copy, Default)]
struct Memberships {
    /// A triad of a shared box has five: its cells, its digits, its box and two lines.
    slots: [(u16, u16); 5],
    count: u8,
}

#[derive(Default)]
pub(super) struct Rules {
    /// What the first questions ask. The rest are about triads.
    pub candidates: Vec<(Cell, Digit)>,
    pub limits: Vec<Limit>,
    memberships: Vec<Memberships>,
}

/// For each digit, the claim that it is in a cell or triad, unless the position rules that out.
type Offers = [Option<Claim>; 9];

impl Rules {
    pub fn new<const GRIDS: usize>(position: &Position<GRIDS>) -> Result<Self, DeadEnd> {
        let mut rules = Self::default();
        let mut cells = vec![[None; 9]; Cell::COUNT];
        for cell in Cell::all().filter(|&cell| position.covers(cell)) {
            let offers: &mut Offers = &mut cells[cell.ordinal()];
            for digit in Digit::all().filter(|&digit| position.allows(cell, digit)) {
                rules.candidates.push((cell, digit));
                offers[digit.offset()] = Some(rules.ask());
            }
            rules.exactly(1, *offers)?;
        }

        let (boxes, lines): (Vec<House>, Vec<House>) = House::all()
            .filter(|house| house.cells().iter().all(|&cell| position.covers(cell)))
            .partition(|house| house.kind() == HouseKind::Box);
        // The triads that run across and down from each cell.
        let mut triads = vec![[[None; 9]; 2]; Cell::COUNT];
        for inside in boxes.into_iter().map(|house| house.cells().map(Cell::ordinal)) {
            for (way, (apart, step)) in [(3, 1), (1, 3)].into_iter().enumerate() {
                let firsts = [0, apart, 2 * apart];
                for first in firsts {
                    let three = [0, 1, 2].map(|n| cells[inside[first + n * step]]);
                    triads[inside[first]][way] = rules.triad(three)?;
                }
                rules.house(firsts.map(|first| triads[inside[first]][way]))?;
            }
        }
        for line in lines {
            let way = usize::from(line.kind() == HouseKind::Column);
            rules.house([0, 3, 6].map(|first| triads[line.cells()[first].ordinal()][way]))?;
        }
        Ok(rules)
    }

    pub fn question_count(&self) -> usize {
        self.memberships.len() / 2
    }

    /// The numbers of the limits that a claim counts towards, each with the bit that it has there.
    pub fn limits_on(&self, claim: Claim) -> impl Iterator<Item = (usize, u16)> {
        let Memberships { slots, count } = &self.memberships[claim.index()];
        slots.iter().take(usize::from(*count)).map(|&(limit, bit)| (limit.into(), bit))
    }

    fn ask(&mut self) -> Claim {
        self.memberships.extend([Memberships::default(); 2]);
        Claim::is_in(self.question_count() - 1)
    }

    /// A triad holds three digits, and each digit is in one of its cells or else out of it.
    fn triad(&mut self, cells: [Offers; 3]) -> Result<Offers, DeadEnd> {
        let mut offers = [None; 9];
        for (digit, offer) in offers.iter_mut().enumerate() {
            let places = cells.map(|cell| cell[digit]);
            if places != [None; 3] {
                let inside = *offer.insert(self.ask());
                self.exactly(1, places.into_iter().chain([Some(!inside)]))?;
            }
        }
        self.exactly(3, offers)?;
        Ok(offers)
    }

    /// Each digit is in one of a house's triads.
    fn house(&mut self, triads: [Offers; 3]) -> Result<(), DeadEnd> {
        (0..9).try_for_each(|digit| self.exactly(1, triads.map(|triad| triad[digit])))
    }

    /// At most `wanted` of the claims hold, and at most the rest fail.
    fn exactly(
        &mut self,
        wanted: u8,
        offers: impl IntoIterator<Item = Option<Claim>>,
    ) -> Result<(), DeadEnd> {
        let (mut claims, mut count) = ([Claim(0); 9], 0_u8);
        for claim in offers.into_iter().flatten() {
            claims[usize::from(count)] = claim;
            count += 1;
        }
        let spare = count.checked_sub(wanted).ok_or(DeadEnd)?;
        for (most, claims) in [(wanted, claims), (spare, claims.map(Not::not))] {
            for (at, claim) in claims[..count.into()].iter().enumerate() {
                let Memberships { slots, count } = &mut self.memberships[claim.index()];
                slots[usize::from(*count)] = (self.limits.len() as u16, 1 << at);
                *count += 1;
            }
            self.limits.push(Limit { claims, all: (1 << count) - 1, most });
        }
        Ok(())
    }
}
