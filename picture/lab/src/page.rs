//! A Samurai as a newspaper, a book or an app would show it.

use image::{DynamicImage, RgbaImage};
use samurai_core::{Board, Cell, Digit, Grid, unique_solution};
use tiny_skia::Transform;

use crate::camera::{Angle, Exposure};
use crate::sheet::{Colour, Sheet};
use crate::{Chance, Font, hand};

/// The paper around the board, in cells.
pub const MARGIN: f32 = 2.0;

/// What else is in the cells.
#[derive(Clone, Copy, Default)]
pub enum Entries {
    /// Nothing.
    #[default]
    None,
    /// Handwriting.
    Written,
    /// The font of the givens, in another colour.
    Typed(Colour),
}

/// A puzzle, and how it is drawn.
#[derive(Clone)]
pub struct Page {
    /// The printed digits.
    pub givens: Board,
    /// Digits for some of the other cells, drawn as `style` says.
    pub entries: Board,
    /// How the entries look.
    pub style: Entries,
    /// A cell's width in pixels.
    pub cell: f32,
    /// The background.
    pub paper: Colour,
    /// The givens and the thick lines.
    pub ink: Colour,
}

impl Page {
    /// One of the project's sample puzzles with its digits exchanged, in black on white.
    pub fn new(chance: &mut Chance) -> Self {
        let rows = include_str!("../../../tests/puzzles/generated.tsv").lines().skip(1);
        let samples = rows.map(|row| row.split('\t').collect::<Vec<_>>());
        let lines: Vec<&str> = samples.filter(|row| row[3] == "1").map(|row| row[1]).collect();
        let sample: Board = chance.pick(&lines).parse().expect("the table holds boards");
        let (mut givens, mut digits) = (Board::default(), [1, 2, 3, 4, 5, 6, 7, 8, 9]);
        chance.shuffle(&mut digits);
        for (cell, digit) in sample.digits() {
            givens[cell] = Digit::new(digits[usize::from(digit.get()) - 1]);
        }
        let (entries, style) = Default::default();
        Self { givens, entries, style, cell: 36.0, paper: [245; 3], ink: [25; 3] }
    }

    /// The page with this share of its blanks filled in rightly.
    pub fn played(mut self, share: f32, style: Entries, chance: &mut Chance) -> Self {
        let solution = unique_solution(&self.givens).expect("a sample has one solution");
        for cell in Cell::all().filter(|&cell| self.givens[cell].is_none() && chance.happens(share))
        {
            self.entries[cell] = solution[cell];
        }
        Self { style, ..self }
    }

    /// The page, with lines and shading of a chance weight, and small print above and below.
    pub fn draw(&self, font: &Font, chance: &mut Chance) -> RgbaImage {
        let tone = |share: f32| {
            [0, 1, 2].map(|n| {
                (f32::from(self.paper[n]) * (1.0 - share) + f32::from(self.ink[n]) * share) as u8
            })
        };
        let mut sheet = Sheet::new(21, MARGIN, self.cell, self.paper);
        let (shade, shading) = (tone(chance.between(0.1, 0.3)), chance.below(4));
        for cell in Cell::all() {
            let (row, column) = (cell.row() / 3, cell.column() / 3);
            let is_shared = [2, 4].contains(&row) && [2, 4].contains(&column);
            if [is_shared, (row + column) % 2 == 0, false, false][shading] {
                sheet.fill([cell.column() as f32, cell.row() as f32, 1.02, 1.02], shade);
            }
        }
        let (thin, thick) = (chance.between(0.02, 0.04), chance.between(0.06, 0.11));
        let thin_ink = tone(chance.between(0.45, 1.0));
        Grid::ALL.iter().for_each(|grid| sheet.rule(grid.origin(), 1, thin, thin_ink));
        Grid::ALL.iter().for_each(|grid| sheet.rule(grid.origin(), 3, thick, self.ink));

        let size = chance.between(0.46, 0.66);
        let (pose, place) =
            (Transform::from_scale(size, size), |cell: Cell| (cell.row(), cell.column()));
        for (cell, digit) in self.givens.digits() {
            sheet.mark(place(cell), font.digit(digit.get()), pose, self.ink);
        }
        let (pen, pencil) = (chance.between(0.06, 0.13), tone(chance.between(0.55, 0.95)));
        for (cell, digit) in self.entries.digits() {
            match self.style {
                Entries::None => {}
                Entries::Written => sheet.scrawl(
                    place(cell),
                    &hand::write(digit.get(), pen, chance),
                    pencil,
                    chance,
                ),
                Entries::Typed(ink) => sheet.mark(place(cell), font.digit(digit.get()), pose, ink),
            }
        }
        for (y, x) in
            [-1.5, -0.9, 21.9, 22.5].into_iter().flat_map(|y| (0..70).map(move |x| (y, x)))
        {
            let pose = Transform::from_scale(0.33, 0.33).post_translate(x as f32 * 0.3, y);
            sheet.draw(font.digit(chance.below(10) as u8), pose, self.ink);
        }
        sheet.finish()
    }
}

/// How a photo is taken.
#[derive(Clone, Copy)]
pub enum Photo {
    /// With care, in fair light.
    Mild,
    /// From further off and askew, of a curled page in shadow.
    Harsh,
}

impl Photo {
    /// A photo of the page, any way up.
    pub fn of(self, page: &Page, font: &Font, chance: &mut Chance) -> RgbaImage {
        let mut between = |low, high| chance.between(low, high);
        let (cell, angle, shadow, blur, noise, quality) = match self {
            Self::Mild => {
                let angle = Angle { turn: 0.15, tilt: 0.06, curl: 0.015 };
                (
                    between(34.0, 48.0),
                    angle,
                    between(0.0, 0.3),
                    between(0.5, 1.2),
                    between(1.0, 4.0),
                    between(70.0, 92.0),
                )
            }
            Self::Harsh => {
                let angle = Angle { turn: 0.5, tilt: 0.13, curl: 0.045 };
                (
                    between(24.0, 34.0),
                    angle,
                    between(0.3, 0.6),
                    between(0.9, 1.6),
                    between(3.0, 7.0),
                    between(40.0, 70.0),
                )
            }
        };
        let scene = angle.view(&Page { cell, ..page.clone() }.draw(font, chance), chance);
        let exposure = Exposure { shadow, blur, noise, quality: quality as u8 };
        DynamicImage::from(exposure.take(&scene, chance)).into_rgba8()
    }
}
