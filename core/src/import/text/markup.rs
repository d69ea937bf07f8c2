//! What a mail or a forum puts around rows.

/// Tags that start or end a line of their own, and tags that only style text.
const BREAKS: [&str; 6] = ["code", "pre", "quote", "spoiler", "br", "p"];
const STYLES: [&str; 8] = ["b", "i", "u", "tt", "font", "size", "color", "span"];

/// A line without the `>` of each time that it was quoted. Six would fill a gap.
pub(super) fn unquoted(text: &str) -> &str {
    let rest = text.trim_start_matches(['>', ' ']);
    let quoting = text[..text.len() - rest.len()].trim_end();
    if quoting.matches('>').count() < 6 { &text[quoting.len()..] } else { text }
}

/// The text without its tags, in square or angle brackets, and with a line feed for each break.
pub(super) fn untagged(text: &str) -> String {
    let language = text.trim().strip_prefix("```").or(text.trim().strip_prefix("~~~"));
    if language.is_some_and(|it| it.trim_start().chars().all(char::is_alphabetic)) {
        return "\n".to_owned();
    }
    let pieces = text.split_inclusive([']', '>']).map(|piece| {
        let Some((before, tag)) = piece.rsplit_once(['[', '<']) else { return piece.to_owned() };
        let name = tag.trim_start_matches('/').split([']', '>', '=', ' ', '/']).next();
        match name.filter(|_| tag.ends_with([']', '>'])).map(str::to_lowercase).as_deref() {
            Some(name) if BREAKS.contains(&name) => format!("{before}\n"),
            Some(name) if STYLES.contains(&name) => before.to_owned(),
            _ => piece.to_owned(),
        }
    });
    pieces.collect::<String>().replace("```", "\n")
}
