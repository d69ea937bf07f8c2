//! CONTINUE, DIFFICULTY, MISTAKES and PLAY.

use super::backups::{self, BackupEvent};
use super::daily::Daily;
use super::games::{self, Choice, Games, THUMBNAIL};
use super::giving_up::ask_then_play;
use super::links::{self, Link};
use super::naming::{dotted, level_choice, mode_choice};
use super::open::Open;
use super::print::Print;
use super::screen::{Outcome, Screen};
use crate::context::Context;
use crate::game::Slot;
use crate::paint::emblem::emblem;
use crate::paint::honours::badge;
use crate::puzzle::Level;
use crate::settings::Settings;
use crate::ui::control::{Control, Tone};
use crate::ui::icon::Icon;
use crate::ui::sheet::{Row, Section, Sheet};
use crate::ui::view::View;
use crate::words::{Text, say};

/// The games that show here: CONTINUE and two more.
const SHOWN: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Start {
    /// The first screen.
    Home,
    /// Opened from a game's menu, by someone who wants a new one.
    NewPuzzle,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Event {
    Game(Choice),
    Games,
    Set(Settings),
    Play,
    Daily,
    Open,
    Print,
    Link(Link),
    Backup(BackupEvent),
}

impl Screen for Start {
    type Event = Event;
    const NAME: &'static str = "start";

    fn view(&self, cx: &Context) -> View<Event> {
        let settings = cx.store.settings();
        let levels =
            level_choice(settings.level, |level| Event::Set(Settings { level, ..settings }));
        let games = games::listed(cx);
        let continuing = *self == Self::Home && !games.is_empty();
        let tone = |primary| if primary { Tone::Primary } else { Tone::Plain };
        let play = Control::named("play", Event::Play).icon(Icon::Play).tone(tone(!continuing));
        // The games may have pushed the level out of sight.
        let play = match games.len() > 1 && cx.viewport.height < 700.0 {
            true => play.detail(settings.level.name()),
            false => play,
        };
        let others = [
            daily(cx),
            Control::named("open", Event::Open).icon(Icon::Folder),
            Control::named("print", Event::Print).icon(Icon::Print),
        ];
        let [first, more] = under_way(&games, tone(continuing), cx);
        let sections = [
            first,
            more,
            games::undo_section(Event::Game, cx),
            backups::reminder(Event::Backup, cx),
            Section::headed(say!("difficulty"), [levels, Row::paragraph(about(settings.level))]),
            Section::headed(say!("mistakes"), [mode_choice(settings, Event::Set)]),
            Section::footer([Row::button(play)]),
            Section::card(others.map(Row::button)).aside(),
            Section::card(links::reference(Event::Link)).aside(),
        ];
        let sheet = Sheet::new(say!("app_name"), sections).subtitle(say!("tagline"));
        let room = cx.viewport.height
            >= if games.is_empty() || cx.viewport.has_two_columns() {
                620.0
            } else {
                760.0 + 60.0 * games.len().min(SHOWN) as f64
            };
        let shows_emblem = *self == Self::Home && room;
        Sheet { emblem: shows_emblem.then(|| emblem(72.0)), ..sheet }.into()
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Outcome {
        match event {
            Event::Game(choice) => choice.follow(cx),
            Event::Games => Outcome::open(Games::default()),
            Event::Set(settings) => {
                cx.store.set_settings(settings);
                Outcome::Stay
            }
            Event::Play => ask_then_play(cx),
            Event::Daily => Outcome::open(Daily::default()),
            Event::Open => Outcome::open(Open::default()),
            Event::Print => Outcome::open(Print::booklet(cx.store.settings().level)),
            Event::Backup(event) => event.follow(cx),
            Event::Link(link) => link.follow(cx),
        }
    }
}

/// CONTINUE, and the games after it.
fn under_way(games: &[&Slot], tone: Tone, cx: &Context) -> [Section<Event>; 2] {
    let rows = games.iter().take(SHOWN).enumerate();
    let mut rows = rows.map(|(n, slot)| games::row(n, slot, n == 0, Event::Game, cx));
    let mut first = Section::plain(rows.next());
    first.rows.iter_mut().for_each(|row| row.controls[0].tone = tone);
    let all = (games.len() > SHOWN).then(|| {
        let all = Control::named("games", Event::Games).detail(say!("games_count", games.len()));
        Row::button(Control {
            thumbnail: Some(badge(Icon::Menu, THUMBNAIL, cx.theme().accent)),
            ..all
        })
    });
    [first, Section::card(rows.chain(all))]
}

/// It tells how today stands, and the streak that is at stake.
fn daily(cx: &Context) -> Control<Event> {
    let control = Control::offered("daily", say!("daily"), cx.today.map(|_| Event::Daily));
    let Some(today) = cx.today else { return control.icon(Icon::Calendar) };
    let dailies = cx.store.library().dailies();
    let state = match dailies.solved.iter().filter(|&&(date, _)| date == today).count() {
        0 => say!("daily_waiting"),
        count => say!("daily_done", count),
    };
    control.icon(Icon::Calendar).detail(match dailies.streaks(today).current {
        0 => state,
        days => dotted(state, say!("streak_days", days)),
    })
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
