//! Which boards of a document count as its puzzles.

use super::PictureError::*;
use super::*;
use crate::samples::Samples;

/// A puzzle, and its answer with the givens in another ink.
fn puzzle_and_answer() -> [Outcome; 2] {
    let sample = Samples::Generated.puzzles().remove(0);
    let rest = Board::from_fn(|cell| {
        sample.solution.as_ref()?[cell].filter(|_| sample.puzzle[cell].is_none())
    });
    [Board::default(), rest].map(|entries| {
        Ok(PicturedPuzzle { givens: sample.puzzle.clone(), entries, doubts: Vec::new() })
    })
}

#[test]
fn covers_and_answers_are_passed_over_but_a_blurred_board_is_not() {
    let [puzzle, answer] = puzzle_and_answer();
    let pages =
        vec![vec![Err(NoBoard)], vec![puzzle.clone(), Err(Blurred)], vec![answer, Err(Solved)]];
    assert_eq!(puzzles_among(pages), [(2, puzzle), (2, Err(Blurred))]);
}

#[test]
fn an_answer_that_shows_its_givens_is_a_puzzle_where_there_is_no_other() {
    let [_, answer] = puzzle_and_answer();
    assert_eq!(puzzles_among(vec![vec![answer.clone()]]), [(1, answer)]);
}

#[test]
fn a_document_without_a_puzzle_gives_its_most_telling_reason() {
    assert_eq!(puzzles_among(vec![vec![Err(NoBoard)], vec![Err(Solved)]]), [(2, Err(Solved))]);
    assert_eq!(puzzles_among(Vec::new()), [(1, Err(NoBoard))]);
}

#[test]
fn an_imported_puzzle_names_its_doubtful_cells() {
    let [Ok(mut puzzle), _] = puzzle_and_answer() else { unreachable!() };
    let doubt = |column| Doubt { cell: Cell::at(0, column).unwrap(), piece: Thumbnail::default() };
    puzzle.doubts = vec![doubt(0), doubt(1)];
    assert_eq!(
        Imported::from(puzzle).doubt.unwrap().to_string(),
        "Check these cells against the picture: row 1, column 1, read as 9; row 1, column 2, read as blank."
    );
}

#[test]
fn only_pictures_and_other_peoples_pdfs_need_scanning() {
    let files: [&[u8]; 4] =
        [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"%PDF-1.4\n", b"BM 12, a title\n", b""];
    assert_eq!(files.map(needs_scanning), [true, true, false, false]);
}

#[test]
fn a_pdf_that_did_not_open_is_called_locked_only_if_it_is_encrypted() {
    let cause = |file: &str| Scan::of_undecoded(file.as_bytes()).boards.remove(0).unwrap_err();
    assert_eq!(cause("%PDF-1.7 trailer << /Encrypt 9 0 R >>"), PictureError::Locked);
    assert_eq!(cause("%PDF-1.7 trailer"), PictureError::Damaged);
}
