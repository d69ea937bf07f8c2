//! A Skyscraper or a Two-String Kite: one stage for each line, and one for what joins them.

use super::chain;
use super::trail::{Trail, tell};
use crate::board::{Cell, Digit, House};
use crate::coach::marks::common_houses;

pub(super) fn walk(trail: &mut Trail, digit: Digit, lines: [House; 2], cells: [Cell; 4]) {
    tell!(trail, "hint_pointer_lines", digit, trail.houses(&lines));
    trail.end_stage();

    let [start, one, other, end] = cells.map(|cell| (cell, digit));
    trail.disc(start);
    trail.ring(one);
    chain::two_places(trail, lines[0], digit, [start.0, one.0]);
    trail.end_stage();
    trail.ring(other);
    trail.disc(end);
    chain::two_places(trail, lines[1], digit, [other.0, end.0]);
    trail.end_stage();

    let joint = common_houses(one.0, other.0).next().expect("the middle cells see each other");
    trail.link(one, other, false);
    tell!(
        trail,
        "walk_not_both",
        trail.cell(one.0),
        trail.cell(other.0),
        trail.houses(&[joint]),
        digit
    );
    trail.end_stage();
    chain::conclude(trail, start, end);
}
