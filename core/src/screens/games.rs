//! Every game under way, and deleting one.

use super::listing::{self, FIRST_ROWS};
use super::naming::{dotted, listed_name, slot_progress};
use super::question::Question;
use super::screen::{Outcome, Screen};
use super::starting;
use crate::context::Context;
use crate::game::GameId;
use crate::game::Slot;
use crate::paint::miniature::thumbnail;
use crate::ui::control::Control;
use crate::ui::icon::Icon;
use crate::ui::sheet::{Ground, Row, RowKind, Section, Sheet};
use crate::ui::view::View;
use crate::words::{Text, say};

/// The side of a game's picture, in points.
const THUMBNAIL: f64 = 48.0;

pub(super) struct Games {
    shown: usize,
}

/// What a game's row offers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Choice {
    Continue(GameId),
    Discard(GameId),
    UndoDiscard,
}

pub(super) enum Event {
    Game(Choice),
    More,
}

impl Default for Games {
    fn default() -> Self {
        Self { shown: FIRST_ROWS }
    }
}

impl Screen for Games {
    type Event = Event;
    const NAME: &'static str = "games";

    fn view(&self, cx: &Context) -> View<Event> {
        let games = listed(cx);
        let rows = games.iter().take(self.shown).enumerate();
        let rows = rows.map(|(n, slot)| (None, row(n, slot, cx)));
        let more = (games.len() > self.shown).then_some(Event::More);
        let mut sections = listing::sections(rows.collect(), more, cx);
        sections.push(Section { ground: Ground::Footer, ..undo_section(Event::Game, cx) });
        Sheet::new(say!("games"), sections).subtitle(say!("games_count", games.len())).into()
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Outcome {
        match event {
            Event::Game(choice) => choice.follow(cx),
            Event::More => {
                self.shown += FIRST_ROWS;
                Outcome::Stay
            }
        }
    }
}

impl Choice {
    pub fn follow(self, cx: &mut Context) -> Outcome {
        match self {
            Self::Continue(id) => starting::resume(id, cx),
            Self::Discard(id) => {
                let Some(slot) = cx.store.library().slot(id) else { return Outcome::Stay };
                let (title, text) = (say!("discard_title"), say!("discard_text"));
                let question =
                    Question::new(title, text, say!("discard"), move |cx| discard(id, cx));
                Outcome::open(question.about(slot))
            }
            Self::UndoDiscard => {
                cx.store.undo_discard();
                cx.announce(say!("discard_undone"));
                Outcome::Stay
            }
        }
    }
}

fn discard(id: GameId, cx: &mut Context) -> Outcome {
    let was_current = cx.game().is_some_and(|game| game.setup().id == id);
    cx.store.discard(id);
    if was_current { Outcome::Home } else { Outcome::Stay }
}

/// Empty unless a game has just been deleted.
pub(super) fn undo_section<E>(event: fn(Choice) -> E, cx: &Context) -> Section<E> {
    Section::card(cx.store.discarded().map(|slot| {
        Row::button(
            Control::named("undo_discard", event(Choice::UndoDiscard))
                .icon(Icon::Undo)
                .detail(summary(slot, cx)),
        )
    }))
}

/// The games to offer, the one last played first.
pub(super) fn listed(cx: &Context) -> Vec<&Slot> {
    let mut games: Vec<&Slot> = cx.store.library().recent().collect();
    let current = cx.game().map(|game| game.setup().id);
    games.sort_by_cached_key(|slot| usize::from(Some(slot.setup().id) != current));
    games
}

/// "Hard · 12:03 · 40% filled".
pub(super) fn summary(slot: &Slot, cx: &Context) -> Text {
    dotted(listed_name(slot.setup(), cx), slot_progress(slot))
}

/// It continues the `n`th game.
pub(super) fn button<E>(n: usize, slot: &Slot, event: fn(Choice) -> E, cx: &Context) -> Control<E> {
    let (name, resume) = (listed_name(slot.setup(), cx), event(Choice::Continue(slot.id())));
    Control {
        thumbnail: Some(thumbnail(&slot.setup().givens, slot.board(), THUMBNAIL, &cx.theme())),
        ..Control::new(format!("continue_{n}"), name, resume).detail(slot_progress(slot))
    }
}

fn row(n: usize, slot: &Slot, cx: &Context) -> Row<Event> {
    let discard = slot.can_be_deleted().then(|| {
        Control::new(
            format!("discard_{n}"),
            say!("discard"),
            Event::Game(Choice::Discard(slot.id())),
        )
        .spoken(say!("discard_game", listed_name(slot.setup(), cx)))
        .icon(Icon::Close)
    });
    Row::new(RowKind::Button, [button(n, slot, Event::Game, cx)].into_iter().chain(discard))
}
