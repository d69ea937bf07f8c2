//! Where the annealing stands, and which sketches it accepts next.

use super::cost;
use super::sketch::Sketch;
use super::table::Table;
use crate::puzzle::generator::dice::Dice;
use crate::solver::marks::{BoardMarks, Visitor};

pub(super) struct Walker {
    pub table: &'static Table,
    sketch: Sketch,
    cost: u32,
    /// The solving path is slow to measure, so it counts only once all else has been met.
    path_cost: Option<u32>,
    /// The highest total that this step accepts.
    tolerated: u32,
    visitor: Visitor,
}

impl Walker {
    /// From a sketch that the techniques solve.
    pub fn new(sketch: Sketch, table: &'static Table, visitor: Visitor) -> Self {
        let mut walker = Self { table, sketch, cost: 0, path_cost: None, tolerated: 0, visitor };
        walker.aim_at(table);
        walker
    }

    pub fn aim_at(&mut self, table: &'static Table) {
        let cost = cost::of(&self.sketch, table, u32::MAX, &mut self.visitor);
        (self.table, self.path_cost) = (table, None);
        self.cost = cost.expect("the sketch is always solvable");
    }

    pub fn sketch(&self) -> &Sketch {
        &self.sketch
    }

    pub fn has_arrived(&mut self) -> bool {
        self.cost == 0
            && *self.path_cost.get_or_insert_with(|| cost::of_path(&self.sketch, self.table)) == 0
    }

    /// Drawn before the step, so that scoring can stop early.
    pub fn draw_tolerance(&mut self, dice: &mut Dice) {
        let total = self.cost + self.path_cost.unwrap_or(0);
        self.tolerated = total + dice.tolerance(self.table.temperature);
    }

    /// Moves to the sketch if its cost is tolerated.
    pub fn offer(&mut self, sketch: Sketch) -> bool {
        // One move seldom does more than halve the path's cost.
        let tolerated = self.tolerated - self.path_cost.unwrap_or(0) / 2;
        let Some(cost) = cost::of(&sketch, self.table, tolerated, &mut self.visitor) else {
            return false;
        };
        let path_cost = self.path_cost.map(|_| cost::of_path(&sketch, self.table));
        let is_tolerated = cost + path_cost.unwrap_or(0) <= self.tolerated;
        if is_tolerated {
            (self.sketch, self.cost, self.path_cost) = (sketch, cost, path_cost);
        }
        is_tolerated
    }

    /// How far the other grids' givens get without this one's.
    pub fn without_grid<'a>(&mut self, sketch: &'a Sketch, grid: usize) -> BoardMarks<'a> {
        let opening = sketch.opening_without(grid, &mut self.visitor);
        self.advance(opening)
    }

    pub fn advance<'a>(&mut self, marks: BoardMarks<'a>) -> BoardMarks<'a> {
        self.table.advance(marks, &mut self.visitor)
    }
}
