//! Paper to draw cells, lines and digits on.

use image::RgbaImage;
use tiny_skia::{FillRule, Paint, Path, Pixmap, Rect, Transform};

use crate::Chance;

/// Red, green and blue.
pub type Colour = [u8; 3];

/// A square of cells with a margin. Everything on it is measured in cells.
pub struct Sheet {
    pixmap: Pixmap,
    to_pixels: Transform,
}

impl Sheet {
    /// Blank paper for `cells` by `cells`, each `cell` pixels wide.
    pub fn new(cells: usize, margin: f32, cell: f32, paper: Colour) -> Self {
        let side = ((cells as f32 + 2.0 * margin) * cell) as u32;
        let mut pixmap = Pixmap::new(side, side).expect("a sheet has some size");
        pixmap.fill(tiny_skia::Color::from_rgba8(paper[0], paper[1], paper[2], 255));
        let to_pixels = Transform::from_translate(margin, margin).post_scale(cell, cell);
        Self { pixmap, to_pixels }
    }

    /// Fills a rectangle, given as left, top, width and height.
    pub fn fill(&mut self, [x, y, width, height]: [f32; 4], colour: Colour) {
        let area = Rect::from_xywh(x, y, width, height).expect("a rectangle has some size");
        let path = tiny_skia::PathBuilder::from_rect(area);
        self.draw(&path, Transform::identity(), colour);
    }

    /// Rules a 9x9 grid from this row and column, with a line after every `step` cells.
    pub fn rule(&mut self, (row, column): (usize, usize), step: usize, width: f32, colour: Colour) {
        let (left, top) = (column as f32 - width / 2.0, row as f32 - width / 2.0);
        for line in (0..=9).step_by(step).map(|line| line as f32) {
            self.fill([left + line, top, width, 9.0 + width], colour);
            self.fill([left, top + line, 9.0 + width, width], colour);
        }
    }

    /// Draws a shape, which `pose` sizes and places relative to the centre of a cell.
    pub fn mark(
        &mut self,
        (row, column): (usize, usize),
        shape: &Path,
        pose: Transform,
        ink: Colour,
    ) {
        self.draw(shape, pose.post_translate(column as f32 + 0.5, row as f32 + 0.5), ink);
    }

    /// Draws a shape in a cell as a hand would: never twice at one size, slant or place.
    pub fn scrawl(
        &mut self,
        place: (usize, usize),
        shape: &Path,
        ink: Colour,
        chance: &mut Chance,
    ) {
        let height = chance.between(0.45, 0.85);
        let pose = Transform::from_skew(chance.around(0.14) - 0.08, 0.0)
            .post_scale(height * chance.between(0.8, 1.15), height)
            .post_rotate(chance.around(5.0))
            .post_translate(chance.around(0.06), chance.around(0.05));
        self.mark(place, shape, pose, ink);
    }

    /// Draws a shape that `pose` places relative to the first cell's top left corner.
    pub fn draw(&mut self, shape: &Path, pose: Transform, [red, green, blue]: Colour) {
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, 255);
        let pose = pose.post_concat(self.to_pixels);
        self.pixmap.fill_path(shape, &paint, FillRule::Winding, pose, None);
    }

    /// What has been drawn.
    pub fn finish(self) -> RgbaImage {
        let side = self.pixmap.width();
        RgbaImage::from_raw(side, side, self.pixmap.take()).expect("a pixel has four bytes")
    }
}
