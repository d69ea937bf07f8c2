//! What is to be printed, and on what.

use crate::board::Board;
use crate::puzzle::{Code, Level};
use crate::words::locale_of;

/// Where Letter is the usual paper, from the Unicode CLDR.
const LETTER_REGIONS: [&str; 14] =
    ["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"];

/// Puzzles to print, one to a page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Booklet {
    /// In the order of their pages.
    pub puzzles: Vec<PrintedPuzzle>,
    /// The size of every page.
    pub paper: Paper,
    /// Whether the solutions that the puzzles have are printed at the back.
    pub solutions: bool,
}

/// One puzzle of a [`Booklet`], and what is printed with it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PrintedPuzzle {
    /// The digits to print.
    pub givens: Board,
    /// Printed only if the booklet has solutions.
    pub solution: Option<Board>,
    /// Without one, the code's level is printed.
    pub level: Option<Level>,
    /// Lets the reader play the same puzzle on a screen.
    pub code: Option<Code>,
    /// The page's heading, in place of "Samurai Sudoku". It may be any text.
    pub title: Option<String>,
}

/// A size of paper, held upright.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(rename_all = "snake_case"))]
pub enum Paper {
    /// 210 by 297 millimetres.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

impl Paper {
    /// The usual paper for a player with these language tags, such as `en-US,en` or `es_MX.UTF-8`.
    pub fn usual_for(tags: &str) -> Self {
        match locale_of(tags).id.region {
            Some(region) if LETTER_REGIONS.contains(&region.as_str()) => Self::Letter,
            _ => Self::A4,
        }
    }
}
