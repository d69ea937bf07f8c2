//! Finished grids, and FINISH, which fills in the last cells of one.

use super::action::Applied;
use super::state::{Game, Milestone};
use crate::board::{Cell, Digit, Grid};

/// Saves replay FINISH, so a change to this is a new record.
const MOST_BLANKS: usize = 12;

impl Game {
    /// Whether the grid is full, with nothing red in it.
    pub fn is_grid_finished(&self, grid: Grid) -> bool {
        self.blanks(grid.cell_set()).is_empty() && !grid.cells().any(|cell| self.is_red(cell))
    }

    /// The grids that the last record finished for the first time.
    pub fn just_finished(&self) -> impl Iterator<Item = Grid> + use<> {
        let milestones = self.milestones;
        let just = move |&grid: &Grid| milestones[grid as usize] == Milestone::JustFinished;
        Grid::ALL.into_iter().filter(just)
    }

    pub fn can_finish(&self, grid: Grid) -> bool {
        self.finishing_singles(grid).is_some()
    }

    /// Most records only move the clock or the selection, and so can finish nothing.
    pub(super) fn pass_milestones(&mut self, moved: bool) {
        for grid in Grid::ALL {
            self.milestones[grid as usize] = match self.milestones[grid as usize] {
                Milestone::NeverFinished if moved && self.is_grid_finished(grid) => {
                    Milestone::JustFinished
                }
                Milestone::NeverFinished => Milestone::NeverFinished,
                Milestone::JustFinished | Milestone::FinishedBefore => Milestone::FinishedBefore,
            };
        }
    }

    pub(super) fn finish(&mut self, grid: Grid) -> Applied {
        let singles = self.finishing_singles(grid).unwrap_or_default();
        singles.iter().for_each(|&(cell, digit)| self.put_in(cell, digit));
        self.position.end_move(singles.last().map(|&(cell, _)| cell))
    }

    /// The naked singles that fill the grid, in order. They follow from the board alone, so that
    /// being offered FINISH tells nothing of the solution.
    fn finishing_singles(&self, grid: Grid) -> Option<Vec<(Cell, Digit)>> {
        let mut blanks = self.blanks(grid.cell_set());
        if !(1..=MOST_BLANKS).contains(&blanks.len()) {
            return None;
        }
        let (mut board, mut singles) = (self.board().clone(), Vec::new());
        while !blanks.is_empty() {
            let single = |cell| Some((cell, (!board.seen_from(cell)).single()?));
            let (cell, digit) = blanks.iter().find_map(single)?;
            board[cell] = Some(digit);
            blanks.remove(cell);
            singles.push((cell, digit));
        }
        (!Cell::all().any(|cell| self.is_red(cell))).then_some(singles)
    }
}
