//! Builds a picture, layer by layer. Put all that shares a style into one layer: shells pay for each.

use std::ops::Range;

use kurbo::{Circle, PathEl, RoundedRect, Shape};

use super::theme::Colour;
use crate::board::Digit;
use crate::ui::area::Area;
use crate::ui::area::Point;
use crate::ui::picture::{Layer, LayerKind, Picture};

/// Beyond any scale that a picture is painted at.
pub(crate) const ANY_LARGER: f64 = 1e6;

pub(crate) struct Canvas {
    picture: Picture,
    scales: Range<f64>,
}

/// Figures to fill or to stroke together.
#[derive(Clone, Default)]
pub(crate) struct Path(Vec<u8>);

/// Digits to paint together, each at its place.
#[derive(Default)]
pub(crate) struct Glyphs {
    digits: String,
    places: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Font {
    pub size: f64,
    pub weight: i32,
}

/// Where a line of text goes: `align` is the share of it that lies left of `at`.
#[derive(Clone, Copy)]
pub(crate) struct Anchor {
    pub at: Point,
    pub align: f64,
    /// It is painted smaller if it would be wider.
    pub width: f64,
}

impl Anchor {
    pub fn centred(at: Point, width: f64) -> Self {
        Self { at, align: 0.5, width }
    }
}

impl Font {
    pub const fn regular(size: f64) -> Self {
        Self { size, weight: 400 }
    }

    pub const fn medium(size: f64) -> Self {
        Self { size, weight: 500 }
    }

    pub const fn bold(size: f64) -> Self {
        Self { size, weight: 600 }
    }
}

impl Canvas {
    pub fn new(width: f64, height: f64) -> Self {
        Self { picture: Picture { width, height, layers: Vec::new() }, scales: 0.0..ANY_LARGER }
    }

    pub fn finish(self) -> Picture {
        self.picture
    }

    /// What `draw` adds shows only at these scales.
    pub fn at_scales(&mut self, scales: Range<f64>, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.scales, scales);
        draw(self);
        self.scales = outer;
    }

    /// Adds another picture, with its top left corner here and each of its units so large.
    pub fn place(&mut self, picture: Picture, (x, y): Point, scale: f64) {
        let shown = |layer: &Layer| (layer.from_scale..layer.to_scale).contains(&scale);
        for layer in picture.layers.into_iter().filter(shown) {
            let mut old =
                layer.numbers.as_chunks().0.iter().map(|&it| f64::from(f32::from_le_bytes(it)));
            let (is_path, mut numbers) = (layer.text.is_empty(), Vec::new());
            if layer.kind == LayerKind::Text {
                let [across, down, width, align] = [(); 4].map(|()| old.next().unwrap_or_default());
                put(&mut numbers, [x + scale * across, y + scale * down, scale * width, align]);
            }
            while old.len() > 0 {
                let verb = if is_path { old.next() } else { None };
                verb.into_iter().for_each(|verb| put(&mut numbers, [verb]));
                for _ in 0..verb.map_or(1, |verb| [1, 1, 3, 0][verb as usize]) {
                    put(
                        &mut numbers,
                        [x, y].map(|start| start + scale * old.next().unwrap_or_default()),
                    );
                }
            }
            let size = if is_path { layer.size } else { layer.size * scale };
            self.picture.layers.push(Layer {
                size,
                numbers,
                from_scale: 0.0,
                to_scale: ANY_LARGER,
                ..layer
            });
        }
    }

    pub fn fill(&mut self, colour: Colour, path: Path) {
        self.add(LayerKind::Fill, colour, Font { size: 0.0, weight: 0 }, String::new(), path.0);
    }

    /// The width is in screen points.
    pub fn stroke(&mut self, colour: Colour, width: f64, path: Path) {
        self.add(LayerKind::Stroke, colour, Font { size: width, weight: 0 }, String::new(), path.0);
    }

    pub fn glyphs(&mut self, colour: Colour, font: Font, glyphs: Glyphs) {
        self.add(LayerKind::Glyphs, colour, font, glyphs.digits, glyphs.places);
    }

    pub fn text(&mut self, colour: Colour, font: Font, anchor: Anchor, text: String) {
        let mut numbers = Vec::new();
        if !text.is_empty() {
            put(&mut numbers, [anchor.at.0, anchor.at.1, anchor.width.max(1.0), anchor.align]);
        }
        self.add(LayerKind::Text, colour, font, text, numbers);
    }

    fn add(&mut self, kind: LayerKind, colour: Colour, font: Font, text: String, numbers: Vec<u8>) {
        if !numbers.is_empty() {
            self.picture.layers.push(Layer {
                kind,
                colour: colour.bits(),
                size: font.size,
                weight: font.weight,
                from_scale: self.scales.start,
                to_scale: self.scales.end,
                text,
                numbers,
            });
        }
    }
}

impl Glyphs {
    pub fn add(&mut self, digit: Digit, (x, y): Point) {
        self.digits.push(char::from(b'0' + digit.get()));
        put(&mut self.places, [x, y]);
    }
}

impl Path {
    pub fn of(draw: impl FnOnce(&mut Self)) -> Self {
        let mut path = Self::default();
        draw(&mut path);
        path
    }

    pub fn rectangles(areas: impl IntoIterator<Item = Area>) -> Self {
        Self::of(|path| areas.into_iter().for_each(|area| path.rectangle(area)))
    }

    pub fn rounded_box(area: Area, radius: f64) -> Self {
        Self::of(|path| path.rounded(area, radius))
    }

    pub fn line(&mut self, points: &[Point]) {
        for (n, &(x, y)) in points.iter().enumerate() {
            put(&mut self.0, [n.min(1) as f64, x, y]);
        }
    }

    pub fn polygon(&mut self, points: &[Point]) {
        self.line(points);
        put(&mut self.0, [3.0]);
    }

    pub fn rectangle(&mut self, area: Area) {
        self.polygon(
            &[(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|(x, y)| area.spot(x, y)),
        );
    }

    pub fn rounded(&mut self, area: Area, radius: f64) {
        let (right, bottom) = area.spot(1.0, 1.0);
        self.extend(RoundedRect::new(area.x, area.y, right, bottom, radius).path_elements(0.1));
    }

    pub fn circle(&mut self, centre: Point, radius: f64) {
        self.extend(Circle::new(centre, radius).path_elements(radius / 100.0));
    }

    /// The lines across and down an area, at these shares of its size.
    pub fn rules(&mut self, area: Area, shares: impl IntoIterator<Item = f64>) {
        for share in shares {
            self.line(&[area.spot(share, 0.0), area.spot(share, 1.0)]);
            self.line(&[area.spot(0.0, share), area.spot(1.0, share)]);
        }
    }

    pub fn extend(&mut self, elements: impl IntoIterator<Item = PathEl>) {
        let mut last = kurbo::Point::ZERO;
        for element in elements {
            let mut curve = |a: kurbo::Point, b: kurbo::Point, to: kurbo::Point| {
                put(&mut self.0, [2.0, a.x, a.y, b.x, b.y, to.x, to.y]);
            };
            match element {
                PathEl::CurveTo(a, b, to) => curve(a, b, to),
                PathEl::QuadTo(by, to) => {
                    curve(last.lerp(by, 2.0 / 3.0), to.lerp(by, 2.0 / 3.0), to)
                }
                PathEl::MoveTo(to) => put(&mut self.0, [0.0, to.x, to.y]),
                PathEl::LineTo(to) => put(&mut self.0, [1.0, to.x, to.y]),
                PathEl::ClosePath => put(&mut self.0, [3.0]),
            }
            last = element.end_point().unwrap_or(last);
        }
    }
}

fn put<const N: usize>(bytes: &mut Vec<u8>, numbers: [f64; N]) {
    bytes.extend_from_slice(numbers.map(|number| (number as f32).to_le_bytes()).as_flattened());
}
