//! Cutting cells out of a picture, so that ink looks alike whatever the light and the paper.

use kurbo::Point;

use crate::grey::Grey;

/// A patch's width and height.
pub const SIDE: usize = 32;

/// How far a patch reaches beyond its cell on each side, in cells.
const MARGIN: f64 = 0.05;

/// Contrast below this is never taken for the ink of the page.
const FAINTEST_INK: f32 = 0.1;

/// A cell's place on the board, and its corners in the picture, clockwise from the top left.
#[derive(Clone, Copy)]
pub struct Outline {
    /// The row and the column.
    pub place: (usize, usize),
    /// In pixels.
    pub corners: [Point; 4],
}

/// One cell, ready for the network.
#[derive(Clone)]
pub struct Patch {
    /// Row after row: 0 for paper, and about 1 for ink as strong as that of the cells nearby.
    pub ink: Vec<f32>,
    /// The strongest ink in the middle of the cell, on the same scale.
    pub strength: f32,
    /// Whether the ink is lighter than the paper.
    pub is_light: bool,
}

impl Outline {
    /// Half of the cell's side, in samples.
    pub(crate) const HALF_CELL: f64 = SIDE as f64 / (2.0 + 4.0 * MARGIN);

    /// Whether the other cell is at most so many rows and columns away.
    pub(crate) fn is_within(&self, cells: usize, other: &Self) -> bool {
        self.place.0.abs_diff(other.place.0).max(self.place.1.abs_diff(other.place.1)) <= cells
    }

    /// Where a sample of the patch lies in the picture.
    pub(crate) fn point(&self, x: f64, y: f64) -> Point {
        let [x, y] = [x, y].map(|at| at / SIDE as f64 * (1.0 + 2.0 * MARGIN) - MARGIN);
        let [top_left, top_right, bottom_right, bottom_left] = self.corners;
        top_left.lerp(top_right, x).lerp(bottom_left.lerp(bottom_right, x), y)
    }

    /// The brightness of each sample of the patch.
    pub(crate) fn sample(&self, grey: &Grey) -> Vec<f32> {
        let side = self.corners[0].distance(self.corners[2]) / 2_f64.sqrt();
        let steps = ((side / SIDE as f64).round() as usize).clamp(1, 3);
        let mut samples = vec![0.0; SIDE * SIDE];
        for (y, x) in (0..SIDE * steps).flat_map(|y| (0..SIDE * steps).map(move |x| (y, x))) {
            let [across, down] = [x, y].map(|at| (at as f64 + 0.5) / steps as f64);
            let value = grey.at(self.point(across, down));
            samples[y / steps * SIDE + x / steps] += value / (steps * steps) as f32;
        }
        samples
    }
}

/// The indices of the samples that lie at least `border` from the patch's edge.
pub(crate) fn middle(border: usize) -> impl Iterator<Item = usize> + Clone {
    (border..SIDE - border).flat_map(move |y| (border..SIDE - border).map(move |x| y * SIDE + x))
}

/// The value that a share `below` of the values do not exceed, or 0 if there are none.
pub(crate) fn quantile(values: impl IntoIterator<Item = f32>, below: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values.select_nth_unstable_by((last as f32 * below).round() as usize, f32::total_cmp).1
}

/// A cell's paper, and how far its middle departs from that each way, as a share of the brighter.
struct Tones {
    paper: f32,
    darker: f32,
    lighter: f32,
}

/// Keeps the noise of a nearly black cell from counting as contrast.
const GLOOM: f32 = 20.0;

impl Tones {
    fn of(samples: &[f32]) -> Self {
        let paper = quantile(middle(4).map(|at| samples[at]), 0.5);
        let [low, high] =
            [0.02, 0.98].map(|share| quantile(middle(7).map(|at| samples[at]), share));
        let (darker, lighter) = ((paper - low) / (paper + GLOOM), (high - paper) / (high + GLOOM));
        Self { paper, darker: darker.max(0.0), lighter: lighter.max(0.0) }
    }
}

/// A patch for each outline.
pub fn cut(grey: &Grey, outlines: &[Outline]) -> Vec<Patch> {
    patches(outlines.iter().map(|outline| outline.sample(grey)).collect(), outlines)
}

/// A patch for each outline's samples.
pub(crate) fn patches(samples: Vec<Vec<f32>>, outlines: &[Outline]) -> Vec<Patch> {
    let tones: Vec<Tones> = samples.iter().map(|samples| Tones::of(samples)).collect();
    let is_mostly_light = tones.iter().map(|tones| tones.lighter - tones.darker).sum::<f32>() > 0.0;
    let inks: Vec<(bool, f32)> = (tones.iter())
        .map(|&Tones { darker, lighter, .. }| {
            let (usual, other) =
                if is_mostly_light { (lighter, darker) } else { (darker, lighter) };
            let is_reversed = other > 3.0 * usual + 0.25;
            (is_mostly_light != is_reversed, if is_reversed { other } else { usual })
        })
        .collect();
    let patches = samples.into_iter().enumerate().map(|(n, mut ink)| {
        let ((is_light, contrast), paper) = (inks[n], tones[n].paper);
        let nearby =
            outlines.iter().zip(&inks).filter(|(other, _)| other.is_within(4, &outlines[n]));
        // Scaling by the ink nearby keeps what shows through from the back of the page faint.
        let usual = quantile(nearby.map(|(_, ink)| ink.1), 0.92);
        let full = contrast.max(0.7 * usual).max(FAINTEST_INK);
        let range = (paper + GLOOM) * if is_light { full / (1.0 - full) } else { -full };
        ink.iter_mut().for_each(|value| *value = ((*value - paper) / range).clamp(-1.0, 1.5));
        Patch { ink, strength: contrast / full, is_light }
    });
    patches.collect()
}

impl Patch {
    /// The patch that its outline would give if it began at its next corner.
    pub fn turned(&self) -> Self {
        let ink = (0..SIDE * SIDE).map(|at| self.ink[at % SIDE * SIDE + SIDE - 1 - at / SIDE]);
        Self { ink: ink.collect(), ..*self }
    }
}
