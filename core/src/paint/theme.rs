//! The colour of each role: ink on warm paper, and its counterpart for the dark.

use crate::ui::board::Fill;

/// `0xAARRGGBB`, in sRGB.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(u32);

impl Colour {
    pub const fn opaque(rgb: u32) -> Self {
        Self(0xFF00_0000 | rgb)
    }

    /// The same colour, with this share of its opacity.
    pub fn faded(self, share: f64) -> Self {
        let alpha = (f64::from(self.0 >> 24) * share).round().clamp(0.0, 255.0) as u32;
        Self(alpha << 24 | self.0 & 0xFF_FFFF)
    }

    pub fn bits(self) -> i32 {
        self.0.cast_signed()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Theme {
    pub dark: bool,
    /// Whether the player's colours have patterns, which need no colour vision.
    pub patterns: bool,
    pub background: Colour,
    pub card: Colour,
    pub text: Colour,
    pub secondary_text: Colour,
    pub accent: Colour,
    pub on_accent: Colour,
    /// The ground of what is selected, and of a lesser button.
    pub selected: Colour,
    pub danger: Colour,
    pub divider: Colour,
    /// The face of the quietest buttons.
    pub wash: Colour,
    pub cell: Colour,
    /// Laid over a shared box, so that it shows through any highlight.
    pub shared: Colour,
    /// Laid over the grids that only peek in.
    pub veil: Colour,
    pub entry: Colour,
    /// An entry made since the bookmark.
    pub trial: Colour,
    /// A digit that is all placed.
    pub done: Colour,
    /// A cell that is lit for having two notes.
    pub pair: Colour,
    pub note: Colour,
    pub cell_line: Colour,
    pub box_line: Colour,
    pub grid_line: Colour,
    /// A grid that has a step, and the links of a chain.
    pub marker: Colour,
    pub glow: Colour,
    /// Seals, the calendar's leaf, and the dot on a grid's button.
    pub vermilion: Colour,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BoardStyle {
    pub theme: Theme,
    pub large_notes: bool,
}

impl Theme {
    pub fn new(dark: bool, contrast: bool) -> Self {
        let pick = |light, night| Colour::opaque(if dark { night } else { light });
        let (text, background) = (pick(0x1F2430, 0xECEEF3), pick(0xF6F1E7, 0x12151C));
        let (box_line, grid_line) = (pick(0x6B6F7B, 0x7C859A), pick(0x1F2430, 0xC9CFDB));
        let or_stronger = |usual, stronger| if contrast { stronger } else { usual };
        Self {
            dark,
            patterns: false,
            background,
            card: pick(0xFFFFFF, 0x1E232E),
            text,
            secondary_text: or_stronger(pick(0x5A6070, 0xA7AEBE), text),
            accent: pick(0x26428B, 0x9DB8FF),
            on_accent: pick(0xFFFFFF, 0x0E1A3A),
            selected: pick(0xDCE4F5, 0x2A3654),
            danger: pick(0xA10F17, 0xFFB0AA),
            divider: pick(0xE9E3D5, 0x2E3543),
            wash: pick(0xEBE4D3, 0x262C39),
            cell: pick(0xFFFDF8, 0x1B202A),
            shared: pick(0x96782D, 0xD9C9A0).faded(if contrast { 0.24 } else { 0.16 }),
            veil: background.faded(if contrast { 0.2 } else { 0.38 }),
            entry: pick(0x1747A6, 0xA9C7FF),
            trial: pick(0x8A2BB0, 0xE2A9FF),
            done: pick(0x1F7A4D, 0x6FD3A0),
            pair: pick(0xD5F0E4, 0x1C4038),
            note: or_stronger(pick(0x464C5A, 0xC9CFDB), text),
            cell_line: or_stronger(pick(0xCFC8B8, 0x434B5C), box_line),
            box_line: or_stronger(box_line, grid_line),
            grid_line,
            marker: pick(0xB85F00, 0xFFB74D),
            vermilion: pick(0xC2371D, 0xFF8F75),
            glow: pick(0xFFC94D, 0xB98A1E),
        }
    }

    pub fn pick(&self, light: u32, dark: u32) -> Colour {
        Colour::opaque(if self.dark { dark } else { light })
    }

    /// Behind a lit note that must not stand out from coloured ones, and behind a lit corner mark.
    pub fn pale_disc(&self) -> Colour {
        self.accent.faded(0.2)
    }

    pub fn verdict(&self, is_right: bool) -> Colour {
        if is_right { self.done } else { self.danger }
    }

    pub fn fill(&self, fill: Fill) -> Colour {
        match fill {
            Fill::Plain | Fill::Shared => self.cell,
            Fill::Peer => self.pick(0xE3EBF5, 0x222E44),
            Fill::SameDigit => self.pick(0xC9DBF2, 0x293F61),
            Fill::Chosen => self.pick(0xA9C8F0, 0x2A4C8A),
            Fill::HintHouse => self.pick(0xFFF1C9, 0x3B3620),
            Fill::HintCause => self.pick(0xCDEBD3, 0x21462F),
            Fill::HintTarget => self.pick(0xFFD9A8, 0x5A3A16),
        }
    }

    pub fn palette(&self) -> Palette {
        Palette {
            background: self.background.bits(),
            card: self.card.bits(),
            text: self.text.bits(),
            secondary_text: self.secondary_text.bits(),
            accent: self.accent.bits(),
            on_accent: self.on_accent.bits(),
            selected: self.selected.bits(),
            danger: self.danger.bits(),
            divider: self.divider.bits(),
        }
    }
}

/// The colours for native controls, each as the bits of `0xAARRGGBB` in sRGB.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct Palette {
    /// Behind everything.
    pub background: i32,
    /// The ground of a card and of a question.
    pub card: i32,
    /// Words.
    pub text: i32,
    /// Details and headings.
    pub secondary_text: i32,
    /// A primary button's ground, and a plain one's words.
    pub accent: i32,
    /// Words on the accent.
    pub on_accent: i32,
    /// The ground of what is selected, and of a lesser button.
    pub selected: i32,
    /// Warnings, and the words of a button that gives something up.
    pub danger: i32,
    /// The line between two rows.
    pub divider: i32,
}
