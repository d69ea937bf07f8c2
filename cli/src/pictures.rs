//! Puzzles from a picture, or from a PDF that the game did not print.

use std::io::Read;

use anyhow::{Result, anyhow, ensure};
use samurai_core::{Imported, needs_scanning, puzzles_among};

use crate::words::{cause, say};

/// A picture or a PDF is held in memory whole, so there is a limit.
const MOST_MEGABYTES: u64 = 100;

/// Whether a file that starts so must be read whole, since it is or may be for the picture reader.
pub fn may_begin(start: &[u8]) -> bool {
    start.starts_with(b"%PDF") || needs_scanning(start)
}

pub fn read_whole(input: impl Read) -> Result<Vec<u8>> {
    let (mut file, most) = (Vec::new(), MOST_MEGABYTES * 1_000_000);
    input.take(most + 1).read_to_end(&mut file)?;
    ensure!(file.len() as u64 <= most, say!("shell_picture_file_too_large", MOST_MEGABYTES));
    Ok(file)
}

/// Each puzzle or refusal, with its page if the file has several.
pub fn puzzles(file: Vec<u8>) -> impl Iterator<Item = (Option<usize>, Result<Imported>)> {
    let pages = samurai_picture::read_file(file);
    let has_several = pages.len() > 1;
    puzzles_among(pages).into_iter().map(move |(page, puzzle)| {
        let puzzle = puzzle.map_err(|error| anyhow!(cause(error, &error.text())));
        (has_several.then_some(page), puzzle.map(Imported::from))
    })
}
