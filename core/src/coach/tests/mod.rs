//! The coach, followed from the first hint to the last.

mod finishing;
mod lessons;
mod pictures;
mod proofs;
mod strikes;
mod walks;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::deduction::Deduction;
use super::{Advice, Lesson, advise, open_grids, route};
use crate::board::{Board, Cell, CellMap, DigitSet, Grid};
use crate::solver::{Candidates, Solutions, Technique, random_puzzles, solve};

/// Under a heading, each row has a name, a method, and a puzzle whose first hint teaches it.
const EXAMPLES: &str = include_str!("../../../../tests/hints.tsv");

fn examples() -> impl Iterator<Item = (&'static str, &'static str, Pupil)> {
    EXAMPLES.lines().skip(1).map(|row| {
        let [name, method, puzzle] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("a row has three fields: {row}")
        };
        let puzzle: Board = puzzle.parse().unwrap();
        (name, method, Pupil::new(&puzzle, &crate::puzzle::unique_solution(&puzzle).unwrap()))
    })
}

/// Puzzles that can spare no given, dug in a different order each. Most are tier 5.
fn minimal_puzzles() -> impl Iterator<Item = Pupil> {
    let mut random = Pcg32::seed_from_u64(15);
    random_puzzles().map(move |(_, solution)| {
        let (mut puzzle, mut order) = (solution.clone(), Cell::all().collect::<Vec<_>>());
        order.sort_by_cached_key(|_| random.next_u32());
        for cell in order {
            puzzle[cell] = None;
            if !matches!(solve(&puzzle), Solutions::One(_)) {
                puzzle[cell] = solution[cell];
            }
        }
        Pupil::new(&puzzle, &solution)
    })
}

/// A player who only ever does as the hints say.
#[derive(Clone)]
struct Pupil {
    board: Board,
    ruled_out: CellMap<DigitSet>,
    struck: CellMap<DigitSet>,
    solution: Board,
    view: Option<Grid>,
}

impl Pupil {
    fn new(board: &Board, solution: &Board) -> Self {
        let (board, solution) = (board.clone(), solution.clone());
        Self {
            board,
            ruled_out: CellMap::default(),
            struck: CellMap::default(),
            solution,
            view: None,
        }
    }

    fn ask(&self) -> Advice {
        advise(&self.board, &self.ruled_out, &self.struck, &self.solution, self.view)
    }

    fn lesson(&self) -> Lesson {
        match self.ask() {
            Advice::Step(lesson) => *lesson,
            other => panic!("no step but {other:?} on {}", self.board),
        }
    }

    fn open_grids(&self) -> Vec<Grid> {
        open_grids(&self.board, &self.ruled_out, &self.struck)
    }

    /// Without regard to the strikes.
    fn candidates(&self) -> Candidates {
        let mut candidates = Candidates::new(&self.board);
        self.ruled_out.iter().for_each(|(cell, digits)| candidates.eliminate(cell, digits));
        candidates
    }

    /// Without regard to the strikes.
    fn deduction(&self) -> Deduction {
        let now = self.candidates();
        route::best(route::routes(&now, &Technique::TAUGHT), &now, self.view).unwrap()
    }

    /// Fails on advice that is false, or that was followed or made by hand before.
    fn follow(&mut self, advice: &Advice) {
        let place = match advice {
            Advice::Step(lesson) => {
                assert_eq!(lesson.place.is_some(), lesson.marks.remove.is_empty(), "{lesson:?}");
                for &(cell, digits) in &lesson.marks.remove {
                    assert!(!digits.is_empty() && (self.ruled_out[cell] & digits).is_empty());
                    assert!((self.struck[cell] & digits).is_empty(), "made by hand: {lesson:?}");
                    assert!(!digits.contains(self.solution[cell].unwrap()), "{lesson:?}");
                    self.ruled_out[cell] |= digits;
                }
                self.view = Some(lesson.grids[0]);
                lesson.place
            }
            Advice::StruckAnswers(cells) => {
                for cell in cells.iter() {
                    let answer = self.solution[cell].unwrap();
                    assert!(self.struck[cell].contains(answer));
                    self.struck[cell].remove(answer);
                }
                None
            }
            Advice::OutOfTechniques { cell, digit } => Some((*cell, *digit)),
            Advice::Wrong(_) | Advice::Solved => panic!("nothing to follow in {advice:?}"),
        };
        if let Some((cell, digit)) = place {
            assert_eq!((self.board[cell], self.solution[cell]), (None, Some(digit)));
            self.board[cell] = Some(digit);
        }
    }

    /// Follows hints to the end, showing each to `watch` first. Returns how many were reveals.
    fn finish(mut self, mut watch: impl FnMut(&Self, &Advice)) -> usize {
        let mut reveals = 0;
        loop {
            let advice = self.ask();
            if advice == Advice::Solved {
                assert_eq!(self.board, self.solution);
                return reveals;
            }
            reveals += usize::from(matches!(advice, Advice::OutOfTechniques { .. }));
            watch(&self, &advice);
            self.follow(&advice);
        }
    }
}
