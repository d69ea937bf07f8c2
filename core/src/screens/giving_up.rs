//! The questions before a new game takes another's place.

use super::question::Question;
use super::screen::Outcome;
use super::starting::{play_fresh, play_fresh_keeping};
use crate::context::Context;
use crate::game::{Game, GivenUp, Newcomer};
use crate::ui::control::Tone;
use crate::words::{Text, say};

/// PLAY: a main game of the chosen level.
pub(super) fn ask_then_play(cx: &mut Context) -> Outcome {
    let level = cx.store.settings().level;
    let Some(old) = cx.store.library().given_up_by(Newcomer::Fresh(level)) else {
        return play_fresh(cx);
    };
    let question = Question::new(say!("abandon_title"), cost(old), say!("abandon_yes"), play_fresh);
    Outcome::open(offering_to_keep(question, old, play_fresh_keeping))
}

/// A saved game from a file.
pub(super) fn ask_then_start(game: Game, cx: &mut Context) -> Outcome {
    let starter = |keep: bool| {
        let game = game.clone();
        move |cx: &mut Context| {
            cx.stop_clock();
            if keep {
                cx.store.start_keeping(game)
            } else {
                cx.store.start(game)
            }
            Outcome::ShowGame
        }
    };
    let (library, title) = (cx.store.library(), say!("restore_title"));
    let copy = library.unfinished().find(|slot| slot.id() == game.setup().id);
    let overwrites = copy.map(|_| say!("overwrite_text"));
    Outcome::open(match (library.given_up_by(Newcomer::Game(&game)), copy) {
        (Some(old), _) => {
            let question = Question::new(title, cost(old), say!("restore_yes"), starter(false));
            offering_to_keep(question.listing(Vec::from_iter(overwrites)), old, starter(true))
        }
        (None, Some(copy)) => {
            Question::new(title, say!("overwrite_text"), say!("overwrite_yes"), starter(false))
                .about(copy)
        }
        (None, None) => return starter(false)(cx),
    })
}

fn cost(old: GivenUp) -> Text {
    let level = old.slot.main_level().unwrap_or_default().name();
    match old {
        GivenUp { is_loss: false, .. } => say!("abandon_replay_text"),
        GivenUp { can_keep: true, .. } => say!("keep_text", level),
        GivenUp { .. } => say!("abandon_text", level),
    }
}

fn offering_to_keep(
    question: Question,
    old: GivenUp,
    keep: impl FnOnce(&mut Context) -> Outcome + Send + 'static,
) -> Question {
    let question = question.about(old.slot);
    if old.can_keep { question.answer("keep", say!("keep"), Tone::Primary, keep) } else { question }
}
