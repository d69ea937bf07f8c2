//! When each game was last played, so that a player who comes back can be told where they were.

use super::Context;

/// The preference that lists games and their last minutes, as `ID:MINUTE`, the latest first.
const PLAYED: &str = "played";
/// As many as a preference has room for.
const REMEMBERED: usize = 32;
const LONG_MINUTES: u64 = 2 * 60;
/// How stale the minute may grow during play. Each renewal writes the profile.
const RENEWAL_MINUTES: u64 = 10;

impl Context {
    /// How long the player has been away from the current game, if that is hours. Its clock waits
    /// until they are back.
    pub fn hours_away(&self) -> Option<u64> {
        let waits = self.has_window && !self.is_clock_running();
        let minutes = self.minutes_away().filter(|&minutes| waits && minutes >= LONG_MINUTES)?;
        Some((minutes + 30) / 60)
    }

    pub fn note_presence(&mut self) {
        let Some(game) = self.game().filter(|game| self.has_window && game.can_undo()) else {
            return;
        };
        if self.minutes_away().is_some_and(|minutes| minutes < RENEWAL_MINUTES) {
            return;
        }
        let mark = format!("{:x}:", game.setup().id.0);
        let others = self.played().filter(|entry| !entry.starts_with(&mark)).take(REMEMBERED - 1);
        let list =
            others.fold(format!("{mark}{}", self.clock.minutes()), |list, it| list + " " + it);
        self.change_preferences(|preferences| preferences.set(PLAYED, &list));
    }

    fn played(&self) -> impl Iterator<Item = &str> {
        self.store.preferences().get(PLAYED).unwrap_or_default().split_whitespace()
    }

    /// `None` if it is not known, or if the device's time has been set back.
    fn minutes_away(&self) -> Option<u64> {
        let mark = format!("{:x}:", self.game()?.setup().id.0);
        let last = self.played().find_map(|entry| entry.strip_prefix(&mark))?;
        self.clock.minutes().checked_sub(last.parse().ok()?)
    }
}
