//! What surrounds the board: the top line, the pad, the tools and the panel.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;
use samurai_core::{CellView, Language, NodeRole, ReaderNode, Tone};

use super::theme::{Mark, Theme};
use super::{columns, rect, scrolled, shortened, wrapped};
use crate::play::shell::{Scroll, Shell};
use crate::words::phrase;

pub fn draw(shell: &Shell, cells: &[CellView], scroll: &mut Scroll, buffer: &mut Buffer) {
    let theme = shell.theme;
    for node in shell.nodes() {
        let area = rect(node.area, buffer);
        match node.role {
            NodeRole::Cell => {}
            NodeRole::Text => top_line(&node.lines, theme).centered().render(area, buffer),
            NodeRole::Button | NodeRole::Toggle => control(&node, area, shell).render(area, buffer),
        }
    }
    if let Some(panel) = &shell.content.panel {
        let area = rect(panel.area, buffer);
        let width = area.width.saturating_sub(1);
        let mut lines = vec![Line::default()];
        lines.extend(
            wrapped(&panel.title, width).into_iter().map(|line| line.style(theme.heading())),
        );
        lines.extend(wrapped(&panel.body, width));
        if cells.iter().any(|cell| cell.crossed_notes | cell.ringed_notes != 0) {
            lines.extend(key_to_marks(theme, shell.language, width));
            // The announcement spells out the notes, which cells of one row have no room to show.
            let spelt = shell.said.split_once(&panel.body).filter(|_| shell.camera.scale < 6.0);
            lines.extend(
                spelt
                    .into_iter()
                    .flat_map(|(_, spelt)| wrapped(spelt.trim(), width))
                    .map(Line::dim),
            );
        }
        scrolled(&lines, &mut scroll.lines, area, buffer);
    }
}

/// The clock if it shows, the level and the mistakes.
fn top_line(parts: &[String], theme: Theme) -> Line<'static> {
    let [clock @ .., title, tally] = parts else { return Line::default() };
    let clock = clock.iter().map(|clock| format!("{clock}   ").into());
    clock
        .chain([Span::styled(title.clone(), theme.heading()), format!("   {tally}").into()])
        .collect()
}

fn key_to_marks(theme: Theme, language: Language, width: u16) -> Vec<Line<'static>> {
    let marks = [
        ("shell_mark_disc", Mark::Shaded),
        ("shell_mark_ring", Mark::Ringed),
        ("shell_mark_crossed", Mark::Crossed),
    ];
    let (mut lines, mut line) = (vec![Line::default()], Line::default());
    for (key, mark) in marks {
        let word = Span::styled(phrase(language, key, &[]), theme.note(mark));
        if line.width() + word.width() > width.into() {
            lines.push(std::mem::take(&mut line));
        }
        line.extend([word, " ".into()]);
    }
    lines.push(line);
    lines
}

fn control(node: &ReaderNode, area: Rect, shell: &Shell) -> Text<'static> {
    let (theme, label) = (shell.theme, &node.lines[0]);
    let focused = shell.content.focus.as_ref() == Some(&node.id);
    let style = theme.control(node.tone, node.enabled, focused || node.on);
    let beside = |others: u16| shortened(label.clone(), area.width.saturating_sub(others));
    let keyed = || {
        let key = format!("{} ", shortcut(&node.id).unwrap_or(" "));
        let label = Span::styled(beside(columns(&key)), style);
        Line::from(vec![key.dim(), label])
    };
    let in_panel = shell.content.panel.is_some() && area.y > 0;
    match node.id.split('_').next() {
        _ if in_panel && columns(label) + 4 > area.width => {
            Span::styled(format!("[{}]", beside(2)), style).into()
        }
        _ if in_panel => Span::styled(format!("[ {label} ]"), style).into(),
        Some("digit") => Text::from(vec![
            Span::styled(format!(" {label} "), style.bold()).into(),
            format!("{:>2}", node.lines[1..].concat()).dim().into(),
        ]),
        Some("focus") => {
            let is_marked = node.tone == Tone::Primary;
            let style = if is_marked { style.patch(theme.marked()) } else { style };
            let lead = if columns(label) < 2 { " " } else { "" };
            let rest = if is_marked { "*" } else { " " };
            Span::styled(format!("{lead}{label}{rest}"), style).into()
        }
        _ if area.y == 0 && area.x > 0 => keyed().right_aligned().into(),
        _ => keyed().into(),
    }
}

fn shortcut(id: &str) -> Option<&'static str> {
    Some(match id {
        "menu" => "P",
        "tools" | "task" => "T",
        "back" => "Esc",
        "map" => "M",
        "undo" => "Z",
        "redo" => "Y",
        "erase" => "0",
        "notes" => "N",
        "hint" => "H",
        "pairs" => "L",
        "play" | "next" => "⏎",
        _ => return None,
    })
}
