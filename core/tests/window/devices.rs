//! Games, positions and backups that go from one window to another.

use samurai_core::*;

use crate::shell::*;

const SITE: &str = "https://example.org/#";

fn device() -> Shell {
    let mut shell = Shell::new(393.0, 760.0);
    shell.send(Input::Site { address: SITE.into() });
    shell
}

fn playing() -> Shell {
    let mut shell = Shell::playing(MistakeMode::Unlimited);
    shell.send(Input::Site { address: SITE.into() });
    shell.fill(5);
    shell
}

fn shared(shell: &mut Shell, controls: &[&str]) -> String {
    controls.iter().for_each(|id| shell.press(id));
    let Effect::Share { text } = shell.last.effects[0].clone() else { panic!("nothing shared") };
    assert!(text.starts_with(SITE), "{text}");
    shell.send(Input::Continue);
    text
}

fn hand_over(from: &mut Shell, to: &mut Shell) {
    to.import(shared(from, &["menu", "hand_over", "share_link"]));
}

fn digits(shell: &Shell) -> Vec<i32> {
    shell.session.frame().cells.iter().map(|cell| cell.digit).collect()
}

fn offers(shell: &Shell, id: &str) -> bool {
    shell.controls().iter().any(|item| item.id == id)
}

#[test]
fn a_game_goes_to_another_device_and_back_and_is_won_once_with_its_best_time() {
    let (mut phone, mut desk) = (playing(), device());
    phone.wait(5000);
    hand_over(&mut phone, &mut desk);
    assert_eq!((desk.screen(), digits(&desk)), ("play", digits(&phone)));
    desk.fill(5);
    hand_over(&mut desk, &mut phone);
    assert_eq!((phone.screen(), digits(&phone)), ("play", digits(&desk)));
    phone.fill(369);
    hand_over(&mut desk, &mut phone);
    assert_eq!(phone.paragraphs(), ["This game has already ended on this device."]);
    let easy = phone.session.statistics()[0];
    assert!(easy.wins == 1 && easy.best_time_ms >= Some(5000));
}

#[test]
fn a_link_that_would_hide_entries_made_here_asks_and_both_can_be_kept() {
    let (mut phone, mut desk) = (playing(), device());
    hand_over(&mut phone, &mut desk);
    phone.fill(2);
    let (row, column, digit) = desk.answers().pop().unwrap();
    desk.session.place_digit(row * 21 + column, digit).unwrap();
    hand_over(&mut desk, &mut phone);
    phone.press("keep");
    assert_eq!(digits(&phone), digits(&desk));
    assert!(offers(&phone.reopened(), "continue_1"));
}

#[test]
fn a_friend_continues_from_the_entries_for_no_best_time_or_starts_fresh() {
    let mut sender = playing();
    let link = shared(&mut sender, &["menu", "share_position"]);
    for (answer, has_entries) in [("continue_from_here", true), ("start_fresh", false)] {
        let mut friend = device();
        friend.import(&link);
        friend.press(answer);
        assert_eq!(
            (friend.givens(), digits(&friend) == digits(&sender)),
            (sender.givens(), has_entries)
        );
        friend.fill(369);
        let easy = friend.session.statistics()[0];
        assert_eq!((easy.wins, easy.best_time_ms.is_none()), (1, has_entries));
    }
}

#[test]
fn an_imported_puzzle_is_shared_with_its_name_and_a_cut_link_changes_nothing() {
    let (mut sender, mut friend) = (device(), device());
    sender.import(format!("# Samurai Sudoku: Sunday 侍\n{}", grid_text(&playing().givens())));
    sender.press("skip_tour");
    let link = shared(&mut sender, &["menu", "share"]);
    friend.import(&link[..link.len() - 9]);
    assert!(friend.paragraphs()[0].contains("cut short") && friend.session.serialize().is_err());
    friend.import(&link);
    assert_eq!((friend.givens(), friend.title()), (sender.givens(), "Sunday 侍".into()));
}

#[test]
fn a_restore_says_what_it_adds_and_can_be_undone_after_a_restart() {
    let (mut phone, mut desk) = (playing(), device());
    phone.fill(369);
    phone.begin(Level::Easy, 2, MistakeMode::Unlimited);
    desk.begin(Level::Easy, 3, MistakeMode::Unlimited);
    desk.fill(369);
    let (backup, before) = (phone.session.export_backup().unwrap().text, desk.session.statistics());
    desk.import(&backup);
    assert_eq!(desk.paragraphs()[1..3], ["Finished games added: 1", "Unfinished games added: 1"]);
    desk.press("confirm");
    desk.import(&backup);
    assert_eq!(
        (desk.session.statistics()[0].wins, desk.paragraphs()),
        (2, vec!["Everything in this backup is already here."])
    );

    let mut desk = desk.reopened();
    ["preferences", "undo_restore", "confirm", "ok"].iter().for_each(|id| desk.press(id));
    assert!(desk.session.statistics() == before && !offers(&desk, "continue"));
}

#[test]
fn a_browser_that_may_clear_its_storage_offers_a_backup_until_one_is_made() {
    let mut shell = device();
    (1..=4).for_each(|seed| shell.begin(Level::Easy, seed, MistakeMode::Unlimited));
    let mut shell = shell.reopened();
    assert!(!offers(&shell, "export_backup"));
    shell.send(Input::StorageMayBeCleared);
    shell.press("export_backup");
    // A browser has no threads.
    assert_eq!(shell.window.take_job(), None);
    assert!(matches!(shell.send(Input::Tick).effects[0], Effect::Export { .. }));
    assert!(!offers(&shell, "export_backup"));
    shell.press("preferences");
    assert!(shell.paragraphs().concat().contains("Games under way: 1. Finished games: 3."));
}
