//! Wings and XY-Chains, inside one grid or across all five.
//!
//! Each is a *pivot* whose every mark forces some cell that sees the loser to hold its digit. In a
//! wing that cell is at most one link away. In a chain it is any number, and any cell is a pivot.

use super::grids::{CENTRE, SHARED_BOXES, shared_cells, twin};
use super::open::{Losses, OpenCells};
use super::{Bands, Given, Marks, Places, Spot};
use crate::board::Digit;

/// A search of one grid, or of all five in the order of [`super::GRIDS`].
pub(super) struct Links<'a, const GRIDS: usize> {
    grids: &'a [OpenCells; GRIDS],
    /// The cells of two marks that a chain may run through.
    pairs: [Bands; GRIDS],
    /// What the last supposition forced, nearest first, each with its grid.
    forced: Vec<(u8, Given)>,
}

impl Marks {
    /// For each digit, the cells of two marks that `supposed` forces to hold it, each through the
    /// one before and at most `links` away.
    pub fn forced_by(&self, supposed: Given, links: usize) -> Places {
        let grid = [OpenCells::new(&self.places)];
        let (mut search, mut forced) = (Links::new(&grid), [Bands::EMPTY; 9]);
        search.suppose(0, supposed, links);
        for (_, Given { spot, digit }) in &search.forced[1..] {
            forced[digit.offset()] = forced[digit.offset()] | spot.set();
        }
        forced
    }
}

impl<'a, const GRIDS: usize> Links<'a, GRIDS> {
    pub fn new(grids: &'a [OpenCells; GRIDS]) -> Self {
        let pairs = std::array::from_fn(|grid| grids[grid].pairs);
        Self { grids, pairs, forced: Vec::with_capacity(64) }
    }

    pub fn xy_wings(mut self, losses: &mut [Losses; GRIDS]) {
        for pivot in Self::pivots(self.pairs[Self::PIVOT_GRID]) {
            if self.is_linked(pivot) {
                self.either_way(pivot, 1, losses);
            }
        }
    }

    pub fn xyz_wings(mut self, losses: &mut [Losses; GRIDS]) {
        let (grid, open) = (Self::PIVOT_GRID, &self.grids[Self::PIVOT_GRID]);
        for spot in Self::pivots(open.triples) {
            if !self.has_wings(spot) {
                continue;
            }
            let mut lost = [[Bands::EMPTY; 9]; GRIDS];
            for digit in open.of(spot).iter() {
                lost.iter_mut().for_each(|lost| lost[digit.offset()] = Bands::ALL);
            }
            for digit in open.of(spot).iter() {
                let seen = self.suppose(grid, Given { spot, digit }, 1);
                for (lost, &seen) in lost.as_flattened_mut().iter_mut().zip(seen.as_flattened()) {
                    *lost = *lost & seen;
                }
            }
            add_common(losses, &lost, &lost);
        }
    }

    pub fn xy_chains(mut self, losses: &mut [Losses; GRIDS]) {
        let grid = Self::PIVOT_GRID;
        for pivot in Self::pivots(self.pairs[grid]) {
            if self.is_linked(pivot) {
                self.either_way(pivot, usize::MAX, losses);
                // Every chain through this cell has now been seen.
                self.pairs[grid] = self.pairs[grid] - pivot.set();
                if let Some((other, spot)) = Self::twin(grid, pivot) {
                    self.pairs[other] = self.pairs[other] - spot.set();
                }
            }
        }
    }

    /// The chains of at most so many cells, each from one of its ends.
    pub fn short_xy_chains(mut self, cells: usize, losses: &mut [Losses; GRIDS]) {
        let (grids, mut by_any_chain) = (self.grids, [[Bands::EMPTY; 9]; GRIDS]);
        Self::new(grids).xy_chains(&mut by_any_chain);
        for digit in Digit::all() {
            let n = digit.offset();
            if !grids.iter().zip(&by_any_chain).any(|(open, lost)| open.by_digit[n].meets(lost[n]))
            {
                continue;
            }
            for (grid, open) in grids.iter().enumerate() {
                for spot in Spot::each_in(open.pairs & open.by_digit[n]) {
                    let near = self.suppose(grid, Given { spot, digit }, 0);
                    let far = self.suppose(grid, open.without(spot, digit), cells - 1);
                    add_common(losses, &near, &far);
                }
            }
        }
    }

    const PIVOT_GRID: usize = if GRIDS == 1 { 0 } else { CENTRE };

    /// On the whole board only the shared cells, since the other patterns lie inside one grid.
    fn pivots(cells: Bands) -> impl Iterator<Item = Spot> {
        Spot::each_in(if GRIDS == 1 { cells } else { cells & shared_cells(CENTRE) })
    }

    fn twin(grid: usize, spot: Spot) -> Option<(usize, Spot)> {
        if GRIDS == 1 { None } else { twin(grid, spot) }
    }

    /// The cells of two marks that a pivot sees, and the open cells of their grid. On the whole board,
    /// only those of the corner alone: a pattern across grids needs one.
    fn partners(&self, pivot: Spot) -> (Bands, &OpenCells) {
        match Self::twin(Self::PIVOT_GRID, pivot) {
            Some((grid, spot)) => {
                ((self.pairs[grid] & spot.peers()) - shared_cells(grid), &self.grids[grid])
            }
            None => (self.pairs[0] & pivot.peers(), &self.grids[0]),
        }
    }

    /// Whether some partner has one of the pivot's marks.
    fn is_linked(&self, pivot: Spot) -> bool {
        let ((partners, open), marks) =
            (self.partners(pivot), self.grids[Self::PIVOT_GRID].of(pivot).bits());
        let [lower, higher] =
            [marks.trailing_zeros(), marks.ilog2()].map(|n| open.by_digit[n as usize]);
        partners.meets(lower | higher)
    }

    /// Whether enough partners have only the pivot's marks.
    fn has_wings(&self, pivot: Spot) -> bool {
        let ((partners, open), marks) =
            (self.partners(pivot), self.grids[Self::PIVOT_GRID].of(pivot));
        let wings =
            (!marks).iter().fold(partners, |wings, digit| wings - open.by_digit[digit.offset()]);
        !wings.is_empty() && (GRIDS > 1 || wings.len() > 1)
    }

    /// Adds what is lost whichever of its two marks the pivot holds.
    fn either_way(&mut self, spot: Spot, links: usize, losses: &mut [Losses; GRIDS]) {
        let (grid, open) = (Self::PIVOT_GRID, &self.grids[Self::PIVOT_GRID]);
        let digit = Digit::from_offset(open.of(spot).bits().trailing_zeros() as usize);
        let one = self.suppose(grid, Given { spot, digit }, links);
        let other = self.suppose(grid, open.without(spot, digit), links);
        add_common(losses, &one, &other);
    }

    /// For each digit, the cells that see it once `supposed` is followed for so many links.
    #[inline(always)] // Spares copying the result.
    fn suppose(&mut self, grid: usize, supposed: Given, mut links: usize) -> [Places; GRIDS] {
        let mut seen = [[Bands::EMPTY; 9]; GRIDS];
        self.forced.clear();
        self.force(grid, supposed);
        let (mut next, mut end_of_layer) = (0, self.forced.len());
        while let Some(&(grid, Given { spot, digit })) = self.forced.get(next) {
            if next == end_of_layer {
                (links, end_of_layer) = (links - 1, self.forced.len());
            }
            next += 1;
            let grid = if GRIDS == 1 { 0 } else { usize::from(grid) };
            let (open, seen) = (&self.grids[grid], &mut seen[grid][digit.offset()]);
            let losers = (spot.peers() & self.pairs[grid] & open.by_digit[digit.offset()]) - *seen;
            *seen = *seen | spot.peers();
            if links > 0 {
                Spot::each_in(losers).for_each(|spot| self.force(grid, open.without(spot, digit)));
            }
        }
        if GRIDS > 1 {
            share_sight(&mut seen);
        }
        seen
    }

    fn force(&mut self, grid: usize, given: Given) {
        self.forced.push((grid as u8, given));
        if let Some((other, spot)) = Self::twin(grid, given.spot) {
            self.forced.push((other as u8, Given { spot, ..given }));
        }
    }
}

/// Tells the centre which shared cells see a digit along a corner's lines.
fn share_sight(seen: &mut [Places]) {
    let (corners, centre) = seen.split_at_mut(CENTRE);
    for (corner, (in_corner, _)) in corners.iter().zip(SHARED_BOXES) {
        for (ours, &theirs) in centre[0].iter_mut().zip(corner) {
            *ours = *ours | (theirs & in_corner).in_opposite_box();
        }
    }
}

fn add_common(losses: &mut [Losses], one: &[Places], other: &[Places]) {
    let common = one.as_flattened().iter().zip(other.as_flattened());
    for (lost, (&one, &other)) in losses.as_flattened_mut().iter_mut().zip(common) {
        *lost = *lost | (one & other);
    }
}
