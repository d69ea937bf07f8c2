//! Puts a sheet into the window's rows, in the player's language and colours.

use super::nodes;
use super::page::{Fact, Item, Page, PageRow, RowGroup};
use crate::context::Context;
use crate::paint::icons;
use crate::ui::control::{Control, Tone};
use crate::ui::sheet::{Row, RowKind, Sheet};
use crate::words::Text;

pub(super) fn page(sheet: &Sheet, cx: &Context) -> Page {
    let words = |text: &Option<Text>| text.as_ref().map(|text| cx.words(text));
    let groups = sheet.sections.iter().map(|section| RowGroup {
        ground: section.ground,
        column: (section.aside && cx.viewport.has_two_columns()).into(),
        heading: words(&section.heading).map(|heading| heading.to_uppercase()),
        rows: section.rows.iter().map(|it| row(it, cx)).collect(),
    });
    Page {
        title: cx.words(&sheet.title),
        subtitle: words(&sheet.subtitle),
        emblem: sheet.emblem.clone(),
        close: sheet.close.as_ref().map(|close| item(close, cx)),
        busy: sheet.busy,
        warning: words(&cx.store.failure().map(|failure| failure.text())),
        groups: groups.collect(),
    }
}

fn row(row: &Row, cx: &Context) -> PageRow {
    let mut items = row.controls.iter().map(|control| item(control, cx));
    let mut first = || items.next().expect("such a row is made from its control");
    let fact = |label: &Text, value: &Text| Fact {
        label: cx.words(label),
        value: cx.words(value),
        spoken: cx.words(&Text::comma(label.clone(), value.clone())),
    };
    match &row.kind {
        RowKind::Paragraph(text) => PageRow::Paragraph { text: cx.words(text) },
        RowKind::Fact(label, value) => PageRow::Fact { fact: fact(label, value) },
        RowKind::Figures(figures) => PageRow::Figures {
            facts: figures.iter().map(|(label, value)| fact(label, value)).collect(),
        },
        RowKind::Choice => PageRow::Choice { options: items.collect() },
        RowKind::Switch => PageRow::Switch { item: first() },
        RowKind::Button => PageRow::Button { item: first(), accessory: items.next() },
        RowKind::Buttons => PageRow::Buttons { items: items.collect() },
        RowKind::Field(purpose, text) => {
            PageRow::Field { item: first(), text: text.clone(), purpose: *purpose }
        }
        RowKind::Slider { value, maximum, words } => PageRow::Slider {
            item: first(),
            value: *value as i32,
            maximum: *maximum as i32,
            words: cx.words(words),
        },
        RowKind::Picture { picture, description, areas } => {
            let placed = row.controls.iter().zip(areas);
            PageRow::Picture {
                picture: picture.clone(),
                description: cx.words(description),
                nodes: placed.map(|(it, &area)| nodes::of_control(it, false, area, cx)).collect(),
            }
        }
    }
}

fn item(control: &Control, cx: &Context) -> Item {
    let theme = cx.theme();
    let ink = match control.tone {
        Tone::Primary => theme.on_accent,
        Tone::Destructive => theme.danger,
        Tone::Plain | Tone::Quiet => theme.accent,
    };
    let icon = || control.icon.map(|icon| icons::picture(icon, 24.0, ink));
    Item {
        id: control.id.clone(),
        label: cx.words(&control.label),
        detail: control.detail.as_ref().map(|detail| cx.words(detail)),
        spoken: cx.words(&control.spoken),
        icon: control.thumbnail.clone().or_else(icon),
        tone: control.tone,
        enabled: control.is_enabled(),
        on: control.on,
    }
}
