//! What the player sends: a puzzle, a position or a result.

use super::naming::{dotted, past_marks, past_name};
use crate::board::Grid;
use crate::context::Context;
use crate::game::Game;
use crate::game::history::PastGame;
use crate::puzzle::Message;
use crate::save::{GameLink, LinkKind};
use crate::ui::effect::Effect;
use crate::words::{Text, say};

/// Without a site it is the fragment alone, which opens when it is pasted.
pub(super) fn address(kind: LinkKind, game: &Game, cx: &Context) -> String {
    format!("{}{}", cx.link.as_deref().unwrap_or("#"), GameLink::fragment(kind, game))
}

/// A link, or without a site a message that can also be read as it is.
pub(super) fn puzzle_text(game: &Game, with_entries: bool, cx: &Context) -> String {
    let (setup, position) = (game.setup(), with_entries.then(|| game.board()));
    let (code, name, givens) = (setup.origin.code(), setup.name.as_ref(), &setup.givens);
    let message = || Message { code, name, givens, position }.text(cx.language());
    match (&cx.link, code, with_entries) {
        (Some(link), Some(code), false) => format!("{link}{code}"),
        (Some(_), None, false) => address(LinkKind::Puzzle, game, cx),
        (Some(_), _, true) => address(LinkKind::Position, game, cx),
        (None, _, false) => message(),
        (None, _, true) => format!("{}{}\n", message(), address(LinkKind::Position, game, cx)),
    }
}

/// It names the puzzle and shows no digit of it. `game` has the moves, if they are still kept.
pub(super) fn share_result(past: &PastGame, game: Option<&Game>, cx: &mut Context) {
    let title = dotted(say!("share_title"), past_name(past, cx));
    let result = dotted(Text::clock(past.time_ms), past_marks(past));
    let mut lines = vec![cx.words(&title), cx.words(&result)];
    lines.extend(game.map(squares));
    lines.extend(past.code.map(|code| match &cx.link {
        Some(link) => format!("{link}{code}"),
        None => cx.words(&say!("share_code", code.to_string())),
    }));
    cx.emit(Effect::Share { text: lines.join("\n") + "\n" });
}

/// The five grids, from green for a quick one to red for one that took much of the time.
fn squares(game: &Game) -> String {
    let [a, b, c, d, e] =
        Grid::ALL.map(|grid| match 100 * game.ms_in(grid) / game.clock_ms().max(1) {
            0..=17 => '🟩',
            18..=24 => '🟨',
            25..=34 => '🟧',
            _ => '🟥',
        });
    format!("{a}⬜{b}\n⬜{c}⬜\n{d}⬜{e}")
}
