//! What the window tells a shell to show and do. Words are in the player's language.

use super::page::Page;
use crate::paint::theme::Palette;
use crate::ui::effect::Effect;
use crate::ui::surface::{Caption, Surface};

/// The answer to an event. It holds only what changed, so apply every one, in order.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct Update {
    /// What to show, unless that is as it was.
    pub content: Option<WindowContent>,
    /// Where the surfaces that follow the camera lie now.
    pub camera: Placement,
    /// Whether to send `Tick` at the display's next refresh.
    pub moving: bool,
    /// When to send `Tick`, replacing any earlier request.
    pub wake_in_ms: Option<i32>,
    /// What to do once, in order.
    pub effects: Vec<Effect>,
}

/// Places a picture: its point `(px, py)` is at `(x + scale * px, y + scale * py)` in the window.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct Placement {
    /// Where the picture's left edge is.
    pub x: f64,
    /// Where its top edge is.
    pub y: f64,
    /// The screen points in one of its units. In a terminal a unit is so many columns wide, and a
    /// third as many rows high.
    pub scale: f64,
}

/// All that is on screen: a page, or else a stage of surfaces and captions. A question may lie
/// over either.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct WindowContent {
    /// The screen's name, such as `start` or `play`.
    pub screen: String,
    /// How many screens lie under it. With the name, it tells going on from going back.
    pub depth: i32,
    /// The tag of the language that the words are in.
    pub language: String,
    /// Whether the colours are those for the dark, for system bars and dialogs to match.
    pub dark: bool,
    /// The colours for native controls.
    pub palette: Palette,
    /// How many times in a row `Back` has somewhere to go. At 0, the back gesture leaves the app.
    pub back_steps: i32,
    /// Whether the screen should stay on.
    pub keep_screen_on: bool,
    /// Text and controls, which the shell lays out in its platform's way.
    pub page: Option<Page>,
    /// The stage's pictures, from the back to the front, over the `background` colour.
    pub surfaces: Vec<Surface>,
    /// The stage's warning that saving fails, over its pictures.
    pub warning: Option<Caption>,
    /// The words of the stage's panel, over its pictures.
    pub panel: Option<Caption>,
    /// A sheet over all the rest, which is dimmed and takes no input. A tap beside it sends `Back`.
    pub question: Option<Page>,
    /// The id of the control that Enter would press, for a shell with no focus of its own.
    pub focus: Option<String>,
}
