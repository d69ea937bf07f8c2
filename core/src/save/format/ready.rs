//! Puzzles that were made ahead of time. Any of them can be made again, so damage is passed over.

use super::line;
use crate::board::Board;
use crate::puzzle::Code;

pub fn write(puzzles: &[(Code, Board)]) -> Vec<u8> {
    let mut file = Vec::new();
    for (code, givens) in puzzles {
        line::push(&mut file, 0, &format!("{code} {givens}"));
    }
    file
}

pub fn read(file: &[u8]) -> Vec<(Code, Board)> {
    let puzzle = |bytes| {
        let (code, givens) = line::check(bytes, 0)?.0.split_once(' ')?;
        Some((code.parse().ok()?, givens.parse().ok()?))
    };
    line::split(file).filter_map(puzzle).collect()
}
