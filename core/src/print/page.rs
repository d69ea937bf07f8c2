//! What a page holds, in points from its top-left corner.

use super::typeface::Weight;

/// From 0 for black to 255 for white. Greys print alike on every printer.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Grey(pub u8);

pub(super) type Point = (f32, f32);

pub(super) struct Page {
    pub width: f32,
    pub height: f32,
    /// What a viewer's window calls it.
    pub name: String,
    /// Its puzzle as a line of text, for the reader.
    pub source: Option<String>,
    /// Each is drawn over those before it.
    pub shapes: Vec<Shape>,
}

pub(super) enum Shape {
    Square {
        corner: Point,
        side: f32,
        fill: Grey,
    },
    Lines {
        ends: Vec<[Point; 2]>,
        width: f32,
        ink: Grey,
    },
    /// Texts in one style, each with the point at which it stands on its baseline.
    Words {
        texts: Vec<(Point, String)>,
        style: Style,
    },
}

#[derive(Clone, Copy)]
pub(super) struct Style {
    pub size: f32,
    pub weight: Weight,
    pub ink: Grey,
    /// Whether a text's point is at its middle, and not its start.
    pub centred: bool,
}

impl Style {
    /// How far to the left of its point a text starts.
    pub fn left_of_point(self, text: &str) -> f32 {
        if self.centred { self.weight.width(text) * self.size / 2.0 } else { 0.0 }
    }
}

/// Two decimals are finer than any printer, and keep the files small.
pub(super) fn rounded(points: f32) -> f32 {
    (points * 100.0).round() / 100.0
}
