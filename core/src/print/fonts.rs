//! The fonts of a PDF. It carries those glyphs of the game's typeface that it uses.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Finish, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;

use super::typeface::{Font, Weight};

/// One font as a document uses it.
pub(super) struct UsedFont {
    font: Font,
    pub id: Ref,
    glyphs: GlyphRemapper,
    /// What each code stands for, so that the text can be searched and copied.
    characters: BTreeMap<u16, char>,
}

impl UsedFont {
    pub fn new(font: Font, id: Ref) -> Self {
        Self { font, id, glyphs: GlyphRemapper::new(), characters: BTreeMap::new() }
    }

    /// What a page's drawing calls it.
    pub fn name(&self) -> Name<'static> {
        Name(match self.font {
            Font::Ours(Weight::Regular) => b"R",
            Font::Ours(Weight::Bold) => b"B",
            Font::Japanese => b"J",
            Font::Chinese => b"C",
            Font::Korean => b"K",
        })
    }

    /// The bytes that draw a character which the font has.
    pub fn code(&mut self, character: char) -> [u8; 2] {
        let Font::Ours(weight) = self.font else { return (character as u16).to_be_bytes() };
        let code = self.glyphs.remap(weight.face().glyph_index(character).unwrap_or_default().0);
        self.characters.entry(code).or_insert(character);
        code.to_be_bytes()
    }

    pub fn write(&self, pdf: &mut Pdf, next: &mut Ref) {
        // PDF marks a subset by any six capitals.
        let (family, encoding, collection, supplement) = match self.font {
            Font::Ours(Weight::Regular) => ("SAMURA+Inter-Regular", "Identity-H", "Identity", 0),
            Font::Ours(Weight::Bold) => ("SAMURB+Inter-SemiBold", "Identity-H", "Identity", 0),
            Font::Japanese => ("HeiseiKakuGo-W5", "UniJIS-UTF16-H", "Japan1", 5),
            Font::Chinese => ("STSong-Light", "UniGB-UTF16-H", "GB1", 4),
            Font::Korean => ("HYGoThic-Medium", "UniKS-UTF16-H", "Korea1", 2),
        };
        let [glyphs, descriptor] = [(); 2].map(|()| next.bump());
        let (family, ordering) = (Name(family.as_bytes()), Str(collection.as_bytes()));
        let system = SystemInfo { registry: Str(b"Adobe"), ordering, supplement };
        let embedded = match self.font {
            Font::Ours(weight) => Some((weight, self.embed(weight, pdf, next))),
            _ => None,
        };

        let mut font = pdf.type0_font(self.id);
        font.base_font(family).encoding_predefined(Name(encoding.as_bytes()));
        font.descendant_font(glyphs);
        if let Some((_, [_, characters])) = embedded {
            font.to_unicode(characters);
        }
        font.finish();

        let mut font = pdf.cid_font(glyphs);
        font.base_font(family).system_info(system).font_descriptor(descriptor);
        if let Some((weight, _)) = embedded {
            font.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity"));
            let width = |character: &char| 1000.0 * weight.width(&character.to_string());
            font.widths().consecutive(1, self.characters.values().map(width));
        } else {
            font.subtype(CidFontType::Type0);
        }
        font.finish();

        let mut font = pdf.font_descriptor(descriptor);
        font.name(family)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(-500.0, -300.0, 1500.0, 1100.0));
        font.italic_angle(0.0).ascent(880.0).descent(-120.0).cap_height(728.0).stem_v(114.0);
        if let Some((_, [file, _])) = embedded {
            font.font_file2(file);
        }
    }

    /// Writes the glyphs and the characters that they stand for, and returns where.
    fn embed(&self, weight: Weight, pdf: &mut Pdf, next: &mut Ref) -> [Ref; 2] {
        let [file, characters] = [(); 2].map(|()| next.bump());
        let subset = subsetter::subset(weight.file(), 0, &self.glyphs).expect("our font is sound");
        pdf.stream(file, &subset).pair(Name(b"Length1"), subset.len() as i32);
        let system = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"UCS"), supplement: 0 };
        let mut map = UnicodeCmap::new(Name(b"Characters"), system);
        self.characters.iter().for_each(|(&code, &character)| map.pair(code, character));
        pdf.stream(characters, &map.finish());
        [file, characters]
    }
}
