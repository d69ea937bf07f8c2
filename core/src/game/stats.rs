//! Results per level.

use super::history::{Outcome, PastGame, Standing};
use super::setup::Date;
use crate::puzzle::Level;

/// The results at one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct LevelStatistics {
    /// The level.
    pub level: Level,
    /// Games won, with or without help.
    pub wins: i32,
    /// How many of the wins had hints or repair.
    pub assisted_wins: i32,
    /// Games lost or abandoned.
    pub losses: i32,
    /// Wins since the last loss.
    pub streak: i32,
    /// The longest streak so far.
    pub best_streak: i32,
    /// The quickest win without help, in milliseconds.
    pub best_time_ms: Option<i64>,
}

impl LevelStatistics {
    /// The results of the imported puzzles that were graded at this level. No total stores them.
    pub(crate) fn of_imported(level: Level, history: &[PastGame]) -> Self {
        let mut results = Self { level, ..Self::default() };
        let graded = history.iter().filter(|past| past.graded == Some(level));
        graded
            .filter(|past| past.standing != Standing::Replay)
            .for_each(|past| results.count(past));
        results
    }

    fn count(&mut self, past: &PastGame) {
        if past.outcome != Outcome::Won {
            self.losses = self.losses.saturating_add(1);
            self.streak = 0;
            return;
        }
        self.wins = self.wins.saturating_add(1);
        self.assisted_wins = self.assisted_wins.saturating_add(past.assisted.into());
        self.streak = self.streak.saturating_add(1);
        self.best_streak = self.best_streak.max(self.streak);
        let time_ms = past.ranked_time_ms().and_then(|time_ms| time_ms.try_into().ok());
        self.best_time_ms = self.best_time_ms.into_iter().chain(time_ms).min();
    }

    /// Wins as a whole percentage of games, once there is a game. Only a player with no loss has
    /// 100, and only one with no win has 0.
    pub(crate) fn win_rate(&self) -> Option<i64> {
        let (wins, losses) = (i64::from(self.wins), i64::from(self.losses));
        let nearest = (wins * 100 + (wins + losses) / 2).checked_div(wins + losses)?;
        Some(nearest.clamp(wins.min(1), 100 - losses.min(1)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Statistics {
    /// In the order of [`Level::ALL`].
    pub levels: [LevelStatistics; 5],
    /// For each level, the latest day whose daily puzzle was won.
    pub last_daily: [Option<Date>; 5],
}

impl Default for Statistics {
    fn default() -> Self {
        let levels =
            Level::ALL.map(|level| LevelStatistics { level, ..LevelStatistics::default() });
        Self { levels, last_daily: [None; 5] }
    }
}

impl Statistics {
    pub fn at(&self, level: Level) -> LevelStatistics {
        self.levels[level as usize]
    }

    /// Each level's latest daily win: all that is known of those from before there was a history.
    pub(super) fn last_dailies(&self) -> impl Iterator<Item = (Date, Level)> + use<> {
        let days = self.last_daily.into_iter().zip(Level::ALL);
        days.filter_map(|(date, level)| Some((date?, level)))
    }

    /// How many wins and losses there are in all.
    pub fn results(&self) -> usize {
        let counts = self.levels.iter().flat_map(|level| [level.wins, level.losses]);
        counts.fold(0, |sum, count| sum.saturating_add(count.unsigned_abs() as usize))
    }

    pub fn count(&mut self, past: &PastGame) {
        let Some(level) = past.level().filter(|_| past.standing != Standing::Replay) else {
            return;
        };
        self.levels[level as usize].count(past);
        if past.outcome == Outcome::Won {
            self.last_daily[level as usize] = self.last_daily[level as usize].max(past.daily());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{GameId, MistakeMode, PuzzleKey};
    use crate::puzzle::Code;

    fn won(time_ms: u64, assisted: bool) -> PastGame {
        PastGame {
            id: GameId(1),
            puzzle: PuzzleKey(1),
            date: None,
            code: Some(Code::of_generator(1, Level::Hard, 1)),
            mode: MistakeMode::Unlimited,
            outcome: Outcome::Won,
            time_ms,
            mistakes: 0,
            assisted,
            standing: Standing::Ranked,
            turn: 0,
            solved: true,
            saw_solution: false,
            graded: None,
            name: None,
        }
    }

    fn lost(level: Level) -> PastGame {
        PastGame {
            code: Some(Code::of_generator(1, level, 1)),
            outcome: Outcome::Lost,
            ..won(1, false)
        }
    }

    fn after(games: &[PastGame]) -> Statistics {
        let mut statistics = Statistics::default();
        games.iter().for_each(|past| statistics.count(past));
        statistics
    }

    #[test]
    fn a_loss_ends_the_streak_of_its_own_level_only() {
        let (hard, easy) = (lost(Level::Hard), lost(Level::Easy));
        let results =
            after(&[won(9, false), won(7, false), hard, won(8, false), easy]).at(Level::Hard);
        assert_eq!((results.wins, results.losses, results.win_rate()), (3, 1, Some(75)));
        assert_eq!((results.streak, results.best_streak, results.best_time_ms), (1, 2, Some(7)));
    }

    #[test]
    fn an_assisted_win_counts_but_sets_no_best_time() {
        let results = after(&[won(5, true)]).at(Level::Hard);
        assert_eq!((results.wins, results.assisted_wins, results.best_time_ms), (1, 1, None));
    }

    #[test]
    fn one_loss_in_many_is_not_a_perfect_record_and_one_win_is_not_none() {
        let rate =
            |(wins, losses)| LevelStatistics { wins, losses, ..Default::default() }.win_rate();
        assert_eq!([(199, 1), (200, 0), (1, 999), (0, 5)].map(rate), [99, 100, 1, 0].map(Some));
    }

    #[test]
    fn there_is_no_win_rate_before_the_first_game() {
        assert_eq!(after(&[]).at(Level::Easy).win_rate(), None);
    }
}
