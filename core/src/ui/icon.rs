//! The small pictures on controls. `paint::icons` draws them.

use crate::game::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Icon {
    Back,
    /// Two grids that overlap.
    Both,
    Bookmark,
    Calendar,
    Camera,
    Chart,
    Close,
    Colours,
    /// A cell with a mark in its corner.
    Corner,
    /// Two notes that are joined.
    Link,
    /// Two colours in turn.
    Alternate,
    /// Two notes that a broken line joins.
    Dashed,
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
    Home,
    Info,
    /// The five grids in little.
    Map,
    Menu,
    More,
    Next,
    Notes,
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
    Undo,
}
