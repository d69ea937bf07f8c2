//! How many pictures are read exactly, and how fast. `docs/pictures.md` says how to run it.

mod memory;
mod plain;
mod published;
mod tally;

use std::env;
use std::path::Path;

use image::{RgbaImage, imageops};
use samurai_bench::time;
use samurai_picture_lab::page::{Entries, Page, Photo};
use samurai_picture_lab::{Chance, Font, pixels};

use tally::{HEADING, Tally, read_of};

type Simulation = fn(&mut Page, &Font, &mut Chance) -> RgbaImage;

/// A row's title, its number of pictures, and how each is made.
const SIMULATED: [(&str, u64, Simulation); 6] = [
    ("Simulated photos, mild", 200, |page, font, chance| Photo::Mild.of(page, font, chance)),
    ("Simulated photos, harsh", 200, |page, font, chance| Photo::Harsh.of(page, font, chance)),
    ("Simulated photos, handwritten", 200, |page, font, chance| {
        *page = page.clone().played(chance.between(0.1, 0.9), Entries::Written, chance);
        Photo::Mild.of(page, font, chance)
    }),
    ("Simulated screenshots, dark and played", 40, |page, font, chance| {
        (page.cell, page.paper, page.ink) = (chance.between(18.0, 50.0), [20, 22, 28], [230; 3]);
        *page =
            page.clone().played(chance.between(0.0, 0.7), Entries::Typed([110, 170, 255]), chance);
        page.draw(font, chance)
    }),
    ("Kept out of tuning: tinted paper, dark screens", 40, |page, font, chance| {
        let styles = [([250, 215, 190], [40, 70, 170]), ([25, 30, 40], [220, 220, 210])];
        (page.paper, page.ink) = *chance.pick(&styles);
        Photo::Mild.of(page, font, chance)
    }),
    ("Simulated photos of 12 megapixels", 10, |page, font, chance| {
        imageops::resize(&Photo::Mild.of(page, font, chance), 3464, 3464, imageops::Triangle)
    }),
];

fn main() {
    let setting = |name: &str| env::var(name).ok();
    let number = |name: &str| setting(name).map(|value| value.parse::<u64>().expect(name));
    let words: Vec<String> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_wanted = |title: &str| words.is_empty() || words.iter().any(|word| title.contains(word));
    println!("{HEADING}");
    if let Some(folder) = setting("PICTURES") {
        for (title, start, kinds) in published::SETS.into_iter().filter(|set| is_wanted(set.0)) {
            published::measure(Path::new(&folder), start, kinds).print(title);
        }
    }
    let mut fonts = Font::bundled();
    fonts.extend(Font::installed("held-out"));
    for (title, count, simulate) in SIMULATED.into_iter().filter(|set| is_wanted(set.0)) {
        let mut tally = Tally::default();
        for seed in
            (number("SEED").unwrap_or(1000)..).take(number("COUNT").unwrap_or(count) as usize)
        {
            let mut chance = Chance::new(seed);
            let mut page = Page::new(&mut chance);
            let picture = simulate(&mut page, chance.pick(&fonts), &mut chance);
            let read = || time(|| samurai_picture::read(pixels(&picture), None));
            let ((mut boards, took), bytes) = memory::peak(read);
            tally.most_bytes = tally.most_bytes.max(Some(bytes + picture.len()));
            tally.times.push(took.busy());
            let name = format!("{title}, seed {seed}");
            tally.add(&name, Some(&page.givens.to_string()), &read_of(boards.remove(0)));
        }
        tally.print(title);
    }
}
