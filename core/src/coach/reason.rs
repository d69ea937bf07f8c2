//! Why a step holds, all at once.
//!
//! The reader is a beginner: no "house", "peer" or "candidate". Themes differ, so no colours. No
//! "a" comes straight before a digit, since 8 would need "an", and no digit straight after a row's
//! number, since the two would read as a list.

use super::names;
use crate::board::{Cell, Digit, DigitSet, Grid, House, HouseKind};
use crate::solver::Technique;
use crate::solver::{Candidates, Choice, Pattern, Premise, Proof, Step};
use crate::words::{Text, say};

pub(super) fn reason(step: &Step, candidates: &Candidates, grids: &[Grid]) -> Text {
    let view = grids[0];
    let name = |house| names::house_seen_from(house, view);
    match step.pattern {
        Pattern::OnlyPlace { cell, digit, house } => {
            with_sharing(hidden_single(cell, digit, house, candidates, view), grids)
        }
        Pattern::OnlyDigit { cell, digit } => {
            with_sharing(naked_single(cell, digit, candidates, view), grids)
        }
        Pattern::Crossing { digit, within, across } => {
            say!("hint_reason_crossing", name(within), digit.name(), name(across))
        }
        Pattern::NakedSubset { house, digits, .. } => say!(
            "hint_reason_naked_subset",
            name(house),
            names::size(digits),
            names::digits(digits)
        ),
        Pattern::HiddenSubset { house, digits, .. } => say!(
            "hint_reason_hidden_subset",
            name(house),
            names::size(digits),
            names::digits(digits)
        ),
        Pattern::Fish { digit, ref within, ref across } => fish(digit, within, across),
        Pattern::Wing { digit, pivot, .. } => wing(step.technique, digit, candidates.of(pivot)),
        Pattern::Colouring { digit, ref chain } if chain.len() % 2 == 0 => {
            say!("hint_reason_colouring_sees_both", digit.name())
        }
        Pattern::Colouring { digit, .. } => say!("hint_reason_colouring_twice", digit.name()),
        Pattern::TwoLines { digit, cells, .. } | Pattern::WWing { digit, cells, .. } => {
            say!("hint_reason_alternating_chain", names::cell_in_full(cells[0], view), digit.name())
        }
        Pattern::Chain { digit, .. } => say!("hint_reason_chain", digit.name()),
    }
}

pub(super) fn of_proof(proof: &Proof, view: Grid) -> Text {
    let (cell, digit) = (names::cell_in_full(proof.start().0, view), proof.start().1.name());
    match proof.premise {
        Premise::Wrong(_) => say!("hint_reason_alternating_chain", cell, digit),
        Premise::Right { emptied: Choice::Cell(emptied), .. } => {
            say!("hint_reason_no_digit", digit, names::cell_in_full(emptied, view))
        }
        Premise::Right { emptied: Choice::House(house, lost), .. } => {
            say!("hint_reason_no_place", digit, lost.name(), names::house_in_full(house, view))
        }
    }
}

/// A single that leans on a second grid looks unfounded to a player zoomed into the first.
fn with_sharing(reason: Text, grids: &[Grid]) -> Text {
    if grids.len() == 1 {
        return reason;
    }
    Text::follow(reason, say!("hint_reason_shared"))
}

fn hidden_single(cell: Cell, digit: Digit, house: House, known: &Candidates, view: Grid) -> Text {
    let board = known.board();
    let mut others = house.cells().iter().filter(|&&c| c != cell && board[c].is_none());
    let key = if others.clone().next().is_none() {
        "hint_reason_last_cell"
    } else if others.all(|&other| board.seen_from(other).contains(digit)) {
        "hint_reason_hidden_single"
    } else {
        "hint_reason_hidden_single_after_steps"
    };
    let place = names::cell_of_house(cell, house, view);
    say!(key, names::house_in_full(house, view), digit.name(), place)
}

fn naked_single(cell: Cell, digit: Digit, candidates: &Candidates, view: Grid) -> Text {
    let ruled_out = !candidates.board().seen_from(cell) - DigitSet::only(digit);
    let at = names::cell_in_full(cell, view);
    if ruled_out.is_empty() {
        return say!("hint_reason_naked_single", at, digit.name());
    }
    say!("hint_reason_naked_single_after_steps", at, digit.name(), names::digits(ruled_out))
}

fn fish(digit: Digit, within: &[House], across: &[House]) -> Text {
    let key = if within[0].kind() == HouseKind::Row {
        "hint_reason_fish_rows"
    } else {
        "hint_reason_fish_columns"
    };
    say!(key, names::lines(within), digit.name(), names::lines(across))
}

fn wing(technique: Technique, digit: Digit, pivot: DigitSet) -> Text {
    let mut ringed = (pivot - DigitSet::only(digit)).iter().map(Digit::name);
    let [first, second] = std::array::from_fn(|_| ringed.next().unwrap_or_default());
    let key =
        if technique == Technique::XyWing { "hint_reason_xy_wing" } else { "hint_reason_xyz_wing" };
    say!(key, digit.name(), first, second)
}
