//! What a camera does to a page.

use std::f32::consts::{FRAC_PI_2, TAU};

use image::codecs::jpeg::JpegEncoder;
use image::{GrayImage, Luma, RgbaImage, imageops};
use kurbo::Point;
use samurai_picture::stages::Grey;

use crate::Chance;

/// The faults of light, lens and sensor.
#[derive(Clone, Copy)]
pub struct Exposure {
    /// The share of the light that a shadow across the page takes.
    pub shadow: f32,
    /// The deviation of the blur, in pixels.
    pub blur: f32,
    /// The deviation of the noise, in levels of grey.
    pub noise: f32,
    /// The JPEG quality, from 1 to 100.
    pub quality: u8,
}

/// How badly the page is held.
#[derive(Clone, Copy)]
pub struct Angle {
    /// The most that it is turned beyond a quarter turn, in radians.
    pub turn: f32,
    /// The most that an edge is nearer or further than the middle, as a share of the distance.
    pub tilt: f32,
    /// The most that its curl moves a point, as a share of half its width.
    pub curl: f32,
}

/// A picture as the reader's stages take it.
pub fn grey(picture: &GrayImage) -> Grey {
    let (width, height) = (picture.width() as usize, picture.height() as usize);
    Grey { width, height, values: picture.to_vec() }
}

impl Angle {
    /// The page on a table, any way up.
    pub fn view(self, page: &RgbaImage, chance: &mut Chance) -> GrayImage {
        let page = grey(&imageops::grayscale(page));
        let turn = chance.below(4) as f32 * FRAC_PI_2 + chance.between(-self.turn, self.turn);
        let (sine, cosine) = turn.sin_cos();
        let tilt = [(); 2].map(|()| chance.between(-self.tilt, self.tilt));
        let waves = [(); 2].map(|()| {
            let height = chance.between(0.3, 1.0) * self.curl;
            [height, chance.between(1.5, 3.2), chance.between(-1.0, 1.0), chance.between(0.0, TAU)]
        });
        let (half, table) = (page.width as f32 / 2.0, chance.between(30.0, 150.0));
        let room = (sine.abs() + cosine.abs()) * (1.0 + tilt[0].abs() + tilt[1].abs());
        let side = (2.0 * half * room) as u32;
        GrayImage::from_fn(side, side, |x, y| {
            let [x, y] = [x, y].map(|at| at as f32 / half - room);
            let depth = (1.0 + tilt[0] * x + tilt[1] * y).max(0.1);
            let flat = [(x * cosine - y * sine) / depth, (x * sine + y * cosine) / depth];
            let [x, y] = [0, 1].map(|axis| {
                let [height, across, along, phase] = waves[axis];
                let curl = height * (across * flat[1 - axis] + along * flat[axis] + phase).sin();
                f64::from((flat[axis] + curl + 1.0) * half)
            });
            let is_on_page = x.min(y) >= 0.0 && x.max(y) < page.width as f64;
            Luma([if is_on_page { page.at(Point::new(x, y)) } else { table } as u8])
        })
    }
}

impl Exposure {
    /// The scene as the camera saves it.
    pub fn take(self, scene: &GrayImage, chance: &mut Chance) -> GrayImage {
        let mut photo = imageops::blur(scene, self.blur.max(0.2));
        let side = scene.width() as f32;
        let (sine, cosine) = chance.between(0.0, TAU).sin_cos();
        let (edge, softness) = (chance.between(-0.3, 0.3), chance.between(0.02, 0.3));
        let brightness = 1.0 - chance.between(0.0, 0.6) * self.shadow;
        for (x, y, Luma([value])) in photo.enumerate_pixels_mut() {
            let along = (x as f32 / side - 0.5) * cosine + (y as f32 / side - 0.5) * sine;
            let shade = ((along - edge) / softness + 0.5).clamp(0.0, 1.0);
            let light = brightness * (1.0 - self.shadow * shade * shade * (3.0 - 2.0 * shade));
            *value = (f32::from(*value) * light + chance.around(self.noise)) as u8;
        }
        let mut file = Vec::new();
        let mut encoder = JpegEncoder::new_with_quality(&mut file, self.quality);
        encoder.encode_image(&photo).expect("memory takes a JPEG");
        image::load_from_memory(&file).expect("the JPEG was just written").into_luma8()
    }
}
