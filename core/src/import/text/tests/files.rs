//! Files as people save them, against the table of what each must give.

use std::fs;

use super::*;
use crate::samples::{Samples, test_on_samples};

/// Each file's name and text, with the boards that it must be read as.
fn files(samples: Samples) -> Vec<(String, String, Vec<Board>)> {
    let folder = samples.path("files");
    let mut files: Vec<(String, String, Vec<Board>)> = Vec::new();
    for row in fs::read_to_string(folder.join("expected.tsv")).unwrap().lines().skip(1) {
        let fields: Vec<&str> = row.split('\t').collect();
        if files.last().is_none_or(|(name, ..)| name != fields[0]) {
            let text = fs::read_to_string(folder.join(fields[0])).unwrap();
            files.push((fields[0].to_owned(), text, Vec::new()));
        }
        files.last_mut().unwrap().2.push(fields[1].parse().unwrap());
    }
    assert_eq!(files.len() + 1, fs::read_dir(folder).unwrap().count(), "a file has no answer");
    files
}

test_on_samples!(files_give_their_puzzles_however_they_are_saved);
fn files_give_their_puzzles_however_they_are_saved(samples: Samples) {
    for (name, text, expected) in files(samples) {
        assert_eq!(read_all(&text).as_ref(), Ok(&expected), "{name}");
        for (how, bytes) in saved_again(&text) {
            assert_eq!(read_all(bytes).as_ref(), Ok(&expected), "{name} {how}");
        }
    }
}

test_on_samples!(files_give_their_puzzles_after_a_trip_through_a_spreadsheet);
fn files_give_their_puzzles_after_a_trip_through_a_spreadsheet(samples: Samples) {
    for (name, text, expected) in files(samples) {
        for (delimiter, quote) in [(",", ""), (";", ""), ("\t", ""), (",", "\"")] {
            let mut saved = format!("sep={delimiter}\r\n");
            for line in text.lines() {
                let mut fields: Vec<&str> =
                    line.split([' ', ',']).filter(|f| !f.is_empty()).collect();
                fields.resize(23, "");
                let fields = fields.iter().map(|field| format!("{quote}{field}{quote}"));
                saved += &(fields.collect::<Vec<_>>().join(delimiter) + "\r\n");
            }
            assert_eq!(read_all(&saved).as_ref(), Ok(&expected), "{name} as\n{saved}");
        }
    }
}

test_on_samples!(puzzles_read_back_with_spaces_or_empty_fields_for_blanks);
fn puzzles_read_back_with_spaces_or_empty_fields_for_blanks(samples: Samples) {
    let samples = samples.puzzles();
    for sample in samples.iter().filter(|sample| sample.solutions == 1) {
        let spaces = join(&table(&sample.puzzle, " ", Some(" ")), "");
        let trimmed: String = spaces.lines().map(|row| row.trim_end().to_owned() + "\n").collect();
        let fields = join(&table(&sample.puzzle, "", Some("")), ",");
        let is_given = Vec::from_iter(Cell::all().map(|cell| sample.puzzle[cell].is_some()));
        let is_symmetric = is_given.iter().eq(is_given.iter().rev());
        for (text, is_sure) in [(spaces, true), (trimmed, is_symmetric), (fields, true)] {
            let read = read_all(format!("{text}\n{text}"));
            if is_sure || !is_ambiguous(&read) {
                assert_eq!(read, Ok(vec![sample.puzzle.clone(); 2]), "{}", sample.name);
            }
        }
    }
}

#[test]
#[ignore = "needs ../shared/puzzles: run scripts/test published"]
fn published_odd_files_give_their_puzzles_or_their_true_cause() {
    let folder = Samples::Published.path("odd");
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    for rows in rows.chunk_by(|one, other| one[0] == other[0]) {
        let (name, cause) = (rows[0][0], rows[0][3]);
        let bytes = fs::read(folder.join(name)).unwrap();
        let ways = str::from_utf8(&bytes).map_or(vec![("as it is", bytes.clone())], saved_again);
        for (how, bytes) in ways {
            match Reader::new(&bytes[..]).collect::<Result<Vec<_>, _>>() {
                Ok(puzzles) => {
                    assert_eq!(puzzles.len(), rows.len(), "{name} {how}");
                    for (Imported { givens, title, .. }, row) in puzzles.iter().zip(rows) {
                        assert_eq!(givens.to_string(), row[1], "{name} {how}");
                        assert!(row[2].is_empty() || title.as_deref() == Some(row[2]), "{name}");
                    }
                }
                Err(error) => {
                    let is_named = !cause.is_empty() && error.to_string().contains(cause);
                    assert!(is_named, "{name} {how}: {error}");
                }
            }
        }
    }
}
