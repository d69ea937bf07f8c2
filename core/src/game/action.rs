//! Everything that can happen to a game.

use super::marks::{Colour, Note, Snapshot, Stroke};
use super::selection::Selection;
use crate::board::{Cell, CellSet, Digit, Grid};

/// The clock stops at a hundred years, which keeps every sum of times far from overflow.
pub(crate) const MAX_CLOCK_MS: u64 = 100 * 365 * 24 * 60 * 60 * 1000;

/// An action, and the time played when it happened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub clock_ms: u64,
    pub action: Action,
}

/// An action that changes the board is one move, however many cells it changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// Enters a digit. An entry that it replaces gives its notes back.
    Enter {
        cell: Cell,
        digit: Digit,
    },
    /// Pencils the digit into the empty cells, or out of them if all have it.
    Pencil {
        cells: CellSet,
        digit: Digit,
    },
    /// Erases each cell's entry or else its notes, and colours if there is nothing else.
    Clear {
        cells: CellSet,
    },
    /// Writes in every candidate that is not struck.
    Fill {
        scope: Scope,
    },
    /// Clears notes, and forgets what was struck.
    ClearNotes {
        scope: Scope,
    },
    /// Colours the cells, or uncolours them if all have that colour.
    Paint {
        cells: CellSet,
        colour: Option<Colour>,
    },
    /// As `Pencil`, for corner marks.
    Corner {
        cells: CellSet,
        digit: Digit,
    },
    /// Colours the digit where the cells have it pencilled, or uncolours it if all have that colour.
    PaintNotes {
        cells: CellSet,
        digit: Digit,
        colour: Option<Colour>,
    },
    /// Joins two notes. It parts them if they are already joined so, or if there is no stroke.
    Link {
        ends: [Note; 2],
        stroke: Option<Stroke>,
    },
    /// Starts a trial.
    SetBookmark,
    /// Ends the trial, with every cell as it was at the bookmark.
    BackToBookmark,
    /// Ends the trial, with every cell as it is.
    KeepTrial,
    /// Fills the grid's last few cells.
    Finish {
        grid: Grid,
    },
    Undo,
    Redo,
    /// Clears every entry, note and colour, and the bookmark. The clock and the mistakes go on.
    Restart,

    /// The player looked at a hint or asked whether the board is right.
    Help,
    /// A hint's eliminations, spelt out so that a replay does not depend on the techniques.
    Eliminate {
        candidates: Vec<(Cell, Digit)>,
    },
    /// A hint showed these eliminations, which the player may go on to write in by hand.
    Taught {
        candidates: Vec<(Cell, Digit)>,
    },
    /// Returns these answers to their cells' notes.
    PutBack {
        answers: Vec<(Cell, Digit)>,
    },
    /// Erases the entries that differ from the solution, and gives their notes back.
    ClearWrong,
    /// Returns, as one move, to the last position that had no wrong entry.
    Rewind,

    /// Plays on, unranked, after the last life.
    CarryOn,
    /// Ends a game that has no lives left, for good.
    ShowSolution,

    /// Takes on a whole position, as one move. Mistakes and help can only be added.
    Arrive(Box<Snapshot>),

    Select(Selection),
    /// Only time passed.
    Clock,

    /// Only ever replayed from a save.
    Retired(Retired),
}

/// The moves of earlier releases whose rules have since changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Retired {
    /// Version 1's `Enter`, which gives no notes back and types over any entry.
    Place {
        cell: Cell,
        digit: Digit,
    },
    /// Version 1's `Pencil`, which strikes nothing.
    Note {
        cell: Cell,
        digit: Digit,
    },
    /// Version 1's `Clear`, which gives no notes back.
    Erase {
        cell: Cell,
    },
    /// Version 1's `Fill`, which replaces the notes that were there.
    FillNotes {
        scope: Scope,
    },
    /// Version 1's `Eliminate`.
    RuleOut {
        candidates: Vec<(Cell, Digit)>,
    },
    /// Version 2's `Enter`. Like the next two, it leaves notes beside a digit that stops being red.
    Enter {
        cell: Cell,
        digit: Digit,
    },
    Clear {
        cells: CellSet,
    },
    ClearWrong,
    /// The first `PutBack`, which returns only the answers that were struck from complete notes.
    PutBack,
    /// The first `Rewind`, which is a run of undos and not a move.
    Rewind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Cell(Cell),
    Grid(Grid),
    Board,
}

impl Scope {
    pub fn cells(self) -> CellSet {
        match self {
            Self::Cell(cell) => CellSet::only(cell),
            Self::Grid(grid) => grid.cell_set(),
            Self::Board => Cell::all().collect(),
        }
    }
}

/// Why an action was refused. The game is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("the cell at {0} is a given, and cannot change")]
    Given(Cell),
    #[error("the cell at {0} holds a digit: erase it before adding notes")]
    Filled(Cell),
    #[error("the digit at {0} was found right, and cannot be typed over")]
    Locked(Cell),
    #[error("the game is not lost")]
    NotLost,
    #[error("a hint rules out the right digit of the cell at {0}")]
    FalseHint(Cell),
    #[error("the position does not fit the puzzle")]
    ForeignPosition,
    #[error("the game is over")]
    Over,
}

/// What an accepted action did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Applied {
    /// Nothing, so there is nothing to save: an undo at the start, a digit entered twice.
    Nothing,
    /// Something changed; `cell` is where, if it was about chosen cells.
    Changed { cell: Option<Cell> },
    /// A digit went in, and counts as a mistake.
    Mistake { cell: Cell },
}

impl Action {
    /// Whether it reads the solution, and so marks the game as assisted.
    pub(super) fn is_help(&self) -> bool {
        matches!(
            self,
            Self::Help
                | Self::Eliminate { .. }
                | Self::Taught { .. }
                | Self::PutBack { .. }
                | Self::ClearWrong
                | Self::Rewind
                | Self::Retired(
                    Retired::RuleOut { .. }
                        | Retired::ClearWrong
                        | Retired::PutBack
                        | Retired::Rewind
                )
        )
    }
}
