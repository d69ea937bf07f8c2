//! Kinds of file that are not read, told by how they start.

use super::error::{Cause, ReadError};
use super::markup::untagged;
use crate::puzzle::Code;
use crate::words::{Text, say};

/// A kind of text, with what to say if it holds no puzzle.
pub(super) enum Foreign {
    Link(Text),
    Json,
    Markup(Text),
}

/// Whether a file is a picture, going by its first bytes, decoded or not.
pub(crate) fn is_picture(file: &[u8]) -> bool {
    let start = String::from_utf8_lossy(&file[..file.len().min(32)]);
    let opens = |starts: &[&str]| starts.iter().any(|it| start.starts_with(it));
    let is_branded = ["WEBP", "heic", "mif1", "avif"].iter().any(|it| start.contains(it));
    opens(&["\u{fffd}PNG", "GIF87a", "GIF89a", "II*\0", "MM\0*"])
        || (start.contains('\0') && (is_branded || opens(&["\u{fffd}\u{fffd}\u{fffd}", "BM"])))
}

/// The kind that a line shows.
pub(super) fn of_opening(line: &str) -> Option<Foreign> {
    if let Some((_, link)) = line.split_once("://").filter(|_| !line.contains(['<', '{'])) {
        let end = link.split_whitespace().next().and_then(|link| Some(link.split_once('#')?.1));
        let code = end.filter(|end| end.len() < 24 && end.contains(char::is_numeric));
        return Some(Foreign::Link(match code.map(str::parse::<Code>) {
            Some(Ok(code)) => say!("read_link_of_code", code.to_string()),
            Some(Err(error)) => say!("read_link_mistyped", error.text()),
            None => say!("read_link"),
        }));
    }
    let line = Some(line.trim()).filter(|line| line.starts_with(['<', '%', '{']))?;
    let line = untagged(line).to_ascii_lowercase();
    let opens = |starts: &[&str]| starts.iter().any(|start| line.starts_with(start));
    let html = ["<!doctype html", "<html", "<meta", "<div", "<table", "<tr"];
    Some(Foreign::Markup(match line.as_bytes() {
        _ if opens(&["%pdf-", "<svg"]) => say!("read_foreign_document"),
        _ if opens(&["{\\rtf"]) => say!("read_markup", "RTF"),
        _ if opens(&html) => say!("read_markup", "HTML"),
        [b'<', b'?' | b'a'..=b'z', ..] => say!("read_xml"),
        _ => return None,
    }))
}

/// The kind of text in place of an error that only shows that nothing like a puzzle was found.
pub(super) fn explain(error: ReadError, kind: Option<Foreign>) -> ReadError {
    use Cause::*;
    let text = match (&error.cause, kind) {
        (Certain(_) | Other(_), _) => return error,
        (NoPuzzle, Some(Foreign::Link(text))) | (_, Some(Foreign::Markup(text))) => text,
        (NoPuzzle | FirstRowLength(_) | Stray(_), Some(Foreign::Json)) => say!("read_foreign_json"),
        _ => return error,
    };
    Other(text).anywhere()
}
