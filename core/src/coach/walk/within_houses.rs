//! Pointing, box-line reduction, subsets and fish: the patterns that lit houses show.

use super::naming::Wording;
use super::trail::{Trail, tell};
use crate::board::{Digit, DigitSet, House, HouseKind};
use crate::coach::marks::Marks;
use crate::coach::names;

pub(super) fn crossing(
    trail: &mut Trail,
    marks: Marks,
    digit: Digit,
    within: House,
    across: House,
) {
    tell!(trail, "hint_pointer_crossing", trail.houses(&[within]), trail.houses(&[across]));
    trail.end_stage();
    trail.draw(marks);
    tell!(trail, "hint_reason_crossing", trail.houses(&[within]), digit, trail.houses(&[across]));
    trail.finish();
}

pub(super) fn subset(
    trail: &mut Trail,
    marks: Marks,
    [pointer, reason]: [&str; 2],
    house: House,
    digits: DigitSet,
) {
    tell!(trail, pointer, trail.houses(&[house]), names::size(digits.len()));
    trail.end_stage();
    let cells = marks.causes;
    trail.draw(marks);
    let house = trail.houses(&[house]);
    let cells = Wording::list(cells.iter().map(|cell| trail.cell(cell)).collect());
    tell!(trail, reason, house, cells, digits);
    trail.finish();
}

pub(super) fn fish(
    trail: &mut Trail,
    marks: Marks,
    digit: Digit,
    within: &[House],
    across: &[House],
) {
    let keys = match within[0].kind() {
        HouseKind::Row => ["walk_fish_rows", "walk_fish_rows_give"],
        _ => ["walk_fish_columns", "walk_fish_columns_give"],
    };
    tell!(trail, "hint_pointer_lines", digit, trail.houses(within));
    trail.end_stage();
    trail.draw(marks);
    tell!(trail, keys[0], trail.houses(within), digit, names::size(across.len()));
    trail.end_stage();
    tell!(trail, keys[1], trail.houses(across), digit);
    trail.finish();
}
