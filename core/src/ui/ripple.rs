//! The wave that runs outward from the digit that finishes a grid or the board, or crosses a shared box.

use crate::board::{Cell, CellSet};

/// How long the wave takes to cross one cell.
const STEP_MS: f64 = 45.0;
/// How long each cell glows.
const GLOW_MS: f64 = 520.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ripple {
    pub origin: Cell,
    /// On the session's clock.
    pub since_ms: u64,
    /// The cells that it stays within, unless it crosses the whole board.
    pub within: Option<CellSet>,
}

impl Ripple {
    /// When the farthest cell has faded.
    pub fn until_ms(self) -> u64 {
        let farthest_ms = Cell::all().filter_map(|cell| self.delay_ms(cell)).fold(0.0, f64::max);
        self.since_ms + (farthest_ms + GLOW_MS).ceil() as u64
    }

    /// Each cell's glow, in reading order, for as long as it lasts.
    pub fn glow(self, now_ms: u64) -> Option<Vec<u8>> {
        let glow = |cell| {
            let Some(delay_ms) = self.delay_ms(cell) else { return 0 };
            let phase = (((now_ms - self.since_ms) as f64 - delay_ms) / GLOW_MS).clamp(0.0, 1.0);
            let arch = 4.0 * phase * (1.0 - phase);
            (255.0 * arch * arch).round() as u8
        };
        (now_ms < self.until_ms()).then(|| Cell::all().map(glow).collect())
    }

    fn delay_ms(self, cell: Cell) -> Option<f64> {
        let rows = self.origin.row().abs_diff(cell.row());
        let columns = self.origin.column().abs_diff(cell.column());
        let delay_ms = STEP_MS * ((rows * rows + columns * columns) as f64).sqrt();
        self.within.is_none_or(|cells| cells.contains(cell)).then_some(delay_ms)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RIPPLE: Ripple = Ripple { origin: Cell::at(0, 0).unwrap(), since_ms: 0, within: None };

    #[test]
    fn the_ripple_reaches_near_cells_first_and_has_faded_at_its_end() {
        let early = RIPPLE.glow(260).unwrap();
        assert_eq!((early[0], early[368]), (255, 0));
        assert!(early[0] > early[2] && early[2] > early[4]);
        let end = RIPPLE.until_ms();
        assert!(RIPPLE.glow(end - 260).unwrap()[368] > 250);
        assert!(RIPPLE.glow(end - 1).unwrap().iter().all(|&glow| glow == 0));
        assert_eq!(RIPPLE.glow(end), None);
    }

    #[test]
    fn a_finished_grid_ripples_alone() {
        let glow = Ripple { within: Some(crate::board::Grid::TopLeft.cell_set()), ..RIPPLE }
            .glow(700)
            .unwrap();
        assert!(glow[8] > 0 && RIPPLE.glow(700).unwrap()[9] > 0);
        assert_eq!(glow[9], 0);
    }
}
