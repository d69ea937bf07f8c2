//! The core's nested errors as one flat enum, which is what `catch` wants in both languages.

use std::fmt;

use crate::api::error::SessionError as CoreError;
use crate::board::BoardError;
use crate::save::SaveError;

/// Why a call failed. The session stays usable, and nothing is lost.
///
/// Each case's `reason` is an English sentence for a log, and is also its `toString()` in
/// Kotlin and its `description` in Swift.
#[derive(Debug, PartialEq, Eq, uniffi::Error)]
#[uniffi::export(Display)]
pub enum SessionError {
    /// The cell is not from 0 to 440.
    CellOutOfRange { cell: i32, reason: String },
    /// The cell is a place between two grids.
    CellInGap { cell: i32, reason: String },
    /// The digit is not from 1 to 9.
    DigitOutOfRange { digit: i32, reason: String },
    /// The cell came filled with the puzzle, and cannot change.
    CellIsGiven { cell: i32, reason: String },
    /// The cell holds a digit, so it takes no notes.
    CellIsFilled { cell: i32, reason: String },
    /// With 3 lives, the cell's digit was found right, and cannot be typed over.
    CellIsLocked { cell: i32, reason: String },
    /// What was imported cannot be opened or played. The reason is in the player's language.
    CannotOpen { reason: String },
    /// An input holds a value that cannot be, such as a negative width or the 30th of February.
    InvalidInput { reason: String },
    /// There is no game under way.
    NoGame { reason: String },
    /// `cancel`, or a later `newGame`, ended `newGame`.
    Cancelled { reason: String },
    /// Another session holds the folder.
    FolderInUse { folder: String, reason: String },
    /// A later release wrote the save, in the format `version`. It is left as it is.
    NewerSave { version: i64, reason: String },
    /// The save is not what it claims to be.
    DamagedSave { reason: String },
    /// The save is far larger than play could make it.
    SaveTooLarge { reason: String },
    /// There is no room to write.
    DiskFull { reason: String },
    /// Writing to the folder is not allowed.
    ReadOnly { reason: String },
    /// The system refused a file for another reason.
    Storage { file: String, reason: String },
    /// Anything else: the reason says what.
    Other { reason: String },
}

impl From<CoreError> for SessionError {
    fn from(error: CoreError) -> Self {
        let reason = error.to_string();
        match error {
            CoreError::Given(cell) => Self::CellIsGiven { cell: cell.index() as i32, reason },
            CoreError::Filled(cell) => Self::CellIsFilled { cell: cell.index() as i32, reason },
            CoreError::Locked(cell) => Self::CellIsLocked { cell: cell.index() as i32, reason },
            CoreError::CannotOpen(_) => Self::CannotOpen { reason },
            CoreError::InvalidInput(_) | CoreError::NoSuchControl(_) => {
                Self::InvalidInput { reason }
            }
            CoreError::NoGame => Self::NoGame { reason },
            CoreError::Cancelled => Self::Cancelled { reason },
            CoreError::Board(error) => match error {
                BoardError::CellOutOfRange(cell) => Self::CellOutOfRange { cell, reason },
                BoardError::CellInGap(cell) => Self::CellInGap { cell, reason },
                BoardError::DigitOutOfRange(digit) => Self::DigitOutOfRange { digit, reason },
                // No call takes a line.
                BoardError::LineLength(_) | BoardError::LineCharacter { .. } => {
                    Self::Other { reason }
                }
            },
            CoreError::Save(error) => match error {
                SaveError::InUse { folder } => Self::FolderInUse { folder, reason },
                SaveError::Newer { version, .. } => Self::NewerSave { version, reason },
                SaveError::Damaged { .. } => Self::DamagedSave { reason },
                SaveError::TooLarge { .. } => Self::SaveTooLarge { reason },
                SaveError::DiskFull => Self::DiskFull { reason },
                SaveError::ReadOnly => Self::ReadOnly { reason },
                SaveError::Io { file, .. } => Self::Storage { file, reason },
            },
        }
    }
}

impl fmt::Display for SessionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::CellOutOfRange { reason, .. }
        | Self::CellInGap { reason, .. }
        | Self::DigitOutOfRange { reason, .. }
        | Self::CellIsGiven { reason, .. }
        | Self::CellIsFilled { reason, .. }
        | Self::CellIsLocked { reason, .. }
        | Self::CannotOpen { reason }
        | Self::InvalidInput { reason }
        | Self::NoGame { reason }
        | Self::Cancelled { reason }
        | Self::FolderInUse { reason, .. }
        | Self::NewerSave { reason, .. }
        | Self::DamagedSave { reason }
        | Self::SaveTooLarge { reason }
        | Self::DiskFull { reason }
        | Self::ReadOnly { reason }
        | Self::Storage { reason, .. }
        | Self::Other { reason }) = self;
        f.write_str(reason)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The Kotlin and Swift tests provoke the other failures for real.
    #[test]
    fn a_full_or_read_only_disk_keeps_its_type_and_its_words() {
        let flat = |error: SaveError| SessionError::from(CoreError::from(error));
        let reason = "the disk is full".to_owned();
        assert_eq!(flat(SaveError::DiskFull).to_string(), reason);
        assert_eq!(flat(SaveError::DiskFull), SessionError::DiskFull { reason });
        assert!(matches!(flat(SaveError::ReadOnly), SessionError::ReadOnly { .. }));
    }
}
