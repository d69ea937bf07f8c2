//! A page, as one column of text in the middle of the terminal.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use samurai_core::{Fact, Item, Page, PageRow};

use super::{Theme, columns, scrolled, shortened, wrapped};
use crate::play::shell::Scroll;

const WIDEST: u16 = 62;

/// The page's lines, and where its controls are among them.
struct Column<'a> {
    lines: Vec<Line<'static>>,
    targets: Vec<(Rect, String)>,
    width: u16,
    theme: Theme,
    focus: Option<&'a str>,
}

/// Returns where each control was drawn. One that is scrolled away has an empty area.
pub fn draw(
    shown: &Page,
    focus: Option<&str>,
    theme: Theme,
    scroll: &mut Scroll,
    area: Rect,
    buffer: &mut Buffer,
) -> Vec<(Rect, String)> {
    // The last two columns are for the scroll arrows.
    let width = area.width.saturating_sub(2).min(WIDEST);
    let mut page = Column { lines: Vec::new(), targets: Vec::new(), width, theme, focus };
    page.page(shown);

    let height = area.height.min(page.lines.len().try_into().unwrap_or(u16::MAX));
    let (x, y) = ((area.width - width) / 2, (area.height - height) / 3);
    let column = Rect::new(x, y, width + 2, height).intersection(area);
    if scroll.shown_focus.as_deref() != focus {
        scroll.shown_focus = focus.map(str::to_owned);
        if let Some((place, _)) = page.targets.iter().find(|(_, id)| Some(id.as_str()) == focus) {
            let line = usize::from(place.y);
            let least = (line + 3).saturating_sub(height.into()).min(line);
            scroll.lines = scroll.lines.min(line.saturating_sub(5)).max(least);
        }
    }
    scrolled(&page.lines, &mut scroll.lines, column, buffer);
    let on_screen = |place: Rect| match usize::from(place.y).checked_sub(scroll.lines) {
        Some(line) => Rect { x: x + place.x, y: y + line as u16, ..place }.intersection(column),
        None => Rect::ZERO,
    };
    page.targets.into_iter().map(|(place, id)| (on_screen(place), id)).collect()
}

impl Column<'_> {
    fn page(&mut self, page: &Page) {
        self.paragraph(&page.title, self.theme.heading());
        if let Some(close) = &page.close {
            self.at_the_end(close, format!("[ {} ]", close.label));
        }
        page.subtitle.iter().for_each(|subtitle| self.paragraph(subtitle, Style::new().dim()));
        // A picture cannot be shown, though what can be pressed in it can.
        let shows =
            |row: &PageRow| !matches!(row, PageRow::Picture { nodes, .. } if nodes.is_empty());
        for group in page.groups.iter().filter(|group| group.rows.iter().any(shows)) {
            self.lines.push(Line::default());
            group.heading.iter().for_each(|heading| self.paragraph(heading, Style::new().bold()));
            group.rows.iter().for_each(|row| self.row(row));
        }
    }

    fn row(&mut self, row: &PageRow) {
        match row {
            PageRow::Paragraph { text } => self.paragraph(text, Style::new()),
            PageRow::Fact { fact } => self.fact(&fact.label, &fact.value),
            PageRow::Figures { facts } => self.figures(facts),
            PageRow::Choice { options } => {
                self.lines.push(Line::default());
                for option in options {
                    let text = format!("{} {}", if option.on { "●" } else { "○" }, option.label);
                    self.make_room(columns(&text));
                    self.append(option, text);
                    self.push("  ".into());
                }
            }
            PageRow::Switch { item } => {
                self.control_line(
                    item,
                    format!("[{}] {}", if item.on { "x" } else { " " }, item.label),
                );
            }
            PageRow::Button { item, accessory } => {
                self.button(item);
                accessory.iter().for_each(|accessory| self.at_the_end(accessory, "[x]".to_owned()));
            }
            PageRow::Buttons { items } => items.iter().for_each(|item| self.button(item)),
            PageRow::Field { item, text, .. } => {
                self.lines.push(format!("{}: ", item.label).into());
                self.append(item, format!("{text:_<20}"));
            }
            PageRow::Slider { item, words, .. } => self.fact(&item.label, words),
            PageRow::Picture { nodes, .. } => nodes.iter().for_each(|node| {
                self.button(&Item {
                    id: node.id.clone(),
                    label: node.lines[0].clone(),
                    detail: node.lines.get(1).cloned(),
                    spoken: node.label.clone(),
                    icon: None,
                    tone: node.tone,
                    enabled: node.enabled,
                    on: node.on,
                });
            }),
        }
    }

    fn button(&mut self, item: &Item) {
        self.control_line(item, format!("[ {} ]", item.label));
    }

    fn paragraph(&mut self, text: &str, style: Style) {
        let lines = wrapped(text, self.width);
        self.lines.extend(lines.iter().map(|line| Span::styled(line.to_string(), style).into()));
    }

    fn fact(&mut self, label: &str, value: &str) {
        self.paragraph(label, Style::new());
        for line in wrapped(value, self.width) {
            self.align_right(line.width() as u16);
            self.push(line.to_string().bold());
        }
    }

    /// Side by side, or one to a line if any is too wide for that.
    fn figures(&mut self, facts: &[Fact]) {
        let room = self.width / facts.len().max(1) as u16;
        let texts = facts.iter().flat_map(|fact| [&fact.label, &fact.value]);
        if texts.map(|text| columns(text)).any(|width| width >= room) {
            return facts.iter().for_each(|fact| self.fact(&fact.label, &fact.value));
        }
        let centred = |text: &str| {
            let spare = usize::from(room - columns(text));
            format!("{}{text}{}", " ".repeat(spare / 2), " ".repeat(spare.div_ceil(2)))
        };
        self.lines.push(facts.iter().map(|fact| centred(&fact.value).bold()).collect());
        self.lines.push(facts.iter().map(|fact| centred(&fact.label).dim()).collect());
    }

    fn control_line(&mut self, control: &Item, text: String) {
        self.lines.push(Line::default());
        self.append(control, shortened(text, self.width));
        let Some(detail) = &control.detail else { return };
        for line in wrapped(detail, self.width.saturating_sub(2)) {
            self.make_room(line.width() as u16 + 2);
            self.push(format!("  {line}").dim());
        }
    }

    fn at_the_end(&mut self, control: &Item, text: String) {
        self.align_right(columns(&text));
        self.append(control, text);
    }

    fn align_right(&mut self, width: u16) {
        self.make_room(width + 1);
        self.push(" ".repeat(self.width.saturating_sub(self.used() + width).into()).into());
    }

    /// Starts a new line, unless the last has so many columns left.
    fn make_room(&mut self, width: u16) {
        if self.used() + width > self.width {
            self.lines.push(Line::default());
        }
    }

    fn append(&mut self, control: &Item, text: String) {
        let span = Span::styled(
            text,
            self.theme.control(control.tone, control.enabled, self.focus == Some(&control.id)),
        );
        let place = Rect::new(self.used(), self.lines.len() as u16 - 1, span.width() as u16, 1);
        self.targets.push((place, control.id.clone()));
        self.push(span);
    }

    fn push(&mut self, span: Span<'static>) {
        if let Some(line) = self.lines.last_mut() {
            line.push_span(span);
        }
    }

    /// The width of the last line.
    fn used(&self) -> u16 {
        self.lines.last().map_or(0, |line| line.width().min(1000) as u16)
    }
}
