//! Which cell to give away when the techniques have run out.

use std::cmp::Reverse;

use crate::board::{Board, Cell, Digit, Grid};
use crate::solver::Candidates;

/// Trying every empty cell of a sparse puzzle would make the hint lag.
const TRIES: usize = 40;

/// Of the cells with the fewest candidates, the one whose digit sets off the most singles.
/// `None` if no cell is empty.
pub(super) fn most_useful(
    mut candidates: Candidates,
    solution: &Board,
    prefer: Option<Grid>,
) -> Option<(Cell, Digit)> {
    let empty = solution.digits().filter(|&(cell, _)| candidates.board()[cell].is_none());
    let mut empty: Vec<_> = empty.collect();
    candidates.advance(4);
    let elsewhere = |cell| !prefer.is_some_and(|grid| grid.contains(cell));
    empty.sort_by_cached_key(|&(cell, _)| {
        2 * candidates.of(cell).len() + usize::from(elsewhere(cell))
    });
    empty.into_iter().take(TRIES).min_by_key(|&(cell, digit)| {
        let mut after = candidates.clone();
        after.place(cell, digit);
        after.advance(1);
        Reverse(after.board().count())
    })
}
