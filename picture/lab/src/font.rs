//! The digits of a typeface, as outlines.

use std::fs;

use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, OutlineBuilder};

/// The digits 0 to 9, each centred on the origin, at the size that makes the 8 one unit high.
pub struct Font(Vec<Path>);

impl Font {
    fn new(file: &[u8]) -> Option<Self> {
        let face = Face::parse(file, 0).ok()?;
        let eight = face.glyph_bounding_box(face.glyph_index('8')?)?;
        let (scale, middle) = (1.0 / f32::from(eight.height()), eight.y_min + eight.height() / 2);
        let digits = ('0'..='9').map(|digit| {
            let mut pen = Pen(PathBuilder::new());
            let bounds = face.outline_glyph(face.glyph_index(digit)?, &mut pen)?;
            let centre = f32::from(bounds.x_min + bounds.width() / 2);
            let centred = Transform::from_translate(-centre, -f32::from(middle));
            pen.0.finish()?.transform(centred.post_scale(scale, -scale))
        });
        digits.collect::<Option<_>>().map(Self)
    }

    /// The faces in `fonts.tsv` that have this use. It panics if one is not installed.
    pub fn installed(purpose: &str) -> Vec<Self> {
        let mut fonts = Vec::new();
        for row in include_str!("../fonts.tsv").lines() {
            let fields: Vec<&str> = row.split('\t').collect();
            let [used_for, package, folder, files] = fields[..] else { panic!("bad row: {row}") };
            for name in files.split(' ').filter(|_| used_for == purpose) {
                let path = format!("/usr/share/fonts/{folder}/{name}");
                let file = fs::read(&path).unwrap_or_else(|_| panic!("{path}: install {package}"));
                fonts.push(Self::new(&file).unwrap_or_else(|| panic!("{path} lacks a digit")));
            }
        }
        fonts
    }

    /// The faces that the game itself prints and shows.
    pub fn of_the_game() -> Vec<Self> {
        let files: [&[u8]; 2] = [
            include_bytes!("../../../core/fonts/Inter-Regular.ttf"),
            include_bytes!("../../../core/fonts/Inter-SemiBold.ttf"),
        ];
        files.map(|file| Self::new(file).expect("Inter has digits")).into()
    }

    /// Faces that need no installing. The network is not trained on them.
    pub fn bundled() -> Vec<Self> {
        use dejavu::{sans, sans_condensed, sans_mono, serif};
        let files = [
            sans::regular(),
            sans::bold(),
            serif::regular(),
            serif::bold(),
            sans_mono::regular(),
            sans_condensed::regular(),
        ];
        files.map(|file| Self::new(file).expect("DejaVu has digits")).into()
    }

    /// The outline of a digit from 0 to 9.
    pub fn digit(&self, digit: u8) -> &Path {
        &self.0[usize::from(digit)]
    }
}

struct Pen(PathBuilder);

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
