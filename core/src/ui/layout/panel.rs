//! A window's panel, which is as tall as its text needs.

use super::{PanelLayout, PanelNeeds, Slot, TOUCH};
use crate::ui::area::Area;

const PADDING: f64 = 14.0;
const USUAL_TEXT: f64 = 16.0;
const SMALLEST_TEXT: f64 = 13.0;
const LINE_SPACING: f64 = 1.3;
/// The share of a line that words fill, before the next one has to wrap.
const LINE_FILL: f64 = 0.93;

/// About how long a text is, in multiples of its size. Only the shell can measure it.
pub(crate) fn ems(text: &str) -> f64 {
    text.chars().map(|letter| if letter >= '\u{2E80}' { 1.0 } else { 0.52 }).sum()
}

impl PanelNeeds {
    /// Takes its title and its body.
    pub fn of(buttons: usize, text: [&str; 2]) -> Self {
        Self { buttons, text: text.map(ems), ..Self::default() }
    }
}

/// It stands at the bottom of its room, so that its buttons stay put from one stage to the next.
/// One without text is a sheet of tools, and is as tall as the block that it covers.
pub(super) fn place(
    mut room: Area,
    block_height: f64,
    needs: PanelNeeds,
    font_scale: f64,
    slots: &mut Vec<(Slot, Area)>,
) -> PanelLayout {
    if needs.text == [0.0; 2] {
        let area = room.cut_bottom(block_height.clamp(4.0 * TOUCH, 260.0));
        place_tools(area, slots);
        return PanelLayout { area, text_area: Area::default(), text_size: 0.0 };
    }
    let width = room.width - 2.0 * PADDING;
    let per_row = match needs.buttons {
        _ if needs.leads => needs.buttons,
        // So many can only be digits.
        7.. => 5,
        5 | 6 => 3,
        _ if font_scale > 1.3 => 3,
        _ => 4,
    };
    let rows = needs.buttons.div_ceil(per_row);
    let around = PADDING + 8.0 + TOUCH * rows as f64;
    let text_height = |size: f64| {
        let lines = needs.text.map(|ems| (ems * size / (width.max(1.0) * LINE_FILL)).ceil());
        lines.iter().sum::<f64>() * size * LINE_SPACING + 6.0
    };
    let mut text_size = USUAL_TEXT * font_scale.clamp(0.85, 2.0);
    while text_size > SMALLEST_TEXT && around + text_height(text_size) > room.height {
        text_size -= 1.0;
    }

    let area = room.cut_bottom(around + text_height(text_size));
    let mut inner = area.inset(4.0);
    let mut strip = inner.cut_bottom(TOUCH * rows as f64);
    if needs.leads {
        let lead = strip.cut_right(strip.width * 0.36);
        place_rows([(lead, 1), (strip, needs.buttons - 1)].into_iter(), slots);
    } else {
        let counts = (0..rows).map(|row| (needs.buttons + rows - 1 - row) / rows);
        place_rows(strip.rows(rows).zip(counts), slots);
    }
    inner.cut_top(PADDING - 4.0);
    PanelLayout { area, text_area: inner.middle(width, inner.height), text_size }
}

/// A row that fills notes and one that clears them, each with its name at the left. Under them,
/// two rows of two switches and a button.
fn place_tools(area: Area, slots: &mut Vec<(Slot, Area)>) {
    let mut rows = area.rows(4);
    let scopes = rows.by_ref().take(2).map(|mut row| row.cut_right(row.width * 0.64));
    slots.extend((0..).map(Slot::Scope).zip(scopes.flat_map(|row| row.columns(3))));
    let (switches, buttons): (Vec<_>, Vec<_>) =
        rows.map(|mut row| (row.cut_left(row.width * 0.72), row)).unzip();
    slots.extend((0..).map(Slot::Switch).zip(switches.into_iter().flat_map(|it| it.columns(2))));
    slots.extend((0..).map(Slot::Action).zip(buttons));
}

fn place_rows(rows: impl Iterator<Item = (Area, usize)>, slots: &mut Vec<(Slot, Area)>) {
    slots.extend((0..).map(Slot::Action).zip(rows.flat_map(|(line, count)| line.columns(count))));
}
