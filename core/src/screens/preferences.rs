//! How the game looks, plays and sounds, its language, and backup.

use super::backups::{self, BackupEvent};
use super::naming::setting_switch;
use super::screen::{Outcome, Screen};
use crate::context::Context;
use crate::settings::{Settings, Switch, ThemeChoice};
use crate::ui::control::Control;
use crate::ui::sheet::{Row, Section, Sheet};
use crate::ui::view::View;
use crate::words::{Language, Text, say};

pub(super) struct Preferences;

pub(super) enum Event {
    Set(Settings),
    Flip(Switch),
    Theme(ThemeChoice),
    /// `None` follows the system.
    Language(Option<Language>),
    Backup(BackupEvent),
}

impl Screen for Preferences {
    type Event = Event;
    const NAME: &'static str = "preferences";

    fn view(&self, cx: &Context) -> View<Event> {
        let switch = |id, setting| setting_switch(id, cx.store.settings(), setting, Event::Set);
        let playing = [
            switch("digit_first", |s| &mut s.digit_first).detail(say!("digit_first_detail")),
            switch("left_handed", |s| &mut s.left_handed),
            switch("show_clock", |s| &mut s.show_clock),
            switch("keep_screen_on", |s| &mut s.keep_screen_on),
            switch("sound", |s| &mut s.sound),
            switch("haptics", |s| &mut s.haptics),
        ];
        let sections = [
            Section::card(playing.map(Row::switch)),
            Section::headed(say!("on_the_board"), board_switches(cx)),
            Section::headed(say!("theme"), themes(cx)).aside(),
            Section::headed(say!("language"), languages(cx)).aside(),
            backups::section(Event::Backup, cx).aside(),
        ];
        Sheet::new(say!("preferences"), sections).into()
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Outcome {
        match event {
            Event::Set(settings) => cx.store.set_settings(settings),
            Event::Flip(switch) => {
                cx.change_preferences(|all| all.switch(switch, !all.is_on(switch)))
            }
            Event::Theme(theme) => cx.change_preferences(|all| all.set_theme(theme)),
            Event::Language(language) => {
                cx.imposed_language = None;
                cx.change_preferences(|all| all.set_language(language.map(Language::tag)))
            }
            Event::Backup(event) => return event.follow(cx),
        }
        Outcome::Stay
    }
}

fn board_switches(cx: &Context) -> impl Iterator<Item = Row<Event>> {
    let drawn = !cx.viewport.is_terminal();
    let switches = [
        ("large_notes", Switch::LargeNotes, None, drawn),
        ("patterns", Switch::Patterns, Some("patterns_detail"), drawn),
        ("highlights", Switch::Highlights, Some("highlights_detail"), true),
        ("edge_marks", Switch::EdgeMarks, Some("edge_marks_detail"), drawn),
        ("offer_finish", Switch::Finish, Some("offer_finish_detail"), true),
        ("mistake_count", Switch::MistakeCount, None, true),
    ];
    switches.into_iter().filter(|&(.., shown)| shown).map(|(id, switch, detail, _)| {
        let control = Control::named(id, Event::Flip(switch)).on(cx.wants(switch));
        Row::switch(detail.into_iter().fold(control, |control, key| control.detail(say!(key))))
    })
}

/// A terminal has its own colours.
fn themes(cx: &Context) -> Option<Row<Event>> {
    let ids = ["theme_system", "theme_light", "theme_dark"];
    let options = ids.into_iter().zip(ThemeChoice::ALL).map(|(id, theme)| {
        Control::named(id, Event::Theme(theme)).on(theme == cx.store.preferences().theme())
    });
    (!cx.viewport.is_terminal()).then(|| Row::choice(options))
}

/// Each is named in itself, so that a player who is lost in another can find their own.
fn languages(cx: &Context) -> Option<Row<Event>> {
    let chosen = cx.store.preferences().language();
    let system = Control::named("language_system", Event::Language(None)).on(chosen.is_none());
    let spoken = Language::all().map(|language| {
        let name = Text::verbatim(language.words(&say!("language_name")));
        Control::new(format!("language_{}", language.tag()), name, Event::Language(Some(language)))
            .on(chosen == Some(language.tag()))
    });
    (Language::all().count() > 1).then(|| Row::choice([system].into_iter().chain(spoken)))
}
