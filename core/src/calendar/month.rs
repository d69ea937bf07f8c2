//! Months of the Gregorian calendar, between the years 1 and 9999.

use jiff::{Span, civil};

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
        let first = Date::new(self.year, self.month.into(), 1)?.civil();
        let moved = first.checked_add(Span::new().try_months(months).ok()?).ok()?;
        Date::new(moved.year().into(), moved.month().into(), 1).map(Self::of)
    }

    pub fn days(self) -> impl DoubleEndedIterator<Item = Date> {
        (1..=31).filter_map(move |day| Date::new(self.year, self.month.into(), day))
    }
}

impl Date {
    pub(crate) fn days_since_monday(self) -> usize {
        self.civil().weekday().to_monday_zero_offset() as usize
    }

    fn civil(self) -> civil::Date {
        civil::date(self.year as i16, self.month as i8, self.day as i8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn day(year: i32, month: i32, day: i32) -> Date {
        Date::new(year, month, day).unwrap()
    }

    #[test]
    fn months_have_their_days_and_follow_each_other_across_years() {
        let february = |year| Month::of(day(year - 1, 12, 31)).plus(2).unwrap().days().count();
        assert_eq!([2027, 2028, 2100].map(february), [28, 29, 28]);
    }

    #[test]
    fn the_calendar_has_two_ends() {
        assert_eq!(Month::of(day(1, 1, 1)).plus(-1), None);
        assert_eq!(Month::of(day(9999, 12, 31)).plus(1), None);
    }
}
