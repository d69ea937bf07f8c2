//! Replays the scenarios of `tests/scenarios`, whose format `tests/README.md` states.

mod facts;
mod steps;

use std::fs;

use crate::shell::Shell;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/scenarios");

/// Each expectation that was not met.
fn replay(script: &str) -> Vec<String> {
    let mut shell = Shell::new(390.0, 844.0);
    let (mut facts, mut failures) = (Vec::new(), Vec::new());
    let mut lines = (1..).zip(script.lines()).peekable();
    while let Some((number, line)) = lines.next() {
        let fact = |key: &str| facts.iter().find(|(name, _)| name == key).map(|(_, value)| value);
        if let Some(expectation) = line.strip_prefix("= ") {
            let (key, expected) = match expectation.split_once(": ") {
                Some((key, value)) => (key, Some(value)),
                None => (expectation.strip_prefix("no ").expect("an expectation"), None),
            };
            if fact(key).map(String::as_str) != expected {
                failures.push(format!("{number}: {key} is {:?}, not {expected:?}", fact(key)));
            }
        } else if !line.is_empty() && !line.starts_with('#') {
            if line == "reopen" {
                shell = shell.reopened();
            }
            shell.effects.clear();
            let error = steps::perform(line, &mut shell).err();
            facts = facts::of(&shell);
            facts.extend(error.map(|error| ("error".to_owned(), error.to_string())));
            let expected = lines.peek().is_some_and(|(_, next)| next.starts_with("= error: "));
            if let Some((_, error)) = facts.iter().find(|(key, _)| key == "error" && !expected) {
                failures.push(format!("{number}: {error}"));
            }
        }
    }
    failures
}

#[test]
fn every_scenario_shows_what_it_expects() {
    let mut paths: Vec<_> =
        fs::read_dir(FOLDER).unwrap().map(|file| file.unwrap().path()).collect();
    paths.sort();
    assert!(!paths.is_empty(), "no scenarios in {FOLDER}");
    let mut failures = Vec::new();
    for path in paths {
        let name = path.file_name().unwrap();
        let unmet = replay(&fs::read_to_string(&path).unwrap());
        failures.extend(unmet.iter().map(|failure| format!("{}:{failure}", name.display())));
    }
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}

#[test]
fn the_replayer_reports_a_wrong_fact_a_present_fact_and_an_unexpected_error() {
    let failures = replay("back\n= screen: play\n= no title\n= mistakes: 0\nundo");
    let lines: Vec<_> = failures.iter().map(|failure| &failure[..1]).collect();
    assert_eq!(lines, ["2", "3", "5"]);
}
