//! What the coach says at the first two stages of a hint, which give nothing away.

use super::marks::Marks;
use super::names;
use crate::board::Grid;
use crate::solver::{Pattern, Premise, Proof, Step};
use crate::words::{Text, say};

pub(super) fn nudge(grids: &[Grid]) -> Text {
    let acting = grids[0].name();
    if grids.len() == 1 {
        return say!("hint_nudge", acting);
    }
    say!("hint_nudge_spanning", acting, names::grids(&grids[1..]))
}

/// Shown under the technique's name.
pub(super) fn pointer(step: &Step, marks: &Marks, view: Grid) -> Text {
    let in_full = |house| names::house_in_full(house, view);
    match step.pattern {
        Pattern::OnlyPlace { house, .. } => say!("hint_pointer_hidden_single", in_full(house)),
        Pattern::OnlyDigit { cell, .. } => {
            say!("hint_pointer_naked_single", names::cell_in_full(cell, view))
        }
        Pattern::Crossing { within, across, .. } => {
            say!("hint_pointer_crossing", in_full(within), names::house_seen_from(across, view))
        }
        Pattern::NakedSubset { house, digits, .. } => {
            say!("hint_pointer_naked_subset", in_full(house), names::size(digits))
        }
        Pattern::HiddenSubset { house, digits, .. } => {
            say!("hint_pointer_hidden_subset", in_full(house), names::size(digits))
        }
        Pattern::Fish { digit, ref within, .. } => {
            say!("hint_pointer_fish", digit.name(), names::of_grid(names::lines(within), view))
        }
        Pattern::Wing { pivot, .. } => say!("hint_pointer_wing", names::cell_in_full(pivot, view)),
        Pattern::WWing { digit, cells, .. } => {
            say!(
                "hint_pointer_alternating_chain",
                names::cell_in_full(cells[0], view),
                digit.name()
            )
        }
        Pattern::TwoLines { digit, .. } | Pattern::Colouring { digit, .. } => {
            say!("hint_pointer_colouring", digit.name(), in_full(marks.houses[0]))
        }
        Pattern::Chain { digit, ref chain } => {
            say!("hint_pointer_chain", names::cell_in_full(chain[0].0, view), digit.name())
        }
    }
}

pub(super) fn to_proof(proof: &Proof, view: Grid) -> Text {
    let (cell, digit) = (names::cell_in_full(proof.start().0, view), proof.start().1.name());
    match proof.premise {
        Premise::Wrong(_) => say!("hint_pointer_alternating_chain", cell, digit),
        Premise::Right { .. } => say!("hint_pointer_supposition", cell, digit),
    }
}
