//! One lesson for each technique and each wording, drawn as text for a person to read.

use std::collections::BTreeSet;
use std::fmt::Write;

use super::{Pupil, examples};
use crate::board::{Board, Cell, Digit, DigitSet, Grid};
use crate::coach::{Advice, Lesson};
use crate::solver::Technique;

const KEY: &str = "=5 placed  *5* blocks  [5] on a disc  (5) in a ring  x5 crossed out  A badge";

#[test]
fn each_method_is_taught_in_words_and_marks() {
    let mut taught = BTreeSet::new();
    for (name, method, mut pupil) in examples() {
        let lesson = pupil.lesson();
        assert_eq!(lesson.method.name().english, method);
        taught.insert(method);
        let page = picture(&lesson, &pupil.board) + &sequel(&lesson, pupil.clone());
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name, page);
        });

        // The shells draw these examples too, from whichever grid they have in view.
        for grid in Grid::ALL {
            pupil.view = Some(grid);
            assert_eq!(pupil.lesson().method, lesson.method);
        }
    }
    assert_eq!(taught.len(), Technique::TAUGHT.len() + 2);
}

/// The reasons of the hints that follow, up to the digit that the lesson was for.
fn sequel(lesson: &Lesson, mut pupil: Pupil) -> String {
    let (mut lesson, mut page) = (Box::new(lesson.clone()), String::new());
    while lesson.place.is_none() {
        pupil.follow(&Advice::Step(lesson));
        let Advice::Step(next) = pupil.ask() else { panic!("the step led to no digit") };
        write!(page, "\nThen: {}", next.reason).unwrap();
        lesson = next;
    }
    page
}

fn picture(lesson: &Lesson, board: &Board) -> String {
    let mut page = format!("{}\n{}\n", lesson.method.name(), lesson.nudge);
    lesson.pattern().iter().for_each(|pattern| writeln!(page, "{pattern}").unwrap());
    for (number, stage) in std::iter::once(&lesson.look).chain(&lesson.walk).enumerate() {
        writeln!(page, "{number}. {}\n   {}", stage.words, stage.spoken).unwrap();
    }
    writeln!(page, "\n{KEY}").unwrap();
    for &grid in &lesson.grids {
        writeln!(page, "\n{}\n{}", grid.name(), draw_grid(lesson, board, grid)).unwrap();
    }
    for link in &lesson.marks.links {
        let line = if link.strong { "===" } else { "---" };
        let [from, to] = [link.from, link.to].map(|(cell, digit)| {
            let grid = lesson.grids.iter().find(|grid| grid.contains(cell)).unwrap();
            let (row, column) = grid.position(cell);
            format!("{digit} in {} r{}c{}", grid.initials(), row + 1, column + 1)
        });
        writeln!(page, "{from} {line} {to}").unwrap();
    }
    page
}

/// An empty cell of a house to look at is `:`, and any other is `.`.
fn draw_grid(lesson: &Lesson, board: &Board, grid: Grid) -> String {
    let cells: Vec<String> = grid.cells().map(|cell| draw_cell(lesson, board, cell)).collect();
    let width = |column| cells.iter().skip(column).step_by(9).map(String::len).max().unwrap();
    let rows = cells.chunks(9).map(|row| {
        let row: Vec<_> = (0..9).map(|n| format!("{:^1$}", row[n], width(n))).collect();
        row.chunks(3).map(|third| third.join("  ")).collect::<Vec<_>>().join(" | ")
    });
    let rows: Vec<String> = rows.collect();
    let rule: String = rows[0].chars().map(|c| if c == '|' { '+' } else { '-' }).collect();
    let rows: Vec<&str> = rows.iter().map(|row| row.trim_end()).collect();
    rows.chunks(3).map(|band| band.join("\n")).collect::<Vec<_>>().join(&format!("\n{rule}\n"))
}

fn draw_cell(lesson: &Lesson, board: &Board, cell: Cell) -> String {
    let of = |marks: &[(Cell, DigitSet)]| {
        marks.iter().find(|mark| mark.0 == cell).map_or(DigitSet::EMPTY, |mark| mark.1)
    };
    let candidate = |digit: Digit| {
        let cross = if of(&lesson.marks.remove).contains(digit) { "x" } else { "" };
        match [&lesson.marks.shaded, &lesson.marks.ringed].map(|marks| of(marks).contains(digit)) {
            [true, _] => format!("[{cross}{digit}]"),
            [_, true] => format!("({cross}{digit})"),
            _ => format!("{cross}{digit}"),
        }
    };
    match board[cell] {
        Some(digit) if lesson.marks.causes.contains(cell) => format!("*{digit}*"),
        Some(digit) => format!("={digit}"),
        None if !of(&lesson.marks.shown).is_empty() => {
            let badge = lesson.marks.badges.iter().filter(|badge| badge.0 == cell);
            let badge = badge.map(|badge| badge.1.to_string());
            badge.chain(of(&lesson.marks.shown).iter().map(candidate)).collect()
        }
        None if lesson.marks.houses.iter().any(|house| house.cell_set().contains(cell)) => {
            ":".into()
        }
        None => ".".into(),
    }
}
