//! Tests of the reader, and the ways of writing a puzzle that they share.

mod encodings;
mod files;
mod formats;
mod names;
mod refusals;
mod streams;
mod surroundings;

use std::sync::LazyLock;

use super::*;
use crate::board::{Cell, Grid};

static SOLVED: LazyLock<Board> = LazyLock::new(|| match solve(&Board::default()) {
    Solutions::Many(solved, _) => *solved,
    other => panic!("an empty board has many solutions, not {other:?}"),
});

/// Four cells in seven are given, so that every row and shared box has both givens and blanks.
fn puzzle() -> Board {
    Board::from_fn(|cell| SOLVED[cell].filter(|_| (cell.row() * 3 + cell.column() * 2) % 7 < 4))
}

fn read_all(bytes: impl AsRef<[u8]>) -> Result<Vec<Board>, ReadError> {
    Reader::new(bytes.as_ref()).map(|puzzle| Ok(puzzle?.givens)).collect()
}

/// Whether the text was refused because trimming left it open which puzzle it is.
fn is_ambiguous(read: &Result<Vec<Board>, ReadError>) -> bool {
    read.as_ref().is_err_and(|error| error.to_string().contains("one blank more or less"))
}

fn place(board: &Board, cell: Cell, blank: &str) -> String {
    board[cell].map_or(blank.to_owned(), |digit| digit.to_string())
}

/// 21 rows of places; ragged if there is nothing to fill the gaps with.
fn table(board: &Board, blank: &str, gap: Option<&str>) -> Vec<Vec<String>> {
    let at = |row, column| match Cell::at(row, column) {
        Some(cell) => Some(place(board, cell, blank)),
        None => gap.map(str::to_owned),
    };
    (0..21).map(|row| (0..21).filter_map(|column| at(row, column)).collect()).collect()
}

/// Five tables of nine rows, with the centre at this index.
fn blocks(board: &Board, blank: &str, centre: usize) -> Vec<Vec<Vec<String>>> {
    let mut grids = vec![Grid::TopLeft, Grid::TopRight, Grid::BottomLeft, Grid::BottomRight];
    grids.insert(centre, Grid::Centre);
    let row = |grid: Grid, row| (0..9).map(|n| place(board, grid.cell(row, n), blank)).collect();
    grids.into_iter().map(|grid| (0..9).map(|n| row(grid, n)).collect()).collect()
}

fn join(table: &[Vec<String>], between: &str) -> String {
    table.iter().map(|row| row.join(between) + "\n").collect()
}

/// Ways in which Windows, editors and spreadsheets save the same text.
fn saved_again(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let text = text.replace("\r\n", "\n");
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 =
        |text: &str, split: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(split).collect();
    let each_line = |edit: &dyn Fn(&str) -> String| {
        text.lines().map(|line| edit(line) + "\n").collect::<String>().into_bytes()
    };
    vec![
        ("as it is", text.clone().into()),
        ("with a byte-order mark and CRLF", windows.clone().into()),
        ("with CR", text.replace('\n', "\r").into()),
        ("as UTF-16LE", utf16(&windows, u16::to_le_bytes)),
        ("as UTF-16BE", utf16(&windows, u16::to_be_bytes)),
        (
            "under a Windows-1252 title",
            [b"Grille de No\xebl \x96 n\xb0 12\n", text.as_bytes()].concat(),
        ),
        ("under a Shift-JIS title", [b"\x96\xe21\n", text.as_bytes()].concat()),
        ("under a date", format!("2031-05-17\n\n{text}").into()),
        ("among comments", format!("# 9 by 9\n{text}\n// the end\n").into()),
        ("with no last line ending", text.strip_suffix('\n').unwrap_or(&text).into()),
        ("trimmed", each_line(&|line| line.trim_end().to_owned())),
    ]
}
