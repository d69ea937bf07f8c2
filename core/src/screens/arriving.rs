//! Where a link leads: to a puzzle, a friend's position, or the player's own game.

use super::message::Message;
use super::naming::slot_progress;
use super::question::Question;
use super::screen::Outcome;
use super::starting;
use crate::context::Context;
use crate::game::{Action, Arrival, Game, Origin, Record, Setup, Slot, Status};
use crate::save::{GameLink, LinkKind};
use crate::ui::control::Tone;
use crate::words::say;

pub(super) fn follow(GameLink { kind, game }: GameLink, cx: &mut Context) -> Outcome {
    match kind {
        LinkKind::Game => own_game(game, cx),
        LinkKind::Position if game.can_undo() && game.status() == Status::UnderWay => {
            friends_position(game, cx)
        }
        LinkKind::Position | LinkKind::Puzzle => start_fresh(&game, cx),
    }
}

/// The link's puzzle as a new game of this player's.
fn fresh(link: &Game, cx: &Context) -> Game {
    let Setup { origin, givens, name, .. } = link.setup().clone();
    let origin = origin.code().map_or(Origin::Imported, |code| cx.store.library().origin_of(code));
    Game::new(cx.setup(origin, givens, name), link.solution().clone())
}

fn start_fresh(link: &Game, cx: &mut Context) -> Outcome {
    starting::resume_where(|setup| setup.givens == link.setup().givens, cx).unwrap_or_else(|| {
        cx.start(fresh(link, cx));
        Outcome::ShowGame
    })
}

fn friends_position(link: Game, cx: &Context) -> Outcome {
    let mut game = fresh(&link, cx);
    game.apply(Record { clock_ms: 0, action: Action::Arrive(link.snapshot().into()) }).ok();
    let is_begun =
        cx.store.library().recent().any(|slot| slot.setup().givens == link.setup().givens);
    let own = if is_begun { say!("continue_own") } else { say!("start_fresh") };
    let question =
        Question::open(say!("position_title"), say!("position_text")).about(&game.clone().into());
    let question =
        question.answer("continue_from_here", say!("continue_from_here"), Tone::Plain, |cx| {
            cx.stop_clock();
            cx.store.start_from_a_friend(game);
            Outcome::ShowGame
        });
    Outcome::open(
        question.answer("start_fresh", own, Tone::Plain, move |cx| start_fresh(&link, cx)),
    )
}

fn own_game(game: Game, cx: &mut Context) -> Outcome {
    cx.stop_clock();
    let arrival = cx.store.arrival(&game);
    let join = |game: Game, cx: &mut Context| {
        cx.store.start_keeping(cx.store.library().joined(game));
        Outcome::ShowGame
    };
    match (arrival, cx.store.library().slot(game.setup().id)) {
        (Arrival::Finished, _) => {
            Outcome::open(Message::new(say!("not_restored"), say!("link_finished")))
        }
        (Arrival::Diverged, Some(own)) => {
            let (text, second) =
                (say!("diverged_text", slot_progress(&Slot::from(game.clone()))), game.clone());
            let question = Question::open(say!("diverged_title"), text).about(own);
            let question =
                question.answer("confirm", say!("diverged_yes"), Tone::Primary, move |cx| {
                    join(game, cx)
                });
            Outcome::open(question.answer("keep", say!("diverged_both"), Tone::Plain, |cx| {
                cx.store.start_keeping(cx.store.library().forked(second));
                Outcome::ShowGame
            }))
        }
        _ => join(game, cx),
    }
}
