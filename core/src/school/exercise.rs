//! Makes a position in which a technique has a step and no easier one has any.
//!
//! It is a finished board with most digits taken out of one corner grid, or of that and the centre,
//! and solved as far as the easier techniques go. Wrong candidates are then struck, as a player's
//! earlier work might have, until the pattern shows. Last, digits go back in wherever the step can
//! spare them. Nobody finishes such a position, so it may have several solutions; its step holds in
//! all of them.

use super::crossing::{crosses, is_single, seen_within};
use super::dice::Dice;
use super::judge::Question;
use super::planting;
use crate::board::{Board, Cell, CellSet, Digit, Grid};
use crate::coach::Lesson;
use crate::solver::{Candidate, Candidates, Effect, Pattern, Solutions, Step, Technique, solve};

/// How often one board is disturbed before another is dealt.
const TRIES: usize = 12;
/// Of how many exercises the sparsest is taken, while they have far more notes than are wanted.
const DEALS: usize = 4;

#[derive(Clone, Copy)]
pub(crate) struct Wanted {
    pub technique: Technique,
    /// Whether the step goes through a shared box. Ask it only of a technique that `can_cross`.
    pub across: bool,
    /// Digits go back in until at most so many notes are left, or the step can spare no more.
    pub notes: usize,
}

pub(crate) struct Exercise {
    pub technique: Technique,
    pub solution: Board,
    pub candidates: Candidates,
    /// The grids that have blanks: a corner grid, and maybe the centre.
    pub grids: Vec<Grid>,
    /// One right answer.
    pub lesson: Lesson,
}

impl Technique {
    /// Whether it has exercises that go through a shared box. Most others lie in one house or grid.
    pub(crate) fn can_cross(self) -> bool {
        use Technique::*;
        matches!(self, HiddenSingle | Pointing | XyWing | XyzWing | XyChain)
    }
}

impl Exercise {
    /// The same arguments give the same exercise.
    pub fn new(wanted: Wanted, seed: u64) -> Self {
        let dice = &mut Dice::new(seed);
        let mut sparsest = Self::deal(wanted, dice);
        // Two grids take far longer to deal.
        for _ in 1..if wanted.across { 2 } else { DEALS } {
            if sparsest.candidates.count() > wanted.notes.saturating_add(wanted.notes / 2) {
                let other = Self::deal(wanted, dice);
                sparsest = std::cmp::min_by_key(sparsest, other, |it| it.candidates.count());
            }
        }
        sparsest
    }

    fn deal(wanted @ Wanted { technique, across, .. }: Wanted, dice: &mut Dice) -> Self {
        let corner = dice.one(Grid::ALL.into_iter().filter(|&grid| grid != Grid::Centre));
        let grids: Vec<Grid> = corner.into_iter().chain(across.then_some(Grid::Centre)).collect();
        let open = Cell::all().filter(|cell| cell.grids().all(|grid| grids.contains(&grid)));
        loop {
            let solution = finished_board(dice);
            let share = if technique.tier() == 1 { 36 } else { 14 + dice.below(16) };
            let mut board = solution.clone();
            open.clone().filter(|_| dice.below(100) >= share).for_each(|cell| board[cell] = None);
            let mut stalled = Candidates::new(&board);
            wanted.take_easier_steps(&mut stalled);

            let mut candidates = stalled.clone();
            // A single is shown without notes, so nothing can have been struck.
            for _ in 0..if technique.tier() == 1 { 1 } else { TRIES } {
                if let Some(lesson) = wanted.thin(&mut candidates, &solution, dice) {
                    return Self { technique, solution, candidates, grids, lesson };
                }
                // A planted pattern starts afresh, so that failed tries leave no odd notes behind.
                if planting::is_planted(technique) {
                    candidates.clone_from(&stalled);
                }
                planting::disturb(technique, across, &mut candidates, &solution, dice);
                wanted.take_easier_steps(&mut candidates);
            }
        }
    }

    /// Where a shared box points, the digits that keep the box's notes on one line.
    pub fn confining(&self) -> CellSet {
        let (board, marks) = (self.candidates.board(), &self.lesson.marks);
        let is_pointing = self.technique == Technique::Pointing && self.grids.len() == 2;
        let Some(&(cell, digit)) = marks.shaded.first().filter(|_| is_pointing) else {
            return CellSet::EMPTY;
        };
        let blanks = cell.its_box().cells().iter().filter(|&&cell| board[cell].is_none());
        let peers = blanks.flat_map(|cell| cell.peers()).copied();
        peers.filter(|&peer| board[peer].is_some_and(|it| digit.contains(it))).collect()
    }
}

impl Wanted {
    /// If there is a step, fills the cells that it can spare, and returns its lesson.
    fn thin(
        self,
        candidates: &mut Candidates,
        solution: &Board,
        dice: &mut Dice,
    ) -> Option<Lesson> {
        let (cells, answer) = answer_of(&self.step(candidates, dice)?, candidates);
        let spare = Cell::all().filter(|&cell| candidates.board()[cell].is_none());
        for cell in dice.pick(spare, Cell::COUNT) {
            if candidates.count() <= self.notes {
                break;
            }
            if cells.contains(cell) || candidates.board()[cell].is_some() {
                continue;
            }
            let mut thinner = candidates.clone();
            thinner.place(cell, solution[cell]?);
            self.take_easier_steps(&mut thinner);
            let question =
                Question { technique: self.technique, across: false, candidates: &thinner };
            if question.check(cells, answer).is_ok() && self.fits(cells, answer, &thinner) {
                *candidates = thinner;
            }
        }
        Some(Lesson::of_step(&self.step(candidates, dice)?, candidates))
    }

    /// The smallest step of the kind that is wanted.
    fn step(self, candidates: &Candidates, dice: &mut Dice) -> Option<Step> {
        let fitting = self.technique.steps(candidates).into_iter().filter(|step| {
            let (cells, answer) = answer_of(step, candidates);
            self.fits(cells, answer, candidates)
        });
        fitting.min_by_key(|step| (step.size(), dice.below(1000)))
    }

    fn fits(self, cells: CellSet, answer @ (_, digit): Candidate, now: &Candidates) -> bool {
        // A shared box must point because of digits that can be shown, and not of struck notes.
        let is_in_sight = |cell: Cell| {
            Candidates::new(now.board()).cells_for(digit) & cell.its_box().cell_set() == cells
        };
        !self.across
            || crosses(self.technique, now.board(), cells, answer)
                && (self.technique != Technique::Pointing || cells.iter().take(1).all(is_in_sight))
    }

    fn take_easier_steps(self, candidates: &mut Candidates) {
        let easier = Technique::TAUGHT.partition_point(|&other| other < self.technique);
        candidates.advance_by(&Technique::TAUGHT[..easier]);
        if self.across && self.technique == Technique::HiddenSingle {
            while place_one_grid_singles(candidates) {}
        }
    }
}

/// A single that one grid shows by itself is easier than one that needs two. Says if there were any.
fn place_one_grid_singles(candidates: &mut Candidates) -> bool {
    let filled = candidates.board().count();
    for grid in Grid::ALL {
        if grid.cells().all(|cell| candidates.board()[cell].is_some()) {
            continue;
        }
        let seen = seen_within(grid, candidates.board());
        for cell in grid.cells() {
            let sure = candidates.of(cell).iter().find(|&it| is_single(&seen, (cell, it)));
            sure.into_iter().for_each(|digit| candidates.place(cell, digit));
        }
    }
    candidates.board().count() > filled
}

/// The cells that a player would mark for the step, and one thing that it does.
pub(super) fn answer_of(step: &Step, candidates: &Candidates) -> (CellSet, Candidate) {
    let holding = |digit, within: CellSet| candidates.cells_for(digit) & within;
    let cells = match &step.pattern {
        Pattern::OnlyPlace { .. } | Pattern::OnlyDigit { .. } => CellSet::EMPTY,
        Pattern::Crossing { digit, within, .. } => holding(*digit, within.cell_set()),
        Pattern::NakedSubset { cells, .. } | Pattern::HiddenSubset { cells, .. } => *cells,
        Pattern::Fish { digit, within, .. } => {
            holding(*digit, within.iter().flat_map(|line| line.cells()).copied().collect())
        }
        Pattern::Wing { pivot, wings, .. } => wings.iter().chain([pivot]).copied().collect(),
        Pattern::TwoLines { cells, .. } | Pattern::WWing { cells, .. } => {
            cells.iter().copied().collect()
        }
        Pattern::Colouring { chain, .. } => chain.iter().copied().collect(),
        Pattern::Chain { chain, .. } => chain.iter().map(|link| link.0).collect(),
    };
    match step.effect {
        Effect::Place(cell, digit) => (cells, (cell, digit)),
        Effect::Remove(..) => (cells, candidates.removed_by(&step.effect)[0]),
    }
}

/// The middle box of each grid shares no house with another, so any digits will do there. The
/// solver fills the rest in order, 1 2 3, so the digits are then shuffled.
fn finished_board(dice: &mut Dice) -> Board {
    loop {
        let mut board = Board::default();
        for grid in Grid::ALL {
            let digits = dice.pick(Digit::all(), 9);
            let cells: &[Cell; 9] = grid.cell(4, 4).its_box().cells();
            cells.iter().zip(digits).for_each(|(&cell, digit)| board[cell] = Some(digit));
        }
        if let Solutions::Many(solution, _) = solve(&board) {
            let shuffled = dice.pick(Digit::all(), 9);
            return Board::from_fn(|cell| solution[cell].map(|digit| shuffled[digit.offset()]));
        }
    }
}
