//! Generator 3 also makes the hard part of a puzzle a Samurai.

use samurai_core::{Board, GameStatus, Hint, Input, Session};

use super::*;

/// What Crazy and Einstein ask of their hard steps. Percentages are of the blanks.
struct HardPart {
    least_percent_before_each_round: &'static [u32],
    most_percent_in_a_round: u32,
    least_percent_before_each_crossing: &'static [u32],
    least_keys: u32,
    least_knots: u32,
    least_walls: u32,
    longest_chain: u32,
    effort: RangeInclusive<u32>,
}

impl HardPart {
    fn check(&self, Puzzle { code, givens, .. }: &Puzzle) {
        let (found, blanks) = (measure(givens).unwrap(), 369 - givens.count() as u32);
        let leave = |left: &[u32], least: &[u32]| {
            left.len() >= least.len()
                && left.iter().zip(least).all(|(left, percent)| 100 * left >= percent * blanks)
        };
        let after = found.rounds()[1..].iter().chain(&[0]);
        let most_filled = found.rounds().iter().zip(after).map(|(a, b)| a - b).max().unwrap();
        let hard_hints = hard_hints(givens);
        let crossings = self.least_percent_before_each_crossing;
        for (rule, is_kept) in [
            ("the opening", 10 * found.rounds()[0] <= 9 * blanks),
            ("rounds", leave(found.rounds(), self.least_percent_before_each_round)),
            ("the largest round", 100 * most_filled <= self.most_percent_in_a_round * blanks),
            ("crossings", found.crossings().len() == crossings.len()),
            ("early crossings", leave(found.crossings(), crossings)),
            ("keys", found.keys() >= self.least_keys),
            ("knots", found.knots() >= self.least_knots),
            ("walls", found.walls() >= self.least_walls),
            ("chains", found.longest_chain() <= self.longest_chain),
            ("effort", self.effort.contains(&found.effort())),
            ("three hard techniques", hard_hints.len() >= 3),
        ] {
            assert!(is_kept, "{code} breaks the rule on {rule}: {found:?}, {hard_hints:?}");
        }
    }
}

/// The techniques above tier 2 that a game played by hints alone is taught.
fn hard_hints(givens: &Board) -> BTreeSet<String> {
    let folder = tempfile::tempdir().unwrap();
    let session = Session::open(&folder).unwrap();
    session.handle(Input::Import { bytes: givens.to_string().into() }).unwrap();
    let mut taught = BTreeSet::new();
    while session.frame().status == GameStatus::Playing {
        if let Hint::Eliminate { reason, .. } = session.apply_hint().unwrap() {
            taught.insert(reason.technique.key);
        }
    }
    for easy in ["pointing", "box_line_reduction", "naked_pair", "hidden_pair"] {
        taught.remove(&format!("technique_{easy}"));
    }
    taught
}

#[test]
fn easy_and_normal_are_as_they_were() {
    for level in [Level::Easy, Level::Normal] {
        for code in (0..10).map(|seed| Code::of_generator(2, level, seed)) {
            assert_eq!(puzzle(code.with_generator(3).unwrap()).givens, puzzle(code).givens);
        }
    }
}

#[test]
fn hard_has_two_walls_and_a_grid_that_the_others_wait_for() {
    let demands = Demands {
        least_switches: 6,
        effort: 700..=2000,
        least_walls: 2,
        latest_first_wall: 60,
        across_grids: false,
    };
    let checksum = row(Level::Hard).holds_for(30, 3, |made| {
        demands.check(made);
        assert!(measure(&made.givens).unwrap().keys() >= 1, "{}", made.code);
    });
    assert_eq!(checksum, 0xdb7e_0b16);
}

#[test]
fn crazy_has_three_rounds_of_hard_steps_and_three_keys() {
    let hard_part = HardPart {
        least_percent_before_each_round: &[65, 45, 20],
        most_percent_in_a_round: 36,
        least_percent_before_each_crossing: &[],
        least_keys: 3,
        least_knots: 2,
        least_walls: 3,
        longest_chain: 6,
        effort: 3000..=5000,
    };
    assert_eq!(row(Level::Crazy).holds_for(8, 3, |made| hard_part.check(made)), 0xaca3_5e8d);
}

#[test]
fn einstein_has_four_rounds_and_twice_needs_a_pattern_across_two_grids() {
    let hard_part = HardPart {
        least_percent_before_each_round: &[70, 55, 40, 20],
        most_percent_in_a_round: 33,
        least_percent_before_each_crossing: &[55, 30],
        least_keys: 4,
        least_knots: 3,
        least_walls: 4,
        longest_chain: 9,
        effort: 5001..=u32::MAX,
    };
    assert_eq!(row(Level::Einstein).holds_for(4, 3, |made| hard_part.check(made)), 0x7052_84cd);
}
