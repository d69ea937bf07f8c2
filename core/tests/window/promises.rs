//! What a question or a row says would happen is what happens.

use std::collections::BTreeSet;

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use samurai_core::*;

use crate::shell::*;

fn item(shell: &Shell, id: &str) -> Option<Item> {
    shell.controls().into_iter().find(|item| item.id == id)
}

fn games_under_way(shell: &Shell) -> usize {
    Backup::parse(shell.session.export_backup().unwrap().text.as_bytes()).unwrap().games()
}

fn press_and_work(shell: &mut Shell, id: &str) {
    shell.press(id);
    shell.send(Input::Work);
}

/// Enters wrong digits until the game is lost, if it can be. Says whether it was.
fn try_to_lose(shell: &mut Shell) -> bool {
    let (row, column, right) = shell.answers()[0];
    for wrong in (1..=9).filter(|&digit| digit != right).take(3) {
        shell.session.place_digit(row * 21 + column, wrong).ok();
    }
    let lost = shell.session.undo().is_err();
    if !lost {
        shell.session.erase(row * 21 + column).unwrap();
    }
    lost
}

fn today(mut shell: Shell) -> Shell {
    shell.send(Input::Today { year: 2026, month: 12, day: 12 });
    shell
}

/// Starts a main game, and returns what was promised.
fn new_puzzle(shell: &mut Shell, rng: &mut TestRng) -> &'static str {
    let (losses, games) = (shell.losses(), games_under_way(shell));
    shell.press(if rng.next_u32().is_multiple_of(3) { "level_normal" } else { "level_easy" });
    shell.press("play");
    let (asks, keeps) = (
        shell.screen() == "question",
        item(shell, "keep").is_some() && rng.next_u32().is_multiple_of(2),
    );
    if asks {
        assert!(shell.page().unwrap().subtitle.as_ref().is_some_and(|it| it.contains("% filled")));
        assert_eq!(shell.controls()[0].id, "cancel");
        assert!(shell.paragraphs()[0].contains("as a loss"));
        shell.press(if keeps { "keep" } else { "confirm" });
    }
    shell.send(Input::Work);
    let given_up = asks && !keeps;
    assert_eq!(
        (shell.losses() - losses, games_under_way(shell) + usize::from(given_up)),
        (given_up.into(), games + 1)
    );
    match rng.next_u32() % 3 {
        0 if try_to_lose(shell) => {}
        _ => shell.fill(2),
    }
    ["no question", "kept", "a loss"][usize::from(asks) + usize::from(given_up)]
}

#[test]
fn a_new_game_costs_a_loss_exactly_when_its_question_says_so() {
    let (mut rng, mut seen) = (TestRng::deterministic_rng(RngAlgorithm::ChaCha), BTreeSet::new());
    let mut shell = Shell::new(393.0, 760.0);
    for _ in 0..16 {
        shell.press(if rng.next_u32().is_multiple_of(2) {
            "mistakes_unlimited"
        } else {
            "mistakes_three_lives"
        });
        seen.insert(new_puzzle(&mut shell, &mut rng));
        shell.send(Input::Daily);
        shell.press("back");
    }
    assert_eq!(seen.len(), 3);
}

#[test]
fn a_daily_that_was_only_opened_takes_the_mode_that_its_row_shows() {
    let mut shell = today(Shell::new(393.0, 760.0));
    ["mistakes_three_lives", "daily"].iter().for_each(|id| shell.press(id));
    press_and_work(&mut shell, "daily_easy");
    shell.wait(9000);
    shell.send(Input::Daily);
    shell.press("mistakes_unlimited");
    assert_eq!(item(&shell, "daily_easy").unwrap().detail.unwrap(), "Not started");
    press_and_work(&mut shell, "daily_easy");
    assert_eq!((shell.session.frame().clock_ms, try_to_lose(&mut shell)), (0, false));
    shell.send(Input::Daily);
    shell.press("mistakes_three_lives");
    assert!(item(&shell, "daily_easy").unwrap().detail.unwrap().ends_with("Unlimited mistakes"));
}

#[test]
fn a_lost_daily_says_so_and_counts_for_its_day_once_it_is_carried_on_and_finished() {
    let mut shell = today(Shell::new(393.0, 760.0));
    ["mistakes_three_lives", "daily"].iter().for_each(|id| shell.press(id));
    press_and_work(&mut shell, "daily_easy");
    let (row, column, _) = shell.answers()[0];
    assert!(try_to_lose(&mut shell));

    let mut shell = today(shell.reopened());
    shell.press("daily");
    for id in ["daily_easy", "day_2026-12-12"] {
        let item = item(&shell, id).unwrap();
        assert!(
            item.spoken.contains("Out of lives")
                || item.detail.is_some_and(|it| it == "Out of lives")
        );
    }
    ["daily_easy", "carry_on"].iter().for_each(|id| shell.press(id));
    shell.session.erase(row * 21 + column).unwrap();
    shell.fill(369);
    let shell = today(shell.reopened());
    assert_eq!(
        (item(&shell, "daily_featured").unwrap().detail.unwrap(), shell.losses()),
        ("Crazy · 1-day streak".into(), 1)
    );
}

#[test]
fn a_deleted_game_comes_back_with_its_moves() {
    let mut shell = Shell::new(393.0, 760.0);
    shell.import(Shell::playing(MistakeMode::Unlimited).givens());
    shell.fill(3);
    let mut shell = shell.reopened();
    let game = shell.session.serialize();
    ["games", "discard_0", "confirm"].iter().for_each(|id| shell.press(id));
    assert!(item(&shell, "continue").is_none());
    shell.press("undo_discard");
    assert_eq!(shell.reopened().session.serialize(), game);
}
