//! From a scanned picture to a game: the wait, the choice among puzzles, and what follows.

mod corners;
mod doubts;
mod reading;
mod refusal;
#[cfg(test)]
mod tests;

use corners::Corners;
use reading::Reading;
use refusal::Refusal;

use super::generating::{Cancel, Generating};
use super::naming::dotted;
use super::screen::{Outcome, Screen};
use super::verdict::Verdict;
use crate::context::Context;
use crate::import::{PictureError, PicturedPuzzle, Scan, puzzles_among};
use crate::puzzle::Name;
use crate::ui::control::Control;
use crate::ui::sheet::{Row, Section, Sheet};
use crate::ui::view::View;
use crate::words::{Text, say};

/// What shows while the shell scans.
pub(crate) struct Scanning;

impl Screen for Scanning {
    type Event = Cancel;
    const NAME: &'static str = "scanning";

    fn view(&self, cx: &Context) -> View<Cancel> {
        let waiting = Generating::new(say!("open"), say!("scanning"), cx);
        waiting.view(cx)
    }

    fn update(&mut self, _: Cancel, _: &mut Context) -> Outcome {
        Outcome::Done
    }
}

/// The puzzles of one file. As a screen, it is the list to choose from.
pub(crate) struct Scanned {
    file: String,
    boards: Vec<Listed>,
    /// For a file that is one picture, in which no board was read.
    corners: Option<Corners>,
}

struct Listed {
    page: usize,
    puzzle: Result<PicturedPuzzle, PictureError>,
    detail: Text,
}

impl Scanned {
    /// It needs no session, so it holds no lock.
    pub fn new(file: &str, scans: &[String]) -> Self {
        let mut scans: Vec<Scan> = scans.iter().map(|scan| Scan::from_text(scan)).collect();
        let pages = scans.iter_mut().map(|scan| std::mem::take(&mut scan.boards)).collect();
        let boards = puzzles_among(pages).into_iter().map(|(page, puzzle)| {
            let detail = match &puzzle {
                Ok(puzzle) if puzzle.doubts.is_empty() => Verdict::of(&puzzle.givens).text(),
                Ok(puzzle) => say!("doubts_count", puzzle.doubts.len()),
                Err(error) => error.text(),
            };
            Listed { page, puzzle, detail }
        });
        let only_page = scans.pop().filter(|_| scans.is_empty());
        let corners = only_page.and_then(|scan| Some(Corners::new(scan.preview?, scan.corners)));
        Self { file: file.to_owned(), boards: boards.collect(), corners }
    }

    pub fn show(self) -> Outcome {
        if self.boards.len() == 1 { self.open(0) } else { Outcome::open(self) }
    }

    fn open(&self, n: usize) -> Outcome {
        let name = Name::of_file(&self.file, n, self.boards.len());
        match &self.boards[n].puzzle {
            Ok(puzzle) => Outcome::open(Reading::new(puzzle.clone(), name)),
            &Err(error) => Outcome::open(Refusal { error, corners: self.corners.clone() }),
        }
    }
}

impl Screen for Scanned {
    type Event = usize;
    const NAME: &'static str = "puzzles";

    fn view(&self, _: &Context) -> View<usize> {
        let rows = self.boards.iter().enumerate().map(|(n, board)| {
            let label = dotted(say!("puzzle_number", n + 1), say!("picture_page", board.page));
            Row::button(
                Control::new(format!("puzzle_{}", n + 1), label, n).detail(board.detail.clone()),
            )
        });
        Sheet::new(say!("puzzles"), [Section::card(rows)]).into()
    }

    fn update(&mut self, n: usize, _: &mut Context) -> Outcome {
        self.open(n)
    }
}
