//! A photo that stands on a stage in place of the board, with four corners to move about on it.

use std::sync::Arc;

use super::area::{Area, Point};
use crate::import::Thumbnail;

#[derive(Clone)]
pub(crate) struct Photo {
    pub thumbnail: Arc<Thumbnail>,
    /// As shares of its width and height.
    pub corners: [Point; 4],
    /// The corner that a key moves.
    pub chosen: usize,
}

impl Photo {
    /// The radius of the ring on a corner, in points.
    pub const RING: f64 = 15.0;

    /// Where it lies in a window. A ring on its edge stays in sight.
    pub fn area_in(&self, window: Area) -> Area {
        let (width, height) = self.thumbnail.size();
        let room = window.inset(Self::RING + 2.0);
        let scale = (room.width / width).min(room.height / height);
        room.middle(width * scale, height * scale)
    }
}
