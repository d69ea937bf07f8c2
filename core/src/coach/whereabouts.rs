//! Which grids a step belongs to.

use super::deduction::Deduction;
use crate::board::{CellSet, Grid, House};
use crate::solver::{Candidates, Choice, Effect, Pattern, Step};

/// The cells that a step changes, and those that its reason takes in.
pub(super) struct Extent {
    changed: CellSet,
    pattern: CellSet,
}

impl Extent {
    pub fn of(deduction: &Deduction, candidates: &Candidates) -> Self {
        match deduction {
            Deduction::Step(step) => {
                Self { changed: changed_cells(step), pattern: pattern_cells(&step.pattern) }
            }
            Deduction::Proof(proof) => {
                let cells = |choice| match choice {
                    Choice::Cell(cell) => CellSet::from_iter([cell]),
                    Choice::House(house, _) => house.cell_set(),
                };
                Self {
                    changed: proof.removals(candidates).iter().map(|&(cell, _)| cell).collect(),
                    pattern: proof.choices().map(cells).fold(CellSet::EMPTY, |a, b| a | b),
                }
            }
        }
    }

    /// The grid that holds most of what the step changes, and then most of its pattern. A step
    /// inside a shared box has two.
    pub fn acting_grids(&self) -> impl Iterator<Item = Grid> + use<> {
        let shares = Grid::ALL
            .map(Grid::cell_set)
            .map(|all| ((all & self.changed).len(), (all & self.pattern).len()));
        let most = shares.into_iter().max();
        Grid::ALL.into_iter().filter(move |&grid| Some(shares[grid as usize]) == most)
    }

    /// `first`, then the fewest other grids that show the rest of the step and its causes.
    pub fn spanned_grids(&self, causes: CellSet, first: Grid) -> Vec<Grid> {
        let mut unseen = (self.changed | self.pattern | causes) - first.cell_set();
        let mut grids = vec![first];
        while !unseen.is_empty() {
            // The centre wins a tie, since every other grid is reached through it.
            let share = |&grid: &Grid| ((unseen & grid.cell_set()).len(), grid == Grid::Centre);
            let next = Grid::ALL.into_iter().max_by_key(share).unwrap_or(Grid::Centre);
            unseen = unseen - next.cell_set();
            grids.push(next);
        }
        grids
    }
}

pub(super) fn cells_of<'a>(houses: impl IntoIterator<Item = &'a House>) -> CellSet {
    houses.into_iter().fold(CellSet::EMPTY, |cells, house| cells | house.cell_set())
}

fn changed_cells(step: &Step) -> CellSet {
    match step.effect {
        Effect::Place(cell, _) => CellSet::from_iter([cell]),
        Effect::Remove(cells, _) => cells,
    }
}

fn pattern_cells(pattern: &Pattern) -> CellSet {
    match pattern {
        Pattern::OnlyDigit { cell, .. } => CellSet::from_iter([*cell]),
        Pattern::OnlyPlace { house, .. }
        | Pattern::NakedSubset { house, .. }
        | Pattern::HiddenSubset { house, .. } => house.cell_set(),
        Pattern::Crossing { within, across, .. } => cells_of([within, across]),
        Pattern::Fish { within, .. } => cells_of(within),
        Pattern::Wing { pivot, wings, .. } => wings.iter().chain([pivot]).copied().collect(),
        Pattern::TwoLines { lines, .. } => cells_of(lines),
        Pattern::WWing { house, cells, .. } => house.cell_set() | cells.iter().copied().collect(),
        Pattern::Colouring { chain, .. } => chain.iter().copied().collect(),
        Pattern::Chain { chain, .. } => chain.iter().map(|&(cell, _)| cell).collect(),
    }
}
