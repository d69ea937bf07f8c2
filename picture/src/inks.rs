//! Sorting printed digits by colour, since an app or an answer page shows givens in their own.

use std::collections::BTreeMap;

use crate::patch::{SIDE, middle};
use crate::pixels::Pixels;
use crate::sighting::Sighting;

type Colour = [f32; 3];
/// Cells, by their index, with their inks.
type Inked = Vec<(usize, Colour)>;

/// The least distance between two inks, in levels of red, green and blue.
const DISTINCT: f32 = 50.0;
/// The same within one of those inks, where a thin digit can look paler than the rest.
const THIRD_INK: f32 = 130.0;

/// The cells that share an ink which others lack, each with the chance that it really has that ink.
pub(crate) type Group = BTreeMap<usize, f32>;

/// Every such group, smallest first. It also holds the cells that only just fell outside it.
pub(crate) fn groups(pixels: Pixels, sightings: &[Sighting]) -> Vec<Group> {
    let printed =
        sightings.iter().enumerate().filter(|(_, cell)| cell.digit() != 0 && cell.printed > 0.5);
    let mut unsplit: Vec<Inked> =
        vec![printed.map(|(n, cell)| (n, colour_at(pixels, cell, 0.0))).collect()];
    let mut groups = Vec::new();
    while let Some(cells) = unsplit.pop() {
        let Some((parts, [one, other])) = split(&cells) else { continue };
        let is_too_near = !groups.is_empty() && distance(one, other) < THIRD_INK;
        let is_the_light =
            || is_shade(pixels, &parts, [one, other], sightings) || !mingle(&parts, sightings);
        if is_too_near || is_of_one_hue(one, other) && is_the_light() {
            continue;
        }
        for [own, rival] in [[one, other], [other, one]] {
            let chances = cells.iter().map(|&(n, colour)| {
                let nearer =
                    (distance(colour, rival) - distance(colour, own)) / distance(own, rival);
                (n, 1.0 / (1.0 + (-7.0 * nearer).exp()))
            });
            groups.push(chances.filter(|&(_, chance)| chance > 0.05).collect());
        }
        unsplit.extend(parts);
    }
    groups.sort_by_key(Group::len);
    groups
}

fn is_of_one_hue(one: Colour, other: Colour) -> bool {
    let hue = |colour: Colour| colour.map(|level| level - colour.iter().sum::<f32>() / 3.0);
    distance(hue(one), hue(other)) < DISTINCT / 2.0
}

/// Whether the paper differs between the parts by at least half as much as the ink does.
fn is_shade(pixels: Pixels, parts: &[Inked; 2], inks: [Colour; 2], sightings: &[Sighting]) -> bool {
    let paper = |&(n, _): &(usize, Colour)| colour_at(pixels, &sightings[n], 0.6);
    let papers = parts.each_ref().map(|part| mean(part.iter().map(paper)));
    let step = |[a, b]: [Colour; 2]| (a.iter().sum::<f32>() / b.iter().sum::<f32>()).ln();
    step(papers) / step(inks) > 0.5
}

/// Entries stand among the givens, while glare pales all the ink of one region.
fn mingle([one, other]: &[Inked; 2], sightings: &[Sighting]) -> bool {
    let (few, many) = if one.len() < other.len() { (one, other) } else { (other, one) };
    let touch = |a: usize, b: usize| sightings[a].outline.is_within(1, &sightings[b].outline);
    let touching = few.iter().filter(|a| many.iter().any(|b| touch(a.0, b.0)));
    2 * touching.count() > few.len()
}

/// The colour of the cell's middle, a share of the way from its thickest ink to its barest paper.
fn colour_at(pixels: Pixels, cell: &Sighting, share: f32) -> Colour {
    let mut samples: Vec<usize> = middle(7).collect();
    samples.sort_by(|&a, &b| cell.patch.ink[b].total_cmp(&cell.patch.ink[a]));
    let points = samples[(share * samples.len() as f32) as usize..][..8]
        .iter()
        .map(|at| cell.outline.point((at % SIDE) as f64 + 0.5, (at / SIDE) as f64 + 0.5));
    mean(points.map(|point| pixels.colour(point).map(f32::from)))
}

/// Two-means clustering, if the two inks that it finds lie well apart.
fn split(cells: &[(usize, Colour)]) -> Option<([Inked; 2], [Colour; 2])> {
    let centre = |cells: &[(usize, Colour)]| mean(cells.iter().map(|&(_, colour)| colour));
    let all = centre(cells);
    let oddest = cells.iter().max_by(|a, b| distance(a.1, all).total_cmp(&distance(b.1, all)))?;
    let (mut inks, mut parts) = ([all, oddest.1], [Vec::new(), Vec::new()]);
    for _ in 0..8 {
        let is_first =
            |cell: &&(usize, Colour)| distance(cell.1, inks[0]) < distance(cell.1, inks[1]);
        parts = <[Vec<_>; 2]>::from(cells.iter().partition::<Vec<_>, _>(is_first));
        inks = [centre(&parts[0]), centre(&parts[1])];
    }
    let spread = (0..2).flat_map(|n| parts[n].iter().map(move |cell| distance(cell.1, inks[n])));
    let spread = spread.sum::<f32>() / cells.len() as f32;
    let is_split = parts.iter().all(|part| !part.is_empty());
    (is_split && distance(inks[0], inks[1]) > DISTINCT.max(4.5 * spread)).then_some((parts, inks))
}

fn mean(colours: impl ExactSizeIterator<Item = Colour>) -> Colour {
    let count = colours.len() as f32;
    colours.fold([0.0; 3], |sum, colour| [0, 1, 2].map(|n| sum[n] + colour[n] / count))
}

fn distance(a: Colour, b: Colour) -> f32 {
    a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt()
}
