//! Practice: positions in which one technique is the way on, and the judging of answers.

mod chains;
mod dice;
mod exercise;
mod fault;
mod judge;
mod planting;

pub(crate) use exercise::Exercise;
pub(crate) use fault::Fault;
pub(crate) use judge::judge;

#[cfg(test)]
mod tests;
