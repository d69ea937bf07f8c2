//! Hints for a player who strikes candidates, rightly and wrongly.

use std::sync::atomic::AtomicBool;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::{Pupil, examples, minimal_puzzles};
use crate::board::{CellSet, DigitSet};
use crate::coach::{Advice, Lesson};
use crate::puzzle::{Code, Level, generate};
use crate::solver::Technique;

fn strike_by_hand(pupil: &mut Pupil, lesson: &Lesson) {
    lesson.marks.remove.iter().for_each(|&(cell, digits)| pupil.struck[cell] |= digits);
}

fn assert_hides_strikes(pupil: &Pupil, lesson: &Lesson) {
    for marks in lesson.walk.iter().map(|stage| &stage.marks).chain([&lesson.marks]) {
        let ends = marks.links.iter().flat_map(|link| [link.from, link.to]);
        let ends = ends.map(|(cell, digit)| (cell, DigitSet::only(digit)));
        let needed: Vec<_> =
            marks.shaded.iter().chain(&marks.ringed).copied().chain(ends).collect();
        for &(cell, shown) in &marks.shown {
            let needed = needed.iter().filter(|mark| mark.0 == cell);
            let needed = needed.fold(DigitSet::EMPTY, |all, mark| all | mark.1);
            assert_eq!(shown & pupil.struck[cell], needed & pupil.struck[cell], "{lesson:?}");
        }
    }
}

/// Strikes at random before and between hints, and makes half of the eliminations by hand.
fn finish_with_strikes(mut pupil: Pupil, seed: u64) {
    let mut random = Pcg32::seed_from_u64(seed);
    let mut below = |limit: usize| random.next_u32() as usize % limit;
    let (mut strikes, mut warnings) = (30 + below(300), 0);
    while pupil.board != pupil.solution {
        let all: Vec<_> = pupil.candidates().all().collect();
        for (cell, digit) in (0..strikes).map(|_| all[below(all.len())]) {
            pupil.struck[cell].insert(digit);
        }
        strikes = usize::from(below(4) == 0);
        let advice = pupil.ask();
        match &advice {
            Advice::Step(lesson) => {
                assert_hides_strikes(&pupil, lesson);
                if lesson.place.is_none() && below(2) == 0 {
                    assert!(pupil.open_grids().contains(&lesson.grids[0]));
                    pupil.clone().follow(&advice);
                    strike_by_hand(&mut pupil, lesson);
                    continue;
                }
            }
            Advice::StruckAnswers(_) => warnings += 1,
            _ => panic!("{advice:?} on {}", pupil.board),
        }
        pupil.follow(&advice);
    }
    assert!(warnings > 0);
}

fn finish_every_level_with_strikes(count: u64) {
    for code in Level::ALL
        .into_iter()
        .flat_map(|l| (0..count).map(move |n| Code::fresh(l, n).with_generator(2).unwrap()))
    {
        let puzzle = generate(code, &AtomicBool::new(false)).unwrap();
        finish_with_strikes(Pupil::new(&puzzle.givens, &puzzle.solution), code.seed());
    }
    (0..count).zip(minimal_puzzles()).for_each(|(seed, pupil)| finish_with_strikes(pupil, seed));
}

#[test]
fn hints_alone_finish_puzzles_with_random_strikes() {
    finish_every_level_with_strikes(2);
}

#[test]
#[ignore = "takes minutes"]
fn hints_alone_finish_a_hundred_puzzles_of_each_level_with_random_strikes() {
    finish_every_level_with_strikes(100);
}

#[test]
fn a_step_made_by_hand_counts_as_if_the_hint_had_made_it() {
    for (name, _, mut applied) in examples() {
        let (lesson, mut by_hand) = (applied.lesson(), applied.clone());
        if lesson.place.is_none() {
            strike_by_hand(&mut by_hand, &lesson);
            applied.follow(&Advice::Step(lesson.into()));
            by_hand.view = applied.view;
            assert_eq!(by_hand.lesson(), applied.lesson(), "{name}");
        }
    }
}

#[test]
fn a_lucky_guess_in_the_notes_is_no_reason_to_place_a_digit() {
    let (.., mut pupil) = examples().find(|(name, ..)| *name == "pointing").unwrap();
    let now = pupil.candidates();
    let steps = Technique::ALL.into_iter().flat_map(|technique| technique.steps(&now));
    let proved: CellSet =
        steps.flat_map(|step| now.removed_by(&step.effect)).map(|r| r.0).collect();
    let cell = (now.cells_with::<2>() - proved).iter().next().unwrap();
    pupil.struck[cell] = now.of(cell) - DigitSet::only(pupil.solution[cell].unwrap());
    assert_eq!(pupil.lesson().method.technique(), Some(Technique::Pointing));
}

#[test]
fn a_struck_answer_is_told_before_any_step_unless_its_cell_is_filled() {
    let (.., mut pupil) = examples().next().unwrap();
    let (cell, answer) = pupil.solution.digits().find(|&(c, _)| pupil.board[c].is_none()).unwrap();
    pupil.struck[cell].insert(answer);
    assert_eq!(pupil.ask(), Advice::StruckAnswers(CellSet::only(cell)));
    pupil.board[cell] = Some(answer);
    assert!(matches!(pupil.ask(), Advice::Step(_)));
}
