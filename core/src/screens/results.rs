//! The results of a game.

use super::ending::Ending;
use super::links::{self, Link};
use super::message::Message;
use super::naming::{dotted, game_name, listed_name, past_verdict};
use super::question::Question;
use super::replay::Replay;
use super::review::Review;
use super::screen::{Outcome, Screen};
use super::sharing::share_result;
use super::statistics::{best_time, totals};
use super::times::{Times, record_of};
use crate::board::{CellSet, Grid};
use crate::context::Context;
use crate::game::history::{self, PastGame, Standing};
use crate::game::{Action, Game, Status};
use crate::paint::{honours, miniature};
use crate::ui::control::{Control, Tone};
use crate::ui::icon::Icon;
use crate::ui::picture::Picture;
use crate::ui::sheet::{Row, Section, Sheet};
use crate::ui::view::View;
use crate::words::{Text, say};

pub(crate) struct Results;

pub(crate) enum Event {
    Home,
    SeeBoard,
    ReviewSolve(PastGame),
    CarryOn,
    ShowSolution,
    Watch(PastGame),
    Share(PastGame),
    /// The keys of a mark, and of what it means.
    Explain(&'static str, &'static str),
    Link(Link),
}

impl Screen for Results {
    type Event = Event;
    const NAME: &'static str = "results";

    fn view(&self, cx: &Context) -> View<Event> {
        let home = Control::new("new_puzzle", say!("home"), Event::Home).icon(Icon::Home);
        let home = Section::footer([Row::button(home.tone(Tone::Primary))]);
        let Some(game) = cx.game() else { return Sheet::new(say!("app_name"), [home]).into() };
        let past = PastGame::of(game, cx.today, cx.store.standing());
        let solved = game.status() == Status::Won;
        let graded = cx.store.library().past(past.id).and_then(|past| past.graded);
        let level = record_of(&PastGame { graded, ..past.clone() }, cx);
        let best = level.and_then(|level| level.best_time_ms).map(i64::unsigned_abs);
        let is_best = best.is_some() && best == past.ranked_time_ms();

        let figures = [
            Some((say!("time"), Text::clock(past.time_ms))),
            level.map(|level| (say!("best_time"), best_time(&level))),
            Some((say!("mistakes_made"), Text::verbatim(past.mistakes))),
        ];
        let figures = [Row::figures(figures.into_iter().flatten())].into_iter();
        let figures = figures.chain(standing(game, &past)).chain(day_streak(&past, cx));
        let mut sections = vec![Section::card(figures), home, Section::card(offers(game, &past))];
        sections.push(Section::headed(say!("how_it_compares"), comparison(&past, cx)));
        if solved {
            sections.push(Section::headed(say!("time_by_grid"), grid_times(game, cx)).aside());
        }
        sections.extend(level.map(|results| {
            let name = results.level.name();
            let heading = if graded.is_some() { say!("imported_level", name) } else { name };
            Section::headed(heading, totals(&results, None)).aside()
        }));
        sections.push(Section::card(links::take_away(game, Event::Link)));

        let name =
            if past.daily() == cx.today { game_name(game) } else { listed_name(game.setup(), cx) };
        let verdict = (past.outcome == history::Outcome::Won).then(|| past_verdict(&past));
        let marks = [verdict, is_best.then(|| say!("new_best"))];
        let subtitle = marks.into_iter().flatten().fold(name, dotted);
        let sheet = Sheet::new(if solved { say!("won") } else { say!("lost") }, sections);
        Sheet { emblem: Some(final_board(game, cx)), ..sheet.subtitle(subtitle) }.into()
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Outcome {
        match event {
            Event::Home => Outcome::Home,
            Event::ReviewSolve(past) => match cx.game().cloned() {
                Some(game) => Outcome::open(Review::new(past, &game, cx)),
                None => Outcome::Stay,
            },
            Event::SeeBoard => Outcome::open(Ending::review(cx)),
            Event::CarryOn => {
                cx.attempt(Action::CarryOn);
                Outcome::ShowGame
            }
            Event::ShowSolution => {
                let Some(game) = cx.game() else { return Outcome::Stay };
                let (title, text) = (say!("solution_title"), say!("solution_text"));
                let question = Question::new(title, text, say!("show_solution"), |cx| {
                    cx.attempt(Action::ShowSolution);
                    Outcome::open(Ending::review(cx))
                });
                Outcome::open(question.about(&game.clone().into()))
            }
            Event::Watch(past) => Outcome::open(Replay::new(past, cx.game().cloned())),
            Event::Share(past) => {
                share_result(&past, cx.game().cloned().as_ref(), cx);
                Outcome::Stay
            }
            Event::Explain(mark, why) => Outcome::open(Message::new(say!(mark), say!(why))),
            Event::Link(link) => link.follow(cx),
        }
    }

    fn back(&self, _: &Context) -> Option<Event> {
        Some(Event::Home)
    }
}

/// Where the result counts for less than usual, the reason is a tap away.
fn standing(game: &Game, past: &PastGame) -> Option<Row<Event>> {
    let solved = game.status() == Status::Won;
    let (mark, why) = match past.standing {
        _ if solved && game.is_unranked() => ("unranked", "why_unranked"),
        Standing::Replay => ("replayed", "why_replayed"),
        Standing::NoBestTime if solved && !past.assisted => ("no_best_time", "why_no_best_time"),
        Standing::NoBestTime | Standing::Ranked => return None,
    };
    let control = Control::new("standing", say!(mark), Event::Explain(mark, why));
    Some(Row::button(control.icon(Icon::Info)))
}

fn final_board(game: &Game, cx: &Context) -> Picture {
    let side = (cx.viewport.height * 0.32).clamp(110.0, 300.0).min(cx.viewport.row_width());
    match game.status() {
        Status::Won => honours::victory(game, side, &cx.theme()),
        _ => miniature::position(game, CellSet::EMPTY, side, &cx.theme()),
    }
}

fn offers(game: &Game, past: &PastGame) -> Vec<Row<Event>> {
    let lost = game.status() == Status::Lost;
    let offers = [
        (game.can_carry_on(), "carry_on", Icon::Redo, Event::CarryOn),
        (true, "review_solve", Icon::Chart, Event::ReviewSolve(past.clone())),
        (
            past.outcome == history::Outcome::Won,
            "share_result",
            Icon::Share,
            Event::Share(past.clone()),
        ),
        (true, "review", Icon::Grid, Event::SeeBoard),
        (lost && !game.shows_solution(), "show_solution", Icon::Hint, Event::ShowSolution),
        (!lost, "watch", Icon::History, Event::Watch(past.clone())),
    ];
    let offered = offers.into_iter().filter(|&(offered, ..)| offered);
    offered.map(|(_, id, icon, event)| Row::button(Control::named(id, event).icon(icon))).collect()
}

fn day_streak(past: &PastGame, cx: &Context) -> Option<Row<Event>> {
    let (puzzle, dailies) = (past.daily().zip(past.level())?, cx.store.library().dailies());
    let today = cx.today.filter(|_| past.solved && dailies.solved.contains(&puzzle))?;
    let days = dailies.streaks(today).current;
    (days > 0).then(|| Row::fact(say!("day_streak"), Text::verbatim(days)))
}

fn comparison(past: &PastGame, cx: &Context) -> Vec<Row<Event>> {
    let Some(level) = past.level() else { return Vec::new() };
    let times = Times::at(level, cx.store.history());
    if past.standing == Standing::Replay || !times.ends_with(past) {
        return Vec::new();
    }
    let first =
        (cx.store.statistics().at(level).wins == 1).then(|| say!("first_win", level.name()));
    times
        .comparison()
        .or(first)
        .map(Row::paragraph)
        .into_iter()
        .chain(times.chart(true, cx))
        .collect()
}

fn grid_times(game: &Game, cx: &Context) -> Vec<Row<Event>> {
    let time = |grid| Text::clock(game.ms_in(grid));
    let times = Grid::ALL.map(|grid| (game.ms_in(grid), time(grid).english));
    let words = Grid::ALL.map(|grid| Text::comma(title(grid), time(grid))).into_iter();
    let words = words.reduce(|first, second| say!("list_semicolon", first, second));
    vec![Row::picture(miniature::time_map(times, 200.0, &cx.theme()), words.unwrap_or_default())]
}

fn title(grid: Grid) -> Text {
    say!(match grid {
        Grid::TopLeft => "title_top_left",
        Grid::TopRight => "title_top_right",
        Grid::Centre => "title_centre",
        Grid::BottomLeft => "title_bottom_left",
        Grid::BottomRight => "title_bottom_right",
    })
}
