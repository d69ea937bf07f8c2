//! The givens that are being tapped in, beside a profile of version 1: a line after each entry.

use super::line;
use super::version::Format;
use crate::board::Board;

/// The last board that is intact, and whether anything worse than a kill befell the file.
pub fn read(file: &[u8]) -> (Board, bool) {
    let (mut last, mut sound) = (None, true);
    for bytes in line::split(file) {
        let text = line::check(bytes, 0).map_or("", |(text, _)| text);
        match text.parse() {
            Ok(board) => last = Some(board),
            Err(_) => sound &= Format::DRAFT.is_title(text) || line::is_torn(bytes, 0),
        }
    }
    sound &= last.is_some();
    (last.unwrap_or_default(), sound)
}
