//! A drawing as data, for a shell to paint on its own canvas.

/// Layers to paint in order, each over those before it.
///
/// A picture has its own units, with x to the right and y down. Its *scale* is the number of
/// screen points that one unit is painted at.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct Picture {
    /// Its width, in its own units.
    pub width: f64,
    /// Its height, in its own units.
    pub height: f64,
    /// What it is made of, from the back to the front.
    pub layers: Vec<Layer>,
}

/// How to paint a layer's `numbers`.
///
/// A path is a run of verbs, each followed by its numbers: 0 x y moves, 1 x y draws a line,
/// 2 x1 y1 x2 y2 x y draws a cubic curve, and 3 closes the figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(rename_all = "snake_case"))]
pub enum LayerKind {
    /// A path, filled by the non-zero rule.
    Fill,
    /// A path, drawn with round ends and corners. `size` is its width in screen points, at any scale.
    Stroke,
    /// x and y for each digit of `text`: its middle, across and in height.
    Glyphs,
    /// x, y, width and align for one line, in which all digits are as wide. The middle of its
    /// capitals' height is at y. `align` is the share of it that lies left of x: 0, 0.5 or 1. If it
    /// is wider than `width`, it is painted smaller, to fit.
    Text,
}

/// Everything of one style.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct Layer {
    /// How to paint it.
    pub kind: LayerKind,
    /// The bits of `0xAARRGGBB`, in sRGB.
    pub colour: i32,
    /// A line's width, or a font's size in the picture's units.
    pub size: f64,
    /// A font's weight: 400 is regular and 700 is bold.
    pub weight: i32,
    /// It shows only from this scale up…
    pub from_scale: f64,
    /// …and below this one.
    pub to_scale: f64,
    /// The digits of `glyphs`, or the words of a `text`.
    pub text: String,
    /// Little-endian 32-bit floats. As bytes, thousands of them cross to a shell in one copy.
    #[cfg_attr(feature = "typescript", serde(with = "serde_bytes"), tsify(type = "Uint8Array"))]
    pub numbers: Vec<u8>,
}
