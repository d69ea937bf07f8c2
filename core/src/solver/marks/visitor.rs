//! Takes every step that one grid offers, and remembers where that ended.

use super::links::Links;
use super::open::{Losses, OpenCells};
use super::{Bands, Marks, Places, Solution, colouring, cycles};
use crate::solver::Technique::{self, *};

/// The techniques that may be used. A greater toolkit has all that a lesser one has.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Toolkit {
    /// At least box-line reduction.
    ceiling: Technique,
    /// In cells.
    longest_chain: u8,
}

const ANY_LENGTH: u8 = u8::MAX;

/// A search meets the same grid in the same state again and again, since each of its moves changes
/// only one.
pub(crate) struct Visitor(Vec<Option<Visit>>);

#[derive(Clone, Copy)]
struct Visit {
    toolkit: Toolkit,
    before: Places,
    after: Places,
}

impl Toolkit {
    /// Singles and locked candidates.
    pub(super) const LOCKED: Self = Self::up_to(BoxLineReduction);
    /// Tiers 1 and 2.
    pub const EASY: Self = Self::up_to(HiddenPair);
    pub const TIER_3: Self = Self::up_to(XyWing);
    pub const ALL: Self = Self::up_to(XyChain);

    pub const fn up_to(ceiling: Technique) -> Self {
        Self { ceiling, longest_chain: ANY_LENGTH }
    }

    /// Every technique, but no chain of more cells than this.
    pub const fn with_chains_of(cells: u8) -> Self {
        Self { longest_chain: cells, ..Self::ALL }
    }

    /// Whether it has patterns that can lie across two grids.
    pub(super) fn has_links(self) -> bool {
        self.ceiling >= XyWing
    }

    /// Adds what its wings, chains and colouring remove, until `enough` has been found.
    pub(super) fn follow_links<const GRIDS: usize>(
        self,
        grids: &[OpenCells; GRIDS],
        losses: &mut [Losses; GRIDS],
        enough: impl Fn(&[Losses; GRIDS]) -> bool,
    ) {
        match (self.ceiling, self.longest_chain) {
            (XyChain, ANY_LENGTH) => Links::new(grids).xy_chains(losses),
            (XyChain, cells) => Links::new(grids).short_xy_chains(cells.into(), losses),
            _ => Links::new(grids).xy_wings(losses),
        }
        if self.ceiling >= SimpleColouring && !enough(losses) {
            colouring::search(grids, losses);
        }
        if self.ceiling >= XyzWing && !enough(losses) {
            Links::new(grids).xyz_wings(losses);
        }
    }
}

impl Visitor {
    /// `memory` is the number of visits to remember, at 300 bytes each. It changes no result.
    pub fn new(memory: usize) -> Self {
        Self(vec![None; memory.next_power_of_two()])
    }

    /// The marks that are left when the toolkit has no more steps in this grid. Any solution of the
    /// marks will do.
    pub fn visit(&mut self, before: &Places, solution: &Solution, toolkit: Toolkit) -> &Places {
        let slot = self.slot(before, toolkit);
        let is_known =
            |known: &Visit| known.toolkit == toolkit && Bands::same(&known.before, before);
        if !self.0[slot].as_ref().is_some_and(is_known) {
            let after = advance(before, solution, toolkit);
            self.0[slot] = Some(Visit { toolkit, before: *before, after });
        }
        &self.0[slot].as_ref().expect("the slot has just been filled").after
    }

    fn slot(&self, places: &Places, toolkit: Toolkit) -> usize {
        (Bands::hash(places) as usize).wrapping_add(toolkit.ceiling as usize) & (self.0.len() - 1)
    }
}

fn advance(before: &Places, solution: &Solution, toolkit: Toolkit) -> Places {
    let mut marks = Marks::from(*before);
    while marks.settle() && toolkit > Toolkit::LOCKED && !marks.open().is_empty() {
        let (grid, mut losses) = ([OpenCells::new(&marks.places)], [[Bands::EMPTY; 9]]);
        let found = |losses: &[Losses; 1]| grid[0].has_any(&losses[0]);
        cycles::search(&grid[0], solution, toolkit.ceiling, &mut losses[0]);
        if toolkit.has_links() && !found(&losses) {
            toolkit.follow_links(&grid, &mut losses, found);
        }
        if !found(&losses) {
            break;
        }
        marks.places.iter_mut().zip(losses[0]).for_each(|(places, lost)| *places = *places - lost);
    }
    marks.places
}
