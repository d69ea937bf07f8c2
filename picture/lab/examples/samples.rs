//! Draws `tests/pictures`, for the tests of the command and the apps. Both show the puzzle `hard-1`.

use image::{DynamicImage, ImageResult};
use samurai_picture_lab::page::{Page, Photo};
use samurai_picture_lab::{Chance, Font};

fn main() -> ImageResult<()> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/pictures");
    let mut rows = include_str!("../../../tests/puzzles/generated.tsv").lines();
    let line = rows.find_map(|row| row.strip_prefix("hard-1\t")?.split('\t').next());
    let givens = line.and_then(|line| line.parse().ok()).expect("the table has the puzzle");
    let (font, chance) = (&Font::bundled()[0], &mut Chance::new(1));
    let page = Page { givens, cell: 30.0, ..Page::new(chance) };
    DynamicImage::from(page.draw(font, chance))
        .into_luma8()
        .save(format!("{folder}/screenshot.png"))?;
    DynamicImage::from(Photo::Mild.of(&page, font, chance))
        .into_luma8()
        .save(format!("{folder}/photo.jpg"))
}
