//! From what the cells seem to hold to givens, entries and doubts.

use std::collections::BTreeSet;

use samurai_core::PictureError;

use crate::inks;
use crate::pixels::Pixels;
use crate::repair::{Chances, Repaired, Rules, Verdict, likeliest, repair};
use crate::sighting::Sighting;

/// A board of either shape. Cells are counted in reading order, and 0 is a blank.
pub struct Reading {
    /// A digit for each cell.
    pub givens: Vec<u8>,
    /// A digit for each cell.
    pub entries: Vec<u8>,
    /// The cells for a person to check.
    pub doubts: BTreeSet<usize>,
    /// Whether the givens have one solution.
    pub is_playable: bool,
}

/// A given or a blank that is less likely than this is doubtful.
const SURE: f32 = 0.9;
/// The same on a board that needed repair, where other mistakes are likelier.
const SURE_AFTER_REPAIR: f32 = 0.98;

pub(crate) fn settle(
    pixels: Pixels,
    cells: &[Sighting],
    rules: Rules,
) -> Result<Reading, PictureError> {
    let digits = cells.iter().filter(|cell| cell.digit() != 0).count();
    if digits < cells.len() / 30 {
        return Err(PictureError::Empty);
    }
    let groups = inks::groups(pixels, cells);
    let by_ink = groups.iter().filter(|group| could_be_givens(group, cells)).find_map(|group| {
        let chances = chances_of_givens(cells, |n| group.get(&n).copied().unwrap_or(0.0));
        Some((Some(repair(&chances, rules).filter(|found| found.changed.len() <= 3)?), chances))
    });
    let (repaired, chances) = by_ink.unwrap_or_else(|| {
        let chances = chances_of_givens(cells, |_| 1.0);
        (repair(&chances, rules), chances)
    });
    let reading = with_doubts(cells, &chances, repaired, rules);

    let givens = reading.givens.iter().filter(|&&digit| digit != 0).count();
    let unclear =
        cells.iter().filter(|cell| cell.chances[usize::from(cell.digit())] < SURE).count();
    let is_full = givens > cells.len() * 19 / 20;
    let is_hopeless = reading.doubts.len() > cells.len() / if reading.is_playable { 4 } else { 10 };
    let inked = cells.iter().filter(|cell| cell.patch.strength > 0.8).count();
    match (is_hopeless, is_full) {
        _ if !reading.is_playable && givens < cells.len() / 10 && inked > 2 * digits => {
            Err(PictureError::Blurred)
        }
        (true, _) if unclear > digits / 8 => Err(PictureError::Blurred),
        (true, _) => Err(PictureError::Clashing),
        (false, true) => Err(PictureError::Solved),
        (false, false) => Ok(reading),
    }
}

/// Whether a group is large enough, and the rest are not just one digit that an app highlights.
fn could_be_givens(group: &inks::Group, cells: &[Sighting]) -> bool {
    let others = cells.iter().enumerate().filter(|(n, _)| !group.contains_key(n));
    let others: Vec<u8> =
        others.map(|(_, cell)| cell.digit()).filter(|&digit| digit != 0).collect();
    let is_highlight = others.len() > 2 && others.iter().all(|&digit| digit == others[0]);
    (cells.len() / 7..cells.len() * 3 / 4).contains(&group.len()) && !is_highlight
}

fn chances_of_givens(cells: &[Sighting], has_their_ink: impl Fn(usize) -> f32) -> Vec<Chances> {
    let chances = cells.iter().enumerate().map(|(n, cell)| {
        let printed = cell.printed * if cell.digit() == 0 { 1.0 } else { has_their_ink(n) };
        let mut chances = cell.chances.map(|chance| chance * printed);
        chances[0] = cell.chances[0] + (1.0 - cell.chances[0]) * (1.0 - printed);
        chances
    });
    chances.collect()
}

fn with_doubts(
    cells: &[Sighting],
    chances: &[Chances],
    repaired: Option<Repaired>,
    rules: Rules,
) -> Reading {
    // Either cell of a clash may be the wrong one, whichever the repair chose.
    let first: Vec<u8> = chances.iter().map(likeliest).collect();
    let mut doubts = clashing(first.clone(), rules);
    let (givens, solution) = repaired.map_or((first, None), |mut repaired| {
        doubts.append(&mut repaired.changed);
        (repaired.givens, Some(repaired.solution))
    });
    let sure = if solution.is_some() && doubts.is_empty() { SURE } else { SURE_AFTER_REPAIR };
    doubts.extend((0..cells.len()).filter(|&n| chances[n][usize::from(givens[n])] < sure));

    let mut entries = vec![0; cells.len()];
    for (n, cell) in
        cells.iter().enumerate().filter(|&(n, cell)| givens[n] == 0 && cell.digit() != 0)
    {
        entries[n] = cell.digit();
        // A misread entry would be shown to the player as a mistake of their own.
        let is_wrong = solution.as_ref().is_some_and(|solution| solution[n] != entries[n]);
        if is_wrong && cell.chances[usize::from(entries[n])] < 0.999 {
            doubts.insert(n);
        }
    }
    // One or two entries may as well be givens that look odd.
    let entered: Vec<usize> = (0..cells.len()).filter(|&n| entries[n] != 0).collect();
    doubts.extend(Some(entered).filter(|entered| entered.len() <= 3).into_iter().flatten());
    Reading { givens, entries, doubts, is_playable: solution.is_some() }
}

fn clashing(mut givens: Vec<u8>, rules: Rules) -> BTreeSet<usize> {
    let mut cells = BTreeSet::new();
    while let Verdict::Clash(pair) = rules(&givens) {
        givens[pair[0]] = 0;
        cells.extend(pair);
    }
    cells
}
