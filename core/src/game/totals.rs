//! The statistics, and what it takes to add up those of several devices with each result once.
//!
//! Most results are in the history, where they can be told apart. The first release kept only
//! totals and the ids of the games in them, and damage can cost the history some of its lines.

use std::collections::BTreeSet;

use super::history::PastGame;
use super::setup::GameId;
use super::stats::{LevelStatistics, Statistics};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Totals {
    pub statistics: Statistics,
    /// Each level's longest streak as it was played. A merge can interleave games into a longer
    /// one, which the next merge may part again, so only this is kept for good.
    pub played_streaks: [i32; 5],
    /// Those with the most games first.
    pub earlier: Vec<EarlierTotals>,
}

/// One device's totals from before there was a history.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct EarlierTotals {
    pub games: BTreeSet<GameId>,
    pub statistics: Statistics,
}

impl Totals {
    pub fn has_counted(&self, id: GameId) -> bool {
        self.earlier.iter().any(|earlier| earlier.games.contains(&id))
    }

    pub(super) fn count(&mut self, past: &PastGame) {
        let Some(level) = past.level() else { return };
        let before = self.statistics.at(level).streak;
        self.statistics.count(past);
        let played = &mut self.played_streaks[level as usize];
        *played = (*played).max(before).max(self.statistics.at(level).streak);
    }

    /// Older formats name only the games: their totals are whatever the history does not explain.
    pub fn set_apart(&mut self, games: BTreeSet<GameId>, history: &[PastGame]) {
        if games.is_empty() || !self.earlier.is_empty() {
            return;
        }
        let (listed, mut statistics) = (recount(&[], history), self.statistics.clone());
        for (own, listed) in statistics.levels.iter_mut().zip(listed.levels) {
            let [plain, assisted, losses] = minus(counts(own), counts(&listed));
            set_counts(own, [plain, assisted, losses]);
            own.streak = if listed.losses == 0 { own.streak - listed.wins } else { 0 };
            own.best_streak = own.best_streak.min(own.wins);
            own.streak = own.streak.clamp(0, own.best_streak);
            own.best_time_ms.take_if(|&mut time| Some(time) == listed.best_time_ms);
        }
        self.earlier.push(EarlierTotals { games, statistics });
    }

    /// The totals of two devices, each given with its history, once `history` is both of those.
    pub(super) fn merged(sides: [(&Self, &[PastGame]); 2], history: &[PastGame]) -> Self {
        let mut earlier = Vec::from_iter(sides.iter().flat_map(|(side, _)| side.earlier.clone()));
        earlier.sort_by(|a, b| b.games.len().cmp(&a.games.len()).then(b.cmp(a)));
        earlier.dedup();
        let mut merged =
            Self { statistics: recount(&earlier, history), earlier, played_streaks: [0; 5] };
        for (side, history) in sides {
            merged.keep_unexplained(side, &recount(&side.earlier, history));
        }
        merged
    }

    /// Results whose lines are lost cannot be told apart, so they only set a floor.
    fn keep_unexplained(&mut self, side: &Self, explained: &Statistics) {
        for (level, total) in self.statistics.levels.iter_mut().enumerate() {
            let (own, explained) = (side.statistics.levels[level], explained.levels[level]);
            let lost = minus(counts(&own), counts(&explained));
            let floor = |kind: usize| if lost[kind] > 0 { counts(&own)[kind] } else { 0 };
            set_counts(total, std::array::from_fn(|kind| counts(total)[kind].max(floor(kind))));
            if lost != [0; 3] {
                total.streak = total.streak.max(own.streak).min(total.wins);
            }
            if own.best_time_ms != explained.best_time_ms {
                total.best_time_ms = least(total.best_time_ms, own.best_time_ms);
            }
            let played = &mut self.played_streaks[level];
            *played = (*played).max(side.played_streaks[level]).min(total.wins);
            total.best_streak = total.best_streak.max(*played).max(total.streak);
            let last_daily = &mut self.statistics.last_daily[level];
            *last_daily = (*last_daily).max(side.statistics.last_daily[level]);
        }
    }

    /// The totals of this history alone.
    pub fn of(history: &[PastGame]) -> Self {
        Self { statistics: recount(&[], history), ..Self::default() }
    }
}

fn recount(earlier: &[EarlierTotals], history: &[PastGame]) -> Statistics {
    let (mut statistics, mut counted) = (Statistics::default(), BTreeSet::new());
    for totals in earlier {
        let shared = totals.games.intersection(&counted).count();
        add(&mut statistics, &totals.statistics, shared.try_into().unwrap_or(i32::MAX));
        counted.extend(&totals.games);
    }
    let listed = history.iter().filter(|past| !counted.contains(&past.id));
    listed.for_each(|past| statistics.count(past));
    statistics
}

/// `shared` of the results are in both, but which ones is unknown. They are taken first from the
/// counts that are equal, which neither device is likely to have added to since they parted.
fn add(sum: &mut Statistics, more: &Statistics, mut shared: i32) {
    let mut new = more.levels.map(|level| counts(&level));
    for from_equal in [true, false] {
        for (level, kind) in (0..5).flat_map(|level| (0..3).map(move |kind| (level, kind))) {
            let [had, adding] = [&*sum, more].map(|side| counts(&side.levels[level])[kind]);
            let twice = if (had == adding) == from_equal { had.min(adding).min(shared) } else { 0 };
            new[level][kind] -= twice;
            shared -= twice;
        }
    }
    for ((total, more), new) in sum.levels.iter_mut().zip(more.levels).zip(new) {
        let had = counts(total);
        set_counts(total, std::array::from_fn(|kind| had[kind].saturating_add(new[kind])));
        if had == [0; 3] {
            total.streak = more.streak;
        }
        total.best_streak = total.best_streak.max(more.best_streak);
        total.best_time_ms = least(total.best_time_ms, more.best_time_ms);
    }
    for (last, more) in sum.last_daily.iter_mut().zip(more.last_daily) {
        *last = (*last).max(more);
    }
}

/// Wins without help, wins with help, and losses.
fn counts(level: &LevelStatistics) -> [i32; 3] {
    [level.wins - level.assisted_wins, level.assisted_wins, level.losses]
}

fn set_counts(level: &mut LevelStatistics, [plain, assisted, losses]: [i32; 3]) {
    (level.wins, level.assisted_wins, level.losses) =
        (plain.saturating_add(assisted), assisted, losses);
}

fn minus(counts: [i32; 3], less: [i32; 3]) -> [i32; 3] {
    std::array::from_fn(|kind| (counts[kind] - less[kind]).max(0))
}

fn least(one: Option<i64>, other: Option<i64>) -> Option<i64> {
    one.into_iter().chain(other).min()
}
