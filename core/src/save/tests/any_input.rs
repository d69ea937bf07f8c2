//! The fuzz targets' checks, on seeded edits of sound input.

use std::cell::Cell;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::*;
use crate::save::files::{PROFILE, PROFILE_COPY};
use crate::save::format::{line, moves};
use crate::save::rig::any_input;
use crate::save::serialize;

const WORDS: [&str; 12] = [
    "",
    "0",
    "1",
    "9",
    "-1",
    "441",
    "undo",
    "rewind",
    "null",
    "2147483647",
    "18446744073709551615",
    "\u{c}",
];

#[derive(Clone, Debug)]
enum Edit {
    Byte(u8),
    Word(&'static str),
    DropLine,
    CopyLine(Index),
    Cut,
}

fn edit(input: &mut Vec<u8>, at: Index, edit: Edit) {
    let at = at.index(input.len() + 1);
    let around = |at: usize, edge: fn(&u8) -> bool| {
        let start = input[..at].iter().rposition(edge).map_or(0, |edge| edge + 1);
        start..input[at..].iter().position(edge).map_or(input.len(), |edge| at + edge)
    };
    let line = |at| {
        let text = around(at, |&byte| byte == b'\n');
        text.start..input.len().min(text.end + 1)
    };
    let (old, new) = match edit {
        Edit::Byte(byte) => (at..input.len().min(at + 1), vec![byte]),
        Edit::Word(word) => (around(at, |byte| !byte.is_ascii_alphanumeric()), word.into()),
        Edit::DropLine => (line(at), Vec::new()),
        Edit::CopyLine(from) => {
            (line(at).start..line(at).start, input[line(from.index(input.len() + 1))].to_vec())
        }
        Edit::Cut => (at..input.len(), Vec::new()),
    };
    input.splice(old, new);
}

/// Also requires that the edits reach both answers, or they would prove little.
fn holds_for_edits_of(sound: &[u8], check: fn(&[u8]) -> bool) {
    assert!(check(sound));
    let any_edit = prop_oneof![
        any::<u8>().prop_map(Edit::Byte),
        (b'0'..=b'9').prop_map(Edit::Byte),
        select(&WORDS[..]).prop_map(Edit::Word),
        Just(Edit::DropLine),
        any::<Index>().prop_map(Edit::CopyLine),
        Just(Edit::Cut),
    ];
    let (cases, accepted) = (600 * soak() as u32, Cell::new(0));
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(&vec((any::<Index>(), any_edit), 1..3), |edits| {
        let mut input = sound.to_vec();
        edits.into_iter().for_each(|(at, change)| edit(&mut input, at, change));
        accepted.set(accepted.get() + u32::from(check(&input)));
        Ok(())
    });
    outcome.unwrap();
    assert!((cases / 50..cases * 9 / 10).contains(&accepted.get()), "{accepted:?} of {cases}");
}

fn history() -> Vec<u8> {
    let game = played(1, MAIN, 40);
    // A history that starts with a 3 would be played with three lives.
    let lines = game.history().iter().map(|record| moves::write(record) + "\n");
    ("1\n".to_owned() + &String::from_iter(lines)).into_bytes()
}

#[test]
fn any_journal_opens_at_a_game_that_can_be_written_again() {
    holds_for_edits_of(&history(), any_input::journal);
}

#[test]
fn any_folder_opens_and_is_sound_afterwards() {
    let files = lived_in().state().medium.files();
    let mut names = [""; 15];
    names[..6].copy_from_slice(&[
        PROFILE,
        PROFILE_COPY,
        "",
        "",
        "game-2.journal",
        "game-3.journal",
    ]);
    (names[12], names[14]) = ("history-1.page", "recording-1.journal");
    let unsigned = names.map(|name| {
        let file = files.get(name).map_or(&[][..], Vec::as_slice);
        line::split(file).flat_map(|line| &line[9..]).copied().collect::<Vec<u8>>()
    });
    holds_for_edits_of(&unsigned.join(&0x0c), any_input::folder);
}

#[test]
fn any_saved_game_is_refused_or_restored_exactly() {
    holds_for_edits_of(serialize(&played(1, DAILY, 40)).as_bytes(), any_input::restore);
    holds_for_edits_of(&history(), any_input::restore);
}

#[test]
fn any_backup_is_refused_or_imported_exactly() {
    holds_for_edits_of(backup_text(&lived_in().open()).as_bytes(), any_input::backup);
}

#[test]
fn any_code_is_refused_or_reads_back_as_itself() {
    holds_for_edits_of(b"H13KQ-7M2X", any_input::code);
}

#[test]
fn any_link_is_refused_or_travels_on_exactly() {
    let word = crate::save::GameLink::fragment(crate::save::LinkKind::Game, &played(1, DAILY, 40));
    holds_for_edits_of(&crate::save::format::link::unseal(&word[9..]).unwrap(), any_input::link);
}
