//! Every finished game is kept, and damage to that record harms nothing else.

use super::damage::{change, salvages};
use super::*;
use crate::game::Date;
use crate::game::history::Outcome;
use crate::game::{PastGame, PuzzleKey, Standing};
use crate::save::format::line;
use crate::save::recovery::Salvage;
use crate::save::rig::games::CODE;

/// Each is given up for the next, and the last is under way.
fn after_games(count: u64) -> Simulated {
    let disk = Simulated::default();
    let mut store = disk.open();
    (1..=count + 1).for_each(|id| store.start(played(id, MAIN, 2)));
    disk
}

#[test]
fn each_ending_is_kept_with_its_figures_and_can_be_watched() {
    let (disk, date) = (Simulated::default(), Date::new(2026, 12, 25));
    let mut store = disk.open();
    store.set_today(date);
    store.start(played(1, MAIN, 30));
    store.start(new_game(2, MAIN, MistakeMode::ThreeLives));
    lose(&mut store);
    store.start(won(fresh(3, Origin::Imported)));

    let store = disk.killed().open();
    let lost = PastGame {
        id: GameId(2),
        puzzle: PuzzleKey::of(&fresh(2, MAIN).setup().givens),
        date,
        code: Some(CODE),
        mode: MistakeMode::ThreeLives,
        outcome: Outcome::Lost,
        time_ms: 3000,
        mistakes: 3,
        assisted: false,
        standing: Standing::Ranked,
        turn: 20_261_225_001,
        solved: false,
        saw_solution: false,
        graded: None,
        name: None,
    };
    assert_eq!(store.history()[1], lost);
    let endings = Vec::from_iter(store.history().iter().map(|past| (past.outcome, past.level())));
    let hard = Some(Level::Hard);
    assert_eq!(endings, [(Outcome::Abandoned, hard), (Outcome::Lost, hard), (Outcome::Won, None)]);
    assert!(store.watch(GameId(1)) == Some(played(1, MAIN, 30)));
    assert!(store.watch(GameId(3)) == Some(won(fresh(3, Origin::Imported))));
}

#[test]
fn only_the_latest_hundred_keep_their_moves_and_a_result_costs_no_more_as_the_history_grows() {
    let disk = after_games(405);
    let mut store = disk.open();
    assert!(store.history().iter().map(|past| past.id.0).eq(1..=405));
    assert!((1..=406).filter(|&id| store.watch(GameId(id)).is_some()).eq(306..=405));
    let names = disk.state().medium.list();
    assert_eq!(names.iter().filter(|name| name.starts_with("recording-")).count(), 100);
    assert!(Backup::parse(backup_text(&store).as_bytes()).unwrap().loaded() == kept(&store));

    disk.state().bytes_written = 0;
    win(&mut store);
    assert!(disk.state().bytes_written < 15_000);
}

#[test]
fn totals_from_before_the_history_stay_and_are_added_to() {
    let disk = released::folder("v1");
    let mut store = disk.open();
    assert_eq!((wins_and_losses(&store), store.history().len()), ((3, 1), 0));
    store.start(won(fresh(1, MAIN)));
    let store = disk.killed().open();
    assert_eq!((wins_and_losses(&store), store.history().len()), ((4, 1), 1));
}

#[test]
fn a_page_cut_or_flipped_anywhere_gives_back_its_intact_games_and_harms_nothing_else() {
    let (sound, page) = (after_games(4), "history-4.page");
    let (whole, file) = (kept(&sound.open()), sound.state().medium.read(page).unwrap());
    for place in 0..file.len() {
        let disk = sound.killed();
        let damaged = change(&disk, page, |file| match place % 2 {
            0 => file.truncate(place),
            _ => file[place] ^= 1 << (place / 2 % 8),
        });
        let mut intact =
            line::split(&file).skip(1).map(|it| line::split(&damaged).any(|l| l == it));
        let mut expected = whole.clone();
        expected.library.history.retain(|_| intact.next().unwrap());
        expected.library.trim_recordings();

        let mut store = disk.open();
        assert!(store.contents() == expected, "at {place}");
        assert_eq!(salvages(&mut store), [Salvage::History], "at {place}");
        assert_eq!(disk.state().medium.read(&format!("damaged-1-{page}")).unwrap(), damaged);
        assert_durable(&disk, &store);
    }
}

#[test]
fn a_page_that_vanished_spares_the_other_pages() {
    let disk = after_games(203);
    disk.state().medium.remove("history-200.page").unwrap();
    let mut store = disk.open();
    assert!(store.history().iter().map(|past| past.id.0).eq(201..=203));
    assert_eq!((wins_and_losses(&store), salvages(&mut store)), ((0, 203), vec![Salvage::History]));
}

#[test]
fn the_history_outlives_both_copies_of_the_profile() {
    let disk = after_games(3);
    let history = disk.open().history().to_vec();
    for name in ["samurai.profile", "samurai.profile.copy"] {
        disk.state().medium.remove(name).unwrap();
    }
    let store = disk.open();
    assert_eq!((store.history(), under_way(&store)), (&history[..], vec![4]));
}

#[test]
fn a_damaged_recording_cannot_be_watched_and_costs_nothing_else() {
    let disk = after_games(2);
    let mut expected = kept(&disk.open());
    expected.library.recordings.remove(&GameId(1));
    change(&disk, "recording-1.journal", |file| *file.iter_mut().nth_back(1).unwrap() ^= 1);
    let store = disk.open();
    assert!(store.watch(GameId(1)).is_none());
    assert!(Backup::parse(backup_text(&store).as_bytes()).unwrap().loaded() == expected);
}
