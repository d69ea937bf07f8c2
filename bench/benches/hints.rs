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
    Board, Cell, Code, Frame, Input, Key, Level, Puzzle, Screen, Session, Solutions, generate,
    grade, solve,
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

    println!("{}", heading("A hint and its frame, processor time"));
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

/// Times the first press of each hint, which is the one that searches.
fn play((givens, solution): &Sample, strikes: Option<&mut Rng>) -> Result<Vec<(Kind, Duration)>> {
    let folder = tempfile::tempdir()?;
    let session = Session::open(&folder)?;
    session.handle(Input::Import { bytes: givens.to_string().into() })?;
    let mut frame = session.handle(Input::Work)?;
    if let Some(random) = strikes {
        strike(&session, solution, random)?;
    }
    let key = Input::Key { key: Key::Letter { letter: "h".into() }, shift: false, command: false };
    let press = || session.handle(key.clone());

    let mut hints = Vec::new();
    while frame.screen == Screen::Playing {
        let before = filled(&frame);
        let (opened, took) = time(press);
        frame = opened?;
        let mut title = None;
        while let Some(panel) = frame.stage.and_then(|stage| stage.panel) {
            title = Some(panel.title.key);
            frame = press()?;
        }
        frame = session.frame();
        let kind = match title.ok_or_else(|| format!("no hint opened on {givens}"))?.as_str() {
            "reveal_title" => Kind::Reveal,
            "method_alternating_chain" | "method_supposition" => Kind::Proof,
            _ if filled(&frame) > before => Kind::Single,
            _ => Kind::Elimination,
        };
        hints.push((kind, took.cpu));
    }
    if frame.cells.is_empty() || filled(&frame) < frame.cells.len() {
        return Err(format!("hints did not finish {givens}").into());
    }
    Ok(hints)
}

/// Fills in the notes, and strikes a tenth of the wrong ones. The coach tries to prove each.
fn strike(session: &Session, solution: &Board, random: &mut Rng) -> Result<()> {
    let fill = || {
        session.handle(Input::Press { control: "tools".into() })?;
        session.handle(Input::Press { control: "fill_board".into() })
    };
    let full = fill()?;
    for view in &full.cells {
        let answer = solution[Cell::try_from(view.index)?].map(i32::from);
        for digit in (1..=9).filter(|&d| view.notes >> (d - 1) & 1 == 1 && Some(d) != answer) {
            if random.u8(..10) == 0 {
                session.handle(Input::Choose { cell: view.index })?;
                let key = Key::Digit { digit };
                session.handle(Input::Key { key, shift: true, command: false })?;
            }
        }
    }
    let notes = |frame: &Frame| frame.cells.iter().map(|cell| cell.notes.count_ones()).sum::<u32>();
    if notes(&fill()?) == notes(&full) {
        return Err("filling the notes again shows that nothing was struck".into());
    }
    Ok(())
}

fn filled(frame: &Frame) -> usize {
    frame.cells.iter().filter(|cell| cell.digit != 0).count()
}
