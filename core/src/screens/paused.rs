//! The menu, which is also the pause screen.

use super::links::{self, Link};
use super::naming::{dotted, listed_name, progress, setting_switch};
use super::question::Question;
use super::renaming::Renaming;
use super::screen::{Outcome, Role, Screen, ScreenInput};
use crate::context::Context;
use crate::game::Action;
use crate::settings::Settings;
use crate::ui::control::{Control, Tone};
use crate::ui::icon::Icon;
use crate::ui::sheet::{Row, Section, Sheet};
use crate::ui::view::View;
use crate::words::say;

pub(crate) struct Paused;

pub(crate) enum Event {
    Resume,
    Home,
    Restart,
    Rename,
    Set(Settings),
    Link(Link),
}

impl Screen for Paused {
    type Event = Event;
    const NAME: &'static str = "paused";

    fn view(&self, cx: &Context) -> View<Event> {
        let settings = cx.store.settings();
        let resume = Control::named("resume", Event::Resume).icon(Icon::Play).tone(Tone::Primary);
        let sound = setting_switch("sound", settings, |settings| &mut settings.sound, Event::Set);
        let rename = Control::new("rename", say!("draft_name"), Event::Rename);
        let home = Control::new("new_puzzle", say!("home"), Event::Home).icon(Icon::Home);
        let pages = [Link::School, Link::Preferences, Link::Help];
        let sections = [
            Section::plain([resume, home].map(Row::button)),
            Section::card([
                Row::button(Control::named("restart", Event::Restart).icon(Icon::Restart)),
                Row::button(rename.icon(Icon::Notes)),
                Row::switch(sound.icon(Icon::Sound)),
            ]),
            Section::card(
                cx.game().into_iter().flat_map(|game| links::take_away(game, Event::Link)),
            )
            .aside(),
            Section::card(pages.map(|link| links::row(link, Event::Link))).aside(),
        ];
        let subtitle = cx.game().map(|game| match settings.show_clock {
            true => dotted(listed_name(game.setup(), cx), progress(game)),
            false => listed_name(game.setup(), cx),
        });
        Sheet::new(say!("paused"), sections).subtitle(subtitle).into()
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Outcome {
        match event {
            Event::Resume => Outcome::Done,
            Event::Home => Outcome::Home,
            Event::Restart => {
                let (title, text) = (say!("restart_title"), say!("restart_text"));
                Outcome::open(Question::new(title, text, say!("restart_yes"), |cx| {
                    cx.attempt(Action::Restart);
                    Outcome::ShowGame
                }))
            }
            Event::Rename => {
                cx.game().map_or(Outcome::Stay, |game| Outcome::open(Renaming::of(game.setup())))
            }
            Event::Set(settings) => {
                cx.store.set_settings(settings);
                Outcome::Stay
            }
            Event::Link(link) => link.follow(cx),
        }
    }

    fn react(&mut self, input: ScreenInput, _: &mut Context) -> Option<Outcome> {
        let ScreenInput::Key(stroke) = input else { return None };
        (stroke.letter()? == "p").then_some(Outcome::Done)
    }

    fn role(&self) -> Role {
        Role::Pause
    }
}
