//! One finished game: its facts and, while its moves are kept, the board after each of them.

mod film;

use super::naming::{past_marks, past_title};
use super::review::Review;
use super::screen::{Outcome, Screen, ScreenInput};
use super::{sharing, starting};
use crate::context::Context;
use crate::game::history::{self, PastGame};
use crate::game::{Game, MistakeMode};
use crate::paint::miniature;
use crate::ui::control::{Control, Tone};
use crate::ui::icon::Icon;
use crate::ui::key::Key;
use crate::ui::sheet::{Row, RowKind, Section, Sheet};
use crate::ui::view::View;
use crate::words::{Text, say};
use film::Film;

/// How long each move shows while the game plays by itself.
const MOVE_MS: u64 = 160;

pub(super) struct Replay {
    past: PastGame,
    film: Option<Film>,
    /// When the next move is due, while the game plays by itself.
    next_ms: Option<u64>,
}

pub(super) enum Event {
    WindTo(usize),
    PlayOrPause,
    Review,
    Share,
    PlayAgain,
    CarryOn,
}

impl Replay {
    pub fn new(past: PastGame, game: Option<Game>) -> Self {
        Self { past, film: game.map(Film::new), next_ms: None }
    }

    fn projector(&self, film: &Film, cx: &Context) -> Vec<Row<Event>> {
        let (at, length, game) = (film.at(), film.length(), film.shown());
        let side = cx.viewport.row_width().min(cx.viewport.height - 260.0).max(200.0);
        let board = miniature::position(game, film.changed(), side, &cx.theme());
        let words = say!("move_of", at, length, Text::clock(game.clock_ms()));
        let slider = Control::new("moves", say!("moves"), Event::PlayOrPause);
        // With icons, the three would not fit side by side on a small phone.
        let roomy = |icon| (cx.viewport.row_width() >= 300.0).then_some(icon);
        let step = |id, icon, to: Option<usize>| Control {
            icon: roomy(icon),
            ..Control::offered(id, say!(id), to.map(Event::WindTo))
        };
        let (label, icon) = match self.next_ms {
            Some(_) => (say!("replay_pause"), Icon::Pause),
            None => (say!("replay_play"), Icon::Play),
        };
        let run =
            Control::offered("replay_play", label, (length > 0).then_some(Event::PlayOrPause));
        vec![
            Row::picture(board, last_move(film)),
            Row::new(RowKind::Slider { value: at, maximum: length, words }, [slider]),
            Row::buttons([
                step("previous_move", Icon::Previous, at.checked_sub(1)),
                Control { icon: roomy(icon), ..run.tone(Tone::Primary) },
                step("next_move", Icon::Next, (at < length).then_some(at + 1)),
            ]),
            Row::paragraph(last_move(film)),
        ]
    }

    fn facts(&self, cx: &Context) -> Vec<Row<Event>> {
        let past = &self.past;
        let mode = match past.mode {
            MistakeMode::Unlimited => say!("mistakes_unlimited"),
            MistakeMode::ThreeLives => say!("mistakes_three_lives"),
        };
        let figures = Row::figures([
            (say!("time"), Text::clock(past.time_ms)),
            (say!("mistakes_made"), Text::verbatim(past.mistakes)),
        ]);
        let facts = [
            past.date.map(|date| ("played_on", cx.dates().date(date))),
            Some(("mistake_mode", mode)),
            past.code.map(|code| ("code", Text::verbatim(code))),
        ];
        let facts = facts.into_iter().flatten().map(|(key, value)| Row::fact(say!(key), value));
        [figures].into_iter().chain(facts).collect()
    }

    fn wind_to(&mut self, at: usize) {
        self.next_ms = None;
        self.film.iter_mut().for_each(|film| film.wind_to(at));
    }

    /// Shows the next move, and asks for the one after it.
    fn run_on(&mut self, cx: &Context) {
        let Some(film) = &mut self.film else { return };
        film.wind_to(if film.at() < film.length() { film.at() + 1 } else { 0 });
        self.next_ms = (film.at() < film.length()).then(|| cx.clock.now_ms() + MOVE_MS);
    }
}

impl Screen for Replay {
    type Event = Event;
    const NAME: &'static str = "replay";

    fn view(&self, cx: &Context) -> View<Event> {
        let won = self.past.outcome == history::Outcome::Won;
        let has_puzzle = self.past.code.is_some() || self.film.is_some();
        let can_carry_on = cx.store.library().can_carry_on(self.past.id);
        let offers = [
            can_carry_on.then(|| Control::named("carry_on", Event::CarryOn).icon(Icon::Redo)),
            self.film
                .as_ref()
                .map(|_| Control::named("review_solve", Event::Review).icon(Icon::Chart)),
            won.then(|| Control::named("share_result", Event::Share).icon(Icon::Share)),
            has_puzzle.then(|| Control::named("play_again", Event::PlayAgain).icon(Icon::Restart)),
        ];
        let facts = Section::card(self.facts(cx));
        let offers = Section::card(offers.into_iter().flatten().map(Row::button));
        let sections = match &self.film {
            Some(film) => [Section::card(self.projector(film, cx)), facts.aside(), offers.aside()],
            None => [facts, offers, Section::plain([Row::paragraph(say!("moves_gone"))])],
        };
        Sheet::new(past_title(&self.past, cx), sections).subtitle(past_marks(&self.past)).into()
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Outcome {
        let game = self.film.as_ref().map(Film::whole);
        match (event, self.past.code, game) {
            (Event::WindTo(at), ..) => self.wind_to(at),
            (Event::PlayOrPause, ..) if self.next_ms.is_some() => self.next_ms = None,
            (Event::PlayOrPause, ..) => self.run_on(cx),
            (Event::Review, _, Some(game)) => {
                return Outcome::open(Review::new(self.past.clone(), game, cx));
            }
            (Event::Share, ..) => sharing::share_result(&self.past, game, cx),
            (Event::CarryOn, ..) => return starting::carry_on(self.past.id, cx),
            (Event::PlayAgain, Some(code), _) => return starting::play_code(code, None, cx),
            (Event::PlayAgain, None, Some(game)) => {
                let setup = game.setup();
                return starting::play_givens(setup.givens.clone(), setup.name.clone(), cx);
            }
            (Event::PlayAgain, None, None) | (Event::Review, _, None) => {}
        }
        Outcome::Stay
    }

    fn react(&mut self, input: ScreenInput, cx: &mut Context) -> Option<Outcome> {
        let at = self.film.as_ref()?.at();
        match input {
            ScreenInput::Slide(at) => self.wind_to(at),
            ScreenInput::Key(stroke) if stroke.key == Key::Left => {
                self.wind_to(at.saturating_sub(1))
            }
            ScreenInput::Key(stroke) if stroke.key == Key::Right => self.wind_to(at + 1),
            ScreenInput::Tick if self.next_ms.is_some_and(|ms| ms <= cx.clock.now_ms()) => {
                self.run_on(cx)
            }
            ScreenInput::Covered => self.next_ms = None,
            _ => return None,
        }
        Some(Outcome::Stay)
    }

    fn wake_at_ms(&self) -> Option<u64> {
        self.next_ms
    }
}

/// "7 in row 3, column 4, top-left grid".
fn last_move(film: &Film) -> Text {
    let (changed, game) = (film.changed(), film.shown());
    let Some(cell) = changed.iter().next() else { return say!("move_none") };
    let (row, column) = cell.home().position(cell);
    let place = say!("cell_place", row + 1, column + 1, cell.home().name());
    match game.board()[cell] {
        _ if changed.len() > 1 => say!("move_several", changed.len()),
        Some(digit) if game.is_red(cell) => say!("move_mistake", digit.name(), place),
        Some(digit) => say!("move_entered", digit.name(), place),
        None => say!("move_erased", place),
    }
}
