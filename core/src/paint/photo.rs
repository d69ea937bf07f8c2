//! A grey picture as layers of rectangles, since shells paint no bitmaps.

use super::canvas::{Canvas, Path};
use super::theme::{Colour, Theme};
use crate::import::Thumbnail;
use crate::ui::area::Area;
use crate::ui::photo::Photo;
use crate::ui::picture::Picture;

/// A doubtful cell's piece of the picture, as a square of this side in points.
pub(crate) fn piece(piece: &Thumbnail, side: f64) -> Picture {
    let mut canvas = Canvas::new(side, side);
    draw(&mut canvas, piece, Area::new(0.0, 0.0, side, side), 12);
    canvas.finish()
}

/// The photo, in the points of the window that `canvas` covers.
pub(super) fn whole(mut canvas: Canvas, photo: &Photo, window: Area) -> Picture {
    draw(&mut canvas, &photo.thumbnail, photo.area_in(window), 7);
    canvas.finish()
}

/// The frame between the corners, and a ring on each. A pale edge sets them off from any photo.
pub(super) fn corners(mut canvas: Canvas, photo: &Photo, window: Area, theme: &Theme) -> Picture {
    let area = photo.area_in(window);
    let corners = photo.corners.map(|(x, y)| area.spot(x, y));
    canvas.fill(theme.accent.faded(0.12), Path::of(|path| path.polygon(&corners)));
    let chosen = Path::of(|path| path.circle(corners[photo.chosen], Photo::RING));
    canvas.fill(theme.accent.faded(0.45), chosen);
    for (colour, width) in [(theme.on_accent, 4.0), (theme.accent, 2.0)] {
        let mut path = Path::of(|path| path.polygon(&corners));
        corners.iter().for_each(|&corner| path.circle(corner, Photo::RING));
        canvas.stroke(colour, width, path);
    }
    canvas.finish()
}

/// Each shade is painted over all that is at least as dark, so that no seams show between them.
fn draw(canvas: &mut Canvas, photo: &Thumbnail, area: Area, shades: u32) {
    let (rows, pixel) = (photo.greys.chunks(photo.width.max(1)), area.width / photo.size().0);
    let greys = || photo.greys.iter().map(|&grey| u32::from(grey));
    let (darkest, lightest) = (greys().min().unwrap_or(0), greys().max().unwrap_or(0));
    // A little more contrast helps, but a blank cell's noise must not come to look like ink.
    let range = (lightest - darkest).max(90);
    for shade in 0..shades {
        let mut path = Path::default();
        let is_covered = |grey: &u8| (lightest - u32::from(*grey)) * shades >= shade * range;
        for (y, row) in rows.clone().enumerate() {
            let mut x = area.x;
            for run in row.chunk_by(|a, b| is_covered(a) == is_covered(b)) {
                let width = run.len() as f64 * pixel;
                if is_covered(&run[0]) {
                    path.rectangle(Area::new(x, area.y + y as f64 * pixel, width, pixel));
                }
                x += width;
            }
        }
        canvas.fill(Colour::opaque(0x01_0101 * (245 - 225 * shade / (shades - 1))), path);
    }
}
