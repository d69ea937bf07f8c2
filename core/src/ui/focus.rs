//! Moving between the controls of a sheet or a panel with the keyboard.

use super::control::{Control, Tone};
use super::key::Key;
use super::sheet::{FieldKind, RowKind};
use super::view::View;

/// Controls that stand side by side.
pub(crate) struct Line<'a> {
    controls: Vec<&'a Control>,
    /// Whether moving along the line also presses, as with radio buttons.
    is_choice: bool,
}

impl<'a> Line<'a> {
    fn of(control: &'a Control) -> Self {
        Self { controls: vec![control], is_choice: false }
    }
}

/// The controls that the keyboard moves between: a panel's, or a sheet's from top to bottom.
pub(crate) fn lines(view: &View) -> Vec<Line<'_>> {
    let sheet = match view {
        View::Sheet(sheet) => sheet,
        View::Stage(stage) => {
            let controls = stage.controls.iter().filter(|_| stage.panel.is_some());
            let actions = controls.filter(|placed| placed.slot.is_in_panel());
            return actions.map(|placed| Line::of(&placed.control)).collect();
        }
    };
    let mut lines = Vec::new();
    for row in sheet.rows() {
        let controls = row.controls.iter();
        match row.kind {
            RowKind::Buttons | RowKind::Picture { .. } => lines.extend(controls.map(Line::of)),
            RowKind::Choice => lines.push(Line { controls: controls.collect(), is_choice: true }),
            _ => lines.push(Line { controls: controls.collect(), is_choice: false }),
        }
    }
    lines.extend(sheet.close.iter().map(Line::of));
    lines
}

/// The control that has the focus: the one moved to, or else the likeliest.
pub(crate) fn among(view: &View, moved_to: Option<&str>) -> Option<String> {
    let mut rows = view.sheet().into_iter().flat_map(|sheet| sheet.rows());
    let name = rows.find(|row| matches!(row.kind, RowKind::Field(FieldKind::Name, _)));
    let (moved_to, lines) = (moved_to.or(name.map(|row| row.controls[0].id.as_str())), lines(view));
    let controls = lines.iter().flat_map(|line| &line.controls);
    let mut enabled = controls.filter(|control| control.is_enabled());
    let moved_to = enabled.clone().find(|control| Some(control.id.as_str()) == moved_to);
    let primary = || enabled.clone().find(|control| control.tone == Tone::Primary);
    moved_to.or_else(primary).or_else(|| enabled.next()).map(|control| control.id.clone())
}

/// What a key does to the focus.
pub(crate) struct Moved {
    pub id: String,
    pub presses: bool,
}

pub(crate) fn on_key(
    mut lines: Vec<Line<'_>>,
    focus: &str,
    key: &Key,
    shift: bool,
) -> Option<Moved> {
    lines.iter_mut().for_each(|line| line.controls.retain(|control| control.is_enabled()));
    lines.retain(|line| !line.controls.is_empty());
    let (row, column) = lines.iter().enumerate().find_map(|(row, line)| {
        Some((row, line.controls.iter().position(|control| control.id == focus)?))
    })?;
    let along = |step: isize| {
        let control = lines[row].controls.get(column.checked_add_signed(step)?)?;
        Some(Moved { id: control.id.clone(), presses: lines[row].is_choice })
    };
    let across = |step: usize| {
        let controls = &lines[(row + step) % lines.len()].controls;
        let control = controls.iter().find(|control| control.on).unwrap_or(&controls[0]);
        Some(Moved { id: control.id.clone(), presses: false })
    };
    match key {
        Key::Enter => Some(Moved { id: focus.to_owned(), presses: true }),
        Key::Left => along(-1),
        Key::Right => along(1),
        Key::Up => across(lines.len() - 1),
        Key::Tab if shift => across(lines.len() - 1),
        Key::Down | Key::Tab => across(1),
        Key::Digit { .. } | Key::Letter { .. } | Key::Delete | Key::Escape => None,
    }
}
