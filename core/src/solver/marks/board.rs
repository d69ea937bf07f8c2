//! The techniques on the whole board of a puzzle whose solution is known.

use std::array::from_fn;

use super::grids::{CENTRE, SHARED_BOXES, shared_cells};
use super::open::OpenCells;
use super::{Bands, Places, Solution, Toolkit, Visitor};

/// The marks of five grids, in the order of [`super::GRIDS`], which agree about their shared boxes.
#[derive(Clone, Copy)]
pub(crate) struct BoardMarks<'a> {
    pub(super) grids: [Places; 5],
    /// The toolkit that is known to have no step in each grid.
    exhausted: [Option<Toolkit>; 5],
    solution: &'a [Solution; 5],
}

impl<'a> BoardMarks<'a> {
    /// Where easy steps end from these givens. A shared cell may be given in either of its grids.
    pub fn opening(
        givens: &[Bands; 5],
        solution: &'a [Solution; 5],
        visitor: &mut Visitor,
    ) -> Self {
        let grids = from_fn(|grid| solution[grid].with_givens(givens[grid]));
        let mut marks = Self { grids, exhausted: [None; 5], solution };
        marks.advance_in_grids([Toolkit::EASY; 5], visitor);
        marks
    }

    /// With one grid's givens added. Its solution may have changed, but not in a shared box.
    pub fn with_givens<'b>(
        &self,
        grid: usize,
        givens: Bands,
        solution: &'b [Solution; 5],
    ) -> BoardMarks<'b> {
        let mut marks = BoardMarks { grids: self.grids, exhausted: self.exhausted, solution };
        marks.exhausted[grid] = None;
        for (places, allowed) in
            marks.grids[grid].iter_mut().zip(solution[grid].with_givens(givens))
        {
            *places = *places & allowed;
        }
        marks
    }

    /// The open cells of a grid, with those of a shared box counted to the centre alone.
    pub fn own_open_cells(&self, grid: usize) -> Bands {
        let open = self.open(grid);
        if grid == CENTRE { open } else { open - shared_cells(grid) }
    }

    pub fn blanks(&self) -> u32 {
        (0..5).map(|grid| self.own_open_cells(grid).len()).sum()
    }

    pub fn blanks_in(&self, grid: usize) -> u32 {
        self.open(grid).len()
    }

    pub fn blanks_in_shared_boxes(&self) -> [u32; 4] {
        let open = self.open(CENTRE);
        SHARED_BOXES.map(|(_, in_centre)| (open & in_centre).len())
    }

    /// Takes steps until none is left, inside grids or across them.
    pub fn advance(&mut self, toolkit: Toolkit, visitor: &mut Visitor) {
        self.advance_in_grids([toolkit; 5], visitor);
        while self.step_across(toolkit, None) {
            self.advance_in_grids([toolkit; 5], visitor);
        }
    }

    /// As [`Self::advance`], but with only easy steps where a pattern needs this grid.
    pub fn advance_around(&mut self, grid: usize, toolkit: Toolkit, visitor: &mut Visitor) {
        let toolkits = from_fn(|other| if other == grid { Toolkit::EASY } else { toolkit });
        self.advance_in_grids(toolkits, visitor);
        while grid != CENTRE && self.step_across(toolkit, Some(grid)) {
            self.advance_in_grids(toolkits, visitor);
        }
    }

    /// Visits the grids in turn, each with its own toolkit, until none has a step left.
    pub fn advance_in_grids(&mut self, toolkits: [Toolkit; 5], visitor: &mut Visitor) {
        // Singles and locked candidates first, since it is slow to learn that a grid has no more.
        let cheap = (0..5).map(|grid| (grid, Toolkit::LOCKED));
        let visits = cheap.chain(toolkits.into_iter().enumerate());
        while let Some((grid, toolkit)) =
            visits.clone().find(|&(grid, kit)| !self.is_exhausted(grid, kit))
        {
            self.visit(grid, toolkit, visitor);
            if grid == CENTRE { self.tell_corners() } else { self.tell_centre(grid) }
        }
    }

    /// Visits all five grids from the same position. Tells whether that removed anything.
    pub fn visit_all(&mut self, toolkit: Toolkit, visitor: &mut Visitor) -> bool {
        let changed = (0..5).fold(false, |any, grid| any | self.visit(grid, toolkit, visitor));
        (0..CENTRE).for_each(|corner| self.tell_centre(corner));
        self.tell_corners();
        changed
    }

    /// The blanks that a visit would leave in a grid.
    pub fn blanks_after_visit(&self, grid: usize, toolkit: Toolkit, visitor: &mut Visitor) -> u32 {
        let after = visitor.visit(&self.grids[grid], &self.solution[grid], toolkit);
        Bands::in_more_than::<2>(after)[1].len()
    }

    /// Takes at once every step across two grids but those that need the corner `left_out`. No grid
    /// may have a step of its own. Tells whether there was any.
    pub fn step_across(&mut self, toolkit: Toolkit, left_out: Option<usize>) -> bool {
        if !toolkit.has_links() || !self.open(CENTRE).meets(shared_cells(CENTRE)) {
            return false;
        }
        let grids: [OpenCells; 5] = from_fn(|grid| {
            OpenCells::new(if Some(grid) == left_out {
                &[Bands::EMPTY; 9]
            } else {
                &self.grids[grid]
            })
        });
        let mut losses = [[Bands::EMPTY; 9]; 5];
        toolkit.follow_links(&grids, &mut losses, |_| false);
        let mut found = false;
        for grid in (0..5).filter(|&grid| grids[grid].has_any(&losses[grid])) {
            self.grids[grid]
                .iter_mut()
                .zip(losses[grid])
                .for_each(|(ours, lost)| *ours = *ours - lost);
            (self.exhausted[grid], found) = (None, true);
        }
        if found {
            (0..CENTRE).for_each(|corner| self.tell_centre(corner));
            self.tell_corners();
        }
        found
    }

    fn open(&self, grid: usize) -> Bands {
        Bands::in_more_than::<2>(&self.grids[grid])[1]
    }

    fn is_exhausted(&self, grid: usize, toolkit: Toolkit) -> bool {
        self.exhausted[grid] >= Some(toolkit)
    }

    /// Tells whether that removed anything.
    fn visit(&mut self, grid: usize, toolkit: Toolkit, visitor: &mut Visitor) -> bool {
        if self.is_exhausted(grid, toolkit) {
            return false;
        }
        let after = visitor.visit(&self.grids[grid], &self.solution[grid], toolkit);
        let changed = !Bands::same(after, &self.grids[grid]);
        self.grids[grid] = *after;
        self.exhausted[grid] =
            Some(if self.open(grid).is_empty() { Toolkit::ALL } else { toolkit });
        changed
    }

    fn tell_centre(&mut self, corner: usize) {
        let [corners @ .., centre] = &mut self.grids;
        if Bands::follow(centre, &corners[corner], SHARED_BOXES[corner].0) {
            self.exhausted[CENTRE] = None;
        }
    }

    fn tell_corners(&mut self) {
        let [corners @ .., centre] = &mut self.grids;
        for (corner, places) in corners.iter_mut().enumerate() {
            if Bands::follow(places, centre, SHARED_BOXES[corner].1) {
                self.exhausted[corner] = None;
            }
        }
    }
}
