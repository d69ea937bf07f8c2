//! The real file system: locks, and folders that are missing, deleted or in the way.

use std::fs;

use tempfile::tempdir;

use super::*;
use crate::save::disk::MAX_FILE_BYTES;
use crate::save::files::PROFILE;

#[test]
fn a_folder_is_made_when_it_is_missing_and_holds_everything() {
    let home = tempdir().unwrap();
    let folder = home.path().join("not yet").join("侍");
    let mut store = Store::open(&folder).unwrap();
    furnish(&mut store);
    make_a_move(&mut store);
    let played = kept(&store);
    drop(store);
    assert!(Store::open(&folder).unwrap().contents() == played);
}

#[test]
fn a_second_session_is_refused_until_the_first_closes() {
    let folder = tempdir().unwrap();
    let mut first = Store::open(folder.path()).unwrap();
    furnish(&mut first);
    let error = Store::open(&folder.path().join(".")).err().unwrap();
    assert!(matches!(error, SaveError::InUse { .. }));
    assert!(error.to_string().contains(&*folder.path().to_string_lossy()));
    // The refusal must not have let go of the first one's lock.
    assert!(Store::open(folder.path()).is_err());

    make_a_move(&mut first);
    let played = kept(&first);
    drop(first);
    assert!(Store::open(folder.path()).unwrap().contents() == played);
}

#[test]
fn a_folder_or_a_journal_deleted_during_play_is_written_again() {
    for whole_folder in [true, false] {
        let folder = tempdir().unwrap();
        let mut store = Store::open(folder.path()).unwrap();
        furnish(&mut store);
        if whole_folder {
            fs::remove_dir_all(&folder).unwrap();
        } else {
            fs::remove_file(folder.path().join("game-3.journal")).unwrap();
        }
        make_a_move(&mut store);
        assert_eq!(store.failure(), None);
        assert!(Store::open(folder.path()).is_err());
        let played = kept(&store);
        drop(store);
        assert!(Store::open(folder.path()).unwrap().contents() == played);
    }
}

#[test]
fn a_session_whose_folder_was_replaced_keeps_out_of_its_successors() {
    let folder = tempdir().unwrap();
    let mut first = Store::open(folder.path()).unwrap();
    first.start(fresh(1, MAIN));
    fs::remove_dir_all(&folder).unwrap();
    let mut second = Store::open(folder.path()).unwrap();
    second.start(fresh(2, MAIN));

    make_a_move(&mut first);
    first.set_settings(left_handed());
    assert!(matches!(first.failure(), Some(SaveError::InUse { .. })));
    make_a_move(&mut second);
    drop(second);

    assert_eq!(first.sync(), Ok(()));
    assert!(first.library().under_way().map(Slot::clock_ms).eq([1000, 1000]));
    assert_eq!(first.take_recoveries(), []);
}

#[test]
fn a_file_in_the_folders_place_stops_no_play_and_is_left_alone() {
    let home = tempdir().unwrap();
    let path = home.path().join("saves");
    fs::write(&path, "mine").unwrap();
    let mut store = Store::open(&path).unwrap();
    furnish(&mut store);
    assert!(store.failure().unwrap().to_string().contains("saves"));
    assert_eq!(fs::read(&path).unwrap(), b"mine");

    fs::remove_file(&path).unwrap();
    make_a_move(&mut store);
    assert_eq!(store.failure(), None);
    let played = kept(&store);
    drop(store);
    assert!(Store::open(&path).unwrap().contents() == played);
}

#[test]
fn other_files_in_the_folder_are_left_alone() {
    let folder = tempdir().unwrap();
    let names = ["profile", "draft", "partial", "game-01.journal", "notes.txt"];
    names.iter().for_each(|name| fs::write(folder.path().join(name), name).unwrap());
    furnish(&mut Store::open(folder.path()).unwrap());
    assert_eq!(names.map(|name| fs::read_to_string(folder.path().join(name)).unwrap()), names);
}

#[test]
fn a_file_too_large_to_be_a_save_is_set_aside_unread() {
    let folder = tempdir().unwrap();
    furnish(&mut Store::open(folder.path()).unwrap());
    let profile = fs::File::create(folder.path().join(PROFILE)).unwrap();
    profile.set_len(MAX_FILE_BYTES + 1).unwrap();
    let mut store = Store::open(folder.path()).unwrap();
    assert_eq!((store.failure(), under_way(&store)), (None, vec![3, 2]));
    let kept_as = store.take_recoveries().remove(0).kept_as.unwrap();
    assert_eq!(fs::metadata(folder.path().join(kept_as)).unwrap().len(), MAX_FILE_BYTES + 1);
}
