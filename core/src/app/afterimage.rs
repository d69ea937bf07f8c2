//! Where a view had its controls, which is kept for a moment after the view has gone.

use crate::board::Cell;
use crate::ui::area::{Area, Point};
use crate::ui::camera::Camera;

/// How long after the player's own act a second tap may still be aimed at the old view.
pub(super) const AFTER_INPUT_MS: u64 = 330;
/// The same for a change that nothing warned of.
pub(super) const AFTER_SURPRISE_MS: u64 = 500;
/// How much longer a view is kept for touches that reach the core late.
pub(super) const LATEST_MS: u64 = 3000;

/// A view that has gone, and until when a finger may have been aimed at it.
pub(super) struct Afterimage {
    pub targets: Targets,
    pub until_ms: u64,
}

/// Where a view has the things that can be tapped.
#[derive(PartialEq)]
pub(super) struct Targets {
    /// The screen's name and depth, which counts the steps taken within a sheet.
    pub screen: (&'static str, usize),
    /// A stage's controls, the topmost last.
    pub placed: Vec<(String, Area)>,
    pub board: Option<(Area, Camera)>,
    /// The ids in each row of a sheet. Only the shell knows where the rows lie.
    pub rows: Vec<Vec<String>>,
}

#[derive(PartialEq)]
pub(super) enum Target<'a> {
    Control(&'a str),
    /// With its size in whole points, since a tap that zooms often leaves its cell in place.
    Cell(Cell, i64),
    /// A sheet's control: its row, and how many rows there are.
    Row(usize, usize),
}

impl Targets {
    pub fn at(&self, (x, y): Point) -> Option<Target<'_>> {
        if let Some((id, _)) = self.placed.iter().rfind(|(_, area)| area.contains(x, y)) {
            return Some(Target::Control(id));
        }
        let (_, camera) = self.board.filter(|(window, _)| window.contains(x, y))?;
        Some(Target::Cell(camera.cell_at(x, y)?, camera.cell_width.round() as i64))
    }

    pub fn row_of(&self, id: &str) -> Option<Target<'_>> {
        let row = self.rows.iter().position(|ids| ids.iter().any(|shown| shown == id))?;
        Some(Target::Row(row, self.rows.len()))
    }
}
