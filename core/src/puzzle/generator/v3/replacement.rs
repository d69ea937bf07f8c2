//! The givens that would each leave a corner one solution, when it has several.

use std::ops::ControlFlow::{self, Break, Continue};

use super::sketch::Sketch;
use crate::solver::Bands;
use crate::solver::marks::{Given, Marks, Places};

/// Keeps a rare treacherous corner from holding up the search.
const MOST_GUESSES: u32 = 400;
/// A corner with more marks to lose is slow to search, and seldom has a replacement.
const MOST_SURPLUS: u32 = 120;
/// How many corners are remembered. It changes no result.
const MEMORY: usize = 512;

pub(super) struct Replacement {
    pub given: Given,
    pub solution: Places,
}

/// Remembers its answers, since the annealing asks half of its questions again.
pub(super) struct Replacements(Vec<Option<Answer>>);

struct Answer {
    /// The corner's marks, and its solution so far.
    question: [Places; 2],
    replacements: Option<Vec<Replacement>>,
}

/// The solutions found so far. A mark that two of them have cannot tell them apart.
struct Tally {
    solutions: Vec<Places>,
    once: Places,
    twice: Places,
    guesses_left: u32,
}

impl Replacements {
    pub fn new() -> Self {
        Self(std::iter::repeat_with(|| None).take(MEMORY).collect())
    }

    /// None if the corner has only one solution once its shared box is known.
    pub fn of(&mut self, sketch: &Sketch, corner: usize) -> Option<&[Replacement]> {
        let marks = sketch.with_box_known(corner);
        let question = [*marks.all_places(), sketch.solution[corner].places];
        let slot = &mut self.0[Bands::hash(&question[0]) as usize % MEMORY];
        slot.take_if(|known| known.question != question);
        let answer = || Answer { question, replacements: search(marks, &question[1]) };
        slot.get_or_insert_with(answer).replacements.as_deref()
    }
}

fn search(mut marks: Marks, known: &Places) -> Option<Vec<Replacement>> {
    if !marks.settle() || marks.surplus() > MOST_SURPLUS {
        return Some(Vec::new());
    }
    let (solutions, twice) = (vec![*known], [Bands::EMPTY; 9]);
    let mut tally = Tally { solutions, once: *known, twice, guesses_left: MOST_GUESSES };
    let mut found = Vec::new();
    for given in marks.open_marks(|given| given) {
        if has(&tally.twice, given) || !marks.allows(given) {
            continue;
        }
        if tally.search(&marks, given, given).is_continue() {
            match tally.solutions.iter().find(|solution| has(solution, given)) {
                Some(&solution) => found.push(Replacement { given, solution }),
                None => {
                    marks.rule_out(given.digit, given.spot.set());
                    let sound = marks.settle();
                    debug_assert!(sound, "the known solution is still there");
                }
            }
        } else if tally.guesses_left == 0 {
            break;
        }
    }
    (tally.solutions.len() > 1).then_some(found)
}

impl Tally {
    /// Notes the solutions that follow from a guess, and breaks off once two have the mark `tried`.
    fn search(&mut self, marks: &Marks, guess: Given, tried: Given) -> ControlFlow<()> {
        let Some(left) = self.guesses_left.checked_sub(1) else { return Break(()) };
        self.guesses_left = left;
        let mut marks = *marks;
        marks.place(guess);
        if !marks.settle() {
            return Continue(());
        }
        let Some(branches) = marks.branches() else {
            self.note(marks.all_places());
            return if has(&self.twice, tried) { Break(()) } else { Continue(()) };
        };
        // Marks that are still in question first, so that each solution settles more of them.
        let twice = self.twice;
        let (settled, in_question) = (branches.clone(), branches);
        let in_question = in_question.filter(|&way| !has(&twice, way));
        in_question
            .chain(settled.filter(|&way| has(&twice, way)))
            .try_for_each(|way| self.search(&marks, way, tried))
    }

    fn note(&mut self, solution: &Places) {
        if self.solutions.iter().all(|known| !Bands::same(known, solution)) {
            self.solutions.push(*solution);
            for ((once, twice), &places) in self.once.iter_mut().zip(&mut self.twice).zip(solution)
            {
                (*once, *twice) = (*once | places, *twice | (*once & places));
            }
        }
    }
}

fn has(places: &Places, Given { spot, digit }: Given) -> bool {
    places[digit.offset()].meets(spot.set())
}
