//! One row of the table.

use std::time::Duration;

use samurai_bench::Times;
use samurai_core::{PictureError, PicturedPuzzle};

/// The givens as a line, and the indices in it of the doubtful cells.
pub type Read = Result<(String, Vec<usize>), PictureError>;

pub fn read_of(puzzle: Result<PicturedPuzzle, PictureError>) -> Read {
    puzzle.map(|puzzle| {
        (puzzle.givens.to_string(), puzzle.doubts.iter().map(|doubt| doubt.cell.index()).collect())
    })
}

#[derive(Default)]
pub struct Tally {
    puzzles: usize,
    right: usize,
    refused: usize,
    unflagged: usize,
    doubts: usize,
    pub times: Vec<Duration>,
    /// The peak of the heap with the pixels, if it was measured.
    pub most_bytes: Option<usize>,
}

pub const HEADING: &str = "| Pictures | Puzzles | Exactly right | Refused | Wrong in a cell not marked doubtful | Doubtful cells a puzzle | Median time | Worst time | Peak memory |\n|---|--:|--:|--:|--:|--:|--:|--:|--:|";

impl Tally {
    /// Counts a puzzle, and names it on standard error if it was missed. `None` is to be refused.
    pub fn add(&mut self, name: &str, expected: Option<&str>, read: &Read) {
        self.puzzles += 1;
        match (read, expected) {
            (Err(_), None) => (self.right, self.refused) = (self.right + 1, self.refused + 1),
            (Ok(_), None) => eprintln!("{name}: not refused"),
            (Err(error), Some(_)) => {
                self.refused += 1;
                eprintln!("{name}: {error:?}");
            }
            (Ok((givens, doubts)), Some(expected)) => {
                let cells = givens.bytes().zip(expected.bytes()).enumerate();
                let wrong: Vec<usize> =
                    cells.filter(|(_, (a, b))| a != b).map(|(n, _)| n).collect();
                let unflagged = wrong.iter().filter(|cell| !doubts.contains(cell)).count();
                self.right += usize::from(wrong.is_empty());
                self.unflagged += usize::from(unflagged > 0);
                self.doubts += doubts.len();
                if !wrong.is_empty() {
                    eprintln!(
                        "{name}: cells {wrong:?} wrong, {unflagged} of them not among {} doubts",
                        doubts.len()
                    );
                }
            }
        }
    }

    pub fn print(&self, title: &str) {
        let Self { puzzles, right, refused, unflagged, .. } = self;
        let doubts = self.doubts as f64 / (puzzles - refused).max(1) as f64;
        let times: Times = self.times.iter().copied().collect();
        let [median, worst] = [times.median(), times.worst()].map(|time| time.as_millis());
        let memory = self.most_bytes.map_or(String::new(), |it| format!("{} MB", it / 1_000_000));
        println!(
            "| {title} | {puzzles} | {right} | {refused} | {unflagged} | {doubts:.1} | {median} ms | {worst} ms | {memory} |"
        );
    }
}
