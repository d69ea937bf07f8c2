//! Telling what a restore brought from what has been played since, by the digest of each thing.

use std::collections::BTreeSet;

use crate::game::{Archive, Digest, PastGame, PuzzleKey, Slot, Totals};
use crate::save::contents::Contents;
use crate::save::format::{history, settings, words};

pub(super) fn brought(before: &Contents, after: &Contents) -> BTreeSet<String> {
    &everything(after) - &everything(before)
}

/// `before` needs only those games and recordings that the restore displaced.
pub(super) fn undone(
    now: &Contents,
    brought: &BTreeSet<String>,
    before: Contents,
    archive: &dyn Archive,
) -> Contents {
    let mut contents = now.clone();
    if brought.contains(&of_settings(now)) {
        (contents.settings, contents.preferences) = (before.settings, before.preferences);
    }
    if brought.contains(&of_draft(now)) {
        contents.draft = before.draft;
    }
    let library = &mut contents.library;
    library.current.take_if(|_| brought.contains(&of_current(now)));
    library.games.retain(|slot| !brought.contains(&of_game(slot)));
    library.history.retain(|past| !brought.contains(&of_result(past)));
    library.spent.retain(|&puzzle, &mut help| !brought.contains(&of_spent(puzzle, help)));
    library.totals = Totals::of(&library.history);
    library.merge(&before.library, archive);
    contents
}

fn everything(contents: &Contents) -> BTreeSet<String> {
    let library = &contents.library;
    let spent = library.spent.iter().map(|(&puzzle, &help)| of_spent(puzzle, help));
    let games = library.games.iter().map(of_game).chain(library.history.iter().map(of_result));
    games
        .chain(spent)
        .chain([of_settings(contents), of_draft(contents), of_current(contents)])
        .collect()
}

fn digest(text: &str) -> String {
    format!("{:016x}", Digest::of(text).0)
}

/// Looking at a game is not playing it, so the clock is left out.
fn of_game(slot: &Slot) -> String {
    let marks = slot.summary().digest.map_or(0, |marks| marks.0);
    digest(&format!("game {} {marks}", words::write_id(slot.id())))
}

fn of_current(contents: &Contents) -> String {
    digest(&format!(
        "current {}",
        contents.library.current.map(words::write_id).unwrap_or_default()
    ))
}

fn of_result(past: &PastGame) -> String {
    digest(&history::write_game(past))
}

fn of_spent(puzzle: PuzzleKey, help: bool) -> String {
    digest(&format!("spent {} {help}", words::write_puzzle(puzzle)))
}

fn of_settings(contents: &Contents) -> String {
    digest(&String::from_iter(
        settings::write_settings(contents).flat_map(|(name, value)| [name, " ", value, " "]),
    ))
}

fn of_draft(Contents { draft, .. }: &Contents) -> String {
    let name = draft.name.as_ref().map(words::write_name).unwrap_or_default();
    digest(&format!("draft {} {name}", draft.givens))
}
