//! Pictures, and PDFs that the game did not print.

use std::fs;

use super::{field, objects, samurai};

const PHOTO: &[u8] = include_bytes!("../../../tests/pictures/photo.jpg");
const SCREENSHOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/pictures/screenshot.png");

/// What both pictures show.
fn givens() -> &'static str {
    let mut rows = include_str!("../../../tests/puzzles/generated.tsv").lines();
    rows.find_map(|row| row.strip_prefix("hard-1\t")?.split('\t').next()).unwrap()
}

#[test]
fn a_picture_is_solved_from_a_file_or_a_pipe() {
    let solution = samurai(&["solve"], givens()).success();
    assert_eq!(samurai(&["solve", SCREENSHOT], "").success(), solution);
    assert_eq!(samurai(&["solve"], PHOTO).success(), solution);
}

#[test]
fn a_scanned_pdf_is_read() {
    let start = format!(
        "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n\
         2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n\
         3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 500 900]/Contents 4 0 R/Resources<</XObject<</P 5 0 R>>>>>>endobj\n\
         4 0 obj<</Length 26>>stream\n500 0 0 500 0 200 cm /P Do\nendstream endobj\n\
         5 0 obj<</Subtype/Image/Width 939/Height 939/ColorSpace/DeviceGray/BitsPerComponent 8/Filter/DCTDecode/Length {}>>stream\n",
        PHOTO.len()
    );
    let pdf =
        [start.as_bytes(), PHOTO, b"\nendstream endobj\ntrailer<</Root 1 0 R>>\n%%EOF"].concat();
    let found = objects(&samurai(&["grade", "--format", "json"], pdf).success());
    assert_eq!(field(&found, "puzzle"), [givens()]);
}

#[test]
fn a_picture_that_is_cut_short_or_too_large_says_so() {
    let mut png = fs::read(SCREENSHOT).unwrap();
    png.truncate(100);
    assert!(samurai(&["solve"], png).refusal().contains("cannot be decoded"));
    // Only the size is read: 65,535 pixels each way.
    let gif =
        b"GIF89a\xff\xff\xff\xff\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;";
    assert!(samurai(&["solve"], gif).refusal().contains("more than 52 megapixels"));
}

#[test]
#[ignore = "needs ../shared/pictures: run scripts/test published"]
fn published_pictures_and_pdfs_give_their_puzzles() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../shared/pictures");
    let table = fs::read_to_string(format!("{folder}/expected.tsv")).unwrap();
    let rows: Vec<Vec<&str>> = table.lines().map(|row| row.split('\t').collect()).collect();
    for file in ["real/unity-window.png", "real/played-red-givens.png", "pdf/sampler-a4.pdf"] {
        let puzzles = rows.iter().filter(|row| row[0] == file && row[1] != "solved");
        let run = samurai(&["grade", "--format", "json", &format!("{folder}/{file}")], "");
        assert_eq!(
            field(&objects(&run.out), "puzzle"),
            puzzles.map(|row| row[2]).collect::<Vec<_>>()
        );
    }
}
