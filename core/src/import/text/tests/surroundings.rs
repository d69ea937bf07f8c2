//! What stands around a puzzle in mails, forums, tables and collections changes nothing.

use serde_json::json;

use super::refusals::refusal;
use super::*;
use crate::puzzle::{grid_text, share_text};

/// Written blanks, spaces, empty fields, and five grids.
pub(super) fn texts() -> [String; 5] {
    [
        join(&table(&puzzle(), "0", Some("0")), ""),
        grid_text(&puzzle()),
        join(&table(&puzzle(), " ", Some(" ")), " "),
        join(&table(&puzzle(), "", Some("")), ","),
        join(&blocks(&puzzle(), ".", 2).concat(), ""),
    ]
}

#[track_caller]
fn assert_reads(text: &str) {
    let ways = saved_again(text).into_iter();
    for (how, bytes) in
        ways.filter(|(how, _)| ["as it is", "trimmed", "under a date"].contains(how))
    {
        assert_eq!(read_all(bytes), Ok(vec![puzzle()]), "{how}, from\n{text}");
    }
}

pub(super) fn titles(text: &str) -> Vec<String> {
    Reader::new(text.as_bytes()).map(|read| read.unwrap().title.unwrap_or_default()).collect()
}

/// Another puzzle, with some of its givens in other cells.
pub(super) fn other(seed: usize) -> Board {
    Board::from_fn(|cell| SOLVED[cell].filter(|_| (cell.ordinal() + seed) % 5 < 2))
}

#[test]
fn a_mails_quoting_and_a_forums_tags_are_passed_over() {
    for text in texts().into_iter().chain([share_text(None, &puzzle()), puzzle().to_string()]) {
        for quoting in [">", "> ", "> > ", ">> "] {
            assert_reads(
                &text.lines().map(|line| format!("{quoting}{line}\n")).collect::<String>(),
            );
        }
        let text = text.trim_end_matches('\n');
        assert_reads(&format!("Try this: [CODE][font=Courier New]{text}[/font][/CODE] Good luck"));
        assert_reads(&format!("<pre>{text}</pre>"));
        assert_reads(&format!("```{text}```"));
        assert_reads(&text.replace('\n', "<br />").replace('5', "<b>5</b>"));
    }
    assert_eq!(titles(&format!("<b>Sun</b>day\n[code]\n{}\n[/code]", puzzle())), ["<b>Sun</b>day"]);
}

#[test]
fn rows_may_be_numbered_or_lettered_at_either_end() {
    let styles: [fn(usize, &str) -> String; 9] = [
        |n, row| format!("{n:>2} {row}"),
        |n, row| format!("{n:02}: {row}"),
        |n, row| format!("{}. {row}", n - 1),
        |n, row| format!("{n}.0 {row}"),
        |n, row| format!("R{n} {row}"),
        |n, row| format!("Row {n}: {row}"),
        |n, row| format!("{} {row}", char::from(b'@' + n as u8)),
        |n, row| format!("{row} {n}"),
        |n, row| format!("{n:>2} {row} {n}"),
    ];
    for text in texts() {
        let count = if text.lines().count() == 45 { 9 } else { 21 };
        for style in styles {
            let numbered = |(at, row): (usize, &str)| match style(at % count + 1, row) {
                line if row.contains(',') => {
                    line.replace("Row ", "Row").replace(": ", ",").trim_start().replace(' ', ",")
                        + "\n"
                }
                line => line + "\n",
            };
            assert_reads(&text.lines().enumerate().map(numbered).collect::<String>());
        }
    }
}

#[test]
fn minus_one_may_fill_the_gaps_or_stand_for_blanks() {
    for (blank, between) in [("0", ""), ("-", " "), ("0", ","), ("-1", ",")] {
        assert_reads(&join(&table(&puzzle(), blank, Some("-1")), between));
    }
    assert_reads(&table(&puzzle(), "0", Some("-1")).concat().concat());
}

#[test]
fn a_remark_may_stand_beside_each_of_five_lines() {
    for (before, after) in
        [("", " ED=7.1/1.2/1.2"), ("", ",3"), ("Grid: ", " needs an X-Wing and then some luck")]
    {
        let line =
            |block: &Vec<Vec<String>>| format!("{before}{}{after}\n", block.concat().concat());
        assert_reads(&blocks(&puzzle(), ".", 2).iter().map(line).collect::<String>());
    }
}

#[test]
fn grids_with_names_may_come_in_any_order() {
    let blocks = blocks(&puzzle(), "0", 2);
    for names in [
        ["NW", "NE", "C", "SW", "SE"],
        ["north_west", "north_east", "middle", "south_west", "south_east"],
        ["Top left grid", "Top right grid", "Centre grid", "Bottom left grid", "Bottom right grid"],
    ] {
        let each = |write: &dyn Fn(&str, &[Vec<String>]) -> String| {
            [4, 3, 0, 2, 1].map(|at| write(names[at], &blocks[at]))
        };
        let members = each(&|name, rows| format!("\"{name}\": {}", json!({ "grid": rows })));
        for text in [
            format!(
                "Sunday\n{}",
                each(&|name, rows| format!("{name}\n{}", join(rows, ""))).concat()
            ),
            format!(
                "Sunday\n{}",
                each(&|name, rows| format!("{name}: {}\n", rows.concat().concat())).concat()
            ),
            format!("{{\"title\": \"Sunday\", {}}}", members.join(",")),
        ] {
            assert_reads(&text);
            assert_eq!(titles(&text), ["Sunday"]);
        }
    }
}

#[test]
fn named_puzzles_keep_their_names_and_their_order() {
    let names = ["Tuesday", "Solstice", "Work in progress", "Friday"];
    let boards = [puzzle(), other(0), other(1), other(2)];
    let values: [fn(&Board) -> serde_json::Value; 3] = [
        |board| json!(board),
        |board| json!({ "problem": board, "solution": *SOLVED }),
        |board| json!({ "solution": *SOLVED, "rows": table(board, "0", None), "about": {} }),
    ];
    for value in values {
        let members =
            names.iter().zip(&boards).map(|(name, board)| format!("\"{name}\": {}", value(board)));
        let text = format!(
            "{{\"name\": \"Set\", \"data\": {{{}}}}}",
            members.collect::<Vec<_>>().join(",")
        );
        assert_eq!(
            (titles(&text), read_all(&text)),
            (names.map(String::from).into(), Ok(boards.clone().into()))
        );
    }
}

#[test]
fn a_solution_or_a_players_progress_is_no_second_puzzle() {
    let givens = puzzle();
    let entries =
        Board::from_fn(|cell| SOLVED[cell].filter(|_| givens[cell].is_none() && cell.row() < 5));
    let progress = Board::from_fn(|cell| givens[cell].or(entries[cell]));
    for (heading, board) in [
        ("[solution]", &*SOLVED),
        ("Çözüm", &SOLVED),
        ("", &SOLVED),
        ("Progress", &progress),
        ("[progress]", &entries),
    ] {
        let text =
            format!("{}{heading}\n{}Next\n{}", grid_text(&givens), grid_text(board), other(0));
        assert_eq!(read_all(text), Ok(vec![puzzle(), other(0)]), "{heading}");
    }
    let book = format!("{givens}\n{}\nAnswers\n{1}\n{1}\n", other(0), *SOLVED);
    assert_eq!(read_all(book), Ok(vec![puzzle(), other(0)]));
    let text = format!("{}Progress\n{}", grid_text(&givens), grid_text(&other(0)));
    assert_eq!(read_all(text), Ok(vec![puzzle(), other(0)]));
    assert_eq!(read_all(format!("Solution\n{0}\nSolution\n{0}", *SOLVED)).unwrap().len(), 2);
}

#[test]
fn a_numbered_row_that_is_short_is_measured_without_its_number() {
    let mut rows = table(&puzzle(), "0", Some("0"));
    rows[11].pop();
    let text: String = (1..).zip(rows).map(|(n, row)| format!("{n} {}\n", row.concat())).collect();
    assert_eq!(refusal(text), "line 12: row 12 should have 21 cells, but has 20");
}

#[test]
fn a_row_with_the_wrong_number_is_refused_for_that() {
    let rows = table(&puzzle(), "0", Some("0"));
    for (line, typed) in [(1, 7), (2, 22), (5, 8), (10, 1000), (12, 11), (15, 51), (21, 12)] {
        for between in ["", " ", ","] {
            let numbered = |(n, row): (usize, &Vec<String>)| {
                format!("{}: {}\n", if n == line { typed } else { n }, row.join(between))
            };
            let text: String = (1..).zip(&rows).map(numbered).collect();
            assert_eq!(refusal(text), format!("line {line}: this row's number is out of order"));
        }
    }
}

#[test]
fn a_numbered_name_is_no_misnumbered_row() {
    let names = ["Top left", "Top right", "Centre", "Bottom left", "Bottom right"];
    for step in [0, 9] {
        let mut text = String::new();
        for (grid, (name, rows)) in names.iter().zip(blocks(&puzzle(), ".", 2)).enumerate() {
            text += &format!("{}. {name}\n", grid + 1);
            for (n, row) in (grid * step + 1..).zip(rows) {
                text += &format!("{n}: {}\n", row.concat());
            }
        }
        assert_eq!(read_all(text), Ok(vec![puzzle()]));
    }
}
