//! The calendar of daily puzzles: its months, and how a player writes a date.

mod month;
mod style;

pub(crate) use month::Month;
pub(crate) use style::DateStyle;
