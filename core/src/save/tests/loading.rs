//! A game's moves are read only when it is played.

use super::damage::{change, salvages};
use super::*;
use crate::save::files::PROFILE;
use crate::save::recovery::Salvage;

const DAILY_JOURNAL: &str = "game-2.journal";

#[test]
fn opening_lists_every_game_as_it_stands_and_reads_only_the_current_ones_moves() {
    let (disk, game) =
        (Simulated::default(), |id| played(id, Origin::Imported, 200 * (id as usize % 2)));
    let mut store = disk.open();
    (1..=20).for_each(|id| store.start(game(id)));
    store.sync().unwrap();
    assert_eq!(store.library().under_way().filter(|slot| slot.game().is_some()).count(), 8);

    let disk = disk.killed();
    let mut store = disk.open();
    let shelf =
        disk.state().medium.list().into_iter().find(|name| name.starts_with("shelf-")).unwrap();
    let [profile, shelf, current] = [PROFILE, shelf.as_str(), "game-20.journal"]
        .map(|it| disk.state().medium.size(it).unwrap());
    let probe = 4096;
    assert_eq!(disk.state().bytes_read, 2 * profile + shelf + current + probe);
    assert!(
        store
            .library()
            .under_way()
            .map(Slot::summary)
            .eq((1..=20).map(|id| Slot::from(game(id)).summary()))
    );
    assert!(store.library().under_way().map(Slot::is_touched).eq((1..=20).map(|id| id % 2 == 1)));

    assert!(store.resume(GameId(3)) && store.current() == Some(&game(3)));
    make_a_move(&mut store);
    assert!(disk.killed().open().current() == store.current());
}

#[test]
fn damage_to_a_game_that_is_not_loaded_is_told_of_when_it_is_continued() {
    let disk = lived_in();
    let damaged = change(&disk, DAILY_JOURNAL, |file| *file.iter_mut().nth_back(1).unwrap() ^= 1);
    let mut store = disk.open();
    assert!(store.resume(GameId(2)));
    assert!(matches!(salvages(&mut store)[..], [Salvage::Board { clock_ms: 1.. }]));
    work(&mut store);
    assert_eq!(disk.state().medium.read("damaged-1-game-2.journal").unwrap(), damaged);
    assert_durable(&disk, &store);
}

#[test]
fn a_game_that_cannot_be_read_is_not_continued_and_is_kept_until_it_can_be() {
    let disk = lived_in();
    disk.state().unreadable.insert(DAILY_JOURNAL.to_owned());
    let mut store = disk.open();
    assert!(!store.resume(GameId(2)));
    assert!(store.take_recoveries()[0].text().english.contains(DAILY_JOURNAL));
    win(&mut store);
    assert_eq!(store.sync(), Ok(()));

    disk.state().unreadable.clear();
    assert!(store.resume(GameId(2)) && store.current() == Some(&played(2, DAILY, 5)));
}

#[test]
fn a_journal_that_vanishes_before_it_is_loaded_gives_back_its_board() {
    let disk = lived_in();
    let mut store = disk.open();
    disk.state().medium.remove(DAILY_JOURNAL).unwrap();
    store.set_settings(Settings::default());
    let had = played(2, DAILY, 5);
    assert_eq!(salvages(&mut store), [Salvage::Board { clock_ms: had.clock_ms() }]);
    assert_eq!(
        disk.killed().open().contents().library.game(GameId(2)).unwrap().board(),
        had.board()
    );
}
