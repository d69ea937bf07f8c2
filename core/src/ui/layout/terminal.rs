//! The layout for a terminal, in whole columns and rows.
//!
//! A cell is three columns wide for each row of its height. One row shows a digit; two or more
//! show notes as well. The last row of the terminal is left to the shell.

use super::{Layout, Needs, PanelLayout, PanelNeeds, Slot, digits};
use crate::board::{Grid, SIDE};
use crate::ui::area::Area;

const KEY_WIDTH: f64 = 4.0;
const PAD_WIDTH: f64 = 3.0 * KEY_WIDTH;
const PANEL_WIDTH: f64 = 24.0;
/// Room for a key and a long word, if the terminal is wide enough.
const CORNER_WIDTHS: (f64, f64) = (8.0, 14.0);

pub(super) fn layout(mut safe: Area, needs: Needs) -> Layout {
    let mut top_line = safe.cut_top(1.0);
    let last_row = safe.cut_bottom(1.0);
    let corner = (safe.width / 5.0).floor().clamp(CORNER_WIDTHS.0, CORNER_WIDTHS.1);
    let mut slots =
        vec![(Slot::Menu, top_line.cut_left(corner)), (Slot::More, top_line.cut_right(corner))];

    let side = SIDE as f64;
    let zooms = safe.height < 2.0 * side || safe.width < 6.0 * side + PANEL_WIDTH + 2.0;
    let cut = if needs.left_handed { Area::cut_left } else { Area::cut_right };
    let mut window = safe;
    let mut block = cut(&mut window, if needs.panel.is_some() { PANEL_WIDTH } else { PAD_WIDTH });
    cut(&mut window, 2.0);

    let panel = needs.panel.map(|PanelNeeds { buttons, .. }| {
        let area = block;
        let mut strip = block.cut_bottom(buttons as f64);
        slots.extend((0..buttons).map(|n| (Slot::Action(n), strip.cut_top(1.0))));
        PanelLayout { area, text_area: block, text_size: 1.0 }
    });
    if panel.is_none() {
        place_pad(block, zooms, &mut slots);
    }
    let warning = needs.warning.then_some(last_row);
    Layout {
        in_characters: true,
        window,
        zooms,
        top_line,
        warning,
        panel,
        slots,
        ..Layout::default()
    }
}

fn place_pad(mut block: Area, zooms: bool, slots: &mut Vec<(Slot, Area)>) {
    use Slot::{Erase, Hint, Map, Notes, Redo, Undo};
    for from in [1, 4, 7] {
        let mut line = block.cut_top(2.0);
        slots.extend(digits(from, 3).into_iter().map(|key| (key, line.cut_left(KEY_WIDTH))));
    }
    block.cut_top(1.0);
    let tools =
        [Map, Undo, Redo, Erase, Notes, Hint].into_iter().filter(|&tool| zooms || tool != Map);
    slots.extend(tools.map(|tool| (tool, block.cut_top(1.0))));
    if zooms {
        block.cut_top(1.0);
        slots.extend(Grid::ALL.map(|grid| {
            let (row, column) = grid.origin();
            let mut rest = block;
            rest.cut_top((row / 6) as f64);
            rest.cut_left((column / 6) as f64 * KEY_WIDTH);
            (Slot::Focus(grid), rest.cut_top(1.0).cut_left(KEY_WIDTH))
        }));
    }
}
