//! A reading, with the cells that a person should check.

use std::collections::BTreeSet;

use crate::repair::{Chances, Repaired, Rules, Verdict, likeliest};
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

impl Reading {
    /// Whether it has more entries than misread print would account for.
    pub(crate) fn is_played(&self) -> bool {
        self.entries.iter().filter(|&&digit| digit != 0).count() > self.entries.len() / 16
    }
}

/// A given or a blank that is less likely than this is doubtful.
pub(crate) const SURE: f32 = 0.9;
/// The same on a board that needed repair, where other mistakes are likelier.
const SURE_AFTER_REPAIR: f32 = 0.98;

/// Whether its digit is beyond doubt, even where something else speaks against it.
fn is_plain(cell: &Sighting) -> bool {
    cell.certainty() >= 0.999
}

pub(crate) fn with_doubts(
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
        if is_wrong && !is_plain(cell) {
            doubts.insert(n);
        }
    }
    let mut reading = Reading { givens, entries, doubts, is_playable: solution.is_some() };
    if !reading.is_played() {
        reading.doubts.extend(stray_entries(cells, &reading.entries));
        reading.doubts.extend(inked_blanks(cells));
        // Where so much is hard to read, the network is also sure of some digits that it misreads.
        if reading.doubts.len() > cells.len() / 16 {
            let givens = (0..cells.len()).filter(|&n| reading.givens[n] != 0);
            reading.doubts.extend(givens.filter(|&n| !is_plain(&cells[n])));
        }
    }
    reading
}

/// Print that was cut askew looks handwritten, so a few entries may as well be givens.
fn stray_entries(cells: &[Sighting], entries: &[u8]) -> Vec<usize> {
    let mut entered: Vec<usize> = (0..cells.len()).filter(|&n| entries[n] != 0).collect();
    if entered.len() > 3 {
        entered.retain(|&n| !is_plain(&cells[n]));
    }
    entered
}

/// The blanks with ink in them, which may be digits that were cut askew, and their like beside them.
/// Many such are notes or zeros.
fn inked_blanks(cells: &[Sighting]) -> Vec<usize> {
    let blanks_above = |strength: f32| {
        (0..cells.len())
            .filter(move |&n| cells[n].digit() == 0 && cells[n].patch.strength > strength)
    };
    let strong: Vec<usize> = blanks_above(0.75).collect();
    if strong.len() > cells.len() / 32 {
        return Vec::new();
    }
    let is_beside =
        |&n: &usize| strong.iter().any(|&it| cells[it].outline.is_within(1, &cells[n].outline));
    blanks_above(0.4).filter(is_beside).collect()
}

fn clashing(mut givens: Vec<u8>, rules: Rules) -> BTreeSet<usize> {
    let mut cells = BTreeSet::new();
    while let Verdict::Clash(pair) = rules(&givens) {
        givens[pair[0]] = 0;
        cells.extend(pair);
    }
    cells
}
