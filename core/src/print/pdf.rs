//! Draws pages as a PDF.

use std::collections::{BTreeMap, BTreeSet};

use pdf_writer::types::{LineCapStyle, TextRenderingMode};
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::fonts::{Font, runs};
use super::page::{Grey, Page, Point, Shape, rounded};
use crate::import::DOCUMENT_KEY;
use crate::words::{Language, say};

/// There must be at least one page.
pub(super) fn document(pages: &[Page], language: Language) -> Vec<u8> {
    let mut pdf = Pdf::new();
    let mut next = Ref::new(1);
    let [catalog, tree, info] = [(); 3].map(|()| next.bump());
    let ids: Vec<Ref> = pages.iter().map(|_| next.bump()).collect();
    pdf.catalog(catalog).pages(tree);
    pdf.document_info(info).title(TextStr(&pages[0].name)).creator(TextStr("Samurai"));
    pdf.pages(tree).kids(ids.iter().copied()).count(pages.len() as i32);
    let mut written = BTreeMap::new();
    for (page, id) in pages.iter().zip(ids) {
        let (contents, mut fonts) = (next.bump(), BTreeSet::new());
        pdf.stream(contents, &drawing(page, language, &mut fonts));
        for &font in &fonts {
            written.entry(font).or_insert_with(|| font.write(&mut pdf, &mut next));
        }
        let mut writer = pdf.page(id);
        writer.parent(tree).media_box(Rect::new(0.0, 0.0, page.width, page.height));
        let fonts = fonts.iter().map(|font| (font.name(), written[font]));
        writer.contents(contents).resources().fonts().pairs(fonts);
        if let Some(source) = &page.source {
            writer.pair(Name(DOCUMENT_KEY.as_bytes()), Str(source.as_bytes()));
        }
        writer.finish();
    }
    pdf.finish()
}

/// Adds the fonts that it uses to `fonts`.
fn drawing(page: &Page, language: Language, fonts: &mut BTreeSet<Font>) -> Vec<u8> {
    // A PDF's y axis points up.
    let place = |(x, y): Point| (rounded(x), rounded(page.height - y));
    let grey = |Grey(grey)| rounded(f32::from(grey) / 255.0);
    let mut content = Content::new();
    content.set_line_cap(LineCapStyle::ProjectingSquareCap);
    for shape in &page.shapes {
        match *shape {
            Shape::Square { corner, side, fill } => {
                let ((x, y), side) = (place(corner), rounded(side));
                content.set_fill_gray(grey(fill)).rect(x, y, side, -side).fill_nonzero();
            }
            Shape::Lines { ref ends, width, ink } => {
                content.set_stroke_gray(grey(ink)).set_line_width(rounded(width));
                for [from, to] in ends.iter().map(|ends| ends.map(place)) {
                    content.move_to(from.0, from.1).line_to(to.0, to.1);
                }
                content.stroke();
            }
            Shape::Words { ref texts, style } => {
                content.set_fill_gray(grey(style.ink)).set_stroke_gray(grey(style.ink));
                content.set_line_width(rounded(style.size / 30.0)).begin_text();
                let mut current = None;
                for (at, text) in texts {
                    let (x, y) = place(*at);
                    content.set_text_matrix([1.0, 0.0, 0.0, 1.0, x, y]);
                    let usual =
                        || runs(&language.words(&say!("print_heading")), style.bold, language);
                    let runs = runs(text, style.bold, language).or_else(usual);
                    for (font, bytes) in runs.unwrap_or_default() {
                        if current.replace(font) != Some(font) {
                            fonts.insert(font);
                            content.set_font(font.name(), rounded(style.size));
                            content.set_text_rendering_mode(rendering(font, style.bold));
                        }
                        content.show(Str(&bytes));
                    }
                }
                content.end_text();
            }
        }
    }
    content.finish().into_vec()
}

/// An outline stands in for the bold that a font lacks.
fn rendering(font: Font, bold: bool) -> TextRenderingMode {
    if bold && font != Font::Bold { TextRenderingMode::FillStroke } else { TextRenderingMode::Fill }
}
