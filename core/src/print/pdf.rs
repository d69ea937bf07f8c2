//! Draws pages as a PDF.

use std::collections::BTreeMap;

use pdf_writer::types::{LineCapStyle, TextRenderingMode};
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::fonts::UsedFont;
use super::page::{Grey, Page, Point, Shape, Style, rounded};
use super::typeface::{self, Font, Weight};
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
    let mut fonts = BTreeMap::new();
    for (page, id) in pages.iter().zip(ids) {
        let contents = next.bump();
        pdf.stream(contents, &drawing(page, language, &mut fonts, &mut next));
        let mut writer = pdf.page(id);
        writer.parent(tree).media_box(Rect::new(0.0, 0.0, page.width, page.height));
        let names = fonts.values().map(|font| (font.name(), font.id));
        writer.contents(contents).resources().fonts().pairs(names);
        if let Some(source) = &page.source {
            writer.pair(Name(DOCUMENT_KEY.as_bytes()), Str(source.as_bytes()));
        }
        writer.finish();
    }
    fonts.values().for_each(|font| font.write(&mut pdf, &mut next));
    pdf.finish()
}

/// Adds the fonts that it uses to `fonts`.
fn drawing(
    page: &Page,
    language: Language,
    fonts: &mut BTreeMap<Font, UsedFont>,
    next: &mut Ref,
) -> Vec<u8> {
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
                    let (x, y) = place((at.0 - style.left_of_point(text), at.1));
                    content.set_text_matrix([1.0, 0.0, 0.0, 1.0, x, y]);
                    for run in drawable(text, style, language).chunk_by(|a, b| a.1 == b.1) {
                        let font = run[0].1;
                        let used =
                            fonts.entry(font).or_insert_with(|| UsedFont::new(font, next.bump()));
                        if current.replace(font) != Some(font) {
                            content.set_font(used.name(), rounded(style.size));
                            content.set_text_rendering_mode(rendering(font, style.weight));
                        }
                        let codes = run.iter().flat_map(|&(character, _)| used.code(character));
                        content.show(Str(&codes.collect::<Vec<_>>()));
                    }
                }
                content.end_text();
            }
        }
    }
    content.finish().into_vec()
}

/// The text without the symbols that no font has. If that would lose a letter or leave nothing, the
/// usual heading takes its place.
pub(super) fn drawable(text: &str, style: Style, language: Language) -> Vec<(char, Font)> {
    let mut fonts = typeface::fonts(text, style.weight, language);
    let loses_letter = fonts.iter().any(|(it, font)| font.is_none() && it.is_alphanumeric());
    if loses_letter || fonts.iter().all(|(it, font)| font.is_none() || it.is_whitespace()) {
        fonts = typeface::fonts(&language.words(&say!("print_heading")), style.weight, language);
    }
    fonts.into_iter().filter_map(|(character, font)| Some((character, font?))).collect()
}

/// An outline stands in for the bold that a viewer's font lacks.
fn rendering(font: Font, weight: Weight) -> TextRenderingMode {
    match (font, weight) {
        (Font::Ours(_), _) | (_, Weight::Regular) => TextRenderingMode::Fill,
        _ => TextRenderingMode::FillStroke,
    }
}
