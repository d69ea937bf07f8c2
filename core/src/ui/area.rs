//! Rectangles, and cutting them up for the layouts.

pub(crate) type Point = (f64, f64);

/// A rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct Area {
    /// Its left edge.
    pub x: f64,
    /// Its top edge.
    pub y: f64,
    /// Its width.
    pub width: f64,
    /// Its height.
    pub height: f64,
}

impl Area {
    pub(crate) fn new(x: f64, y: f64, width: f64, height: f64) -> Self {
        Self { x, y, width: width.max(0.0), height: height.max(0.0) }
    }

    pub(crate) fn contains(self, x: f64, y: f64) -> bool {
        (self.x..self.x + self.width).contains(&x) && (self.y..self.y + self.height).contains(&y)
    }

    pub(crate) fn centre(self) -> (f64, f64) {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub(crate) fn shorter_side(self) -> f64 {
        self.width.min(self.height)
    }

    /// Takes a strip off the top, and returns it. A strip is never more than what is there.
    pub(crate) fn cut_top(&mut self, height: f64) -> Self {
        let strip = Self { height: height.clamp(0.0, self.height), ..*self };
        self.y += strip.height;
        self.height -= strip.height;
        strip
    }

    pub(crate) fn cut_bottom(&mut self, height: f64) -> Self {
        let kept = self.cut_top(self.height - height);
        std::mem::replace(self, kept)
    }

    pub(crate) fn cut_left(&mut self, width: f64) -> Self {
        let strip = Self { width: width.clamp(0.0, self.width), ..*self };
        self.x += strip.width;
        self.width -= strip.width;
        strip
    }

    pub(crate) fn cut_right(&mut self, width: f64) -> Self {
        let kept = self.cut_left(self.width - width);
        std::mem::replace(self, kept)
    }

    /// The middle of this area, at most so wide and so high.
    pub(crate) fn middle(self, width: f64, height: f64) -> Self {
        let (x, y) = self.centre();
        let (width, height) = (width.clamp(0.0, self.width), height.clamp(0.0, self.height));
        Self::new(x - width / 2.0, y - height / 2.0, width, height)
    }

    /// Equal parts, left to right.
    pub(crate) fn columns(self, count: usize) -> impl Iterator<Item = Self> {
        let width = self.width / count as f64;
        (0..count).map(move |n| Self { x: self.x + width * n as f64, width, ..self })
    }

    /// Equal parts, top to bottom.
    pub(crate) fn rows(self, count: usize) -> impl Iterator<Item = Self> {
        let height = self.height / count as f64;
        (0..count).map(move |n| Self { y: self.y + height * n as f64, height, ..self })
    }

    pub(crate) fn around((x, y): (f64, f64), width: f64, height: f64) -> Self {
        Self::new(x - width / 2.0, y - height / 2.0, width, height)
    }

    /// Smaller by a margin on every side, or larger by a negative one.
    pub(crate) fn inset(self, margin: f64) -> Self {
        let shrunk = |length: f64| (length - 2.0 * margin).max(0.0);
        Self::around(self.centre(), shrunk(self.width), shrunk(self.height))
    }

    /// The point at these shares of the width and the height.
    pub(crate) fn spot(self, across: f64, down: f64) -> (f64, f64) {
        (self.x + self.width * across, self.y + self.height * down)
    }
}
