//! The statistics as JSON, in the profile and in a backup.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::words::{Fault, read_date, read_id, read_level, write_date, write_id};
use crate::game::{EarlierTotals, GameId, LevelStatistics, Statistics, Totals};
use crate::puzzle::Level;
use crate::words::say;

#[derive(Serialize, Deserialize)]
pub struct LevelJson {
    level: String,
    wins: i32,
    assisted_wins: i32,
    losses: i32,
    streak: i32,
    best_streak: i32,
    best_time_ms: Option<i64>,
    last_daily: Option<String>,
    /// Left out where it is the best streak.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    played_streak: Option<i32>,
}

#[derive(Serialize, Deserialize)]
pub struct EarlierJson {
    counted: Vec<String>,
    statistics: Vec<LevelJson>,
}

pub fn write_levels(totals: &Totals) -> Vec<LevelJson> {
    let level = |level| {
        LevelJson::of(&totals.statistics, level, Some(totals.played_streaks[level as usize]))
    };
    Level::ALL.map(level).into()
}

/// Each level may be there once.
pub fn read_levels(levels: &[LevelJson]) -> Result<Totals, Fault> {
    let (mut totals, mut seen) = (Totals::default(), BTreeSet::new());
    for json in levels {
        let level = json.put_in(&mut totals).map_err(|fault| say!("flaw_in_statistics", fault))?;
        if !seen.insert(level) {
            return Err(say!("flaw_level_twice", level.id()));
        }
    }
    Ok(totals)
}

pub fn read_ids(ids: &[String]) -> Result<BTreeSet<GameId>, Fault> {
    ids.iter().map(|id| read_id(id)).collect()
}

impl EarlierJson {
    pub fn of(EarlierTotals { games, statistics }: &EarlierTotals) -> Self {
        let counted = games.iter().copied().map(write_id).collect();
        Self {
            counted,
            statistics: Level::ALL.map(|level| LevelJson::of(statistics, level, None)).into(),
        }
    }

    pub fn read(&self) -> Result<EarlierTotals, Fault> {
        let statistics = read_levels(&self.statistics)?.statistics;
        Ok(EarlierTotals { games: read_ids(&self.counted)?, statistics })
    }
}

impl LevelJson {
    fn of(statistics: &Statistics, level: Level, played_streak: Option<i32>) -> Self {
        let LevelStatistics {
            level,
            wins,
            assisted_wins,
            losses,
            streak,
            best_streak,
            best_time_ms,
        } = statistics.at(level);
        let last_daily = statistics.last_daily[level as usize].map(write_date);
        let level = level.id().to_owned();
        let played_streak = played_streak.filter(|&played| played != best_streak);
        Self {
            level,
            wins,
            assisted_wins,
            losses,
            streak,
            best_streak,
            best_time_ms,
            last_daily,
            played_streak,
        }
    }

    pub fn put_in(&self, totals: &mut Totals) -> Result<Level, Fault> {
        let Self { wins, assisted_wins, losses, streak, best_streak, best_time_ms, .. } = *self;
        let level = read_level(&self.level)?;
        let last_daily = self.last_daily.as_deref().map(read_date).transpose()?;
        let played_streak = self.played_streak.unwrap_or(best_streak);
        let possible = (0..=best_streak).contains(&played_streak)
            && (0..=wins).contains(&assisted_wins)
            && (0..=wins).contains(&best_streak)
            && (0..=best_streak).contains(&streak)
            && losses >= 0
            && best_time_ms.is_none_or(|time| time >= 0);
        if !possible {
            return Err(say!("flaw_figures", level.id()));
        }
        totals.played_streaks[level as usize] = played_streak;
        totals.statistics.levels[level as usize] = LevelStatistics {
            level,
            wins,
            assisted_wins,
            losses,
            streak,
            best_streak,
            best_time_ms,
        };
        totals.statistics.last_daily[level as usize] = last_daily;
        Ok(level)
    }
}
