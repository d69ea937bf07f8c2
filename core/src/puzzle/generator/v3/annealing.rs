//! Crazy and Einstein: a walk among puzzles that the techniques solve, towards the level's table.
//!
//! Patience is counted in steps, never in time, so that a slow phone finds the same puzzle.

use super::moves::Moves;
use super::sketch::{Sketch, own_cells};
use super::table::{self, Table};
use super::walker::Walker;
use crate::puzzle::generator::cancel::{Cancel, Cancelled};
use crate::puzzle::generator::dice::Dice;
use crate::puzzle::generator::draft::Draft;
use crate::solver::marks::{CENTRE, Spot, Visitor, shared_cells};

/// A centre that is dug any barer needs corners with more givens than the table allows.
const LEAST_CENTRE_GIVENS: u32 = 12;
/// In visits. More would not stay in the processor's cache.
const VISITOR_MEMORY: usize = 2048;

pub(super) fn crazy(dice: &mut Dice, cancel: Cancel) -> Result<Option<Draft>, Cancelled> {
    let mut walker = start(&table::CRAZY, dice, cancel)?;
    Ok(anneal(&mut walker, 8_000, dice, cancel)?.then(|| walker.sketch().draft()))
}

pub(super) fn einstein(dice: &mut Dice, cancel: Cancel) -> Result<Option<Draft>, Cancelled> {
    let mut walker = start(&table::EINSTEIN_CROSSINGS, dice, cancel)?;
    if !anneal(&mut walker, 3_000, dice, cancel)? {
        return Ok(None);
    }
    walker.aim_at(&table::EINSTEIN);
    Ok(anneal(&mut walker, 16_000, dice, cancel)?.then(|| walker.sketch().draft()))
}

/// Digs a random board wherever it stays solvable: first the shared boxes, then the rest of the
/// centre, then the corners.
fn start(table: &'static Table, dice: &mut Dice, cancel: Cancel) -> Result<Walker, Cancelled> {
    let (mut sketch, mut visitor) = (Sketch::full(dice), Visitor::new(VISITOR_MEMORY));
    for grid in (0..5).rev() {
        let mut spots: Vec<Spot> = Spot::each_in(own_cells(grid)).collect();
        dice.shuffle(&mut spots);
        spots.sort_by_key(|spot| !shared_cells(grid).meets(spot.set()));
        for spot in spots {
            cancel.check()?;
            let dug = sketch.toggled(grid, spot);
            if (grid != CENTRE || dug.givens[CENTRE].len() >= LEAST_CENTRE_GIVENS)
                && table.advance(dug.opening(&mut visitor), &mut visitor).blanks() == 0
            {
                sketch = dug;
            }
        }
    }
    Ok(Walker::new(sketch, table, visitor))
}

/// Tells whether the walker met its table within so many steps.
fn anneal(
    walker: &mut Walker,
    steps: u32,
    dice: &mut Dice,
    cancel: Cancel,
) -> Result<bool, Cancelled> {
    let mut moves = Moves::new();
    for _ in 0..steps {
        cancel.check()?;
        if walker.has_arrived() {
            return Ok(true);
        }
        moves.step(walker, dice);
    }
    Ok(false)
}
