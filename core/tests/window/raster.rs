//! Paints a stage as the window's documentation tells a shell to, with one fixed font.

use samurai_core::{Layer, LayerKind, Placement};
use tiny_skia::*;
use ttf_parser::{Face, OutlineBuilder};

use crate::shell::Shell;

/// The height of DejaVu's capitals and digits, as a share of its size.
const CAP_HEIGHT: f32 = 0.729;

pub fn render(shell: &Shell) -> Pixmap {
    let (width, height) = (shell.viewport.width as u32, shell.viewport.height as u32);
    let mut pixmap = Pixmap::new(width, height).unwrap();
    pixmap.fill(colour(shell.content.palette.background));
    for surface in &shell.content.surfaces {
        let area = [surface.area.x, surface.area.y, surface.area.width, surface.area.height];
        let [x, y, across, down] = area.map(|length| length as f32);
        let mut clip = Mask::new(width, height).unwrap();
        let frame = PathBuilder::from_rect(Rect::from_xywh(x, y, across, down).unwrap());
        clip.fill_path(&frame, FillRule::Winding, false, Transform::identity());

        let still = Placement { x: 0.0, y: 0.0, scale: 1.0 };
        let Placement { x, y, scale } =
            if surface.follows_camera { shell.last.camera } else { still };
        let placed =
            Transform::from_scale(scale as f32, scale as f32).post_translate(x as f32, y as f32);
        let layers = &surface.picture.as_ref().unwrap().layers;
        for layer in layers.iter().filter(|it| (it.from_scale..it.to_scale).contains(&scale)) {
            let Some(path) = outline(layer).and_then(|path| path.transform(placed)) else {
                continue;
            };
            let (mut paint, same) = (Paint::default(), Transform::identity());
            paint.set_color(colour(layer.colour));
            if layer.kind == LayerKind::Stroke {
                let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
                let pen =
                    Stroke { width: layer.size as f32, line_cap, line_join, ..Stroke::default() };
                pixmap.stroke_path(&path, &paint, &pen, same, Some(&clip));
            } else {
                pixmap.fill_path(&path, &paint, FillRule::Winding, same, Some(&clip));
            }
        }
    }
    pixmap
}

fn colour(bits: i32) -> Color {
    let [alpha, red, green, blue] = bits.to_be_bytes();
    Color::from_rgba8(red, green, blue, alpha)
}

fn outline(layer: &Layer) -> Option<Path> {
    let numbers = layer.numbers.as_chunks().0.iter().copied().map(f32::from_le_bytes);
    let numbers: Vec<f32> = numbers.collect();
    let mut path = PathBuilder::new();
    match layer.kind {
        LayerKind::Fill | LayerKind::Stroke => figures(&numbers, &mut path),
        LayerKind::Glyphs => {
            for (digit, at) in layer.text.chars().zip(numbers.chunks(2)) {
                write(&digit.to_string(), layer, [at[0], at[1], f32::MAX, 0.5], &mut path);
            }
        }
        LayerKind::Text => write(&layer.text, layer, numbers.try_into().unwrap(), &mut path),
    }
    path.finish()
}

fn figures(mut numbers: &[f32], path: &mut PathBuilder) {
    while let [verb, n @ ..] = numbers {
        match *verb as u8 {
            0 => path.move_to(n[0], n[1]),
            1 => path.line_to(n[0], n[1]),
            2 => path.cubic_to(n[0], n[1], n[2], n[3], n[4], n[5]),
            _ => path.close(),
        }
        numbers = &n[[2, 2, 6, 0][*verb as usize]..];
    }
}

fn write(text: &str, layer: &Layer, [x, y, width, align]: [f32; 4], path: &mut PathBuilder) {
    let font = if layer.weight >= 600 {
        dejavu::sans_condensed::bold()
    } else {
        dejavu::sans_condensed::regular()
    };
    let face = Face::parse(font, 0).unwrap();
    let glyphs = text.chars().filter_map(|letter| face.glyph_index(letter));
    let advance = |glyph| f32::from(face.glyph_hor_advance(glyph).unwrap());
    let (units, em) = (glyphs.clone().map(advance).sum::<f32>(), f32::from(face.units_per_em()));
    let scale = (layer.size as f32 / em).min(width / units);
    let mut pen =
        Pen { path, x: x - align * units * scale, y: y + CAP_HEIGHT * em * scale / 2.0, scale };
    for glyph in glyphs {
        face.outline_glyph(glyph, &mut pen);
        pen.x += advance(glyph) * scale;
    }
}

struct Pen<'a> {
    path: &'a mut PathBuilder,
    x: f32,
    y: f32,
    scale: f32,
}

impl Pen<'_> {
    fn at(&self, x: f32, y: f32) -> (f32, f32) {
        (self.x + x * self.scale, self.y - y * self.scale)
    }
}

impl OutlineBuilder for Pen<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.at(x, y);
        self.path.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.at(x, y);
        self.path.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let ((x1, y1), (x, y)) = (self.at(x1, y1), self.at(x, y));
        self.path.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, _: f32, _: f32) {
        unreachable!("a TrueType font has no cubic curves");
    }

    fn close(&mut self) {
        self.path.close();
    }
}
