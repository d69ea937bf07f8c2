//! Rows that lead to the same places from several screens.

use super::about::About;
use super::hand_over::HandOver;
use super::help::Help;
use super::history::History;
use super::preferences::Preferences;
use super::print::Print;
use super::school::School;
use super::screen::Outcome;
use super::sharing::puzzle_text;
use super::statistics::Statistics;
use crate::context::Context;
use crate::game::{Game, Status};
use crate::ui::control::Control;
use crate::ui::effect::Effect;
use crate::ui::icon::Icon;
use crate::ui::sheet::Row;
use crate::words::{Text, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Link {
    Statistics,
    History,
    Preferences,
    Help,
    About,
    School,
    Share,
    SharePosition,
    HandOver,
    Print,
}

impl Link {
    pub fn follow(self, cx: &mut Context) -> Outcome {
        match self {
            Self::Statistics => Outcome::open(Statistics),
            Self::History => Outcome::open(History::default()),
            Self::Preferences => Outcome::open(Preferences),
            Self::Help => Outcome::open(Help::new()),
            Self::About => Outcome::open(About),
            Self::School => Outcome::open(School),
            Self::Print => Outcome::open(Print::this_puzzle()),
            Self::HandOver => {
                cx.game().map_or(Outcome::Stay, |game| Outcome::open(HandOver::of(game, cx)))
            }
            Self::Share | Self::SharePosition => {
                let text = cx.game().map(|game| puzzle_text(game, self == Self::SharePosition, cx));
                cx.effects.extend(text.map(|text| Effect::Share { text }));
                Outcome::Stay
            }
        }
    }
}

/// The pages that have nothing to do with one game.
pub(super) fn reference<E>(event: fn(Link) -> E) -> Vec<Row<E>> {
    let links = [
        ("statistics", Icon::Chart, Link::Statistics),
        ("history", Icon::History, Link::History),
        ("school", Icon::School, Link::School),
        ("preferences", Icon::Sliders, Link::Preferences),
        ("help", Icon::Help, Link::Help),
        ("about", Icon::Info, Link::About),
    ];
    links.map(|(id, icon, link)| Row::button(Control::named(id, event(link)).icon(icon))).into()
}

/// The puzzle's code, and the ways to pass it on.
pub(super) fn take_away<E>(game: &Game, event: fn(Link) -> E) -> Vec<Row<E>> {
    let code = game.setup().origin.code().map(|code| Row::fact(say!("code"), Text::verbatim(code)));
    let share = Control::named("share", event(Link::Share)).icon(Icon::Share);
    let print = Control::named("print", event(Link::Print)).icon(Icon::Print);
    let has_entries = game.status() == Status::UnderWay && *game.board() != game.setup().givens;
    let position = Control::named("share_position", event(Link::SharePosition)).icon(Icon::Share);
    let hand_over = Control::named("hand_over", event(Link::HandOver)).icon(Icon::Next);
    let hand_over = (game.status() == Status::UnderWay).then_some(hand_over);
    let buttons = [hand_over, Some(share), has_entries.then_some(position), Some(print)]
        .into_iter()
        .flatten();
    code.into_iter().chain(buttons.map(Row::button)).collect()
}
