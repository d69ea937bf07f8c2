//! Judges the techniques whose cells are linked one to another. They may be marked in any order.

use super::fault::{Fault, all_hold, houses_holding, nearest, no_other_place, require};
use crate::board::{Cell, CellSet, Digit, DigitSet, House, HouseKind};
use crate::solver::{Candidate, Candidates};

/// Trying every order of very many cells could take for ever, so the search stops here.
const MOST_STEPS: usize = 200_000;

/// An XY-Wing is such a chain of three cells.
pub(super) fn xy_chain(
    candidates: &Candidates,
    cells: CellSet,
    (target, digit): Candidate,
) -> Result<(), Fault> {
    if let Some(cell) = cells.iter().find(|&cell| candidates.of(cell).len() != 2) {
        return Err(Fault::NotTwoNotes(cell));
    }
    let held = |cell: Cell, lost: Digit| (candidates.of(cell) - DigitSet::only(lost)).single();
    // Each is a chain so far: its first cell and what that is supposed not to be, its last cell
    // and what that then is, and the cells still to take in.
    let starts =
        cells.iter().flat_map(|cell| candidates.of(cell).iter().map(move |lost| (cell, lost)));
    let mut open: Vec<(Candidate, Candidate, CellSet)> = starts
        .filter_map(|start @ (cell, lost)| {
            Some((start, (cell, held(cell, lost)?), cells - CellSet::only(cell)))
        })
        .collect();
    let mut fault = Fault::Unlinked;
    for _ in 0..MOST_STEPS {
        let Some((start @ (first, lost), (last, value), left)) = open.pop() else { break };
        if left.is_empty() && value == lost {
            if lost == digit && target.sees(first) && target.sees(last) && !cells.contains(target) {
                return Ok(());
            }
            fault = Fault::NotRemoved;
        }
        let next = left & last.peer_set() & candidates.cells_for(value);
        open.extend(next.iter().filter_map(|cell| {
            Some((start, (cell, held(cell, value)?), left - CellSet::only(cell)))
        }));
    }
    Err(fault)
}

pub(super) fn xyz_wing(
    candidates: &Candidates,
    cells: CellSet,
    (target, digit): Candidate,
) -> Result<(), Fault> {
    require(cells.len() == 3, Fault::Count(3))?;
    let (wings, pivots): (Vec<Cell>, Vec<Cell>) =
        cells.iter().partition(|&cell| candidates.of(cell).len() == 2);
    let (&[first, second], &[pivot]) = (&wings[..], &pivots[..]) else {
        return Err(Fault::Unlinked);
    };
    let [one, other] = [first, second].map(|wing| candidates.of(wing));
    let fits = one | other == candidates.of(pivot) && (one & other).len() == 1;
    require(fits && pivot.sees(first) && pivot.sees(second), Fault::Unlinked)?;
    require(
        (one & other).contains(digit) && cells.iter().all(|cell| cell.sees(target)),
        Fault::NotRemoved,
    )
}

/// Every way to read four cells as a chain in which each sees the next.
fn chains_of_four(cells: CellSet) -> Result<Vec<[Cell; 4]>, Fault> {
    require(cells.len() == 4, Fault::Count(4))?;
    let cells: Vec<Cell> = cells.iter().collect();
    let orders = (0..256).map(|n| [0, 2, 4, 6].map(|shift| cells[n >> shift & 3]));
    let is_chain = |chain: &[Cell; 4]| {
        CellSet::from_iter(*chain).len() == 4 && chain.windows(2).all(|link| link[0].sees(link[1]))
    };
    Ok(orders.filter(is_chain).collect())
}

fn sees_both_ends([first, .., last]: [Cell; 4], cells: CellSet, target: Cell) -> bool {
    target.sees(first) && target.sees(last) && !cells.contains(target)
}

/// A Skyscraper has `parallel` lines, and a Two-String Kite a row and a column.
pub(super) fn two_lines(
    parallel: bool,
    candidates: &Candidates,
    cells: CellSet,
    (target, digit): Candidate,
) -> Result<(), Fault> {
    let chains = chains_of_four(cells)?;
    all_hold(digit, cells, candidates)?;
    let lines = |pair: [Cell; 2]| {
        houses_holding(CellSet::from_iter(pair)).filter(|house| house.kind() != HouseKind::Box)
    };
    let level = |one: Cell, other: Cell| one.row() == other.row() || one.column() == other.column();
    let mut readings = Vec::new();
    for chain @ [a, b, c, d] in chains {
        for (first, second) in lines([a, b]).flat_map(|it| lines([c, d]).map(move |to| (it, to))) {
            let in_box = chain.map(|cell| cell.its_box() == b.its_box());
            let has_shape = match parallel {
                true => first.kind() == second.kind() && level(b, c) && !level(a, d),
                false => first.kind() != second.kind() && in_box == [false, true, true, false],
            };
            readings.extend(has_shape.then(|| {
                no_other_place(digit, first.cell_set(), CellSet::from_iter([a, b]), candidates)?;
                no_other_place(digit, second.cell_set(), CellSet::from_iter([c, d]), candidates)?;
                require(sees_both_ends(chain, cells, target), Fault::NotRemoved)
            }));
        }
    }
    nearest(readings.into_iter(), target, Fault::Unlinked)
}

pub(super) fn w_wing(
    candidates: &Candidates,
    cells: CellSet,
    (target, digit): Candidate,
) -> Result<(), Fault> {
    let mut readings = Vec::new();
    for chain @ [a, b, c, d] in chains_of_four(cells)? {
        let (pair, places) = (candidates.of(a), CellSet::from_iter([b, c]));
        if pair.len() != 2 || pair != candidates.of(d) {
            continue;
        }
        for link in pair.iter() {
            let is_link = |house: House| house.cell_set() & candidates.cells_for(link) == places;
            let removes =
                digit != link && pair.contains(digit) && sees_both_ends(chain, cells, target);
            readings.extend(
                houses_holding(places).any(is_link).then(|| require(removes, Fault::NotRemoved)),
            );
        }
    }
    nearest(readings.into_iter(), target, Fault::Unlinked)
}

/// The player may colour the shortest chain, or all that hangs together with it.
pub(super) fn colouring(
    candidates: &Candidates,
    cells: CellSet,
    (target, digit): Candidate,
) -> Result<(), Fault> {
    require(cells.len() >= 3, Fault::TooFew(3))?;
    all_hold(digit, cells, candidates)?;
    let partners = |colour: CellSet| -> CellSet {
        let places = House::all().map(|house| house.cell_set() & candidates.cells_for(digit));
        let links = places.filter(|&pair| pair.len() == 2 && !(pair & colour).is_empty());
        links.flat_map(|pair| ((pair - colour) & cells).iter()).collect()
    };
    let mut colours = [cells.iter().take(1).collect(), CellSet::EMPTY];
    for turn in 0..cells.len() {
        colours[1 - turn % 2] = colours[1 - turn % 2] | partners(colours[turn % 2]);
    }
    require(colours[0] | colours[1] == cells, Fault::Unlinked)?;
    let meets = |cell: Cell, colour: CellSet| !(cell.peer_set() & colour).is_empty();
    let removed = match colours.into_iter().find(|colour| colour.contains(target)) {
        Some(own) => own.iter().any(|cell| meets(cell, own)),
        None => colours.into_iter().all(|colour| meets(target, colour)),
    };
    require(removed, Fault::NotRemoved)
}
