//! Skyscraper and Two-String Kite: two lines each have two places for a digit, and a place of one
//! sees a place of the other. Those cannot both be right, so one of the two far ends is.
//!
//! ```text
//! 5 . . | . 5 . | . . .        . 5 . | . . . | . 5 .
//! .     | x     |              5     |       |
//! .     |   x   |              .     |       |
//! 5 . . | 5 . . | . . .        5     |       |   x
//!
//! Skyscraper: parallel lines,  Kite: a row and a column,
//! joined by a third line.      joined by a box.
//! ```
//!
//! The lines may belong to different grids.

use super::Technique;
use crate::board::{Cell, CellSet, Digit, DigitSet, House, HouseKind};
use crate::solver::candidates::Candidates;
use crate::solver::step::{Effect, Pattern, Step};

pub(super) fn search(technique: Technique, candidates: &Candidates, steps: &mut Vec<Step>) {
    for digit in Digit::all() {
        let mut pairs = candidates.two_places(digit);
        pairs.retain(|(house, _)| house.kind() != HouseKind::Box);
        for (n, &(first, [a, b])) in pairs.iter().enumerate() {
            for &(second, [c, d]) in &pairs[n + 1..] {
                for cells in [[a, b, c, d], [b, a, c, d], [a, b, d, c], [b, a, d, c]] {
                    if !cells[1].sees(cells[2]) || shape([first, second], cells) != Some(technique)
                    {
                        continue;
                    }
                    let own: CellSet = cells.into_iter().collect();
                    let losers = candidates.seeing_both(digit, cells[0], cells[3]) - own;
                    if own.len() == 4 && !losers.is_empty() {
                        steps.push(Step {
                            technique,
                            effect: Effect::Remove(losers, DigitSet::only(digit)),
                            pattern: Pattern::TwoLines { digit, lines: [first, second], cells },
                        });
                    }
                }
            }
        }
    }
}

/// The technique that these lines form, given that the middle two cells see each other.
fn shape(lines: [House; 2], [start, one, other, end]: [Cell; 4]) -> Option<Technique> {
    if lines[0].kind() != lines[1].kind() {
        let in_box = |cell: Cell| cell.its_box() == one.its_box();
        return (in_box(other) && !in_box(start) && !in_box(end))
            .then_some(Technique::TwoStringKite);
    }
    let along = if lines[0].kind() == HouseKind::Row { Cell::column } else { Cell::row };
    // With level ends it would be an X-Wing.
    (along(one) == along(other) && along(start) != along(end)).then_some(Technique::Skyscraper)
}
