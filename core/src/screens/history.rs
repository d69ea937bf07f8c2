//! Every finished game, newest first.

use super::listing::{self, FIRST_ROWS};
use super::naming::{dotted, past_title, past_verdict};
use super::replay::Replay;
use super::screen::{Outcome, Screen};
use super::times::record_of;
use crate::context::Context;
use crate::game::history::{self, PastGame};
use crate::paint::honours::badge;
use crate::paint::seal;
use crate::ui::control::Control;
use crate::ui::icon::Icon;
use crate::ui::sheet::{Row, Sheet};
use crate::ui::view::View;
use crate::words::{Text, say};

pub(super) struct History {
    shown: usize,
}

pub(super) enum Event {
    Open(PastGame),
    More,
}

impl Default for History {
    fn default() -> Self {
        Self { shown: FIRST_ROWS }
    }
}

impl Screen for History {
    type Event = Event;
    const NAME: &'static str = "history";

    fn view(&self, cx: &Context) -> View<Event> {
        let games = cx.store.history();
        if games.is_empty() {
            return listing::nothing_yet(say!("history"), Icon::History, say!("history_empty"), cx)
                .into();
        }
        let rows = games.iter().rev().take(self.shown).enumerate().map(|(n, past)| {
            let heading = past.date.map(|date| match Some(date) == cx.today {
                true => say!("today"),
                false => cx.dates().day(date, cx.today),
            });
            (heading, row(n, past, cx))
        });
        let more = (games.len() > self.shown).then_some(Event::More);
        let sections = listing::sections(rows.collect(), more, cx);
        Sheet::new(say!("history"), sections).subtitle(say!("history_count", games.len())).into()
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Outcome {
        match event {
            Event::Open(past) => Outcome::open(Replay::new(past.clone(), cx.store.watch(past.id))),
            Event::More => {
                self.shown += FIRST_ROWS;
                Outcome::Stay
            }
        }
    }
}

fn row(n: usize, past: &PastGame, cx: &Context) -> Row<Event> {
    let theme = cx.theme();
    let best = record_of(past, cx).and_then(|results| results.best_time_ms);
    let is_best = best.is_some_and(|best| past.ranked_time_ms() == Some(best.unsigned_abs()));
    let picture = match past.outcome {
        history::Outcome::Won => seal::picture(36.0, !past.assisted, &theme),
        history::Outcome::Lost => badge(Icon::Close, 36.0, theme.danger),
        history::Outcome::Abandoned => badge(Icon::Flag, 36.0, theme.secondary_text),
    };
    let label = dotted(past_title(past, cx), Text::clock(past.time_ms));
    let marks = past_verdict(past);
    let detail = if is_best { dotted(marks, say!("best_time")) } else { marks };
    let control =
        Control::new(format!("past_{n}"), label, Event::Open(past.clone())).detail(detail);
    Row::button(Control { thumbnail: Some(picture), ..control })
}
