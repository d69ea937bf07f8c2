//! The time that stalls cost, by the technique that would have ended them.

use std::fmt;

use super::cause::{Cause, positions};
use super::timeline::Timeline;
use crate::game::Game;
use crate::solver::Technique;

/// How many of a game's longest stalls are counted.
const MOST_STALLS: usize = 8;

/// Whole seconds for each technique. As text it is `x_wing 95 pointing 61`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Costs(Vec<(Technique, u32)>);

impl Costs {
    /// A stall that a wrong digit or note caused is no technique's fault.
    pub fn of(game: &Game) -> Self {
        let (mut costs, mut stalls) = (Self::default(), Timeline::of(game).stalls);
        stalls.truncate(MOST_STALLS);
        for (stall, position) in stalls.iter().zip(positions(game, &stalls)) {
            if let Cause::Step { hardest, .. } = Cause::of(stall, &position)
                && let Some(technique) = hardest.technique()
            {
                costs.add(technique, u32::try_from(stall.ms / 1000).unwrap_or(u32::MAX));
            }
        }
        costs
    }

    /// Adds the costs that were written as this text, passing over what it cannot read.
    pub fn add_written(&mut self, text: &str) {
        let mut words = text.split(' ');
        while let (Some(name), Some(seconds)) = (words.next(), words.next()) {
            if let (Ok(technique), Ok(seconds)) =
                (serde_json::from_str(&format!("\"{name}\"")), seconds.parse())
            {
                self.add(technique, seconds);
            }
        }
    }

    /// The technique with the most time, and that time in milliseconds.
    pub fn costliest(&self) -> Option<(Technique, u64)> {
        let &(technique, seconds) = self.0.iter().max_by_key(|&&(_, seconds)| seconds)?;
        Some((technique, 1000 * u64::from(seconds)))
    }

    fn add(&mut self, technique: Technique, seconds: u32) {
        match self.0.iter_mut().find(|cost| cost.0 == technique) {
            Some((_, total)) => *total = total.saturating_add(seconds),
            None => self.0.push((technique, seconds)),
        }
    }
}

impl fmt::Display for Costs {
    /// A preference cannot be empty, so no cost at all is a dash.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cost = |(technique, seconds): &(Technique, u32)| {
            let name = serde_json::to_string(technique).unwrap_or_default();
            format!("{} {seconds}", name.trim_matches('"'))
        };
        let words = Vec::from_iter(self.0.iter().map(cost)).join(" ");
        f.write_str(if words.is_empty() { "-" } else { &words })
    }
}
