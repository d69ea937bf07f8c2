//! Other people's pictures, from a folder with an `expected.tsv` of file, kind and givens.

use std::fs;
use std::path::Path;

use samurai_bench::time;
use samurai_core::{PictureError, puzzles_among};
use samurai_picture::stages::read_plain;
use samurai_picture_lab::pixels;

use crate::plain;
use crate::tally::{Read, Tally, read_of};

/// A row's title, how the names of its files start, and their kinds.
pub const SETS: [(&str, &str, &[&str]); 10] = [
    ("PDFs", "pdf/", &["puzzle", "played"]),
    ("Screenshots and drawings, unplayed", "real/", &["puzzle"]),
    ("Screenshots, played", "real/", &["played"]),
    ("Screenshots to refuse", "real/", &["solved", "refuse"]),
    ("Newspaper photos of 9x9 sudokus", "plain/", &["puzzle"]),
    ("Handwritten photos of 9x9 sudokus", "plain/", &["played"]),
    ("Another simulator, mild", "simulated/mild", &["puzzle"]),
    ("Another simulator, harsh", "simulated/harsh", &["puzzle"]),
    ("Another simulator, dark", "simulated/dark", &["puzzle"]),
    ("Another simulator, handwritten", "simulated/hand", &["played"]),
];

pub fn measure(folder: &Path, start: &str, kinds: &[&str]) -> Tally {
    let table =
        fs::read_to_string(folder.join("expected.tsv")).expect("the folder has expected.tsv");
    let rows = table.lines().map(|row| row.split('\t').collect::<Vec<_>>());
    let rows: Vec<_> =
        rows.filter(|row| row[0].starts_with(start) && kinds.contains(&row[1])).collect();
    let mut tally = Tally::default();
    for rows in rows.chunk_by(|a, b| a[0] == b[0]) {
        let (name, file) = (rows[0][0], fs::read(folder.join(rows[0][0])).expect("a listed file"));
        let (reads, took) =
            time(|| if start == "plain/" { read_sudokus(&file) } else { read_samurais(file) });
        tally.times.push(took.busy() / rows.len() as u32);
        for n in 0..rows.len().max(reads.len()) {
            let expected = rows.get(n).filter(|row| ["puzzle", "played"].contains(&row[1]));
            tally.add(
                name,
                expected.map(|row| row[2]),
                reads.get(n).unwrap_or(&Err(PictureError::NoBoard)),
            );
        }
    }
    tally
}

fn read_samurais(file: Vec<u8>) -> Vec<Read> {
    let pages = samurai_picture::read_file(file);
    puzzles_among(pages).into_iter().map(|(_, puzzle)| read_of(puzzle)).collect()
}

fn read_sudokus(file: &[u8]) -> Vec<Read> {
    let picture = image::load_from_memory(file).expect("a picture").into_rgba8();
    let readings = read_plain(pixels(&picture), plain::rules).into_iter().take(1).map(|reading| {
        let line =
            reading.givens.iter().map(|&digit| char::from(b".123456789"[usize::from(digit)]));
        Ok((line.collect(), reading.doubts.into_iter().collect()))
    });
    readings.collect()
}
