//! The steps of the annealing. Most take one given away, and replace it if the board then sticks.

use std::array::from_fn;

use super::replacement::{Replacement, Replacements};
use super::sketch::{Sketch, own_cells};
use super::walker::Walker;
use crate::puzzle::generator::dice::Dice;
use crate::solver::Bands;
use crate::solver::marks::{CENTRE, Solution, Spot};

/// How many replacements are tried for a given whose corner needs it.
const TRIES_IN_CORNER: usize = 3;
/// How many are tried for any other given.
const TRIES_ANYWHERE: usize = 5;

pub(super) struct Moves {
    /// The grids take turns, so that what follows from the other four stays the same for a while.
    grid: usize,
    /// The givens that are still to be tried in this turn.
    untried: Vec<Spot>,
    replacements: Replacements,
}

impl Moves {
    pub fn new() -> Self {
        Self { grid: CENTRE, untried: Vec::new(), replacements: Replacements::new() }
    }

    pub fn step(&mut self, walker: &mut Walker, dice: &mut Dice) {
        walker.draw_tolerance(dice);
        let sketch = *walker.sketch();
        self.untried.retain(|spot| sketch.givens[self.grid].meets(spot.set()));
        if self.untried.is_empty() {
            self.grid = dice.below(5);
            self.untried.extend(Spot::each_in(sketch.givens[self.grid]));
        }
        let grid = self.grid;
        if dice.below(100) < walker.table.percent_adding {
            let mut blanks: Vec<_> = Spot::each_in(own_cells(grid) - sketch.givens[grid]).collect();
            if let Some(spot) = dice.take(&mut blanks) {
                walker.offer(sketch.toggled(grid, spot));
            }
        } else if let Some(spot) = dice.take(&mut self.untried) {
            let fewer = sketch.toggled(grid, spot);
            match (grid != CENTRE).then(|| self.replacements.of(&fewer, grid)).flatten() {
                Some(choices) => replace_in_corner(walker, &fewer, (grid, spot), choices, dice),
                None => drop_or_replace(walker, &fewer, (grid, spot), dice),
            }
        }
    }
}

/// The corner has several solutions even with its shared box known. Any of them will do.
fn replace_in_corner(
    walker: &mut Walker,
    fewer: &Sketch,
    (corner, removed): (usize, Spot),
    choices: &[Replacement],
    dice: &mut Dice,
) {
    let old = fewer.solution[corner].digit(removed);
    let is_new = |choice: &&Replacement| (choice.given.spot, choice.given.digit) != (removed, old);
    let mut choices: Vec<&Replacement> = choices.iter().filter(is_new).collect();
    let mut around = None;
    for _ in 0..TRIES_IN_CORNER {
        let Some(Replacement { given, solution }) = dice.take(&mut choices) else { return };
        let mut sketch = fewer.toggled(corner, given.spot);
        sketch.solution[corner] = Solution::new(&(*solution).into());
        let around = around.get_or_insert_with(|| walker.without_grid(fewer, corner));
        let marks = around.with_givens(corner, sketch.givens[corner], &sketch.solution);
        if walker.advance(marks).blanks() == 0 {
            let is_taken = walker.offer(sketch);
            if thin(walker, &sketch, corner, given.spot, dice) || is_taken {
                return;
            }
        }
    }
}

/// While givens are too many, tries to drop one that the `new` one has made needless.
fn thin(walker: &mut Walker, sketch: &Sketch, corner: usize, new: Spot, dice: &mut Dice) -> bool {
    if sketch.count() <= *walker.table.givens.end() {
        return false;
    }
    let mut spots: Vec<Spot> = Spot::each_in(sketch.givens[corner] - new.set()).collect();
    dice.shuffle(&mut spots);
    spots.into_iter().any(|spot| {
        let fewer = sketch.toggled(corner, spot);
        let mut marks = fewer.with_box_known(corner);
        marks.settle() && marks.solutions().is_some_and(|all| all.len() == 1) && walker.offer(fewer)
    })
}

/// The solution stays. If the board sticks, some open cell of any grid becomes a given.
fn drop_or_replace(walker: &mut Walker, fewer: &Sketch, removed: (usize, Spot), dice: &mut Dice) {
    let (grid, solution) = (removed.0, &fewer.solution);
    let marks = walker.without_grid(fewer, grid).with_givens(grid, fewer.givens[grid], solution);
    let stuck = walker.advance(marks);
    if stuck.blanks() == 0 {
        walker.offer(*fewer);
        return;
    }
    let in_grid = |grid| Spot::each_in(stuck.own_open_cells(grid)).map(move |spot| (grid, spot));
    let mut open: Vec<_> = (0..5).flat_map(in_grid).filter(|&cell| cell != removed).collect();
    for _ in 0..TRIES_ANYWHERE {
        let Some((grid, spot)) = dice.take(&mut open) else { return };
        let marks = walker.advance(stuck.with_givens(grid, spot.set(), solution));
        if marks.blanks() > 0 {
            // A digit that follows from this one can do no better.
            let still_open: [Bands; 5] = from_fn(|grid| marks.own_open_cells(grid));
            open.retain(|&(grid, spot)| still_open[grid].meets(spot.set()));
        } else if walker.offer(fewer.toggled(grid, spot)) {
            return;
        }
    }
}
