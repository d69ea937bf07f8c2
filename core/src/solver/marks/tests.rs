use std::collections::BTreeSet;

use super::*;
use crate::board::{Cell, DigitSet};
use crate::solver::{Candidates, Technique, random_puzzles};

/// Boards that are finished but for one corner, which has a few givens and often many solutions.
fn lone_corners() -> impl Iterator<Item = (Board, Grid)> {
    random_puzzles().flat_map(|(puzzle, solution)| {
        CORNERS.map(|corner| {
            let open = |cell: Cell| corner.contains(cell) && !cell.is_shared();
            (Board::from_fn(|cell| if open(cell) { puzzle[cell] } else { solution[cell] }), corner)
        })
    })
}

/// Holds one grid's marks to the whole board's at every ceiling. Returns the techniques needed.
fn compare(mut candidates: Candidates, start: Marks, grid: Grid) -> BTreeSet<Technique> {
    let mut needed = BTreeSet::new();
    // Locked candidates come together, so pointing alone is no ceiling.
    for allowed in (2..=Technique::ALL.len()).filter(|&allowed| allowed != 3) {
        let (techniques, mut marks) = (&Technique::ALL[..allowed], start);
        needed.extend(candidates.advance_by(techniques).hardest);
        marks.advance(techniques[allowed - 1]);
        for spot in Spot::all() {
            let (cell, board) = (spot.cell(grid), candidates.board());
            let expected = board[cell].map_or(candidates.of(cell), DigitSet::only);
            let found = Digit::all().filter(|&digit| marks.allows(Given { spot, digit }));
            assert_eq!(found.collect::<DigitSet>(), expected, "{techniques:?}: {cell}, {board}");
        }
    }
    needed
}

/// As `compare`, on an empty board where these rows have these digits only in these columns.
fn confined(digits: u16, rows: &[usize], columns: &[usize]) -> BTreeSet<Technique> {
    let (mut candidates, mut marks) = (Candidates::new(&Board::default()), Marks::BLANK);
    let digits = DigitSet::from_bits(digits);
    for spot in Spot::all().filter(|at| rows.contains(&at.row()) && !columns.contains(&at.column()))
    {
        candidates.eliminate(spot.cell(Grid::TopLeft), digits);
        digits.iter().for_each(|digit| marks.rule_out(digit, spot.set()));
    }
    compare(candidates, marks, Grid::TopLeft)
}

#[test]
fn in_one_grid_the_bitboards_end_where_the_techniques_do() {
    let mut needed = BTreeSet::new();
    for (board, corner) in lone_corners().take(2000) {
        needed.extend(compare(Candidates::new(&board), Marks::read(&board, corner), corner));
    }
    // Chance brings these two too seldom.
    needed.extend(confined(0b1, &[0, 3, 6], &[0, 3, 6]));
    needed.extend(confined(0b1111, &[0], &[0, 1, 3, 6]));
    let missed: Vec<_> = Technique::ALL[2..].iter().filter(|t| !needed.contains(t)).collect();
    assert!(missed.is_empty(), "no board needed {missed:?}");
}

#[test]
fn up_to_tier_two_the_five_grids_end_where_the_whole_board_does() {
    for (puzzle, _) in random_puzzles().take(100) {
        for (tier, ceiling) in [(1, Technique::NakedSingle), (2, Technique::HiddenPair)] {
            let (mut candidates, mut grids) = (Candidates::new(&puzzle), Grids::read(&puzzle));
            candidates.advance(tier);
            grids.advance(ceiling);
            let blanks = Cell::COUNT - candidates.board().count();
            assert_eq!(grids.open_cells() as usize, blanks, "tier {tier} on {puzzle}");
        }
    }
}

#[test]
fn with_the_solution_known_the_whole_board_ends_where_the_techniques_do() {
    let (visitor, mut needed) = (&mut Visitor::new(64), BTreeSet::new());
    for (puzzle, solved) in random_puzzles().take(150) {
        let (mut candidates, solution) =
            (Candidates::new(&puzzle), Solution::of_each_grid(&solved));
        let mut marks = BoardMarks::opening(&given_cells(&puzzle), &solution, visitor);
        for allowed in 6..=Technique::ALL.len() {
            let techniques = &Technique::ALL[..allowed];
            needed.extend(candidates.advance_by(techniques).hardest);
            marks.advance(Toolkit::up_to(techniques[allowed - 1]), visitor);
            for (grid, places) in GRIDS.into_iter().zip(&marks.grids) {
                for spot in Spot::all() {
                    let cell = spot.cell(grid);
                    let expected =
                        candidates.board()[cell].map_or(candidates.of(cell), DigitSet::only);
                    let found =
                        Digit::all().filter(|digit| places[digit.offset()].meets(spot.set()));
                    assert_eq!(
                        found.collect::<DigitSet>(),
                        expected,
                        "{techniques:?}: {cell}, {puzzle}"
                    );
                }
            }
        }
    }
    assert!(needed.iter().filter(|technique| technique.tier() > 2).count() >= 7, "{needed:?}");
}
