//! Whether a step needs both grids of a shared box.

use crate::board::{Board, CellSet, Grid};
use crate::solver::{Candidate, Candidates, Technique};

/// Whether a right answer goes through a shared box. `cells` are its pattern.
pub(super) fn crosses(
    technique: Technique,
    board: &Board,
    cells: CellSet,
    answer @ (target, digit): Candidate,
) -> bool {
    match technique {
        Technique::HiddenSingle => {
            target.grids().all(|grid| !is_single(&seen_within(grid, board), answer))
        }
        // The box points into the target's grid, whose own digits leave it other places.
        Technique::Pointing => cells.iter().next().is_some_and(|cell| {
            let places =
                || seen_within(target.home(), board).cells_for(digit) & cell.its_box().cell_set();
            cell.is_shared() && !places().iter().all(|place| place.sees(target))
        }),
        _ => spans(cells | CellSet::only(target)),
    }
}

/// Whether no one grid holds them all.
pub(super) fn spans(cells: CellSet) -> bool {
    !Grid::ALL.iter().any(|grid| (cells - grid.cell_set()).is_empty())
}

/// The candidates that a player would find who looked at this grid's digits and no others.
pub(super) fn seen_within(grid: Grid, board: &Board) -> Candidates {
    Candidates::new(&Board::from_fn(|cell| board[cell].filter(|_| grid.contains(cell))))
}

/// Hidden or naked.
pub(super) fn is_single(candidates: &Candidates, (cell, digit): Candidate) -> bool {
    let places = |house| candidates.places(house)[digit.offset()].count_ones();
    candidates.of(cell).len() == 1 || cell.houses().iter().any(|&house| places(house) == 1)
}
