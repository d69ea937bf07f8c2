//! A backup carries everything to another folder, and a bad one changes nothing.

use serde_json::{Value, json};

use super::*;
use crate::game::Action;
use crate::save::files::PROFILE;
use crate::save::recovery::Salvage;
use crate::save::rig::backups::export;
use crate::save::rig::games::next;
use crate::save::rig::simulated::Fault;
use crate::save::{Document, sniff};

#[test]
fn a_backup_carries_games_statistics_and_settings_to_another_folder() {
    let (old, disk) = (lived_in().open(), Simulated::default());
    let backup = backup_of(&old);
    assert_eq!((backup.games(), backup.results()), (2, 1));
    let mut new = disk.open();
    replace(&mut new, backup).unwrap();
    assert!(new.contents() == old.contents());
    work(&mut new);
    assert_durable(&disk, &new);
}

#[test]
fn a_backup_made_on_the_result_sheet_counts_the_win_once() {
    let mut store = lived_in().open();
    win(&mut store);
    let backup = backup_of(&store);
    replace(&mut store, backup).unwrap();
    assert_eq!((under_way(&store), wins_and_losses(&store)), (vec![2], (2, 0)));
}

#[test]
fn what_an_import_replaces_is_kept_as_a_backup() {
    let disk = lived_in();
    let mut store = disk.open();
    let before = kept(&store);
    replace(&mut store, backup_of(&Simulated::default().open())).unwrap();
    assert_eq!((under_way(&store), wins_and_losses(&store)), (vec![], (0, 0)));
    let replaced = disk.state().medium.read("before-restore-1.json").unwrap();
    assert!(Backup::parse(&replaced).unwrap().loaded() == before);
}

#[test]
fn a_full_disk_refuses_an_import_but_still_gives_a_backup_of_unsaved_moves() {
    let disk = lived_in();
    let mut store = disk.open();
    disk.fail(Fault::Full);
    make_a_move(&mut store);
    let played = kept(&store);
    assert_eq!(replace(&mut store, Backup::of(Contents::default())), Err(SaveError::DiskFull));
    assert!(backup_of(&store).loaded() == played);
}

#[test]
fn a_backup_saved_again_by_a_windows_editor_reads_the_same() {
    let store = lived_in().open();
    let text = format!("\u{feff}{}", backup_text(&store).replace('\n', "\r\n"));
    let utf16 = |unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    for bytes in [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert_eq!(sniff(&bytes), Some(Document::Backup));
        assert!(Backup::parse(&bytes) == Ok(backup_of(&store)));
    }
}

#[test]
fn a_backup_with_any_part_wrong_is_refused_and_the_part_named() {
    let sound: Value = serde_json::from_str(&backup_text(&lived_in().open())).unwrap();
    for (place, value, cause) in [
        ("/version", json!(99), "this backup is in format 99, from a newer version"),
        ("/settings/sound", json!("loud"), "the setting sound"),
        ("/statistics/2/streak", json!(9), "the figures for hard do not add up"),
        ("/statistics/0/level", json!("hard"), "hard twice"),
        ("/statistics/0/last_daily", json!("2026-02-30"), "not a date"),
        ("/counted", json!(["one"]), "its field counted"),
        ("/games/1/history/0", json!("1 place 21 1"), "game 2: move 1"),
        ("/games/1/id", sound["games"][0]["id"].clone(), "the id of an earlier game"),
        ("/games/0/origin", sound["games"][1]["origin"].clone(), "a second main game"),
        ("/history/0", json!("won"), "game 1 of its history"),
        ("/recordings/0/history/0", json!("1 place 21 1"), "recording 1: move 1"),
        ("/games/1/givens", json!(7), "game 2: line 1"),
        ("/recordings", json!(vec![&sound["recordings"][0]; 101]), "the limit is 100 recordings"),
    ] {
        let mut backup = sound.clone();
        *backup.pointer_mut(place).unwrap() = value;
        let error = Backup::parse(backup.to_string().as_bytes()).map(drop).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    let too_large = Backup::parse(&vec![0; (1 << 30) + 1]).map(drop);
    assert_eq!(too_large, Err(SaveError::TooLarge { limit: "1024 MiB".to_owned() }));
}

#[test]
fn a_backup_cut_short_anywhere_is_refused() {
    let text = backup_text(&lived_in().open());
    for length in 0..text.trim_end().len() {
        assert!(Backup::parse(&text.as_bytes()[..length]).is_err(), "cut at {length}");
    }
}

#[test]
fn a_backup_that_could_not_be_imported_is_not_given_as_a_sound_one() {
    let mut contents = Contents::default();
    contents.library.put(too_long().into());
    assert!(export(&contents).unwrap_err().to_string().contains("units of work"));
}

#[test]
fn a_recording_that_is_too_long_is_left_out_alone_and_told_of() {
    let mut contents = Contents::default();
    [too_long(), won(fresh(2, MAIN))].iter().for_each(|game| contents.library.conclude(game, None));
    let export = export(&contents).unwrap();
    assert!(export.warnings[0].english.contains("1 finished game"), "{:?}", export.warnings);
    contents.library.recordings.remove(&GameId(1));
    assert!(Backup::parse(export.text.as_bytes()).unwrap().loaded() == contents);
}

#[test]
fn damage_to_a_game_that_is_not_loaded_is_told_of_by_a_backup_and_no_restore_deletes_the_file() {
    for restore in [Restore::Merge as fn(Backup) -> Restore, Restore::Replace] {
        let disk = Simulated::default();
        let mut store = disk.open();
        store.start(fresh(1, DAILY));
        (0..40).for_each(|_| make_a_move(&mut store));
        store.start(played(2, MAIN, 3));
        let (sound, board) = (backup_of(&store), store.library().games[0].board().clone());
        drop(store);
        let damaged = damage::change(&disk, "game-1.journal", |file| file[1100] ^= 1);

        let mut store = disk.open();
        let export = store.export_job().unwrap().run().unwrap();
        assert!(export.warnings[0].english.contains("damaged"));
        let saved = Backup::parse(export.text.as_bytes()).unwrap();
        assert_eq!(*saved.contents.library.games[0].board(), board);

        store.restore(restore(sound.clone())).unwrap();
        store.sync().unwrap();
        assert!(matches!(damage::salvages(&mut store)[..], [Salvage::Board { .. }]));
        assert_eq!(disk.state().medium.read("damaged-1-game-1.journal").unwrap(), damaged);
        assert!(
            store.contents().library.games == sound.loaded().library.games,
            "the backup mends it"
        );
    }
}

/// With more work to replay than a saved game may have.
fn too_long() -> Game {
    let mut game = fresh(1, MAIN);
    for _ in 0..6000 {
        game.apply(right_digit(&game).unwrap()).unwrap();
        game.apply(next(&game, Action::Restart)).unwrap();
    }
    game
}

#[test]
fn a_folder_or_a_game_that_cannot_be_read_gives_no_backup_that_passes_for_whole() {
    for name in [PROFILE, "game-2.journal"] {
        let disk = lived_in();
        disk.state().unreadable.insert(name.to_owned());
        assert!(
            disk.open()
                .export_job()
                .and_then(|job| job.run())
                .unwrap_err()
                .to_string()
                .contains(name)
        );
    }
}
