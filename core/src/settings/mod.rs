//! What the player has chosen: the settings that shells see, and the preferences beside them.

mod preferences;

pub(crate) use preferences::{Preferences, Switch, ThemeChoice};

use crate::game::MistakeMode;
use crate::print::Paper;
use crate::puzzle::Level;

/// The player's preferences.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record), uniffi(name = "GameSettings"))]
pub struct Settings {
    /// The level that PLAY starts.
    pub level: Level,
    /// The mistake mode that PLAY starts with.
    pub mistakes: MistakeMode,
    /// Whether moves make a sound.
    pub sound: bool,
    /// Whether moves can be felt.
    pub haptics: bool,
    /// Whether a key picks a digit, which taps then put into cells.
    pub digit_first: bool,
    /// Whether the top line shows the clock. It runs either way.
    pub show_clock: bool,
    /// Whether the screen stays on during play.
    pub keep_screen_on: bool,
    /// Whether the pad and tools are on the left.
    pub left_handed: bool,
    /// The paper that puzzles are printed on.
    pub paper: Paper,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            level: Level::default(),
            mistakes: MistakeMode::default(),
            sound: true,
            haptics: true,
            digit_first: false,
            show_clock: true,
            keep_screen_on: true,
            left_handed: false,
            paper: Paper::default(),
        }
    }
}
