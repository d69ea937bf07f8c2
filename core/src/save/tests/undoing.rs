//! The last restore can be taken back, and at most one file is kept for that.

use super::limited_disk::{larger_backup, sweep};
use super::*;

/// A game that comes back does not get its old place in the list.
fn sorted(mut contents: Contents) -> Contents {
    contents.library.games.sort_by_key(Slot::id);
    contents
}

fn further_along() -> Backup {
    let mut store = lived_in().open();
    win(&mut store);
    store.resume(GameId(2));
    make_a_move(&mut store);
    store.restore(Restore::Merge(larger_backup())).unwrap();
    backup_of(&store)
}

fn kept_backups(disk: &Simulated) -> Vec<String> {
    Vec::from_iter(disk.state().medium.list().into_iter().filter(|name| name.ends_with(".json")))
}

#[test]
fn undoing_a_merge_or_a_replacement_after_a_restart_gives_back_what_was_there() {
    for restore in [Restore::Merge as fn(Backup) -> Restore, Restore::Replace] {
        for disk in
            [lived_in(), Simulated::default(), released::folder("v1"), released::folder("v2")]
        {
            let before = sorted(kept(&disk.open()));
            disk.open().restore(restore(further_along())).unwrap();
            let mut store = disk.open();
            assert!(store.can_undo_restore() && sorted(kept(&store)) != before);
            store.undo_restore().unwrap();
            store.sync().unwrap();
            assert!(!store.can_undo_restore() && sorted(kept(&store)) == before);
            assert_durable(&disk, &store);
            assert_eq!(kept_backups(&disk), [""; 0]);
        }
    }
}

#[test]
fn what_was_played_since_a_restore_outlasts_its_undoing() {
    let mut store = lived_in().open();
    store.restore(Restore::Merge(larger_backup())).unwrap();
    win(&mut store);
    store.resume(GameId(20));
    make_a_move(&mut store);
    store.undo_restore().unwrap();
    assert_eq!((under_way(&store), wins_and_losses(&store)), (vec![2, 20], (2, 0)));
}

#[test]
fn a_restore_that_changes_nothing_leaves_the_one_before_to_be_undone() {
    let disk = lived_in();
    let mut store = disk.open();
    for backup in [larger_backup(), further_along(), further_along()] {
        store.restore(Restore::Merge(backup)).unwrap();
        store.sync().unwrap();
    }
    assert_eq!(kept_backups(&disk), ["before-restore-2.json"]);
}

#[test]
fn what_earlier_releases_replaced_is_offered_until_it_is_merged_and_again_if_that_is_undone() {
    let disk = Simulated::default();
    for (number, old) in [(2, released::folder("v2")), (10, lived_in())] {
        let text = backup_text(&old.open());
        disk.state().medium.write(&format!("replaced-{number}.json"), text.as_bytes()).unwrap();
    }
    let mut store = disk.open();
    for wins in [1, 2] {
        let backup = Backup::parse(store.replaced_data().unwrap().unwrap().as_bytes()).unwrap();
        store.restore(Restore::MergeReplaced(backup)).unwrap();
        assert_eq!(wins_and_losses(&store).0, wins);
    }
    store.sync().unwrap();
    assert_eq!((store.replaced_count(), kept_backups(&disk).len()), (0, 1));
    store.undo_restore().unwrap();
    store.sync().unwrap();
    let offered = disk.killed().open().replaced_data().unwrap().unwrap();
    assert_eq!(offered, backup_text(&released::folder("v2").open()));
}

#[test]
fn a_merge_and_its_undoing_are_whole_or_refused_with_any_amount_of_room() {
    let (disk, backup) = (lived_in(), further_along());
    let start = disk.state().medium.synced_only();
    disk.open().restore(Restore::Merge(backup.clone())).unwrap();
    let merged = disk.state().medium.synced_only();
    let [first, second] =
        [&start, &merged].map(|it| sorted(kept(&Simulated::new(it.clone()).open())));
    for (medium, before, after) in [(&start, &first, &second), (&merged, &second, &first)] {
        sweep(medium, |disk| {
            let (mut store, files) = (disk.open(), disk.state().medium.files());
            let done = match store.can_undo_restore() {
                true => store.undo_restore(),
                false => store.restore(Restore::Merge(backup.clone())).map(drop),
            };
            assert!(
                done.is_ok()
                    || (done == Err(SaveError::DiskFull) && disk.state().medium.files() == files)
            );
            let expected = if done.is_ok() { after } else { before };
            assert!(
                sorted(kept(&store)) == *expected
                    && sorted(kept(&disk.killed().open())) == *expected
            );
            done.is_ok()
        });
    }
}
