//! Reading the history's pages.

use std::collections::BTreeSet;

use super::Loader;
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
        let (mut seen, mut all_sound) = (BTreeSet::new(), true);
        for number in numbers {
            let (name, stated) = (Kind::Page.name(number), profile.pages.get(&number).copied());
            let (mut games, sound) = history::read(self.read(&name)?);
            let sound = sound && stated.is_none_or(|stated| stated == games.len());
            if !sound {
                self.report(&name, Salvage::History);
            }
            games.retain(|past| seen.insert(past.id));
            all_sound &= sound && stated == Some(games.len());
            if all_sound {
                self.found.files.pages.push(Page { number, games: games.len() });
            }
            self.found.contents.history.extend(games);
            self.read.remove(&name);
        }

        let (contents, files) = (&mut self.found.contents, &mut self.found.files);
        files.recordings = profile.recordings.clone();
        files.recordings.retain(|_, number| self.names.contains(&Kind::Recording.name(*number)));
        contents.recordings = files.recordings.keys().map(|&id| (id, None)).collect();
        contents.trim_recordings();
        files.recordings.retain(|id, _| contents.recordings.contains_key(id));
        Ok(())
    }
}
