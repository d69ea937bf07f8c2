//! The daily puzzles: a calendar of them, a streak, and any day's five.

use std::collections::BTreeMap;

use super::naming::{dotted, mode_choice, slot_progress};
use super::replay::Replay;
use super::screen::{Outcome, Screen};
use super::starting;
use crate::calendar::Month;
use crate::context::Context;
use crate::game::Slot;
use crate::game::history::{self, PastGame, daily_date};
use crate::game::{Dailies, Date, MistakeMode};
use crate::paint::calendar::{Calendar, DayState};
use crate::paint::cover;
use crate::paint::honours::badge;
use crate::paint::miniature::thumbnail;
use crate::paint::seal;
use crate::puzzle::{Code, Level};
use crate::settings::Settings;
use crate::ui::control::Control;
use crate::ui::icon::Icon;
use crate::ui::sheet::{Row, RowKind, Section, Sheet};
use crate::ui::view::View;
use crate::words::{Text, say};

/// The level that the start screen features on each day, from Monday to Sunday.
const FEATURED: [Level; 7] = {
    use Level::*;
    [Easy, Normal, Normal, Hard, Hard, Crazy, Einstein]
};

/// Until the player picks another, the day and the month are today's, so they follow midnight.
#[derive(Default)]
pub(crate) struct Daily {
    day: Option<Date>,
    month: Option<Month>,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Event {
    Play(Code),
    Look(PastGame),
    Day(Date),
    Month(Month),
    Set(Settings),
}

/// What has become of every daily.
struct Progress<'a> {
    today: Date,
    /// The day of the player's first game. None before it was missed.
    first: Date,
    dailies: Dailies,
    begun: BTreeMap<(Date, Level), &'a Slot>,
}

impl Screen for Daily {
    type Event = Event;
    const NAME: &'static str = "daily";

    fn view(&self, cx: &Context) -> View<Event> {
        let Some(today) = cx.today else { return Sheet::new(say!("daily"), []).into() };
        let (record, dates) = (Progress::of(today, cx), cx.dates());
        let day = self.day.filter(|&day| day < today).unwrap_or(today);
        let month = self.month.unwrap_or(Month::of(day)).min(Month::of(today));

        let (streaks, solved) = (record.dailies.streaks(today), record.dailies.solved.len());
        let figures = [
            ("day_streak", streaks.current),
            ("best_streak", streaks.best),
            ("dailies_solved", solved),
        ];
        let figures = Row::figures(figures.map(|(key, count)| (say!(key), Text::verbatim(count))));
        let mut calendar = Section::card([record.calendar(month, day, cx)]);

        let heading = if day == today { say!("today") } else { dates.day(day, cx.today) };
        let mode = mode_name(cx.store.settings().mistakes);
        let puzzles = [
            Section::headed(
                dotted(heading, mode),
                Level::ALL.map(|level| Row::button(record.puzzle(day, level, cx))),
            ),
            Section::headed(say!("mistakes"), [mode_choice(cx.store.settings(), Event::Set)]),
            Section::plain([Row::paragraph(say!("daily_note"))]),
        ];
        let mut sections = Vec::from(puzzles.map(Section::aside));
        // On a short screen, the day's puzzles must start in sight.
        match cx.viewport.height < 700.0 && !cx.viewport.has_two_columns() {
            true => sections.insert(1, Section::card([figures])),
            false => calendar.push(figures),
        }
        // In a terminal a month is a long list, so it comes last.
        sections.insert(if cx.viewport.is_terminal() { sections.len() } else { 0 }, calendar);
        Sheet::new(say!("daily"), sections).subtitle(dates.date(day)).into()
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Outcome {
        match event {
            Event::Play(code) => return starting::play_code(code, None, cx),
            Event::Look(past) => {
                return Outcome::open(Replay::new(past.clone(), cx.store.watch(past.id)));
            }
            Event::Day(day) => {
                *self = Self { day: Some(day).filter(|&day| Some(day) != cx.today), month: None }
            }
            Event::Month(month) => self.month = Some(month),
            Event::Set(settings) => cx.store.set_settings(settings),
        }
        Outcome::Stay
    }
}

/// Today's featured puzzle, with how it stands and the streak that is at stake.
pub(super) fn featured(cx: &Context) -> Option<Control<Event>> {
    let today = cx.today?;
    let (level, record) = (FEATURED[today.days_since_monday()], Progress::of(today, cx));
    let Control { event, detail, thumbnail, .. } = record.puzzle(today, level, cx);
    let is_played =
        record.begun.contains_key(&(today, level)) || !matches!(event, Some(Event::Play(_)));
    let streak = Some(record.dailies.streaks(today).current).filter(|&days| days > 0);
    let details = detail.filter(|_| is_played).into_iter();
    let details = details.chain(streak.map(|days| say!("streak_days", days)));
    let leaf = || cover::leaf(cx.words(&cx.dates().weekday(today)), today.day, 40.0, &cx.theme());
    let control = Control::offered("daily_featured", say!("daily_featured"), event);
    Some(Control {
        thumbnail: Some(thumbnail.filter(|_| is_played).unwrap_or_else(leaf)),
        ..control.detail(details.fold(level.name(), dotted))
    })
}

impl<'a> Progress<'a> {
    fn of(today: Date, cx: &'a Context) -> Self {
        let begun = cx.store.library().under_way().filter_map(|slot| {
            let code = slot.setup().origin.code()?;
            Some(((daily_date(code)?, code.level()), slot))
        });
        let first = cx.store.history().iter().find_map(|past| past.date).unwrap_or(today);
        Self { today, first, dailies: cx.store.library().dailies(), begun: begun.collect() }
    }

    fn state(&self, date: Date) -> DayState {
        let puzzles = Level::ALL.map(|level| (date, level));
        match date {
            _ if date > self.today => DayState::Future,
            _ if puzzles.iter().any(|puzzle| self.dailies.solved.contains(puzzle)) => {
                DayState::Solved
            }
            _ if puzzles.iter().any(|puzzle| self.begun.contains_key(puzzle)) => DayState::Begun,
            _ if puzzles.iter().any(|puzzle| self.dailies.lost.contains(puzzle)) => DayState::Lost,
            _ if date == self.today || date < self.first => DayState::Open,
            _ => DayState::Missed,
        }
    }

    fn puzzle(&self, day: Date, level: Level, cx: &Context) -> Control<Event> {
        let (puzzle, theme) = ((day, level), cx.theme());
        let code = Code::daily(level, day.year, day.month, day.day);
        let look = |wanted: fn(&PastGame) -> bool| {
            let mut games = cx.store.history().iter().filter(|past| past.code == Some(code));
            games.find(|past| wanted(past)).cloned().map(Event::Look)
        };
        let (event, detail, picture) = match self.begun.get(&puzzle) {
            _ if self.dailies.solved.contains(&puzzle) => {
                (look(|past| past.solved), say!("daily_solved"), seal::picture(40.0, true, &theme))
            }
            Some(slot) => {
                // The heading has the mode that a new game would get.
                let mode =
                    Some(slot.setup().mistakes).filter(|&it| it != cx.store.settings().mistakes);
                let detail = mode.map(mode_name).into_iter().fold(slot_progress(slot), dotted);
                (
                    Some(Event::Play(code)),
                    detail,
                    thumbnail(&slot.setup().givens, slot.board(), 40.0, &theme),
                )
            }
            None if self.dailies.lost.contains(&puzzle) => {
                let lost = look(|past| past.outcome == history::Outcome::Lost);
                (lost, say!("lost"), badge(Icon::Close, 40.0, theme.danger))
            }
            None => {
                (Some(Event::Play(code)), say!("daily_new"), badge(Icon::Play, 40.0, theme.accent))
            }
        };
        let control = Control::offered(format!("daily_{}", level.id()), level.name(), event);
        Control { thumbnail: Some(picture), ..control.detail(detail) }
    }

    fn calendar(&self, month: Month, chosen: Date, cx: &Context) -> Row<Event> {
        let (dates, days) = (cx.dates(), Vec::from_iter(month.days()));
        let turns = [-1, 1].map(|by| month.plus(by).filter(|&to| to <= Month::of(self.today)));
        let place = |wanted| days.iter().position(|&date| date == wanted);
        let key = [DayState::Solved, DayState::Begun, DayState::Missed];
        let calendar = Calendar {
            title: cx.words(&dates.month(month)),
            weekdays: dates.weekdays().map(|name| cx.words(&name)),
            first_column: dates.column(days[0]),
            days: days.iter().map(|&date| self.state(date)).collect(),
            today: place(self.today),
            chosen: place(chosen),
            turns: turns.map(|to| to.is_some()),
            key: key.map(|state| (state, cx.words(&state_name(state)))),
        };
        let (picture, areas) = calendar.picture(
            cx.viewport.row_width().min(400.0),
            cx.viewport.font_scale,
            &cx.theme(),
        );

        let arrows = ["previous_month", "next_month"].into_iter().zip(turns);
        let arrows = arrows.map(|(id, to)| Control::offered(id, say!(id), to.map(Event::Month)));
        let days = days.iter().take_while(|&&date| date <= self.today).map(|&date| {
            Control::new(format!("day_{date}"), dates.day(date, cx.today), Event::Day(date))
                .detail(state_name(self.state(date)))
                .on(date == chosen)
        });
        let kind = RowKind::Picture { picture, description: dates.month(month), areas };
        Row::new(kind, arrows.chain(days))
    }
}

fn mode_name(mode: MistakeMode) -> Text {
    match mode {
        MistakeMode::Unlimited => say!("mode_unlimited"),
        MistakeMode::ThreeLives => say!("mistakes_three_lives"),
    }
}

fn state_name(state: DayState) -> Text {
    say!(match state {
        DayState::Solved => "daily_solved",
        DayState::Begun => "daily_begun",
        DayState::Lost => "lost",
        DayState::Missed => "daily_missed",
        DayState::Open | DayState::Future => "daily_new",
    })
}
