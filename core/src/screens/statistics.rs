//! Each level's totals, times and trend.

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
        let mut levels = Vec::from(Level::ALL.map(|level| cx.store.statistics().at(level)));
        levels.retain(|results| results.win_rate().is_some());
        if levels.is_empty() {
            let promise = say!("statistics_empty");
            let mut sheet = listing::nothing_yet(say!("statistics"), Icon::Chart, promise, cx);
            // An imported puzzle is in the history, but in no level's totals.
            sheet.subtitle.take_if(|_| !cx.store.history().is_empty());
            return sheet.into();
        }
        let mut sections: Vec<_> = levels.iter().map(|results| level(results, cx)).collect();
        let history = Control::named("history", OpenHistory).icon(Icon::History);
        sections.push(Section::card([Row::button(history)]));
        sections.iter_mut().skip(1).step_by(2).for_each(|section| section.aside = true);

        let wins: i64 = levels.iter().map(|results| i64::from(results.wins)).sum();
        Sheet::new(say!("statistics"), sections).subtitle(say!("solved_count", wins)).into()
    }

    fn update(&mut self, _: OpenHistory, _: &mut Context) -> Outcome {
        Outcome::open(History::default())
    }
}

fn level<E>(results: &LevelStatistics, cx: &Context) -> Section<E> {
    if results.win_rate().is_none() {
        return Section::headed(results.level.name(), [Row::paragraph(say!("no_games"))]);
    }
    let times = Times::at(results.level, cx.store.history());
    let mut rows = totals(results, Some((say!("best_time"), best_time(results))));
    rows.splice(2..2, times.chart(false, cx).into_iter().chain(times.trend().map(Row::paragraph)));
    Section::headed(results.level.name(), rows)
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
