//! Every format gives back the board that was written in it.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use super::*;
use crate::puzzle::{Code, Level, grid_text, share_text};

fn boxed(table: &[Vec<String>], between: &str) -> String {
    let row = |row: &Vec<String>| {
        let boxes =
            row.chunks(3).map(|three| format!("|{between}{}{between}", three.join(between)));
        boxes.collect::<String>() + "|\n"
    };
    let dashes = "-".repeat(3 + 4 * between.len());
    let rule = format!("+{dashes}").repeat(table[0].len() / 3) + "+\n";
    let bands = table.chunks(3).map(|band| band.iter().map(row).collect::<String>() + &rule);
    rule.clone() + &bands.collect::<String>()
}

fn numbers(table: &[Vec<String>]) -> Vec<Vec<Option<i8>>> {
    table.iter().map(|row| row.iter().map(|place| place.parse().ok()).collect()).collect()
}

/// The board in every format that writes its blanks out.
fn with_written_blanks(board: &Board) -> Vec<String> {
    let mut texts = vec![board.to_string(), grid_text(board), share_text(None, board)];
    texts.push(share_text(Some(Code::of_generator(1, Level::Hard, 123_456_789)), board));
    for blank in ["0", ".", "-", "*", "_", "x", "?"] {
        for gap in [None, Some(blank), Some(" "), Some("#"), Some("G"), Some("9"), Some("-")] {
            let table = table(board, blank, gap);
            texts.extend(["", " ", ",", ";", "\t", ", "].map(|between| join(&table, between)));
            texts.extend(["", " ", ","].map(|between| table.concat().join(between)));
            texts.extend(["", " "].map(|between| boxed(&table, between)));
        }
    }
    for table in
        [table(board, "0", Some("-1")), table(board, "", Some("")), table(board, "0", None)]
    {
        let rows = numbers(&table);
        texts
            .extend([json!(rows), json!(rows.concat()), json!(table)].map(|json| json.to_string()));
        texts.push(format!("{:#}", json!({ "size": [21, 21], "rows": rows, "solution": *SOLVED })));
        texts.push(
            format!("{rows:?}").replace("], ", "],\n ").replace("Some(", "").replace(')', ""),
        );
    }
    texts.push(json!(grid_text(board).lines().collect::<Vec<_>>()).to_string());
    texts.push(json!([{ "puzzle": board, "progress": *SOLVED }]).to_string());
    texts.push(format!("Sunday 12\t{board}\t{}", *SOLVED));
    texts
}

fn as_blocks(board: &Board) -> Vec<String> {
    let mut texts = Vec::new();
    for centre in [0, 2, 4] {
        for (blank, between) in [("0", ""), (".", " "), ("-", " "), ("*", ""), ("", ","), (" ", "")]
        {
            let blocks = blocks(board, blank, centre);
            let each: Vec<String> = blocks.iter().map(|block| join(block, between)).collect();
            texts.extend(["", "\n", "\nNext grid\n"].map(|above| each.join(above)));
        }
        let blocks = blocks(board, "0", centre);
        texts.push(blocks.iter().map(|block| boxed(block, " ") + "\n").collect());
        texts.push(blocks.iter().map(|block| block.concat().concat() + "\n").collect());
        texts.push(blocks.concat().concat().concat());
        texts
            .push(json!(blocks.iter().map(|block| numbers(block)).collect::<Vec<_>>()).to_string());
    }
    let names = ["topLeft", "topRight", "centre", "bottomLeft", "bottomRight"].map(str::to_owned);
    let grids = names.into_iter().zip(blocks(board, "0", 2).into_iter().map(|block| json!(block)));
    texts.push(serde_json::Value::Object(grids.collect()).to_string());
    texts
}

fn with_unwritten_blanks(board: &Board) -> Vec<String> {
    let mut texts = vec![table(board, " ", Some(" ")).concat().concat()];
    texts.push(table(board, "", Some("")).concat().join(","));
    for gap in [None, Some(" "), Some("X"), Some("#")] {
        let spaces = table(board, " ", gap);
        texts.extend(["", " "].map(|between| join(&spaces, between)));
        texts.extend(["", " "].map(|between| boxed(&spaces, between)));
        texts.push(join(&spaces, " ").lines().map(|row| format!("    {row}\n")).collect());
        let fields = table(board, "", gap.map(str::trim));
        texts.extend([",", ";", "\t"].map(|between| join(&fields, between)));
    }
    texts
}

pub(super) fn every_format(board: &Board) -> Vec<String> {
    [with_written_blanks(board), as_blocks(board), with_unwritten_blanks(board)].concat()
}

/// From a quarter to two thirds of the cells, and sometimes a row with none.
fn boards() -> impl Strategy<Value = Board> {
    let draws = proptest::collection::vec(0..100_u8, Cell::COUNT);
    (draws, 25..66_u8, 0..42_usize).prop_map(|(draws, share, empty_row)| {
        let is_given = |cell: Cell| draws[cell.ordinal()] < share && cell.row() != empty_row;
        Board::from_fn(|cell| SOLVED[cell].filter(|_| is_given(cell)))
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        max_shrink_iters: 0,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_board_reads_back_from_every_format(board in boards()) {
        for text in every_format(&board) {
            prop_assert_eq!(read_all(&text), Ok(vec![board.clone()]), "from\n{}", text);
        }
    }
}

#[test]
fn saving_again_changes_nothing_in_any_format() {
    for text in every_format(&puzzle()) {
        // Trimming takes a line's last blanks with it, and that is refused.
        let is_one_line = text.lines().count() == 1 && text.ends_with(' ');
        for (how, bytes) in saved_again(&text) {
            let read = read_all(bytes);
            if how != "trimmed" || !(is_one_line || is_ambiguous(&read)) {
                assert_eq!(read, Ok(vec![puzzle()]), "{how}, from\n{text}");
            }
        }
    }
}

#[test]
fn puzzles_in_any_formats_may_follow_each_other() {
    let texts = every_format(&puzzle());
    let boards = read_all(texts.join("\n\n")).unwrap();
    assert_eq!(boards, vec![puzzle(); texts.len()]);
}

#[test]
fn empty_and_solved_boards_read_back_from_what_we_write() {
    for board in [Board::default(), SOLVED.clone()] {
        for text in [board.to_string(), grid_text(&board), share_text(None, &board)] {
            assert_eq!(read_all(&text), Ok(vec![board.clone()]), "from\n{text}");
        }
    }
}

#[test]
fn a_title_is_kept_even_if_it_looks_like_a_row() {
    let dates = ["2031-05-17", "2031-05-17 12:30:45", "17/05/2031"];
    let titles = ["Sunday 12", "12", "No. 123456", "123456789", "[3] Noël", "数独 7"];
    for title in dates.into_iter().chain(titles) {
        for text in
            [grid_text(&puzzle()), puzzle().to_string(), join(&table(&puzzle(), "", None), ";")]
        {
            let read = read_puzzle(format!("{title}\n{text}").as_bytes());
            if title == "123456789" && !text.contains('\n') {
                // Nine digits alone could be what is left of a grid.
                assert_eq!(read.unwrap_err().line(), Some(1));
            } else {
                let title = Some(title.to_owned());
                assert_eq!(read, Ok(Imported { givens: puzzle(), line: 2, title, doubt: None }));
            }
        }
    }
}

#[test]
fn numbered_columns_are_neither_a_row_nor_a_title() {
    for (prefix, first, blank) in [("", 0, "0"), ("", 1, ""), ("c", 0, "0")] {
        let heading: Vec<String> = (first..first + 21).map(|n| format!("{prefix}{n}")).collect();
        let text = join(&[vec![heading], table(&puzzle(), blank, Some(blank))].concat(), ",");
        let read = read_puzzle(text.as_bytes());
        assert_eq!(read, Ok(Imported { givens: puzzle(), line: 2, title: None, doubt: None }));
    }
}

#[test]
fn a_shared_message_gives_back_its_code() {
    for code in [
        None,
        Some(Code::of_generator(1, Level::Easy, 0)),
        Some(Code::daily(Level::Hard, 2031, 5, 17)),
    ] {
        let message = format!("Look at this!\n{}", share_text(code, &puzzle()));
        assert_eq!(read_puzzle(message.as_bytes()).unwrap().code(), code);
        assert_eq!(find_code(&message), code);
    }
}

#[test]
fn a_code_may_be_typed_loosely_only_when_it_stands_alone() {
    let code = Code::of_generator(1, Level::Hard, 123_456_789);
    let typed = code.to_string().to_lowercase();
    assert_eq!(find_code(&format!(" {}\n", typed.replace('-', " "))), Some(code));
    assert_eq!(find_code(&format!("Sunday's puzzle ({code}).")), Some(code));
    assert_eq!(find_code(&format!("Sunday's puzzle {typed}")), None);
}

#[test]
fn the_name_of_the_first_block_is_not_the_title() {
    let blocks = blocks(&puzzle(), "0", 4);
    let named =
        "ABCDS".chars().zip(&blocks).map(|(name, rows)| format!("{name}\n{}", join(rows, "")));
    let text = format!("Sunday\n{}", named.collect::<String>());
    assert_eq!(read_puzzle(text.as_bytes()).unwrap().title.as_deref(), Some("Sunday"));
}

#[test]
fn a_title_cannot_command_a_terminal() {
    let text = format!("Sunday\u{1b}[2J\n{}", puzzle());
    assert_eq!(read_puzzle(text.as_bytes()).unwrap().title.as_deref(), Some("Sunday [2J"));
}

#[test]
fn what_a_word_processor_makes_of_dots_and_spaces_is_undone() {
    let rows = share_text(None, &puzzle()).replace("...", "…");
    let spaced = grid_text(&puzzle()).replace(' ', "\u{a0}").replace('.', "–");
    assert_eq!(read_all(rows + &spaced), Ok(vec![puzzle(); 2]));
}

#[test]
fn a_shared_position_gives_back_one_puzzle_under_its_name_in_every_language() {
    use crate::puzzle::{Message, Name};
    let (givens, line) = (puzzle(), "123456789");
    let mut position =
        Board::from_fn(|cell| givens[cell].or(SOLVED[cell].filter(|_| cell.row() < 7)));
    position[Cell::all().find(|&cell| givens[cell].is_none()).unwrap()] =
        givens.digits().next().map(|(_, digit)| digit);
    let tags = format!("<br>{line}<br>{line}<br>{line}");
    for text in ["Times, 3 May", line, "Solution", "{\"a\": [1]} { $x }", "数独 #7", &tags] {
        let name = Name::new(text);
        let message =
            Message { code: None, name: name.as_ref(), givens: &givens, position: Some(&position) };
        let shared = message.text(Default::default());
        assert_eq!(read_all(&shared), Ok(vec![puzzle()]), "{shared}");
        assert_eq!(Message::name_in(&read_puzzle(shared.as_bytes()).unwrap().title.unwrap()), name);
    }
    let code = Some(Code::of_generator(1, Level::Hard, 123_456_789));
    for language in crate::words::Language::all() {
        let shared =
            Message { code, name: None, givens: &givens, position: Some(&position) }.text(language);
        assert_eq!(read_all(&shared), Ok(vec![puzzle()]), "{shared}");
        assert_eq!(read_puzzle(shared.as_bytes()).unwrap().code(), code, "{shared}");
    }
}
