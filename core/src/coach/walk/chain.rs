//! An XY-Chain or an alternating chain, with one stage for each either-or pair, and the links that
//! shorter patterns are made of too.

use super::trail::{Trail, tell};
use crate::board::{Cell, Digit, House};
use crate::solver::{Candidate, Choice, Forced};

pub(super) fn walk(trail: &mut Trail, pointer: &str, start: Candidate, forced: &[Forced]) {
    tell!(trail, pointer, trail.cell(start.0), start.1);
    trail.end_stage();

    let mut previous: Option<Candidate> = None;
    for &Forced { candidate: right, choice } in forced {
        let wrong = choice.options(trail.candidates).find(|&option| option != right);
        let wrong @ (cell, lost) = wrong.expect("each choice of a chain has two options");
        trail.ring(wrong);
        trail.disc(right);
        previous.into_iter().for_each(|previous| trail.link(previous, wrong, false));
        trail.link(wrong, right, true);

        match (previous, choice) {
            (None, Choice::Cell(_)) => {
                tell!(trail, "walk_open_cell", trail.cell(cell), lost, right.1)
            }
            (None, _) => tell!(trail, "walk_suppose_not", trail.cell(cell), lost),
            (Some(previous), Choice::Cell(_)) => forces(trail, previous, right),
            (Some((at, held)), _) if at == cell => {
                tell!(trail, "walk_next_digit", trail.cell(cell), held, lost);
            }
            (Some((at, _)), _) => {
                tell!(trail, "walk_next_place", trail.cell(at), lost, trail.cell(cell))
            }
        }
        if let Choice::House(house, digit) = choice {
            tell!(trail, "walk_only_place", digit, trail.counted(house), trail.cell(right.0));
        }
        trail.end_stage();
        previous = Some(right);
    }
    conclude(trail, start, previous.unwrap_or(start));
}

/// "If Ⓐ is 4, Ⓑ cannot be 4, so it is 6."
pub(super) fn forces(trail: &mut Trail, (from, held): Candidate, (cell, digit): Candidate) {
    tell!(trail, "walk_next_cell", trail.cell(from), held, trail.cell(cell), digit);
}

/// "In this row, only Ⓐ and Ⓑ can be 5."
pub(super) fn two_places(trail: &mut Trail, house: House, digit: Digit, [one, other]: [Cell; 2]) {
    trail.link((one, digit), (other, digit), true);
    tell!(
        trail,
        "walk_two_places",
        trail.counted(house),
        trail.cell(one),
        trail.cell(other),
        digit
    );
}

/// One of two candidates is right.
pub(super) fn conclude(trail: &mut Trail, one: Candidate, other: Candidate) {
    let first = trail.cell(one.0);
    if one.0 == other.0 {
        tell!(trail, "walk_either_digit", first, one.1, other.1);
    } else if one.1 == other.1 {
        tell!(trail, "walk_either_cell", first, trail.cell(other.0), one.1);
    } else {
        tell!(trail, "walk_either_end", first, one.1, trail.cell(other.0), other.1);
    }
    trail.conclude(&[one, other]);
}
