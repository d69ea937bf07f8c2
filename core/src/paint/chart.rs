//! Times of wins as dots, oldest first, with their running average as a line.

use super::canvas::{Anchor, Canvas, Font, Path};
use super::honours::disc;
use super::theme::Theme;
use crate::ui::area::Area;
use crate::ui::picture::Picture;
use crate::words::Text;

const HEIGHT: f64 = 160.0;
/// The distances between lines that a clock makes round, in seconds.
const STEPS: [u64; 10] = [5, 15, 30, 60, 120, 300, 600, 900, 1800, 3600];

pub(crate) struct Chart {
    pub dots: Vec<Dot>,
    /// What stands under the first dot, and under the last.
    pub ends: [String; 2],
    /// What a ring means.
    pub key: String,
    /// Whether the last dot is the game just won.
    pub marks_last: bool,
}

pub(crate) struct Dot {
    pub ms: u64,
    pub average_ms: u64,
    /// It is drawn as a ring.
    pub hollow: bool,
}

impl Chart {
    pub fn picture(self, width: f64, font_scale: f64, theme: &Theme) -> Picture {
        let scale = font_scale.clamp(1.0, 2.0);
        let (font, height) = (Font::regular(12.0 * scale), HEIGHT * (1.0 + scale) / 2.0);
        let (mut canvas, mut plot) =
            (Canvas::new(width, height), Area::new(0.0, 0.0, width, height));
        let lines = axis(self.dots.iter().flat_map(|dot| [dot.ms, dot.average_ms]));
        let (low, high) = (lines[0], lines[lines.len() - 1]);
        let labels = plot.cut_left(scale * if high >= 3_600_000 { 52.0 } else { 42.0 });
        let foot = plot.cut_bottom(24.0 * scale);
        plot.cut_top(10.0 * scale);
        let y = |ms: u64| plot.spot(0.0, (high - ms) as f64 / (high - low) as f64).1;
        let gaps = self.dots.len().saturating_sub(1).max(1) as f64;
        let x = |n: usize| plot.x + 8.0 + (plot.width - 16.0) * n as f64 / gaps;

        let mut rules = Path::default();
        for &ms in &lines {
            rules.line(&[(plot.x, y(ms)), (width, y(ms))]);
            let anchor =
                Anchor { at: (plot.x - 7.0, y(ms)), align: 1.0, width: labels.width - 7.0 };
            canvas.text(theme.secondary_text, font, anchor, Text::clock(ms).english);
        }
        canvas.stroke(theme.divider, 1.0, rules);
        for (words, align) in self.ends.into_iter().zip([0.0, 1.0]) {
            let anchor = Anchor { at: foot.spot(align, 0.65), align, width: foot.width * 0.3 };
            canvas.text(theme.secondary_text, font, anchor, words);
        }

        let dots = || self.dots.iter().enumerate();
        let trend: Vec<_> = dots().map(|(n, dot)| (x(n), y(dot.average_ms))).collect();
        let floor = [self.dots.len().saturating_sub(1), 0].map(|n| (x(n), y(low)));
        canvas.fill(
            theme.accent.faded(0.09),
            Path::of(|path| path.polygon(&[&trend[..], &floor].concat())),
        );
        canvas.stroke(theme.accent, 2.2, Path::of(|path| path.line(&trend)));
        let [mut solid, mut hollow] = [Path::default(), Path::default()];
        for (n, dot) in dots() {
            if dot.hollow { &mut hollow } else { &mut solid }.circle((x(n), y(dot.ms)), 3.0);
        }
        if self.dots.iter().any(|dot| dot.hollow) {
            let (x, y) = foot.spot(0.39, 0.65);
            hollow.circle((x, y), 3.0);
            let anchor = Anchor { at: (x + 8.0, y), align: 0.0, width: foot.width * 0.25 };
            canvas.text(theme.secondary_text, font, anchor, self.key);
        }
        canvas.fill(theme.accent.faded(0.6), solid);
        canvas.stroke(theme.accent.faded(0.7), 1.2, hollow);
        if let Some((n, dot)) = dots().next_back().filter(|_| self.marks_last) {
            canvas.fill(theme.card, disc((x(n), y(dot.ms)), 7.5));
            canvas.fill(theme.marker, disc((x(n), y(dot.ms)), 5.5));
        }
        canvas.finish()
    }
}

/// From two to five round times, lowest first, that enclose all the others.
fn axis(times: impl Iterator<Item = u64> + Clone) -> Vec<u64> {
    let (least, most) = (times.clone().min().unwrap_or(0), times.max().unwrap_or(0));
    let needed = (most - least).div_ceil(3000);
    let round = STEPS.into_iter().find(|&step| step >= needed);
    let step = 1000 * round.unwrap_or(needed.next_multiple_of(3600));
    let first = least / step;
    (first..=most.div_ceil(step).max(first + 1)).map(|n| n * step).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_axis_is_a_few_round_times_around_any_others() {
        let minutes = axis([430_000, 1_130_000].into_iter()).into_iter().map(|ms| ms / 60_000);
        assert_eq!(Vec::from_iter(minutes), [5, 10, 15, 20]);
        for times in [[0, 0], [60_000, 60_000], [1, 44_999], [7, crate::game::MAX_CLOCK_MS]] {
            let lines = axis(times.into_iter());
            assert!((2..=5).contains(&lines.len()), "{lines:?}");
            assert!(lines[0] <= times[0] && times[1] <= lines[lines.len() - 1]);
        }
    }
}
