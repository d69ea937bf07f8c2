//! Generated puzzles keep their level's promises, and a code gives the same puzzle for ever.

mod sat;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::atomic::AtomicBool;

use samurai_core::{Cancelled, Code, Level, Puzzle, generate, grade, measure};

/// Written out afresh, so that a slip in the core's own table shows.
struct Row {
    level: Level,
    givens: RangeInclusive<usize>,
    tier: u8,
    independent_grids: RangeInclusive<usize>,
    symmetric: bool,
}

/// What generator 2 asks beyond that.
struct Demands {
    least_switches: u32,
    effort: RangeInclusive<u32>,
    least_walls: u32,
    latest_first_wall: u32,
    across_grids: bool,
}

const fn row(level: Level) -> Row {
    let (givens, tier, independent_grids, symmetric) = match level {
        Level::Easy => (185..=200, 1, 3..=5, true),
        Level::Normal => (148..=159, 2, 0..=2, true),
        Level::Hard => (111..=119, 3, 0..=0, true),
        Level::Crazy => (74..=79, 4, 0..=0, false),
        Level::Einstein => (0..=73, 4, 0..=0, false),
    };
    Row { level, givens, tier, independent_grids, symmetric }
}

fn puzzle(code: Code) -> Puzzle {
    generate(code, &AtomicBool::new(false)).unwrap()
}

impl Demands {
    fn check(&self, Puzzle { code, givens, .. }: &Puzzle) {
        let found = measure(givens).unwrap();
        assert!(found.switches() >= self.least_switches, "{code}: {found:?}");
        assert!(self.effort.contains(&found.effort()), "{code}: {found:?}");
        assert!(found.walls() >= self.least_walls, "{code}: {found:?}");
        assert!(found.first_wall().unwrap() <= self.latest_first_wall, "{code}: {found:?}");
        assert!(found.needs_pattern_across_grids() || !self.across_grids, "{code}: {found:?}");
    }
}

impl Row {
    /// Checks the first `seeds` seeds, or `SAMURAI_SEEDS` if that is more: those of generator 2 if
    /// there are demands, and otherwise of generator 1. Returns a checksum of the first `seeds`
    /// puzzles, which pins far more paths through the generator than `golden.txt` has room for.
    fn holds_for(&self, seeds: u64, demands: Option<Demands>) -> u32 {
        let more = std::env::var("SAMURAI_SEEDS").map_or(0, |count| count.parse().unwrap());
        let generator = if demands.is_some() { 2 } else { 1 };
        let (mut checksum, mut patterns) = (crc32fast::Hasher::new(), BTreeSet::new());
        for seed in 0..seeds.max(more) {
            let puzzle = puzzle(Code::new(self.level, seed).with_generator(generator).unwrap());
            self.check(&puzzle);
            demands.iter().for_each(|demands| demands.check(&puzzle));
            let cells: Vec<_> = puzzle.givens.digits().map(|(cell, _)| cell).collect();
            assert!(patterns.insert(cells), "{} repeats a pattern", puzzle.code);
            if seed < seeds {
                checksum.update(puzzle.givens.to_string().as_bytes());
            }
        }
        checksum.finalize()
    }

    fn check(&self, Puzzle { code, givens, solution, .. }: &Puzzle) {
        let line = givens.to_string();
        let given: Vec<bool> = line.chars().map(|cell| cell != '.').collect();
        assert_eq!(sat::solutions(&line, &sat::GRIDS), [solution.to_string()], "{code}");

        let count = given.iter().filter(|&&given| given).count();
        assert!(self.givens.contains(&count), "{code} has {count} givens");
        assert_eq!(grade(givens).tier, Some(self.tier), "{code}");

        let alone = sat::GRIDS.map(|grid| sat::solutions(&line, &[grid]).len());
        let independent = alone.into_iter().filter(|&solutions| solutions == 1).count();
        assert!(self.independent_grids.contains(&independent), "{code}: {alone:?}");

        let mut houses = sat::GRIDS.into_iter().flat_map(sat::houses);
        assert!(!houses.any(|house| house.iter().all(|&cell| given[cell])), "{code}: full house");
        assert!(!self.symmetric || given.iter().eq(given.iter().rev()), "{code} is not symmetric");
    }
}

mod version_1 {
    use super::*;

    #[test]
    fn easy_takes_singles_and_has_three_independent_grids_or_more() {
        let row = row(Level::Easy);
        assert_eq!(row.holds_for(50, None), 0xbcb0_1b57);
    }

    #[test]
    fn normal_needs_tier_two_and_has_two_independent_grids_at_most() {
        let row = row(Level::Normal);
        assert_eq!(row.holds_for(50, None), 0xa604_0193);
    }

    #[test]
    fn hard_needs_tier_three_and_has_no_independent_grid() {
        let row = row(Level::Hard);
        assert_eq!(row.holds_for(50, None), 0x4bac_6fb3);
    }

    #[test]
    fn crazy_needs_tier_four_and_has_under_eighty_givens() {
        let row = row(Level::Crazy);
        assert_eq!(row.holds_for(50, None), 0xe71e_fca4);
    }

    #[test]
    fn einstein_needs_tier_four_and_has_sixty_eight_givens_at_most() {
        let row = Row { givens: 0..=68, ..row(Level::Einstein) };
        assert_eq!(row.holds_for(12, None), 0xd25c_80a8);
    }
}

mod version_2 {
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
        assert_eq!(row(Level::Normal).holds_for(50, Some(demands)), 0x117b_d731);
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
        assert_eq!(row(Level::Hard).holds_for(50, Some(demands)), 0xb333_b6ae);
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
        assert_eq!(row(Level::Crazy).holds_for(40, Some(demands)), 0x5dcf_9275);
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
        assert_eq!(row(Level::Einstein).holds_for(8, Some(demands)), 0x46a8_459d);
    }
}

/// Players hold these codes. If this fails, the change belongs in a new version of the generator.
#[test]
fn a_code_gives_the_same_puzzle_in_every_release() {
    for line in include_str!("golden.txt").lines() {
        let (code, givens) = line.split_once(' ').unwrap();
        assert_eq!(puzzle(code.parse().unwrap()).givens.to_string(), givens, "{code}");
    }
}

#[test]
fn a_raised_flag_cancels_every_level() {
    for code in Level::ALL.into_iter().flat_map(|level| {
        [Code::of_generator(1, level, 0), Code::fresh(level, 0).with_generator(2).unwrap()]
    }) {
        assert_eq!(generate(code, &AtomicBool::new(true)), Err(Cancelled));
    }
}

#[test]
fn the_second_solver_tells_none_from_one_from_many() {
    let Puzzle { givens, solution, .. } = puzzle(Code::of_generator(1, Level::Hard, 0));
    let count = |line: &str| sat::solutions(line, &sat::GRIDS).len();
    let (givens, solution) = (givens.to_string(), solution.to_string());
    let blank = givens.find('.').unwrap();
    let mut wrong = givens.clone();
    wrong.replace_range(blank..=blank, if solution[blank..].starts_with('1') { "2" } else { "1" });
    let without_ones_and_twos = solution.replace(['1', '2'], ".");
    assert_eq!([count(&wrong), count(&givens), count(&without_ones_and_twos)], [0, 1, 2]);
}
