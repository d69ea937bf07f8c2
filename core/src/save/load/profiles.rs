//! Choosing the profile to go by.

use std::collections::BTreeSet;

use super::loader::Loader;
use crate::save::error::SaveError;
use crate::save::files::{Kind, PROFILE, PROFILE_COPY, Pending, holds_saves};
use crate::save::format::profile::Profile;
use crate::save::recovery::Salvage;

impl Loader<'_> {
    /// The best profile to be had, and whether it is sure to be the latest. `None` if nothing has
    /// been saved.
    pub(super) fn read_profiles(&mut self) -> Result<Option<(Profile, bool)>, SaveError> {
        let first = Profile::whole(self.read(PROFILE)?);
        self.read(PROFILE_COPY)?;
        let agree = self.read.get(PROFILE) == self.read.get(PROFILE_COPY);
        let copy = if agree { None } else { Profile::whole(self.read(PROFILE_COPY)?) };
        let first_is_sound = first.is_some();
        let copy_is_sound = if agree { first_is_sound } else { copy.is_some() };
        let synced = first.or(copy);
        let pending = self.read_pending(synced.as_ref().map_or(0, |profile| profile.revision))?;
        if pending.is_none() && !holds_saves(&self.names) {
            return Ok(None);
        }

        let whole = synced.is_some() || pending.is_some();
        let salvage = if whole { Salvage::WholeProfile } else { Salvage::PartOfProfile };
        // A kill before a folder's first sync leaves it without a profile, or without the copy.
        let [has_first, has_copy] = [PROFILE, PROFILE_COPY].map(|name| self.names.contains(name));
        if !first_is_sound && (has_first || has_copy || pending.is_none()) {
            self.report(PROFILE, salvage.clone());
        }
        if !copy_is_sound && has_copy {
            self.report(PROFILE_COPY, salvage);
        }

        let (mut profile, older) = match pending {
            Some(pending) => (pending, synced),
            None => (synced.unwrap_or_default(), None),
        };
        if !whole {
            profile.read(self.read(PROFILE_COPY)?);
            profile.read(self.read(PROFILE)?);
        }
        let has_pending = self.found.pending.is_some();
        let trusted = self.read_shelves(&mut profile)? && (first_is_sound || has_pending);
        self.found.pending.iter_mut().for_each(|pending| pending.names = profile.names());
        if trusted {
            self.find_leftovers(&profile, older.as_ref())?;
        }
        self.found.tidy = (agree || has_pending) && self.found.leftovers.is_empty();
        Ok(Some((profile, trusted)))
    }

    /// The newest that is whole and has all that it needs. Any other was cut off as it was
    /// written, or by a power cut, which is no damage.
    fn read_pending(&mut self, synced_revision: u64) -> Result<Option<Profile>, SaveError> {
        let revisions = Kind::Pending.numbers(&self.names).split_off(&(synced_revision + 1));
        for revision in revisions.into_iter().rev() {
            let name = Kind::Pending.name(revision);
            let bytes = self.read(&name)?.to_vec();
            if self.is_unreadable(&name) {
                self.report(&name, Salvage::PartOfProfile);
            }
            let Some(profile) = Profile::whole(&bytes).filter(|it| it.revision == revision) else {
                continue;
            };
            let mut met = true;
            for (name, need) in &profile.needs {
                met &= need.is_met_by(self.read(name)?) || self.is_unreadable(name);
            }
            if met {
                let there = profile.needs.iter().filter(|(name, _)| self.names.contains(name));
                self.found.needs = there.cloned().collect();
                self.found.pending = Some(Pending { revision, bytes, names: BTreeSet::new() });
                return Ok(Some(profile));
            }
        }
        Ok(None)
    }

    /// `older` is the synced profile behind a pending one. Its shelves are unread, and may name any
    /// journal.
    fn find_leftovers(
        &mut self,
        profile: &Profile,
        older: Option<&Profile>,
    ) -> Result<(), SaveError> {
        let mut names = &self.names - &profile.names();
        names.remove(&Kind::Pending.name(profile.revision));
        if let Some(older) = older {
            names = &names - &older.names();
            names.remove(&Kind::Pending.name(older.revision));
            names.retain(|name| older.shelves.is_empty() || Kind::Journal.number(name).is_none());
        }
        for name in names.into_iter().filter(|name| Kind::of(name).is_some()) {
            self.read(&name)?;
            if !self.is_unreadable(&name) {
                self.found.leftovers.push(name);
            }
        }
        Ok(())
    }
}
