//! The pictures and the running text that a stage is shown as.

use super::area::Area;
use super::picture::Picture;

/// A picture on the stage.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct Surface {
    /// Names it from one update to the next.
    pub id: SurfaceId,
    /// The part of the window to clip it to.
    pub area: Area,
    /// Whether the update's camera places it. If not, its units are the window's own.
    pub follows_camera: bool,
    /// Its picture, unless that is the one that this `id` had in the last content.
    pub picture: Option<Picture>,
}

/// The stage's surfaces, from the back to the front.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(rename_all = "snake_case"))]
pub enum SurfaceId {
    /// The five grids, or a photo of them.
    Board,
    /// The ripple, or the corners on a photo.
    Glow,
    /// What fades the grids that only peek in.
    Veil,
    /// The fades and marks at the edges of the board's window. It is there exactly while the
    /// camera rests, so until then a shell may move a board that it painted earlier.
    Edges,
    /// The clock, the level and the mistakes.
    TopLine,
    /// The pad, the tools and the panel's ground.
    Controls,
}

/// Text that the shell sets, wraps and reads out itself. It scrolls if it does not fit.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct Caption {
    /// Where it goes, from the top left of this area.
    pub area: Area,
    /// A heading in weight 600, or nothing.
    pub title: String,
    /// What stands under the heading.
    pub body: String,
    /// The size of both in points, with the player's text size already in it. Lines are 1.3 times
    /// as far apart.
    pub size: f64,
    /// The heading's colour.
    pub title_colour: i32,
    /// The body's colour.
    pub body_colour: i32,
}
