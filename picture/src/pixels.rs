//! The picture as a shell hands it over.

use kurbo::Point;
use samurai_core::PictureError;

use crate::grey::Grey;

/// A decoded picture.
#[derive(Clone, Copy)]
pub struct Pixels<'a> {
    width: usize,
    height: usize,
    rgba: &'a [[u8; 4]],
}

impl<'a> Pixels<'a> {
    /// Takes rows from the top, with a byte each of red, green, blue and opacity for each pixel.
    pub fn new(rgba: &'a [u8], width: u32, height: u32) -> Result<Self, PictureError> {
        let count = u64::from(width) * u64::from(height);
        if count > PictureError::MOST_PIXELS as u64 {
            return Err(PictureError::TooLarge);
        }
        if count == 0 || rgba.len() as u64 != 4 * count {
            return Err(PictureError::Damaged);
        }
        Ok(Self { width: width as usize, height: height as usize, rgba: rgba.as_chunks().0 })
    }

    /// The colour of the nearest pixel.
    pub(crate) fn colour(self, point: Point) -> [u8; 3] {
        let (x, y) =
            ((point.x as usize).min(self.width - 1), (point.y as usize).min(self.height - 1));
        on_white(self.rgba[y * self.width + x])
    }

    pub(crate) fn grey(self) -> Grey {
        let values = self.rgba.iter().map(|&pixel| {
            let [red, green, blue] = on_white(pixel).map(u16::from);
            ((77 * red + 150 * green + 29 * blue) >> 8) as u8
        });
        Grey { width: self.width, height: self.height, values: values.collect() }
    }
}

fn on_white([red, green, blue, opacity]: [u8; 4]) -> [u8; 3] {
    [red, green, blue].map(|value| 255 - (u16::from(255 - value) * u16::from(opacity) / 255) as u8)
}
