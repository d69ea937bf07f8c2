//! Finishing puzzles by hints and nothing else.

use std::collections::HashSet;
use std::{env, fs};

use samurai_core::{GameStatus, Hint, Level, MistakeMode, Session};

use crate::{answers, import, opened};

/// Enters some right digits, and pencils wrong notes into other cells.
fn scribble(session: &Session, seed: i32) {
    for (cell, digit) in answers(&session.frame()) {
        match (cell * cell + seed * (cell + 7)) % 11 {
            0 => session.place_digit(cell, digit).unwrap(),
            1..5 => session.toggle_note(cell, digit % 9 + 1).unwrap(),
            _ => {}
        }
    }
}

/// How many cells had to be revealed.
fn finish_by_hints(session: &Session) -> usize {
    let (mut reveals, mut applied) = (0, HashSet::new());
    while session.frame().status == GameStatus::Playing {
        let hint = session.apply_hint().unwrap();
        assert!(applied.insert(format!("{hint:?}")), "a step came twice: {hint:?}");
        reveals += usize::from(matches!(hint, Hint::Reveal { .. }));
    }
    assert_eq!(session.frame().mistakes, 0);
    reveals
}

/// `SAMURAI_HINT_SEEDS=100` is the full run.
#[test]
fn hints_alone_finish_every_level_whatever_the_notes_say() {
    let seeds = env::var("SAMURAI_HINT_SEEDS").map_or(1, |seeds| seeds.parse().unwrap());
    let (session, _folder) = opened();
    for level in Level::ALL {
        for seed in 1..=seeds {
            session.new_game(level, MistakeMode::ThreeLives, Some(seed as u64)).unwrap();
            scribble(&session, seed);
            assert_eq!(finish_by_hints(&session), 0, "{level} {seed}");
        }
        let results = session.statistics()[level as usize];
        assert_eq!(
            (results.wins, results.assisted_wins, results.best_time_ms),
            (seeds, seeds, None)
        );
    }
}

#[test]
fn hints_finish_generated_puzzles_of_every_tier_with_no_cell_revealed() {
    finish_one_of_each_tier("../tests/puzzles/generated.tsv");
}

#[test]
#[ignore = "needs ../shared/puzzles: run scripts/test published"]
fn hints_finish_published_puzzles_of_every_tier_with_no_cell_revealed() {
    finish_one_of_each_tier("../../shared/puzzles/real.tsv");
}

fn finish_one_of_each_tier(table: &str) {
    let table = fs::read_to_string(format!("{}/{table}", env!("CARGO_MANIFEST_DIR"))).expect(table);
    let (session, _folder) = opened();
    let mut tiers = HashSet::new();
    for (seed, row) in (1..).zip(table.lines().skip(1)) {
        let fields: Vec<&str> = row.split('\t').collect();
        let (name, puzzle, tier) = (fields[0], fields[1], fields[5]);
        if tier == "-" || !tiers.insert(tier) && env::var_os("SAMURAI_HINT_SEEDS").is_none() {
            continue;
        }
        assert_eq!(import(&session, puzzle).status, GameStatus::Playing, "{name}");
        if tier != "5" {
            scribble(&session, seed);
        }
        assert_eq!(finish_by_hints(&session), 0, "{name}");
    }
    assert!(tiers.contains("5"));
}
