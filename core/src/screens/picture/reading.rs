//! A puzzle that was read from a picture: its doubtful cells one by one, and then what to do with it.

use super::doubts::{Answer, Question};
use crate::board::{Cell, Digit};
use crate::coach::names;
use crate::context::Context;
use crate::import::{Doubt, PicturedPuzzle};
use crate::paint::diagram::diagram;
use crate::puzzle::{Name, unique_solution};
use crate::screens::editor::Editor;
use crate::screens::naming::dotted;
use crate::screens::screen::{Outcome, Screen, ScreenInput};
use crate::screens::transcript::Transcript;
use crate::screens::verdict::Verdict;
use crate::ui::board::Fill;
use crate::ui::control::{Control, Tone};
use crate::ui::icon::Icon;
use crate::ui::key::Key;
use crate::ui::sheet::{Row, Section, Sheet};
use crate::ui::view::View;
use crate::words::{Text, say};

pub(super) struct Reading {
    page: Transcript,
    verdict: Verdict,
    doubts: Vec<Doubt>,
    /// How many of the doubts the player has settled.
    settled: usize,
    /// Whether the digit of the cell in question is to be a given.
    is_given: bool,
    /// The entries that are wrong, once the player has asked.
    wrong: Option<Vec<Cell>>,
}

pub(super) enum Event {
    Answer(Answer),
    Previous,
    Play,
    PlayAfresh,
    Check,
    Hint,
    Correct,
}

impl Reading {
    pub fn new(
        PicturedPuzzle { givens, entries, doubts }: PicturedPuzzle,
        name: Option<Name>,
    ) -> Self {
        let (verdict, page) = (Verdict::of(&givens), Transcript { givens, entries, name });
        let mut reading = Self { page, verdict, doubts, settled: 0, is_given: true, wrong: None };
        reading.turn_to(0);
        reading
    }

    fn turn_to(&mut self, settled: usize) {
        (self.settled, self.wrong) = (settled, None);
        match self.doubts.get(settled) {
            Some(doubt) => self.is_given = self.page.entries[doubt.cell].is_none(),
            None => self.verdict = Verdict::of(&self.page.givens),
        }
    }

    /// Where the wrong entries are, if the player has asked and there are any.
    fn findings(&self) -> Option<Text> {
        let cells = self.wrong.as_ref()?.iter().map(|&cell| names::cell_in_full(cell, cell.home()));
        Some(say!("page_wrong", cells.reduce(|one, other| say!("suspects_semicolon", one, other))?))
    }

    fn summary(&self, cx: &Context) -> Sheet<Event> {
        let mut board = self.page.board();
        for &cell in self.wrong.iter().flatten() {
            (board.cells[cell].red, board.cells[cell].fill) = (true, Fill::HintTarget);
        }
        let (height, is_wide) = (cx.viewport.safe_area().height, cx.viewport.has_two_columns());
        let side =
            cx.viewport.row_width().min((height - if is_wide { 90.0 } else { 160.0 }).max(160.0));
        let picture = (!cx.viewport.is_terminal()).then(|| diagram(board, side, &cx.board_style()));
        let picture = picture.map(|picture| Row::picture(picture, say!("pictured_board")));

        let (is_playable, is_under_way) = (self.verdict.is_playable(), self.page.is_under_way());
        let has_entries = self.page.entries.count() > 0;
        let play = if is_under_way {
            "play_on"
        } else if has_entries {
            "play_afresh"
        } else {
            "play"
        };
        let offers = [
            (is_playable, Control::new("play", say!(play), Event::Play).icon(Icon::Play)),
            (
                is_playable && has_entries,
                Control::named("check_page", Event::Check).icon(Icon::Done),
            ),
            (is_under_way, Control::named("one_hint", Event::Hint).icon(Icon::Hint)),
            (is_under_way, Control::named("play_afresh", Event::PlayAfresh).icon(Icon::Restart)),
            (true, Control::named("correct_reading", Event::Correct).icon(Icon::Notes)),
        ];
        let mut offers =
            offers.into_iter().filter_map(|(is_offered, control)| is_offered.then_some(control));
        let first = offers.next().map(|first| Row::button(first.tone(Tone::Primary)));
        let sections = [
            Section::plain(picture),
            if is_wide { Section::plain(first).aside() } else { Section::footer(first) },
            Section::card(offers.map(Row::button)).aside(),
            Section::plain(self.findings().map(Row::paragraph)).aside(),
        ];
        let givens = say!("givens", self.page.givens.count());
        let counts = match self.page.entries.count() {
            0 => givens,
            entries => dotted(givens, say!("pictured_entries", entries)),
        };
        let title = match self.wrong.as_ref().map(Vec::len) {
            None => self.verdict.text(),
            Some(0) => say!("page_right"),
            Some(count) => say!("page_wrong_count", count),
        };
        Sheet::new(title, sections).subtitle(counts)
    }
}

impl Screen for Reading {
    type Event = Event;
    const NAME: &'static str = "picture";

    fn view(&self, cx: &Context) -> View<Event> {
        let Some(doubt) = self.doubts.get(self.settled) else { return self.summary(cx).into() };
        let (number, digit) = ((self.settled + 1, self.doubts.len()), self.page.digit(doubt.cell));
        Question { doubt, number, digit, is_given: self.is_given }.sheet(Event::Answer, cx).into()
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Outcome {
        match event {
            Event::Answer(Answer::IsGiven(is_given)) => self.is_given = is_given,
            Event::Answer(Answer::Digit(digit)) => {
                self.page.put(self.doubts[self.settled].cell, digit, self.is_given);
                self.turn_to(self.settled + 1);
                let next = self.doubts.get(self.settled).map(|doubt| doubt.cell);
                cx.announce(
                    next.map_or(self.verdict.text(), |cell| names::cell_in_full(cell, cell.home())),
                );
            }
            Event::Previous => self.turn_to(self.settled - 1),
            Event::Play => return self.page.play(cx),
            Event::PlayAfresh => return self.page.play_afresh(cx),
            Event::Hint => return self.page.play(cx).then(Outcome::Press("hint")),
            Event::Check => {
                self.wrong = unique_solution(&self.page.givens).ok().map(|solution| {
                    let wrong = self
                        .page
                        .entries
                        .digits()
                        .filter(|&(cell, digit)| solution[cell] != Some(digit));
                    wrong.map(|(cell, _)| cell).collect()
                });
                cx.announce(self.findings().unwrap_or_else(|| say!("page_right")));
            }
            Event::Correct => {
                let Transcript { givens, entries, name } = self.page.clone();
                return Outcome::open(Editor::mending(givens, entries, name));
            }
        }
        Outcome::Stay
    }

    fn react(&mut self, input: ScreenInput, cx: &mut Context) -> Option<Outcome> {
        let digit = match input {
            ScreenInput::Key(stroke) if self.settled < self.doubts.len() && !stroke.command => {
                match stroke.key {
                    Key::Digit { digit } => Digit::try_from(digit).ok(),
                    Key::Delete => None,
                    _ => return None,
                }
            }
            _ => return None,
        };
        Some(self.update(Event::Answer(Answer::Digit(digit)), cx))
    }

    fn back(&self, _: &Context) -> Option<Event> {
        (self.settled > 0).then_some(Event::Previous)
    }

    fn back_steps(&self, _: &Context) -> usize {
        self.settled
    }
}
