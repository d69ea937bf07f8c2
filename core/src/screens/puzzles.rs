//! The puzzles found in a file.

use super::editor::Editor;
use super::naming::dotted;
use super::screen::{Outcome, Screen};
use super::starting;
use super::verdict::Verdict;
use crate::board::Board;
use crate::context::Context;
use crate::puzzle::{Code, Name};
use crate::ui::control::Control;
use crate::ui::sheet::{Row, Section, Sheet};
use crate::ui::view::View;
use crate::words::{Text, say};

pub(super) struct Puzzles {
    pub found: Vec<Found>,
    /// Whether the file has more than are listed.
    pub more: bool,
}

pub(crate) struct Found {
    pub title: Option<String>,
    /// From the title, or else from the file.
    pub name: Option<Name>,
    pub code: Option<Code>,
    pub givens: Board,
    pub verdict: Verdict,
}

pub(super) struct Play(usize);

impl Found {
    pub fn play(&self, cx: &mut Context) -> Outcome {
        match self.code {
            Some(code) => starting::play_code(code, Some(self.givens.clone()), cx),
            None => {
                let name = self.name.clone();
                let played = starting::play_givens(self.givens.clone(), name.clone(), cx);
                if self.verdict.is_playable() {
                    return played;
                }
                // Under the word of what is wrong lies the place to mend it.
                let entries = Board::default();
                Outcome::open(Editor::mending(self.givens.clone(), entries, name)).then(played)
            }
        }
    }
}

impl Screen for Puzzles {
    type Event = Play;
    const NAME: &'static str = "puzzles";

    fn view(&self, _: &Context) -> View<Play> {
        let rows = self.found.iter().enumerate().map(|(n, puzzle)| {
            let numbered = || say!("puzzle_number", n + 1);
            let label = puzzle.title.as_ref().map_or_else(numbered, Text::verbatim);
            let detail = dotted(say!("givens", puzzle.givens.count()), puzzle.verdict.text());
            Row::button(Control::new(format!("puzzle_{}", n + 1), label, Play(n)).detail(detail))
        });
        let more = self.more.then(|| say!("puzzles_more", self.found.len()));
        Sheet::new(say!("puzzles"), [Section::card(rows)]).subtitle(more).into()
    }

    fn update(&mut self, Play(n): Play, cx: &mut Context) -> Outcome {
        self.found[n].play(cx)
    }
}
