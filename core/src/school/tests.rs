use std::sync::LazyLock;

use super::crossing::{is_single, seen_within};
use super::*;
use crate::board::{Cell, CellSet, Digit, DigitSet};
use crate::coach::Lesson;
use crate::solver::{Candidate, Candidates, Effect, Technique, easiest_steps};

/// Of each technique a sparse position and a full one, and the same across grids where it can be.
static EXERCISES: LazyLock<Vec<Exercise>> = LazyLock::new(|| {
    let kinds = Technique::TAUGHT.into_iter().flat_map(|it| [(it, false), (it, true)]);
    let kinds = kinds.filter(|&(technique, across)| !across || technique.can_cross());
    let wanted = kinds.flat_map(|(technique, across)| {
        [40, usize::MAX].map(|notes| Wanted { technique, across, notes })
    });
    wanted.zip(0..).map(|(wanted, seed)| Exercise::new(wanted, seed)).collect()
});

fn question(Exercise { technique, candidates, .. }: &Exercise) -> Question<'_> {
    Question { technique: *technique, across: false, candidates }
}

/// What the solver's own search finds: each step's cells, with each thing that it does.
fn right_answers(technique: Technique, candidates: &Candidates) -> Vec<(CellSet, Candidate)> {
    let answers = technique.steps(candidates).into_iter().flat_map(|step| {
        let (cells, results) = match step.effect {
            Effect::Place(cell, digit) => (CellSet::EMPTY, vec![(cell, digit)]),
            _ => (
                Lesson::of_step(&step, candidates).marks.causes,
                candidates.removed_by(&step.effect),
            ),
        };
        results.into_iter().map(move |result| (cells, result))
    });
    answers.collect()
}

/// Whether supposing the note empties a cell or a house by singles in the marked cells alone.
fn is_refuted_by(cells: CellSet, (target, digit): Candidate, candidates: &Candidates) -> bool {
    let mut supposed = candidates.clone();
    supposed.place(target, digit);
    loop {
        let singles =
            [Technique::HiddenSingle, Technique::NakedSingle].map(|it| it.steps(&supposed));
        let mut effects = singles.iter().flatten().map(|step| step.effect);
        match effects
            .find(|effect| matches!(effect, Effect::Place(cell, _) if cells.contains(*cell)))
        {
            Some(effect) => supposed.apply(&effect),
            None => break,
        }
    }
    let board = supposed.board();
    let placeless = |cell: Cell| {
        let can_hold =
            |&other: &Cell| board[other] == Some(digit) || supposed.of(other).contains(digit);
        cell.houses().iter().any(|house| !house.cells().iter().any(can_hold))
    };
    cells
        .iter()
        .any(|cell| board[cell].is_none() && supposed.of(cell).is_empty() || placeless(cell))
}

#[test]
fn a_pattern_whose_removals_are_all_made_is_told_to_have_none_left() {
    let exercise = EXERCISES.iter().find(|it| it.technique == Technique::NakedPair).unwrap();
    let (cells, _) = right_answers(exercise.technique, &exercise.candidates)[0];
    let mut candidates = exercise.candidates.clone();
    for step in exercise.technique.steps(&exercise.candidates) {
        candidates.apply(&step.effect);
    }
    let cell = cells.iter().next().unwrap();
    let own_note = (cell, candidates.of(cell).iter().next().unwrap());
    assert_eq!(question(exercise).judge(cells, own_note), Err(Fault::NotRemoved));
    let afterwards = Question { candidates: &candidates, ..question(exercise) };
    assert_eq!(afterwards.judge(cells, own_note), Err(Fault::RemovesNothing));
}

#[test]
fn each_technique_is_the_way_on_in_its_exercises() {
    for Exercise { technique, candidates, solution, lesson, grids } in &*EXERCISES {
        assert_eq!(easiest_steps(candidates, &Technique::TAUGHT)[0].technique, *technique);
        assert!(lesson.grids.iter().all(|grid| grids.contains(grid)), "{technique}");
        let can_be_finished = solution.digits().all(|(cell, digit)| {
            candidates.board()[cell] == Some(digit) || candidates.of(cell).contains(digit)
        });
        assert!(can_be_finished, "{technique}");
    }
}

#[test]
fn first_positions_are_sparse() {
    // A quad needs the most room. A grid that is solid with notes has over 200.
    for Exercise { technique, candidates, grids, .. } in EXERCISES.iter().step_by(2) {
        assert!(candidates.count() <= 120 * grids.len(), "{technique}: {}", candidates.count());
    }
}

#[test]
fn digits_do_not_run_in_order() {
    let pairs =
        Cell::all().filter_map(|cell| Some((cell, Cell::at(cell.row(), cell.column() + 1)?)));
    let pairs = pairs.filter(|(left, right)| left.is_shared() && right.is_shared());
    let digits: Vec<_> = (EXERCISES.iter().map(|it| &it.solution))
        .flat_map(|board| pairs.clone().filter_map(|(left, right)| board[left].zip(board[right])))
        .collect();
    // By chance, one digit in nine is followed by the next.
    let in_order = digits.iter().filter(|(left, right)| left.get() + 1 == right.get()).count();
    assert!(in_order * 7 < digits.len(), "{in_order} of {}", digits.len());
}

#[test]
fn an_answer_with_one_cell_left_out_is_told_that_cell() {
    for exercise in EXERCISES.iter().filter(|it| it.technique.tier() > 1) {
        for (cells, answer) in right_answers(exercise.technique, &exercise.candidates) {
            for left_out in cells.iter() {
                let verdict = question(exercise).judge(cells - CellSet::only(left_out), answer);
                let names_it =
                    matches!(verdict, Err(Fault::Missing(named)) if named.contains(left_out));
                assert!(names_it, "{} without {left_out}: {verdict:?}", exercise.technique);
            }
        }
    }
}

#[test]
fn a_wrong_single_is_shown_what_stands_in_its_way() {
    for exercise in EXERCISES.iter().filter(|it| it.technique.tier() == 1) {
        let candidates = &exercise.candidates;
        for cell in Cell::all().filter(|&cell| candidates.board()[cell].is_none()) {
            for digit in Digit::all() {
                let shown = match question(exercise).judge(CellSet::EMPTY, (cell, digit)) {
                    Ok(()) => exercise.solution[cell] == Some(digit),
                    Err(Fault::Clashes(Some(peer))) => {
                        peer.sees(cell) && candidates.board()[peer] == Some(digit)
                    }
                    Err(Fault::OtherPlaces(rivals)) => {
                        rivals.iter().all(|it| it.sees(cell) && candidates.of(it).contains(digit))
                    }
                    Err(Fault::OtherDigits(others)) => {
                        others | DigitSet::only(digit) == candidates.of(cell)
                    }
                    Err(_) => false,
                };
                assert!(shown, "{digit} in {cell}");
            }
        }
    }
}

#[test]
fn an_x_wing_with_two_corners_marked_never_blames_the_removed_note() {
    for seed in 0..8 {
        let wanted = Wanted { technique: Technique::XWing, across: false, notes: usize::MAX };
        let exercise = Exercise::new(wanted, seed);
        let (cells, answer) = right_answers(Technique::XWing, &exercise.candidates)[0];
        let corners: Vec<Cell> = cells.iter().collect();
        let fault = question(&exercise).judge(CellSet::from_iter([corners[0], corners[3]]), answer);
        assert!(matches!(fault, Err(Fault::AlsoFits(cell)) if cells.contains(cell)), "{fault:?}");
    }
}

#[test]
fn no_one_grid_shows_a_single_of_the_shared_boxes() {
    for seed in 0..12 {
        let wanted = Wanted { technique: Technique::HiddenSingle, across: true, notes: 40 };
        let exercise = Exercise::new(wanted, seed);
        for (_, answer @ (cell, _)) in right_answers(wanted.technique, &exercise.candidates) {
            let board = exercise.candidates.board();
            assert!(cell.grids().all(|grid| !is_single(&seen_within(grid, board), answer)));
        }
    }
}

#[test]
fn where_a_shared_box_is_asked_for_a_step_within_one_grid_is_refused() {
    for exercise in EXERCISES.iter().filter(|it| it.technique.can_cross()) {
        let asked = Question { across: true, ..question(exercise) };
        let answers = right_answers(exercise.technique, &exercise.candidates);
        let mut verdicts = answers.into_iter().map(|(cells, answer)| asked.judge(cells, answer));
        match exercise.grids.len() {
            1 => assert!(verdicts.all(|it| it == Err(Fault::OneGrid)), "{}", exercise.technique),
            _ => assert!(verdicts.any(|it| it.is_ok()), "{}", exercise.technique),
        }
    }
}

#[test]
fn practice_accepts_every_right_answer_and_no_wrong_one() {
    for technique in Technique::TAUGHT {
        let mut refused = 0;
        for exercise in EXERCISES.iter().filter(|it| it.technique == technique) {
            let (question, candidates) = (question(exercise), &exercise.candidates);
            let right = right_answers(technique, candidates);
            for &(cells, answer) in &right {
                assert_eq!(question.judge(cells, answer), Ok(()), "{technique}");
            }

            // Near misses: any other note with the right cells, and one cell more, fewer or moved.
            let (cells, answer) = right[0];
            let blanks = || Cell::all().filter(|&cell| candidates.of(cell) != DigitSet::EMPTY);
            let notes = blanks().flat_map(|cell| Digit::all().map(move |digit| (cell, digit)));
            let fewer = || cells.iter().map(|cell| cells - CellSet::only(cell));
            let more = fewer()
                .chain([cells])
                .flat_map(|kept| blanks().map(move |cell| kept | CellSet::only(cell)));
            let others =
                fewer().chain(more).filter(|_| technique.tier() > 1).map(|cells| (cells, answer));
            for attempt @ (cells, answer) in notes.map(|note| (cells, note)).chain(others) {
                // The solver lists only the shortest chains, so a longer one must prove itself.
                let is_chain = matches!(technique, Technique::SimpleColouring | Technique::XyChain);
                match question.check(cells, answer) {
                    Ok(()) if is_chain => {
                        assert!(is_refuted_by(cells, answer, candidates), "{attempt:?}")
                    }
                    verdict => {
                        assert_eq!(
                            verdict.is_ok(),
                            right.contains(&attempt),
                            "{technique} {attempt:?}"
                        );
                        refused += usize::from(verdict.is_err());
                    }
                }
            }
        }
        assert!(refused > 100, "{technique}");
    }
}
