//! Dates as the player writes them. The catalogue has the words and their order, and the region
//! chooses between two orders and sets the first day of the week.

use icu_calendar::week::WeekInformation;

use super::month::Month;
use crate::game::Date;
use crate::words::{Text, locale_of, say};

/// Where English puts the month before the day.
const MONTH_FIRST: [&str; 4] = ["CA", "PH", "PR", "US"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct DateStyle {
    month_first: bool,
    /// The day that a week starts on, from 0 for Monday to 6 for Sunday.
    first_day: usize,
}

impl DateStyle {
    /// That of a list of tags, such as `de-AT,en`.
    pub fn of(tags: &str) -> Self {
        let locale = &locale_of(tags);
        let week = WeekInformation::try_new(locale.into());
        Self {
            month_first: locale.id.region.is_some_and(|it| MONTH_FIRST.contains(&it.as_str())),
            first_day: week.map_or(0, |week| week.first_weekday as usize - 1),
        }
    }

    /// "14 March 2027".
    pub fn date(self, date: Date) -> Text {
        let key = if self.month_first { "date_month_first" } else { "date" };
        say!(key, date.day, month_name(date.month), date.year)
    }

    /// "14 March", with the year too unless it is this one.
    pub fn day(self, date: Date, today: Option<Date>) -> Text {
        if today.is_none_or(|today| today.year != date.year) {
            return self.date(date);
        }
        let key = if self.month_first { "day_month_first" } else { "day" };
        say!(key, date.day, month_name(date.month))
    }

    /// "March 2027".
    pub fn month(self, month: Month) -> Text {
        say!("month_and_year", month_name(month.month), month.year)
    }

    /// The column of a calendar that the date is in, from 0 to 6.
    pub fn column(self, date: Date) -> usize {
        (date.days_since_monday() + 7 - self.first_day) % 7
    }

    /// "Sun".
    pub fn weekday(self, date: Date) -> Text {
        self.weekdays()[self.column(date)].clone()
    }

    /// The heads of a calendar's columns.
    pub fn weekdays(self) -> [Text; 7] {
        let mut keys =
            ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
        keys.rotate_left(self.first_day);
        keys.map(|key| say!(key))
    }
}

fn month_name(month: u8) -> Text {
    const KEYS: [&str; 12] = [
        "january",
        "february",
        "march",
        "april",
        "may",
        "june",
        "july",
        "august",
        "september",
        "october",
        "november",
        "december",
    ];
    say!(KEYS[usize::from(month) - 1])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_region_orders_a_date() {
        let date = Date::new(2027, 3, 14).unwrap();
        let written = |tags| DateStyle::of(tags).date(date).english;
        assert_eq!(["en-GB", "en-Latn-IN", "en"].map(written), ["14 March 2027"; 3]);
        assert_eq!(["en_US.UTF-8", "en,en-CA"].map(written), ["March 14, 2027"; 2]);
    }

    #[test]
    fn the_week_starts_on_the_day_that_the_player_is_used_to() {
        let sunday = Date::new(2027, 3, 14).unwrap();
        let first_day = |tags| {
            let style = DateStyle::of(tags);
            assert_eq!(style.weekdays()[style.column(sunday)].english, "Sun");
            style.weekdays()[0].english.clone()
        };
        assert_eq!(["ar-EG", "en_EG.UTF-8", "fa-IR"].map(first_day), ["Sat"; 3]);
        assert_eq!(["en-US", "pt-BR", "ja", "ar-SA"].map(first_day), ["Sun"; 4]);
        assert_eq!(["en-GB", "de,en-US", "en-US-u-fw-mon", "C", ""].map(first_day), ["Mon"; 5]);
        assert_eq!(first_day("dv-MV"), "Fri");
    }
}
