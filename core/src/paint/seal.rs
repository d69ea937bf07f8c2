//! The game's mark: a vermilion seal of 侍, "samurai", which is stamped on whatever is finished.

use std::f64::consts::FRAC_PI_2;

use kurbo::{Affine, Rect, RoundedRect, Shape};

use super::canvas::{Canvas, Path};
use super::theme::{Colour, Theme};
use crate::ui::area::Area;
use crate::ui::picture::Picture;

const RED: Colour = Colour::opaque(0xD4432A);
const PAPER: Colour = Colour::opaque(0xFFF8EE);
/// A hand never stamps quite straight.
const TILT: f64 = -0.09;

/// The ends of each cut, on a square from -12 to 12.
const CUTS: [[(f64, f64); 2]; 9] = [
    [(-4.2, -7.4), (-7.4, -1.6)],
    [(-5.6, -3.6), (-5.6, 7.4)],
    [(-1.2, -4.9), (6.4, -4.9)],
    [(2.6, -7.4), (2.6, -1.8)],
    [(-2.4, -1.8), (7.4, -1.8)],
    [(-2.4, 1.8), (7.4, 1.8)],
    [(4.4, -1.0), (4.4, 7.4)],
    [(2.2, 7.4), (4.4, 7.4)],
    [(-0.8, 4.1), (0.3, 5.4)],
];

/// Solid for a clean result, and in outline for one with help.
pub(crate) fn picture(side: f64, solid: bool, theme: &Theme) -> Picture {
    let mut canvas = Canvas::new(side, side);
    let square = Area::new(0.0, 0.0, side, side).inset(side * 0.06);
    if solid {
        stamp(&mut canvas, square)
    } else {
        outline(&mut canvas, square, theme.vermilion)
    }
    canvas.finish()
}

pub(super) fn stamp(canvas: &mut Canvas, square: Area) {
    canvas.fill(RED, Path::of(|path| path.extend(placed(square) * block(12.0))));
    canvas.fill(PAPER, Path::of(|path| character(path, placed(square))));
}

/// It is all fills, so that it grows with the board.
pub(super) fn outline(canvas: &mut Canvas, square: Area, ink: Colour) {
    let mut path = Path::default();
    path.extend(placed(square) * block(12.0));
    // A mirrored figure runs the other way round, and so is a hole.
    path.extend(placed(square) * Affine::FLIP_X * block(10.7));
    character(&mut path, placed(square));
    canvas.fill(ink, path);
}

fn placed(square: Area) -> Affine {
    Affine::translate(square.centre()) * Affine::rotate(TILT) * Affine::scale(square.width / 24.0)
}

fn block(reach: f64) -> kurbo::BezPath {
    RoundedRect::new(-reach, -reach, reach, reach, reach - 8.0).to_path(0.1)
}

fn character(path: &mut Path, placed: Affine) {
    for [(x, y), (to_x, to_y)] in CUTS {
        let (length, angle) = ((to_x - x).hypot(to_y - y), (to_y - y).atan2(to_x - x));
        let cut = Rect::new(-0.8, -0.8, 0.8, length + 0.8).to_path(0.1);
        path.extend(placed * Affine::translate((x, y)) * Affine::rotate(angle - FRAC_PI_2) * cut);
    }
}
