//! What a game holds. The files beside this one add its rules.

use super::action::Record;
use super::position::Position;
use super::selection::Selection;
use super::setup::{GameId, Origin, Setup};
use crate::board::{Board, Cell, CellMap, DigitSet, Grid};
use crate::puzzle::Name;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Game {
    pub(super) setup: Setup,
    pub(super) solution: Board,
    pub(super) position: Position,
    pub(super) history: Vec<Record>,
    pub(super) selection: Selection,
    pub(super) mistakes: u32,
    pub(super) assisted: bool,
    /// The eliminations that hints have shown. Undo does not take them back.
    pub(super) taught: CellMap<DigitSet>,
    pub(super) after_loss: Option<AfterLoss>,
    pub(super) milestones: [Milestone; 5],
    /// The grid that the clock is now running for.
    pub(super) working_in: Grid,
    pub(super) ms_by_grid: [u64; 5],
}

/// What the player chose when the lives ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum AfterLoss {
    CarriedOn,
    SawSolution,
}

/// How far a grid has ever got. Undo does not take it back, so a grid is celebrated once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Milestone {
    NeverFinished,
    JustFinished,
    FinishedBefore,
}

impl Game {
    /// `solution` is the one solution of the setup's givens.
    pub fn new(setup: Setup, solution: Board) -> Self {
        let milestones = Grid::ALL.map(|grid| {
            let is_given = grid.cells().all(|cell| setup.givens[cell].is_some());
            if is_given { Milestone::JustFinished } else { Milestone::NeverFinished }
        });
        Self {
            position: Position::new(&setup.givens),
            setup,
            solution,
            history: Vec::new(),
            selection: Selection::default(),
            mistakes: 0,
            assisted: false,
            taught: CellMap::from_fn(|_| DigitSet::EMPTY),
            after_loss: None,
            milestones,
            working_in: Selection::default().grid,
            ms_by_grid: [0; 5],
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The same moves under another id or origin.
    pub fn refiled(mut self, id: GameId, origin: Origin) -> Self {
        self.setup = Setup { id, origin, ..self.setup };
        self
    }

    pub fn rename(&mut self, name: Option<Name>) {
        self.setup.name = name;
    }

    /// The game before its first move.
    pub fn at_start(&self) -> Self {
        Self::new(self.setup.clone(), self.solution.clone())
    }

    pub fn solution(&self) -> &Board {
        &self.solution
    }

    /// Givens and entries.
    pub fn board(&self) -> &Board {
        self.position.board()
    }

    pub fn is_given(&self, cell: Cell) -> bool {
        self.setup.givens[cell].is_some()
    }

    /// The records that rebuild this game from its setup.
    pub fn history(&self) -> &[Record] {
        &self.history
    }

    pub fn selection(&self) -> Selection {
        self.selection
    }

    pub fn mistakes(&self) -> u32 {
        self.mistakes
    }

    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// Time played, as of the last record.
    pub fn clock_ms(&self) -> u64 {
        self.history.last().map_or(0, |record| record.clock_ms)
    }

    /// The grid of the last selection, or of a later move outside it.
    pub fn working_in(&self) -> Grid {
        self.working_in
    }

    pub fn ms_in(&self, grid: Grid) -> u64 {
        self.ms_by_grid[grid as usize]
    }

    pub fn can_undo(&self) -> bool {
        self.position.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.position.can_redo()
    }
}
