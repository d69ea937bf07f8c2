//! Linking tiles into rows and columns.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use kurbo::Point;

use crate::tiles::{Tile, Tiles};
use crate::warp::{Anchor, Warp};

/// A row and a column, counted from wherever the lattice began.
pub(crate) type Place = (i32, i32);

/// The centres of the cells that have been found. On the board, a cell's centre is at its place.
#[derive(Clone)]
pub(crate) struct Lattice(pub BTreeMap<Place, Point>);

/// Beyond this many cells from where it began, a lattice is no board.
const REACH: i32 = 48;

/// A lattice stops growing at this size, which bounds the time that squared paper takes.
const MOST_CELLS: usize = 1500;

pub(crate) fn point((row, column): Place) -> Point {
    Point::new(column.into(), row.into())
}

impl Lattice {
    /// The groups of neighbouring tiles of like size, with those that cover most first.
    pub fn seeds(tiles: &Tiles) -> Vec<Self> {
        let mut is_taken = vec![false; tiles.0.len()];
        let mut seeds = Vec::new();
        for (first, &tile) in tiles.0.iter().enumerate() {
            if !std::mem::replace(&mut is_taken[first], true) {
                let lattice = Self::linked(tile, tiles, &mut is_taken);
                let ((top, left), (bottom, right)) = lattice.bounds();
                if lattice.0.len() >= 3 && top < bottom && left < right {
                    seeds.push((lattice.0.len() as f64 * tile.area(), lattice));
                }
            }
        }
        seeds.sort_by(|a, b| b.0.total_cmp(&a.0));
        seeds.into_iter().map(|(_, lattice)| lattice).collect()
    }

    fn linked(mut first: Tile, tiles: &Tiles, is_taken: &mut [bool]) -> Self {
        while first.across.x < first.across.y.abs() {
            (first.across, first.down) = (first.across.turn_90(), first.down.turn_90());
        }
        let mut cells = BTreeMap::from([((0, 0), first.centre)]);
        let mut queue = VecDeque::from([((0, 0), first)]);
        while let Some(((row, column), tile)) = queue.pop_front() {
            for (n, other) in tiles.near(tile, 1.65) {
                let away = tile.measure(other.centre - tile.centre);
                let (along, aside) =
                    (away.x.abs().max(away.y.abs()), away.x.abs().min(away.y.abs()));
                let step = (away / along).round();
                let place: Place = (row + step.y as i32, column + step.x as i32);
                let is_neighbour = along > 0.9 && aside < 0.2 && is_in_reach(place);
                let is_alike = (0.65..1.54).contains(&(other.area() / tile.area()));
                if is_neighbour
                    && is_alike
                    && !is_taken[n]
                    && !cells.contains_key(&place)
                    && let Some(other) = other.aligned_with(&tile)
                {
                    is_taken[n] = true;
                    cells.insert(place, other.centre);
                    queue.push_back((place, other));
                }
            }
        }
        Self(cells)
    }

    /// The least and the greatest row and column.
    pub fn bounds(&self) -> (Place, Place) {
        self.0.keys().fold(((REACH, REACH), (-REACH, -REACH)), |(least, most), &(row, column)| {
            ((least.0.min(row), least.1.min(column)), (most.0.max(row), most.1.max(column)))
        })
    }

    pub fn anchors(&self) -> Vec<Anchor> {
        self.0.iter().map(|(&place, &picture)| Anchor { board: point(place), picture }).collect()
    }

    /// The lattice of cells, if these tiles are boxes.
    pub fn divided(&self) -> Self {
        let cells = self.0.iter().map(|(&(row, column), &centre)| ((3 * row, 3 * column), centre));
        Self(cells.filter(|&(place, _)| is_in_reach(place)).collect())
    }

    /// Takes in the tiles that lie where the cells around the lattice should, until there are no
    /// more. A whole box counts as its middle cell.
    pub fn grow(&mut self, tiles: &Tiles) {
        let mut newest: Vec<Place> = self.0.keys().copied().collect();
        while !newest.is_empty() && self.0.len() < MOST_CELLS {
            let warp = Warp::fit(&self.anchors());
            let around = newest.iter().flat_map(|&(row, column)| {
                (-3..=3)
                    .flat_map(move |down| (-3..=3).map(move |across| (row + down, column + across)))
            });
            let open: BTreeSet<Place> = around
                .filter(|&place| is_in_reach(place) && !self.0.contains_key(&place))
                .collect();
            let found = open
                .into_iter()
                .filter_map(|place| Some((place, matching(tiles, warp.tile(point(place)), 0.25)?)));
            let found: Vec<(Place, Point)> = found.collect();
            newest = found.iter().map(|&(place, _)| place).collect();
            self.0.extend(found);
        }
    }

    /// Drops the cells that lie out of line with their neighbours.
    pub fn prune(&mut self) {
        let warp = Warp::fit(&self.anchors());
        self.0.retain(|&place, &mut centre| {
            let expected = warp.tile(point(place));
            expected.measure(centre - expected.centre).hypot() < 0.15
        });
    }
}

fn is_in_reach((row, column): Place) -> bool {
    row.abs().max(column.abs()) <= REACH
}

/// The centre of a cell or a box that lies within `reach` cells of the one expected.
pub(crate) fn matching(tiles: &Tiles, expected: Tile, reach: f64) -> Option<Point> {
    let fits = |tile: &Tile| {
        let cells = tile.area() / expected.area();
        ((0.45..1.2).contains(&cells) || (7.0..10.0).contains(&cells))
            && tile.aligned_with(&expected).is_some()
    };
    tiles.near(expected, reach).map(|(_, tile)| tile).find(fits).map(|tile| tile.centre)
}
