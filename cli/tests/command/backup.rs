use std::fs;

use samurai_core::{Level, MistakeMode, Session};
use tempfile::TempDir;

use crate::samurai;

#[test]
fn a_backup_moves_a_game_to_another_folder_and_a_damaged_one_changes_nothing() {
    let root = TempDir::new().unwrap();
    let [old, new, file] =
        ["old", "new", "backup.json"].map(|name| root.path().join(name).display().to_string());
    let session = Session::open_scripted(&old).unwrap();
    session.new_game(Level::Easy, MistakeMode::ThreeLives, None).unwrap();
    session.place_digit(1, 3).unwrap();
    let game = session.serialize();
    assert!(samurai(&["backup", "export", "--data-dir", &old], "").refusal().contains("in use"));
    drop(session);

    samurai(&["backup", "export", &file, "--data-dir", &old], "").success();
    assert!(
        samurai(&["backup", "export", &file, "--data-dir", &old], "").refusal().contains("exists")
    );
    let said = samurai(&["backup", "import", &file, "--data-dir", &new], "").success();
    assert_eq!(said.lines().next(), Some("Unfinished games added: 1"));
    let backup =
        |arguments: &[&str]| samurai(&[&["backup", "--data-dir", &new], arguments].concat(), "");
    assert_eq!(
        backup(&["import", &file]).success(),
        "Everything in this backup is already here.\n"
    );
    backup(&["undo"]).success();
    assert!(Session::open(&new).unwrap().serialize().is_err());
    assert!(backup(&["undo"]).refusal().contains("no restore to undo"));
    Session::open(&new).unwrap().new_game(Level::Easy, MistakeMode::Unlimited, None).unwrap();
    let said = backup(&["import", "--replace", &file]).success();
    assert_eq!(said, "Restored. Games under way: 1. Results: 0.\n");

    fs::write(&file, &fs::read(&file).unwrap()[..200]).unwrap();
    assert!(
        samurai(&["backup", "import", &file, "--data-dir", &new], "").refusal().contains("damaged")
    );
    assert_eq!(Session::open(&new).unwrap().serialize(), game);
}

#[test]
fn a_missing_empty_or_unreadable_folder_gives_no_backup_and_a_damaged_game_is_reported() {
    let root = TempDir::new().unwrap();
    let folder = root.path().join("saves").display().to_string();
    let export = || samurai(&["backup", "export", "--data-dir", &folder], "");
    assert!(export().refusal().contains("there are no saves in"));
    fs::create_dir(&folder).unwrap();
    assert!(export().refusal().contains("there are no saves in"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);

    Session::open(&folder).unwrap().new_game(Level::Easy, MistakeMode::Unlimited, None).unwrap();
    fs::write(root.path().join("saves/game-1.journal"), "rubbish\n").unwrap();
    let run = export();
    assert!(run.status == 0 && run.err.contains("damaged"), "{}", run.err);
    let journal = root.path().join("saves/game-1.journal");
    assert_eq!(fs::read(&journal).unwrap(), b"rubbish\n", "an export mends nothing");

    // Unlike a file's permissions, this also stops the superuser from reading it.
    fs::remove_file(&journal).and_then(|()| fs::create_dir(&journal)).unwrap();
    assert!(export().refusal().contains("game-1.journal"));
}

#[test]
fn play_says_what_it_lacks() {
    assert!(samurai(&[], "").refusal().contains("needs a terminal"));
    assert!(samurai(&["play", "no-such-file"], "").refusal().contains("cannot read no-such-file"));
    assert!(samurai(&["play", "--code", "E12S"], "").refusal().contains("check character"));
}
