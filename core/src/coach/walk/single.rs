//! A hidden or a naked single. Aloud, its one cell needs no letter.

use super::naming::Wording;
use super::trail::{Trail, tell};
use crate::board::{DigitSet, House};
use crate::coach::marks::Marks;
use crate::coach::names;
use crate::solver::Candidate;

pub(super) fn hidden(trail: &mut Trail, marks: Marks, (cell, digit): Candidate, house: House) {
    tell!(trail, "hint_pointer_hidden_single", trail.houses(&[house]));
    trail.end_stage();

    let board = trail.candidates.board();
    let mut others = house.cells().iter().filter(|&&c| c != cell && board[c].is_none());
    let key = if others.clone().next().is_none() {
        "hint_reason_last_cell"
    } else if others.all(|&other| board.seen_from(other).contains(digit)) {
        "hint_reason_hidden_single"
    } else {
        "hint_reason_hidden_single_after_steps"
    };
    let spoken = names::cell_of_house(cell, house, trail.namer.grid);
    let place = Wording { shown: trail.namer.chip(cell), spoken };
    trail.draw(marks);
    tell!(trail, key, trail.houses(&[house]), digit, place);
    finish(trail);
}

pub(super) fn naked(trail: &mut Trail, marks: Marks, (cell, digit): Candidate) {
    let name = |trail: &mut Trail| {
        trail.marks.houses = cell.houses().to_vec();
        let spoken = names::cell_in_full(cell, trail.namer.grid);
        Wording { shown: trail.namer.chip(cell), spoken }
    };
    tell!(trail, "hint_pointer_naked_single", name(trail));
    trail.end_stage();

    trail.draw(marks);
    let ruled_out = !trail.candidates.board().seen_from(cell) - DigitSet::only(digit);
    if ruled_out.is_empty() {
        tell!(trail, "hint_reason_naked_single", name(trail), digit);
    } else {
        tell!(trail, "hint_reason_naked_single_after_steps", name(trail), digit, ruled_out);
    }
    finish(trail);
}

/// A single that leans on a second grid looks unfounded to a player zoomed into the first.
fn finish(trail: &mut Trail) {
    if trail.spans_grids {
        tell!(trail, "hint_reason_shared");
    }
    trail.finish();
}
