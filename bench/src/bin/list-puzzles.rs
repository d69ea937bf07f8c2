//! Prints codes with their givens, for `scripts/test portability` to compare between processors.
//!
//! `list-puzzles SEEDS` lists, for each level and generator, a daily puzzle, the last seed and the
//! first SEEDS.

use std::error::Error;
use std::io::{Write, stdout};
use std::sync::atomic::AtomicBool;

use samurai_core::{Code, Level, generate};

fn main() -> Result<(), Box<dyn Error>> {
    let seeds: u64 = std::env::args().nth(1).ok_or("usage: list-puzzles SEEDS")?.parse()?;
    for level in Level::ALL {
        let wide_seeds = [Code::daily(level, 2027, 1, 1), Code::of_generator(1, level, u64::MAX)];
        for code in
            wide_seeds.into_iter().chain((0..seeds).map(|seed| Code::of_generator(1, level, seed)))
        {
            for generator in 1..=Code::NEWEST_GENERATOR {
                let code = code.with_generator(generator)?;
                writeln!(stdout(), "{code} {}", generate(code, &AtomicBool::new(false))?.givens)?;
            }
        }
    }
    Ok(())
}
