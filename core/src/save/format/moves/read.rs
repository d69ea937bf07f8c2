//! Reading a record's words.

use std::str::SplitAsciiWhitespace;

use super::write::{BARE, grid_word, stroke_word};
use crate::board::{Cell, CellSet, Digit, Grid};
use crate::game::{Action, CameraPose, Colour, Note, Record, Retired, Scope, Selection, Stroke};
use crate::save::format::position;
use crate::save::format::words::{Fault, number, quoted};
use crate::words::say;

pub fn read(text: &str) -> Result<Record, Fault> {
    let mut words = Words(text.split_ascii_whitespace());
    let clock_ms = number(words.next()?, "flaw_not_time")?;
    let action = words.0.next().map_or(Ok(Action::Clock), |verb| words.action(verb))?;
    match words.0.next() {
        None => Ok(Record { clock_ms, action }),
        Some(extra) => Err(say!("flaw_extra_word", quoted(extra))),
    }
}

struct Words<'a>(SplitAsciiWhitespace<'a>);

impl<'a> Words<'a> {
    fn action(&mut self, verb: &str) -> Result<Action, Fault> {
        Ok(match verb {
            "write" => Action::Enter { cell: cell(self.next()?)?, digit: digit(self.next()?)? },
            "enter" => Action::Retired(Retired::Enter {
                cell: cell(self.next()?)?,
                digit: digit(self.next()?)?,
            }),
            "pencil" => Action::Pencil { digit: digit(self.next()?)?, cells: self.cells()? },
            "rub-out" => Action::Clear { cells: self.cells()? },
            "clear" => Action::Retired(Retired::Clear { cells: self.cells()? }),
            "corner" => Action::Corner { digit: digit(self.next()?)?, cells: self.cells()? },
            "tint" => Action::PaintNotes {
                colour: self.optional(colour)?,
                digit: digit(self.next()?)?,
                cells: self.cells()?,
            },
            "link" => {
                Action::Link { stroke: self.optional(stroke)?, ends: [self.note()?, self.note()?] }
            }
            "position" => {
                let snapshot = position::read_word(self.next()?);
                Action::Arrive(snapshot.ok_or_else(|| say!("flaw_position"))?.into())
            }
            "notes-cell" | "notes-grid" | "notes-board" => {
                Action::Fill { scope: self.scope(verb)? }
            }
            "wipe-cell" | "wipe-grid" | "wipe-board" => {
                Action::ClearNotes { scope: self.scope(verb)? }
            }
            "paint" => Action::Paint { colour: self.optional(colour)?, cells: self.cells()? },
            "finish" => Action::Finish { grid: grid(self.next()?)? },
            "eliminate" => Action::Eliminate { candidates: self.candidates()? },
            "taught" => Action::Taught { candidates: self.candidates()? },
            "give-back" => Action::PutBack { answers: self.candidates()? },
            "look" => Action::Select(self.short_selection()?),
            "select" => Action::Select(self.selection()?),
            "place" => Action::Retired(Retired::Place {
                cell: cell(self.next()?)?,
                digit: digit(self.next()?)?,
            }),
            "note" => Action::Retired(Retired::Note {
                cell: cell(self.next()?)?,
                digit: digit(self.next()?)?,
            }),
            "erase" => Action::Retired(Retired::Erase { cell: cell(self.next()?)? }),
            "fill-cell" | "fill-grid" | "fill-board" => {
                Action::Retired(Retired::FillNotes { scope: self.scope(verb)? })
            }
            "rule-out" => Action::Retired(Retired::RuleOut { candidates: self.candidates()? }),
            _ => match BARE.iter().find(|&&(word, _)| word == verb) {
                Some((_, action)) => action.clone(),
                None => return Err(say!("flaw_not_move", quoted(verb))),
            },
        })
    }

    fn next(&mut self) -> Result<&'a str, Fault> {
        self.0.next().ok_or_else(|| say!("flaw_too_short"))
    }

    fn optional<T>(&mut self, read: fn(&str) -> Result<T, Fault>) -> Result<Option<T>, Fault> {
        Some(self.next()?).filter(|&word| word != "-").map(read).transpose()
    }

    fn cells(&mut self) -> Result<CellSet, Fault> {
        self.0.by_ref().map(cell).collect()
    }

    fn note(&mut self) -> Result<Note, Fault> {
        Ok(Note { cell: cell(self.next()?)?, digit: digit(self.next()?)? })
    }

    fn candidates(&mut self) -> Result<Vec<(Cell, Digit)>, Fault> {
        let mut candidates = Vec::new();
        while let Some(word) = self.0.next() {
            candidates.push((cell(word)?, digit(self.next()?)?));
        }
        Ok(candidates)
    }

    fn scope(&mut self, verb: &str) -> Result<Scope, Fault> {
        Ok(match verb.split_once('-') {
            Some((_, "cell")) => Scope::Cell(cell(self.next()?)?),
            Some((_, "grid")) => Scope::Grid(grid(self.next()?)?),
            _ => Scope::Board,
        })
    }

    fn short_selection(&mut self) -> Result<Selection, Fault> {
        Ok(Selection {
            chosen: self.optional(cell)?,
            held: self.optional(digit)?,
            grid: grid(self.next()?)?,
            zoomed: flag(self.next()?)?,
            pencil: flag(self.next()?)?,
            ..Selection::default()
        })
    }

    fn selection(&mut self) -> Result<Selection, Fault> {
        let (start, light_pairs) = (self.short_selection()?, flag(self.next()?)?);
        let pose = self.optional(length)?.map(|x| {
            let parts = [x, length(self.next()?)?, length(self.next()?)?];
            CameraPose::from_thousandths(parts).ok_or_else(|| say!("flaw_off_board"))
        });
        Ok(Selection { light_pairs, pose: pose.transpose()?, also_chosen: self.cells()?, ..start })
    }
}

fn cell(word: &str) -> Result<Cell, Fault> {
    Cell::try_from(number::<i32>(word, "flaw_not_cell")?)
        .map_err(|_| say!("flaw_not_cell", quoted(word)))
}

fn digit(word: &str) -> Result<Digit, Fault> {
    Digit::try_from(number::<i32>(word, "flaw_not_digit")?)
        .map_err(|_| say!("flaw_not_digit", quoted(word)))
}

fn colour(word: &str) -> Result<Colour, Fault> {
    let number: usize = number(word, "flaw_not_number")?;
    let colour = Colour::ALL.into_iter().find(|colour| colour.index() + 1 == number);
    colour.ok_or_else(|| say!("flaw_not_number", quoted(word)))
}

fn length(word: &str) -> Result<i32, Fault> {
    number(word, "flaw_not_number")
}

fn flag(word: &str) -> Result<bool, Fault> {
    match word {
        "0" => Ok(false),
        "1" => Ok(true),
        _ => Err(say!("flaw_not_among", quoted(word), "0, 1")),
    }
}

fn grid(word: &str) -> Result<Grid, Fault> {
    let grid = Grid::ALL.into_iter().find(|&grid| grid_word(grid) == word);
    grid.ok_or_else(|| say!("flaw_not_among", quoted(word), Grid::ALL.map(grid_word).join(", ")))
}

fn stroke(word: &str) -> Result<Stroke, Fault> {
    let stroke = [Stroke::Solid, Stroke::Dashed].into_iter().find(|&it| stroke_word(it) == word);
    stroke.ok_or_else(|| say!("flaw_not_among", quoted(word), "solid, dashed"))
}
