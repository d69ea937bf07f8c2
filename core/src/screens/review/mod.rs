//! A review of one solve: its timeline, its longest stalls, and what to learn next.

mod chart;
mod retry;
mod story;

use super::board::cells;
use super::naming::{dotted, past_title};
use super::school;
use super::screen::{Outcome, Screen};
use crate::context::Context;
use crate::game::{Game, PastGame};
use crate::paint::diagram::diagram;
use crate::review::{Cause, Stall, Timeline, positions};
use crate::solver::Technique;
use crate::ui::board::{BoardView, Fill};
use crate::ui::control::{Control, Tone};
use crate::ui::icon::Icon;
use crate::ui::sheet::{Row, Section, Sheet};
use crate::ui::view::View;
use crate::words::{Text, say};
use retry::Retry;

/// How many of the longest stalls are shown.
const SHOWN: usize = 3;

pub(crate) struct Review {
    past: PastGame,
    timeline: Timeline,
    /// For each stall that is shown, the game as it stood and what was in the way.
    causes: Vec<(Game, Cause)>,
}

pub(crate) enum Event {
    Retry(usize),
    Show(usize),
    Lesson(Technique),
}

impl Review {
    pub fn new(past: PastGame, game: &Game, cx: &mut Context) -> Self {
        cx.find_missing_costs();
        let timeline = Timeline::of(game);
        let stalls = &timeline.stalls[..timeline.stalls.len().min(SHOWN)];
        let causes = stalls.iter().zip(positions(game, stalls)).map(|(stall, position)| {
            let cause = Cause::of(stall, &position);
            (position, cause)
        });
        Self { past, causes: causes.collect(), timeline }
    }

    fn stall(&self, n: usize, cx: &Context) -> Section<Event> {
        let (stall, (game, cause), number) = (&self.timeline.stalls[n], &self.causes[n], n + 1);
        let mut rows = vec![Row::paragraph(story::of_stall(stall, game, cause))];
        if !cx.viewport.is_terminal() {
            let side =
                cx.viewport.row_width().min((cx.viewport.height - 170.0).clamp(200.0, 340.0));
            let picture = diagram(board_then(stall, game, cause), side, &cx.board_style());
            rows.push(Row::picture(picture, say!("stall_board", Text::clock(game.clock_ms()))));
        }
        let button = |id, label: Text, event| {
            let spoken = Text::comma(label.clone(), say!("stall_number", number));
            Control::new(format!("{id}_{number}"), label, event).spoken(spoken)
        };
        rows.push(Row::buttons([
            button("retry", say!("retry"), Event::Retry(n)).tone(Tone::Primary),
            button("show", say!("retry_show"), Event::Show(n)),
        ]));
        if let Cause::Step { lesson, hardest } = cause {
            let harder =
                (*hardest != lesson.method).then(|| ("harder_lesson", hardest.technique()));
            for (id, technique) in [("lesson", lesson.method.technique())].into_iter().chain(harder)
            {
                rows.extend(technique.map(|it| lesson_row(format!("{id}_{number}"), it)));
            }
        }
        let heading =
            dotted(say!("stall_number", number), say!("stall_length", Text::clock(stall.ms)));
        Section::headed(heading, rows)
    }
}

impl Screen for Review {
    type Event = Event;
    const NAME: &'static str = "review";

    fn view(&self, cx: &Context) -> View<Event> {
        let timeline = &self.timeline;
        let stalled_ms = timeline.stalls.iter().map(|stall| stall.ms).sum();
        let mut summary = vec![Row::figures([
            (say!("stalls"), Text::verbatim(timeline.stalls.len())),
            (say!("time_stalled"), Text::clock(stalled_ms)),
            (say!("mistakes_made"), Text::verbatim(self.past.mistakes)),
        ])];
        summary.extend(chart::row(timeline, self.causes.len(), self.past.time_ms, cx));
        summary.extend(story::remarks(timeline).map(Row::paragraph));

        let mut sections = vec![Section::card(summary)];
        sections.extend((0..self.causes.len()).map(|n| self.stall(n, cx).aside()));
        if let Some((technique, ms)) = cx.costliest_technique() {
            let words = say!("costliest_technique", technique.name(), Text::clock(ms));
            let rows = [Row::paragraph(words), lesson_row("costliest_lesson".into(), technique)];
            sections.push(Section::headed(say!("across_games"), rows));
        }
        let subtitle = dotted(past_title(&self.past, cx), Text::clock(self.past.time_ms));
        Sheet::new(say!("review_title"), sections).subtitle(subtitle).into()
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Outcome {
        let (n, shown) = match event {
            Event::Lesson(technique) => return school::lesson(technique),
            Event::Retry(n) => (n, false),
            Event::Show(n) => (n, true),
        };
        let (game, cause) = &self.causes[n];
        let mut retry = Retry::new(&self.timeline.stalls[n], game, cause);
        if shown {
            retry.show(cx);
        } else {
            cx.tell(say!("retry_free"));
        }
        Outcome::open(retry)
    }
}

fn lesson_row(id: String, technique: Technique) -> Row<Event> {
    let label = dotted(say!("lesson"), technique.name());
    Row::button(Control::new(id, label, Event::Lesson(technique)).icon(Icon::School))
}

/// Shades the grid that the player was in, and outlines the one with the step. It marks no cell,
/// which would spoil a retry.
fn board_then(stall: &Stall, game: &Game, cause: &Cause) -> BoardView {
    let mut board = BoardView { finished: Vec::new(), ..cells::of_game(game) };
    for cell in stall.zoomed_into().into_iter().flat_map(|(grid, _)| grid.cells()) {
        board.cells[cell].fill = Fill::Peer;
    }
    board.marked = match cause {
        Cause::Step { lesson, .. } => vec![lesson.grids[0]],
        Cause::WrongDigits(cells) | Cause::MissingAnswers(cells) => story::grids_of(*cells, stall),
        Cause::Beyond => Vec::new(),
    };
    board
}

#[cfg(test)]
mod tests;
