//! The small pictures on controls. `paint::icons` draws them.

use crate::game::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Icon {
    Add,
    Back,
    /// Two grids that overlap.
    Both,
    Calendar,
    Camera,
    Chart,
    Close,
    Colours,
    /// A tick.
    Done,
    Erase,
    Finish,
    Flag,
    Folder,
    Grid,
    Help,
    Hint,
    History,
    Info,
    /// The five grids in little.
    Map,
    Menu,
    More,
    Next,
    Notes,
    /// A cell with two notes.
    Pair,
    Paste,
    Pause,
    Photo,
    Play,
    Previous,
    Print,
    Redo,
    Restart,
    /// Back to the bookmark.
    Return,
    Save,
    School,
    Several,
    Share,
    Sliders,
    Sound,
    /// A cell's colour, or none.
    Swatch(Option<Colour>),
    Star,
    Tick,
    Undo,
}
