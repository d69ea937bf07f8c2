//! The window that a shell gives the game.

use super::area::Area;

/// The window that the game is drawn in.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(serde::Deserialize, tsify::Tsify))]
pub struct Viewport {
    /// The whole window's width, insets included.
    pub width: f64,
    /// The whole window's height, insets included.
    pub height: f64,
    /// What system bars and cut-outs take at the left.
    pub inset_left: f64,
    /// What they take at the top.
    pub inset_top: f64,
    /// What they take at the right.
    pub inset_right: f64,
    /// What they take at the bottom.
    pub inset_bottom: f64,
    /// What every length, in and out, is measured in.
    pub measure: Measure,
    /// The player's text size: 1 is the system's default.
    pub font_scale: f64,
    /// Whether the system asks for less motion.
    pub reduce_motion: bool,
}

/// The unit of a window's lengths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(feature = "typescript", derive(serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(rename_all = "snake_case"))]
pub enum Measure {
    /// Android's dp or Apple's points.
    Points,
    /// A terminal's columns and rows. Every length is then a whole number, and no picture is sent.
    Characters,
}

impl Viewport {
    /// A window without insets, with the default text size and motion.
    pub fn new(width: f64, height: f64, measure: Measure) -> Self {
        Self {
            width,
            height,
            inset_left: 0.0,
            inset_top: 0.0,
            inset_right: 0.0,
            inset_bottom: 0.0,
            measure,
            font_scale: 1.0,
            reduce_motion: false,
        }
    }

    /// What system bars and cut-outs leave.
    pub(crate) fn safe_area(&self) -> Area {
        let mut safe = Area::new(0.0, 0.0, self.width, self.height);
        safe.cut_left(self.inset_left);
        safe.cut_top(self.inset_top);
        safe.cut_right(self.inset_right);
        safe.cut_bottom(self.inset_bottom);
        safe
    }

    pub(crate) fn is_terminal(&self) -> bool {
        self.measure == Measure::Characters
    }

    /// Whether a page has room for two columns.
    pub(crate) fn has_two_columns(&self) -> bool {
        self.safe_area().width >= 720.0 * self.font_scale.clamp(1.0, 1.4)
    }

    /// The width of a picture that fills a row of a page's card, in points.
    pub(crate) fn row_width(&self) -> f64 {
        self.row_width_among(if self.has_two_columns() { 2 } else { 1 })
    }

    /// The same on a page of so many columns.
    pub(crate) fn row_width_among(&self, columns: u8) -> f64 {
        ((self.safe_area().width / f64::from(columns) - 32.0).min(520.0) - 24.0).max(120.0)
    }

    /// Whether things should jump to their places.
    pub(crate) fn is_still(&self) -> bool {
        self.reduce_motion || self.is_terminal()
    }
}
