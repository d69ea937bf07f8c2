//! The reader takes only as much input as each puzzle needs.

use std::io::{self, BufReader, Read};

use super::*;
use crate::puzzle::grid_text;

/// Input that a person has not typed yet.
struct Waiting;

impl Read for Waiting {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("the reader waited for more input");
    }
}

#[test]
fn a_puzzle_is_answered_without_waiting_for_more() {
    let line = puzzle();
    let json = format!("{{\"puzzle\":\"{line}\"}}\n");
    for text in [format!("{line}\n"), format!("Sunday\r{line}\r"), grid_text(&line), json] {
        let mut reader = Reader::new(BufReader::new(text.as_bytes().chain(Waiting)));
        assert_eq!(reader.next().unwrap().unwrap().givens, line);
    }
}

#[test]
fn a_file_may_hold_any_number_of_puzzles() {
    let lines = format!("{}\n", puzzle()).repeat(3000);
    let json = serde_json::to_string(&vec![puzzle(); 3000]).unwrap();
    for (text, last_line) in [(lines, 3000), (json, 1)] {
        let puzzles: Vec<Imported> = Reader::new(text.as_bytes()).map(Result::unwrap).collect();
        assert_eq!((puzzles.len(), puzzles[2999].line), (3000, last_line));
    }
}

#[test]
fn endless_text_is_refused_after_a_megabyte() {
    for (start, filler) in [("", b'1'), ("", b'\n'), ("[", b' '), ("{\"", b'a')] {
        let endless = start.as_bytes().chain(io::repeat(filler).take(1_010_000)).chain(Waiting);
        let error = Reader::new(BufReader::new(endless)).next().unwrap().unwrap_err();
        assert!(error.to_string().ends_with("cannot be over 1 MB"), "{error}");
    }
}

#[test]
fn an_endless_document_is_refused() {
    for (start, filler) in [("%PDF-1.7\n", b'\n'), ("%PDF-", b'a'), ("<svg>\n", b'\n')] {
        let endless = start.as_bytes().chain(io::repeat(filler).take(1_010_000)).chain(Waiting);
        let error = Reader::new(BufReader::new(endless)).next().unwrap().unwrap_err();
        assert!(error.to_string().ends_with("that Samurai printed can be read"), "{error}");
    }
}

#[test]
fn a_booklet_reads_to_its_end_however_many_solutions_follow_its_puzzles() {
    let (givens, solution) = (puzzle(), Some(SOLVED.clone()));
    let puzzles = vec![crate::PrintedPuzzle { givens, solution, ..Default::default() }; 100];
    let booklet = crate::Booklet { puzzles, solutions: true, ..Default::default() };
    let svg = booklet.svg_pages().concat();
    assert!(svg.len() - svg.rfind(DOCUMENT_KEY).unwrap() > 1_000_000);
    for bytes in [booklet.pdf(), svg.into_bytes()] {
        assert_eq!(read_all(bytes), Ok(vec![puzzle(); 100]));
    }
}

#[test]
fn input_that_breaks_off_is_an_error_and_not_the_end() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("unplugged"))
        }
    }
    let line = format!("{}\n", puzzle());
    let items: Vec<_> = Reader::new(BufReader::new(line.as_bytes().chain(Broken))).collect();
    let [Ok(_), Err(error)] = &items[..] else { panic!("got {items:?}") };
    assert_eq!(error.to_string(), "the text cannot be read: unplugged");
}
