//! The map from the board to the picture: a perspective, and a smooth correction for curl.

use kurbo::{Point, Vec2};

use crate::tiles::Tile;

/// A point of the board, in cells, and where it is in the picture.
#[derive(Clone, Copy)]
pub(crate) struct Anchor {
    pub board: Point,
    pub picture: Point,
}

pub(crate) struct Warp {
    /// The anchors' means, from which the perspective measures.
    middle: Anchor,
    perspective: [f64; 8],
    /// Where each anchor is on the board, and how far the perspective misses it.
    misses: Vec<(Point, Vec2)>,
}

/// The distance, in cells, over which the correction is smoothed.
const SMOOTHING: f64 = 2.5;

impl Warp {
    pub fn fit(anchors: &[Anchor]) -> Self {
        let mean = |of: fn(&Anchor) -> Point| {
            let sum: Vec2 = anchors.iter().map(|anchor| of(anchor).to_vec2()).sum();
            (sum / anchors.len() as f64).to_point()
        };
        let middle = Anchor { board: mean(|a| a.board), picture: mean(|a| a.picture) };
        let (mut fit, mut spread) = (LeastSquares::<8>::new(), 0.0);
        for anchor in anchors {
            let (Vec2 { x, y }, to) =
                (anchor.board - middle.board, anchor.picture - middle.picture);
            fit.add([x, y, 1.0, 0.0, 0.0, 0.0, -x * to.x, -y * to.x], Vec2::new(to.x, 0.0), 1.0);
            fit.add([0.0, 0.0, 0.0, x, y, 1.0, -x * to.y, -y * to.y], Vec2::new(to.y, 0.0), 1.0);
            spread += to.hypot2() / anchors.len() as f64;
        }
        // A few anchors close together say little about perspective.
        fit.restrain(6..8, spread);
        let mut warp =
            Self { middle, perspective: fit.solve().map(|term| term.x), misses: Vec::new() };
        warp.misses = anchors.iter().map(|a| (a.board, a.picture - warp.flat(a.board))).collect();
        warp
    }

    fn flat(&self, board: Point) -> Point {
        let (Vec2 { x, y }, [a, b, c, d, e, f, g, h]) =
            (board - self.middle.board, self.perspective);
        let depth = (g * x + h * y + 1.0).max(0.1);
        self.middle.picture + Vec2::new(a * x + b * y + c, d * x + e * y + f) / depth
    }

    /// The cell that is centred on this point of the board.
    pub fn tile(&self, board: Point) -> Tile {
        let mut fit = LeastSquares::<3>::new();
        let mut total = 0.0;
        for &(place, miss) in &self.misses {
            let away = place - board;
            let weight = (1.0 + away.hypot2() / (SMOOTHING * SMOOTHING)).powi(-4);
            fit.add([1.0, away.x, away.y], miss, weight);
            total += weight;
        }
        fit.restrain(1..3, 0.1 * total);
        let [shift, across, down] = fit.solve();
        let side = |half: Vec2| self.flat(board + half) - self.flat(board - half);
        Tile {
            centre: self.flat(board) + shift,
            across: side(Vec2::new(0.5, 0.0)) + across,
            down: side(Vec2::new(0.0, 0.5)) + down,
        }
    }
}

/// The normal equations of a linear fit, with `N` terms, to vectors.
struct LeastSquares<const N: usize> {
    matrix: [[f64; N]; N],
    sums: [Vec2; N],
}

impl<const N: usize> LeastSquares<N> {
    fn new() -> Self {
        Self { matrix: [[0.0; N]; N], sums: [Vec2::ZERO; N] }
    }

    fn add(&mut self, terms: [f64; N], value: Vec2, weight: f64) {
        for ((row, sum), term) in self.matrix.iter_mut().zip(&mut self.sums).zip(terms) {
            row.iter_mut().zip(terms).for_each(|(entry, other)| *entry += weight * term * other);
            *sum += value * (weight * term);
        }
    }

    /// Pulls some of the terms towards 0.
    fn restrain(&mut self, terms: std::ops::Range<usize>, weight: f64) {
        terms.for_each(|term| self.matrix[term][term] += weight);
    }

    /// The matrix is symmetric and positive, so elimination needs no swaps.
    fn solve(mut self) -> [Vec2; N] {
        for n in 0..N {
            self.matrix[n][n] = self.matrix[n][n].max(f64::MIN_POSITIVE);
            let (pivot, sum) = (self.matrix[n], self.sums[n]);
            for row in (0..N).filter(|&row| row != n) {
                let factor = self.matrix[row][n] / pivot[n];
                self.matrix[row].iter_mut().zip(pivot).for_each(|(entry, p)| *entry -= factor * p);
                self.sums[row] -= sum * factor;
            }
        }
        std::array::from_fn(|n| self.sums[n] / self.matrix[n][n])
    }
}
