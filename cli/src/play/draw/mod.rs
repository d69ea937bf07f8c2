//! Draws the window into a grid of characters.

mod board;
mod page;
mod stage;
mod theme;

pub use theme::Theme;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use samurai_core::Area;

use super::shell::Shell;
use crate::words::phrase;

pub fn everything(shell: &mut Shell, buffer: &mut Buffer) {
    let above = Rect { height: buffer.area.height.saturating_sub(1), ..buffer.area };
    let mut scroll = std::mem::take(&mut shell.scroll);
    let focus = shell.content.focus.as_deref();
    shell.targets = match shell.page() {
        Some(shown) => page::draw(shown, focus, shell.theme, &mut scroll, above, buffer),
        None => {
            let cells = shell.session.frame().cells;
            board::draw(&cells, shell.content.surfaces[0].area, shell.camera, shell.theme, buffer);
            stage::draw(shell, &cells, &mut scroll, buffer);
            Vec::new()
        }
    };
    shell.scroll = scroll;
    if let Some(row) = buffer.area.rows().next_back() {
        bottom_line(shell).render(row, buffer);
    }
}

fn bottom_line(shell: &Shell) -> Line<'_> {
    let panel = shell.page().is_none().then_some(shell.content.panel.is_some());
    let on_stage = shell.content.warning.as_ref().map(|warning| &warning.body);
    let say = |key| phrase(shell.language, key, &[]);
    if let Some(prompt) = &shell.prompt {
        let error = prompt.error.as_deref().map(|error| Span::styled(error, shell.theme.warning()));
        let typed = [
            say(prompt.label()).bold(),
            " ".into(),
            prompt.typed.as_str().into(),
            " ".reversed(),
            " ".into(),
        ];
        typed.into_iter().chain(error).collect()
    } else if let Some(failure) = shell.page().map_or(on_stage, |page| page.warning.as_ref()) {
        Line::styled(failure, shell.theme.warning())
    } else if !shell.said.is_empty() && panel != Some(true) {
        Line::raw(&shell.said)
    } else {
        Line::raw(say(match panel {
            None => "shell_keys_sheet",
            Some(true) => "shell_keys_panel",
            Some(false) => "shell_keys_board",
        }))
        .dim()
    }
}

/// The window's areas are whole characters. The clip matters only just after a resize.
fn rect(area: Area, buffer: &Buffer) -> Rect {
    Rect::new(area.x as u16, area.y as u16, area.width as u16, area.height as u16)
        .intersection(buffer.area)
}

fn wrapped(text: &str, width: u16) -> Vec<Line<'static>> {
    let lines = textwrap::wrap(text, crate::wrap::options(usize::from(width).max(1)));
    lines.into_iter().map(|line| Line::raw(line.into_owned())).collect()
}

/// The columns that the text takes, which is two for a Japanese character.
fn columns(text: &str) -> u16 {
    Span::raw(text).width().min(1000) as u16
}

/// The text, or as much of it as fits before an ellipsis.
fn shortened(mut text: String, width: u16) -> String {
    if columns(&text) > width {
        while columns(&text) >= width && text.pop().is_some() {}
        text.push('…');
    }
    text
}

/// Draws lines from `first` on, which it keeps in range, with an arrow where there are more.
fn scrolled(lines: &[Line], first: &mut usize, area: Rect, buffer: &mut Buffer) {
    let last_start = lines.len().saturating_sub(area.height.into());
    *first = (*first).min(last_start);
    lines[*first..].iter().zip(area.rows()).for_each(|(line, row)| line.render(row, buffer));
    let arrows = [
        (*first > 0, "▲", area.rows().next()),
        (*first < last_start, "▼", area.rows().next_back()),
    ];
    for (more, arrow, row) in arrows {
        if let Some(row) = row.filter(|_| more) {
            Line::raw(arrow).right_aligned().render(row, buffer);
        }
    }
}
