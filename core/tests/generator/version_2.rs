//! Generator 2 also keeps to switches, effort and walls.

use super::*;

#[test]
fn easy_is_as_it_was() {
    for code in (0..20).map(|seed| Code::of_generator(1, Level::Easy, seed)) {
        assert_eq!(puzzle(code.with_generator(2).unwrap()).givens, puzzle(code).givens);
    }
}

#[test]
fn normal_needs_a_return_to_some_grid() {
    let demands = Demands {
        least_switches: 5,
        effort: 0..=600,
        least_walls: 1,
        latest_first_wall: 70,
        across_grids: false,
    };
    assert_eq!(row(Level::Normal).holds_for(50, 2, |made| demands.check(made)), 0x117b_d731);
}

#[test]
fn hard_needs_more_effort_and_has_an_early_wall() {
    let demands = Demands {
        least_switches: 6,
        effort: 700..=2000,
        least_walls: 1,
        latest_first_wall: 60,
        across_grids: false,
    };
    assert_eq!(row(Level::Hard).holds_for(50, 2, |made| demands.check(made)), 0xb333_b6ae);
}

#[test]
fn crazy_needs_eight_switches_and_has_three_walls() {
    let demands = Demands {
        least_switches: 8,
        effort: 2001..=3500,
        least_walls: 3,
        latest_first_wall: 70,
        across_grids: false,
    };
    assert_eq!(row(Level::Crazy).holds_for(40, 2, |made| demands.check(made)), 0x5dcf_9275);
}

#[test]
fn einstein_needs_most_effort_and_a_pattern_across_two_grids() {
    let demands = Demands {
        least_switches: 6,
        effort: 3501..=u32::MAX,
        least_walls: 4,
        latest_first_wall: 70,
        across_grids: true,
    };
    assert_eq!(
        Row { givens: 0..=73, ..row(Level::Einstein) }.holds_for(8, 2, |made| demands.check(made)),
        0x46a8_459d
    );
}
