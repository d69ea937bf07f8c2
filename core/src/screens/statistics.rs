//! Each level's totals, times and trend: of generated puzzles, and then of imported ones.

use super::history::History;
use super::listing;
use super::screen::{Outcome, Screen};
use super::times::Times;
use crate::context::Context;
use crate::game::LevelStatistics;
use crate::puzzle::Level;
use crate::ui::control::Control;
use crate::ui::icon::Icon;
use crate::ui::sheet::{Row, Section, Sheet};
use crate::ui::view::View;
use crate::words::{Text, say};

pub(super) struct Statistics;

pub(super) struct OpenHistory;

impl Screen for Statistics {
    type Event = OpenHistory;
    const NAME: &'static str = "statistics";

    fn view(&self, cx: &Context) -> View<OpenHistory> {
        let history = cx.store.history();
        let generated = Level::ALL.map(|level| {
            (level.name(), cx.store.statistics().at(level), Times::at(level, history))
        });
        let imported = Level::ALL.map(|level| {
            let results = LevelStatistics::of_imported(level, history);
            (say!("imported_level", level.name()), results, Times::of_imported(level, history))
        });
        let mut levels = Vec::from_iter(generated.into_iter().chain(imported));
        levels.retain(|(_, results, _)| results.win_rate().is_some());
        if levels.is_empty() {
            let promise = say!("statistics_empty");
            let mut sheet = listing::nothing_yet(say!("statistics"), Icon::Chart, promise, cx);
            // Earlier releases did not grade imported puzzles, so those are only in the history.
            sheet.subtitle.take_if(|_| !history.is_empty());
            return sheet.into();
        }
        let wins: i64 = levels.iter().map(|(_, results, _)| i64::from(results.wins)).sum();
        let section = |(title, results, times)| Section::headed(title, level(&results, &times, cx));
        let mut sections = Vec::from_iter(levels.into_iter().map(section));
        let history = Control::named("history", OpenHistory).icon(Icon::History);
        sections.push(Section::card([Row::button(history)]));
        sections.iter_mut().skip(1).step_by(2).for_each(|section| section.aside = true);
        Sheet::new(say!("statistics"), sections).subtitle(say!("solved_count", wins)).into()
    }

    fn update(&mut self, _: OpenHistory, _: &mut Context) -> Outcome {
        Outcome::open(History::default())
    }
}

fn level<E>(results: &LevelStatistics, times: &Times, cx: &Context) -> Vec<Row<E>> {
    let mut rows = totals(results, Some((say!("best_time"), best_time(results))));
    rows.splice(2..2, times.chart(false, cx).into_iter().chain(times.trend().map(Row::paragraph)));
    rows
}

/// `more` is a figure to stand beside the streaks.
pub(super) fn totals<E>(results: &LevelStatistics, more: Option<(Text, Text)>) -> Vec<Row<E>> {
    let rate = results.win_rate().map(|rate| say!("percent", rate));
    let figures = [
        (say!("wins"), Text::verbatim(results.wins)),
        (say!("losses"), Text::verbatim(results.losses)),
        (say!("win_rate"), rate.unwrap_or_else(nothing_yet)),
    ];
    let streaks = [("streak", results.streak), ("best_streak", results.best_streak)];
    let streaks = streaks.map(|(key, count)| (say!(key), Text::verbatim(count)));
    let mut rows = vec![Row::figures(figures), Row::figures(more.into_iter().chain(streaks))];
    if results.assisted_wins > 0 {
        rows.push(Row::fact(say!("assisted_wins"), Text::verbatim(results.assisted_wins)));
    }
    rows
}

pub(super) fn best_time(results: &LevelStatistics) -> Text {
    results.best_time_ms.map_or_else(nothing_yet, |ms| Text::clock(ms.unsigned_abs()))
}

fn nothing_yet() -> Text {
    Text::verbatim("–")
}
