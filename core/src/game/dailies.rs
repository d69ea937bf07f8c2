//! What has become of the daily puzzles.

use std::collections::BTreeSet;

use super::history::{Outcome, PastGame};
use super::setup::Date;
use super::stats::Statistics;
use crate::puzzle::Level;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Dailies {
    /// Finished without the solution having been shown, on the day or since.
    pub solved: BTreeSet<(Date, Level)>,
    /// Lost, and not solved since.
    pub lost: BTreeSet<(Date, Level)>,
}

/// Runs of consecutive days that each have a solved puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Streaks {
    /// The run that reaches yesterday or later. Today is not over, and the date may be set back.
    pub current: usize,
    pub best: usize,
}

impl Dailies {
    pub(super) fn of(history: &[PastGame], statistics: &Statistics) -> Self {
        let puzzles = |wanted: fn(&PastGame) -> bool| {
            let games = history.iter().filter(move |past| wanted(past));
            games.filter_map(|past| past.daily().zip(past.level()))
        };
        let solved = puzzles(|past| past.solved).chain(statistics.last_dailies());
        let solved: BTreeSet<_> = solved.collect();
        let lost = puzzles(|past| past.outcome == Outcome::Lost);
        Self { lost: lost.filter(|puzzle| !solved.contains(puzzle)).collect(), solved }
    }

    pub fn streaks(&self, today: Date) -> Streaks {
        let mut days = Vec::from_iter(self.solved.iter().map(|&(day, _)| day));
        days.dedup();
        let mut streaks = Streaks::default();
        for run in days.chunk_by(|&day, &later| next_day(day) == Some(later)) {
            streaks.best = streaks.best.max(run.len());
            if next_day(run[run.len() - 1]).is_none_or(|unsolved| unsolved >= today) {
                streaks.current = streaks.current.max(run.len());
            }
        }
        streaks
    }
}

fn next_day(Date { year, month, day }: Date) -> Option<Date> {
    let (month, day) = (i32::from(month), i32::from(day));
    let next_month = || Date::new(year, month + 1, 1).or(Date::new(year + 1, 1, 1));
    Date::new(year, month, day + 1).or_else(next_month)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn solved(days: &[(i32, i32, i32)]) -> Dailies {
        let days = days.iter().map(|&(year, month, day)| Date::new(year, month, day).unwrap());
        let puzzles = days.flat_map(|day| [(day, Level::Easy), (day, Level::Hard)]);
        Dailies { solved: puzzles.collect(), ..Dailies::default() }
    }

    fn in_january(dailies: &Dailies, day: i32) -> Streaks {
        dailies.streaks(Date::new(2027, 1, day).unwrap())
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed_and_catching_up_mends_it() {
        let gap = solved(&[(2026, 12, 30), (2026, 12, 31), (2027, 1, 2)]);
        assert_eq!([1, 2, 3, 4].map(|today| in_january(&gap, today).current), [2, 1, 1, 0]);
        let mended = solved(&[(2026, 12, 30), (2026, 12, 31), (2027, 1, 1), (2027, 1, 2)]);
        assert_eq!(in_january(&mended, 3), Streaks { current: 4, best: 4 });
    }

    #[test]
    fn setting_the_date_back_drops_no_streak() {
        let dailies = solved(&[(2027, 1, 7), (2027, 1, 8), (2027, 1, 9)]);
        let whole = Streaks { current: 3, best: 3 };
        assert_eq!([9, 8, 1].map(|today| in_january(&dailies, today)), [whole; 3]);
    }
}
