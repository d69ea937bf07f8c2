//! Damage to one file takes nothing else, and a newer version's file is not damage.

use super::*;
use crate::save::files::{DRAFT, Kind, PROFILE, PROFILE_COPY};
use crate::save::format::line;
use crate::save::recovery::Salvage;
use crate::save::rig::games::Dice;

const DAILY_JOURNAL: &str = "game-2.journal";
const MAIN_JOURNAL: &str = "game-3.journal";

pub fn change(disk: &Simulated, name: &str, change: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let medium = &mut disk.state().medium;
    let mut file = medium.read(name).unwrap();
    change(&mut file);
    medium.write(name, &file).and_then(|()| medium.sync(name)).unwrap();
    file
}

pub fn spoil(disk: &Simulated, name: &str, word: &str) {
    change(disk, name, |file| {
        let place = String::from_utf8_lossy(file).find(word).unwrap();
        file[place] ^= 1;
    });
}

pub fn salvages(store: &mut Store) -> Vec<Salvage> {
    store.take_recoveries().into_iter().map(|recovery| recovery.salvage).collect()
}

#[test]
fn one_copy_of_the_profile_cut_or_flipped_at_any_byte_loses_nothing() {
    let sound = lived_in();
    let expected = kept(&sound.open());
    let length = sound.state().medium.read(PROFILE).unwrap().len();
    for place in 0..length {
        let (disk, name) = (sound.killed(), [PROFILE, PROFILE_COPY][place / 2 % 2]);
        let damaged = change(&disk, name, |file| match place % 2 {
            0 => file.truncate(place),
            _ => file[place] ^= 1 << (place / 4 % 8),
        });
        let mut store = disk.open();
        assert!(store.contents() == expected, "{name} at {place}");
        assert_eq!(salvages(&mut store), [Salvage::WholeProfile], "{name} at {place}");
        assert_eq!(disk.state().medium.read(&format!("damaged-1-{name}")).unwrap(), damaged);
    }
}

#[test]
fn two_copies_damaged_in_different_lines_make_one_whole() {
    let disk = lived_in();
    let expected = kept(&disk.open());
    spoil(&disk, PROFILE, "left_handed");
    spoil(&disk, PROFILE_COPY, "\"hard\"");
    assert!(disk.open().contents() == expected);
}

#[test]
fn damage_to_the_settings_the_statistics_or_the_list_of_games_spares_the_others() {
    for word in ["left_handed", "\"hard\"", "slot 3"] {
        let disk = lived_in();
        let mut expected = kept(&disk.open());
        match word {
            "left_handed" => expected.settings.left_handed = false,
            "\"hard\"" => expected.library.totals = Default::default(),
            _ => {}
        }
        spoil(&disk, PROFILE, word);
        spoil(&disk, PROFILE_COPY, word);
        let mut store = disk.open();
        assert!(store.contents() == expected, "{word}");
        assert_eq!(salvages(&mut store), vec![Salvage::PartOfProfile; 2]);
        assert_durable(&disk, &store);
    }
}

#[test]
fn games_outlive_both_copies_of_the_profile() {
    let disk = lived_in();
    let games = kept(&disk.open()).library.games;
    [PROFILE, PROFILE_COPY].iter().for_each(|name| disk.state().medium.remove(name).unwrap());
    let mut store = disk.open();
    assert!(store.contents().library.games == games);
    assert_eq!(salvages(&mut store), [Salvage::PartOfProfile]);
}

#[test]
fn a_journal_that_vanished_or_was_cut_short_gives_back_its_board_and_spares_the_rest() {
    for (is_current, lines) in [(false, 0), (false, 4), (true, 4)] {
        let disk = lived_in();
        let mut store = disk.open();
        store.start(fresh(4, DAILY));
        (0..40).for_each(|_| make_a_move(&mut store));
        store.resume(GameId(if is_current { 4 } else { 3 }));
        let mut expected = kept(&store);
        drop(store);
        match lines {
            0 => disk.state().medium.remove("game-4.journal").unwrap(),
            _ => {
                _ = change(&disk, "game-4.journal", |file| {
                    *file = line::split(file).take(lines).flatten().copied().collect()
                })
            }
        }
        let mut store = disk.open();
        let mut found = store.contents();
        let [had, has] =
            [&mut expected, &mut found].map(|it| it.library.remove(GameId(4)).unwrap());
        assert!(found == expected && has.summary() == had.summary());
        let told =
            "A saved game was damaged. Its digits are back as they stood at 0:40 on its clock";
        assert!(store.take_recoveries()[0].text().english.starts_with(told));
        assert_durable(&disk, &store);
    }
}

#[test]
fn the_player_is_told_once_how_far_the_game_is_back_and_where_the_file_is_kept() {
    let disk = Simulated::default();
    let mut store = disk.open();
    store.start(fresh(1, MAIN));
    for number in 1..=2 {
        (0..3).for_each(|_| make_a_move(&mut store));
        drop(store);
        change(&disk, &Kind::Journal.name(number), |file| {
            *file.iter_mut().nth_back(1).unwrap() = b'x'
        });
        store = disk.open();
        assert_eq!(
            Vec::from_iter(store.take_recoveries().iter().map(|told| told.text().english)),
            [format!(
                "A saved game was damaged. It is back as it stood at 0:0{} on its clock. \
                 The damaged file is kept as damaged-1-game-{number}.journal.",
                2 * number
            )]
        );
        assert_durable(&disk, &store);
    }
}

#[test]
fn a_damaged_file_never_replaces_one_that_was_kept_before() {
    let disk = lived_in();
    for byte in [b'a', b'b'] {
        change(&disk, PROFILE, |file| *file = vec![byte]);
        disk.open();
    }
    let files = disk.state().medium.files();
    assert_eq!([1, 2].map(|n| &files[&format!("damaged-{n}-{PROFILE}")][..]), [b"a", b"b"]);
}

#[test]
fn a_crash_while_mending_loses_neither_what_was_intact_nor_the_damaged_file() {
    let (disk, mut dice) = (lived_in(), Dice(1));
    let damaged = [PROFILE, MAIN_JOURNAL]
        .map(|name| change(&disk, name, |file| *file.iter_mut().nth_back(30).unwrap() ^= 1));
    disk.state().instants = Some(Vec::new());
    let expected = kept(&disk.open());
    for medium in disk.state().instants.take().unwrap() {
        for medium in [medium.after_power_cut(&mut dice), medium.synced_only(), medium] {
            let disk = Simulated::new(medium);
            assert!(disk.open().contents() == expected);
            let files = Vec::from_iter(disk.state().medium.files().into_values());
            assert!(damaged.iter().all(|file| files.contains(file)));
        }
    }
}

#[test]
fn a_damaged_draft_of_version_1_gives_its_last_intact_board() {
    let disk = super::released::folder("v1");
    spoil(&disk, DRAFT, "83.");
    let mut store = disk.open();
    assert_eq!((store.draft().count(), salvages(&mut store)), (2, vec![Salvage::Draft]));
    assert!(store.contents().library == super::released::folder("v1").open().contents().library);
    assert_eq!(disk.killed().open().take_recoveries(), []);
}

#[test]
fn a_newer_versions_file_is_refused_by_name_and_nothing_is_written() {
    for name in [
        PROFILE,
        PROFILE_COPY,
        MAIN_JOURNAL,
        "history-1.page",
        "profile-99.pending",
        "game-9.journal",
    ] {
        let (disk, mut file) = (lived_in(), Vec::new());
        line::push(&mut file, 0, "samurai-anything 99 and more");
        file.extend(b"\xff whatever follows");
        disk.state().medium.write(name, &file).unwrap();
        spoil(&disk, DAILY_JOURNAL, "daily");
        let calls = disk.state().calls;
        let error = disk.try_open().err().unwrap();
        assert_eq!(error, SaveError::Newer { file: name.to_owned(), version: 99 });
        assert!(error.to_string().starts_with(name) && error.text().english.contains(name));
        assert_eq!(disk.state().calls, calls);
    }
}
