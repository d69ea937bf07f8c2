//! Generator 1 keeps to the givens, the tier and the independent grids.

use super::*;

#[test]
fn easy_takes_singles_and_has_three_independent_grids_or_more() {
    let row = row(Level::Easy);
    assert_eq!(row.holds_for(50, 1, |_| {}), 0xbcb0_1b57);
}

#[test]
fn normal_needs_tier_two_and_has_two_independent_grids_at_most() {
    let row = row(Level::Normal);
    assert_eq!(row.holds_for(50, 1, |_| {}), 0xa604_0193);
}

#[test]
fn hard_needs_tier_three_and_has_no_independent_grid() {
    let row = row(Level::Hard);
    assert_eq!(row.holds_for(50, 1, |_| {}), 0x4bac_6fb3);
}

#[test]
fn crazy_needs_tier_four_and_has_under_eighty_givens() {
    let row = row(Level::Crazy);
    assert_eq!(row.holds_for(50, 1, |_| {}), 0xe71e_fca4);
}

#[test]
fn einstein_needs_tier_four_and_has_sixty_eight_givens_at_most() {
    let row = Row { givens: 0..=68, ..row(Level::Einstein) };
    assert_eq!(row.holds_for(12, 1, |_| {}), 0xd25c_80a8);
}
