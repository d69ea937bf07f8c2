//! Generating on one thread while another goes on.

use std::thread;

use samurai_core::{GameStatus, Input, Level, MistakeMode, SessionError};

use crate::{answers, givens, playing, press};

#[test]
fn the_old_game_can_be_played_during_generation_and_is_kept_by_a_cancel() {
    // A puzzle may be ready before the cancel arrives; the next seed then tries again.
    let cancelled = (1..20).any(|seed| {
        let (session, _folder) = playing(Level::Easy);
        let (before, (cell, digit)) = (givens(&session.frame()), answers(&session.frame())[0]);
        let result = thread::scope(|scope| {
            let making = scope
                .spawn(|| session.new_game(Level::Einstein, MistakeMode::Unlimited, Some(seed)));
            while session.frame().status != GameStatus::Generating && !making.is_finished() {
                thread::yield_now();
            }
            session.place_digit(cell, digit).ok();
            session.cancel();
            making.join().unwrap()
        });
        if result == Err(SessionError::Cancelled) {
            let frame = session.frame();
            assert_eq!((frame.status, givens(&frame)), (GameStatus::Playing, before));
            assert!(frame.cells.iter().any(|view| view.index == cell && view.digit == digit));
            assert_eq!(session.statistics()[0].losses, 0);
        }
        result.is_err()
    });
    assert!(cancelled);
}

#[test]
fn a_puzzle_that_is_ready_in_the_background_waits_paused() {
    let (session, _folder) = crate::opened();
    press(&session, "level_easy");
    press(&session, "play");
    session.handle(Input::Background).unwrap();
    assert_eq!(session.handle(Input::Work).unwrap().status, GameStatus::Paused);
    session.advance_clock(60_000);
    assert_eq!(session.handle(Input::Continue).unwrap().clock_ms, 0);
}
