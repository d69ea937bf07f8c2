//! Where the board and its controls go, for any window.

mod panel;
mod terminal;
pub(crate) mod window;

pub(crate) use panel::ems;

use super::area::Area;
use super::viewport::{Measure, Viewport};
use crate::board::{Digit, Grid, SIDE};

/// The smallest thing that a finger can hit.
const TOUCH: f64 = 48.0;
/// The smallest board that can be played without zooming: its cells are 30 points.
const COMFORTABLE_BOARD: f64 = 30.0 * SIDE as f64;

/// A place for one control of the stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    Menu,
    More,
    Focus(Grid),
    Map,
    Both,
    Undo,
    Redo,
    Erase,
    Notes,
    Colours,
    Hint,
    Digit(Digit),
    /// The panel's buttons, in order.
    Action(usize),
    /// The cell, the grid or the board, in one of the rows that fill and clear notes.
    Scope(usize),
    /// A mode among the tools.
    Switch(usize),
    /// Buttons at the end of the top line, which come and go.
    Passing(usize),
}

impl Slot {
    /// Whether its control is on or off, and not just pressed.
    pub fn is_switch(self) -> bool {
        matches!(self, Self::Notes | Self::Colours | Self::Both | Self::Switch(_))
    }

    pub fn is_in_panel(self) -> bool {
        matches!(self, Self::Action(_) | Self::Scope(_) | Self::Switch(_))
    }
}

/// What has to be fitted in, besides the board and the pad.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Needs {
    pub warning: bool,
    pub left_handed: bool,
    pub panel: Option<PanelNeeds>,
    pub passing: usize,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PanelNeeds {
    pub buttons: usize,
    /// The lengths of its title and its body, in multiples of their size.
    pub text: [f64; 2],
    /// Whether it takes the place of the grid buttons and the tools, and leaves the pad.
    pub over_tools: bool,
    /// Whether its first button is pressed again and again, and so keeps one place under the thumb.
    pub leads: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Layout {
    /// Whether its lengths are a terminal's characters. There the view rests only on a grid or
    /// on the whole board.
    pub in_characters: bool,
    /// Where the board shows.
    pub window: Area,
    /// How far the board also shows below that, down to a short panel. The camera ignores it, so
    /// that the board stays still while the panel's text comes and goes.
    pub overhang: f64,
    /// Whether the whole board is too small to play on, so that a tap zooms in.
    pub zooms: bool,
    pub top_line: Area,
    pub warning: Option<Area>,
    pub panel: Option<PanelLayout>,
    /// Where the grid buttons lie together, in the shape of the board.
    pub navigator: Option<Area>,
    /// Where the tools stand in two rows, which close up over any that a screen lacks.
    pub tools: Option<Area>,
    pub slots: Vec<(Slot, Area)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PanelLayout {
    pub area: Area,
    /// The tools' panel has no text, and so no area for it.
    pub text_area: Area,
    /// The size at which the text fits.
    pub text_size: f64,
}

impl Layout {
    pub fn new(viewport: &Viewport, needs: Needs) -> Self {
        let safe = viewport.safe_area();
        match viewport.measure {
            Measure::Characters => terminal::layout(safe, needs),
            Measure::Points => window::layout(safe, viewport.font_scale, needs),
        }
    }

    /// All of the place where the board can be seen and touched.
    pub fn board_area(&self) -> Area {
        Area { height: self.window.height + self.overhang, ..self.window }
    }

    /// Whether the camera can leave the whole board.
    pub fn can_zoom(&self) -> bool {
        self.zooms || !self.in_characters
    }
}

/// Controls grow with the text, but only half as fast.
fn growth(font_scale: f64) -> f64 {
    1.0 + (font_scale.clamp(1.0, 2.0) - 1.0) / 2.0
}

fn digits(from: usize, count: usize) -> Vec<Slot> {
    Digit::all().skip(from - 1).take(count).map(Slot::Digit).collect()
}

#[cfg(test)]
mod tests;
