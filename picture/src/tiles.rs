//! Finding the regions of a picture that are nearly parallelograms: its cells and boxes.

use kurbo::{Point, Vec2};

use crate::grey::Grey;
use crate::regions::{Run, regions};

/// A parallelogram, in the pixels of the original picture.
#[derive(Clone, Copy)]
pub(crate) struct Tile {
    pub centre: Point,
    /// Along its top side.
    pub across: Vec2,
    /// Along its left side, clockwise from `across`.
    pub down: Vec2,
}

impl Tile {
    pub fn area(&self) -> f64 {
        self.across.cross(self.down)
    }

    /// A vector in units of the tile's sides.
    pub fn measure(&self, vector: Vec2) -> Vec2 {
        Vec2::new(vector.cross(self.down), self.across.cross(vector)) / self.area()
    }

    /// The same tile with its sides named as `model`'s are, if they run the same ways.
    pub fn aligned_with(mut self, model: &Self) -> Option<Self> {
        (0..4).find_map(|_| {
            (self.across, self.down) = (self.down, -self.across);
            let (across, down) = (model.measure(self.across), model.measure(self.down));
            let runs_along = across.y.abs() < 0.25 * across.x && down.x.abs() < 0.25 * down.y;
            (runs_along && (0.7..1.43).contains(&(across.x / down.y))).then_some(self)
        })
    }
}

/// Tiles in the order of their centres from left to right.
pub(crate) struct Tiles(pub Vec<Tile>);

/// More than a page of puzzles has. It bounds the time that a fine pattern takes.
const MOST_TILES: usize = 6000;

impl Tiles {
    /// The tiles that show when the picture is scaled by `scale`.
    pub fn find(picture: &Grey, scale: f64) -> Self {
        let grey = picture.scaled(scale);
        let (smooth, around) = (grey.local_means(1), grey.local_means(7));
        let pixels = || grey.values.iter().map(|&value| f32::from(value)).zip(&smooth).zip(&around);
        // What counts as a line: strongly dark, faintly dark, light, or any edge.
        let lines: [fn(f32, f32, f32) -> bool; 4] = [
            |value, _, around| value < 0.9 * around - 2.0,
            |_, smooth, around| smooth < 0.985 * around - 0.5,
            |_, smooth, around| smooth > 1.02 * around + 1.5,
            |value, smooth, _| (value - smooth).abs() > 2.0,
        ];
        let mut tiles = Self(Vec::new());
        for is_line in lines {
            let mask = pixels().map(|((value, &smooth), &around)| is_line(value, smooth, around));
            let regions = regions(&mask.collect::<Vec<_>>(), grey.width);
            let found = regions.iter().filter_map(|rows| parallelogram(rows, scale));
            let mut new: Vec<Tile> = found.filter(|tile| !tiles.has_like(tile)).collect();
            tiles.0.append(&mut new);
            tiles.0.sort_by(|a, b| b.area().total_cmp(&a.area()));
            tiles.0.truncate(MOST_TILES);
            tiles.0.sort_by(|a, b| a.centre.x.total_cmp(&b.centre.x));
        }
        tiles
    }

    /// The tiles, and their indices, whose centres are within `reach` of `model`'s, in its sides.
    pub fn near(&self, model: Tile, reach: f64) -> impl Iterator<Item = (usize, Tile)> {
        let width = reach * (model.across.x.abs() + model.down.x.abs());
        let first = self.0.partition_point(|tile| tile.centre.x < model.centre.x - width);
        let strip = (first..).zip(self.0[first..].iter().copied());
        let strip = strip.take_while(move |(_, tile)| tile.centre.x <= model.centre.x + width);
        strip.filter(move |(_, tile)| {
            model.measure(tile.centre - model.centre).hypot2() < reach * reach
        })
    }

    fn has_like(&self, tile: &Tile) -> bool {
        self.near(*tile, 0.2).any(|(_, other)| (0.6..1.67).contains(&(other.area() / tile.area())))
    }
}

/// The fewest pixels across a tile.
const SMALLEST: f64 = 7.0;

fn parallelogram(rows: &[Run], scale: f64) -> Option<Tile> {
    let (mut area, mut moment) = (0.0, Vec2::ZERO);
    for run in rows {
        let length = f64::from(run.end - run.start);
        area += length;
        moment +=
            Vec2::new(f64::from(run.start + run.end) / 2.0, f64::from(run.row) + 0.5) * length;
    }
    let centre = moment / area;
    let rim = rows.iter().flat_map(|run| {
        let y = f64::from(run.row) + 0.5;
        let y = y + 0.5_f64.copysign(y - centre.y);
        [run.start, run.end].map(|x| Vec2::new(x.into(), y) - centre)
    });
    let furthest = |by: &dyn Fn(Vec2) -> f64| rim.clone().max_by(|&a, &b| by(a).total_cmp(&by(b)));
    let first = furthest(&Vec2::hypot2)?;
    let third = furthest(&|point| -point.dot(first))?;
    let second = furthest(&|point| (first - third).cross(point))?;
    let fourth = furthest(&|point| (third - first).cross(point))?;
    let (across, down) = (second - first + third - fourth, third - second + fourth - first);
    let tile = Tile { centre: centre.to_point(), across: across / 2.0, down: down / 2.0 };
    let (width, height) = (tile.across.hypot(), tile.down.hypot());
    let is_regular = width.min(height) >= SMALLEST.max(0.45 * width.max(height))
        && tile.area() > 0.75 * width * height
        && (0.78..1.3).contains(&(tile.area() / area))
        && tile.measure(first + third - second - fourth).hypot() < 0.3;
    // Blur rounds the corners, and so the area tells the size better, unless a digit bites into it.
    let is_bitten = tile.area() > 1.05 * area;
    let size = if is_bitten { 1.0 } else { (area / tile.area()).sqrt() } / scale;
    let centre = if is_bitten { centre + (first + second + third + fourth) / 4.0 } else { centre };
    let centre = (centre / scale).to_point();
    is_regular.then(|| Tile { centre, across: tile.across * size, down: tile.down * size })
}
