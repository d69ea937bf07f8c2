//! Finding the boards in a picture.

use kurbo::Point;
use samurai_core::PictureError;

use crate::grey::Grey;
use crate::lattice::{Lattice, matching, point};
use crate::patch::{Outline, quantile};
use crate::placing::{Shape, Survey};
use crate::tiles::Tiles;
use crate::warp::{Anchor, Warp};

/// The lengths to which the picture's longer side is scaled, until one gives a clean reading.
const SIZES: [f64; 4] = [1400.0, 800.0, 450.0, 2200.0];

/// How many lattices that turn out to be no board are tried at each size.
const PATIENCE: usize = 10;

/// More than fit on a page.
const MOST_BOARDS: usize = 16;

/// The picture's tiles at each size that is worth trying.
pub(crate) fn tilings(grey: &Grey) -> impl Iterator<Item = Tiles> {
    let scales = SIZES.map(|size| size / grey.width.max(grey.height) as f64);
    scales.into_iter().filter(|&scale| scale < 6.0).map(|scale| Tiles::find(grey, scale))
}

/// The cells of each board in reading order, or else the most telling reason for there being none.
pub(crate) fn boards(
    grey: &Grey,
    tiles: &Tiles,
    shape: Shape,
) -> Result<Vec<Vec<Outline>>, PictureError> {
    let (mut boards, mut reason) = (Vec::<Vec<Outline>>::new(), PictureError::NoBoard);
    let mut failures = 0;
    for mut seed in Lattice::seeds(tiles) {
        while failures < PATIENCE && boards.len() < MOST_BOARDS {
            seed.0.retain(|_, &mut centre| !boards.iter().any(|board| covers(board, centre)));
            if seed.0.len() < 3 {
                break;
            }
            match board_around(&seed, grey, tiles, shape) {
                Ok(board) if !boards.iter().any(|other| covers(other, centre(&board))) => {
                    boards.push(board)
                }
                found => {
                    // A large lattice is slow to try, and its other parts would fail as it did.
                    (failures, reason) = (
                        failures + 1 + seed.0.len() / 200,
                        found.err().map_or(reason, |error| error.max(reason)),
                    );
                    break;
                }
            }
        }
    }
    // Boards whose centres are within half a board's height stand in one row.
    let rank = |board: &[Outline]| {
        let above = boards.iter().filter(|other| centre(board).y - centre(other).y > radius(board));
        (above.count(), centre(board).x as i64)
    };
    let mut ranked = boards.clone();
    ranked.sort_by_key(|board| rank(board));
    if ranked.is_empty() { Err(reason) } else { Ok(ranked) }
}

fn board_around(
    seed: &Lattice,
    grey: &Grey,
    tiles: &Tiles,
    shape: Shape,
) -> Result<Vec<Outline>, PictureError> {
    let settle = |lattice: &mut Lattice| {
        lattice.grow(tiles);
        lattice.prune();
        if lattice.0.len() < 5 {
            Err(PictureError::NoBoard)
        } else {
            Survey::new(grey, lattice).board(shape)
        }
    };
    let mut lattice = seed.clone();
    settle(&mut lattice).or_else(|as_cells| {
        // Where the thin lines are too faint, the tiles are whole boxes.
        // A board is seven boxes wide, and the nine cells of a plain sudoku must not pass for them.
        let (mut cells, ((top, left), (bottom, right))) = (lattice.divided(), lattice.bounds());
        if cells.0.len() < 5 || (bottom - top).max(right - left) > 7 {
            return Err(as_cells);
        }
        settle(&mut cells).map_err(|as_boxes| as_boxes.max(as_cells))
    })
}

fn centre(board: &[Outline]) -> Point {
    let [a, _, c, _] = board[board.len() / 2].corners;
    a.midpoint(c)
}

fn radius(board: &[Outline]) -> f64 {
    board[0].corners[0].distance(centre(board)) / 2_f64.sqrt()
}

fn covers(board: &[Outline], point: Point) -> bool {
    board.iter().any(|Outline { corners: [a, _, c, _], .. }| {
        a.midpoint(*c).distance(point) < a.distance(*c) / 2.0
    })
}

/// The cells of the board that has these corners, in any order. The tiles correct for curl.
pub(crate) fn board_within(mut corners: [Point; 4], tiles: &Tiles) -> Vec<Outline> {
    let middle = corners[0].midpoint(corners[1]).midpoint(corners[2].midpoint(corners[3]));
    corners.sort_by(|&a, &b| (a - middle).atan2().total_cmp(&(b - middle).atan2()));
    let on_board = [(-0.5, -0.5), (20.5, -0.5), (20.5, 20.5), (-0.5, 20.5)];
    let given: Vec<Anchor> = on_board
        .into_iter()
        .zip(corners)
        .map(|(board, picture)| Anchor { board: board.into(), picture })
        .collect();
    let rough = Warp::fit(&given);
    // Curl can move the middle by a whole cell, so the lattice starts from near the corners.
    let places = Shape::Samurai.places().map(|(row, column)| (row as i32, column as i32));
    let outer = places.filter(|(row, column)| (row - 10).abs().min((column - 10).abs()) >= 8);
    let found =
        outer.filter_map(|place| Some((place, matching(tiles, rough.tile(point(place)), 0.45)?)));
    let mut lattice = Lattice(found.collect());
    let ((top, left), (bottom, right)) = lattice.bounds();
    if lattice.0.len() < 8 || top == bottom || left == right {
        return Shape::Samurai.outlines(&rough, (0, 0));
    }
    lattice.grow(tiles);
    lattice.prune();
    Shape::Samurai.outlines(&Warp::fit(&[lattice.anchors(), given].concat()), (0, 0))
}

/// Whether the picture has shapes in it, but no sharp edge. Worse blur shows only at a smaller size.
pub(crate) fn is_blurred(grey: &Grey) -> bool {
    [700.0, 230.0, 80.0].into_iter().any(|size| {
        let grey = grey.scaled((size / grey.width.max(grey.height) as f64).min(1.0));
        let [fine, coarse] = [1, 8].map(|radius| {
            let means = grey.local_means(radius);
            let greys = means.iter().zip(&grey.values);
            quantile(greys.map(|(mean, &value)| (mean - f32::from(value)).abs()), 0.98)
        });
        coarse > 4.0 && fine < 0.13 * coarse
    })
}
