//! The ways into a game, which several screens share.

use super::message::Message;
use super::screen::{Outcome, Work};
use crate::board::{Board, Cell};
use crate::context::Context;
use crate::context::request::{Answer, Request};
use crate::game::Slot;
use crate::game::{Game, GameId, MistakeMode, Origin, Setup};
use crate::puzzle::{Code, Name, unique_solution};
use crate::words::say;

/// Makes the code's puzzle and starts it.
///
/// `printed` are the givens that came with a shared code. They win if the two disagree.
pub(crate) fn generate(
    code: Code,
    origin: Origin,
    mistakes: MistakeMode,
    printed: Option<Board>,
) -> Outcome {
    make_then(code, move |givens, solution, cx| {
        if let Some(printed) = printed.filter(|printed| *printed != givens) {
            return play_givens(printed, None, cx);
        }
        cx.begin(origin, mistakes, givens, solution);
        Outcome::ShowGame
    })
}

/// Starts a main game of the chosen level, in place of the one that is in its way.
pub(super) fn play_fresh(cx: &mut Context) -> Outcome {
    let settings = cx.store.settings();
    let code = cx.next_code(settings.level);
    generate(code, Origin::Main(code), settings.mistakes, None)
}

/// The same, but the games of other levels are kept for later.
pub(super) fn play_fresh_keeping(cx: &mut Context) -> Outcome {
    let code = cx.next_code(cx.store.settings().level);
    make_then(code, move |givens, solution, cx| {
        let setup = cx.setup(Origin::Main(code), givens, None);
        cx.stop_clock();
        cx.store.start_keeping(Game::new(setup, solution));
        Outcome::ShowGame
    })
}

/// `then` gets the code's givens and solution.
fn make_then(
    code: Code,
    then: impl FnOnce(Board, Board, &mut Context) -> Outcome + Send + 'static,
) -> Outcome {
    Outcome::Work(Box::new(Work {
        request: Request::Puzzle(code),
        title: say!("generating"),
        subtitle: code.level().name(),
        then: Box::new(|answer, cx| {
            let Answer::Puzzle { givens, solution } = answer else { return Outcome::Stay };
            then(*givens, *solution, cx)
        }),
    }))
}

/// A puzzle that is already under way is continued, not begun again.
pub(super) fn play_code(code: Code, printed: Option<Board>, cx: &mut Context) -> Outcome {
    let origin = cx.store.library().origin_of(code);
    let same = |setup: &Setup| match &printed {
        Some(givens) => setup.givens == *givens,
        None => setup.origin.code() == Some(code),
    };
    resume_where(same, cx)
        .unwrap_or_else(|| generate(code, origin, cx.store.settings().mistakes, printed))
}

pub(super) fn play_givens(givens: Board, name: Option<Name>, cx: &mut Context) -> Outcome {
    let cause = match unique_solution(&givens) {
        Err(cause) => cause.text(),
        Ok(_) if givens.count() == Cell::COUNT => say!("already_full"),
        Ok(solution) => {
            return resume_where(|setup| setup.givens == givens, cx).unwrap_or_else(|| {
                cx.start(Game::new(cx.setup(Origin::Imported, givens, name), solution));
                Outcome::ShowGame
            });
        }
    };
    Outcome::open(Message::new(say!("cannot_play"), cause))
}

pub(super) fn under_way(wanted: impl Fn(&Setup) -> bool, cx: &Context) -> Option<GameId> {
    let mut setups = cx.store.library().under_way().map(Slot::setup);
    setups.find(|setup| wanted(setup)).map(|setup| setup.id)
}

/// `None` if there is no such game.
pub(super) fn resume_where(wanted: impl Fn(&Setup) -> bool, cx: &mut Context) -> Option<Outcome> {
    under_way(wanted, cx).map(|id| resume(id, cx))
}

pub(super) fn resume(id: GameId, cx: &mut Context) -> Outcome {
    if cx.resume(id) { Outcome::ShowGame } else { Outcome::Stay }
}

/// Plays on, unranked, in a game that was lost.
pub(super) fn carry_on(id: GameId, cx: &mut Context) -> Outcome {
    cx.stop_clock();
    if cx.store.carry_on(id) { Outcome::ShowGame } else { Outcome::Stay }
}
