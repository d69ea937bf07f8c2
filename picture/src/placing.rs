//! Where on a lattice the board lies, and whether it is one.

use std::collections::BTreeMap;

use kurbo::{Point, Vec2};
use samurai_core::{Cell, PictureError};

use crate::grey::Grey;
use crate::lattice::{Lattice, Place, point};
use crate::patch::{Outline, quantile};
use crate::tiles::Tile;
use crate::warp::Warp;

/// The kind of board to look for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// Five grids.
    Samurai,
    /// One 9x9 grid.
    Plain,
}

impl Shape {
    pub(crate) fn side(self) -> usize {
        if self == Self::Samurai { 21 } else { 9 }
    }

    /// Each cell's row and column, in reading order.
    pub(crate) fn places(self) -> impl Iterator<Item = (usize, usize)> + Clone {
        let square = (0..self.side().pow(2)).map(move |n| (n / self.side(), n % self.side()));
        square.filter(|&(row, column)| Cell::at(row, column).is_some())
    }

    fn places_from(self, (top, left): Place) -> impl Iterator<Item = Place> + Clone {
        self.places().map(move |(row, column)| (top + row as i32, left + column as i32))
    }

    /// The cells of a board whose first cell is at `origin`.
    pub(crate) fn outlines(self, warp: &Warp, origin: Place) -> Vec<Outline> {
        let outlines = self.places().zip(self.places_from(origin)).map(|(place, on_lattice)| {
            let Tile { centre, across, down } = warp.tile(point(on_lattice));
            let corners = [-across - down, across - down, across + down, down - across];
            Outline { place, corners: corners.map(|corner| centre + corner / 2.0) }
        });
        outlines.collect()
    }
}

/// A lattice, and how clearly a line shows above and to the left of each cell on and around it.
pub(crate) struct Survey<'a> {
    grey: &'a Grey,
    lattice: &'a Lattice,
    warp: Warp,
    /// From 0 to 1.
    lines: BTreeMap<Place, [f32; 2]>,
}

/// How many cells beyond the lattice the board may reach.
const BEYOND: i32 = 6;

impl<'a> Survey<'a> {
    pub fn new(grey: &'a Grey, lattice: &'a Lattice) -> Self {
        let (warp, ((top, left), (bottom, right))) =
            (Warp::fit(&lattice.anchors()), lattice.bounds());
        let mut lines = BTreeMap::new();
        for row in top - BEYOND..=bottom + BEYOND {
            for column in left - BEYOND..=right + BEYOND {
                let Tile { centre, across, down } = warp.tile(point((row, column)));
                let sides = [(across, down), (down, across)];
                lines.insert(
                    (row, column),
                    sides.map(|(along, over)| line(grey, centre - over / 2.0, along, over)),
                );
            }
        }
        let known = lattice
            .0
            .keys()
            .flat_map(|&(row, column)| [lines[&(row, column)], lines[&(row - 1, column - 1)]]);
        let clear = quantile(known.flatten(), 0.8).max(0.05) * 0.7;
        lines.values_mut().flatten().for_each(|line| *line = (*line / clear).min(1.0));
        Self { grey, lattice, warp, lines }
    }

    /// The board's cells, or what the lattice is instead.
    pub fn board(&self, shape: Shape) -> Result<Vec<Outline>, PictureError> {
        let (origin, boxes) = self.place(shape);
        let outlines = shape.outlines(&self.warp, origin);
        let is_in_view = |outline: &&Outline| {
            let [a, b, c, d] = outline.corners;
            [(a, c), (b, d), (c, a), (d, b)]
                .iter()
                .all(|&(from, to)| self.grey.contains(from.lerp(to, 0.35)))
        };
        let (all, in_view) = (outlines.len(), outlines.iter().filter(is_in_view).count());
        if in_view == all && 9 * boxes >= all * 7 / 8 {
            Ok(outlines)
        } else if shape == Shape::Samurai
            && in_view < all
            && boxes >= 11
            && 9 * boxes >= in_view * 3 / 4
        {
            Err(PictureError::CutOff)
        } else if shape == Shape::Samurai && boxes < 20 && self.place(Shape::Plain).1 == 9 {
            Err(PictureError::PlainSudoku)
        } else {
            Err(PictureError::NoBoard)
        }
    }

    /// The place of the first cell that has most evidence, and how many boxes show from there.
    fn place(&self, shape: Shape) -> (Place, usize) {
        let ((top, left), (bottom, right)) = self.lattice.bounds();
        let last = shape.side() as i32 - 1;
        let starts = |first: i32, end: i32| first.min(end - last) - 3..=first.max(end - last) + 3;
        // What a box adds does not depend on the board that it is part of.
        let mut known = BTreeMap::new();
        let mut boxes = |origin: Place| -> Vec<(f32, f32)> {
            let corners = shape.places().zip(shape.places_from(origin));
            let corners = corners.filter(|((row, column), _)| row % 3 == 0 && column % 3 == 0);
            corners
                .map(|(_, at)| *known.entry(at).or_insert_with(|| self.evidence_of_box(at)))
                .collect()
        };
        let origins = starts(top, bottom)
            .flat_map(|row| starts(left, right).map(move |column| (row, column)));
        let scores = origins.map(|origin| {
            (origin, boxes(origin).iter().map(|(rim, cells)| rim + cells).sum::<f32>())
        });
        let (origin, _) = scores.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default();
        (origin, boxes(origin).iter().filter(|&&(rim, cells)| rim > 0.6 || cells > 0.3).count())
    }

    /// How clearly the rim of the box that starts here shows, and the share of its cells found.
    fn evidence_of_box(&self, (top, left): Place) -> (f32, f32) {
        let line =
            |place: Place, side: usize| self.lines.get(&place).map_or(0.0, |lines| lines[side]);
        let rim = (0..3).flat_map(|n| {
            [0, 3].map(|far| line((top + far, left + n), 0) + line((top + n, left + far), 1))
        });
        let cells = (0..9).filter(|n| self.lattice.0.contains_key(&(top + n / 3, left + n % 3)));
        (rim.sum::<f32>() / 12.0, cells.count() as f32 / 9.0)
    }
}

/// The contrast of a line or an edge that runs `along` through `middle`, or near it.
fn line(grey: &Grey, middle: Point, along: Vec2, over: Vec2) -> f32 {
    if !grey.contains(middle + over / 4.0) && !grey.contains(middle - over / 4.0) {
        return 0.0;
    }
    let profile = (-5..=5).map(|step| {
        let centre = middle + over * (f64::from(step) * 0.045);
        // The median passes over digits and text, which do not run the whole way.
        let mut values = [-0.36, -0.18, 0.0, 0.18, 0.36].map(|by| grey.at(centre + along * by));
        values.sort_unstable_by(f32::total_cmp);
        values[2]
    });
    let (low, high) =
        profile.fold((255_f32, 0_f32), |(low, high), value| (low.min(value), high.max(value)));
    (high - low) / (high + 20.0)
}
