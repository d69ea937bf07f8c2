//! Puzzles on paper. `layout` puts shapes on each `page`, and `pdf` and `svg` draw the same pages.

mod fonts;
mod layout;
mod page;
mod pdf;
mod svg;

use crate::board::Board;
use crate::puzzle::{Code, Level};
use crate::words::Language;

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

impl Booklet {
    /// A vector PDF, from which [`crate::Reader`] reads the puzzles back.
    pub fn pdf(&self) -> Vec<u8> {
        self.pdf_in(Language::default())
    }

    /// [`Self::pdf`] with its headings and rules in another language than English.
    pub fn pdf_in(&self, language: Language) -> Vec<u8> {
        pdf::document(&layout::pages(self, language), language)
    }

    /// The first title that [`Self::pdf`] has no font for, such as one in Arabic, and replaces
    /// with the usual heading. SVG draws every title.
    pub fn title_left_out_of_pdf(&self) -> Option<&str> {
        let mut titles = self.puzzles.iter().filter_map(|puzzle| puzzle.title.as_deref());
        titles.find(|title| {
            !title.trim().is_empty() && fonts::runs(title, true, Language::default()).is_none()
        })
    }

    /// The same pages as one SVG document each.
    pub fn svg_pages(&self) -> Vec<String> {
        self.svg_pages_in(Language::default())
    }

    /// [`Self::svg_pages`] with their headings and rules in another language than English.
    pub fn svg_pages_in(&self, language: Language) -> Vec<String> {
        layout::pages(self, language).iter().map(|page| svg::document(page, language)).collect()
    }
}

#[cfg(test)]
mod tests;
