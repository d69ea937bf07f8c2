//! Writing a record as a few words, such as `61500 write 140 7`, in journals and saved games alike.

use crate::board::{Cell, CellSet, Digit, Grid};
use crate::game::{Action, CameraPose, Colour, Note, Record, Retired, Scope, Selection, Stroke};
use crate::save::format::position;

/// The actions that are one word.
pub(super) static BARE: [(&str, Action); 14] = [
    ("undo", Action::Undo),
    ("redo", Action::Redo),
    ("restart", Action::Restart),
    ("help", Action::Help),
    ("rub-out-wrong", Action::ClearWrong),
    ("return", Action::Rewind),
    ("clear-wrong", Action::Retired(Retired::ClearWrong)),
    ("rewind", Action::Retired(Retired::Rewind)),
    ("bookmark", Action::SetBookmark),
    ("go-back", Action::BackToBookmark),
    ("keep", Action::KeepTrial),
    ("put-back", Action::Retired(Retired::PutBack)),
    ("carry-on", Action::CarryOn),
    ("show-solution", Action::ShowSolution),
];

pub fn write(Record { clock_ms, action }: &Record) -> String {
    let pair = |cell: Cell, digit: Digit| format!(" {} {digit}", cell.index());
    let pairs = |all: &[_]| String::from_iter(all.iter().map(|&(cell, digit)| pair(cell, digit)));
    let words = match *action {
        Action::Clock => return clock_ms.to_string(),
        Action::Enter { cell, digit } => format!("write{}", pair(cell, digit)),
        Action::Retired(Retired::Enter { cell, digit }) => format!("enter{}", pair(cell, digit)),
        Action::Pencil { cells, digit } => format!("pencil {digit}{}", write_cells(cells)),
        Action::Clear { cells } => format!("rub-out{}", write_cells(cells)),
        Action::Retired(Retired::Clear { cells }) => format!("clear{}", write_cells(cells)),
        Action::Corner { cells, digit } => format!("corner {digit}{}", write_cells(cells)),
        Action::PaintNotes { cells, digit, colour } => {
            format!("tint {} {digit}{}", write_colour(colour), write_cells(cells))
        }
        Action::Link { ends, stroke } => {
            let ends = ends.map(|Note { cell, digit }| (cell, digit));
            format!("link {}{}", or_dash(stroke.map(stroke_word)), pairs(&ends))
        }
        Action::Arrive(ref snapshot) => format!("position {}", position::write_word(snapshot)),
        Action::Fill { scope } => format!("notes-{}", write_scope(scope)),
        Action::ClearNotes { scope } => format!("wipe-{}", write_scope(scope)),
        Action::Paint { cells, colour } => {
            format!("paint {}{}", write_colour(colour), write_cells(cells))
        }
        Action::Finish { grid } => format!("finish {}", grid_word(grid)),
        Action::Eliminate { ref candidates } => format!("eliminate{}", pairs(candidates)),
        Action::Taught { ref candidates } => format!("taught{}", pairs(candidates)),
        Action::PutBack { ref answers } => format!("give-back{}", pairs(answers)),
        Action::Select(selection) => write_selection(selection),
        Action::Retired(Retired::Place { cell, digit }) => format!("place{}", pair(cell, digit)),
        Action::Retired(Retired::Note { cell, digit }) => format!("note{}", pair(cell, digit)),
        Action::Retired(Retired::Erase { cell }) => format!("erase {}", cell.index()),
        Action::Retired(Retired::FillNotes { scope }) => format!("fill-{}", write_scope(scope)),
        Action::Retired(Retired::RuleOut { ref candidates }) => {
            format!("rule-out{}", pairs(candidates))
        }
        Action::Undo
        | Action::Redo
        | Action::Restart
        | Action::Help
        | Action::ClearWrong
        | Action::Rewind
        | Action::Retired(Retired::ClearWrong | Retired::Rewind)
        | Action::SetBookmark
        | Action::BackToBookmark
        | Action::KeepTrial
        | Action::Retired(Retired::PutBack)
        | Action::CarryOn
        | Action::ShowSolution => {
            BARE.iter().filter(|(_, bare)| bare == action).map(|&(word, _)| word).collect()
        }
    };
    format!("{clock_ms} {words}")
}

/// `look` is the short form, for a selection with nothing more to say.
fn write_selection(selection: Selection) -> String {
    let Selection { chosen, also_chosen, held, grid, zoomed, pencil, light_pairs, pose } =
        selection;
    let (chosen, held, grid) = (or_dash(chosen.map(Cell::index)), or_dash(held), grid_word(grid));
    let start = format!("{chosen} {held} {grid} {} {}", u8::from(zoomed), u8::from(pencil));
    if also_chosen.is_empty() && !light_pairs && pose.is_none() {
        return format!("look {start}");
    }
    let pose = pose.map(CameraPose::thousandths).map(|[x, y, across]| format!("{x} {y} {across}"));
    format!(
        "select {start} {} {}{}",
        u8::from(light_pairs),
        or_dash(pose),
        write_cells(also_chosen)
    )
}

fn write_cells(cells: CellSet) -> String {
    cells.iter().map(|cell| format!(" {}", cell.index())).collect()
}

fn write_scope(scope: Scope) -> String {
    match scope {
        Scope::Cell(cell) => format!("cell {}", cell.index()),
        Scope::Grid(grid) => format!("grid {}", grid_word(grid)),
        Scope::Board => "board".to_owned(),
    }
}

fn write_colour(colour: Option<Colour>) -> String {
    or_dash(colour.map(|colour| colour.index() + 1))
}

fn or_dash(value: Option<impl ToString>) -> String {
    value.map_or("-".to_owned(), |value| value.to_string())
}

pub(super) fn grid_word(grid: Grid) -> &'static str {
    match grid {
        Grid::TopLeft => "TL",
        Grid::TopRight => "TR",
        Grid::Centre => "C",
        Grid::BottomLeft => "BL",
        Grid::BottomRight => "BR",
    }
}

pub(super) fn stroke_word(stroke: Stroke) -> &'static str {
    match stroke {
        Stroke::Solid => "solid",
        Stroke::Dashed => "dashed",
    }
}
