//! Makes a position in which a technique has a step and no easier one has any.
//!
//! It is a finished board with most digits taken out, solved as far as the easier techniques go.
//! Wrong candidates are then struck, as a player's earlier work might have, until the pattern shows.
//! Nobody finishes such a position, so it may have several solutions; its step holds in all of them.

use super::dice::Dice;
use super::planting;
use crate::board::{Board, Cell, Digit, Grid};
use crate::coach::Lesson;
use crate::solver::{Candidates, Pattern, Solutions, Technique, solve};

/// How often one board is disturbed before another is dealt.
const TRIES: usize = 24;

pub(crate) struct Exercise {
    pub technique: Technique,
    pub givens: Board,
    pub candidates: Candidates,
    /// One right answer.
    pub lesson: Lesson,
}

/// Whether the technique has exercises that need two grids. Most others lie in one house or grid.
pub(super) fn spans_grids(technique: Technique) -> bool {
    use Technique::*;
    matches!(technique, HiddenSingle | XyWing | XyzWing | XyChain)
}

impl Exercise {
    /// The same arguments give the same exercise. `across` asks for an answer that needs two grids.
    pub fn new(technique: Technique, across: bool, seed: u64) -> Self {
        let dice = &mut Dice::new(seed);
        let across = across && spans_grids(technique);
        loop {
            let solution = finished_board(dice);
            let share = if technique.tier() == 1 { 46 } else { 28 + dice.below(9) };
            let mut givens = solution.clone();
            Cell::all().filter(|_| dice.below(100) >= share).for_each(|cell| givens[cell] = None);
            let mut stalled = Candidates::new(&givens);
            take_easier_steps(&mut stalled, technique);

            let mut candidates = stalled.clone();
            // A single is shown without notes, so nothing can have been struck.
            for _ in 0..if technique.tier() == 1 { 1 } else { TRIES } {
                let mut steps = technique.steps(&candidates);
                // Wording a chain is slow, so those that stay in one grid are dropped first.
                steps.retain(|step| match &step.pattern {
                    Pattern::Chain { chain, .. } if across => {
                        planting::spans(&chain.iter().map(|link| link.0).collect::<Vec<_>>())
                    }
                    _ => true,
                });
                steps.sort_by_cached_key(|step| (step.size(), dice.below(1000)));
                let mut lessons = steps.iter().map(|step| Lesson::of_step(step, &candidates));
                if let Some(lesson) =
                    lessons.find(|lesson| lesson.grids.len() == 1 + usize::from(across))
                {
                    return Self { technique, givens, candidates, lesson };
                }
                // A planted pattern starts afresh, so that failed tries leave no odd notes behind.
                if planting::is_planted(technique) {
                    candidates.clone_from(&stalled);
                }
                planting::disturb(technique, across, &mut candidates, &solution, dice);
                take_easier_steps(&mut candidates, technique);
            }
        }
    }
}

fn take_easier_steps(candidates: &mut Candidates, technique: Technique) {
    let peers =
        Technique::ALL.into_iter().filter(|it| it.tier() == technique.tier() && *it < technique);
    loop {
        candidates.advance(technique.tier() - 1);
        let mut offers = peers.clone().map(|easier| easier.steps(candidates));
        let Some(steps) = offers.find(|steps| !steps.is_empty()) else { return };
        steps.iter().for_each(|step| candidates.apply(&step.effect));
    }
}

/// The middle box of each grid shares no house with another, so any digits will do there.
fn finished_board(dice: &mut Dice) -> Board {
    loop {
        let mut board = Board::default();
        for grid in Grid::ALL {
            let digits = dice.pick(Digit::all(), 9);
            let cells: &[Cell; 9] = grid.cell(4, 4).its_box().cells();
            cells.iter().zip(digits).for_each(|(&cell, digit)| board[cell] = Some(digit));
        }
        if let Solutions::Many(solution, _) = solve(&board) {
            return *solution;
        }
    }
}
