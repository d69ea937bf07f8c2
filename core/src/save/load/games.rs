//! Reading the shelves, and the journals that opening needs.

use std::collections::{BTreeMap, BTreeSet};

use super::loader::Loader;
use crate::game::{Game, Lives, Slot};
use crate::save::archive::Loaded;
use crate::save::error::SaveError;
use crate::save::files::{Journal, Kind, Shelf};
use crate::save::format::listing::{self, Listed};
use crate::save::format::profile::Profile;
use crate::save::recovery::Salvage;

impl Loader<'_> {
    /// Puts the shelves' games before the profile's own. Says whether all were there.
    pub(super) fn read_shelves(&mut self, profile: &mut Profile) -> Result<bool, SaveError> {
        let mut games = Vec::new();
        for &(number, count) in &profile.shelves {
            let name = Kind::Shelf.name(number);
            let listed = listing::read_shelf(self.read(&name)?);
            if listed.len() == count {
                let length = |game: &Listed| game.state.as_ref().map_or(0, |&(length, _)| length);
                let journals = listed.iter().map(|game| (game.number, length(game))).collect();
                self.found.files.shelves.push(Shelf { number, journals });
            } else {
                self.report(&name, Salvage::List);
            }
            self.read.remove(&name);
            games.extend(listed);
        }
        games.append(&mut profile.games);
        profile.games = games;
        Ok(self.found.files.shelves.len() == profile.shelves.len())
    }

    pub(super) fn read_games(
        &mut self,
        games: Vec<Listed>,
        trusted: bool,
    ) -> Result<(), SaveError> {
        let (mut unnamed, mut ids) = (Kind::Journal.numbers(&self.names), BTreeSet::new());
        let unsynced = BTreeMap::from_iter(self.found.needs.iter().cloned());
        let shelved: usize = self.found.files.shelves.iter().map(|it| it.journals.len()).sum();
        for (place, game) in games.into_iter().enumerate() {
            let (name, id) = (Kind::Journal.name(game.number), game.setup.id);
            let (is_there, is_first) = (unnamed.remove(&game.number), ids.insert(id));
            // A power cut may have taken what was not synced, which is no damage.
            let is_sure = |&(length, _): &(usize, _)| {
                unsynced.get(&name).is_none_or(|need| need.length == length)
            };
            let game = Listed { state: game.state.filter(is_sure), ..game };
            let can_wait = game.state.as_ref().is_some_and(|(length, summary)| {
                let is_needed = (game.setup.origin.is_main() && summary.lives == Lives::Left)
                    || self.found.contents.library.current == Some(id);
                // A shelved game has not been played for long, and there may be thousands.
                let is_as_listed =
                    || place < shelved || self.disk.size(&name).ok() == Some(*length as u64);
                is_there && is_first && !is_needed && is_as_listed()
            });
            match game {
                Listed { number, setup, state: Some((length, summary)) } if can_wait => {
                    let journal = Journal { number, length, listed_length: length, end: None };
                    self.found.files.journals.insert(id, journal);
                    self.found.contents.library.games.push(Slot::listed(setup, summary, None));
                }
                game => self.read_journal(game.number, Some(game))?,
            }
        }
        // A journal that a sound profile does not name is left over from a commit. Without a sound
        // profile there is no telling, and an old game is better than a lost one.
        unnamed.into_iter().filter(|_| !trusted).try_for_each(|it| self.read_journal(it, None))
    }

    fn read_journal(&mut self, number: u64, listed: Option<Listed>) -> Result<(), SaveError> {
        let name = Kind::Journal.name(number);
        let synced =
            listed.as_ref().and_then(|it| it.state.as_ref()).map(|(length, it)| (*length, it));
        let file = self.read(&name)?;
        let (length, loaded) =
            (file.len(), Loaded::of(file, listed.as_ref().map(|it| &it.setup), synced));
        if self.found.waiting.is_some() && self.is_unreadable(&name) {
            return Ok(());
        }
        let is_behind = |game: &Game| {
            let progress = |game: &Game| (game.clock_ms(), game.history().len());
            self.found.contents.library.slot(game.setup().id).is_some_and(|known| {
                known.game().map_or((known.clock_ms(), usize::MAX), progress) >= progress(game)
            })
        };
        if listed.is_none() && loaded.game.as_ref().is_some_and(is_behind) {
            // An older journal of the game, or a newer one that was cut off as it was written.
            return Ok(());
        }
        loaded.damage.into_iter().for_each(|salvage| self.report(&name, salvage));
        self.read.remove(&name);
        let Some(game) = loaded.game else { return Ok(()) };
        let (id, journals) = (game.setup().id, &mut self.found.files.journals);
        journals.remove(&id);
        if let end @ Some(_) = loaded.end {
            let listed_length = synced.map_or(0, |(length, _)| length);
            journals.insert(id, Journal { number, length, listed_length, end });
        }
        if let Some(moved) = self.found.contents.library.take_in(game.into()) {
            journals.remove(&moved);
        }
        Ok(())
    }
}
