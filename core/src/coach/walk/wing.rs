//! An XY-Wing, an XYZ-Wing or a W-Wing: an either-or, and then one stage for each wing.

use super::chain;
use super::trail::{Trail, tell};
use crate::board::{Cell, Digit, DigitSet, House};
use crate::coach::marks::common_houses;
use crate::solver::Candidate;

pub(super) fn walk(trail: &mut Trail, digit: Digit, pivot: Cell, wings: [Cell; 2]) {
    tell!(trail, "hint_pointer_wing", trail.cell(pivot));
    trail.end_stage();

    let options: Vec<Digit> = trail.candidates.of(pivot).iter().collect();
    options.iter().for_each(|&option| trail.ring((pivot, option)));
    match options[..] {
        [a, b, c] => tell!(trail, "walk_pivot_of_three", trail.cell(pivot), a, b, c),
        _ => tell!(trail, "walk_pivot_of_two", trail.cell(pivot), options[0], options[1]),
    }
    trail.end_stage();

    for wing in wings {
        let shared = (trail.candidates.of(wing) - DigitSet::only(digit)).single();
        force(trail, (pivot, shared.expect("a wing has two candidates")), (wing, digit));
    }

    if !options.contains(&digit) {
        return chain::conclude(trail, (wings[0], digit), (wings[1], digit));
    }
    let cells = [pivot, wings[0], wings[1]];
    let [a, b, c] = cells.map(|cell| trail.cell(cell));
    tell!(trail, "walk_one_of_three", a, b, c, digit);
    trail.conclude(&cells.map(|cell| (cell, digit)));
}

pub(super) fn w_wing(trail: &mut Trail, digit: Digit, link: Digit, house: House, cells: [Cell; 4]) {
    let [start, one, other, end] = cells;
    tell!(trail, "hint_pointer_w_wing", trail.cell(start), trail.cell(end), link);
    trail.end_stage();

    trail.ring((one, link));
    trail.ring((other, link));
    chain::two_places(trail, house, link, [one, other]);
    trail.end_stage();
    force(trail, (one, link), (start, digit));
    force(trail, (other, link), (end, digit));
    chain::conclude(trail, (start, digit), (end, digit));
}

/// The stage in which a digit leaves a wing only its other candidate.
fn force(trail: &mut Trail, from: Candidate, wing: Candidate) {
    trail.marks.houses.extend(common_houses(from.0, wing.0).take(1));
    trail.link(from, (wing.0, from.1), false);
    trail.disc(wing);
    chain::forces(trail, from, wing);
    trail.end_stage();
}
