//! Puzzles on paper. `layout` puts shapes on each `page`, and `pdf` and `svg` draw the same pages.

mod booklet;
mod fonts;
mod layout;
mod page;
mod pdf;
mod svg;
mod typeface;

pub use booklet::{Booklet, Paper, PrintedPuzzle};

use crate::words::Language;

/// Whether a PDF has a font for every character of a title.
pub(crate) fn can_draw(title: &str) -> bool {
    let fonts =
        typeface::fonts(&layout::one_line(title), typeface::Weight::Bold, Language::default());
    fonts.iter().all(|(_, font)| font.is_some())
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

    /// The first title that [`Self::pdf`] cannot draw whole. Symbols such as emoji are left out,
    /// and a title in letters such as Arabic gives way to the usual heading. SVG draws every title.
    pub fn title_left_out_of_pdf(&self) -> Option<&str> {
        let mut titles = self.puzzles.iter().filter_map(|puzzle| puzzle.title.as_deref());
        titles.find(|title| !can_draw(title))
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
