//! The technique that has lately cost the player most time.
//!
//! Finding a game's costs means replaying it, so they are found once and kept as a preference.

use super::Context;
use crate::game::{GameId, PastGame};
use crate::review::Costs;
use crate::solver::Technique;

/// How many of the latest games count.
const GAMES: usize = 10;
const PREFIX: &str = "stalls.";

impl Context {
    /// With that time, in milliseconds. It reads no game, so a view may ask.
    pub fn costliest_technique(&self) -> Option<(Technique, u64)> {
        let mut costs = Costs::default();
        for past in self.latest_games() {
            costs.add_written(self.store.preferences().get(&name(past.id)).unwrap_or_default());
        }
        costs.costliest()
    }

    /// For the game that has just ended.
    pub fn keep_costs(&mut self) {
        let found = self.game().map(|game| (name(game.setup().id), Costs::of(game)));
        self.write_costs(Vec::from_iter(found));
    }

    /// For the games that were given up, came from another device or are from an earlier release.
    pub fn find_missing_costs(&mut self) {
        let mut found = Vec::new();
        for past in self.latest_games() {
            if self.store.preferences().get(&name(past.id)).is_none() {
                found.extend(self.store.watch(past.id).map(|it| (name(past.id), Costs::of(&it))));
            }
        }
        self.write_costs(found);
    }

    fn write_costs(&mut self, found: Vec<(String, Costs)>) {
        let wanted = Vec::from_iter(self.latest_games().iter().map(|past| name(past.id)));
        self.change_preferences(|preferences| {
            found.iter().for_each(|(name, costs)| preferences.set(name, &costs.to_string()));
            for (name, _) in preferences.clone().iter() {
                if name.starts_with(PREFIX) && !wanted.iter().any(|wanted| wanted == name) {
                    preferences.remove(name);
                }
            }
        });
    }

    fn latest_games(&self) -> &[PastGame] {
        let history = self.store.history();
        &history[history.len().saturating_sub(GAMES)..]
    }
}

fn name(game: GameId) -> String {
    format!("{PREFIX}{:016x}", game.0)
}
