//! A page of native rows, and what a screen reader needs of a picture.

use crate::ui::area::Area;
use crate::ui::control::Tone;
use crate::ui::picture::Picture;
use crate::ui::sheet::{FieldKind, Ground};

/// Text and controls that scroll.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct Page {
    /// Its heading.
    pub title: String,
    /// A line under the heading.
    pub subtitle: Option<String>,
    /// A picture to centre above the heading, at a scale of 1.
    pub emblem: Option<Picture>,
    /// The button that goes back, shown as its icon before the title.
    pub close: Option<Item>,
    /// Whether to show a spinner.
    pub busy: bool,
    /// Why moves are not being saved, for as long as that lasts. Keep it in sight.
    pub warning: Option<String>,
    /// Its content, top to bottom.
    pub groups: Vec<RowGroup>,
}

/// Rows that belong together.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct RowGroup {
    /// What they stand on.
    pub ground: Ground,
    /// 0, or 1 for a second column as wide as the first, which only a wide window is given.
    /// A column is at most 520 points wide.
    pub column: i32,
    /// Its heading.
    pub heading: Option<String>,
    /// Its rows, top to bottom.
    pub rows: Vec<PageRow>,
}

/// One row of a page.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(tag = "kind", rename_all = "snake_case"))]
pub enum PageRow {
    /// Running text.
    Paragraph {
        /// Its words.
        text: String,
    },
    /// A label, with its value at the other end of the row.
    Fact {
        /// The two.
        fact: Fact,
    },
    /// Values side by side, each large and over its label.
    Figures {
        /// Up to three.
        facts: Vec<Fact>,
    },
    /// Options of which one is `on`.
    Choice {
        /// In their order.
        options: Vec<Item>,
    },
    /// A switch.
    Switch {
        /// A press flips it.
        item: Item,
    },
    /// A button as wide as the row.
    Button {
        /// The button.
        item: Item,
        /// A second one at its end, shown as its icon alone.
        accessory: Option<Item>,
    },
    /// Equal buttons, side by side.
    Buttons {
        /// In their order.
        items: Vec<Item>,
    },
    /// A line to type in. Changing it sends `Edit`.
    Field {
        /// It gives the label, and Return presses it.
        item: Item,
        /// What it holds.
        text: String,
        /// What it is for.
        purpose: FieldKind,
    },
    /// A slider. Moving it sends `Slide`.
    Slider {
        /// It gives the label.
        item: Item,
        /// Its place, from 0.
        value: i32,
        /// Its end.
        maximum: i32,
        /// Its place in words.
        words: String,
    },
    /// A picture, centred, at a scale of 1 or less to fit.
    Picture {
        /// The picture.
        picture: Picture,
        /// What a screen reader says for it.
        description: String,
        /// The parts of it that can be pressed, in the picture's units.
        nodes: Vec<ReaderNode>,
    },
}

/// A label and its value.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct Fact {
    /// What it is.
    pub label: String,
    /// How much, or which.
    pub value: String,
    /// Both, as a screen reader says them.
    pub spoken: String,
}

/// A control in a row.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct Item {
    /// What `Tap`, `Press`, `Edit` and `Slide` carry. It is unique on its page.
    pub id: String,
    /// What it reads.
    pub label: String,
    /// Smaller text under the label.
    pub detail: Option<String>,
    /// All that a screen reader says for it, the detail included.
    pub spoken: String,
    /// An icon or a thumbnail to stand before the label, at a scale of 1.
    pub icon: Option<Picture>,
    /// A primary button is filled with the accent, and a destructive one is written in `danger`.
    pub tone: Tone,
    /// Whether it can be pressed.
    pub enabled: bool,
    /// Whether it is switched on or selected.
    pub on: bool,
}

/// What a part of a picture is to a screen reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(rename_all = "snake_case"))]
pub enum NodeRole {
    /// It can be pressed.
    Button,
    /// A press switches it on or off.
    Toggle,
    /// A cell of the board, which a press chooses.
    Cell,
    /// It is only read.
    Text,
}

/// A part of a picture, for a screen reader.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct ReaderNode {
    /// What `Press` carries. It is the same from one update to the next.
    pub id: String,
    /// What it is.
    pub role: NodeRole,
    /// Where it is.
    pub area: Area,
    /// What to say.
    pub label: String,
    /// The lines that are written on it, for a shell that paints no pictures. A cell has none.
    pub lines: Vec<String>,
    /// How much it stands out.
    pub tone: Tone,
    /// Whether it can be pressed now.
    pub enabled: bool,
    /// Whether it is switched on or chosen.
    pub on: bool,
    /// What else can be done with it.
    pub actions: Vec<ReaderAction>,
}

/// One more thing that a screen reader can do with a node.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct ReaderAction {
    /// What `Press` carries.
    pub id: String,
    /// Its name.
    pub label: String,
}
