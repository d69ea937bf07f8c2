//! Parting the two lists that grow for ever into files, so that a commit rewrites few of them.

use std::collections::BTreeMap;

use crate::game::{Library, PastGame, Slot};
use crate::save::error::SaveError;
use crate::save::files::{Files, Journal, Page, Shelf};
use crate::save::format::{history, listing};

const GAMES_ON_A_PAGE: usize = 200;
const GAMES_ON_A_SHELF: usize = 64;
/// The latest games change often, so the profile lists them itself.
const GAMES_IN_THE_PROFILE: usize = 8;

/// `create` writes a file and returns its number.
pub(super) fn history_pages(
    library: &Library,
    files: &Files,
    mut create: impl FnMut(&[u8]) -> Result<u64, SaveError>,
) -> Result<Vec<Page>, SaveError> {
    let page = |games: &[PastGame]| match files.pages.iter().find(|page| *page.games == *games) {
        Some(page) => Ok(page.clone()),
        None => Ok(Page { number: create(&history::write(games))?, games: games.into() }),
    };
    library.history.chunks(GAMES_ON_A_PAGE).map(page).collect()
}

/// A shelf stays as long as all its games do. Other games join the shelf before them if they fit.
pub(super) fn shelves(
    library: &Library,
    files: &Files,
    mut create: impl FnMut(&[u8]) -> Result<u64, SaveError>,
) -> Result<Vec<Shelf>, SaveError> {
    let games =
        library.games.iter().filter_map(|slot| Some((slot, *files.journals.get(&slot.id())?)));
    let mut games: Vec<(&Slot, Journal)> = games.collect();
    games.truncate(games.len().saturating_sub(GAMES_IN_THE_PROFILE));
    let journals =
        Vec::from_iter(games.iter().map(|(_, journal)| (journal.number, journal.length)));
    let by_first = BTreeMap::from_iter(files.shelves.iter().map(|it| (it.journals.first(), it)));

    let (mut runs, mut start) = (Vec::<(std::ops::Range<usize>, Option<&Shelf>)>::new(), 0);
    while start < games.len() {
        let kept = by_first.get(&journals.get(start)).copied();
        let kept = kept.filter(|shelf| journals[start..].starts_with(&shelf.journals));
        let end = start + kept.map_or(1, |shelf| shelf.journals.len());
        match runs.last_mut() {
            Some((last, was_kept)) if end - last.start <= GAMES_ON_A_SHELF => {
                (last.end, *was_kept) = (end, None)
            }
            _ => runs.push((start..end, kept)),
        }
        start = end;
    }
    let mut shelves = Vec::new();
    for (run, kept) in runs {
        let number = kept.map_or_else(
            || create(&listing::write_shelf(&games[run.clone()])),
            |it| Ok(it.number),
        )?;
        shelves.push(Shelf { number, journals: journals[run].into() });
    }
    Ok(shelves)
}
