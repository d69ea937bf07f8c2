//! A solve from left to right, with a lane for each grid.
//!
//! ```text
//!          (2)      (1)
//! TL  |||||░░░     ░░░░░░    ||      | a right digit
//! C        ░░░||x||▓▓▓▓▓▓|||         x a mistake
//!     0:00                  42:10    ░ a stall, ▓ in the grid that was zoomed into
//! ```

use super::canvas::{Anchor, Canvas, Font, Path};
use super::honours::disc;
use super::theme::Theme;
use crate::board::Grid;
use crate::review::{EntryKind, Timeline};
use crate::ui::area::{Area, Point};
use crate::ui::layout::ems;
use crate::ui::picture::Picture;

/// What the key under the lanes explains.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Symbol {
    Entry(EntryKind),
    Stall,
    Break,
}

pub(crate) struct TimelineChart<'a> {
    pub timeline: &'a Timeline,
    /// How many of the longest stalls are numbered.
    pub numbered: usize,
    pub grids: [String; 5],
    /// What the clock read at the start and at the end.
    pub ends: [String; 2],
    pub key: Vec<(Symbol, String)>,
}

impl TimelineChart<'_> {
    pub fn picture(self, width: f64, font_scale: f64, theme: &Theme) -> Picture {
        let (timeline, font) = (self.timeline, Font::medium(12.0 * font_scale.clamp(0.85, 2.5)));
        let line = font.size + 10.0;
        let key_places = self.key_places(width, font);
        let key_lines = key_places.last().map_or(0.0, |&(_, row)| row + 1.0);
        let height = line * (7.0 + key_lines) + 8.0;
        let (mut canvas, mut plot) =
            (Canvas::new(width, height), Area::new(0.0, 0.0, width, height));
        let (numbers, key) = (plot.cut_top(line + 4.0), plot.cut_bottom(line * key_lines));
        let (foot, labels) = (plot.cut_bottom(line + 4.0), plot.cut_left(font.size * 2.4));
        let x =
            |ms: u64| plot.x + 6.0 + (plot.width - 12.0) * ms as f64 / timeline.ms.max(1) as f64;
        let lane = |grid: Grid| plot.y + line * (grid as usize as f64 + 0.5);
        let label = |canvas: &mut Canvas, at, align, width, words| {
            canvas.text(theme.secondary_text, font, Anchor { at, align, width }, words);
        };

        let mut lanes = Path::default();
        for (grid, name) in Grid::ALL.into_iter().zip(self.grids) {
            lanes.rounded(Area::around((plot.centre().0, lane(grid)), plot.width, line - 4.0), 4.0);
            label(&mut canvas, (0.0, lane(grid)), 0.0, labels.width - 4.0, name);
        }
        canvas.fill(theme.accent.faded(0.07), lanes);
        for (words, align) in self.ends.into_iter().zip([0.0, 1.0]) {
            let at = (plot.spot(align, 0.0).0, foot.centre().1 - 2.0);
            label(&mut canvas, at, align, plot.width / 2.0, words);
        }

        let [mut bands, mut zoomed] = [Path::default(), Path::default()];
        for stall in &timeline.stalls {
            let (left, right) = (x(stall.from_ms), x(stall.from_ms + stall.ms));
            let band = Area::new(left, plot.y, right - left, plot.height)
                .middle(right - left - 1.0, plot.height);
            bands.rounded(band, 3.0);
            if let Some((grid, _)) = stall.zoomed_into() {
                zoomed.rounded(
                    Area::around((band.centre().0, lane(grid)), band.width, line - 4.0),
                    3.0,
                );
            }
        }
        canvas.fill(theme.glow.faded(0.3), bands);
        canvas.fill(theme.glow, zoomed);
        for &ms in &timeline.breaks {
            draw(&mut canvas, Symbol::Break, &[(x(ms), plot.centre().1)], plot.height, theme);
        }
        for kind in [EntryKind::Right, EntryKind::Unnoticed, EntryKind::Mistake] {
            let places = timeline.entries_of(kind).map(|entry| (x(entry.at_ms), lane(entry.grid)));
            draw(&mut canvas, Symbol::Entry(kind), &Vec::from_iter(places), line - 10.0, theme);
        }

        let stalls = timeline.stalls.iter().take(self.numbered);
        let middles = Vec::from_iter(stalls.map(|stall| x(stall.from_ms + stall.ms / 2)));
        for (number, &middle) in (1..).zip(&middles) {
            let at = (spread(middle, &middles, line, width), numbers.y + line / 2.0);
            canvas.stroke(theme.marker, 1.2, Path::of(|path| path.line(&[at, (middle, plot.y)])));
            canvas.fill(theme.marker, disc(at, line / 2.0 - 2.0));
            let anchor = Anchor::centred(at, line);
            canvas.text(theme.card, Font::bold(font.size), anchor, format!("{number}"));
        }

        for ((symbol, words), (left, row)) in self.key.into_iter().zip(key_places) {
            let y = key.y + line * (row + 0.5);
            draw(&mut canvas, symbol, &[(left + font.size / 2.0, y)], font.size, theme);
            let left = left + font.size + 5.0;
            label(&mut canvas, (left, y), 0.0, width - left, words);
        }
        canvas.finish()
    }

    /// The left edge and the row of each item of the key, which wraps.
    fn key_places(&self, width: f64, font: Font) -> Vec<(f64, f64)> {
        let (mut left, mut row, mut places) = (0.0, 0.0, Vec::new());
        for (_, words) in &self.key {
            let needed = font.size * (1.1 * ems(words) + 1.0) + 5.0;
            if left > 0.0 && left + needed > width {
                (left, row) = (0.0, row + 1.0);
            }
            places.push((left, row));
            left += needed + font.size;
        }
        places
    }
}

/// Moves a number aside, so that those of stalls that are close together do not overlap.
fn spread(middle: f64, all: &[f64], room: f64, width: f64) -> f64 {
    let between = |from: f64, to: f64| all.iter().filter(|&&x| from < x && x <= to).count() as f64;
    let pushed = all.iter().filter(|&&x| x <= middle).map(|&x| x + room * between(x, middle));
    pushed.fold(middle, f64::max).min(width - room * (between(middle, width) + 0.5))
}

fn draw(canvas: &mut Canvas, symbol: Symbol, places: &[Point], height: f64, theme: &Theme) {
    let (mut path, half, arm) = (Path::default(), height / 2.0, height / 3.0);
    for &(x, y) in places {
        match symbol {
            Symbol::Entry(EntryKind::Right) => path.line(&[(x, y - half), (x, y + half)]),
            Symbol::Entry(EntryKind::Mistake) => {
                path.line(&[(x - arm, y - arm), (x + arm, y + arm)]);
                path.line(&[(x - arm, y + arm), (x + arm, y - arm)]);
            }
            Symbol::Entry(EntryKind::Unnoticed) => path.circle((x, y), arm),
            Symbol::Stall => path.rounded(Area::around((x, y), height, height), 3.0),
            Symbol::Break => (0..=(height / 5.0) as u32).for_each(|dash| {
                let top = y - half + 5.0 * f64::from(dash);
                path.line(&[(x, top), (x, top + 1.5)]);
            }),
        }
    }
    match symbol {
        Symbol::Entry(EntryKind::Right) => canvas.stroke(theme.accent, 1.2, path),
        Symbol::Entry(_) => {
            canvas.stroke(theme.card, 5.0, path.clone());
            canvas.stroke(theme.danger, 2.0, path);
        }
        Symbol::Stall => canvas.fill(theme.glow.faded(0.65), path),
        Symbol::Break => canvas.stroke(theme.secondary_text, 1.4, path),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_numbers_of_stalls_keep_their_order_and_never_overlap() {
        for middles in [[40.0, 150.0, 250.0], [40.0, 42.0, 44.0], [290.0, 292.0, 294.0]] {
            let places = middles.map(|middle| spread(middle, &middles, 22.0, 300.0));
            assert!(places.windows(2).all(|pair| pair[1] - pair[0] >= 22.0), "{places:?}");
            assert!(places[2] <= 300.0 - 11.0, "{places:?}");
        }
    }
}
