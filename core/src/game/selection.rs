//! Where the player's attention is. It is saved with the game, but undo does not touch it.

use std::ops::RangeInclusive;

use crate::board::{Cell, CellSet, Digit, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Selection {
    /// The cell that the arrows move from and a digit goes into.
    pub chosen: Option<Cell>,
    /// The other cells that a note, a colour or ERASE applies to.
    pub also_chosen: CellSet,
    /// The digit that the pad has lit up.
    pub held: Option<Digit>,
    /// The grid that is zoomed into, or that ZOOM would go to.
    pub grid: Grid,
    pub zoomed: bool,
    /// Whether NOTES is on.
    pub pencil: bool,
    /// Whether cells with exactly two notes are lit.
    pub light_pairs: bool,
    /// Where the fingers left the view, unless it rests on the grid or the whole board.
    pub pose: Option<CameraPose>,
}

impl Default for Selection {
    fn default() -> Self {
        Self {
            chosen: None,
            also_chosen: CellSet::EMPTY,
            held: None,
            grid: Grid::Centre,
            zoomed: false,
            pencil: false,
            light_pairs: false,
            pose: None,
        }
    }
}

impl Selection {
    /// The grid that the view rests on, unless it shows the whole board or lies anywhere else.
    pub fn only_grid_in_view(&self) -> Option<Grid> {
        (self.zoomed && self.pose.is_none()).then_some(self.grid)
    }

    /// Every chosen cell.
    pub fn cells(&self) -> CellSet {
        self.also_chosen | self.chosen.into_iter().collect()
    }
}

/// The middle of the view and its width, in thousandths of a cell so that it is saved exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CameraPose([i32; 3]);

impl CameraPose {
    /// Of the column, the row and the width. They are far beyond any real view.
    const LIMITS: [RangeInclusive<i32>; 3] =
        [-100_000..=100_000, -100_000..=100_000, 1000..=200_000];

    /// The nearest pose to a centre, counted in cells from the board's top-left corner.
    pub fn new(x: f64, y: f64, cells_across: f64) -> Self {
        Self(std::array::from_fn(|part| {
            let (cells, limits) = ([x, y, cells_across][part], &Self::LIMITS[part]);
            ((cells * 1000.0).round() as i32).clamp(*limits.start(), *limits.end())
        }))
    }

    pub fn from_thousandths(parts: [i32; 3]) -> Option<Self> {
        let possible = Self::LIMITS.iter().zip(parts).all(|(limits, part)| limits.contains(&part));
        possible.then_some(Self(parts))
    }

    pub fn thousandths(self) -> [i32; 3] {
        self.0
    }

    pub fn centre(self) -> (f64, f64) {
        (f64::from(self.0[0]) / 1000.0, f64::from(self.0[1]) / 1000.0)
    }

    pub fn cells_across(self) -> f64 {
        f64::from(self.0[2]) / 1000.0
    }
}
