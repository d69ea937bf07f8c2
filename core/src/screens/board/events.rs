//! What the pad and the keyboard ask of a board.

use crate::board::{Digit, Grid};
use crate::ui::key::{Key, Keystroke};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BoardEvent {
    /// A key of the pad, which in digit-first entry only picks the digit.
    Pad(Digit),
    /// A key of a keyboard.
    Type(Digit),
    Pencil(Digit),
    /// A key of the pad was held: it does what the other mode would.
    HoldKey(Digit),
    Erase,
    Undo,
    Redo,
    SwitchNotes,
    SwitchZoom,
    /// Frames the two grids of a shared box, or goes back.
    SwitchPair,
    Zoom {
        closer: bool,
    },
    Focus(Grid),
    NextGrid {
        backwards: bool,
    },
    Step {
        down: isize,
        right: isize,
    },
    Deselect,
}

impl BoardEvent {
    pub fn only_moves_the_view(self) -> bool {
        matches!(self, Self::SwitchZoom | Self::SwitchPair | Self::Zoom { .. })
    }

    pub fn of_key(stroke: &Keystroke) -> Option<Self> {
        let &Keystroke { shift, command, alt, .. } = stroke;
        let step = |down, right| Self::Step { down, right };
        Some(match &stroke.key {
            _ if alt => return None,
            Key::Letter { letter } => match (letter.to_lowercase().as_str(), command) {
                ("z", true) if shift => Self::Redo,
                ("z", _) => Self::Undo,
                ("y", _) => Self::Redo,
                (_, true) => return None,
                ("w", _) => step(-1, 0),
                ("a", _) => step(0, -1),
                ("s", _) => step(1, 0),
                ("d", _) => step(0, 1),
                ("n", _) => Self::SwitchNotes,
                ("m", _) => Self::SwitchZoom,
                ("b", _) => Self::SwitchPair,
                ("+" | "=", _) => Self::Zoom { closer: true },
                ("-", _) => Self::Zoom { closer: false },
                _ => return None,
            },
            _ if command => return None,
            Key::Digit { digit } => match Digit::try_from(*digit) {
                Ok(digit) if shift => Self::Pencil(digit),
                Ok(digit) => Self::Type(digit),
                Err(_) => Self::Erase,
            },
            Key::Up => step(-1, 0),
            Key::Down => step(1, 0),
            Key::Left => step(0, -1),
            Key::Right => step(0, 1),
            Key::Tab => Self::NextGrid { backwards: shift },
            Key::Delete => Self::Erase,
            Key::Escape => Self::Deselect,
            Key::Enter => return None,
        })
    }
}
