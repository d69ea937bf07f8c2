//! The game's typeface, and which font draws each character.

use std::sync::LazyLock;

use ttf_parser::Face;

use crate::words::Language;

/// The typeface's digits, as parts of the font's size.
pub(super) const DIGIT_HEIGHT: f32 = 0.728;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Font {
    Ours(Weight),
    /// These three are too large to carry, so a PDF's viewer supplies them.
    Japanese,
    Chinese,
    Korean,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Weight {
    Regular,
    Bold,
}

impl Weight {
    pub fn file(self) -> &'static [u8] {
        match self {
            Self::Regular => include_bytes!("../../fonts/Inter-Regular.ttf"),
            Self::Bold => include_bytes!("../../fonts/Inter-SemiBold.ttf"),
        }
    }

    pub fn face(self) -> &'static Face<'static> {
        static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
            [Weight::Regular, Weight::Bold]
                .map(|weight| Face::parse(weight.file(), 0).expect("our own font is sound"))
        });
        &FACES[self as usize]
    }

    /// As a multiple of the font's size. A character of another font takes a square.
    pub fn width(self, text: &str) -> f32 {
        let face = self.face();
        let advance = |character| face.glyph_hor_advance(face.glyph_index(character)?);
        let units = text.chars().map(|it| f32::from(advance(it).unwrap_or(face.units_per_em())));
        units.sum::<f32>() / f32::from(face.units_per_em())
    }
}

/// The TrueType file of the game's typeface in weight 600 or 400, for a shell to show as well.
pub fn typeface(bold: bool) -> &'static [u8] {
    if bold { Weight::Bold } else { Weight::Regular }.file()
}

/// Each character of a text, with its font if there is one.
pub(super) fn fonts(text: &str, weight: Weight, language: Language) -> Vec<(char, Option<Font>)> {
    let is_kana = |character| matches!(character, '\u{3040}'..='\u{30ff}');
    let is_japanese = language.tag() == "ja" || text.contains(is_kana);
    let font = |character| match character {
        _ if weight.face().glyph_index(character).is_some() => Some(Font::Ours(weight)),
        '\u{3000}'..='\u{30ff}' | '\u{ff01}'..='\u{ff5e}' => Some(Font::Japanese),
        '\u{4e00}'..='\u{9fa5}' => Some(if is_japanese { Font::Japanese } else { Font::Chinese }),
        '가'..='힣' => Some(Font::Korean),
        _ => None,
    };
    text.chars().map(|character| (character, font(character))).collect()
}
