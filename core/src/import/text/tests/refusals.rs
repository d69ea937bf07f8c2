//! What is wrong or ambiguous is refused with its line and its cause.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use super::formats::every_format;
use super::*;
use crate::puzzle::grid_text;

pub(super) fn refusal(text: impl AsRef<[u8]>) -> String {
    read_all(text).unwrap_err().to_string()
}

#[test]
fn a_short_or_long_row_is_named_whatever_stands_for_blanks() {
    for (blank, between) in [("0", ""), (".", " "), ("Q", ","), ("", ","), ("", "\t")] {
        for row in [0, 7, 20] {
            let mut rows = table(&puzzle(), blank, Some(blank));
            rows[row].pop();
            let text = format!("Sunday\n{}\n{}", join(&rows, between), puzzle());
            let place = format!("line {}: row {}", row + 2, row + 1);
            assert_eq!(refusal(text), format!("{place} should have 21 cells, but has 20"));
            rows[row].extend(["1".to_owned(), "2".to_owned()]);
            let text = format!("Sunday\n{}", join(&rows, between));
            assert_eq!(refusal(text), format!("{place} should have 21 cells, but has 22"));
        }
    }
}

#[test]
fn a_word_for_no_value_among_empty_fields_is_quoted_as_it_was_written() {
    for (row, word) in (0..21).flat_map(|row| ["NaN", "null", "NA", "0"].map(|word| (row, word))) {
        let mut rows = table(&puzzle(), "", Some(""));
        rows[row][7] = word.into();
        let said = refusal(join(&rows, ","));
        assert!(said.starts_with(&format!("line {}: \"{word}\"", row + 1)), "{word}: {said}");
    }
    assert_eq!(read_all(join(&table(&puzzle(), "NaN", Some("NaN")), ",")).unwrap(), [puzzle()]);
}

#[test]
fn a_line_of_the_wrong_length_is_measured() {
    let line = puzzle().to_string();
    let expected =
        "line 2: a puzzle on one line has 441 characters (369 without the gaps), but this has 440";
    assert_eq!(refusal(format!("{line}\n{}\n{line}", &line[1..])), expected);
    assert_eq!(refusal(format!("\nname,{},{}", &line[1..], *SOLVED)), expected);
    assert_eq!(refusal(format!("\n{}", line[1..].replace('.', " "))), expected);
}

#[test]
fn a_missing_row_is_not_made_up_from_the_next_puzzle() {
    let rows = table(&puzzle(), "0", Some("0"));
    let text = format!("{}Monday\n{}", join(&rows[..20], ""), join(&rows, ""));
    assert_eq!(refusal(text), "line 20: the puzzle ends after 20 of its 21 rows");
    let json = serde_json::json!([rows[..20], rows]).to_string();
    assert_eq!(refusal(json), "line 1: the puzzle ends after 20 of its 21 rows");
}

#[test]
fn a_digit_in_a_gap_is_refused_unless_it_fills_them_all() {
    let mut rows = table(&puzzle(), ".", Some("."));
    rows[2][10] = "4".to_owned();
    let expected = "line 3: the 4 at row 3, column 11 is in a gap between the grids";
    assert_eq!(refusal(join(&rows, "")), expected);
}

#[test]
fn a_slip_is_not_taken_for_a_blank() {
    for slip in ["l", "10", "?", "-1"] {
        let mut rows = table(&puzzle(), "0", None);
        rows[4][1] = slip.to_owned();
        let cause = "in place 2 of row 5, is neither a digit from 1 to 9 nor this puzzle's blank";
        assert_eq!(refusal(join(&rows, " ")), format!("line 5: \"{slip}\", {cause}"));
    }
}

#[test]
fn copies_of_a_shared_box_must_agree() {
    let mut givens = puzzle();
    let cell = Cell::at(6, 12).unwrap();
    givens[cell] = crate::board::Digit::new(5);
    let mut blocks = blocks(&givens, "0", 4);
    blocks[1][6][0] = "0".to_owned();
    assert_eq!(
        refusal(join(&blocks.concat(), "")),
        "line 16: the two copies of a shared box disagree at row 7, column 13: the top-right grid \
         has a blank here, but the centre grid has 5 on line 37"
    );
}

#[test]
fn empty_shared_boxes_leave_the_order_to_the_solver_or_to_nobody() {
    let emptied = |board: &Board| Board::from_fn(|cell| board[cell].filter(|_| !cell.is_shared()));
    for centre in [0, 2, 4] {
        let text = join(&blocks(&emptied(&SOLVED), "0", centre).concat(), "");
        assert_eq!(read_all(text), Ok(vec![emptied(&SOLVED)]));
    }
    let mut sparse = Board::default();
    sparse[Cell::at(4, 4).unwrap()] = crate::board::Digit::new(1);
    let text = join(&blocks(&sparse, "0", 2).concat(), "");
    assert!(refusal(text).starts_with("line 1: the shared boxes do not show which grid"));
}

#[test]
fn a_plain_sudoku_is_called_one() {
    let plain = "line 2: this is a plain 9x9 sudoku: a Samurai is five 9x9 grids that overlap";
    for (blank, between) in [(".", ""), ("0", " "), ("", ",")] {
        let grid = &blocks(&puzzle(), blank, 0)[0];
        assert_eq!(refusal(format!("Sunday\n{}", join(grid, between))), plain);
    }
    let line = blocks(&puzzle(), ".", 0)[0].concat().concat() + "\n";
    assert_eq!(refusal(format!("\n{line}")), plain);
    assert!(refusal(line.repeat(3)).ends_with("ends after 3 of its five 9x9 grids"));
    assert!(refusal(line.repeat(9)).ends_with("they are plain sudokus, not a Samurai"));
}

#[test]
fn text_with_no_puzzle_says_so() {
    for text in ["", "\n\n", "Dear diary\n12\n", "{}", "[1, 2]", "%PDF-1.7\n1 0 obj\n"] {
        assert!(refusal(text).starts_with("no puzzle found"), "{text:?}");
    }
    assert!(refusal(b"PK\x03\x04\x14\0").starts_with("this is not UTF-8 text"));
}

#[test]
fn a_file_of_another_kind_is_called_what_it_is() {
    let rows = table(&puzzle(), "", Some(""));
    let cells = |between: &str| -> String {
        let row =
            |row: &Vec<String>| row.iter().map(|c| format!("<td>{c}</td>{between}")).collect();
        rows.iter().map(row).collect::<Vec<String>>().join("</tr>\n<tr>")
    };
    let objects: Vec<Vec<_>> = rows
        .iter()
        .map(|row| row.iter().map(|c| serde_json::json!({ "value": c })).collect())
        .collect();
    let files: [(Vec<u8>, &str); 11] = [
        (format!("<html><table>\n<tr>{}", cells("")).into(), "this is HTML"),
        (format!("\n<!DOCTYPE html>\n<table>\n{}", cells("\n")).into(), "this is HTML"),
        (format!("<table><tr>{}", cells("").replace('\n', "")).into(), "this is HTML"),
        (format!("<?xml version=\"1.0\"?>\n{}", cells("")).into(), "another program's XML"),
        (format!("<sudoku>\n{}", cells("\n")).into(), "another program's XML"),
        (format!("{{\\rtf1\\ansi\n{}", grid_text(&puzzle()).replace('\n', "\\\n")).into(), "RTF"),
        (serde_json::json!({ "cells": objects }).to_string().into(), "this JSON has no"),
        (b"<svg>\n<g/>\n</svg>".into(), "only a PDF or SVG that Samurai printed"),
        (b"\x89PNG\r\n\x1a\n".into(), "this is a picture"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF".into(), "this is a picture"),
        (b"\0\0\0\x18ftypheic".into(), "this is a picture"),
    ];
    for (bytes, kind) in files {
        assert!(refusal(&bytes).contains(kind), "{kind}: {}", refusal(&bytes));
    }
}

#[test]
fn stray_text_is_named_on_its_own_line_in_place_of_a_count() {
    let shapes = [
        table(&puzzle(), "0", Some("0")),
        table(&puzzle(), "x", None),
        blocks(&puzzle(), ".", 2).concat(),
    ];
    let tables =
        shapes.iter().flat_map(|rows| ["", " ", ","].map(|between| (rows.clone(), between)));
    for (rows, between) in tables.chain([(table(&puzzle(), "", Some("")), ",")]) {
        for (row, stray) in [(0, "n/a"), (0, "check"), (4, "/"), (9, "see"), (20, "hard")] {
            let mut rows = rows.clone();
            rows[row].push(stray.to_owned());
            let text = format!("Sunday 2031-05-17\n{}", join(&rows, between));
            let expected = format!("line {}: \"{stray}\"", row + 2);
            assert!(refusal(&text).starts_with(&expected), "{}, from\n{text}", refusal(&text));
        }
    }
    let formula = format!("#N/A{}", &join(&table(&puzzle(), "", Some("")), ",")[1..]);
    assert!(refusal(formula).starts_with("line 1: \"#N/A\""));
    let line = puzzle().to_string();
    assert!(refusal(format!("Sunday,{line}/")).starts_with("line 1: \"/\" stands among the cells"));
}

#[test]
fn a_puzzle_with_a_remark_on_every_row_is_not_passed_over() {
    let remarked = join(&table(&puzzle(), "0", Some("0")), "").replace('\n', " done\n");
    assert!(refusal(format!("{remarked}{}", puzzle())).starts_with("line 1: \"done\""));
}

#[test]
fn a_title_is_not_blamed_for_a_short_row() {
    for title in ["Sunday 2031-05-17", "No. 123456789", "2031-05-17 12:30:45"] {
        for mut rows in [table(&puzzle(), "0", None), blocks(&puzzle(), "0", 2).concat()] {
            rows[3].pop();
            let refusal = refusal(format!("{title}\n{}", join(&rows, "")));
            assert!(refusal.starts_with("line 5: row 4 should have"), "{title}: {refusal}");
        }
    }
}

#[test]
fn a_cause_is_a_sentence_that_can_be_translated() {
    let text = read_all(format!("\n{}", &puzzle().to_string()[1..])).unwrap_err().text();
    assert_eq!([&text.key, &text.args[1].key], ["read_on_line", "read_line_length"]);
    assert!(text.english.starts_with("Line 2: A puzzle") && text.english.ends_with("has 440."));
}

#[test]
fn damaged_json_is_refused_at_its_line() {
    let line = puzzle();
    assert_eq!(
        refusal(format!("[\n\"{line}\",\n")),
        "line 3: the JSON is damaged: it ends too soon"
    );
    for stray in ["2", "x", "é"] {
        let expected = format!("line 3: the JSON is damaged at \"{stray}\": expected `:`");
        assert_eq!(refusal(format!("{{\n\"puzzle\": 1,\n\"a\" {stray}}}")), expected);
    }
}

static FORMATS: LazyLock<Vec<String>> = LazyLock::new(|| every_format(&puzzle()));

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_bytes_give_a_puzzle_or_an_error(bytes: Vec<u8>) {
        prop_assert!(Reader::new(&bytes[..]).count() > 0);
    }

    #[test]
    fn a_damaged_file_gives_a_puzzle_or_an_error(
        format: Index,
        edits in proptest::collection::vec((any::<Index>(), 0..40_usize, "[0-9 .,|#x\"\\[\\]{\n-]{0,4}|\\PC"), 1..5),
    ) {
        let mut bytes = format.get(&FORMATS).clone().into_bytes();
        for (at, length, inserted) in edits {
            let at = at.index(bytes.len());
            bytes.splice(at..bytes.len().min(at + length), inserted.bytes());
        }
        prop_assert!(Reader::new(&bytes[..]).count() > 0);
    }

    #[test]
    fn losing_a_written_blank_is_never_read_as_another_puzzle(format: Index, at: Index) {
        let text = format.get(&FORMATS);
        let blanks: Vec<_> = text.match_indices(['0', '.', '*', '_', 'x']).collect();
        if !blanks.is_empty() {
            let mut text = text.clone();
            text.remove(at.get(&blanks).0);
            let is_same = |boards: Vec<Board>| boards == [puzzle()];
            prop_assert!(read_all(&text).map_or(true, is_same), "from\n{}", text);
        }
    }
}
