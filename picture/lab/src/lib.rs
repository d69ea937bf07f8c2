//! Draws and spoils pictures of puzzles, to train, test and measure the picture reader.

pub mod camera;
mod chance;
mod font;
pub mod hand;
pub mod page;
pub mod sheet;

pub use chance::Chance;
pub use font::Font;

use image::RgbaImage;
use samurai_picture::Pixels;

/// A picture as the reader takes it.
pub fn pixels(picture: &RgbaImage) -> Pixels<'_> {
    Pixels::new(picture, picture.width(), picture.height()).expect("a picture of a usual size")
}
