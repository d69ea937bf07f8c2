//! A supposition: one stage for each single that follows, and one for the contradiction.

use super::naming::Wording;
use super::trail::{Trail, tell};
use crate::board::{CellSet, DigitSet};
use crate::solver::{Candidate, Choice, Forced, clash};

pub(super) fn walk(trail: &mut Trail, supposed: Candidate, forced: &[Forced], emptied: Choice) {
    tell!(trail, "hint_pointer_supposition", trail.cell(supposed.0), supposed.1);
    trail.end_stage();
    trail.disc(supposed);
    tell!(trail, "walk_suppose", trail.cell(supposed.0), supposed.1);
    trail.end_stage();

    let mut placed = vec![supposed];
    for &Forced { candidate: right @ (cell, digit), choice } in forced {
        let (lost, causes) = rule_out(trail, choice, &placed);
        trail.disc(right);
        match choice {
            Choice::Cell(_) => {
                tell!(trail, "walk_only_digit", causes, trail.cell(cell), lost, digit)
            }
            Choice::House(house, _) => {
                tell!(
                    trail,
                    "walk_last_place",
                    causes,
                    digit,
                    trail.counted(house),
                    trail.cell(cell)
                );
            }
        }
        trail.end_stage();
        placed.push(right);
    }

    let (lost, causes) = rule_out(trail, emptied, &placed);
    match emptied {
        Choice::Cell(cell) => tell!(trail, "walk_no_digit", causes, trail.cell(cell), lost),
        Choice::House(house, digit) => {
            tell!(trail, "walk_no_place", causes, digit, trail.counted(house))
        }
    }
    trail.end_stage();

    tell!(trail, "walk_refuted", trail.cell(supposed.0), supposed.1);
    trail.finish();
}

/// Rings each option that clashes with a placed digit, and links it to the latest such digit.
/// Returns the digits that are lost, and names the cells that they are lost to.
fn rule_out(trail: &mut Trail, choice: Choice, placed: &[Candidate]) -> (DigitSet, Wording) {
    let (mut lost, mut causes) = (DigitSet::EMPTY, CellSet::EMPTY);
    for option in choice.options(trail.candidates) {
        if let Some(&culprit) = placed.iter().rfind(|&&right| clash(right, option)) {
            trail.ring(option);
            trail.link(culprit, option, false);
            lost.insert(option.1);
            causes.insert(culprit.0);
        }
    }
    let causes = placed.iter().filter(|right| causes.contains(right.0));
    (lost, Wording::list(causes.map(|right| trail.cell(right.0)).collect()))
}
