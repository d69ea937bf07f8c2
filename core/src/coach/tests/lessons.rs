//! Which step a hint chooses, and what holds for its marks and words.

use std::collections::BTreeSet;

use super::{Pupil, examples, minimal_puzzles};
use crate::board::{Board, CellSet, Digit, DigitSet, Grid, House};
use crate::coach::deduction::Deduction;
use crate::coach::{Advice, Lesson, Method, explain, explain_in_full, route};
use crate::puzzle::{Unplayable, measure, unique_solution};
use crate::samples::{Samples, test_on_samples};
use crate::solver::{Candidates, Pattern, Technique, next_step, random_puzzles};

fn watch_random_puzzles(count: usize, mut watch: impl FnMut(&Pupil, &Advice)) {
    for pupil in minimal_puzzles().take(count) {
        pupil.finish(&mut watch);
    }
}

#[test]
fn wrong_entries_come_before_any_step() {
    let (puzzle, solution) = random_puzzles().next().unwrap();
    let mut pupil = Pupil::new(&puzzle, &solution);
    let open = pupil.candidates();
    let wrong = open.cells_with::<3>().iter().take(2).collect::<CellSet>();
    for cell in wrong.iter() {
        pupil.board[cell] = open.of(cell).iter().find(|&digit| Some(digit) != solution[cell]);
    }
    assert_eq!((wrong.len(), pupil.ask()), (2, Advice::Wrong(wrong)));
}

#[test]
fn a_hint_is_never_harder_than_the_next_digit_needs() {
    watch_random_puzzles(4, |pupil, advice| {
        let reaches_a_digit = |max_tier| {
            let mut ahead = pupil.candidates();
            ahead.advance_by(&Vec::from_iter(
                Technique::TAUGHT.into_iter().filter(|it| it.tier() <= max_tier),
            ));
            ahead.board() != &pupil.board
        };
        match advice {
            Advice::Step(lesson) => {
                let tier = lesson.method.technique().map_or(5, |technique| technique.tier());
                assert!(!reaches_a_digit(tier - 1));
            }
            _ => assert!(!reaches_a_digit(4)),
        }
    });
}

#[test]
fn no_hint_has_a_longer_xy_chain_than_the_puzzle_needs() {
    let golden = include_str!("../../../tests/generator/golden.txt").lines();
    for row in golden.filter(|row| row.starts_with("C3") || row.starts_with("X3")) {
        let puzzle: Board = row.split_once(' ').unwrap().1.parse().unwrap();
        let (needed, mut longest) = (measure(&puzzle).unwrap().longest_chain(), 0);
        Pupil::new(&puzzle, &unique_solution(&puzzle).unwrap()).finish(|_, advice| {
            if let Advice::Step(lesson) = advice
                && lesson.method == Method::Graded(Technique::XyChain)
            {
                longest = longest.max(lesson.marks.causes.len() as u32);
            }
        });
        assert!(longest <= needed, "{row}");

        // With only the graded techniques, that length is reached.
        let (mut now, mut longest) = (Candidates::new(&puzzle), 0);
        while let Some(Deduction::Step(step)) =
            route::best(route::routes(&now, &Technique::ALL), &now, None)
        {
            if step.technique == Technique::XyChain {
                longest = longest.max(step.size() as u32);
            }
            now.apply(&step.effect);
        }
        assert_eq!(longest, needed, "{row}");
    }
}

#[test]
fn a_hint_holds_on_the_board_as_it_is_without_the_steps_that_were_skipped() {
    let mut skipped_easier = 0;
    watch_random_puzzles(10, |pupil, advice| {
        let Advice::Step(lesson) = advice else { return };
        let now = pupil.candidates();
        let Deduction::Step(step) = pupil.deduction() else { return };
        skipped_easier +=
            usize::from(next_step(&now).unwrap().technique.tier() < step.technique.tier());
        let has = |house: &House, digit| (house.cell_set() & now.cells_for(digit)).len();
        match step.pattern {
            // The search lists one chain for each start, and now that may be another.
            Pattern::Chain { chain, .. } => assert!(chain.iter().all(|on| now.of(on.0).len() == 2)),
            Pattern::Colouring { digit, chain } => {
                let houses = lesson.walk[..chain.len() - 1].iter().flat_map(|it| &it.marks.houses);
                assert_eq!(houses.filter(|house| has(house, digit) == 2).count(), chain.len() - 1);
            }
            _ => assert!(step.technique.steps(&now).contains(&step), "{step:?}"),
        }
    });
    assert!(skipped_easier > 0);
}

#[test]
fn a_hint_stays_in_the_players_grid_while_it_has_a_single() {
    let (_, solution) = random_puzzles().next().unwrap();
    let mut pupil = Pupil::new(&solution, &solution);
    let open = [Grid::TopRight, Grid::BottomLeft];
    open.iter().for_each(|grid| pupil.board[grid.cell(4, 4)] = None);
    assert_eq!(pupil.open_grids(), open);
    for grid in open {
        pupil.view = Some(grid);
        assert!(matches!(pupil.ask(), Advice::Step(lesson) if lesson.grids == [grid]));
    }
}

#[test]
fn the_map_marks_the_grid_of_the_hint() {
    watch_random_puzzles(4, |pupil, advice| {
        let Advice::Step(lesson) = advice else { panic!("{advice:?}") };
        assert!(pupil.open_grids().contains(&lesson.grids[0]));
    });
}

#[test]
fn every_mark_is_on_a_true_candidate_in_the_lessons_grids() {
    let mut spans = BTreeSet::new();
    watch_random_puzzles(10, |pupil, advice| {
        let Advice::Step(lesson) = advice else { return };
        let now = pupil.candidates();
        assert!(lesson.marks.shown.iter().all(|&(cell, digits)| digits == now.of(cell)));
        let ends =
            lesson.marks.links.iter().flat_map(|link| [link.from, link.to]).chain(lesson.place);
        let marks = [&lesson.marks.shaded, &lesson.marks.ringed, &lesson.marks.remove]
            .into_iter()
            .flatten()
            .copied();
        for (cell, digits) in marks.chain(ends.map(|(cell, d)| (cell, DigitSet::only(d)))) {
            assert!(
                lesson.marks.shown.iter().any(|&(at, all)| at == cell && all & digits == digits)
            );
            assert!(lesson.grids.iter().any(|grid| grid.contains(cell)), "{lesson:?}");
        }
        spans.insert(lesson.grids.len());
    });
    assert!(spans.contains(&1) && spans.contains(&2));
}

/// Rows, columns and shared boxes are shaded too, and a chosen cell is highlighted.
#[test]
fn no_word_of_a_hint_can_mean_two_marks() {
    for (name, _, pupil) in examples() {
        let Lesson { look, walk, .. } = pupil.lesson();
        for text in walk.into_iter().chain([look]).flat_map(|stage| [stage.words, stage.spoken]) {
            let words = text.english.to_lowercase();
            assert!(!["shade", "highlight", "marked"].iter().any(|w| words.contains(w)), "{name}");
        }
    }
}

test_on_samples!(an_explanation_takes_the_steps_of_the_hints);
fn an_explanation_takes_the_steps_of_the_hints(samples: Samples) {
    for sample in samples.puzzles().into_iter().filter(|sample| sample.tier > Some(2)) {
        let explanation = explain_in_full(&sample.puzzle).unwrap();
        let mut pupil = Pupil::new(&sample.puzzle, &sample.solution.unwrap());
        for step in &explanation.steps {
            let lesson = pupil.lesson();
            assert_eq!(step.reason, lesson.reason);
            pupil.follow(&Advice::Step(lesson.into()));
        }
        assert!(explanation.solved && pupil.ask() == Advice::Solved);
    }
}

test_on_samples!(a_graded_explanation_ends_with_the_last_digit_that_the_techniques_reach);
fn a_graded_explanation_ends_with_the_last_digit_that_the_techniques_reach(samples: Samples) {
    for sample in samples.puzzles().into_iter().filter(|sample| sample.tier > Some(2)) {
        let explanation = explain(&sample.puzzle).unwrap();
        assert!(explanation.steps.iter().all(|step| Technique::ALL.contains(&step.technique)));
        let mut reached = Candidates::new(&sample.puzzle);
        let verdict = reached.advance(4);
        let placed = explanation.steps.iter().filter(|step| step.place.is_some()).count();
        assert_eq!(sample.puzzle.count() + placed, reached.board().count());
        assert_eq!(explanation.solved, sample.tier != Some(5));
        assert_eq!(explanation.ending.english.contains("run out"), !explanation.solved);
        if explanation.solved {
            assert_eq!(explanation.steps.iter().map(|step| step.technique).max(), verdict.hardest);
        }
    }
}

#[test]
fn a_puzzle_without_exactly_one_solution_is_not_explained() {
    let mut board = Board::default();
    assert!(matches!(explain(&board), Err(Unplayable::ManySolutions { .. })));
    board[Grid::Centre.cell(4, 0)] = Digit::new(5);
    board[Grid::Centre.cell(4, 8)] = Digit::new(5);
    assert!(matches!(explain(&board), Err(Unplayable::Clash { .. })));
}
