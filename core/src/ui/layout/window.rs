//! The layout for fingers and a mouse.
//!
//! One block holds what is used all the time: the grid buttons, in the shape of the board, with two
//! rows of tools beside them and the pad beneath. It lies under the board or beside it. A large
//! window also keeps the rarer tools in sight, and shows hints in their place.

use super::{COMFORTABLE_BOARD, Layout, Needs, Slot, TOUCH, digits, growth, panel};
use crate::board::Grid;
use crate::ui::area::Area;

const MARGIN: f64 = 4.0;
const GAP: f64 = 8.0;
/// The smallest square in which all five grid buttons can be hit.
const NAVIGATOR: f64 = 100.0;
const LEAST_BLOCK: (f64, f64) = (NAVIGATOR + 4.0 * TOUCH, NAVIGATOR + 2.0 * TOUCH);
const ROOMY_HEIGHT: f64 = 250.0;
/// The height of the block when its pad is three keys square.
const TALL_BLOCK: f64 = 380.0;
const SPARE_TOOLS: f64 = 4.0 * 54.0;

/// The window's parts, before controls are placed in them.
struct Plan {
    top_line: Area,
    window: Area,
    block: Area,
    /// For the spare tools, or a panel.
    spare: Option<Area>,
    /// The most that a panel may cover.
    panel_room: Area,
}

pub(super) fn layout(mut safe: Area, font_scale: f64, needs: Needs) -> Layout {
    let growth = growth(font_scale);
    safe = safe.middle(safe.width - 2.0 * MARGIN, safe.height);
    let warning = needs.warning.then(|| safe.cut_top(TOUCH * growth));
    let (under, beside) = (Plan::under(safe, growth, needs), Plan::beside(safe, growth, needs));
    // In a window that is nearly square, the block beside it would leave the board no room.
    let wide =
        safe.width > safe.height && beside.window.shorter_side() >= under.window.shorter_side();
    let Plan { mut top_line, window, block, spare, panel_room } = if wide { beside } else { under };

    let mut slots = vec![(Slot::Menu, top_line.cut_left(TOUCH))];
    let each = if top_line.width < 300.0 { TOUCH } else { 56.0 };
    let passing = top_line.cut_right(TOUCH.max(each * needs.passing as f64));
    slots.extend((0..needs.passing).map(Slot::Passing).zip(passing.columns(needs.passing)));
    let (zooms, spacious) = (window.shorter_side() < COMFORTABLE_BOARD, spare.is_some());
    let mut layout =
        Layout { window, zooms, spacious, top_line, warning, slots, ..Layout::default() };
    let beside_pad = needs.panel.is_some_and(|panel| panel.beside_pad) && !spacious;
    if spacious || beside_pad || needs.panel.is_none() {
        place_block(block, needs.left_handed, &mut layout);
    }
    match (needs.panel, spare) {
        (Some(wanted), _) if beside_pad => {
            let room = { window }.cut_bottom(window.height * 0.55);
            let placed = panel::place(room, 0.0, wanted, font_scale, &mut layout.slots);
            layout.window.cut_bottom(placed.area.height + MARGIN);
            layout.panel = Some(placed);
        }
        (Some(wanted), _) => {
            let placed =
                panel::place(panel_room, block.height, wanted, font_scale, &mut layout.slots);
            if !wide && !spacious {
                layout.window.cut_bottom(block.y - placed.area.y);
                layout.overhang = (placed.area.y - block.y).max(0.0);
            }
            layout.panel = Some(placed);
        }
        (None, Some(mut spare)) => {
            let area = spare.cut_bottom(ROOMY_HEIGHT * growth);
            panel::place_tools(area, needs.spare_tools, &mut layout.slots);
        }
        (None, None) => {}
    }
    layout
}

impl Plan {
    fn under(mut window: Area, growth: f64, needs: Needs) -> Self {
        let top_line = window.cut_top(TOUCH);
        window.cut_bottom(MARGIN);
        let left_over = window.height - window.width - MARGIN;
        let height = left_over.clamp(LEAST_BLOCK.1, ROOMY_HEIGHT * growth).min(window.height * 0.6);
        // A long hint in large text may take all but a small view of the board.
        let tallest = { window }.cut_bottom((window.height - 190.0).max(height));
        let mut strip = window.cut_bottom(height);
        window.cut_bottom(MARGIN);
        if strip.width >= 700.0 && needs.spare_tools > 0 {
            let cut = if needs.left_handed { Area::cut_right } else { Area::cut_left };
            let half = strip.width / 2.0;
            let spare = cut(&mut strip, half - GAP);
            cut(&mut strip, 2.0 * GAP);
            return Self { top_line, window, block: strip, spare: Some(spare), panel_room: spare };
        }
        let (block, panel_room) =
            (strip.middle(520.0, height), tallest.middle(520.0, tallest.height));
        Self { top_line, window, block, spare: None, panel_room }
    }

    fn beside(safe: Area, growth: f64, needs: Needs) -> Self {
        let width = (safe.width - safe.height - GAP).clamp(LEAST_BLOCK.0, 380.0);
        // On a very wide window, the board and the block stay together in the middle.
        // Only a board that zooms has a use for more width: its neighbours peek in there.
        let aspect = if safe.height < COMFORTABLE_BOARD { 1.3 } else { 1.05 };
        let mut window =
            safe.middle(safe.height * aspect + GAP + width, safe.height - 2.0 * MARGIN);
        let cut = if needs.left_handed { Area::cut_left } else { Area::cut_right };
        let mut column = cut(&mut window, width);
        cut(&mut window, GAP);
        // A column as tall as a large screen would part the top line from the rest.
        column = column.middle(width, 800.0);
        let top_line = column.cut_top(TOUCH);
        if column.height >= LEAST_BLOCK.1 + SPARE_TOOLS + 4.0 * GAP && needs.spare_tools > 0 {
            let block =
                column.cut_bottom((column.height - SPARE_TOOLS - 4.0 * GAP).min(TALL_BLOCK));
            column.cut_bottom(2.0 * GAP);
            return Self { top_line, window, block, spare: Some(column), panel_room: column };
        }
        let block = column.middle(width, (ROOMY_HEIGHT + 30.0) * growth);
        Self { top_line, window, block, spare: None, panel_room: column }
    }
}

fn place_block(mut block: Area, left_handed: bool, layout: &mut Layout) {
    use Slot::{Both, Colours, Erase, Hint, Map, More, Notes, Redo, Several, Undo};
    let tall = block.height >= NAVIGATOR + 4.0 * TOUCH && layout.spacious;
    let side = (block.height * if tall { 0.34 } else { 0.46 }).min(block.width - 4.0 * TOUCH);
    let mut tools = block.cut_top(side.max(NAVIGATOR).min(block.height / 1.9));
    let cut = if left_handed { Area::cut_right } else { Area::cut_left };
    let side = tools.height;
    let navigator = cut(&mut tools, side);
    layout.slots.extend(grid_buttons(navigator));

    let last = if layout.spacious { Several } else { More };
    let (listed, rows) = if tall {
        let rows = [(1, Notes), (4, Colours), (7, Erase)]
            .map(|(from, tool)| (digits(from, 3), Some(tool)));
        (vec![Map, Both, last, Undo, Redo, Hint], rows.to_vec())
    } else {
        let rows = vec![(digits(1, 5), None), (digits(6, 4), Some(Erase))];
        (vec![Map, Both, Hint, last, Undo, Redo, Colours, Notes], rows)
    };
    layout.slots.extend(listed.iter().copied().zip(two_rows(tools, listed.len())));
    for (line, (mut row, tool)) in block.rows(rows.len()).zip(rows) {
        row.extend(tool);
        row.rotate_right(usize::from(left_handed && tool.is_some()));
        layout.slots.extend(row.iter().copied().zip(line.columns(row.len())));
    }
    (layout.navigator, layout.tools) = (Some(navigator), Some(tools));
}

/// The centre comes last, as it lies over a corner of each of the others.
fn grid_buttons(square: Area) -> impl Iterator<Item = (Slot, Area)> {
    use Grid::*;
    let quarters = square.rows(2).flat_map(|half| half.columns(2));
    let side = (square.width * 0.44).max(TOUCH);
    let areas = quarters.chain([square.middle(side, side)]);
    [TopLeft, TopRight, BottomLeft, BottomRight, Centre].map(Slot::Focus).into_iter().zip(areas)
}

/// Places for so many tools.
pub(crate) fn two_rows(area: Area, count: usize) -> impl Iterator<Item = Area> {
    let counts = [count.div_ceil(2), count / 2];
    area.rows(2).zip(counts).flat_map(|(line, count)| line.columns(count))
}
