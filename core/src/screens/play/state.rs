//! What the play screen remembers.

use super::events::CoachEvent;
use super::hint::Hint;
use crate::board::{Cell, CellSet, Digit, Grid};
use crate::screens::board::pencil::Pencil;
use crate::ui::ripple::Ripple;

/// What the screen remembers beside the game. None of it is saved.
#[derive(Default)]
pub(crate) struct Play {
    pub(super) panel: Option<Panel>,
    /// The last hint. It outlasts its panel, so that asking again goes on from there.
    pub(super) hint: Option<Hint>,
    /// The grids known to have a step.
    pub(super) marked: Vec<Grid>,
    /// The cells that Check has shown, until each is mended.
    pub(super) faulty: CellSet,
    /// Cells that the camera frames in place of a grid.
    pub(super) spotlight: Option<CellSet>,
    /// Cells that a move changed out of sight, which are outlined until the player goes on.
    pub(super) changed: CellSet,
    /// The grids that a digit in a shared box has changed since the player was last there.
    pub(super) news: Vec<Grid>,
    pub(super) pencil: Pencil,
    /// Whether a tap adds its cell to the chosen ones.
    pub(super) choosing_several: bool,
    pub(super) ripple: Option<Ripple>,
    /// Whether a hint has sent the player to its lesson, and should be there when they return.
    pub(super) at_school: bool,
    /// The help that waits for the player to agree to its cost.
    pub(super) asked_for: Option<CoachEvent>,
}

/// What stands in for the pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Panel {
    Tools,
    Hint,
    /// The techniques have run out, and this is the cell on offer.
    Reveal(Cell, Digit),
    /// Which grids have a step.
    Stuck,
    Right,
    /// These entries are wrong, and the player has taken the answers out of these cells' notes.
    Faults {
        wrong: CellSet,
        missing: CellSet,
    },
}
