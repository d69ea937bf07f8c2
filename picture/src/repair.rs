//! Using the rules: the likeliest givens that have one solution.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

/// What the rules say of some givens. Cells are counted in reading order, and 0 is a blank.
pub enum Verdict {
    /// These two cells hold the same digit in one house.
    Clash([usize; 2]),
    /// Nothing clashes, but there is no solution.
    None,
    /// The only solution.
    One(Vec<u8>),
    /// Two solutions.
    Many([Vec<u8>; 2]),
}

/// Judges a digit or a 0 for each cell.
pub type Rules = fn(&[u8]) -> Verdict;

/// For one cell, the chance that it is no given, and that it is each digit as a given.
pub(crate) type Chances = [f32; 10];

/// Givens with one solution.
pub(crate) struct Repaired {
    pub givens: Vec<u8>,
    pub solution: Vec<u8>,
    /// The cells that were changed, here or in another repair that is nearly as likely.
    pub changed: BTreeSet<usize>,
}

/// A cell read otherwise. Its cost is the logarithm of how much less likely that is, in hundredths.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Change {
    cost: u32,
    cell: usize,
    digit: u8,
}

const DEAREST_CHANGE: u32 = 1000;
const DEAREST_REPAIR: u32 = 2400;
/// Another repair that costs no more than this above the best might be the right one.
const RIVALRY: u32 = 300;
/// How many changes are tried on each reading that fails.
const BRANCHES: usize = 24;
const MOST_READINGS: usize = 1500;

pub(crate) fn likeliest(chances: &Chances) -> u8 {
    (0..10).max_by(|&a, &b| chances[a].total_cmp(&chances[b])).unwrap_or(0) as u8
}

/// Tries readings in order of likelihood, changing only what might mend each one's fault.
pub(crate) fn repair(cells: &[Chances], rules: Rules) -> Option<Repaired> {
    let first: Vec<u8> = cells.iter().map(likeliest).collect();
    let changes = changes(cells, &first);
    let mut queue = BinaryHeap::from([Reverse((0, Vec::<Change>::new()))]);
    let mut queued = BTreeSet::new();
    let (mut best, mut limit) = (None::<Repaired>, DEAREST_REPAIR);
    for _ in 0..MOST_READINGS {
        let Some(Reverse((cost, made))) = queue.pop().filter(|next| next.0.0 <= limit) else {
            break;
        };
        let mut givens = first.clone();
        made.iter().for_each(|change| givens[change.cell] = change.digit);
        let verdict = rules(&givens);
        let might_mend = |change: &&Change| match &verdict {
            _ if made.iter().any(|made| made.cell == change.cell) => false,
            Verdict::Clash(cells) => cells.contains(&change.cell),
            Verdict::None => givens[change.cell] != 0,
            Verdict::One(_) => false,
            Verdict::Many([a, b]) => {
                change.digit != 0 && (a[change.cell] != b[change.cell] || givens[change.cell] != 0)
            }
        };
        for &change in changes.iter().filter(might_mend).take(BRANCHES) {
            let mut next = [&made[..], &[change]].concat();
            next.sort_unstable();
            if queued.insert(next.clone()) {
                queue.push(Reverse((cost + change.cost, next)));
            }
        }
        if let Verdict::One(solution) = verdict {
            limit = limit.min(cost + RIVALRY);
            let best = best.get_or_insert(Repaired { givens, solution, changed: BTreeSet::new() });
            best.changed.extend(made.iter().map(|change| change.cell));
        }
    }
    best
}

/// Every other way to read a cell, likeliest first.
fn changes(cells: &[Chances], first: &[u8]) -> Vec<Change> {
    let mut changes = Vec::new();
    for (cell, (chances, &read)) in cells.iter().zip(first).enumerate() {
        for digit in (0..10).filter(|&digit| digit != read) {
            let odds = chances[usize::from(read)] / chances[usize::from(digit)];
            changes.push(Change { cost: (100.0 * odds.ln()) as u32, cell, digit });
        }
    }
    changes.retain(|change| change.cost <= DEAREST_CHANGE);
    changes.sort_unstable();
    changes
}
