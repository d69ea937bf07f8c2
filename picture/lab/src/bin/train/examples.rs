//! Synthetic cells to learn from, cut from drawn pages just as the reader cuts real ones.

use image::imageops;
use kurbo::{Point, Vec2};
use samurai_picture::stages::{BLANK, Outline, PRINTED, Patch, TURNED, WRITTEN, cut};
use samurai_picture_lab::camera::{Exposure, grey};
use samurai_picture_lab::sheet::{Colour, Sheet};
use samurai_picture_lab::{Chance, Font, hand};
use tiny_skia::{Path, PathBuilder, Transform};

pub struct Example {
    pub patch: Patch,
    pub class: usize,
}

pub struct Fonts {
    pub print: Vec<Font>,
    pub hand: Vec<Font>,
}

/// A 9x9 page while it is drawn.
struct Page<'a> {
    sheet: Sheet,
    fonts: &'a Fonts,
    chance: &'a mut Chance,
    paper: f32,
    ink: f32,
}

const MARGIN: f32 = 0.5;

/// The 81 cells of a new page.
pub fn page(fonts: &Fonts, chance: &mut Chance) -> Vec<Example> {
    let cell = 14.0 + 30.0 * chance.between(0.0, 1.0).powf(1.3);
    let (paper, ink) = match chance.happens(0.12) {
        true => (chance.between(5.0, 70.0), chance.between(150.0, 255.0)),
        false => (chance.between(180.0, 255.0), chance.between(0.0, 120.0)),
    };
    let sheet = Sheet::new(9, MARGIN, cell, [paper as u8; 3]);
    let mut page = Page { sheet, fonts, chance, paper, ink };
    let places = || (0..81).map(|n| (n / 9, n % 9));
    page.background();
    let classes: Vec<usize> = places().map(|place| page.fill(place)).collect();

    let mut picture = imageops::grayscale(&page.sheet.finish());
    if chance.happens(0.85) {
        let exposure = Exposure {
            shadow: chance.between(0.0, 0.6),
            blur: cell * chance.between(0.005, 0.055),
            noise: chance.between(0.0, 6.0),
            quality: chance.between(30.0, 95.0) as u8,
        };
        picture = exposure.take(&picture, chance);
    }
    let error = chance.between(0.01, 0.05);
    let outlines: Vec<Outline> = places().map(|at| outline(at, cell, error, chance)).collect();
    let patches = cut(&grey(&picture), &outlines).into_iter().zip(classes);
    patches.map(|(patch, class)| sometimes_turn(Example { patch, class }, chance)).collect()
}

/// The cell as the lattice would find it, off by about `error` cells.
fn outline(place: (usize, usize), cell: f32, error: f32, chance: &mut Chance) -> Outline {
    let mut slip = |by: f32| Vec2::new(chance.around(by).into(), chance.around(by).into());
    let origin =
        Vec2::new(place.1 as f64, place.0 as f64) + Vec2::splat(MARGIN.into()) + slip(error);
    let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|corner| {
        Point::ZERO + (origin + Vec2::from(corner) + slip(error / 2.0)) * f64::from(cell)
    });
    Outline { place, corners }
}

fn sometimes_turn(mut example: Example, chance: &mut Chance) -> Example {
    if example.class != BLANK && chance.happens(0.07) {
        // Upside down, these are still digits.
        let is_reversible = [1, 6, 8, 9].contains(&((example.class - PRINTED) % 9 + 1));
        let turns = *chance.pick(if is_reversible { &[1, 3][..] } else { &[1, 2, 2, 3] });
        (0..turns).for_each(|_| example.patch = example.patch.turned());
        example.class = TURNED;
    }
    example
}

impl Page<'_> {
    /// A tone between the paper's, 0, and the ink's, 1.
    fn tone(&mut self, faintest: f32, strongest: f32) -> Colour {
        [(self.paper + (self.ink - self.paper) * self.chance.between(faintest, strongest)) as u8; 3]
    }

    /// Shading, the back of the page, and lines.
    fn background(&mut self) {
        let (shading, show_through) = (self.chance.happens(0.35), self.chance.happens(0.3));
        for (row, column) in (0..81).map(|n| (n / 9, n % 9)) {
            if shading && self.chance.happens(0.35) {
                let tone = self.tone(0.05, 0.45);
                self.sheet.fill([column as f32, row as f32, 1.0, 1.0], tone);
            } else if show_through && self.chance.happens(0.6) {
                let (shape, size) = (self.any_digit(), self.chance.between(0.3, 0.8));
                let mirrored = Transform::from_scale(-size, size)
                    .post_translate(self.chance.around(0.2), self.chance.around(0.2));
                let tone = self.tone(0.03, 0.16);
                self.sheet.mark((row, column), &shape, mirrored, tone);
            }
        }
        let (thin, thick) = (self.tone(0.1, 1.1), self.tone(0.6, 1.2));
        self.sheet.rule((0, 0), 1, self.chance.between(0.015, 0.08), thin);
        let step = if self.chance.happens(0.1) { 1 } else { 3 };
        self.sheet.rule((0, 0), step, self.chance.between(0.03, 0.17), thick);
    }

    fn any_digit(&mut self) -> Path {
        let digit = 1 + self.chance.below(9) as u8;
        match self.chance.happens(0.5) {
            true => self.chance.pick(&self.fonts.print).digit(digit).clone(),
            false => hand::write(digit, 0.13, self.chance),
        }
    }

    /// Puts something in a cell, and returns its class.
    fn fill(&mut self, place: (usize, usize)) -> usize {
        let digit = 1 + self.chance.below(9);
        match self.chance.below(100) {
            0..46 => {
                self.print(place, digit as u8);
                return PRINTED + digit - 1;
            }
            46..74 => {
                self.write(place, digit as u8);
                return WRITTEN + digit - 1;
            }
            74..78 => self.print(place, 0),
            78..85 => self.notes(place),
            85..87 => self.speck(place),
            _ => {}
        }
        BLANK
    }

    fn print(&mut self, place: (usize, usize), digit: u8) {
        let (ink, chance) = (self.tone(0.7, 1.05), &mut *self.chance);
        let height = chance.between(0.38, 0.78);
        let stretch = if chance.happens(0.2) { 0.35 } else { 0.1 };
        let slack = if chance.happens(0.2) { 0.09 } else { 0.03 };
        let pose = Transform::from_skew(chance.around(0.025), 0.0)
            .post_scale(height * chance.between(1.0 - stretch, 1.0 + stretch), height)
            .post_translate(chance.around(slack), chance.around(slack * (1.2 - height)));
        self.sheet.mark(place, chance.pick(&self.fonts.print).digit(digit), pose, ink);
    }

    fn write(&mut self, place: (usize, usize), digit: u8) {
        let shape = match self.chance.happens(0.3) {
            true => self.chance.pick(&self.fonts.hand).digit(digit).clone(),
            false => hand::write(digit, self.chance.between(0.06, 0.17), self.chance),
        };
        if self.chance.happens(0.1) {
            self.notes(place);
        }
        let ink = self.tone(0.45, 1.05);
        self.sheet.scrawl(place, &shape, ink, self.chance);
    }

    /// Small digits: in a row, or each in its ninth of the cell.
    fn notes(&mut self, place: (usize, usize)) {
        let (count, ink) = (1 + self.chance.below(4), self.tone(0.4, 1.0));
        let (is_row, top) = (self.chance.happens(0.5), self.chance.between(-0.3, 0.05));
        let size = self.chance.between(0.16, if is_row && count > 1 { 0.42 } else { 0.26 });
        for n in 0..if is_row { count } else { 2 * count - 1 } {
            let (x, y) = match is_row {
                true => (
                    (n as f32 - (count - 1) as f32 / 2.0) * (0.8 * size).min(0.9 / count as f32),
                    top,
                ),
                false => {
                    (*self.chance.pick(&[-0.3, 0.0, 0.3]), *self.chance.pick(&[-0.3, 0.0, 0.3]))
                }
            };
            let (shape, pose) = (self.any_digit(), Transform::from_scale(size, size));
            self.sheet.mark(place, &shape, pose.post_translate(x, y), ink);
        }
    }

    fn speck(&mut self, place: (usize, usize)) {
        let (ink, chance) = (self.tone(0.3, 1.0), &mut *self.chance);
        let dot = PathBuilder::from_circle(
            chance.around(0.2),
            chance.around(0.2),
            chance.between(0.02, 0.12),
        );
        self.sheet.mark(place, &dot.expect("a dot has a radius"), Transform::identity(), ink);
    }
}
