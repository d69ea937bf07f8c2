//! Paper, solutions and booklets.

use super::naming::{dotted, level_choice};
use super::screen::{Outcome, Screen, Then, Work};
use crate::context::Context;
use crate::context::request::{Answer, Request, SolvedPuzzle, printed};
use crate::game::{Action, Status};
use crate::print::{Paper, title_warning};
use crate::puzzle::Level;
use crate::settings::Settings;
use crate::ui::control::{Control, Tone};
use crate::ui::effect::Effect;
use crate::ui::sheet::{Row, Section, Sheet};
use crate::ui::view::View;
use crate::words::{Text, say};

const PAPER_CHOSEN: &str = "paper_chosen";
const BOOKLET_SIZES: [usize; 4] = [1, 5, 10, 20];

#[derive(Clone, Copy)]
pub(super) struct Print {
    solutions: bool,
    /// How many new puzzles to print, and at which level. Without it, the current puzzle.
    booklet: Option<(usize, Level)>,
}

pub(super) enum Event {
    Choose(Print),
    Paper(Paper),
    Print,
}

impl Print {
    pub fn this_puzzle() -> Self {
        Self { solutions: false, booklet: None }
    }

    pub fn booklet(level: Level) -> Self {
        Self { solutions: false, booklet: Some((1, level)) }
    }

    /// One job for each puzzle, so that the player sees them come, and a last one for the pages.
    fn make_booklet(
        self,
        mut made: Vec<SolvedPuzzle>,
        count: usize,
        level: Level,
        cx: &mut Context,
    ) -> Outcome {
        let place = say!("hint_stage", count.min(made.len() + 1), count);
        let (request, then): (_, Then<Answer>) = if made.len() < count {
            let code = cx.clock.fresh_code(level);
            let go_on = move |answer, cx: &mut Context| {
                let Answer::Puzzle { givens, solution } = answer else { return Outcome::Stay };
                made.push((Some(code), *givens, *solution));
                self.make_booklet(made, count, level, cx)
            };
            (Request::Puzzle(code), Box::new(go_on))
        } else {
            let (letter, language) =
                (chosen_paper(cx) == Paper::Letter, cx.language().tag().into());
            (
                Request::Booklet { puzzles: made, letter, solutions: self.solutions, language },
                Box::new(hand_over),
            )
        };
        let (title, subtitle) = (say!("generating_booklet"), dotted(level.name(), place));
        Outcome::Work(Box::new(Work { request, title, subtitle, then }))
    }

    fn print(self, cx: &mut Context) -> Outcome {
        let Self { solutions, booklet } = self;
        let paper = chosen_paper(cx);
        if let Some((count, level)) = booklet {
            return self.make_booklet(Vec::new(), count, level, cx);
        }
        let Some(game) = cx.game() else { return Outcome::Stay };
        let setup = game.setup();
        let puzzle = (setup.origin.code(), setup.givens.clone(), game.solution().clone());
        let title = setup.name.as_ref().map(ToString::to_string);
        if solutions {
            cx.record(Action::Help);
        }
        hand_over(printed(vec![puzzle], title, paper, solutions, cx.language()), cx)
    }
}

/// The region's paper, until the player chooses one. The settings hold A4 before any choice.
fn chosen_paper(cx: &Context) -> Paper {
    match cx.store.settings().paper {
        Paper::A4 if cx.store.preferences().get(PAPER_CHOSEN).is_none() => cx.system.paper,
        paper => paper,
    }
}

fn hand_over(answer: Answer, cx: &mut Context) -> Outcome {
    if let Answer::Pdf { name, pdf } = answer {
        cx.emit(Effect::Print { name, paper: chosen_paper(cx), pdf });
    }
    Outcome::Stay
}

impl Screen for Print {
    type Event = Event;
    const NAME: &'static str = "print";

    fn view(&self, cx: &Context) -> View<Event> {
        let mut sections = Vec::new();
        if let Some((count, level)) = self.booklet {
            let choose = |booklet| Event::Choose(Self { booklet: Some(booklet), ..*self });
            let levels = level_choice(level, |level| choose((count, level)));
            let sizes = BOOKLET_SIZES.map(|size| {
                Control::new(format!("booklet_{size}"), Text::verbatim(size), choose((size, level)))
                    .on(size == count)
            });
            sections.push(Section::headed(say!("difficulty"), [levels]));
            sections.push(Section::headed(say!("booklet_size"), [Row::choice(sizes)]));
        }
        let name = cx.game().and_then(|game| game.setup().name.as_ref()).map(ToString::to_string);
        let warning = name.filter(|_| self.booklet.is_none()).and_then(|name| title_warning(&name));
        sections.push(Section::plain(warning.map(Row::paragraph)));
        let papers =
            [("paper_a4", Paper::A4), ("paper_letter", Paper::Letter)].map(|(id, paper)| {
                Control::named(id, Event::Paper(paper)).on(paper == chosen_paper(cx))
            });
        let flipped = Event::Choose(Self { solutions: !self.solutions, ..*self });
        let mut solutions = Control::named("solutions", flipped).on(self.solutions);
        let under_way = cx.game().is_some_and(|game| game.status() == Status::UnderWay);
        if self.booklet.is_none() && under_way {
            solutions = solutions.detail(say!("counts_as_help"));
        }
        let print = Control::named("print_now", Event::Print).tone(Tone::Primary);
        sections.extend([
            Section::headed(say!("paper"), [Row::choice(papers)]),
            Section::card([Row::switch(solutions)]),
            Section::plain([Row::button(print)]),
        ]);
        let title = if self.booklet.is_some() { say!("print_new") } else { say!("print_this") };
        Sheet::new(title, sections).into()
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Outcome {
        match event {
            Event::Choose(choices) => *self = choices,
            Event::Paper(paper) => {
                cx.store.set_settings(Settings { paper, ..cx.store.settings() });
                cx.change_preferences(|preferences| preferences.set(PAPER_CHOSEN, "yes"));
            }
            Event::Print => return self.print(cx),
        }
        Outcome::Stay
    }
}
