//! Kinds of file that are not read, told by how they start.

use super::error::{Cause, ReadError};
use super::markup::untagged;

/// For a file whose first bytes show that it is no text.
pub(super) fn of_signature(bytes: &[u8]) -> Option<Cause> {
    let starts: [&[u8]; 6] =
        [b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*"];
    let brands: [&[u8]; 4] = [b"WEBP", b"heic", b"mif1", b"avif"];
    let is_picture = starts.iter().any(|start| bytes.starts_with(start))
        || (bytes.contains(&0) && bytes.get(8..12).is_some_and(|at| brands.contains(&at)))
        || matches!(bytes, [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..]);
    is_picture.then_some(Cause::Picture).or(bytes.starts_with(&[0; 4]).then_some(Cause::NotText))
}

/// For a text with a line that starts so, should it hold no puzzle.
pub(super) fn of_opening(text: &str) -> Option<Cause> {
    let text = Some(text.trim()).filter(|text| text.starts_with(['<', '%', '{']))?;
    let text = untagged(text).to_ascii_lowercase();
    let opens = |starts: &[&str]| starts.iter().any(|start| text.starts_with(start));
    Some(match text.as_bytes() {
        _ if opens(&["%pdf-", "<svg"]) => Cause::ForeignDocument,
        _ if opens(&["{\\rtf"]) => Cause::Markup("RTF"),
        _ if opens(&["<!doctype html", "<html", "<meta", "<div", "<table", "<tr"]) => {
            Cause::Markup("HTML")
        }
        [b'<', b'?' | b'a'..=b'z', ..] => Cause::Markup("XML"),
        _ => return None,
    })
}

/// The kind of file in place of an error that only shows that nothing like a puzzle was found.
pub(super) fn explain(error: ReadError, kind: Option<Cause>) -> ReadError {
    use Cause::*;
    match (&error.cause, kind) {
        (TooLong, Some(ForeignJson)) => error,
        (NoPuzzle | FirstRowLength(_) | Stray(_) | TooLong, Some(kind))
        | (RowLength { .. } | MissingRows { .. } | NotACell { .. }, Some(kind @ Markup(_))) => {
            kind.anywhere()
        }
        _ => error,
    }
}
