//! The one call that an app's shell makes.

use samurai_core::{PictureError, Scan, Thumbnail};

use crate::pixels::Pixels;
use crate::search::read;

/// The longer side of the picture on which the player marks corners, in pixels.
const PREVIEW: f64 = 400.0;

/// Reads a picture, and returns the text that `GameWindow::import_scans` takes.
///
/// `rgba` is as for [`Pixels::new`]. `corners` is empty, or what `Effect::ReadCorners` gave.
/// A shell that will not decode a picture passes its size, or 0 by 0, with no pixels.
pub fn scan(rgba: &[u8], width: u32, height: u32, corners: &[f32]) -> String {
    scan_pixels(Pixels::new(rgba, width, height), corners)
}

pub(crate) fn scan_pixels(pixels: Result<Pixels, PictureError>, corners: &[f32]) -> String {
    let is_inside = corners.iter().all(|share| (0.0..=1.0).contains(share));
    let corners = <[[f32; 2]; 4]>::try_from(corners.as_chunks().0).ok().filter(|_| is_inside);
    let boards = pixels.map_or_else(|error| vec![Err(error)], |pixels| read(pixels, corners));
    let might_be_misplaced = matches!(boards[..], [Err(error)] if error != PictureError::Solved);
    let preview = pixels.ok().filter(|_| might_be_misplaced).map(|pixels| {
        let grey = pixels.grey();
        let small = grey.scaled(PREVIEW / grey.width.max(grey.height) as f64);
        Thumbnail { width: small.width, greys: small.values }
    });
    Scan { boards, preview, corners }.to_text()
}
