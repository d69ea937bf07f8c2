//! Puzzles on paper. `layout` puts shapes on each `page`, and `pdf` and `svg` draw the same pages.

mod booklet;
mod fonts;
mod layout;
mod page;
mod pdf;
mod svg;
mod typeface;

pub use booklet::{Booklet, Paper, PrintedPuzzle};
pub use typeface::typeface;

use crate::puzzle::Name;
use crate::words::{Language, Text, say};
use typeface::{Font, Weight};

/// What to tell the player of a title that the fonts in a PDF cannot draw whole.
pub(crate) fn title_warning(title: &str) -> Option<Text> {
    let fonts = typeface::fonts(&layout::one_line(title), Weight::Bold, Language::default());
    let name = Text::verbatim(Name::new(title)?);
    if fonts.iter().any(|(_, font)| font.is_none()) {
        return Some(say!("print_name_lost", name));
    }
    let is_carried = fonts.iter().all(|(_, font)| matches!(font, Some(Font::Ours(_))));
    (!is_carried).then(|| say!("print_name_unsure", name))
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

    /// A warning for each title that [`Self::pdf`] may not draw whole. Symbols such as emoji are
    /// left out, a title in letters such as Arabic gives way to the usual heading, and Chinese,
    /// Japanese and Korean need the viewer's fonts. SVG draws every title.
    pub fn pdf_warnings(&self) -> Vec<Text> {
        let titles = self.puzzles.iter().filter_map(|puzzle| puzzle.title.as_deref());
        titles.filter_map(title_warning).collect()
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
