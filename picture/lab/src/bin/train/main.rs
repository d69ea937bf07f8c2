//! Trains the reader's network on synthetic cells, and writes `picture/src/weights.bin`.

mod examples;
mod learner;

use std::{fs, io};

use samurai_picture_lab::{Chance, Font};

use examples::Fonts;
use learner::Learner;

const SEED: u64 = 1;
const ROUNDS: usize = 32;
/// Each round draws this many new pages of 81 cells.
const PAGES: usize = 160;
/// Drawing a cell costs about as much as learning from it, so each is used more than once.
const PASSES: usize = 2;
const BATCH: usize = 32;
const FASTEST_RATE: f32 = 1.5e-3;

fn main() -> io::Result<()> {
    let mut fonts = Fonts { print: Font::installed("print"), hand: Font::installed("hand") };
    fonts.print.extend(Font::of_the_game());
    let mut chance = Chance::new(SEED);
    let mut learner = Learner::new(&mut chance);
    let (mut step, steps) = (0, ROUNDS * PASSES * (PAGES * 81 / BATCH));
    for round in 1..=ROUNDS {
        let mut cells: Vec<_> =
            (0..PAGES).flat_map(|_| examples::page(&fonts, &mut chance)).collect();
        for pass in 0..PASSES {
            chance.shuffle(&mut cells);
            let losses = cells.chunks_exact(BATCH).map(|batch| {
                step += 1;
                let done = step as f32 / steps as f32;
                learner.learn(batch, FASTEST_RATE * (done * 40.0).min(1.0 - done))
            });
            let loss = losses.sum::<f32>() / (cells.len() / BATCH) as f32;
            if pass == 0 {
                println!("round {round} of {ROUNDS}: loss {loss:.4} on new cells");
            }
        }
    }
    fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/../src/weights.bin"), learner.to_bytes())
}
