//! Saving as a shell sees it, on a real file system.

mod kills;

use std::fs;

use samurai_core::{Backup, Input, Level, MistakeMode, SaveError, Session, SessionError};
use tempfile::{TempDir, tempdir};

fn start(session: &Session) {
    session.new_game(Level::Easy, MistakeMode::Unlimited, Some(1)).unwrap();
}

fn playing() -> (TempDir, Session) {
    let folder = tempdir().unwrap();
    let session = Session::open_scripted(&folder).unwrap();
    start(&session);
    pencil(&session, 1);
    (folder, session)
}

fn pencil(session: &Session, digit: i32) {
    let blank = session.frame().cells.into_iter().find(|cell| cell.digit == 0).unwrap();
    session.toggle_note(blank.index, digit).unwrap();
}

fn notes(session: &Session) -> u32 {
    session.frame().cells.iter().map(|cell| cell.notes.count_ones()).sum()
}

#[test]
fn the_frame_says_that_saving_fails_until_it_has_caught_up_by_itself() {
    let home = tempdir().unwrap();
    let folder = home.path().join("saves");
    fs::write(&folder, "a file where the folder should be").unwrap();
    let session = Session::open_scripted(&folder).unwrap();
    start(&session);
    pencil(&session, 1);
    assert!(session.frame().save_failure.unwrap().english.starts_with("Not saving"));
    assert!(session.sync().is_err());

    fs::remove_file(&folder).unwrap();
    session.advance_clock(1000);
    assert_eq!(session.handle(Input::Tick).unwrap().save_failure, None);
    drop(session);
    assert_eq!(notes(&Session::open(&folder).unwrap()), 1);
}

#[test]
fn a_damaged_game_is_told_of_once_and_plays_on() {
    let (folder, session) = playing();
    pencil(&session, 2);
    drop(session);
    let journal = folder.path().join("game-1.journal");
    fs::write(&journal, fs::read_to_string(&journal).unwrap().replace("pencil 2", "pencil 3"))
        .unwrap();

    let session = Session::open(&folder).unwrap();
    assert!(session.take_notices()[0].text.contains("kept as damaged-1-game-1.journal"));
    pencil(&session, 4);
    drop(session);
    let session = Session::open(&folder).unwrap();
    assert_eq!((session.take_notices().len(), notes(&session)), (0, 2));
}

#[test]
fn a_refused_restore_changes_nothing() {
    let (folder, session) = playing();
    let saved = session.serialize().unwrap();
    let files = || {
        let files = folder.path().read_dir().unwrap();
        Vec::from_iter(files.map(|file| fs::read(file.unwrap().path()).unwrap()))
    };
    let before = (session.frame(), session.export_backup(), files());
    let error = session.restore(&saved.replace("pencil", "nope")).unwrap_err();
    assert!(matches!(error, SessionError::Save(SaveError::Damaged { .. })));
    assert!((session.frame(), session.export_backup(), files()) == before);
}

#[test]
fn a_night_in_the_background_is_not_on_the_saved_clock() {
    let (folder, session) = playing();
    session.advance_clock(61_500);
    session.handle(Input::Background).unwrap();
    session.advance_clock(8 * 3_600_000);
    session.handle(Input::Tick).unwrap();
    drop(session);
    assert_eq!(Session::open_scripted(&folder).unwrap().frame().clock_ms, 61_500);
}

#[test]
fn a_backup_or_a_saved_game_in_utf_16_moves_a_game_to_another_device() {
    let (_folder, old) = playing();
    let [first, second] = [(); 2].map(|()| tempdir().unwrap());
    let utf16 = |text: String| {
        Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes))
    };

    let new = Session::open_scripted(&first).unwrap();
    new.import_backup(Backup::parse(&utf16(old.export_backup().unwrap().text)).unwrap()).unwrap();
    assert_eq!(new.serialize(), old.serialize());

    let new = Session::open_scripted(&second).unwrap();
    new.handle(Input::Import { bytes: utf16(old.serialize().unwrap()) }).unwrap();
    assert_eq!(new.serialize(), old.serialize());
}
