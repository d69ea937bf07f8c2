//! Reads Samurai Sudoku puzzles from photos, screenshots and scans.
//!
//! The picture's cells are found (`tiles`), linked (`lattice`) and matched to the board's shape
//! (`placing`). Each is cut out (`patch`) and classified (`network`). Givens are told from entries
//! (`handwriting`, `inks`), and the rules mend what was misread (`repair`).

#![forbid(unsafe_code)]

mod centring;
mod doubts;
#[cfg(any(feature = "decode", feature = "pdf"))]
mod file;
mod finding;
mod grey;
mod handwriting;
mod inks;
mod lattice;
mod network;
mod patch;
mod pixels;
mod placing;
mod reading;
mod regions;
mod repair;
mod samurai;
mod scan;
mod search;
mod sighting;
mod tiles;
mod warp;

#[cfg(any(feature = "decode", feature = "pdf"))]
pub use file::*;
pub use pixels::Pixels;
pub use scan::scan;
pub use search::read;

/// What the trainer and the benchmark share with the reader.
#[doc(hidden)]
pub mod stages {
    pub use crate::doubts::Reading;
    pub use crate::grey::Grey;
    pub use crate::network::{BLANK, CLASSES, LAYERS, Layer, Network, PRINTED, TURNED, WRITTEN};
    pub use crate::patch::{Outline, Patch, SIDE, cut};
    pub use crate::repair::{Rules, Verdict};
    pub use crate::search::read_plain;
}
