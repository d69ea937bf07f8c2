//! Home: the game under way, today's puzzle, a new one, and the ways to everything else.

use super::backups::{self, BackupEvent};
use super::daily::{self, Daily};
use super::games::{self, Choice, Games};
use super::giving_up::ask_then_play;
use super::links::{self, Link};
use super::naming::{dotted, level_choice, mode_choice};
use super::print::Print;
use super::screen::{Outcome, Screen};
use super::starting;
use super::times::Times;
use crate::context::Context;
use crate::game::{GameId, Slot};
use crate::paint::cover;
use crate::paint::miniature::thumbnail;
use crate::puzzle::{Level, specimen};
use crate::settings::Settings;
use crate::ui::area::Area;
use crate::ui::control::{Control, Tone};
use crate::ui::icon::Icon;
use crate::ui::sheet::{Row, RowKind, Section, Sheet};
use crate::ui::view::View;
use crate::words::{Text, say};

/// The games that show here: CONTINUE and two more.
const SHOWN: usize = 3;
/// The digits of a smaller board cannot be made out.
const SMALLEST_BOARD: f64 = 130.0;

pub(crate) struct Start;

#[derive(Debug, PartialEq)]
pub(crate) enum Event {
    Game(Choice),
    Games,
    CarryOn(GameId),
    Set(Settings),
    Play,
    Featured(daily::Event),
    Print,
    Link(Link),
    Backup(BackupEvent),
}

impl Screen for Start {
    type Event = Event;
    const NAME: &'static str = "start";

    fn view(&self, cx: &Context) -> View<Event> {
        let (games, viewport) = (games::listed(cx), cx.viewport);
        let today = daily::featured(cx).map(|it| it.map(&|event| Some(Event::Featured(event))));
        // On its side, a phone has room for little more than the new puzzle in the second column.
        let is_low = viewport.height < 560.0;
        let (today, places) = (Section::card(today.map(Row::button)), places(cx));
        let print = Row::button(Control::named("print", Event::Print).icon(Icon::Print));
        let [history, help, about] =
            [Link::History, Link::Help, Link::About].map(|link| links::row(link, Event::Link));
        let leading = games.first().copied().or_else(|| lost_game(cx));
        let sections = [
            lead(leading, cx),
            games::undo_section(Event::Game, cx),
            Section { aside: !is_low, ..today },
            new_puzzle(games.is_empty(), cx).aside(),
            Section { aside: !is_low, ..places },
            backups::reminder(Event::Backup, cx),
            other_games(&games, cx),
            Section::card([history, print, help, about]).aside(),
        ];
        let sections = sections.map(|it| Section { aside: it.aside && is_wide(cx), ..it });
        let tagline = (leading.is_none() && is_roomy(cx)).then(|| say!("tagline"));
        Sheet::new(say!("share_title"), sections).subtitle(tagline).into()
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Outcome {
        match event {
            Event::Game(choice) => choice.follow(cx),
            Event::Games => Outcome::open(Games::default()),
            Event::CarryOn(id) => starting::carry_on(id, cx),
            Event::Set(settings) => {
                cx.store.set_settings(settings);
                Outcome::Stay
            }
            Event::Play => ask_then_play(cx),
            Event::Featured(event) => Daily::default().update(event, cx),
            Event::Print => Outcome::open(Print::booklet(cx.store.settings().level)),
            Event::Backup(event) => event.follow(cx),
            Event::Link(link) => link.follow(cx),
        }
    }
}

/// An upright tablet has room for two columns, but fills only their upper half.
fn is_wide(cx: &Context) -> bool {
    let area = cx.viewport.safe_area();
    cx.viewport.has_two_columns() && (area.width > area.height || cx.viewport.is_terminal())
}

fn row_width(cx: &Context) -> f64 {
    cx.viewport.row_width_among(if is_wide(cx) { 2 } else { 1 })
}

/// Whether there is room for the words that only explain.
fn is_roomy(cx: &Context) -> bool {
    let viewport = cx.viewport;
    viewport.safe_area().height >= 620.0 * viewport.font_scale || viewport.is_terminal()
}

/// The board gets the height that the rest of the first screen leaves. Rows are the shell's to
/// measure, so theirs is an estimate.
fn board_side(continuing: bool, cx: &Context) -> f64 {
    let viewport = cx.viewport;
    let rest = match is_wide(cx) {
        true if viewport.height < 560.0 => 265.0,
        true => 170.0,
        // A tablet's page has a wider margin above it.
        false if viewport.width >= 600.0 => 540.0,
        false if is_roomy(cx) => 485.0,
        false => 415.0,
    };
    let rest = (rest + if continuing { 60.0 } else { 20.0 }) * viewport.font_scale.max(1.0);
    (viewport.safe_area().height - rest).min(row_width(cx))
}

/// The game last played over its button, or else a board that shows what a Samurai is.
fn lead(game: Option<&Slot>, cx: &Context) -> Section<Event> {
    let (side, theme) = (board_side(game.is_some(), cx), cx.theme());
    let fits = side >= SMALLEST_BOARD && !cx.viewport.is_terminal();
    let Some(slot) = game else {
        let board =
            || Row::picture(cover::title_page(&specimen().givens, side, &theme), Text::default());
        return Section::plain(fits.then(board));
    };
    let (givens, id) = (&slot.setup().givens, slot.id());
    let (resume, summary) = (|| Event::Game(Choice::Continue(id)), games::summary(slot, cx));
    let button = match slot.is_under_way() {
        true => Control::named("continue", resume()).tone(Tone::Primary).detail(summary),
        false => {
            Control::named("carry_on", Event::CarryOn(id)).detail(dotted(say!("lost"), summary))
        }
    };
    if !fits {
        // The button takes up what room there is.
        let side = (side + 70.0).clamp(44.0, row_width(cx).clamp(110.0, 340.0) * 0.4);
        let paint = if side > 100.0 { cover::board } else { thumbnail };
        let picture = Some(paint(givens, slot.board(), side, &theme));
        return Section::plain([Row::button(Control { thumbnail: picture, ..button })]);
    }
    let picture = cover::board(givens, slot.board(), side, &theme);
    if !slot.is_under_way() {
        return Section::plain([Row::picture(picture, Text::default()), Row::button(button)]);
    }
    let board = RowKind::Picture {
        picture,
        description: Text::default(),
        areas: vec![Area::new(0.0, 0.0, side, side)],
    };
    let on_board = Control::new("continue_board", say!("review"), resume());
    Section::plain([Row::new(board, [on_board]), Row::button(button)])
}

/// The last game to end, if it was lost and can be carried on. It may hold hours of work.
fn lost_game(cx: &Context) -> Option<&Slot> {
    let (library, last) = (cx.store.library(), cx.store.history().last()?);
    library.slot(last.id).filter(|_| library.can_carry_on(last.id))
}

fn new_puzzle(leads: bool, cx: &Context) -> Section<Event> {
    let settings = cx.store.settings();
    let levels = level_choice(settings.level, |level| Event::Set(Settings { level, ..settings }));
    let usual = Times::at(settings.level, cx.store.history()).usual_ms();
    let play = Control::named("play", Event::Play).icon(Icon::Play);
    let play = play.tone(if leads { Tone::Primary } else { Tone::Plain });
    let play =
        usual.map(|ms| say!("usual", Text::clock(ms))).into_iter().fold(play, Control::detail);
    let about = is_roomy(cx).then(|| Row::paragraph(about(settings.level)));
    let rest = [mode_choice(settings, Event::Set), Row::buttons([play])];
    let rows = [levels].into_iter().chain(about).chain(rest);
    Section::headed(dotted(say!("difficulty"), say!("mistakes")), rows)
}

/// A bar that stays in sight, or in a terminal a list.
fn places(cx: &Context) -> Section<Event> {
    let places = [
        (Link::Daily, "place_daily"),
        (Link::School, "place_school"),
        (Link::Open, "place_open"),
        (Link::Statistics, "place_statistics"),
        (Link::Preferences, "place_preferences"),
    ];
    if cx.viewport.is_terminal() {
        return Section::card(places.map(|(link, _)| links::row(link, Event::Link)));
    }
    let names = places.map(|(link, name)| (link.icon(), cx.words(&say!(name))));
    let (width, scale) = (row_width(cx) + 24.0, cx.viewport.font_scale);
    let (picture, areas) = cover::bar(names.into(), width, scale, &cx.theme());
    let controls = places.map(|(link, _)| link.control(Event::Link));
    let bar = Row::new(RowKind::Picture { picture, description: Text::default(), areas }, controls);
    if is_wide(cx) { Section::plain([bar]) } else { Section::footer([bar]) }
}

/// All games is also where one is deleted.
fn other_games(games: &[&Slot], cx: &Context) -> Section<Event> {
    let others = games.iter().enumerate().take(SHOWN).skip(1);
    let rows = others.map(|(n, slot)| Row::button(games::button(n, slot, Event::Game, cx)));
    let has_more = games.len() > SHOWN || games.iter().any(|slot| slot.can_be_deleted());
    let all = Control::named("games", Event::Games).detail(say!("games_count", games.len()));
    Section::card(rows.chain(has_more.then(|| Row::button(all.icon(Icon::Menu)))))
}

fn about(level: Level) -> Text {
    say!(match level {
        Level::Easy => "about_easy",
        Level::Normal => "about_normal",
        Level::Hard => "about_hard",
        Level::Crazy => "about_crazy",
        Level::Einstein => "about_einstein",
    })
}
