//! Hints that teach: the next step from the player's board, with its marks and its words.
//!
//! The coach works out the candidates for itself. Of the player's notes it reads only the strikes.

mod deduction;
mod explain;
mod legend;
mod lesson;
mod marks;
mod method;
pub(crate) mod names;
mod opening;
mod reveal;
mod route;
mod strikes;
mod walk;
mod whereabouts;

pub use explain::{
    ExplainedStep, Explanation, FullExplanation, ReasonedStep, explain, explain_in_full,
};
pub(crate) use lesson::Lesson;
pub use method::Method;
pub(crate) use {marks::Link, marks::Marks, walk::Stage};

use deduction::Deduction;
use whereabouts::Extent;

use crate::board::{Board, Cell, CellMap, CellSet, Digit, DigitSet, Grid};
use crate::solver::Technique;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    /// These entries differ from the solution, so nothing deduced from them could be trusted.
    Wrong(CellSet),
    /// The player has struck the answer from the notes of these empty cells.
    StruckAnswers(CellSet),
    Step(Box<Lesson>),
    /// Not even a supposition rules anything out. Revealing this digit opens up the most.
    OutOfTechniques {
        cell: Cell,
        digit: Digit,
    },
    Solved,
}

/// The easiest step that leads to a digit; of equally easy ones, one in the grid to `prefer`.
///
/// `board` holds the givens and the entries, `ruled_out` what earlier hints removed, and `struck`
/// what the player took out of the notes, rightly or not.
pub(crate) fn advise(
    board: &Board,
    ruled_out: &CellMap<DigitSet>,
    struck: &CellMap<DigitSet>,
    solution: &Board,
    prefer: Option<Grid>,
) -> Advice {
    let wrong = board.digits().filter(|&(cell, digit)| solution[cell] != Some(digit));
    let wrong: CellSet = wrong.map(|(cell, _)| cell).collect();
    if !wrong.is_empty() {
        return Advice::Wrong(wrong);
    }
    let lost = solution.digits().filter(|&(c, d)| board[c].is_none() && struck[c].contains(d));
    let lost: CellSet = lost.map(|(cell, _)| cell).collect();
    if !lost.is_empty() {
        return Advice::StruckAnswers(lost);
    }
    let (candidates, routes) = strikes::survey(board, ruled_out, struck);
    if let Some(deduction) = route::best(routes, &candidates, prefer) {
        return Advice::Step(Box::new(
            Lesson::new(&deduction, &candidates, prefer).without(struck),
        ));
    }
    match reveal::most_useful(candidates, solution, prefer) {
        Some((cell, digit)) => Advice::OutOfTechniques { cell, digit },
        None => Advice::Solved,
    }
}

/// The grids that have a step now, at the easiest tier that leads to a digit, in reading order.
/// Whatever [`advise`] teaches acts in one of them. Empty when it has nothing to teach.
pub(crate) fn open_grids(
    board: &Board,
    ruled_out: &CellMap<DigitSet>,
    struck: &CellMap<DigitSet>,
) -> Vec<Grid> {
    let (candidates, routes) = strikes::survey(board, ruled_out, struck);
    let mut open: Vec<Deduction> = routes.into_iter().map(|route| route.first).collect();
    let tier =
        open.iter().filter_map(|first| first.method().technique()).max().map(Technique::tier);
    let as_easy = Technique::TAUGHT.into_iter().filter(|technique| Some(technique.tier()) == tier);
    open.extend(as_easy.flat_map(|technique| technique.steps(&candidates)).map(Deduction::Step));
    let grids = open.iter().flat_map(|step| Extent::of(step, &candidates).acting_grids());
    let mut grids: Vec<Grid> = grids.collect();
    grids.sort_by_cached_key(|&grid| grid as usize);
    grids.dedup();
    grids
}

#[cfg(test)]
mod tests;
