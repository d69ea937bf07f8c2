//! The layout for fingers and a mouse.
//!
//! One block holds what is used all the time: the grid buttons, in the shape of the board, with two
//! rows of tools beside them and the pad beneath. It lies under the board or beside it. A large
//! window has room for a panel too, which in a small one covers the block.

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
/// The least height that a large window keeps free for a panel.
const SPARE: f64 = 4.0 * 54.0;

/// The window's parts, before controls are placed in them.
struct Plan {
    top_line: Area,
    window: Area,
    /// For the grid buttons and the tools.
    tools: Area,
    pad: Area,
    /// The most that a panel may take.
    panel_room: Area,
    covers: Covers,
}

/// What a panel hides.
#[derive(Clone, Copy, PartialEq)]
enum Covers {
    Nothing,
    Tools,
    ToolsAndPad,
}

pub(super) fn layout(mut safe: Area, font_scale: f64, needs: Needs) -> Layout {
    let growth = growth(font_scale);
    safe = safe.middle(safe.width - 2.0 * MARGIN, safe.height);
    let warning = needs.warning.then(|| safe.cut_top(TOUCH * growth));
    let (under, beside) = (Plan::under(safe, growth, needs), Plan::beside(safe, growth, needs));
    // In a window that is nearly square, the block beside it would leave the board no room.
    let wide =
        safe.width > safe.height && beside.window.shorter_side() >= under.window.shorter_side();
    let plan = if wide { beside } else { under };
    let Plan { mut top_line, window, tools, pad, mut panel_room, mut covers } = plan;
    let is_tall = covers == Covers::Nothing && tools.height + pad.height >= NAVIGATOR + 4.0 * TOUCH;

    let mut slots = vec![(Slot::Menu, top_line.cut_left(TOUCH))];
    let each = if top_line.width < 300.0 { TOUCH } else { 56.0 };
    let passing = top_line.cut_right(TOUCH.max(each * needs.passing as f64));
    slots.extend((0..needs.passing).map(Slot::Passing).zip(passing.columns(needs.passing)));
    let zooms = window.shorter_side() < COMFORTABLE_BOARD;
    let mut layout = Layout { window, zooms, top_line, warning, slots, ..Layout::default() };
    match needs.panel {
        None => covers = Covers::Nothing,
        Some(wanted) if wanted.over_tools && covers == Covers::ToolsAndPad => {
            (panel_room, covers) = (panel_room.cut_top(pad.y - panel_room.y), Covers::Tools)
        }
        Some(wanted) if wanted.over_tools && is_tall => {
            (panel_room, covers) = (tools, Covers::Tools)
        }
        Some(_) => {}
    }
    if covers == Covers::Nothing {
        place_tools(tools, is_tall, needs.left_handed, &mut layout);
    }
    if covers != Covers::ToolsAndPad {
        place_pad(pad, is_tall, needs.left_handed, &mut layout);
    }
    if let Some(wanted) = needs.panel {
        let height = tools.height + pad.height;
        let placed = panel::place(panel_room, height, wanted, font_scale, &mut layout.slots);
        if !wide {
            layout.window.cut_bottom(tools.y.min(pad.y) - placed.area.y);
            layout.overhang = (placed.area.y - tools.y).max(0.0) * f64::from(tools.x == pad.x);
        }
        layout.panel = Some(placed);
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
        if strip.width >= 700.0 {
            let cut = if needs.left_handed { Area::cut_right } else { Area::cut_left };
            let half = strip.width / 2.0;
            let panel_room = cut(&mut strip, half - GAP);
            cut(&mut strip, 2.0 * GAP);
            let tools = panel_room.middle(half, (half - GAP - 4.0 * TOUCH).min(140.0));
            let pad = strip.middle(half, 190.0 * growth);
            return Self { top_line, window, tools, pad, panel_room, covers: Covers::Tools };
        }
        let (block, room) = (strip.middle(520.0, height), tallest.middle(520.0, tallest.height));
        Self::stacked(top_line, window, block, room, Covers::ToolsAndPad)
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
        let spare = column.height - TOUCH - SPARE - 2.0 * GAP;
        if spare >= LEAST_BLOCK.1 {
            // Without a panel, the block stands near the middle.
            column.cut_top((spare - TALL_BLOCK) * 0.7);
            let (top_line, block) = (column.cut_top(TOUCH), column.cut_top(spare.min(TALL_BLOCK)));
            column.cut_top(GAP);
            return Self::stacked(top_line, window, block, column, Covers::Nothing);
        }
        let top_line = column.cut_top(TOUCH);
        let block = column.middle(width, (ROOMY_HEIGHT + 30.0) * growth);
        Self::stacked(top_line, window, block, column, Covers::ToolsAndPad)
    }

    /// With the tools above the pad.
    fn stacked(
        top_line: Area,
        window: Area,
        block: Area,
        panel_room: Area,
        covers: Covers,
    ) -> Self {
        let share =
            if block.height > ROOMY_HEIGHT && covers == Covers::Nothing { 0.34 } else { 0.46 };
        let (side, mut pad) = ((block.height * share).min(block.width - 4.0 * TOUCH), block);
        let tools = pad.cut_top(side.max(NAVIGATOR).min(block.height / 1.9));
        Self { top_line, window, tools, pad, panel_room, covers }
    }
}

/// A tall pad has three of the tools beside its keys.
fn place_tools(mut tools: Area, is_tall: bool, left_handed: bool, layout: &mut Layout) {
    use Slot::{Both, Colours, Hint, Map, More, Notes, Redo, Undo};
    let (cut, side) = (if left_handed { Area::cut_right } else { Area::cut_left }, tools.height);
    let navigator = cut(&mut tools, side);
    layout.slots.extend(grid_buttons(navigator));
    let listed: &[Slot] = match is_tall {
        true => &[Map, Both, More, Undo, Redo, Hint],
        false => &[Map, Both, Hint, More, Undo, Redo, Colours, Notes],
    };
    layout.slots.extend(listed.iter().copied().zip(two_rows(tools, listed.len())));
    (layout.navigator, layout.tools) = (Some(navigator), Some(tools));
}

fn place_pad(pad: Area, is_tall: bool, left_handed: bool, layout: &mut Layout) {
    use Slot::{Colours, Erase, Notes};
    let rows = match is_tall {
        true => vec![(1, 3, Some(Notes)), (4, 3, Some(Colours)), (7, 3, Some(Erase))],
        false => vec![(1, 5, None), (6, 4, Some(Erase))],
    };
    for (line, (from, count, tool)) in pad.rows(rows.len()).zip(rows) {
        let mut row = digits(from, count);
        row.extend(tool);
        row.rotate_right(usize::from(left_handed && tool.is_some()));
        layout.slots.extend(row.iter().copied().zip(line.columns(row.len())));
    }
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
