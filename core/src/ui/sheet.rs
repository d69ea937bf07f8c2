//! A page of text and controls, which each shell lays out in its platform's way.

use super::area::Area;
use super::control::{Control, Trigger};
use super::picture::Picture;
use crate::words::Text;

pub(crate) struct Sheet<E = Trigger> {
    pub title: Text,
    pub subtitle: Option<Text>,
    /// A picture above the title.
    pub emblem: Option<Picture>,
    /// The app adds it to every sheet that lies over another screen and has none of its own.
    pub close: Option<Control<E>>,
    pub busy: bool,
    pub sections: Vec<Section<E>>,
}

/// Rows that belong together.
pub(crate) struct Section<E = Trigger> {
    pub heading: Option<Text>,
    pub ground: Ground,
    /// Whether it stands in a second column, where the window is wide enough for two.
    pub aside: bool,
    pub rows: Vec<Row<E>>,
}

/// What rows stand on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(rename_all = "snake_case"))]
pub enum Ground {
    /// A card.
    Card,
    /// Straight on the background: large buttons, and notes.
    Plain,
    /// As `Plain`, and in sight however the rest is scrolled.
    Footer,
}

pub(crate) struct Row<E = Trigger> {
    pub kind: RowKind,
    pub controls: Vec<Control<E>>,
}

/// What a field is for, and so how a keyboard should behave in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(rename_all = "snake_case"))]
pub enum FieldKind {
    /// A puzzle's code or link: capitals, and no corrections.
    Code,
    /// A name in the player's own words. It takes the keyboard as soon as it shows.
    Name,
}

pub(crate) enum RowKind {
    Paragraph(Text),
    /// A label and its value.
    Fact(Text, Text),
    /// Up to three labels and their values, which are large.
    Figures(Vec<(Text, Text)>),
    Choice,
    Switch,
    /// A button, and maybe a smaller one at its end.
    Button,
    /// Buttons side by side.
    Buttons,
    /// What it holds. Typing arrives as `ScreenInput::Edit`, and Return presses its control.
    Field(FieldKind, String),
    /// Moving it arrives as `ScreenInput::Slide`.
    Slider {
        value: usize,
        maximum: usize,
        words: Text,
    },
    /// Each control has its area of the picture, in points.
    Picture {
        picture: Picture,
        description: Text,
        areas: Vec<Area>,
    },
}

// Like those of `Control`, the larger builders stay out of line, to keep the site small.
impl<E> Sheet<E> {
    /// Sections without rows are left out.
    #[inline(never)]
    pub fn new(title: Text, sections: impl IntoIterator<Item = Section<E>>) -> Self {
        let mut sections: Vec<_> = sections.into_iter().collect();
        sections.retain(|section| !section.rows.is_empty());
        Self { title, subtitle: None, emblem: None, close: None, busy: false, sections }
    }

    #[inline(never)]
    pub fn subtitle(self, subtitle: impl Into<Option<Text>>) -> Self {
        Self { subtitle: subtitle.into(), ..self }
    }

    pub fn rows(&self) -> impl Iterator<Item = &Row<E>> {
        self.sections.iter().flat_map(|section| &section.rows)
    }

    pub fn controls(&self) -> impl Iterator<Item = &Control<E>> {
        self.rows().flat_map(|row| &row.controls).chain(&self.close)
    }

    pub(super) fn map<F>(self, convert: &impl Fn(E) -> Option<F>) -> Sheet<F> {
        let Self { title, subtitle, emblem, close, busy, sections } = self;
        // Each screen gets a copy of this, and loops make a much smaller one than `collect` does.
        let mut new_sections = Vec::new();
        for Section { heading, ground, aside, rows } in sections {
            let mut new_rows = Vec::new();
            for Row { kind, controls } in rows {
                let mut new_controls = Vec::new();
                for control in controls {
                    new_controls.push(control.map(convert));
                }
                new_rows.push(Row { kind, controls: new_controls });
            }
            new_sections.push(Section { heading, ground, aside, rows: new_rows });
        }
        let close = close.map(|close| close.map(convert));
        Sheet { title, subtitle, emblem, close, busy, sections: new_sections }
    }
}

impl<E> Section<E> {
    #[inline(never)]
    pub fn card(rows: impl IntoIterator<Item = Row<E>>) -> Self {
        let rows = rows.into_iter().collect();
        Self { heading: None, ground: Ground::Card, aside: false, rows }
    }

    #[inline(never)]
    pub fn plain(rows: impl IntoIterator<Item = Row<E>>) -> Self {
        Self { ground: Ground::Plain, ..Self::card(rows) }
    }

    #[inline(never)]
    pub fn footer(rows: impl IntoIterator<Item = Row<E>>) -> Self {
        Self { ground: Ground::Footer, ..Self::card(rows) }
    }

    #[inline(never)]
    pub fn headed(heading: Text, rows: impl IntoIterator<Item = Row<E>>) -> Self {
        Self { heading: Some(heading), ..Self::card(rows) }
    }

    pub fn push(&mut self, row: Row<E>) {
        self.rows.push(row);
    }

    pub fn aside(self) -> Self {
        Self { aside: true, ..self }
    }
}

impl<E> Row<E> {
    #[inline(never)]
    pub fn new(kind: RowKind, controls: impl IntoIterator<Item = Control<E>>) -> Self {
        Self { kind, controls: controls.into_iter().collect() }
    }

    #[inline(never)]
    pub fn paragraph(text: Text) -> Self {
        Self::new(RowKind::Paragraph(text), [])
    }

    #[inline(never)]
    pub fn fact(label: Text, value: Text) -> Self {
        Self::new(RowKind::Fact(label, value), [])
    }

    pub fn figures(figures: impl IntoIterator<Item = (Text, Text)>) -> Self {
        Self::new(RowKind::Figures(figures.into_iter().collect()), [])
    }

    pub fn choice(options: impl IntoIterator<Item = Control<E>>) -> Self {
        Self::new(RowKind::Choice, options)
    }

    pub fn switch(control: Control<E>) -> Self {
        Self::new(RowKind::Switch, [control])
    }

    #[inline(never)]
    pub fn button(control: Control<E>) -> Self {
        Self::new(RowKind::Button, [control])
    }

    pub fn buttons(controls: impl IntoIterator<Item = Control<E>>) -> Self {
        Self::new(RowKind::Buttons, controls)
    }

    /// A picture with nothing to press.
    #[inline(never)]
    pub fn picture(picture: Picture, description: Text) -> Self {
        Self::new(RowKind::Picture { picture, description, areas: Vec::new() }, [])
    }
}
