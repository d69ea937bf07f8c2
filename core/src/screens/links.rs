//! Rows that lead to the same places from several screens.

use super::about::About;
use super::daily::Daily;
use super::hand_over::HandOver;
use super::help::Help;
use super::history::History;
use super::open::Open;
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
    Daily,
    Open,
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
    fn face(self) -> (&'static str, Icon) {
        match self {
            Self::Daily => ("daily", Icon::Calendar),
            Self::Open => ("open", Icon::Camera),
            Self::Statistics => ("statistics", Icon::Chart),
            Self::History => ("history", Icon::History),
            Self::Preferences => ("preferences", Icon::Sliders),
            Self::Help => ("help", Icon::Help),
            Self::About => ("about", Icon::Info),
            Self::School => ("school", Icon::School),
            Self::Share => ("share", Icon::Share),
            Self::SharePosition => ("share_position", Icon::Share),
            Self::HandOver => ("hand_over", Icon::Next),
            Self::Print => ("print", Icon::Print),
        }
    }

    pub fn icon(self) -> Icon {
        self.face().1
    }

    pub fn control<E>(self, event: fn(Self) -> E) -> Control<E> {
        Control::named(self.face().0, event(self)).icon(self.icon())
    }

    pub fn follow(self, cx: &mut Context) -> Outcome {
        match self {
            Self::Daily => Outcome::open(Daily::default()),
            Self::Open => Outcome::open(Open::default()),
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

pub(super) fn row<E>(link: Link, event: fn(Link) -> E) -> Row<E> {
    Row::button(link.control(event))
}

/// The puzzle's code, and the ways to pass it on.
pub(super) fn take_away<E>(game: &Game, event: fn(Link) -> E) -> Vec<Row<E>> {
    let code = game.setup().origin.code().map(|code| Row::fact(say!("code"), Text::verbatim(code)));
    let under_way = game.status() == Status::UnderWay;
    let links = [
        under_way.then_some(Link::HandOver),
        Some(Link::Share),
        (under_way && *game.board() != game.setup().givens).then_some(Link::SharePosition),
        Some(Link::Print),
    ];
    code.into_iter().chain(links.into_iter().flatten().map(|link| row(link, event))).collect()
}
