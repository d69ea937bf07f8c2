//! What holds at every position on the way through random puzzles.

use std::collections::BTreeSet;

use super::random_puzzles;
use crate::board::{Board, Cell, CellSet, Digit, DigitSet, Grid, House};
use crate::samples::{Samples, test_on_samples};
use crate::solver::Technique;
use crate::solver::{Candidates, Effect, Verdict, next_step, solve_by_techniques};

/// Every position of the plain path, which is given a digit whenever it has no step.
fn positions(puzzle: &Board, solution: Board) -> impl Iterator<Item = Candidates> + use<> {
    std::iter::successors(Some(Candidates::new(puzzle)), move |position| {
        let reveal = || {
            let (cell, digit) = solution.digits().find(|&(c, _)| position.board()[c].is_none())?;
            Some(Effect::Place(cell, digit))
        };
        let mut next = position.clone();
        next.apply(&next_step(position).map(|step| step.effect).or_else(reveal)?);
        Some(next)
    })
}

#[test]
fn no_technique_ever_removes_a_candidate_of_the_solution() {
    let mut tried = BTreeSet::new();
    for (puzzle, solution) in random_puzzles().take(12) {
        for position in positions(&puzzle, solution.clone()) {
            for step in
                Technique::TAUGHT.into_iter().flat_map(|technique| technique.steps(&position))
            {
                tried.insert(step.technique);
                let sound = match step.effect {
                    Effect::Place(cell, digit) => solution[cell] == Some(digit),
                    Effect::Remove(cells, digits) => {
                        assert!(!cells.is_empty(), "{step:?}");
                        assert_eq!(position.among(cells, digits).len(), cells.len(), "{step:?}");
                        cells.iter().all(|cell| !digits.contains(solution[cell].unwrap()))
                    }
                };
                assert!(sound, "{step:?} on {}", position.board());
            }
        }
    }
    assert_eq!(tried, Technique::TAUGHT.into());
}

test_on_samples!(the_quick_path_ends_where_the_plain_one_does_at_every_tier);
fn the_quick_path_ends_where_the_plain_one_does_at_every_tier(samples: Samples) {
    let known = samples.puzzles().into_iter().filter(|sample| sample.tier > Some(1));
    let random = random_puzzles().take(150).map(|(puzzle, _)| puzzle);
    for puzzle in random.chain(known.map(|sample| sample.puzzle)) {
        let (mut plain, mut hardest) = (Candidates::new(&puzzle), None);
        for tier in 1..=4 {
            while let Some(step) = next_step(&plain).filter(|s| s.technique.tier() <= tier) {
                plain.apply(&step.effect);
                hardest = hardest.max(Some(step.technique));
            }
            let mut quick = Candidates::new(&puzzle);
            let verdict = Verdict { solved: plain.is_solved(), hardest };
            assert_eq!(quick.advance(tier), verdict, "tier {tier} on {puzzle}");
            assert_eq!(quick.board(), plain.board());
            assert!(Cell::all().all(|cell| quick.of(cell) == plain.of(cell)), "{puzzle}");
        }
    }
}

#[test]
fn short_chains_miss_nothing_that_the_textbook_rules_find() {
    let mut stuck = 0;
    for (puzzle, solution) in random_puzzles().take(40) {
        for position in positions(&puzzle, solution).filter(|p| next_step(p).is_none()) {
            stuck += 1;
            for digit in Digit::all() {
                for cell in position.cells_for(digit).iter() {
                    let board = position.board();
                    assert!(!colouring_removes(&position, cell, digit), "{cell:?} on {board}");
                    assert!(!xy_chain_removes(&position, cell, digit), "{cell:?} on {board}");
                }
            }
        }
    }
    assert!(stuck > 100);
}

/// Colours everything that the start is linked to, then tries both rules.
fn colouring_removes(position: &Candidates, start: Cell, digit: Digit) -> bool {
    let places = position.cells_for(digit);
    let mut colours = [CellSet::EMPTY; 2];
    let mut open = vec![(start, 0)];
    while let Some((cell, colour)) = open.pop() {
        colours[colour].insert(cell);
        let pairs = cell.houses().iter().map(|h| h.cell_set() & places).filter(|p| p.len() == 2);
        let fresh = pairs.flat_map(|pair| (pair - colours[0] - colours[1]).iter());
        open.extend(fresh.map(|other| (other, 1 - colour)));
    }
    let twice = |house: House| colours.iter().any(|&cells| (cells & house.cell_set()).len() > 1);
    let sees_both = |cell: Cell| colours.iter().all(|&cells| !(cells & cell.peer_set()).is_empty());
    House::all().any(twice) || places.iter().any(sees_both)
}

/// Follows everything that the start's other candidate forces, through any cell and however far.
fn xy_chain_removes(position: &Candidates, start: Cell, digit: Digit) -> bool {
    let other = |cell: Cell, lost: Digit| {
        let left = (position.of(cell) - DigitSet::only(lost)).single();
        Some((cell, left.filter(|_| position.of(cell).contains(lost))?))
    };
    let mut forced = BTreeSet::new();
    let mut open = Vec::from_iter(other(start, digit));
    while let Some((cell, held)) = open.pop() {
        if forced.insert((cell, held)) {
            open.extend(cell.peers().iter().filter_map(|&peer| other(peer, held)));
        }
    }
    let seen = position.cells_for(digit) & start.peer_set();
    forced.iter().any(|&(end, held)| held == digit && !(seen & end.peer_set()).is_empty())
}

#[test]
fn a_board_with_a_wrong_digit_is_never_called_solved() {
    for (_, solution) in random_puzzles().take(20) {
        let cell = Grid::Centre.cell(4, 4);
        let mut full = solution.clone();
        full[cell] = solution[Grid::Centre.cell(4, 5)];
        assert!(solve_by_techniques(&solution, 4).solved);
        assert_eq!(solve_by_techniques(&full, 4).tier(), 5);

        // Whatever the techniques make of a contradiction, they end, and with no false claim.
        let sparse = Board::from_fn(|c| full[c].filter(|_| c == cell || c.ordinal() % 3 == 0));
        let mut position = Candidates::new(&sparse);
        assert!(!position.advance(4).solved || position.board().clash().is_none());
    }
}
