//! The stage as a screen reader meets it.

use super::page::{ReaderAction, ReaderNode};
use crate::app::App;
use crate::board::Cell;
use crate::context::Context;
use crate::screens::screen::{Gathering, Happening};
use crate::ui::area::Area;
use crate::ui::board::Fill;
use crate::ui::control::Control;
use crate::ui::layout::Slot;
use crate::words::{Text, say};

/// The top line, the board, then the other controls.
pub(super) fn of_stage(app: &App) -> Vec<ReaderNode> {
    let (Some(stage), Some(camera), cx) = (app.view().stage(), app.camera(), &app.cx) else {
        return Vec::new();
    };
    let node = |id: String, role: &str, area, label: &Text| {
        let (role, label) = (role.to_owned(), cx.words(label));
        ReaderNode { id, role, area, label, enabled: true, on: false, actions: Vec::new() }
    };
    let line = &stage.top_line;
    let clock = line.shows_clock.then(|| Text::clock(cx.played_ms()));
    let said = clock.into_iter().chain([line.tally.clone()]).fold(line.title.clone(), Text::comma);
    let top_line = node("top_line".into(), "text", stage.layout.top_line, &said);
    let gather = app.is_playing().then(|| cx.words(&say!("gather")));
    // The grid in view is read through first, and its neighbours after it.
    let mut cells: Vec<Cell> = Cell::all().collect();
    cells.sort_by_cached_key(|&cell| stage.board.peeks(cell));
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
            format!("cell_{}", cell.index()),
            "cell",
            camera.area_of(cell),
            &stage.board.describe(cell),
        )
    });
    let controls = |on_top: bool| {
        let wanted = stage.controls.iter().filter(move |it| (it.slot == Slot::Menu) == on_top);
        wanted.map(|it| of_control(&it.control, it.slot.is_switch(), it.area, cx))
    };
    controls(true).chain([top_line]).chain(cells).chain(controls(false)).collect()
}

pub(super) fn of_control(control: &Control, switch: bool, area: Area, cx: &Context) -> ReaderNode {
    let held = control.held.iter().filter(|held| held.is_enabled());
    ReaderNode {
        id: control.id.clone(),
        role: if switch { "toggle" } else { "button" }.into(),
        area,
        label: cx.words(&control.spoken),
        enabled: control.is_enabled(),
        on: control.on,
        actions: held
            .map(|held| ReaderAction { id: held.id.clone(), label: cx.words(&held.spoken) })
            .collect(),
    }
}

/// What pressing a cell's node, or its action, does.
pub(super) fn happening(id: &str) -> Option<Happening> {
    let (verb, index) = id.split_once('_')?;
    let cell = index.parse::<i32>().ok()?.try_into().ok()?;
    match verb {
        "cell" => Some(Happening::TapCell(cell)),
        "gather" => Some(Happening::Gather(cell, Gathering::Toggle)),
        _ => None,
    }
}
