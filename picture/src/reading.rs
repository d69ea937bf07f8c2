//! From what the cells seem to hold to a reading, or the reason for a refusal.

use samurai_core::PictureError;

use crate::doubts::{Reading, SURE, with_doubts};
use crate::inks;
use crate::pixels::Pixels;
use crate::repair::{Chances, Rules, repair};
use crate::sighting::Sighting;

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
    let unclear = cells.iter().filter(|cell| cell.certainty() < SURE).count();
    let is_full = givens > cells.len() * 19 / 20;
    // Another photo is quicker than dozens of questions, and safer, unless handwriting brought them.
    let most_doubts = cells.len() / if reading.is_playable && reading.is_played() { 4 } else { 10 };
    let is_hopeless = reading.doubts.len() > most_doubts;
    let inked = cells.iter().filter(|cell| cell.patch.strength > 0.8).count();
    match (is_hopeless, is_full) {
        _ if !reading.is_playable && givens < cells.len() / 10 && inked > 2 * digits => {
            Err(PictureError::Blurred)
        }
        (true, _) if reading.is_playable || unclear > digits / 8 => Err(PictureError::Blurred),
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
