//! Every operation, on a disk with every amount of free space: what is told is what happened.

use super::scenario::{Run, Step, is_made_of};
use super::*;
use crate::save::rig::games::SHARED;
use crate::save::rig::medium::Medium;
use crate::save::rig::simulated::BLOCK;

fn with_free_blocks(medium: &Medium, free: usize) -> Simulated {
    let disk = Simulated::new(medium.clone());
    disk.state().capacity = Some(medium.blocks(BLOCK) + free);
    disk
}

/// As the next launch would find it, with no more room than there is now.
fn next_launch(disk: &Simulated) -> Contents {
    let again = disk.killed();
    again.state().capacity = disk.state().capacity;
    let mut store = again.open();
    assert_eq!(store.take_recoveries(), [], "a full disk was taken for damage");
    store.contents()
}

/// Tries the check with no free block, then one, and so on until it says that there was room.
pub fn sweep(start: &Medium, check: impl Fn(Simulated) -> bool) {
    let enough = (0..1000).find(|&free| check(with_free_blocks(start, free)));
    assert!(enough.is_some_and(|free| free > 0), "{enough:?}");
}

#[test]
fn after_each_operation_the_report_and_the_next_launch_agree_and_saving_resumes_with_room() {
    use Step::*;
    let start = lived_in().state().medium.synced_only();
    let operations: [&[Step]; 11] = [
        &[RightDigit; 30],
        &[SwitchSound],
        &[TapIn(0), TapIn(1)],
        &[Start(4, MAIN, MistakeMode::Unlimited), RightDigit],
        &[Start(4, SHARED, MistakeMode::ThreeLives), WrongDigit, WrongDigit, WrongDigit],
        &[Restore(3, MAIN, 1), Work, RightDigit],
        &[Resume(2), RightDigit],
        &[Discard(2)],
        &[Import, RightDigit],
        &[Merge, RightDigit],
        &[Merge, Work, RightDigit, UndoRestore],
    ];
    for steps in operations {
        sweep(&start, |disk| {
            let (mut run, mut had_room) = (Run::on(disk), true);
            let room = run.disk.state().capacity;
            for &step in steps.iter().chain(&[Work, Pause]) {
                run.take(step);
                let found = next_launch(&run.disk);
                match run.store.failure() {
                    None => assert!(found == kept(&run.store), "{step:?} in {room:?}"),
                    Some(failure) => {
                        assert_eq!(failure, SaveError::DiskFull);
                        assert!(
                            is_made_of(&found, &run.states[run.written..]),
                            "{step:?} in {room:?}"
                        );
                        had_room = false;
                    }
                }
            }
            run.disk.state().capacity = None;
            work(&mut run.store);
            assert_eq!(run.store.failure(), None, "one retry must do");
            assert_durable(&run.disk, &run.store);
            had_room && !run.was_refused
        });
    }
}

pub fn larger_backup() -> Backup {
    let mut store = Simulated::default().open();
    (10..13).for_each(|id| store.start(won(fresh(id, MAIN))));
    (20..26).for_each(|id| store.start(played(id, Origin::Imported, 20)));
    Backup::of(kept(&store))
}

#[test]
fn a_refused_import_leaves_every_file_as_it_was_and_stops_no_saving() {
    let backup = larger_backup();
    sweep(&lived_in().state().medium.synced_only(), |disk| {
        let mut store = disk.open();
        let files = disk.state().medium.files();
        let (before, failure) = (kept(&store), store.failure());
        if let Err(error) = replace(&mut store, backup.clone()) {
            assert_eq!((error, store.failure()), (SaveError::DiskFull, failure.clone()));
            assert!(disk.state().medium.files() == files && kept(&store) == before);
            (0..30).for_each(|_| make_a_move(&mut store));
            assert!(failure.is_some() || next_launch(&disk) == kept(&store));
            return false;
        }
        assert!(next_launch(&disk).library.games == backup.loaded().library.games);
        work(&mut store);
        (0..30).for_each(|_| make_a_move(&mut store));
        assert_eq!(store.sync(), Ok(()), "what was replaced gives its room back");
        assert_durable(&disk, &store);
        true
    });
}

#[test]
fn an_import_that_is_killed_gives_its_room_back_at_the_next_launch() {
    let disk = lived_in();
    let (mut store, before) = (disk.open(), disk.state().medium.blocks(BLOCK));
    disk.state().instants = Some(Vec::new());
    replace(&mut store, larger_backup()).unwrap();
    let instants = disk.state().instants.take().unwrap();
    let disk = with_free_blocks(&instants[instants.len() - 2], 0);
    let store = disk.open();
    assert_eq!((store.failure(), under_way(&store)), (None, vec![3, 2]));
    assert!(disk.state().medium.blocks(BLOCK) <= before);
}

#[test]
fn moves_are_saved_while_there_is_room_for_them_but_not_for_a_commit() {
    let disk = with_free_blocks(&lived_in().state().medium, 8);
    let mut store = disk.open();
    store.set_settings(Settings::default());
    win(&mut store);
    assert_eq!(store.failure(), Some(SaveError::DiskFull));
    let found = next_launch(&disk);
    assert_eq!(
        (&found.library.totals.statistics, &found.library.history[..]),
        (store.statistics(), store.history())
    );
}

#[test]
fn mending_and_moving_on_from_version_1_lose_nothing_with_any_amount_of_room() {
    let damaged = lived_in();
    damage::spoil(&damaged, "samurai.profile", "left_handed");
    for start in [damaged, released::folder("v1")] {
        let expected = start.killed().open().contents();
        sweep(&start.state().medium.clone(), |disk| {
            let store = disk.open();
            assert!(store.contents() == expected && disk.killed().open().contents() == expected);
            store.failure().is_none()
        });
    }
}
