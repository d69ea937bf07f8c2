//! What the play screen's controls and keys ask for.

use crate::board::{CellSet, Grid};
use crate::game::Scope;
use crate::screens::board::events::BoardEvent;
use crate::screens::board::pencil::PencilEvent;
use crate::solver::Technique;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Board(BoardEvent),
    /// A step that keeps the cells chosen so far.
    Extend(BoardEvent),
    Tool(Tool),
    Pencil(PencilEvent),
    Coach(CoachEvent),
    Lesson(Technique),
    ZoomOut,
    Menu,
    Home,
    /// Goes on after hours away.
    GoOn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Fill(Scope),
    ClearNotes(Scope),
    Bookmark,
    BackToBookmark,
    KeepTrial,
    Finish(Grid),
    SwitchSeveral,
    SwitchPairs,
    SwitchDigitFirst,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CoachEvent {
    /// Opens a hint, or takes it to its next stage.
    Hint,
    /// Goes back a link in a chain.
    EarlierLink,
    /// Goes straight to a chain's conclusion, which offers the move.
    LastLink,
    Tools,
    Stuck,
    Check,
    /// Marks the cells that Check found fault with.
    Show(CellSet),
    Rewind,
    ClearWrong,
    PutBack,
    Close,
}
