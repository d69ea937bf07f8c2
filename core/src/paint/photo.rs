//! A grey picture as layers of rectangles, since shells paint no bitmaps.

use super::canvas::{Canvas, Path};
use super::theme::{Colour, Theme};
use crate::import::Thumbnail;
use crate::ui::area::{Area, Point};
use crate::ui::picture::Picture;

/// A doubtful cell's piece of the picture, as a square of this side in points.
pub(crate) fn piece(piece: &Thumbnail, side: f64) -> Picture {
    canvas(piece, side, 12).0.finish()
}

/// The whole picture with four corners on it, which are given as shares of its width and height.
pub(crate) fn with_corners(
    photo: &Thumbnail,
    side: f64,
    corners: [Point; 4],
    chosen: usize,
    theme: &Theme,
) -> Picture {
    let (mut canvas, area) = canvas(photo, side, 5);
    let corners = corners.map(|(x, y)| area.spot(x, y));
    canvas.stroke(theme.danger, 1.5, Path::of(|path| path.polygon(&corners)));
    canvas.stroke(theme.danger, 3.0, Path::of(|path| path.circle(corners[chosen], 12.0)));
    canvas.finish()
}

/// Each shade is painted over all that is at least as dark, so that no seams show between them.
fn canvas(photo: &Thumbnail, side: f64, shades: u32) -> (Canvas, Area) {
    let rows = photo.greys.chunks(photo.width.max(1));
    let pixel = side / photo.width.max(rows.len()).max(1) as f64;
    let area = Area::new(0.0, 0.0, photo.width as f64 * pixel, rows.len() as f64 * pixel);
    let mut canvas = Canvas::new(area.width, area.height);
    let greys = || photo.greys.iter().map(|&grey| u32::from(grey));
    let (darkest, lightest) = (greys().min().unwrap_or(0), greys().max().unwrap_or(0));
    // A little more contrast helps, but a blank cell's noise must not come to look like ink.
    let range = (lightest - darkest).max(90);
    for shade in 0..shades {
        let mut path = Path::default();
        let is_covered = |grey: &u8| (lightest - u32::from(*grey)) * shades >= shade * range;
        for (y, row) in rows.clone().enumerate() {
            let mut x = 0.0;
            for run in row.chunk_by(|a, b| is_covered(a) == is_covered(b)) {
                let width = run.len() as f64 * pixel;
                if is_covered(&run[0]) {
                    path.rectangle(Area::new(x, y as f64 * pixel, width, pixel));
                }
                x += width;
            }
        }
        canvas.fill(Colour::opaque(0x01_0101 * (245 - 225 * shade / (shades - 1))), path);
    }
    (canvas, area)
}
