//! The marks of all five grids, kept in step through their shared boxes.

use super::{Bands, Marks, Spot};
use crate::board::{Board, Grid};
use crate::solver::Technique;

/// The grids around the centre.
pub(crate) const CORNERS: [Grid; 4] =
    [Grid::TopLeft, Grid::TopRight, Grid::BottomLeft, Grid::BottomRight];

/// The corners, and then the centre.
pub(crate) const GRIDS: [Grid; 5] = [CORNERS[0], CORNERS[1], CORNERS[2], CORNERS[3], Grid::Centre];
/// The centre's place in [`GRIDS`].
pub(crate) const CENTRE: usize = 4;

/// Each corner's shared box: where it lies in the corner, and where in the centre.
pub(crate) const SHARED_BOXES: [(Bands, Bands); 4] = [
    (Bands::of_box(2, 2), Bands::of_box(0, 0)),
    (Bands::of_box(2, 0), Bands::of_box(0, 2)),
    (Bands::of_box(0, 2), Bands::of_box(2, 0)),
    (Bands::of_box(0, 0), Bands::of_box(2, 2)),
];

/// The cells that one of [`GRIDS`] shares with another.
pub(crate) fn shared_cells(grid: usize) -> Bands {
    let in_centre = || SHARED_BOXES.iter().fold(Bands::EMPTY, |all, &(_, shared)| all | shared);
    SHARED_BOXES.get(grid).map_or_else(in_centre, |&(in_corner, _)| in_corner)
}

/// The filled cells of each of [`GRIDS`].
pub(crate) fn given_cells(board: &Board) -> [Bands; 5] {
    GRIDS.map(|grid| {
        let given = Spot::all().filter(|spot| board[spot.cell(grid)].is_some());
        given.fold(Bands::EMPTY, |cells, spot| cells | spot.set())
    })
}

/// The other grid of a shared cell, and the cell's spot there.
pub(super) fn twin(grid: usize, spot: Spot) -> Option<(usize, Spot)> {
    static TWINS: [[Option<(u8, Spot)>; 81]; 5] = {
        let (mut twins, mut n) = ([[None; 81]; 5], 0);
        while n < 4 * 9 {
            let (corner, row, column) = (n / 9, n % 9 / 3, n % 3);
            let (down, right) = (corner / 2 * 6, corner % 2 * 6);
            let in_centre = Spot::at(down + row, right + column);
            let in_corner = Spot::at(6 - down + row, 6 - right + column);
            twins[CENTRE][in_centre.ordinal()] = Some((corner as u8, in_corner));
            twins[corner][in_corner.ordinal()] = Some((CENTRE as u8, in_centre));
            n += 1;
        }
        twins
    };
    TWINS[grid][spot.ordinal()].map(|(other, spot)| (other.into(), spot))
}

/// The marks must have a solution, as those do whose givens were taken from one.
#[derive(Clone, Copy)]
pub(crate) struct Grids {
    pub centre: Marks,
    /// In the order of [`CORNERS`].
    pub corners: [Marks; 4],
}

impl Grids {
    /// Not yet settled.
    pub fn read(board: &Board) -> Self {
        let corners = CORNERS.map(|corner| Marks::read(board, corner));
        Self { centre: Marks::read(board, Grid::Centre), corners }
    }

    /// Takes steps up to `ceiling` until no grid has one left. Patterns across two grids, which
    /// begin at tier 3, are not seen.
    pub fn advance(&mut self, ceiling: Technique) {
        let (mut centre_has_news, mut corner_has_news) = (true, [true; 4]);
        while centre_has_news {
            for (n, (corner, (in_corner, _))) in
                self.corners.iter_mut().zip(SHARED_BOXES).enumerate()
            {
                if std::mem::take(&mut corner_has_news[n]) {
                    corner.advance(ceiling);
                    self.centre.follow(corner, in_corner);
                }
            }
            self.centre.advance(ceiling);
            corner_has_news =
                std::array::from_fn(|n| self.corners[n].follow(&self.centre, SHARED_BOXES[n].1));
            centre_has_news = corner_has_news.contains(&true);
        }
    }

    /// Passes singles and locked candidates back and forth, from a change in the centre alone.
    pub fn settle_from_centre(&mut self) {
        let (mut news, mut sound) = (true, true);
        while std::mem::take(&mut news) {
            sound &= self.centre.settle();
            for (corner, &(in_corner, in_centre)) in self.corners.iter_mut().zip(&SHARED_BOXES) {
                if corner.follow(&self.centre, in_centre) {
                    sound &= corner.settle();
                    news |= self.centre.follow(corner, in_corner);
                }
            }
        }
        debug_assert!(sound, "givens from a solution never contradict each other");
    }

    /// How many of the 369 cells have more than one mark.
    pub fn open_cells(&self) -> u32 {
        let corners = self.corners.iter().zip(SHARED_BOXES);
        let outside = corners.map(|(corner, (shared, _))| (corner.open() - shared).len());
        self.centre.open().len() + outside.sum::<u32>()
    }
}
