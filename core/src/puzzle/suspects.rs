//! Which givens to look at again when a puzzle that was copied by hand has no solution.

use crate::board::{Board, Cell, CellSet};
use crate::solver::{Solutions, solve};

/// The givens whose removal alone would leave a solution. If only one given is wrong, it is among
/// them; if there are none, several are wrong or the puzzle has a solution already.
pub(crate) fn suspects(givens: &Board) -> CellSet {
    let mut cells: Vec<Cell> = match givens.clash() {
        Some(clash) => vec![clash.first, clash.second],
        None if is_solvable_without(givens, &[]) => return CellSet::default(),
        None => givens.digits().map(|(cell, _)| cell).collect(),
    };
    // A contradiction mostly lies in one grid, so that one search can clear each of the others.
    cells.sort_by_cached_key(|cell| cell.home() as usize);
    let (mut found, mut groups) = (CellSet::default(), Vec::from_iter(cells.chunks(GROUP)));
    while let Some(group) = groups.pop() {
        // If the contradiction outlives a whole group, it outlives each of its givens.
        match group {
            _ if !is_solvable_without(givens, group) => {}
            [cell] => found.insert(*cell),
            _ => groups.extend(group.chunks(group.len().div_ceil(2))),
        }
    }
    found
}

/// Without more givens than this, a board is nearly always solvable, and the search tells nothing.
const GROUP: usize = 8;

fn is_solvable_without(givens: &Board, cells: &[Cell]) -> bool {
    let mut rest = givens.clone();
    cells.iter().for_each(|&cell| rest[cell] = None);
    solve(&rest) != Solutions::None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Digit, Grid};
    use crate::samples::Samples;

    /// The puzzle with one given changed so that nothing clashes but no solution is left.
    fn slips(puzzle: &Board) -> impl Iterator<Item = (Cell, Board)> {
        puzzle.digits().filter_map(|(cell, _)| {
            let slipped = (1..=9).map(|digit| {
                let mut board = puzzle.clone();
                board[cell] = Digit::new(digit);
                board
            });
            let mut unclashing = slipped.filter(|board| board.clash().is_none());
            Some((cell, unclashing.find(|board| solve(board) == Solutions::None)?))
        })
    }

    #[test]
    fn the_suspects_are_the_givens_whose_removal_mends_the_puzzle() {
        let mut tried = 0;
        for sample in Samples::Generated.puzzles().iter().filter(|sample| sample.solutions == 1) {
            assert!(suspects(&sample.puzzle).is_empty());
            for (slip, board) in slips(&sample.puzzle).step_by(20).take(2) {
                let mends = |&cell: &Cell| is_solvable_without(&board, &[cell]);
                assert_eq!(
                    suspects(&board),
                    board.digits().map(|(cell, _)| cell).filter(mends).collect()
                );
                assert!(suspects(&board).contains(slip));
                tried += 1;
            }
        }
        assert!(tried >= 10);
    }

    #[test]
    fn two_separate_slips_leave_no_single_suspect() {
        let mut board = Board::default();
        for grid in [Grid::TopLeft, Grid::TopRight] {
            assert_eq!(suspects(&board).len(), if grid == Grid::TopLeft { 0 } else { 2 });
            [0, 4].into_iter().for_each(|column| board[grid.cell(0, column)] = Digit::new(5));
        }
        assert!(suspects(&board).is_empty());
    }
}
