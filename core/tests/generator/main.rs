//! Generated puzzles keep their level's promises, and a code gives the same puzzle for ever.

mod sat;
mod version_1;
mod version_2;
mod version_3;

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

/// What generators 2 and 3 ask beyond that.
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
        Level::Einstein => (0..=78, 4, 0..=0, false),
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
    /// Checks the first `seeds` seeds, or `SAMURAI_SEEDS` if that is more, by the row and by `also`.
    /// Returns a checksum of the first `seeds` puzzles, which pins far more paths through the
    /// generator than `golden.txt` has room for.
    fn holds_for(&self, seeds: u64, generator: u8, also: impl Fn(&Puzzle)) -> u32 {
        let more = std::env::var("SAMURAI_SEEDS").map_or(0, |count| count.parse().unwrap());
        let (mut checksum, mut patterns) = (crc32fast::Hasher::new(), BTreeSet::new());
        for seed in 0..seeds.max(more) {
            let puzzle = puzzle(Code::of_generator(generator, self.level, seed));
            self.check(&puzzle);
            also(&puzzle);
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
        (1..=Code::NEWEST_GENERATOR).map(move |version| Code::of_generator(version, level, 0))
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
