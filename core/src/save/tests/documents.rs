//! A saved game comes back whole, and one that is wrong or too large is refused with its cause.

use serde_json::{Value, json};

use super::*;
use crate::save::rig::games::SHARED;
use crate::save::{Document, deserialize, serialize, sniff};

fn edited(field: &str, value: Value) -> String {
    let game = new_game(1, MAIN, MistakeMode::ThreeLives);
    let mut saved: Value = serde_json::from_str(&serialize(&game)).unwrap();
    saved[field] = value;
    saved.to_string()
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let Err(error) = deserialize(text) else { panic!("accepted, though {cause}") };
    assert!(error.to_string().contains(cause), "{error}");
}

#[test]
fn a_saved_game_comes_back_with_its_notes_undo_clock_and_look() {
    for (id, origin) in (1..).zip([MAIN, DAILY, SHARED, Origin::Imported]) {
        let game = played(id, origin, 400);
        assert!(deserialize(serialize(&game)) == Ok(game));
    }
}

#[test]
fn givens_that_are_no_puzzle_are_refused() {
    let game = fresh(1, MAIN);
    let rows = |first: &str, second: &str| format!("{:.<441}", format!("{first:.<21}{second}"));
    for (givens, cause) in [
        (rows("44", ""), "the 4 at row 1, column 1 clashes with the 4 at row 1, column 2"),
        (rows("12345678", "........9"), "no solution"),
        (rows("1", ""), "more than one solution"),
        (game.solution().to_string(), "nothing to solve"),
        ("123".to_owned(), "its givens: "),
    ] {
        assert_refused(&edited("givens", json!(givens)), cause);
    }
}

#[test]
fn a_move_that_could_not_have_been_made_is_refused_by_its_number() {
    for (history, cause) in [
        (json!(["1 place 21 4"]), "move 1 (\"1 place 21 4\"): the cell at row 2, column 1 is a"),
        (json!(["1 place 0 1", "2 note 0 2"]), "move 2 (\"2 note 0 2\"): the cell at row 1"),
        (json!(["1 place 9 1"]), "move 1"),
        (json!(["1 place 441 1"]), "move 1"),
        (json!(["1 place 0 0"]), "move 1"),
        (json!(["1 place 0"]), "ends too soon"),
        (json!(["1 undo 0"]), "one word too many"),
        (json!(["1 undo"]), "it changes nothing"),
        (json!(["1 win"]), "\"win\" is not a move"),
        (json!(["1 rule-out 0 1"]), "rules out the right digit"),
        (json!(["-1 help"]), "not a time"),
        (json!(["9 help", "8 place 0 1"]), "runs backwards"),
        (json!([format!("{} help", u64::MAX)]), "past a hundred years"),
        (json!(["1 place 0 2", "2 place 0 3", "3 place 0 4", "4 undo"]), "the game is over"),
    ] {
        assert_refused(&edited("history", history), cause);
    }
}

#[test]
fn text_that_is_no_saved_game_is_refused_with_its_cause() {
    let saved = serialize(&played(1, MAIN, 10));
    assert_refused("", "starts with {");
    assert_refused("{}", "not a Samurai saved game");
    assert_refused(&saved[..saved.len() / 2], "cut short at line");
    assert_refused(&saved.repeat(2), "trailing characters");
    assert_refused(&backup_text(&lived_in().open()), "it is a backup, not a saved game");
    assert_refused(&edited("version", json!(0)), "no version");
    assert_refused(&edited("id", json!("7")), "not the id of a game");
    assert_refused(&edited("mistakes", json!("few")), "not a mistake mode");
    assert_refused(&edited("origin", json!("main H17Q")), "its code: ");
    assert_refused(&edited("history", json!(7)), "expected a sequence");
}

#[test]
fn a_newer_saved_game_is_refused_whatever_else_it_holds() {
    let error = deserialize(r#"{"history": 7, "version": 99, "format": "samurai-game"}"#);
    assert!(error == Err(SaveError::Newer { file: "this saved game".to_owned(), version: 99 }));
}

#[test]
fn input_past_a_limit_is_refused_and_the_limit_named() {
    let saved = serialize(&fresh(1, MAIN));
    let padded = |length: usize| saved.clone() + &" ".repeat(length - saved.len());
    assert!(deserialize(padded(16 << 20)).is_ok());
    assert_refused(&padded((16 << 20) + 1), "the limit is 16 MiB");

    assert_refused(&format!("{{\"a\":{}", "[".repeat(1 << 20)), "cut short");
    assert_refused(&format!("{{\"a\":[{}0]}}", "0,".repeat(1 << 19)), "524288 values");
    let history = ["1 fill-board", "1 restart"].repeat(3000);
    assert_refused(&edited("history", json!(history)), "units of work");
}

#[test]
fn a_game_of_fifty_thousand_moves_and_as_many_looks_is_within_the_limits() {
    let notes = (0..50_000).flat_map(|clock| {
        [format!("{clock} look {} - TL 1 1", clock % 9), format!("{clock} note {} 5", clock % 9)]
    });
    let game = deserialize(edited("history", notes.collect())).unwrap();
    assert_eq!(game.history().len(), 100_000);
}

#[test]
fn a_document_is_known_by_its_mark_even_with_its_keys_sorted() {
    let (game, backup) = (serialize(&played(1, MAIN, 900)), backup_text(&lived_in().open()));
    for (text, kind) in [(game, Document::Game), (backup, Document::Backup)] {
        let sorted = serde_json::from_str::<Value>(&text).unwrap().to_string();
        assert_eq!([sniff(text.as_bytes()), sniff(sorted.as_bytes())], [Some(kind); 2]);
    }
    assert_eq!(sniff(br#"{"givens": [1, 2, 3]}"#), None);
}
