//! Practice: positions in which one technique is the way on, and the judging of answers.

mod chains;
mod crossing;
mod dice;
mod exercise;
mod fault;
mod judge;
mod planting;

pub(crate) use exercise::{Exercise, Wanted};
pub(crate) use fault::Fault;
pub(crate) use judge::Question;

#[cfg(test)]
mod tests;
