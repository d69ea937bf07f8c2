//! Makes the puzzle that a code names.
//!
//! Each version must give the same puzzles for ever. It may become faster, but every draw of the
//! dice, every constant and the order of every list is part of its output, here and in what the
//! versions share. They ask the solver only questions that have one answer, such as how many
//! solutions there are, or which technique is hardest.

mod cancel;
mod demands;
mod dice;
mod digging;
mod draft;
mod paced;
mod shortcut;
mod solution;
mod techniques;
mod v1;
mod v2;
mod v3;

pub use cancel::Cancelled;

use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;

use super::code::Code;
use super::level::Level;
use crate::board::Board;
use cancel::Cancel;
use dice::Dice;
use draft::Draft;

/// A generated puzzle, with its one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// Makes this puzzle again.
    pub code: Code,
    /// What the player starts from.
    pub givens: Board,
    /// The finished board.
    pub solution: Board,
}

/// Makes the puzzle that `code` names, unless another thread raises `cancel` first.
///
/// ```
/// use std::sync::atomic::AtomicBool;
/// use samurai_core::{Code, Level, generate, grade};
///
/// let puzzle = generate(Code::new(Level::Hard, 7), &AtomicBool::new(false))?;
/// assert_eq!(grade(&puzzle.givens).tier, Some(3));
/// # Ok::<(), samurai_core::Cancelled>(())
/// ```
pub fn generate(code: Code, cancel: &AtomicBool) -> Result<Puzzle, Cancelled> {
    let (level, cancel) = (code.level(), Cancel(cancel));
    // Version 2 left Easy as it was, and version 3 left Normal.
    let version = match level {
        Level::Easy => 1,
        Level::Normal => code.generator().min(2),
        Level::Hard | Level::Crazy | Level::Einstein => code.generator(),
    };
    let try_once = match version {
        1 => v1::attempt,
        2 => v2::attempt,
        _ => v3::attempt,
    };
    let dice = &mut Dice::new(version, level, code.seed());
    let mut failures = 0;
    loop {
        cancel.check()?;
        if let Some(Draft { givens, solution }) = try_once(level, failures, dice, cancel)? {
            return Ok(Puzzle { code, givens, solution });
        }
        failures += 1;
    }
}

/// An Easy puzzle that shows what a Samurai is.
pub(crate) fn specimen() -> &'static Puzzle {
    static SPECIMEN: LazyLock<Puzzle> = LazyLock::new(|| {
        let code = Code::of_generator(1, Level::Easy, 47);
        generate(code, &AtomicBool::new(false)).expect("nothing cancels it")
    });
    &SPECIMEN
}
