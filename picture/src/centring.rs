//! Closing in on a board's digits, where they are small or stand off the middle of their cells.

use kurbo::{Rect, Vec2};

use crate::grey::Grey;
use crate::patch::{self, Outline, Patch, SIDE, quantile};
use crate::regions::regions;

/// The height, in samples, of the digits that the network reads best.
const BEST_HEIGHT: f64 = 16.5;

/// Digits this many samples off the middle bring the grid's lines well into their patches.
const BESIDE_LINES: f64 = 5.0;

/// Smaller outlines around the digits, and their patches, if those would be read better.
pub(crate) fn closer(
    grey: &Grey,
    outlines: &[Outline],
    patches: &[Patch],
) -> Option<(Vec<Patch>, Vec<Outline>)> {
    let mut blots: Vec<Rect> = patches.iter().filter_map(largest_blot).collect();
    // Either side may be the height, since it is not yet known which way is up.
    let size = |blot: &Rect| blot.size().max_side();
    // The larger blots are digits, and the smaller may be pencil marks.
    let height = f64::from(quantile(blots.iter().map(|blot| size(blot) as f32), 0.85));
    blots.retain(|blot| size(blot) > 0.75 * height);
    let median =
        |of: fn(&Rect) -> f64| f64::from(quantile(blots.iter().map(|blot| of(blot) as f32), 0.5));
    let centre = Vec2::new(median(|blot| blot.center().x), median(|blot| blot.center().y));
    let (zoom, half) = ((height / BEST_HEIGHT).clamp(0.6, 1.0), SIDE as f64 / 2.0);
    let offset = (centre - Vec2::splat(half)).hypot();
    if blots.len() < patches.len() / 12 || (zoom > 0.87 && offset < 2.5) {
        return None;
    }
    let reach = zoom * Outline::HALF_CELL;
    let corners = [(-reach, -reach), (reach, -reach), (reach, reach), (-reach, reach)];
    let closer = outlines.iter().map(|outline| Outline {
        corners: corners.map(|(x, y)| outline.point(centre.x + x, centre.y + y)),
        ..*outline
    });
    let closer = Vec::from_iter(closer);
    let mut samples = Vec::from_iter(closer.iter().map(|outline| outline.sample(grey)));
    // A few stray blots are more likely a board that was misplaced.
    if offset > BESIDE_LINES && blots.len() > patches.len() / 6 {
        samples.iter_mut().for_each(|samples| rub_out_lines(samples));
    }
    Some((patch::patches(samples, &closer), closer))
}

/// Takes from each row and column the ink that runs along nearly all of it, as no digit's does.
fn rub_out_lines(samples: &mut [f32]) {
    let paper = quantile(samples.iter().copied(), 0.5);
    for (first, step) in (0..SIDE).flat_map(|n| [(n * SIDE, 1), (n, SIDE)]) {
        let line = (0..SIDE).map(|n| first + n * step);
        let [low, high] =
            [0.25, 0.75].map(|share| quantile(line.clone().map(|at| samples[at] - paper), share));
        let ink = 0_f32.clamp(low, high);
        for at in line {
            samples[at] -= (samples[at] - paper).clamp(ink.min(0.0), ink.max(0.0));
        }
    }
}

/// The bounds of the largest piece of ink that stays clear of the patch's edges.
fn largest_blot(patch: &Patch) -> Option<Rect> {
    // The grid's lines are taken out, since a digit may touch one.
    let is_line = |first: usize, step: usize| {
        (0..SIDE).filter(|n| patch.ink[first + n * step] > 0.3).count() > SIDE * 7 / 8
    };
    let lines: [[bool; 2]; SIDE] =
        std::array::from_fn(|n| [is_line(n * SIDE, 1), is_line(n, SIDE)]);
    let is_paper = |at: usize| patch.ink[at] < 0.45 || lines[at / SIDE][0] || lines[at % SIDE][1];
    let is_paper: Vec<bool> = (0..SIDE * SIDE).map(is_paper).collect();
    let blots = regions(&is_paper, SIDE).into_iter().filter_map(|runs| {
        let runs = runs.iter().map(|run| {
            Rect::new(run.start.into(), run.row.into(), run.end.into(), (run.row + 1).into())
        });
        runs.reduce(|bounds, run| bounds.union(run))
    });
    let inside = Rect::new(1.0, 1.0, SIDE as f64 - 1.0, SIDE as f64 - 1.0);
    blots
        .filter(|&blot| inside.contains_rect(blot) && blot.size().max_side() < 0.85 * SIDE as f64)
        .max_by(|a, b| a.area().total_cmp(&b.area()))
}
