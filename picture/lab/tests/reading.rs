//! The reader on pictures that are drawn and spoiled here, in fonts that it was not trained on.

use image::{Rgba, RgbaImage, imageops};
use samurai_core::{Board, Cell, Digit, PictureError, PicturedPuzzle, unique_solution};
use samurai_picture::{Pixels, read, scan};
use samurai_picture_lab::page::{Entries, MARGIN, Page, Photo};
use samurai_picture_lab::{Chance, Font, pixels};

fn start(seed: u64) -> (Page, Font, Chance) {
    let mut chance = Chance::new(seed);
    (Page::new(&mut chance), Font::bundled().swap_remove(seed as usize % 6), chance)
}

fn only(picture: &RgbaImage) -> Result<PicturedPuzzle, PictureError> {
    let [board] = read(pixels(picture), None).try_into().expect("one outcome");
    board
}

/// The picture's first so many rows and columns of cells, with its margin.
fn cropped(picture: &RgbaImage, page: &Page, rows: f32, columns: f32) -> RgbaImage {
    let [width, height] = [columns, rows].map(|cells| ((cells + MARGIN) * page.cell) as u32);
    imageops::crop_imm(picture, 0, 0, width, height).to_image()
}

#[test]
fn a_drawing_is_read_without_doubt_whichever_way_up_it_is() {
    let (page, font, chance) = &mut start(0);
    let mut picture = page.draw(font, chance);
    for _ in 0..4 {
        let expected = PicturedPuzzle {
            givens: page.givens.clone(),
            entries: Board::default(),
            doubts: Vec::new(),
        };
        assert_eq!(only(&picture), Ok(expected));
        picture = imageops::rotate90(&picture);
    }
}

#[test]
fn photos_at_an_angle_and_of_curled_pages_are_read() {
    for (seed, photo) in [(1, Photo::Mild), (2, Photo::Mild), (3, Photo::Harsh), (4, Photo::Harsh)]
    {
        let (page, font, chance) = &mut start(seed);
        assert_eq!(only(&photo.of(page, font, chance)).unwrap().givens, page.givens, "seed {seed}");
    }
}

#[test]
fn harsh_photos_that_mislead_are_read_right_or_else_refused() {
    let read = |seed: u64, font: usize| {
        let chance = &mut Chance::new(seed);
        let page = Page::new(chance);
        // The benchmark, which found these, picks its font here.
        chance.below(2);
        let puzzle = only(&Photo::Harsh.of(&page, &Font::bundled()[font], chance));
        puzzle.map(|puzzle| puzzle.givens == page.givens)
    };
    assert_eq!(read(1068, 3), Ok(true), "curl made print look handwritten");
    assert_eq!(read(2818, 1), Ok(true), "curl made print look blank");
    assert_eq!(read(2624, 4), Ok(true), "the light made a corner look like a second ink");
    assert_eq!(read(20095, 0), Ok(true), "so did the edge of a shadow");
    assert_eq!(read(1131, 3), Err(PictureError::Blurred), "dozens of cells were doubtful");
}

#[test]
fn handwriting_becomes_entries() {
    let (page, font, mut chance) = start(5);
    let page = page.played(0.4, Entries::Written, &mut chance);
    let puzzle = only(&Photo::Mild.of(&page, &font, &mut chance)).unwrap();
    assert_eq!(puzzle.givens, page.givens);
    let right = page.entries.digits().filter(|&(cell, digit)| puzzle.entries[cell] == Some(digit));
    assert!(right.count() * 10 >= page.entries.count() * 9);
}

#[test]
fn a_dark_screenshot_tells_entries_by_their_colour() {
    let (page, font, mut chance) = start(6);
    let page = Page { paper: [20; 3], ink: [235; 3], ..page };
    let page = page.played(0.5, Entries::Typed([110, 170, 255]), &mut chance);
    let puzzle = only(&page.draw(&font, &mut chance)).unwrap();
    assert_eq!((puzzle.givens, puzzle.entries), (page.givens, page.entries));
}

#[test]
fn digits_in_a_corner_of_their_cells_are_read() {
    let (page, font, _) = &mut start(12);
    let draw = |givens: Board| Page { givens, ..page.clone() }.draw(font, &mut Chance::new(3));
    let (mut picture, filled) = (draw(Board::default()), draw(page.givens.clone()));
    let ruled = picture.clone();
    for (x, y, &ink) in filled.enumerate_pixels().filter(|&(x, y, ink)| ruled[(x, y)] != *ink) {
        picture[(x - 9, y - 5)] = ink;
    }
    assert_eq!(only(&picture).unwrap().givens, page.givens);
}

#[test]
fn two_boards_on_a_page_come_in_reading_order() {
    let mut sheet = RgbaImage::from_pixel(900, 1800, Rgba([245; 4]));
    let givens = [7, 8].map(|seed| {
        let (page, font, chance) = &mut start(seed);
        imageops::replace(&mut sheet, &page.draw(font, chance), 0, (seed as i64 - 7) * 900);
        page.givens.clone()
    });
    let boards = read(pixels(&sheet), None).into_iter().map(|board| board.unwrap().givens);
    assert_eq!(boards.collect::<Vec<_>>(), givens);
}

#[test]
fn a_misprint_is_doubtful_and_comes_with_its_piece_of_the_picture() {
    let (page, font, chance) = &mut start(9);
    let (first, digit) = page.givens.digits().next().unwrap();
    let beside = Cell::all().find(|&cell| cell.row() == first.row() && page.givens[cell].is_none());
    page.givens[beside.unwrap()] = Some(digit);
    let doubts = only(&page.draw(font, chance)).unwrap().doubts;
    let piece = &doubts.iter().find(|doubt| Some(doubt.cell) == beside).unwrap().piece;
    assert!(
        piece.greys[piece.greys.len() / 4..][..piece.greys.len() / 2].iter().any(|&grey| grey < 80)
    );
}

#[test]
fn rough_corners_in_any_order_are_enough() {
    let (page, font, chance) = &mut start(10);
    let picture = page.draw(font, chance);
    let corners = [[0.925, 0.915], [0.085, 0.075], [0.075, 0.92], [0.92, 0.088]];
    assert_eq!(read(pixels(&picture), Some(corners)).remove(0).unwrap().givens, page.givens);
}

#[test]
fn corners_that_enclose_nothing_give_a_refusal() {
    let (page, font, chance) = &mut start(10);
    assert!(read(pixels(&page.draw(font, chance)), Some([[0.5; 2]; 4]))[0].is_err());
}

#[test]
fn each_refusal_names_its_cause() {
    use PictureError::*;
    let (page, font, chance) = &mut start(11);
    let picture = page.draw(font, chance);
    let mut ones = Board::default();
    page.givens.digits().for_each(|(cell, _)| ones[cell] = Digit::new(1));
    let mut with = |givens: Board| Page { givens, ..page.clone() }.draw(font, chance);
    let refused = [
        (with(Board::default()), Empty),
        (with(unique_solution(&page.givens).unwrap()), Solved),
        (with(ones), Clashing),
        (cropped(&picture, page, 16.0, 23.0), CutOff),
        (cropped(&picture, page, 9.2, 9.2), PlainSudoku),
        (imageops::blur(&picture, 7.0), Blurred),
        (imageops::blur(&picture, 8.5), NothingSharp),
        (imageops::fast_blur(&picture, 20.0), NothingSharp),
        (imageops::fast_blur(&picture, 45.0), NothingSharp),
        (RgbaImage::from_pixel(300, 200, Rgba([200; 4])), NoBoard),
    ];
    let (pictures, causes): (Vec<_>, Vec<_>) =
        refused.into_iter().map(|(picture, cause)| (picture, Some(cause))).unzip();
    assert_eq!(pictures.iter().map(|picture| only(picture).err()).collect::<Vec<_>>(), causes);
}

#[test]
fn pixels_of_an_impossible_size_are_refused_unread() {
    assert_eq!(Pixels::new(&[], 10_000, 10_000).err(), Some(PictureError::TooLarge));
    assert_eq!(Pixels::new(&[0; 12], 2, 2).err(), Some(PictureError::Damaged));
    for (width, height) in [(1, 1), (1, 5000), (5000, 1)] {
        assert!(
            scan(&vec![255; 4 * (width * height) as usize], width, height, &[f32::NAN; 8])
                .contains("NoBoard")
        );
    }
}
