//! The board: paper, rules, digits and notes.
//!
//! Cells touch, so rules take no room of their own: an upright one is a sliver at the left of a
//! cell's first character, and a level one is an underline.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use samurai_core::{Area, CellView, Fill, Ink, Placement};

use super::rect;
use super::theme::{Mark, Theme};

struct Pen<'a> {
    buffer: &'a mut Buffer,
    clip: Rect,
    theme: Theme,
    camera: Placement,
    width: i32,
    height: i32,
    /// The top-left character of the cell being drawn.
    origin: (i32, i32),
}

/// The top row and the left column of each grid.
const GRIDS: [(i32, i32); 5] = [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)];

pub fn draw(
    cells: &[CellView],
    window: Area,
    camera: Placement,
    theme: Theme,
    buffer: &mut Buffer,
) {
    let (width, height) = (camera.scale as i32, camera.scale as i32 / 3);
    let clip = rect(window, buffer);
    let mut pen = Pen { buffer, clip, theme, camera, width, height, origin: (0, 0) };
    for cell in cells {
        let (row, column) = (cell.index / 21, cell.index % 21);
        pen.move_to(row, column);
        pen.paper(cell);
        pen.rules(row % 3 == 2, column % 3 == 0);
        pen.contents(cell);
    }
    for (top, left) in GRIDS {
        let middle = (top + 4) * 21 + left + 4;
        let marked = cells.iter().any(|cell| cell.index == middle && cell.marked);
        for row in (top..top + 9).filter(|_| marked) {
            pen.move_to(row, left);
            for y in 0..height {
                pen.put(0, y, "▌", theme.marked());
                pen.put_if_blank(9 * width - 1, y, "▐", theme.marked());
            }
        }
    }
}

impl Pen<'_> {
    fn move_to(&mut self, row: i32, column: i32) {
        self.origin =
            (self.camera.x as i32 + column * self.width, self.camera.y as i32 + row * self.height);
    }

    fn at(&mut self, x: i32, y: i32) -> Option<&mut ratatui::buffer::Cell> {
        let at = Position::new(
            (self.origin.0 + x).try_into().ok()?,
            (self.origin.1 + y).try_into().ok()?,
        );
        self.buffer.cell_mut(at).filter(|_| self.clip.contains(at))
    }

    fn put(&mut self, x: i32, y: i32, symbol: &str, style: Style) {
        if let Some(character) = self.at(x, y) {
            character.set_symbol(symbol).set_style(style);
        }
    }

    fn put_if_blank(&mut self, x: i32, y: i32, symbol: &str, style: Style) {
        if self.at(x, y).is_some_and(|character| character.symbol() == " ") {
            self.put(x, y, symbol, style);
        }
    }

    fn paper(&mut self, cell: &CellView) {
        let style = self.theme.paper(cell);
        for y in 0..self.height {
            (0..self.width).for_each(|x| self.put(x, y, " ", style));
        }
    }

    /// Thin rules need both room and colour to be told from thick ones.
    fn rules(&mut self, ends_box: bool, starts_box: bool) {
        let thin = self.height > 1 && self.theme == Theme::Colour;
        if ends_box || thin {
            let style = self.theme.rule(ends_box).underlined();
            (0..self.width).for_each(|x| self.put(x, self.height - 1, " ", style));
        }
        if starts_box || thin {
            let (sliver, rule) = (if starts_box { "▎" } else { "▏" }, self.theme.rule(starts_box));
            (0..self.height).for_each(|y| self.put(0, y, sliver, rule));
            // Where two rules cross they share one colour, and the thick one decides it.
            let thick = self.theme.rule(true);
            if ends_box {
                self.put(0, self.height - 1, sliver, thick);
            } else if starts_box {
                self.put(0, self.height - 1, sliver, thick.not_underlined());
            }
        }
    }

    fn contents(&mut self, cell: &CellView) {
        let (x, y) = (self.width / 2, (self.height - 1) / 2);
        let (plain, faint) = (self.theme == Theme::Plain, self.theme.note(Mark::None));
        if cell.digit != 0 {
            self.put(x, y, &cell.digit.to_string(), self.theme.ink(cell));
            if cell.ink == Ink::Mistake {
                self.put(x + 1, y, "!", self.theme.ink(cell));
            } else if plain && matches!(cell.fill, Fill::SameDigit | Fill::HintCause) {
                self.put(x + 1, y, "*", Style::new());
            }
        } else if cell.notes != 0 && self.height > 1 {
            self.notes(cell);
        } else if cell.notes != 0 {
            let mark = if cell.shaded_notes != 0 { Mark::Shaded } else { Mark::None };
            self.put(x, y, "…", self.theme.note(mark));
        } else if plain || self.height == 1 {
            let blank = match cell.fill {
                Fill::Peer | Fill::HintHouse if plain => "+",
                Fill::Shared if plain => ":",
                _ => "·",
            };
            self.put(x, y, blank, faint);
        }
    }

    /// Each note has its own place: in two rows of five, or in three of three.
    fn notes(&mut self, cell: &CellView) {
        for n in (0..9).filter(|n| cell.notes >> n & 1 == 1) {
            let (x, y) = match self.height {
                2 => (1 + n % 5, n / 5),
                _ => (self.width / 2 + (n % 3 - 1) * 2, (self.height - 3) / 2 + n / 3),
            };
            let marks = [
                (cell.crossed_notes, Mark::Crossed),
                (cell.shaded_notes, Mark::Shaded),
                (cell.ringed_notes, Mark::Ringed),
            ];
            let mark = marks.into_iter().find(|(notes, _)| notes >> n & 1 == 1);
            let style = self.theme.note(mark.map_or(Mark::None, |(_, mark)| mark));
            self.put(x, y, &(n + 1).to_string(), style);
        }
    }
}
