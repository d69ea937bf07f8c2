//! Hints alone finish a puzzle, from its givens or from wherever a player has got to.

use std::sync::atomic::AtomicBool;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::{Pupil, minimal_puzzles};
use crate::board::{Board, Cell};
use crate::coach::Advice;
use crate::puzzle::{Code, Level, generate};
use crate::samples::{Samples, test_on_samples};
use crate::solver::random_puzzles;

/// How many cells hints have to reveal from the givens, and then with random right entries added.
fn reveals(givens: &Board, solution: &Board, runner: &mut TestRunner) -> [usize; 2] {
    // With many more entries, even the hardest puzzle needs only singles.
    let entries = prop::sample::subsequence(Cell::all().collect::<Vec<_>>(), 1..40);
    let mut started = givens.clone();
    for cell in entries.new_tree(runner).unwrap().current() {
        started[cell] = solution[cell];
    }
    [givens, &started].map(|board| Pupil::new(board, solution).finish(|_, _| {}))
}

fn finish_generated_puzzles(per_level: u64) {
    let mut runner = TestRunner::deterministic();
    for level in Level::ALL {
        for code in (0..per_level).map(|seed| Code::of_generator(1, level, seed)) {
            let puzzle = generate(code, &AtomicBool::new(false)).unwrap();
            assert_eq!(reveals(&puzzle.givens, &puzzle.solution, &mut runner), [0, 0], "{code}");
        }
    }
}

#[test]
fn hints_alone_finish_generated_puzzles() {
    finish_generated_puzzles(3);
}

#[test]
#[ignore = "takes minutes"]
fn hints_alone_finish_a_hundred_puzzles_of_each_level() {
    finish_generated_puzzles(100);
}

test_on_samples!(hints_alone_finish_every_puzzle);
fn hints_alone_finish_every_puzzle(samples: Samples) {
    let mut runner = TestRunner::deterministic();
    for sample in samples.puzzles() {
        let Some(solution) = &sample.solution else { continue };
        assert_eq!(reveals(&sample.puzzle, solution, &mut runner), [0, 0], "{}", sample.name);
    }
}

fn finish_minimal_puzzles(count: usize) {
    for pupil in minimal_puzzles().take(count) {
        let givens = pupil.board.clone();
        assert_eq!(pupil.finish(|_, _| {}), 0, "{givens}");
    }
}

#[test]
fn hints_alone_finish_minimal_puzzles() {
    finish_minimal_puzzles(5);
}

#[test]
#[ignore = "takes minutes"]
fn hints_alone_finish_two_hundred_minimal_puzzles() {
    finish_minimal_puzzles(200);
}

#[test]
fn a_cell_is_revealed_when_nothing_can_be_deduced() {
    let (_, solution) = random_puzzles().next().unwrap();
    let mut pupil = Pupil::new(&solution, &solution);
    // Two digits that are wholly missing can change places, so no argument decides them.
    solution.digits().filter(|(_, d)| d.get() < 3).for_each(|(cell, _)| pupil.board[cell] = None);
    assert!(matches!(pupil.ask(), Advice::OutOfTechniques { .. }));
    assert_eq!(pupil.open_grids(), []);
    assert!(pupil.finish(|_, _| {}) > 0);
}
