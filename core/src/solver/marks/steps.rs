//! The techniques beyond locked candidates, inside one grid.
//!
//! They end where those of `solver::techniques` would, but only say what goes and never why. Each
//! takes all its steps at once, so no result depends on the order of a search.

use std::array;

use super::links::Links;
use super::open::{Losses, OpenCells};
use super::{Bands, Marks, Spot, colouring};
use crate::board::{Digit, DigitSet};
use crate::solver::Technique::{self, *};
use crate::solver::techniques::locked_set::{self, pick};

/// Easiest first.
const BEYOND_LOCKED_CANDIDATES: [Technique; 12] = [
    NakedPair,
    HiddenPair,
    NakedTriple,
    HiddenTriple,
    XWing,
    XyWing,
    XyzWing,
    Swordfish,
    NakedQuad,
    HiddenQuad,
    SimpleColouring,
    XyChain,
];

/// Nine rows, nine columns, nine boxes.
pub(super) static HOUSES: [[Spot; 9]; 27] = {
    let mut houses = [[Spot::at(0, 0); 9]; 27];
    let mut n = 0;
    while n < 81 {
        let (house, seat) = (n / 9, n % 9);
        houses[house][seat] = Spot::at(house, seat);
        houses[9 + house][seat] = Spot::at(seat, house);
        houses[18 + house][seat] = Spot::at(house / 3 * 3 + seat / 3, house % 3 * 3 + seat % 3);
        n += 1;
    }
    houses
};

/// The open cells of a settled grid, and their marks house by house.
struct Stall {
    open: OpenCells,
    /// For each house and digit, a bit for each of the house's cells that can hold it.
    by_house: [[u16; 9]; 27],
    open_in_house: [u32; 27],
}

impl Marks {
    /// Takes steps up to `ceiling` until none is left. The marks must have a solution.
    pub fn advance(&mut self, ceiling: Technique) {
        if ceiling <= NakedSingle {
            self.settle_by_singles();
            return;
        }
        while self.settle()
            && let Some((_, losses)) = self.easiest_losses(ceiling)
        {
            Digit::all().zip(losses).for_each(|(digit, lost)| self.rule_out(digit, lost));
        }
    }

    /// The easiest technique that settled marks offer, and what all its steps remove.
    pub fn easiest_losses(&self, ceiling: Technique) -> Option<(Technique, Losses)> {
        let stall = (!self.open().is_empty()).then(|| Stall::new(self))?;
        let allowed = BEYOND_LOCKED_CANDIDATES.into_iter().take_while(|&next| next <= ceiling);
        allowed.into_iter().find_map(|technique| {
            let mut losses = [Bands::EMPTY; 9];
            stall.search(technique, &mut losses);
            let losses: Losses = array::from_fn(|digit| losses[digit] & self.places[digit]);
            losses.iter().any(|lost| !lost.is_empty()).then_some((technique, losses))
        })
    }
}

impl Stall {
    fn new(marks: &Marks) -> Self {
        let open = OpenCells::new(&marks.places);
        let mut stall = Self { open, by_house: [[0; 9]; 27], open_in_house: [0; 27] };
        Spot::each_in(stall.open.all).for_each(|spot| {
            let (row, column, digits) = (spot.row(), spot.column(), stall.open.of(spot).bits());
            // All ones for a mark, so that a house's nine masks are set without a branch.
            let lanes: [u16; 9] = array::from_fn(|n| (digits >> n & 1).wrapping_neg());
            let in_box = (18 + row / 3 * 3 + column / 3, row % 3 * 3 + column % 3);
            for (house, seat) in [(row, column), (9 + column, row), in_box] {
                stall.open_in_house[house] += 1;
                for (places, lane) in stall.by_house[house].iter_mut().zip(lanes) {
                    *places |= lane & 1 << seat;
                }
            }
        });
        stall
    }

    fn search(&self, technique: Technique, losses: &mut Losses) {
        let grid = array::from_ref(&self.open);
        match technique {
            NakedPair => self.naked_subsets(2, losses),
            HiddenPair => self.hidden_subsets(2, losses),
            NakedTriple => self.naked_subsets(3, losses),
            HiddenTriple => self.hidden_subsets(3, losses),
            XWing => self.fish(2, losses),
            XyWing => Links::new(grid).xy_wings(array::from_mut(losses)),
            XyzWing => Links::new(grid).xyz_wings(array::from_mut(losses)),
            Swordfish => self.fish(3, losses),
            NakedQuad => self.naked_subsets(4, losses),
            HiddenQuad => self.hidden_subsets(4, losses),
            SimpleColouring => colouring::search(grid, array::from_mut(losses)),
            XyChain => Links::new(grid).xy_chains(array::from_mut(losses)),
            _ => unreachable!("{technique:?} is not on the list"),
        }
    }

    /// The other open cells of the house form a hidden subset that removes the same. Where that is
    /// the smaller, it has been looked for already; and so the other way round.
    fn naked_subsets(&self, size: u32, losses: &mut Losses) {
        for house in (0..27).filter(|&house| self.open_in_house[house] >= 2 * size) {
            let spots = &HOUSES[house];
            locked_set::search(&spots.map(|spot| self.open.of(spot).bits()), size, |set| {
                lose(losses, set.options, spots, set.losers);
            });
        }
    }

    fn hidden_subsets(&self, size: u32, losses: &mut Losses) {
        for house in (0..27).filter(|&house| self.open_in_house[house] > 2 * size) {
            locked_set::search(&self.by_house[house], size, |set| {
                lose(losses, set.losers, &HOUSES[house], set.options);
            });
        }
    }

    fn fish(&self, size: u32, losses: &mut Losses) {
        for (digit, first) in (0..9).flat_map(|digit| [(digit, 0), (digit, 9)]) {
            let lines: [u16; 9] = array::from_fn(|line| self.by_house[first + line][digit]);
            if lines.iter().filter(|&&places| places != 0).count() >= 2 * size as usize {
                locked_set::search(&lines, size, |set| {
                    for line in (0..9).filter(|line| set.losers >> line & 1 != 0) {
                        lose(losses, 1 << digit, &HOUSES[first + line], set.options);
                    }
                });
            }
        }
    }
}

/// These seats of a house lose these digits.
fn lose(losses: &mut Losses, digits: u16, house: &[Spot; 9], seats: u16) {
    let cells = pick(house, seats).fold(Bands::EMPTY, |cells, spot| cells | spot.set());
    for digit in DigitSet::from_bits(digits).iter() {
        losses[digit.offset()] = losses[digit.offset()] | cells;
    }
}
