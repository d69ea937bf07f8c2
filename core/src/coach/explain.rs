//! A puzzle's whole solution, in the words of its hints.

use serde::Serialize;

use super::lesson::Lesson;
use super::method::Method;
use super::route;
use crate::board::{Board, Cell, Digit, DigitSet};
use crate::puzzle::{Unplayable, unique_solution};
use crate::solver::{Candidates, Technique};
use crate::words::{Text, say};

/// The steps that hints would take from the givens, if they had only the sixteen graded techniques.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// In order.
    pub steps: Vec<ExplainedStep>,
    /// Whether the steps fill the board. If not, the techniques ran out.
    pub solved: bool,
    /// Says which.
    pub ending: Text,
}

/// One step of an [`Explanation`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ExplainedStep {
    /// The technique used.
    pub technique: Technique,
    /// The technique's name and where to look, without giving the step away.
    pub pointer: Text,
    /// Why the step holds. It needs no picture: it ends by listing what a hint would cross out,
    /// with "TL r3c7" for row 3, column 7 of the top-left grid.
    pub reason: Text,
    /// The digit that it places, if any.
    pub place: Option<(Cell, Digit)>,
    /// The candidates that it rules out, if it places nothing.
    pub remove: Vec<(Cell, Digit)>,
}

/// An [`Explanation`] that goes on where the graded techniques run out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct FullExplanation {
    /// In order.
    pub steps: Vec<ReasonedStep>,
    /// Whether the steps fill the board. If not, even suppositions ran out.
    pub solved: bool,
    /// Says which.
    pub ending: Text,
}

/// One step of a [`FullExplanation`]. But for its method, it is an [`ExplainedStep`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ReasonedStep {
    /// How it is reasoned.
    pub method: Method,
    /// The method's name and where to look.
    pub pointer: Text,
    /// Why the step holds, in words that need no picture.
    pub reason: Text,
    /// The digit that it places, if any.
    pub place: Option<(Cell, Digit)>,
    /// The candidates that it rules out, if it places nothing.
    pub remove: Vec<(Cell, Digit)>,
}

/// Explains a puzzle step by step, until it is solved or the graded techniques run out.
///
/// # Errors
///
/// If the puzzle does not have exactly one solution.
pub fn explain(puzzle: &Board) -> Result<Explanation, Unplayable> {
    let graded = steps(puzzle, &Technique::ALL)?.map_while(
        |ReasonedStep { method, pointer, reason, place, remove }| {
            Some(ExplainedStep { technique: method.technique()?, pointer, reason, place, remove })
        },
    );
    let mut steps: Vec<_> = graded.collect();
    // Eliminations after the last digit only prepare a harder step.
    while steps.pop_if(|step| step.place.is_none()).is_some() {}
    let (solved, ending) = ending(puzzle, steps.iter().filter_map(|step| step.place).count());
    Ok(Explanation { steps, solved, ending })
}

/// As [`explain`], with every technique that hints teach, and alternating chains and suppositions.
///
/// # Errors
///
/// If the puzzle does not have exactly one solution.
pub fn explain_in_full(puzzle: &Board) -> Result<FullExplanation, Unplayable> {
    let steps: Vec<_> = steps(puzzle, &Technique::TAUGHT)?.collect();
    let (solved, ending) = ending(puzzle, steps.iter().filter_map(|step| step.place).count());
    Ok(FullExplanation { steps, solved, ending })
}

fn steps(
    puzzle: &Board,
    techniques: &'static [Technique],
) -> Result<impl Iterator<Item = ReasonedStep>, Unplayable> {
    unique_solution(puzzle)?;
    let (mut candidates, mut view) = (Candidates::new(puzzle), None);
    Ok(std::iter::from_fn(move || {
        let deduction = route::best(route::routes(&candidates, techniques), &candidates, view)?;
        let Lesson { method, grids, place, pointer, reason, .. } =
            Lesson::new(&deduction, &candidates, view);
        let remove = deduction.removals(&candidates);
        remove.iter().for_each(|&(cell, digit)| candidates.eliminate(cell, DigitSet::only(digit)));
        place.into_iter().for_each(|(cell, digit)| candidates.place(cell, digit));
        view = Some(grids[0]);
        let pointer = Text::titled(method.name(), pointer);
        Some(ReasonedStep { method, pointer, reason, place, remove })
    }))
}

fn ending(puzzle: &Board, placed: usize) -> (bool, Text) {
    match Cell::COUNT - puzzle.count() - placed {
        0 => (true, say!("explain_solved")),
        empty => (false, say!("explain_out_of_techniques", empty)),
    }
}
