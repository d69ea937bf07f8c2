//! Takes givens out of a finished board, and puts some back, in half-turn pairs.

use std::ops::RangeInclusive;

use super::cancel::{Cancel, Cancelled};
use super::dice::Dice;
use super::draft::Draft;
use super::shortcut::Shortcut;
use super::solution;
use crate::board::{Board, Cell};
use crate::solver::Technique;

/// A cell and the cell that a half turn takes it to. The middle cell is paired with itself.
type Pair = [Cell; 2];

/// A board that may have fewer givens than its level allows.
pub(super) struct Dug {
    pub givens: Board,
    /// The count of givens to come back to.
    pub target: usize,
    pub solution: Board,
    order: Vec<Pair>,
}

impl Dug {
    /// Digs a random board down to `depth` givens, or as far as the techniques up to `ceiling` still
    /// solve it, and draws a target from the band.
    pub fn new(
        depth: usize,
        ceiling: Technique,
        band: RangeInclusive<usize>,
        dice: &mut Dice,
        cancel: Cancel,
    ) -> Result<Self, Cancelled> {
        let solution = solution::random(dice);
        let order = digging_order(dice);
        // Never the top of the band, which the last pair could overshoot.
        let target = band.start() + dice.below(band.end() - band.start());

        let (mut givens, shortcut) = (solution.clone(), Shortcut::new(&solution, ceiling));
        move_towards(&mut givens, &Board::default(), depth, &order, cancel, |givens, dug| {
            shortcut.still_solves(givens, dug)
        })?;
        Ok(Self { givens, target, solution, order })
    }

    /// Puts pairs back, the last dug first, wherever the board stays `good`.
    pub fn refill(self, cancel: Cancel, good: impl Fn(&Board) -> bool) -> Result<Draft, Cancelled> {
        let Self { mut givens, target, solution, order } = self;
        let dug: Vec<Pair> =
            order.into_iter().rev().filter(|&[cell, _]| givens[cell].is_none()).collect();
        move_towards(&mut givens, &solution, target, &dug, cancel, |givens, _| good(givens))?;
        Ok(Draft { givens, solution })
    }
}

/// Takes from the boxes roughly in turn, so that none is left crowded while another is bare.
fn digging_order(dice: &mut Dice) -> Vec<Pair> {
    const TURN: usize = 4;
    const DISORDER: usize = 4 * TURN;
    const MIDDLE_BOX: usize = 24;

    let halves = Cell::all().zip(Cell::all().rev()).take(Cell::COUNT.div_ceil(2));
    let mut pairs: Vec<Pair> = halves.map(Pair::from).collect();
    dice.shuffle(&mut pairs);

    let box_of = |cell: Cell| cell.row() / 3 * 7 + cell.column() / 3;
    let mut turns = [0; MIDDLE_BOX + 1];
    let mut timed = Vec::new();
    for pair @ [cell, opposite] in pairs {
        let turn = &mut turns[box_of(cell).min(box_of(opposite))];
        timed.push((*turn + dice.below(DISORDER), pair));
        *turn += if box_of(cell) == MIDDLE_BOX && cell != opposite { 2 * TURN } else { TURN };
    }
    timed.sort_by_cached_key(|&(time, _)| time);
    timed.into_iter().map(|(_, pair)| pair).collect()
}

/// Copies each pair in turn from `goal`, unless the board would stop being `good`, until the count
/// of givens reaches `target`.
///
/// A board between two good ones is good, so trying a run of pairs at once has the same outcome.
fn move_towards(
    givens: &mut Board,
    goal: &Board,
    target: usize,
    mut pairs: &[Pair],
    cancel: Cancel,
    good: impl Fn(&Board, &[Cell]) -> bool,
) -> Result<(), Cancelled> {
    let digging = goal.count() < givens.count();
    let mut run = 64;
    while !pairs.is_empty() {
        cancel.check()?;
        let count = givens.count();
        let left =
            if digging { count.saturating_sub(target) } else { target.saturating_sub(count) };
        if left == 0 {
            break;
        }
        let (tried, rest) = pairs.split_at(run.min(left.div_ceil(2)).min(pairs.len()));
        let mut changed = givens.clone();
        tried.as_flattened().iter().for_each(|&cell| changed[cell] = goal[cell]);
        if good(&changed, tried.as_flattened()) {
            (*givens, pairs) = (changed, rest);
            // Long runs pay while the board is full enough for nearly every pair to go.
            run = (givens.count().saturating_sub(120) / 8).max(1);
        } else if tried.len() == 1 {
            pairs = rest;
        } else {
            run = tried.len() / 2;
        }
    }
    Ok(())
}
