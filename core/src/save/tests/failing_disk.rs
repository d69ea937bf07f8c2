//! Play goes on while the disk is full, read-only or unreadable, and saving catches up.

use super::*;
use crate::game::Action;
use crate::save::files::PROFILE;
use crate::save::rig::games::next;
use crate::save::rig::simulated::Fault;

const CAUSES: [(Fault, SaveError); 2] =
    [(Fault::Full, SaveError::DiskFull), (Fault::ReadOnly, SaveError::ReadOnly)];

fn wait_a_second(store: &mut Store) {
    store.act(next(store.current().unwrap(), Action::Clock)).unwrap();
}

#[test]
fn a_full_or_read_only_disk_stops_no_play_and_harms_no_save() {
    for (fault, cause) in CAUSES {
        let disk = lived_in();
        let mut store = disk.open();
        let saved = kept(&store);
        disk.fail(fault);
        win(&mut store);
        store.start(fresh(4, MAIN));
        store.set_settings(Settings::default());
        make_a_move(&mut store);
        assert_eq!((store.sync(), store.failure()), (Err(cause.clone()), Some(cause.clone())));
        assert_eq!(wins_and_losses(&store), (2, 0));
        assert!(disk.killed().open().contents() == saved);

        disk.mend();
        wait_a_second(&mut store);
        assert_eq!(store.failure(), None);
        work(&mut store);
        assert_durable(&disk, &store);
    }
}

#[test]
fn a_folder_that_cannot_be_written_opens_with_its_games_and_says_so_at_once() {
    for (fault, cause) in CAUSES {
        for disk in [lived_in(), Simulated::default()] {
            let saved = kept(&disk.killed().open());
            disk.fail(fault);
            let store = disk.open();
            assert_eq!(store.failure(), Some(cause.clone()));
            assert!(store.contents() == saved);
        }
    }
}

#[test]
fn closing_is_a_last_chance_to_catch_up() {
    let disk = lived_in();
    let mut store = disk.open();
    disk.fail(Fault::Full);
    make_a_move(&mut store);
    let played = kept(&store);
    disk.mend();
    drop(store);
    assert!(disk.open().contents() == played);
}

#[test]
fn a_move_on_a_full_disk_does_not_rewrite_the_game() {
    let disk = Simulated::default();
    let mut store = disk.open();
    store.start(played(1, MAIN, 2000));
    disk.fail(Fault::Full);
    disk.state().bytes_written = 0;
    (0..10).for_each(|_| wait_a_second(&mut store));
    assert!(disk.state().bytes_written < 10 * 5000);
}

#[test]
fn a_failed_sync_is_made_good_by_writing_the_game_again() {
    let disk = lived_in();
    let mut store = disk.open();
    make_a_move(&mut store);
    let job = store.begin_sync().unwrap();
    disk.fail(Fault::Refuses);
    store.finish_sync(job.run());
    assert!(store.failure().is_some());
    disk.mend();
    assert_eq!(store.sync(), Ok(()));
    assert_durable(&disk, &store);
}

#[test]
fn nothing_is_written_over_a_file_that_cannot_be_read_yet() {
    for name in [PROFILE, "game-3.journal"] {
        let disk = lived_in();
        let files = disk.state().medium.files();
        disk.state().unreadable.insert(name.to_owned());
        let mut store = disk.open();
        assert!(store.failure().unwrap().to_string().contains(name));
        store.start(fresh(4, DAILY));
        make_a_move(&mut store);
        assert!(disk.state().medium.files() == files);

        disk.state().unreadable.clear();
        assert_eq!(store.sync(), Ok(()));
        assert!(store.contents().library.game(GameId(3)) == Some(&played(3, MAIN, 20)));
        assert_eq!((under_way(&store), current(&store)), (vec![3, 2, 4], Some(GameId(4))));
        assert_eq!((wins_and_losses(&store), store.take_recoveries()), ((1, 0), vec![]));
        assert_durable(&disk, &store);
    }
}

/// As on a phone that starts the app before its first unlock.
#[test]
fn games_played_while_nothing_could_be_read_join_the_saved_ones() {
    let disk = lived_in();
    let names = disk.state().medium.list();
    disk.state().unreadable.extend(names);
    disk.fail(Fault::ReadOnly);
    let mut store = disk.open();
    store.start(fresh(4, MAIN));
    win(&mut store);
    store.start(fresh(5, MAIN));

    disk.state().unreadable.clear();
    disk.mend();
    assert_eq!(store.sync(), Ok(()));
    // Nobody gave up the main game that was saved, so it gets a slot of its own.
    assert_eq!((under_way(&store), wins_and_losses(&store)), (vec![5, 2, 3], (2, 0)));
    assert_eq!(store.settings(), left_handed());
    assert_durable(&disk, &store);
}

#[test]
fn a_file_that_stays_unreadable_is_set_aside_so_that_saving_can_go_on() {
    let disk = lived_in();
    let name = "game-3.journal";
    let file = disk.state().medium.read(name).unwrap();
    disk.state().unreadable.insert(name.to_owned());
    let mut store = disk.open();
    store.set_settings(Settings::default());
    (0..3).for_each(|_| work(&mut store));
    assert_eq!((store.failure(), store.take_recoveries().len()), (None, 1));
    assert_eq!(disk.state().medium.read("damaged-1-game-3.journal").unwrap(), file);
    assert!(disk.killed().open().contents() == store.contents());
}
