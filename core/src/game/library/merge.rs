//! Adding another device's results to this one's. The totals do not depend on the order of merges.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::merge_games::{Archive, GamesMerged};
use super::slots::Library;
use crate::game::history::{Outcome, PastGame, Standing};
use crate::game::totals::Totals;

/// What a merge changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Merged {
    /// Finished games that were not here.
    pub results: usize,
    pub games: GamesMerged,
}

impl Library {
    /// Takes nothing away, and changes nothing the second time.
    pub fn merge(&mut self, other: &Self, archive: &dyn Archive) -> Merged {
        let own = self.clone();
        self.history = merged_history(&own.history, &other.history);
        let sides = [&own, other].map(|side| (&side.totals, &side.history[..]));
        self.totals = Totals::merged(sides, &self.history);

        self.merge_recordings(&own, other);
        for (&puzzle, &assisted) in &other.spent {
            *self.spent.entry(puzzle).or_default() |= assisted;
        }
        let games = self.merge_games(&own, other, archive);
        let ended: BTreeSet<_> = self.history.iter().map(|past| past.puzzle).collect();
        self.spent.retain(|puzzle, _| !ended.contains(puzzle));

        let listed = self.history.len().saturating_sub(own.history.len());
        let counted =
            self.totals.statistics.results().saturating_sub(own.totals.statistics.results());
        let unlisted = |library: &Self| {
            let listed = Totals::of(&library.history).statistics.results();
            library.totals.statistics.results().saturating_sub(listed)
        };
        let earlier = unlisted(self).saturating_sub(unlisted(&own));
        Merged { results: counted.max(listed + earlier), games }
    }

    /// Where both sides have a game's moves, those of the ending that the history now has stay.
    fn merge_recordings(&mut self, own: &Self, other: &Self) {
        let ending = |past: &PastGame| (past.outcome, past.time_ms, past.solved, past.saw_solution);
        for (&id, recording) in &other.recordings {
            let [now, ours, theirs] = [&*self, own, other].map(|side| side.past(id).map(ending));
            if !self.recordings.contains_key(&id) || (now != ours && now == theirs) {
                self.recordings.insert(id, recording.clone());
            }
        }
        self.trim_recordings();
    }
}

/// Each game once, and for each puzzle one game that counts.
fn merged_history(own: &[PastGame], other: &[PastGame]) -> Vec<PastGame> {
    let mut all = [own, other].concat();
    all.sort_by_key(claim);
    let mut decided = BTreeSet::new();
    for past in all.iter_mut().filter(|past| past.standing != Standing::Replay) {
        if !decided.insert(past.puzzle) {
            past.standing = Standing::Replay;
        }
    }
    all.sort_by_key(claim);
    let mut games = BTreeMap::new();
    for past in all {
        let first = games.entry(past.id).or_insert_with(|| past.clone());
        first.solved |= past.solved;
        first.saw_solution |= past.saw_solution;
        first.graded = first.graded.max(past.graded);
        first.name = first.name.take().max(past.name);
    }
    let mut history = Vec::from_iter(games.into_values());
    history.sort_by_key(PastGame::order);
    history
}

/// Of two endings of a puzzle, the lesser counts: one played to its end before one given up, then
/// the earlier day, then the longer time, so that knowing the answer never pays.
fn claim(past: &PastGame) -> impl Ord + use<> {
    let is_replay = past.standing == Standing::Replay;
    let first = (is_replay, past.outcome == Outcome::Abandoned, past.date, Reverse(past.time_ms));
    let spent = Reverse((past.assisted, past.standing, past.mistakes));
    (first, spent, past.outcome, past.turn, past.id)
}
