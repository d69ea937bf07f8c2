//! Reading the history's pages.

use std::collections::BTreeSet;

use super::loader::Loader;
use crate::game::PastGame;
use crate::game::Recording;
use crate::save::error::SaveError;
use crate::save::files::{Kind, Page};
use crate::save::format::history;
use crate::save::format::profile::Profile;
use crate::save::recovery::Salvage;

impl Loader<'_> {
    pub(super) fn read_history(
        &mut self,
        profile: &Profile,
        trusted: bool,
    ) -> Result<(), SaveError> {
        let mut numbers: BTreeSet<_> = profile.pages.keys().copied().collect();
        if !trusted {
            numbers.extend(Kind::Page.numbers(&self.names));
        }
        let (mut seen, mut all) = (BTreeSet::new(), Vec::new());
        for number in numbers {
            let (name, stated) = (Kind::Page.name(number), profile.pages.get(&number).copied());
            let file = self.read(&name)?;
            let (is_up_to_date, (mut games, sound)) =
                (history::is_up_to_date(file), history::read(file, all.last()));
            let sound = sound && stated.is_none_or(|stated| stated == games.len());
            if !sound {
                self.report(&name, Salvage::History);
            }
            games.retain(|past| seen.insert(past.id));
            if sound && is_up_to_date && stated == Some(games.len()) {
                self.found.files.pages.push(Page { number, games: games[..].into() });
            }
            all.extend(games);
            self.read.remove(&name);
        }

        let (library, files) = (&mut self.found.contents.library, &mut self.found.files);
        all.sort_by_key(PastGame::order);
        library.history = all;
        files.recordings = profile.recordings.clone();
        files.recordings.retain(|_, number| self.names.contains(&Kind::Recording.name(*number)));
        library.recordings = files.recordings.keys().map(|&id| (id, Recording::Stored)).collect();
        library.trim_recordings();
        files.recordings.retain(|id, _| library.recordings.contains_key(id));
        Ok(())
    }
}
