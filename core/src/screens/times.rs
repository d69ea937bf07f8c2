//! The times of a level's wins: their chart, their trend, and how one compares with the rest.

use crate::context::Context;
use crate::game::LevelStatistics;
use crate::game::history::{Outcome, PastGame, Standing};
use crate::paint::chart::{Chart, Dot};
use crate::puzzle::Level;
use crate::ui::sheet::Row;
use crate::words::{Text, say};

/// The most wins in a chart.
const CHARTED: usize = 30;
/// The wins in a running average.
const RUN: usize = 5;

/// The wins that count at a level, oldest first.
pub(super) struct Times<'a>(Vec<&'a PastGame>);

impl<'a> Times<'a> {
    pub fn at(level: Level, history: &'a [PastGame]) -> Self {
        Self::among(history, &|past| past.level() == Some(level))
    }

    pub fn of_imported(level: Level, history: &'a [PastGame]) -> Self {
        Self::among(history, &|past| past.graded == Some(level))
    }

    fn among(history: &'a [PastGame], wanted: &dyn Fn(&PastGame) -> bool) -> Self {
        let counts = |past: &&PastGame| {
            past.outcome == Outcome::Won && past.standing != Standing::Replay && wanted(past)
        };
        Self(history.iter().filter(counts).collect())
    }

    pub fn ends_with(&self, past: &PastGame) -> bool {
        self.0.last().is_some_and(|last| last.id == past.id)
    }

    /// It takes two wins to make one.
    pub fn chart<E>(&self, marks_last: bool, cx: &Context) -> Option<Row<E>> {
        let first = self.0.len().saturating_sub(CHARTED);
        let charted = Some(&self.0[first..]).filter(|wins| wins.len() > 1)?;
        let dots = charted.iter().zip(first + 1..).map(|(past, so_far)| Dot {
            ms: past.time_ms,
            average_ms: average(&self.0[so_far.saturating_sub(RUN)..so_far]),
            hollow: past.assisted,
        });
        let ends = [charted[0], charted[charted.len() - 1]].map(|past| {
            past.date.map(|date| cx.words(&cx.dates().day(date, cx.today))).unwrap_or_default()
        });
        let chart =
            Chart { dots: dots.collect(), ends, key: cx.words(&say!("assisted")), marks_last };
        let times = || charted.iter().map(|past| past.time_ms);
        let (least, most) = (Text::clock(times().min()?), Text::clock(times().max()?));
        let picture = chart.picture(cx.viewport.row_width(), cx.viewport.font_scale, &cx.theme());
        Some(Row::picture(picture, say!("chart_words", charted.len(), least, most)))
    }

    /// The middle one of the latest few.
    pub fn usual_ms(&self) -> Option<u64> {
        let mut latest = Vec::from_iter(self.0.iter().rev().take(RUN).map(|past| past.time_ms));
        latest.sort_unstable();
        latest.get(latest.len() / 2).copied()
    }

    /// The latest wins against as many before them.
    pub fn trend(&self) -> Option<Text> {
        let run = Some((self.0.len() / 2).min(RUN)).filter(|&run| run > 1)?;
        let (before, latest) = self.0[self.0.len() - 2 * run..].split_at(run);
        let (before, latest) = (average(before), average(latest));
        let (percent, clock) = (100 * before.abs_diff(latest) / before.max(1), Text::clock(latest));
        Some(match percent {
            0..=2 => say!("trend_steady", run, clock),
            _ if latest < before => say!("trend_faster", run, clock, percent),
            _ => say!("trend_slower", run, clock, percent),
        })
    }

    /// How the last win stands among the earlier ones, if there are any.
    pub fn comparison(&self) -> Option<Text> {
        let (last, earlier) = self.0.split_last().filter(|(_, earlier)| !earlier.is_empty())?;
        let (usual, time) = (average(earlier), last.time_ms);
        let gap = Text::clock(usual.abs_diff(time));
        let against = match usual.abs_diff(time) {
            0..1000 => say!("compared_even"),
            _ if time < usual => say!("compared_faster", gap, Text::clock(usual)),
            _ => say!("compared_slower", gap, Text::clock(usual)),
        };
        let beaten = earlier.iter().filter(|past| past.time_ms > time).count();
        Some(match (beaten, earlier.len()) {
            (0, _) | (_, 1) => against,
            (_, count) if beaten == count => Text::follow(against, say!("compared_all", count)),
            (_, count) => Text::follow(against, say!("compared_rank", beaten, count)),
        })
    }
}

/// The record that a game counts in: its level's, or that of imported puzzles of its grade.
pub(super) fn record_of(past: &PastGame, cx: &Context) -> Option<LevelStatistics> {
    let imported = past.graded.map(|level| LevelStatistics::of_imported(level, cx.store.history()));
    past.level().map(|level| cx.store.statistics().at(level)).or(imported)
}

fn average(wins: &[&PastGame]) -> u64 {
    wins.iter().map(|past| past.time_ms).sum::<u64>() / wins.len().max(1) as u64
}
