//! The session.

use super::contained::Contained;
use super::error::SessionError;
use crate::api::frame::{Frame, Phrase};
use crate::api::hint::Hint;
use crate::api::input::Input;
use crate::api::session;
use crate::game::LevelStatistics;
use crate::game::MistakeMode;
use crate::puzzle::Level;
use crate::settings::Settings;

/// The whole game. Every call plays by the same rules as a finger, and is saved as it is made.
///
/// Any thread may make any call. `newGame` and `Input.Work` take long, and other calls answer
/// while they run. A move never waits for the medium. A cell is `row * 21 + column`.
///
/// It holds its folder until it is closed (Kotlin) or its last reference goes (Swift).
#[derive(uniffi::Object)]
pub struct Session(pub(super) Contained<session::Session>);

#[uniffi::export]
impl Session {
    /// Finds the game under way, the statistics and the settings in a folder, which is made if it
    /// is missing. Fails only if another session holds the folder or a newer version wrote to it.
    #[uniffi::constructor]
    pub fn open(data_dir: String) -> Result<Self, SessionError> {
        Ok(Self(session::Session::open(data_dir)?.into()))
    }

    /// As `open`, for tests: time stands still until `advanceClock`, and puzzles that name no seed
    /// are generator 1's, from seeds 1, 2, 3…
    #[uniffi::constructor]
    pub fn open_scripted(data_dir: String) -> Result<Self, SessionError> {
        Ok(Self(session::Session::open_scripted(data_dir)?.into()))
    }

    /// Lets time pass in a scripted session. It does nothing to any other.
    pub fn advance_clock(&self, ms: u64) -> Result<(), SessionError> {
        self.0.advance_clock(ms);
        Ok(())
    }

    /// Takes what the player or the system did, and returns what to draw and do.
    ///
    /// A key that the rules refuse is no error: the frame's effects say why it did nothing.
    pub fn handle(&self, input: Input) -> Result<Frame, SessionError> {
        Ok(self.0.handle(input)?)
    }

    /// Where the game stands. It only reads, and so has no effects.
    pub fn frame(&self) -> Result<Frame, SessionError> {
        Ok(self.0.frame())
    }

    /// Makes a puzzle and starts it. A seed is for the newest generator; the frame's `code`
    /// names the puzzle for good.
    ///
    /// It blocks, so call it off the UI thread. The main game that it replaces counts as a loss,
    /// but if it is cancelled, or overtaken by another call like it, the old game stays.
    #[uniffi::method(default(seed = None))]
    pub fn new_game(
        &self,
        level: Level,
        mistakes: MistakeMode,
        seed: Option<u64>,
    ) -> Result<(), SessionError> {
        Ok(self.0.new_game(level, mistakes, seed)?)
    }

    /// Ends the generation that is running, if any.
    pub fn cancel(&self) -> Result<(), SessionError> {
        self.0.cancel();
        Ok(())
    }

    /// Enters a digit from 1 to 9.
    pub fn place_digit(&self, cell: i32, digit: i32) -> Result<(), SessionError> {
        Ok(self.0.place_digit(cell, digit)?)
    }

    /// Pencils a digit into an empty cell, or rubs it out if it is there.
    pub fn toggle_note(&self, cell: i32, digit: i32) -> Result<(), SessionError> {
        Ok(self.0.toggle_note(cell, digit)?)
    }

    /// Clears a cell's digit or notes.
    pub fn erase(&self, cell: i32) -> Result<(), SessionError> {
        Ok(self.0.erase(cell)?)
    }

    /// Takes back the last move, if there is one, and brings back the notes that it removed.
    pub fn undo(&self) -> Result<(), SessionError> {
        Ok(self.0.undo()?)
    }

    /// Makes the last undone move again, if there is one.
    pub fn redo(&self) -> Result<(), SessionError> {
        Ok(self.0.redo()?)
    }

    /// The easiest next step, or what stands in its way. Asking marks the game as assisted.
    pub fn hint(&self) -> Result<Hint, SessionError> {
        Ok(self.0.hint()?)
    }

    /// Makes the move that `hint` gives now, and returns that hint.
    pub fn apply_hint(&self) -> Result<Hint, SessionError> {
        Ok(self.0.apply_hint()?)
    }

    /// Word of damaged saves and of what was kept of them. Each is given only once.
    pub fn take_notices(&self) -> Result<Vec<Phrase>, SessionError> {
        Ok(self.0.take_notices())
    }

    /// The current game, history included, as versioned JSON that any platform can restore.
    pub fn serialize(&self) -> Result<String, SessionError> {
        Ok(self.0.serialize()?)
    }

    /// Continues a game that `serialize` wrote. A different main game that it replaces counts as a
    /// loss. If the text is refused, nothing changes.
    pub fn restore(&self, text: &str) -> Result<(), SessionError> {
        Ok(self.0.restore(text)?)
    }

    /// The results at each level, easiest first.
    pub fn statistics(&self) -> Result<Vec<LevelStatistics>, SessionError> {
        Ok(self.0.statistics())
    }

    /// The player's preferences.
    pub fn settings(&self) -> Result<Settings, SessionError> {
        Ok(self.0.settings())
    }

    /// Changes and saves the player's preferences.
    pub fn set_settings(&self, settings: Settings) -> Result<(), SessionError> {
        self.0.set_settings(settings);
        Ok(())
    }

    /// Waits until everything is on the medium, or says why it cannot be. A move never fails for
    /// a full disk: it only sets the frame's `saveFailure`.
    pub fn sync(&self) -> Result<(), SessionError> {
        Ok(self.0.sync()?)
    }
}
