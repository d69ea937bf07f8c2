//! The player's six colours. A preference gives each a pattern, so that none needs colour vision.

use std::f64::consts::TAU;

use super::canvas::{Canvas, Path};
use super::theme::Theme;
use crate::game::Colour;
use crate::ui::area::{Area, Point};

/// Each colour's ground and pattern in the light, then in the dark.
const HUES: [[u32; 4]; 6] = [
    [0xFFF0A3, 0xEBCF55, 0x4A4312, 0x756A1C],
    [0xC6EDBC, 0x90D183, 0x1B4722, 0x2F7339],
    [0xFFD0DC, 0xF2A0B6, 0x55222F, 0x85374B],
    [0xBDEBF2, 0x7ECDDB, 0x11444F, 0x1F6E7F],
    [0xFFD7AE, 0xF2AF6E, 0x57310F, 0x87501D],
    [0xE0D2FA, 0xBCA3EE, 0x3A2B61, 0x5D479A],
];

pub(super) fn draw(
    canvas: &mut Canvas,
    colour: Colour,
    squares: impl Iterator<Item = Area> + Clone,
    theme: &Theme,
) {
    let [ground, lines, dark_ground, dark_lines] = HUES[colour.index()];
    canvas.fill(theme.pick(ground, dark_ground), Path::rectangles(squares.clone()));
    if theme.patterns {
        let pattern = Path::of(|path| squares.for_each(|square| pattern(path, colour, square)));
        canvas.stroke(theme.pick(lines, dark_lines), 1.6, pattern);
    }
}

/// A disc behind each note. With patterns, each colour has a shape of its own.
pub(super) fn behind_notes(
    canvas: &mut Canvas,
    colour: Colour,
    notes: &[Point],
    radius: f64,
    theme: &Theme,
) {
    let [_, strong, _, dark_strong] = HUES[colour.index()];
    let (corners, turn) =
        [(0, 0.0), (4, 0.5), (3, 0.0), (4, 0.0), (3, 0.5), (6, 0.0)][colour.index()];
    let mut path = Path::default();
    for &(x, y) in notes {
        let corner = |n: i32| {
            let (sin, cos) = ((f64::from(n) + turn) * TAU / f64::from(corners)).sin_cos();
            (x + 1.3 * radius * sin, y - 1.3 * radius * cos)
        };
        match theme.patterns && corners > 0 {
            true => path.polygon(&Vec::from_iter((0..corners).map(corner))),
            false => path.circle((x, y), radius),
        }
    }
    canvas.fill(theme.pick(strong, dark_strong), path);
}

/// Straight lines run between the notes.
fn pattern(path: &mut Path, colour: Colour, square: Area) {
    let mut line = |from: (f64, f64), to: (f64, f64)| {
        path.line(&[from, to].map(|(x, y)| square.inset(square.width * 0.03).spot(x, y)));
    };
    let (between, slants) = ([0.34, 0.66], [(0.0, 0.5), (0.5, 1.0)]);
    match colour.index() {
        0 => between.into_iter().for_each(|y| line((0.0, y), (1.0, y))),
        1 => between.into_iter().for_each(|x| line((x, 0.0), (x, 1.0))),
        2 => slants.into_iter().for_each(|(a, b)| line((a, b), (b, a))),
        3 => slants.into_iter().for_each(|(a, b)| line((1.0 - a, b), (1.0 - b, a))),
        4 => path.circle(square.centre(), square.width * 0.43),
        _ => {
            for (x, y) in between.into_iter().flat_map(|x| between.map(|y| (x, y))) {
                line((x - 0.07, y), (x + 0.07, y));
                line((x, y - 0.07), (x, y + 0.07));
            }
        }
    }
}
