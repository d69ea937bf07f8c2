//! Days and months of the Gregorian calendar, between the years 1 and 9999.

mod style;

pub(crate) use style::DateStyle;

use crate::game::Date;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Month {
    pub year: i32,
    /// From 1 to 12.
    pub month: u8,
}

impl Month {
    pub fn of(date: Date) -> Self {
        Self { year: date.year, month: date.month }
    }

    /// So many months later, or earlier.
    pub fn plus(self, months: i32) -> Option<Self> {
        let count = self.year * 12 + i32::from(self.month) - 1 + months;
        Date::new(count.div_euclid(12), count.rem_euclid(12) + 1, 1).map(Self::of)
    }

    pub fn days(self) -> impl DoubleEndedIterator<Item = Date> {
        (1..=31).filter_map(move |day| Date::new(self.year, self.month.into(), day))
    }
}

impl Date {
    /// From 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> usize {
        (self.number() % 7) as usize
    }

    /// The days since Monday, 1 January of the year 1.
    fn number(self) -> i32 {
        // Years that start in March end with their leap day.
        let year = self.year - i32::from(self.month < 3);
        let month = (i32::from(self.month) + 9) % 12;
        let before_year = year * 365 + year / 4 - year / 100 + year / 400;
        before_year + (153 * month + 2) / 5 + i32::from(self.day) - 307
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn day(year: i32, month: i32, day: i32) -> Date {
        Date::new(year, month, day).unwrap()
    }

    #[test]
    fn each_day_of_four_centuries_follows_the_one_before() {
        let months = (0..4800).map(|n| Month { year: 1900, month: 1 }.plus(n).unwrap());
        let numbers: Vec<_> = months.flat_map(Month::days).map(Date::number).collect();
        assert!(numbers.len() == 146_097 && numbers.windows(2).all(|two| two[1] == two[0] + 1));
        assert_eq!(
            [day(1, 1, 1), day(2026, 12, 25), day(2027, 3, 14)].map(Date::weekday),
            [0, 4, 6]
        );
    }

    #[test]
    fn the_calendar_has_two_ends() {
        assert_eq!(Month::of(day(1, 1, 1)).plus(-1), None);
        assert_eq!(Month::of(day(9999, 12, 31)).plus(1), None);
    }
}
