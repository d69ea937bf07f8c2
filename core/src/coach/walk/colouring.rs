//! Simple colouring: one stage for each link. Green cells have rings and purple ones discs, so the
//! picture needs no colour vision.

use super::chain;
use super::trail::{Trail, tell};
use crate::board::{Cell, Digit};
use crate::coach::marks::{common_houses, house_of_pair};

pub(super) fn walk(trail: &mut Trail, digit: Digit, chain: &[Cell]) {
    let candidates = trail.candidates;
    let house = |link| house_of_pair(link, digit, candidates).expect("a link has a house");
    tell!(trail, "hint_pointer_colouring", digit, trail.houses(&[house(chain)]));
    trail.end_stage();

    trail.marks.is_coloured = true;
    trail.ring((chain[0], digit));
    for (n, link) in chain.windows(2).enumerate() {
        let (from, to) = (link[0], link[1]);
        chain::two_places(trail, house(link), digit, [from, to]);
        let key = match n {
            0 => "walk_colour_first",
            _ if n % 2 == 0 => "walk_colour_purple",
            _ => "walk_colour_green",
        };
        tell!(trail, key, trail.cell(from), trail.cell(to));
        if n % 2 == 0 {
            trail.disc((to, digit))
        } else {
            trail.ring((to, digit))
        }
        trail.end_stage();
    }

    trail.read(chain.iter().copied().collect());
    tell!(trail, "walk_colour_either", digit);
    trail.end_stage();

    let (start, end) = (chain[0], chain[chain.len() - 1]);
    if chain.len().is_multiple_of(2) {
        tell!(trail, "walk_colour_ends", trail.cell(start), trail.cell(end), digit);
        return trail.conclude(&[(start, digit), (end, digit)]);
    }
    let shared = common_houses(start, end).next().expect("the ends see each other");
    trail.link((end, digit), (start, digit), false);
    tell!(
        trail,
        "walk_not_both",
        trail.cell(start),
        trail.cell(end),
        trail.houses(&[shared]),
        digit
    );
    tell!(trail, "walk_colour_twice", digit);
    trail.finish();
}
