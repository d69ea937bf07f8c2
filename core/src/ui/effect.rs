//! What a shell does once, besides drawing.

use crate::print::Paper;
use crate::sound::Sound;

/// Something for the shell to do once.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(tag = "kind", rename_all = "snake_case"))]
pub enum Effect {
    /// Play a sound. None is sent while sound is switched off.
    Sound {
        /// Which one.
        sound: Sound,
    },
    /// Play a haptic. None is sent while haptics are switched off.
    Haptic {
        /// Which one.
        haptic: Haptic,
    },
    /// Have the screen reader say something.
    Announce {
        /// What to say.
        text: String,
    },
    /// Do the slow work that is waiting, on a background thread. Then send `Tick`.
    Work,
    /// The job that was handed out as text is no longer wanted. A shell with threads does nothing.
    CancelWork,
    /// Offer text to the system's share sheet.
    Share {
        /// A puzzle, a link or a result.
        text: String,
    },
    /// Let the player keep a file.
    Export {
        /// A name to suggest.
        name: String,
        /// Such as `application/json`.
        media_type: String,
        /// The file.
        #[cfg_attr(
            feature = "typescript",
            serde(with = "serde_bytes"),
            tsify(type = "Uint8Array")
        )]
        bytes: Vec<u8>,
    },
    /// Offer a PDF to the system's print dialog.
    Print {
        /// A file name for it.
        name: String,
        /// The size of its pages.
        paper: Paper,
        /// The document.
        #[cfg_attr(
            feature = "typescript",
            serde(with = "serde_bytes"),
            tsify(type = "Uint8Array")
        )]
        pdf: Vec<u8>,
    },
    /// Let the player pick a file, and import it.
    ChooseFile,
    /// Open the system's camera, and scan the photo.
    TakePhoto,
    /// Let the player pick one of their pictures, and scan it.
    ChoosePicture,
    /// Scan the last picture again, with the board's corners given.
    ReadCorners {
        /// x and y for each of four, as shares of the picture's width and height.
        corners: Vec<f32>,
    },
    /// Import the clipboard's text, even if it is empty.
    Paste,
}

/// A short vibration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(rename_all = "snake_case"))]
pub enum Haptic {
    /// The lightest: something was chosen.
    Selection,
    /// A move was made.
    Impact,
    /// Something was completed.
    Success,
    /// A mistake, or a move that is not allowed.
    Failure,
}
