//! What saved games and backups share: JSON that names its format and version, within limits.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::rejection::Rejection;
use super::version::Format;
use crate::import::text_of;
use crate::words::say;

/// A kind of text that Samurai writes for the player to keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Document {
    /// One game, with its history.
    Game,
    /// Every game, the statistics and the settings.
    Backup,
}

/// What the bytes claim to be, judged by their two ends alone. They may still be damaged.
pub fn sniff(bytes: &[u8]) -> Option<Document> {
    // A tool that sorts keys moves the mark from the start to near the end.
    const END: usize = 4096;
    let ascii = |bytes: &[u8]| -> String {
        bytes.iter().filter(|byte| byte.is_ascii_graphic()).map(|&byte| char::from(byte)).collect()
    };
    let start = ascii(&bytes[..bytes.len().min(END)]);
    let end = ascii(&bytes[bytes.len().saturating_sub(END)..]);
    [Document::Backup, Document::Game].into_iter().find(|document| {
        let mark = format!("\"format\":\"{}\"", document.format().name);
        start.starts_with('{') && (start.contains(&mark) || end.contains(&mark))
    })
}

#[derive(Deserialize)]
struct Title {
    format: Option<String>,
    version: Option<i64>,
}

impl Document {
    /// The most bytes that are read as a document of this kind.
    pub const fn max_bytes(self) -> usize {
        match self {
            Self::Game => 16 << 20,
            Self::Backup => 1 << 30,
        }
    }

    const fn format(self) -> Format {
        match self {
            Self::Game => Format::SAVED_GAME,
            Self::Backup => Format::BACKUP,
        }
    }

    /// Whether text that Samurai wrote is within the limits that reading it sets.
    pub(super) fn check_limits(self, text: &str) -> Result<(), Rejection> {
        self.check_size(text.as_bytes()).and_then(|()| self.check_shape(text))
    }

    fn check_size(self, bytes: &[u8]) -> Result<(), Rejection> {
        if bytes.len() > self.max_bytes() {
            return Err(Rejection::TooLarge {
                limit: format!("{} MiB", self.max_bytes() >> 20).into(),
            });
        }
        Ok(())
    }

    pub(super) fn read<T: DeserializeOwned>(self, bytes: &[u8]) -> Result<T, Rejection> {
        self.check_size(bytes)?;
        let text = &text_of(bytes);
        let [start, foreign, other_kind, this] = match self {
            Self::Game => ["flaw_game_start", "flaw_no_game", "flaw_is_backup", "this_saved_game"],
            Self::Backup => ["flaw_backup_start", "flaw_no_backup", "flaw_is_game", "this_backup"],
        };
        if !text.trim_start().starts_with('{') {
            return Err(Rejection::Damaged(say!(start)));
        }
        self.check_shape(text)?;

        // The title is read alone, since a later format may have changed everything else.
        let Title { format, version } = parse(text)?;
        let kinds = [Self::Game, Self::Backup];
        match (
            kinds.into_iter().find(|kind| format.as_deref() == Some(kind.format().name)),
            version,
        ) {
            (None, _) => Err(Rejection::Damaged(say!(foreign))),
            (Some(kind), _) if kind != self => Err(Rejection::Damaged(say!(other_kind))),
            (_, Some(version)) if self.format().reads(version) => parse(text),
            (_, Some(version @ 1..)) => Err(Rejection::Newer { document: say!(this), version }),
            _ => Err(Rejection::Damaged(say!("flaw_no_version"))),
        }
    }

    /// Bounds the number of values before anything is built from them.
    fn check_shape(self, text: &str) -> Result<(), Rejection> {
        let max_values = self.max_bytes() / 32;
        if text.bytes().filter(|&byte| byte == b',').count() >= max_values {
            return Err(Rejection::TooLarge { limit: say!("limit_values", max_values) });
        }
        Ok(())
    }
}

pub(super) fn write(document: &impl Serialize) -> String {
    serde_json::to_string_pretty(document).expect("numbers and words are always JSON") + "\n"
}

pub(super) fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Rejection> {
    serde_json::from_str(text).map_err(|error| {
        let cause = error.to_string();
        // The parser's message quotes the value at fault, however long.
        let cause: String = cause
            .rsplit_once(" at line ")
            .map_or(&*cause, |(cause, _)| cause)
            .chars()
            .take(120)
            .collect();
        Rejection::Damaged(if error.is_eof() {
            say!("flaw_cut_short", error.line(), error.column())
        } else {
            say!("flaw_json", error.line(), error.column(), cause)
        })
    })
}
