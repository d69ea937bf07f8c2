//! Effort and pacing, along one fixed solving path.
//!
//! Singles are placed until none is left. Then the easiest technique takes one step: the one whose
//! removals come first in reading order, whether or not it leads anywhere.

use super::steps::{cost, easiest};
use crate::board::{Board, Cell, Grid};
use crate::solver::Technique;
use crate::solver::{Candidates, Effect};

const SINGLES: [Technique; 2] = [Technique::HiddenSingle, Technique::NakedSingle];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::puzzle) struct Path {
    pub tier: u8,
    pub effort: u32,
    /// The times that singles ran out, and a step of `tier` was taken before the next one.
    pub walls: u32,
    /// The percentage of the blanks that was filled before the first wall, rounded down.
    pub first_wall: Option<u32>,
    /// The most hard steps, those of tiers 3 and 4, between two digits.
    pub longest_stall: u32,
    /// The most digits in a row without a hard step.
    pub longest_easy_run: u32,
    hard_effort: u32,
    /// The part of that which is spent in a grid whose shared boxes are full.
    sealed_effort: u32,
}

impl Path {
    /// None if the techniques do not solve the puzzle.
    pub fn walk(puzzle: &Board) -> Option<Self> {
        let givens = puzzle.count();
        let blanks = (Cell::COUNT - givens) as u32;
        let mut candidates = Candidates::new(puzzle);
        let mut path = Self { tier: 1, ..Self::default() };
        let (mut placed_at_last_wall, mut placed_at_hard_step, mut stall) = (None, 0, 0);
        while !candidates.advance_by(&SINGLES).solved {
            let (technique, steps) = easiest(&candidates)?;
            let (cells, digits) = steps.into_iter().min_by_key(|&(cells, digits)| {
                let lost = cells.iter().map(|cell| (cell, (candidates.of(cell) & digits).bits()));
                lost.collect::<Vec<_>>()
            })?;
            candidates.apply(&Effect::Remove(cells, digits));
            path.effort += cost(technique);

            let placed = (candidates.board().count() - givens) as u32;
            if technique.tier() > path.tier {
                let first_wall = Some(100 * placed / blanks);
                path = Self { tier: technique.tier(), walls: 0, first_wall, ..path };
                placed_at_last_wall = None;
            }
            if technique.tier() == path.tier && placed_at_last_wall.replace(placed) != Some(placed)
            {
                path.walls += 1;
            }
            if technique.tier() >= 3 {
                let run = placed - std::mem::replace(&mut placed_at_hard_step, placed);
                stall = if run == 0 { stall + 1 } else { 1 };
                path.longest_stall = path.longest_stall.max(stall);
                path.longest_easy_run = path.longest_easy_run.max(run);
                path.hard_effort += cost(technique);
                if cells.iter().any(|cell| is_sealed(cell.home(), candidates.board())) {
                    path.sealed_effort += cost(technique);
                }
            }
        }
        path.longest_easy_run = path.longest_easy_run.max(blanks - placed_at_hard_step);
        Some(path)
    }

    /// The percentage of the hard steps' cost that is spent in a grid whose shared boxes are full,
    /// and which is therefore an ordinary sudoku.
    pub fn sealed_share(&self) -> u32 {
        100 * self.sealed_effort / self.hard_effort.max(1)
    }
}

fn is_sealed(grid: Grid, board: &Board) -> bool {
    grid.cells().filter(|cell| cell.is_shared()).all(|cell| board[cell].is_some())
}
