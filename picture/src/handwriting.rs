//! Telling print from handwriting: a printed digit has twins on the page, and a written one has none.

use crate::patch::{Patch, SIDE, quantile};
use crate::sighting::Sighting;

/// The samples at a patch's edge that are left out, because the lines of the grid lie there.
const BORDER: usize = 5;
const INNER: usize = SIDE - 2 * BORDER;
/// How far one digit is moved over another, in samples.
const SLACK: usize = 2;
/// Added to every difference, so that perfect twins do not make near ones look far apart.
const NOISE: f32 = 0.004;
/// A difference this large from every other digit comes as often from a cell that was cut askew as from handwriting.
const BADLY_CUT: f32 = 0.17;

/// Corrects the network's view of which digits are printed, by what the page as a whole shows.
pub(crate) fn weigh(sightings: &mut [Sighting]) {
    let digits: Vec<u8> = sightings.iter().map(Sighting::digit).collect();
    let inked: Vec<usize> = (0..sightings.len()).filter(|&n| digits[n] != 0).collect();
    let glyphs: Vec<Vec<f32>> = inked.iter().map(|&n| softened(&sightings[n].patch)).collect();
    // For each digit, the others that were read alike, and how much each differs from it.
    let mut alike: Vec<Vec<(usize, f32)>> = vec![Vec::new(); inked.len()];
    for (a, b) in (0..inked.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
        if digits[inked[a]] == digits[inked[b]] {
            let apart = difference(&glyphs[a], &glyphs[b]) + NOISE;
            alike[a].push((b, apart));
            alike[b].push((a, apart));
        }
    }
    let nearest = |n: usize, among: &dyn Fn(usize) -> bool| {
        alike[n].iter().filter(|(other, _)| among(*other)).map(|&(_, apart)| apart).reduce(f32::min)
    };
    let usual = quantile((0..inked.len()).filter_map(|n| nearest(n, &|_| true)), 0.15);
    let odds_among = |among: &dyn Fn(usize) -> bool| -> Vec<f32> {
        let odds = inked.iter().enumerate().map(|(n, &cell)| {
            let by_twin = nearest(n, among).map_or(0.0, |apart| {
                match nearest(n, &|_| true) > Some(BADLY_CUT) {
                    true => -2.0,
                    false => (3.5 * (1.15 - (apart / usual).ln())).clamp(-6.0, 4.0),
                }
            });
            let twins = alike[n].iter().filter(|(_, apart)| *apart < 3.0 * usual).count();
            let by_network = 0.7 * log_odds(sightings[cell].printed).clamp(-6.0, 4.5);
            by_twin + if twins >= 4 { by_network.max(0.0) } else { by_network }
        });
        odds.collect()
    };
    // One hand can write a digit twice alike, so in the end only a twin that is surely printed counts.
    let first = odds_among(&|_| true);
    let odds = odds_among(&|other| first[other] > 3.2);
    // On a page with hardly any handwriting, an odd digit is more likely badly printed.
    let written = odds.iter().filter(|&&odds| odds < -2.0).count() as f32;
    let page = log_odds(1.0 - (written + 0.5) / (odds.len() + 1) as f32).max(0.0);
    for (&n, odds) in inked.iter().zip(odds) {
        sightings[n].printed = 1.0 / (1.0 + (-odds - page).exp());
    }
}

fn log_odds(chance: f32) -> f32 {
    (chance / (1.0 - chance).max(1e-6)).ln().clamp(-8.0, 8.0)
}

/// The patch blurred, so that a shift of less than a sample hardly changes it.
fn softened(patch: &Patch) -> Vec<f32> {
    [1, SIDE].into_iter().fold(patch.ink.clone(), |ink, step| {
        let at = |index: usize| ink[index.min(ink.len() - 1)].max(0.0);
        (0..ink.len()).map(|n| at(n.saturating_sub(step)) + at(n) + at(n + step)).collect()
    })
}

/// One less the correlation of two glyphs where they match best.
fn difference(a: &[f32], b: &[f32]) -> f32 {
    let rows = |top: usize, left: usize| (top..top + INNER).map(move |row| row * SIDE + left);
    let shifts = || BORDER - SLACK..=BORDER + SLACK;
    let correlations =
        shifts().flat_map(|top| shifts().map(move |left| (top, left))).map(|(top, left)| {
            // A sum for each column lets the processor do several at once.
            let mut sums = [[0.0; INNER]; 3];
            for (in_a, in_b) in rows(BORDER, BORDER).zip(rows(top, left)) {
                for (x, (a, b)) in
                    a[in_a..in_a + INNER].iter().zip(&b[in_b..in_b + INNER]).enumerate()
                {
                    sums[0][x] += a * b;
                    sums[1][x] += a * a;
                    sums[2][x] += b * b;
                }
            }
            let [both, a, b] = sums.map(|columns| columns.iter().sum::<f32>());
            both / (a * b).sqrt().max(1e-6)
        });
    1.0 - correlations.fold(0.0, f32::max)
}
