//! Games that pile up over years cost an opening and a commit little, and survive damage to their list.

use super::damage::{change, salvages};
use super::*;
use crate::save::recovery::Salvage;

fn with_games(count: u64) -> Simulated {
    let (disk, mut contents) = (Simulated::default(), Contents::default());
    contents
        .library
        .games
        .extend((1..=count).map(|id| Slot::from(played(id, Origin::Imported, 1))));
    contents.library.current = Some(GameId(count));
    replace(&mut disk.open(), Backup::of(contents)).unwrap();
    disk
}

fn shelves(disk: &Simulated) -> usize {
    disk.state().medium.list().iter().filter(|name| name.starts_with("shelf-")).count()
}

#[test]
fn a_setting_and_continuing_an_old_game_write_little_however_many_games_are_kept() {
    let disk = with_games(1000);
    let mut store = disk.open();
    let written = |store: &mut Store, act: fn(&mut Store)| {
        disk.state().bytes_written = 0;
        act(store);
        work(store);
        disk.state().bytes_written
    };
    assert!(written(&mut store, |store| store.set_settings(left_handed())) < 16_000);
    assert!(written(&mut store, |store| assert!(store.resume(GameId(100)))) < 80_000);
    assert_durable(&disk, &store);
}

#[test]
fn shelves_keep_the_order_of_play_and_do_not_splinter() {
    let disk = with_games(150);
    let mut store = disk.open();
    for id in (1..150).step_by(2) {
        assert!(store.resume(GameId(id)));
        store.start(fresh(1000 + id, Origin::Imported));
        store.discard(GameId(id + 1));
    }
    store.sync().unwrap();
    assert!(shelves(&disk) <= 4, "{}", shelves(&disk));
    assert_durable(&disk, &store);
}

#[test]
fn a_damaged_or_missing_shelf_costs_no_game() {
    for is_missing in [false, true] {
        let disk = with_games(80);
        let mut games = kept(&disk.open()).library.games;
        match is_missing {
            true => disk.state().medium.remove("shelf-1.page").unwrap(),
            false => _ = change(&disk, "shelf-1.page", |file| file[700] ^= 1),
        }
        let mut store = disk.open();
        assert_eq!(salvages(&mut store), [Salvage::List]);
        let mut found = store.contents().library.games;
        [&mut games, &mut found].into_iter().for_each(|games| games.sort_by_key(Slot::id));
        assert!(found == games);
        assert_durable(&disk, &store);
    }
}

#[test]
fn a_kill_or_a_power_cut_while_shelves_change_loses_no_game() {
    let (disk, mut dice) = (with_games(20), crate::save::rig::games::Dice(1));
    let mut store = disk.open();
    let mut states = vec![kept(&store)];
    disk.state().instants = Some(Vec::new());
    store.resume(GameId(3));
    states.push(kept(&store));
    store.discard(GameId(4));
    states.push(kept(&store));
    store.sync().unwrap();
    for medium in disk.state().instants.take().unwrap() {
        for medium in [medium.after_power_cut(&mut dice), medium.synced_only(), medium] {
            // Opening tidies up, and a power cut may follow that too.
            let disk = Simulated::new(medium);
            std::mem::forget(disk.open());
            let mut store = Simulated::new(disk.state().medium.synced_only()).open();
            assert!(states.contains(&store.contents()) && store.take_recoveries().is_empty());
        }
    }
}
