//! The game's roles as colours, or as attributes alone under `NO_COLOR`.
//!
//! The board paints its own paper from the 256-colour palette, so it reads the same in any
//! terminal theme. Everything around it keeps the terminal's colours.

use std::env;

use ratatui::style::{Color, Style};
use samurai_core::{CellView, Fill, Ink, Tone};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Theme {
    Colour,
    Plain,
}

/// How a hint, or the lit digit, marks a note.
#[derive(Clone, Copy)]
pub enum Mark {
    None,
    Shaded,
    Ringed,
    Crossed,
}

impl Theme {
    pub fn from_environment() -> Self {
        if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            Self::Plain
        } else {
            Self::Colour
        }
    }

    fn fg(self, colour: u8) -> Style {
        if self == Self::Colour { Style::new().fg(Color::Indexed(colour)) } else { Style::new() }
    }

    /// Without colour, reversed.
    fn block(self, ink: u8, paper: u8) -> Style {
        if self == Self::Colour {
            self.fg(ink).bg(Color::Indexed(paper))
        } else {
            Style::new().reversed()
        }
    }

    pub fn paper(self, cell: &CellView) -> Style {
        let colour = match cell.fill {
            _ if cell.glow > 128 => 220,
            _ if cell.glow > 24 => 229,
            Fill::Plain | Fill::Shared if cell.peeking => 250,
            Fill::Plain => 231,
            Fill::Shared => 254,
            Fill::Peer if cell.peeking => 146,
            Fill::Peer => 189,
            Fill::SameDigit => 153,
            Fill::Chosen => 111,
            Fill::HintHouse => 230,
            Fill::HintCause => 157,
            Fill::HintTarget => 222,
        };
        match self {
            Self::Colour => Style::new().bg(Color::Indexed(colour)),
            Self::Plain if cell.glow > 128 => Style::new().reversed(),
            Self::Plain if matches!(cell.fill, Fill::Chosen | Fill::HintTarget) => {
                Style::new().reversed()
            }
            Self::Plain if cell.peeking => Style::new().dim(),
            Self::Plain => Style::new(),
        }
    }

    pub fn ink(self, cell: &CellView) -> Style {
        let style = self.fg(match cell.ink {
            Ink::Given if cell.peeking => 239,
            Ink::Given => 16,
            Ink::Entry => 20,
            Ink::Mistake => 124,
        });
        if cell.given { style.bold() } else { style }
    }

    pub fn note(self, mark: Mark) -> Style {
        match mark {
            Mark::None => self.fg(240),
            Mark::Shaded => self.block(231, 25),
            Mark::Ringed if self == Self::Plain => Style::new().bold().italic(),
            Mark::Ringed => self.block(231, 91),
            Mark::Crossed if self == Self::Plain => Style::new().crossed_out(),
            Mark::Crossed => self.block(231, 160).crossed_out(),
        }
    }

    pub fn rule(self, between_boxes: bool) -> Style {
        self.fg(if between_boxes { 236 } else { 249 })
    }

    pub fn marked(self) -> Style {
        self.fg(166).bold()
    }

    pub fn heading(self) -> Style {
        self.fg(166).bold()
    }

    pub fn warning(self) -> Style {
        self.block(231, 124)
    }

    pub fn control(self, tone: Tone, enabled: bool, focused: bool) -> Style {
        match tone {
            _ if !enabled => Style::new().dim(),
            Tone::Destructive if focused => self.warning().bold(),
            _ if focused => self.block(231, 25).bold(),
            Tone::Primary => self.fg(33).bold(),
            Tone::Destructive => self.fg(160),
            Tone::Quiet => Style::new().dim(),
            Tone::Plain => Style::new(),
        }
    }
}
