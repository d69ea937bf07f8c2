//! The exact solver beside CaDiCaL and dancing links, and on boards meant to trap it.
//!
//! `scripts/bench solver [FILE]`, where a file of puzzles takes the place of the Hard ones.
//! Every answer is checked against CaDiCaL's, and a disagreement stops the run.

mod links;
mod rules;
mod sat;
mod traps;

use std::panic::catch_unwind;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use samurai_bench::{Times, heading, time};
use samurai_core::{Board, Cell, Code, Level, Reader, Solutions, generate, solve};

use sat::Sat;

const PASSES: usize = 3;
const LINKS_LIMIT: Duration = Duration::from_millis(50);

fn main() {
    // Cargo adds `--bench` to the arguments.
    let file = std::env::args().skip(1).find(|argument| !argument.starts_with("--"));
    let ordinary = file.as_deref().map_or_else(|| generated(Level::Hard, 300), read);
    compare(if file.is_some() { "The file's puzzles" } else { "Hard puzzles" }, &ordinary);
    let sparse = generated(Level::Einstein, 30);
    compare("Crazy puzzles", &generated(Level::Crazy, 100));
    compare("Einstein puzzles", &sparse);

    println!("{}  none/one/many  CaDiCaL's worst", heading("Traps (processor time)"));
    let mut sat = Sat::new("plain");
    for (name, boards) in traps::families(&ordinary, &sparse) {
        let (mut counts, mut peer_worst) = ([0; 3], Duration::ZERO);
        let times = boards.iter().map(|board| {
            let (answer, took) = time(|| solve(board));
            let (peer_answer, peer_took) = time(|| sat.solve(board));
            check(board, &answer, &peer_answer);
            counts[found(&answer).len()] += 1;
            peer_worst = peer_worst.max(peer_took.cpu);
            took.cpu
        });
        let row = times.collect::<Times>().row(name);
        println!("{row}{:>15}{peer_worst:>17.1?}", counts.map(|n| n.to_string()).join("/"));
    }
    println!();
}

fn read(path: &str) -> Vec<Board> {
    // Cargo runs a benchmark in its package's folder.
    let bytes = std::fs::read(Path::new("..").join(path)).expect("the file is readable");
    Reader::new(&bytes[..]).map(|puzzle| puzzle.expect("the file holds puzzles").givens).collect()
}

fn generated(level: Level, count: u64) -> Vec<Board> {
    let puzzle = |seed| generate(Code::of_generator(1, level, seed), &AtomicBool::new(false));
    (0..count).map(|seed| puzzle(seed).expect("nothing cancels it").givens).collect()
}

fn compare(title: &str, puzzles: &[Board]) {
    println!("{}  median / ours", heading(&format!("{title}, solved and proved")));
    let ours = best_of_passes(puzzles, solve);
    let report = |name: &str, times: &Times| {
        let ratio = times.median().div_duration_f64(ours.median());
        println!("{}{ratio:>14.1}x", times.row(name));
    };
    report("Samurai", &ours);
    for configuration in ["default", "plain"] {
        let mut sat = Sat::new(configuration);
        let times = best_of_passes(puzzles, |puzzle| sat.solve(puzzle));
        report(&format!("CaDiCaL, {configuration}"), &times);
    }

    let (mut times, mut stopped, mut panicked) = (Vec::new(), 0, 0);
    for puzzle in puzzles {
        let Ok((answer, took)) = catch_unwind(|| links::solve(puzzle, LINKS_LIMIT)) else {
            panicked += 1;
            continue;
        };
        match answer {
            Some(answer) => check(puzzle, &solve(puzzle), &answer),
            None => stopped += 1,
        }
        times.push(took);
    }
    if !times.is_empty() {
        report("dancing-links", &times.into_iter().collect());
    }
    println!("{:<40}{stopped:>7}", format!("dancing-links, stopped at {LINKS_LIMIT:?}"));
    println!("{:<40}{panicked:>7}\n", "dancing-links, panicked");
}

/// Each puzzle's shortest time. A pass takes every puzzle in turn, because a processor learns
/// the branches of one that it solves twice running.
fn best_of_passes(puzzles: &[Board], mut solver: impl FnMut(&Board) -> Solutions) -> Times {
    let mut best = vec![Duration::MAX; puzzles.len()];
    for _ in 0..PASSES {
        let runs: Vec<_> = puzzles.iter().map(|puzzle| time(|| solver(puzzle))).collect();
        for ((puzzle, best), (answer, took)) in puzzles.iter().zip(&mut best).zip(runs) {
            check(puzzle, &solve(puzzle), &answer);
            *best = took.busy().min(*best);
        }
    }
    best.into_iter().collect()
}

fn found(answer: &Solutions) -> Vec<&Board> {
    match answer {
        Solutions::None => vec![],
        Solutions::One(only) => vec![only],
        Solutions::Many(first, second) => vec![first, second],
    }
}

fn check(puzzle: &Board, ours: &Solutions, theirs: &Solutions) {
    assert_eq!(found(ours).len(), found(theirs).len(), "the solvers disagree on {puzzle}");
    for solutions in [found(ours), found(theirs)] {
        assert!(
            solutions.windows(2).all(|pair| pair[0] != pair[1]),
            "one solution twice: {puzzle}"
        );
        for solution in solutions {
            let keeps_givens = puzzle.digits().all(|(cell, digit)| solution[cell] == Some(digit));
            let is_full = Cell::all().all(|cell| solution[cell].is_some());
            assert!(keeps_givens && is_full && solution.clash().is_none(), "not solved: {puzzle}");
        }
    }
}
