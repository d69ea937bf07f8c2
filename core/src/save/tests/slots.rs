//! Which games are kept, and what each way of ending one counts as.

use super::*;
use crate::game::{Action, Record};
use crate::puzzle::Code;
use crate::save::rig::games::SHARED;

fn with_every_kind_of_game() -> (Simulated, Store) {
    let disk = Simulated::default();
    let mut store = disk.open();
    for (id, origin) in (1..).zip([DAILY, MAIN, SHARED, Origin::Imported, Origin::Imported]) {
        store.start(fresh(id, origin));
        (0..id).for_each(|_| make_a_move(&mut store));
    }
    (disk, store)
}

#[test]
fn daily_shared_and_imported_games_have_slots_and_never_abandon_the_main_game() {
    let mut store = with_every_kind_of_game().0.open();
    assert_eq!((under_way(&store), wins_and_losses(&store)), (vec![2, 1, 3, 4, 5], (0, 0)));
    assert_eq!(current(&store), Some(GameId(5)));
    for id in 1..=5 {
        assert!(store.resume(GameId(id)));
        assert_eq!(store.current().unwrap().history().len() as u64, id);
    }
    assert!(!store.resume(GameId(6)));
}

#[test]
fn a_new_main_game_abandons_the_old_one_as_a_loss_and_no_other() {
    let (disk, mut store) = with_every_kind_of_game();
    store.start(fresh(6, MAIN));
    assert_eq!((under_way(&store), wins_and_losses(&store)), (vec![6, 1, 3, 4, 5], (0, 1)));
    work(&mut store);
    assert_durable(&disk, &store);
}

#[test]
fn an_imported_game_stays_out_of_the_statistics() {
    let (disk, mut store) = with_every_kind_of_game();
    win(&mut store);
    store.start(new_game(6, Origin::Imported, MistakeMode::ThreeLives));
    lose(&mut store);
    assert_eq!(*disk.killed().open().statistics(), Default::default());
}

#[test]
fn discarding_a_slot_counts_nothing_and_cannot_take_the_main_game() {
    let (disk, mut store) = with_every_kind_of_game();
    [5, 2, 1].into_iter().for_each(|id| store.discard(GameId(id)));
    assert_eq!((under_way(&store), wins_and_losses(&store)), (vec![2, 3, 4], (0, 0)));
    assert_eq!(current(&store), Some(GameId(2)));
    work(&mut store);
    assert_durable(&disk, &store);
    let names = disk.state().medium.list();
    assert_eq!(names.iter().filter(|name| name.starts_with("game-")).count(), 3);
}

#[test]
fn a_won_game_counts_once_and_does_not_come_back() {
    let (mut disk, mut store) = with_every_kind_of_game();
    store.resume(GameId(1));
    win(&mut store);
    for _ in 0..3 {
        disk = disk.killed();
        let store = disk.open();
        assert_eq!((under_way(&store), wins_and_losses(&store)), (vec![2, 3, 4, 5], (1, 0)));
        let day = store.statistics().last_daily[Level::Hard as usize];
        assert_eq!(day.unwrap().to_string(), "2026-02-28");
    }
}

#[test]
fn restoring_a_copy_of_the_main_game_is_no_loss() {
    let mut store = lived_in().open();
    store.start(played(3, MAIN, 7));
    assert_eq!((under_way(&store), wins_and_losses(&store)), (vec![3, 2], (1, 0)));
    assert!(store.current() == Some(&played(3, MAIN, 7)));
}

#[test]
fn a_game_that_was_counted_can_be_restored_but_is_not_counted_again() {
    let disk = Simulated::default();
    disk.open().start(fresh(1, MAIN));
    for _ in 0..2 {
        let mut store = disk.open();
        store.start(fresh(1, MAIN));
        win(&mut store);
        assert_eq!(wins_and_losses(&store), (1, 0));
    }
}

#[test]
fn a_game_that_is_carried_on_is_saved_and_stays_one_loss() {
    let disk = Simulated::default();
    let mut store = disk.open();
    store.start(new_game(1, MAIN, MistakeMode::ThreeLives));
    lose(&mut store);
    store.set_settings(left_handed());
    store.act(Record { clock_ms: 0, action: Action::CarryOn }).unwrap();
    make_a_move(&mut store);

    let mut store = disk.killed().open();
    assert_eq!((under_way(&store), wins_and_losses(&store)), (vec![1], (0, 1)));
    win(&mut store);
    assert_eq!(wins_and_losses(&store), (0, 1));
}

fn main_game(id: u64, level: Level) -> Game {
    fresh(id, Origin::Main(Code::of_generator(1, level, id)))
}

#[test]
fn each_level_can_keep_a_game_and_a_new_one_gives_up_just_one() {
    let disk = Simulated::default();
    let mut store = disk.open();
    for (id, level) in (1..).zip([Level::Easy, Level::Normal, Level::Hard]) {
        store.start_keeping(main_game(id, level));
    }
    let mut store = disk.killed().open();
    assert_eq!((under_way(&store), wins_and_losses(&store)), (vec![3, 2, 1], (0, 0)));
    assert_eq!(Backup::parse(backup_text(&store).as_bytes()).unwrap().games(), 3);

    store.start_keeping(main_game(4, Level::Easy));
    store.start(main_game(5, Level::Normal));
    assert_eq!(under_way(&store), [5, 4, 3]);
    store.resume(GameId(3));
    store.start(main_game(6, Level::Crazy));
    assert_eq!(under_way(&store), [6, 5, 4]);
    assert_eq!(store.statistics().levels.map(|at| at.losses), [1, 1, 1, 0, 0]);
}

#[test]
fn the_games_are_remembered_in_the_order_last_played() {
    let (disk, mut store) = with_every_kind_of_game();
    [3, 2].into_iter().for_each(|id| assert!(store.resume(GameId(id))));
    assert!(disk.killed().open().library().recent().map(|slot| slot.id().0).eq([2, 3, 5, 4, 1]));
}

#[test]
fn opening_a_finished_saved_game_leaves_the_game_under_way_alone() {
    let mut store = lived_in().open();
    store.start(won(fresh(4, MAIN)));
    assert_eq!((under_way(&store), wins_and_losses(&store)), (vec![3, 2], (2, 0)));
    assert_eq!(current(&store), Some(GameId(4)));
}
