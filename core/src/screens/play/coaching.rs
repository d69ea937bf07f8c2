//! Hints, Check and repair, all of which count as help.

use super::events::CoachEvent;
use super::hint::{Depth, Hint};
use super::state::{Panel, Play};
use crate::board::{Cell, CellSet, Digit};
use crate::coach::{Advice, Lesson, open_grids};
use crate::context::Context;
use crate::context::help::move_of;
use crate::game::{Action, Game, Selection};
use crate::screens::board::playfield::Playfield;
use crate::screens::question::Question;
use crate::screens::screen::Outcome;
use crate::ui::control::Tone;
use crate::ui::effect::Haptic;
use crate::words::{Text, say};

/// The preference that is set once the player wants no more warnings before help.
const HELP_WARNING: &str = "help_warning";

impl Play {
    pub(super) fn on_coach(&mut self, event: CoachEvent, cx: &mut Context) -> Outcome {
        match event {
            CoachEvent::Hint | CoachEvent::Stuck | CoachEvent::Check if must_warn(cx) => {
                self.asked_for = Some(event);
                return Outcome::open(warning());
            }
            CoachEvent::Hint => self.hint(cx),
            CoachEvent::EarlierLink | CoachEvent::LastLink => {
                if let Some(Hint { lesson, depth: Depth::Link(n) }) = self.hint.take() {
                    let depth = match event {
                        CoachEvent::LastLink => Depth::Link(lesson.walk.len() - 1),
                        _ => n.checked_sub(1).map_or(Depth::Look, Depth::Link),
                    };
                    self.teach(Hint { lesson, depth }, cx);
                }
            }
            CoachEvent::Stuck => self.stuck(cx),
            CoachEvent::Check => {
                cx.record(Action::Help);
                self.open_panel(faults(cx).unwrap_or(Panel::Right), cx);
            }
            CoachEvent::Show(cells) => self.show(cells, cx),
            CoachEvent::Tools if self.panel != Some(Panel::Tools) => {
                self.open_panel(Panel::Tools, cx)
            }
            CoachEvent::Tools | CoachEvent::Close => self.close_panel(cx),
            CoachEvent::Rewind => self.repair(Action::Rewind, cx),
            CoachEvent::ClearWrong => self.repair(Action::ClearWrong, cx),
            CoachEvent::PutBack => {
                cx.game().map(Game::putting_back).into_iter().for_each(|it| self.repair(it, cx));
            }
        }
        Outcome::Stay
    }

    /// The hint, while its panel is open.
    pub(super) fn shown_hint(&self) -> Option<&Hint> {
        self.hint.as_ref().filter(|_| self.panel == Some(Panel::Hint))
    }

    pub(super) fn close_panel(&mut self, cx: &mut Context) {
        (self.panel, self.spotlight, cx.focus) = (None, None, None);
    }

    fn open_panel(&mut self, panel: Panel, cx: &mut Context) {
        self.close_panel(cx);
        self.panel = Some(panel);
        cx.cue(None, Haptic::Selection);
        if let Some(text) = self.spoken_panel(cx) {
            cx.announce(text);
        }
    }

    fn hint(&mut self, cx: &mut Context) {
        if let Some(Panel::Reveal(cell, digit)) = self.panel {
            self.attempt(Action::Enter { cell, digit }, cx);
            return;
        }
        let showing = self.shown_hint().is_some();
        let unfinished =
            |hint: &Hint| faults(cx).is_none() && cx.game().is_some_and(|game| !hint.is_made(game));
        match self.hint.take().filter(|hint| showing || unfinished(hint)) {
            Some(hint) if !showing => self.teach(hint, cx),
            Some(hint) => match hint.next() {
                Some(depth) => self.teach(Hint { depth, ..hint }, cx),
                None => self.apply(&hint.lesson, cx),
            },
            None => match cx.advice() {
                Some(Advice::Step(lesson)) => self.teach(Hint::new(lesson), cx),
                other => self.no_step(other, cx),
            },
        }
    }

    /// The move for a pencil on a candidate that a hint drew crossed out, and that the player's own
    /// notes lack.
    pub(super) fn striking(&self, cells: CellSet, digit: Digit, game: &Game) -> Option<Action> {
        let hint = self.hint.as_ref().filter(|hint| hint.is_told())?;
        let crossed = |cell| {
            hint.still_to_remove(cell, game).contains(digit) && !game.notes(cell).contains(digit)
        };
        let candidates = cells.iter().map(|cell| (cell, digit)).collect();
        cells.iter().all(crossed).then_some(Action::Eliminate { candidates })
    }

    fn stuck(&mut self, cx: &mut Context) {
        match (cx.advice(), cx.game()) {
            (Some(Advice::Step(_)), Some(game)) => {
                self.marked = open_grids(game.board(), &game.ruled_out(), &game.strikes());
                self.zoom_out(cx);
                self.open_panel(Panel::Stuck, cx);
            }
            (other, _) => self.no_step(other, cx),
        }
    }

    fn no_step(&mut self, advice: Option<Advice>, cx: &mut Context) {
        match advice {
            Some(Advice::Wrong(_) | Advice::StruckAnswers(_)) => {
                faults(cx).into_iter().for_each(|faults| self.open_panel(faults, cx));
            }
            Some(Advice::OutOfTechniques { cell, digit }) => {
                self.choose(cell, cx);
                self.open_panel(Panel::Reveal(cell, digit), cx);
            }
            Some(Advice::Step(_) | Advice::Solved) | None => {}
        }
    }

    /// The marks outlast the panel, so that the player can mend each cell in their own way.
    fn show(&mut self, cells: CellSet, cx: &mut Context) {
        self.close_panel(cx);
        self.faulty = cells;
        let now = Selection { held: None, ..self.selection(cx).keeping(|_| false) };
        let home = cells
            .iter()
            .flat_map(Cell::grids)
            .find(|grid| cells.iter().all(|cell| grid.contains(cell)));
        let zoomed = home.filter(|_| self.layout(cx).zooms).map(|grid| now.zoomed_into(grid));
        self.select(zoomed.unwrap_or(now.zoomed_out()), cx);
        let board = self.board(cx);
        cx.announce(
            cells.iter().map(|cell| board.describe(cell)).reduce(Text::titled).unwrap_or_default(),
        );
    }

    fn repair(&mut self, action: Action, cx: &mut Context) {
        self.close_panel(cx);
        self.retrace(action, cx);
    }

    fn teach(&mut self, hint: Hint, cx: &mut Context) {
        if let (true, Action::Eliminate { candidates }) = (hint.is_told(), move_of(&hint.lesson)) {
            cx.record(Action::Taught { candidates });
        }
        let points = hint.points();
        (self.marked, self.hint, self.panel) =
            (hint.lesson.grids.clone(), Some(hint), Some(Panel::Hint));
        let layout = self.layout(cx);
        let Some((grid, spotlight)) = self.hint.as_ref().map(|hint| hint.sight(&layout)) else {
            return;
        };
        let now = self.selection(cx);
        // The first stages only name a grid, which the whole board shows as well as a zoom does.
        let zoomed = now.zoomed || points && layout.zooms;
        // The later stages hide the chosen cell and the lit digit, so neither may go on acting.
        let now = if points { Selection { held: None, ..now.keeping(|_| false) } } else { now };
        self.set_selection(Selection { zoomed, ..now.zoomed_into(grid) }, cx);
        self.open_panel(Panel::Hint, cx);
        self.spotlight = spotlight;
    }

    fn apply(&mut self, lesson: &Lesson, cx: &mut Context) {
        lesson.place.into_iter().for_each(|(cell, _)| self.choose(cell, cx));
        self.attempt(move_of(lesson), cx);
    }
}

/// Every kind of fault at once, if there is any.
fn faults(cx: &Context) -> Option<Panel> {
    let (wrong, missing) = cx.game().map(|game| (game.wrong_entries(), game.missing_answers()))?;
    (!(wrong | missing).is_empty()).then_some(Panel::Faults { wrong, missing })
}

fn must_warn(cx: &Context) -> bool {
    let unhelped = cx.game().is_some_and(|game| !game.is_assisted() && !game.is_unranked());
    unhelped && !cx.store.preferences().has_seen(HELP_WARNING)
}

/// Says what help costs before the first of a game, and then gives what was asked for.
fn warning() -> Question {
    let go_on = |cx: &mut Context| {
        cx.record(Action::Help);
        Outcome::Confirm
    };
    Question::open(say!("help_warning_title"), say!("help_warning_text"))
        .answer("confirm", say!("help_warning_yes"), Tone::Primary, go_on)
        .answer("confirm_always", say!("help_warning_always"), Tone::Plain, move |cx| {
            cx.change_preferences(|preferences| preferences.mark_seen(HELP_WARNING));
            go_on(cx)
        })
}
