//! Simple colouring, inside one grid or across all five.

use std::array::from_fn;

use super::Bands;
use super::grids::{CENTRE, SHARED_BOXES};
use super::open::{Losses, OpenCells};

/// Adds what each cluster removes. On the whole board, only those that run through two grids count.
pub(super) fn search<const GRIDS: usize>(grids: &[OpenCells; GRIDS], losses: &mut [Losses; GRIDS]) {
    for digit in 0..9 {
        let links: [_; GRIDS] = from_fn(|grid| grids[grid].by_digit[digit].two_in_a_house());
        for grid in 0..GRIDS.min(CENTRE) {
            let [rows, columns, boxes] = links[grid];
            let mut starts = if GRIDS == 1 {
                // One link alone is pointing or box-line reduction.
                (rows & columns) | ((rows | columns) & boxes)
            } else {
                let (in_corner, in_centre) = SHARED_BOXES[grid];
                let goes_on = in_centre.meets(links[CENTRE][0] | links[CENTRE][1]);
                if goes_on { (rows | columns) & in_corner } else { Bands::EMPTY }
            };
            while let Some(start) = starts.first() {
                let cluster = Cluster::grow(&links, from_fn(|n| only_in(grid, n, start)));
                starts = starts - cluster.cells(grid);
                for (grid, losses) in losses.iter_mut().enumerate() {
                    losses[digit] = losses[digit] | cluster.losers(grid);
                }
            }
        }
    }
}

/// Each array has the two colours, and each of those the grids.
struct Cluster<const GRIDS: usize> {
    colours: [[Bands; GRIDS]; 2],
    /// The houses of the coloured cells.
    seen: [[Bands; GRIDS]; 2],
    twice_in_a_house: [bool; 2],
}

impl<const GRIDS: usize> Cluster<GRIDS> {
    /// `links` has, for each grid, the places that are one of two in their row, column and box.
    fn grow(links: &[[Bands; 3]; GRIDS], mut newest: [Bands; GRIDS]) -> Self {
        let [mut colours, mut seen] = [[[Bands::EMPTY; GRIDS]; 2]; 2];
        let mut colour = 0;
        while newest.iter().any(|cells| !cells.is_empty()) {
            share(&mut newest);
            for (grid, cells) in newest.iter_mut().enumerate() {
                let ([rows, columns, boxes], linked) = (cells.houses_by_kind(), links[grid]);
                colours[colour][grid] = colours[colour][grid] | *cells;
                seen[colour][grid] = seen[colour][grid] | rows | columns | boxes;
                let partners = (rows & linked[0]) | (columns & linked[1]) | (boxes & linked[2]);
                *cells = partners - colours[0][grid] - colours[1][grid];
            }
            colour = 1 - colour;
        }
        seen.iter_mut().for_each(share);
        let twice_in_a_house =
            colours.map(|own| own.iter().any(|cells| cells.repeats_in_a_house()));
        Self { colours, seen, twice_in_a_house }
    }

    fn cells(&self, grid: usize) -> Bands {
        self.colours[0][grid] | self.colours[1][grid]
    }

    fn losers(&self, grid: usize) -> Bands {
        let between = (self.seen[0][grid] & self.seen[1][grid]) - self.cells(grid);
        let wrong = (0..2).filter(|&colour| self.twice_in_a_house[colour]);
        wrong.fold(between, |lost, colour| lost | self.colours[colour][grid])
    }
}

fn only_in(grid: usize, asked: usize, cells: Bands) -> Bands {
    if grid == asked { cells } else { Bands::EMPTY }
}

/// Gives both grids of each shared box the cells that either has there.
fn share<const GRIDS: usize>(cells: &mut [Bands; GRIDS]) {
    let [corners @ .., centre] = &mut cells[..] else { return };
    for (corner, (in_corner, in_centre)) in corners.iter_mut().zip(SHARED_BOXES) {
        *centre = *centre | (*corner & in_corner).in_opposite_box();
        *corner = *corner | (*centre & in_centre).in_opposite_box();
    }
}
