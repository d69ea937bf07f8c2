//! The stored formats, each with a version number of its own.

use crate::save::error::SaveError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    /// What a file calls itself.
    pub name: &'static str,
    /// The version that this release writes. It reads every version from 1 up to this one.
    pub version: i64,
}

impl Format {
    pub const JOURNAL: Self = Self { name: "samurai-journal", version: 3 };
    pub const PROFILE: Self = Self { name: "samurai-profile", version: 3 };
    pub const HISTORY: Self = Self { name: "samurai-history", version: 3 };
    pub const SHELF: Self = Self { name: "samurai-shelf", version: 1 };
    pub const DRAFT: Self = Self { name: "samurai-draft", version: 1 };
    pub const SAVED_GAME: Self = Self { name: "samurai-game", version: 3 };
    pub const BACKUP: Self = Self { name: "samurai-backup", version: 4 };

    pub fn reads(self, version: i64) -> bool {
        (1..=self.version).contains(&version)
    }

    /// The text of the first line, in a format that is made of lines.
    pub fn title(self) -> String {
        format!("{} {}", self.name, self.version)
    }

    /// Whether the text is the title of any version that this release reads.
    pub fn is_title(self, text: &str) -> bool {
        text.split_once(' ').is_some_and(|(name, version)| {
            name == self.name && version.parse().is_ok_and(|version| self.reads(version))
        })
    }

    pub fn refuse_newer(self, file: &str, version: i64) -> Result<(), SaveError> {
        if version > self.version {
            return Err(SaveError::Newer { file: file.to_owned(), version });
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_format_reads_every_version_up_to_its_own() {
        let third = Format { version: 3, ..Format::JOURNAL };
        let read = [0, 1, 2, 3, 4].map(|n| third.is_title(&format!("samurai-journal {n}")));
        assert_eq!(read, [false, true, true, true, false]);
        assert!(!third.is_title("samurai-draft 1"));
        assert_eq!([3, 4].map(|n| third.refuse_newer("a", n).is_ok()), [true, false]);
    }
}
