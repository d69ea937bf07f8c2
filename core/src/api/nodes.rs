//! The stage as a screen reader meets it.

use super::page::{NodeRole, ReaderAction, ReaderNode};
use crate::app::App;
use crate::board::Cell;
use crate::context::Context;
use crate::screens::screen::{Pick, ScreenInput};
use crate::ui::area::Area;
use crate::ui::board::Fill;
use crate::ui::control::{Control, Tone};
use crate::ui::layout::Slot;
use crate::words::{Text, say};

/// The top line, the board, then the other controls.
pub(super) fn of_stage(app: &App) -> Vec<ReaderNode> {
    let (Some(stage), Some(camera), cx) = (app.view().stage(), app.camera(), &app.cx) else {
        return Vec::new();
    };
    let gather = app.is_playing().then(|| cx.words(&say!("gather")));
    // The grid in view is read through first, and its neighbours after it.
    let shown = |&cell: &Cell| stage.photo.is_none() && stage.board.shows(cell);
    let mut cells: Vec<Cell> = Cell::all().filter(shown).collect();
    cells.sort_by_cached_key(|&cell| usize::from(stage.board.peeks(cell)));
    let cells = cells.into_iter().map(|cell| ReaderNode {
        actions: gather
            .iter()
            .map(|label| ReaderAction {
                id: format!("gather_{}", cell.index()),
                label: label.clone(),
            })
            .collect(),
        on: stage.board.cells[cell].fill == Fill::Chosen,
        ..node(
            cx,
            format!("cell_{}", cell.index()),
            NodeRole::Cell,
            camera.area_of(cell),
            &stage.board.describe(cell),
        )
    });
    let controls = |on_top: bool| {
        let wanted = stage.controls.iter().filter(move |it| (it.slot == Slot::Menu) == on_top);
        wanted.map(|it| of_control(&it.control, it.slot.is_switch(), it.area, cx))
    };
    controls(true).chain(top_line(app)).chain(cells).chain(controls(false)).collect()
}

pub(super) fn top_line(app: &App) -> Option<ReaderNode> {
    let (stage, cx) = (app.view().stage()?, &app.cx);
    let line = &stage.top_line;
    let clock = line.shows_clock.then(|| Text::clock(cx.played_ms()));
    let lines = clock.iter().chain([&line.title, &line.tally]).map(|text| cx.words(text)).collect();
    let said = clock.into_iter().chain([line.tally.clone()]).fold(line.title.clone(), Text::comma);
    let node = node(cx, "top_line".into(), NodeRole::Text, stage.layout.top_line, &said);
    Some(ReaderNode { lines, ..node })
}

fn node(cx: &Context, id: String, role: NodeRole, area: Area, label: &Text) -> ReaderNode {
    let (label, lines, actions) = (cx.words(label), Vec::new(), Vec::new());
    let tone = Tone::Plain;
    ReaderNode { id, role, area, label, lines, tone, enabled: true, on: false, actions }
}

pub(super) fn of_control(control: &Control, switch: bool, area: Area, cx: &Context) -> ReaderNode {
    let held = control.held.iter().filter(|held| held.is_enabled());
    ReaderNode {
        id: control.id.clone(),
        role: if switch { NodeRole::Toggle } else { NodeRole::Button },
        area,
        label: cx.words(&control.spoken),
        lines: [&control.label]
            .into_iter()
            .chain(&control.detail)
            .map(|text| cx.words(text))
            .collect(),
        tone: control.tone,
        enabled: control.is_enabled(),
        on: control.on,
        actions: held
            .map(|held| ReaderAction { id: held.id.clone(), label: cx.words(&held.spoken) })
            .collect(),
    }
}

/// What pressing a cell's node, or its action, does.
pub(super) fn cell_input(id: &str) -> Option<ScreenInput> {
    let (verb, index) = id.split_once('_')?;
    let cell = index.parse::<i32>().ok()?.try_into().ok()?;
    match verb {
        "cell" => Some(ScreenInput::TapCell(cell)),
        "gather" => Some(ScreenInput::Pick(cell, Pick::Toggle)),
        _ => None,
    }
}
