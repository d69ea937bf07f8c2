//! How long a player waits for a hint, over whole games played by hints alone.
//!
//! `scripts/bench hints [PUZZLES]`

use std::collections::BTreeMap;
use std::error::Error;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use fastrand::Rng;
use samurai_bench::{Times, heading, time};
use samurai_core::{
    Board, Cell, Code, Frame, GameStatus, Hint, Input, Key, Level, Puzzle, Session, Solutions,
    generate, grade, solve,
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Singles are nearly all of a game's hints, and would hide the others' times.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Single,
    Elimination,
    Proof,
    Reveal,
}

/// Some givens, and their solution.
type Sample = (Board, Board);

fn main() -> Result<()> {
    let argument = std::env::args().skip(1).find(|argument| argument != "--bench");
    let count = argument.map_or(Ok(20), |count| count.parse())?;
    let mut random = Rng::with_seed(1);
    let of_level = |level| (0..count as u64).map(move |seed| puzzle(level, seed));
    let graded = Level::ALL.into_iter().flat_map(of_level);
    let graded: Vec<Sample> = graded.map(|puzzle| (puzzle.givens, puzzle.solution)).collect();
    let minimal = (0..).map(|seed| dig(puzzle(Level::Easy, seed).solution, &mut random));
    let beyond = minimal.filter(|(givens, _)| grade(givens).tier == Some(5));
    let beyond: Vec<Sample> = beyond.take(5 * count).collect();

    println!("{}", heading("A hint, processor time"));
    for with_strikes in [false, true] {
        for (family, samples) in [("Tiers 1 to 4", &graded), ("Tier 5", &beyond)] {
            println!("{family}{}", if with_strikes { ", with strikes" } else { "" });
            let mut by_kind: BTreeMap<Kind, Vec<Duration>> = BTreeMap::new();
            for sample in samples {
                for (kind, took) in play(sample, with_strikes.then_some(&mut random))? {
                    by_kind.entry(kind).or_default().push(took);
                }
            }
            for (kind, times) in by_kind {
                let name = match kind {
                    Kind::Single => "  A single",
                    Kind::Elimination => "  An elimination",
                    Kind::Proof => "  A chain or a supposition",
                    Kind::Reveal => "  An offer to reveal",
                };
                println!("{}", times.into_iter().collect::<Times>().row(name));
            }
        }
    }
    Ok(())
}

fn puzzle(level: Level, seed: u64) -> Puzzle {
    generate(Code::fresh(level, seed).with_generator(2).unwrap(), &AtomicBool::new(false))
        .expect("nothing cancels it")
}

/// Takes away every digit that the puzzle can spare, in a random order.
fn dig(solution: Board, random: &mut Rng) -> Sample {
    let (mut givens, mut order) = (solution.clone(), Cell::all().collect::<Vec<_>>());
    random.shuffle(&mut order);
    for cell in order {
        givens[cell] = None;
        if !matches!(solve(&givens), Solutions::One(_)) {
            givens[cell] = solution[cell];
        }
    }
    (givens, solution)
}

/// Times the search for each hint.
fn play((givens, solution): &Sample, strikes: Option<&mut Rng>) -> Result<Vec<(Kind, Duration)>> {
    let folder = tempfile::tempdir()?;
    let session = Session::open(&folder)?;
    session.handle(Input::Import { bytes: givens.to_string().into() })?;
    if let Some(random) = strikes {
        strike(&session, solution, random)?;
    }
    let mut hints = Vec::new();
    while session.frame().status == GameStatus::Playing {
        let (hint, took) = time(|| session.apply_hint());
        let kind = match hint? {
            Hint::Place { .. } => Kind::Single,
            Hint::Eliminate { reason, .. } => match reason.technique.key.as_str() {
                "method_alternating_chain" | "method_supposition" => Kind::Proof,
                _ => Kind::Elimination,
            },
            Hint::Reveal { .. } => Kind::Reveal,
            fault => return Err(format!("{fault:?} in {givens}").into()),
        };
        hints.push((kind, took.cpu));
    }
    Ok(hints)
}

/// Fills in the notes, and strikes a tenth of the wrong ones. The coach tries to prove each.
fn strike(session: &Session, solution: &Board, random: &mut Rng) -> Result<()> {
    let key = Key::Letter { letter: "f".into() };
    let fill = || session.handle(Input::Key { key: key.clone(), shift: true, command: false });
    let full = fill()?;
    for view in &full.cells {
        let answer = solution[Cell::try_from(view.index)?].map(i32::from);
        for digit in (1..=9).filter(|&d| view.notes >> (d - 1) & 1 == 1 && Some(d) != answer) {
            if random.u8(..10) == 0 {
                session.toggle_note(view.index, digit)?;
            }
        }
    }
    let notes = |frame: &Frame| frame.cells.iter().map(|cell| cell.notes.count_ones()).sum::<u32>();
    if notes(&fill()?) == notes(&full) {
        return Err("filling the notes again shows that nothing was struck".into());
    }
    Ok(())
}
