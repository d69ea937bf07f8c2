//! The one object that a shell holds.

use std::sync::Arc;

use super::error::SessionError;
use super::frame::{Frame, Phrase};
use super::hint::Hint;
use super::input::Input;
use super::shared::SharedApp;
use crate::app::App;
use crate::board::{Cell, CellSet, Digit};
use crate::context::Context;
use crate::context::host::{Clock, Host};
use crate::game::LevelStatistics;
use crate::game::{Action, MistakeMode, Origin};
use crate::puzzle::{Code, Level};
use crate::save::{self, MemoryDisk, Store};
use crate::screens::screen::{Outcome, Role};
use crate::screens::starting;
use crate::settings::Settings;

/// The whole game. Every call plays by the same rules as a finger, and is saved as it is made.
///
/// Any thread may make any call. [`new_game`](Self::new_game) and [`Input::Work`] take long, and
/// other calls answer while they run. Only [`sync`](Self::sync) and [`Input::Background`] make
/// them wait for the medium. A cell is `row * 21 + column`. To show the game's own screens,
/// put a [`GameWindow`](crate::GameWindow) on it.
///
/// ```
/// use samurai_core::{Level, MistakeMode, Session};
///
/// # let folder = tempfile::tempdir()?;
/// let session = Session::open(&folder)?;
/// session.new_game(Level::Easy, MistakeMode::Unlimited, Some(1))?;
/// let empty = session.frame().cells.into_iter().find(|cell| cell.digit == 0).unwrap();
/// session.toggle_note(empty.index, 5)?;
/// drop(session);
///
/// let cells = Session::open(&folder)?.frame().cells;
/// assert!(cells.iter().any(|cell| cell.index == empty.index && cell.notes == 1 << 4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Session(pub(super) SharedApp);

/// A browser has neither folders nor a clock that the standard library can read.
#[cfg(not(target_family = "wasm"))]
impl Session {
    /// Finds the game under way, the statistics and the settings in a folder, which is made if it
    /// is missing. Fails only if another session holds the folder or a newer version wrote to it.
    pub fn open(data_dir: impl AsRef<std::path::Path>) -> Result<Self, SessionError> {
        let host = crate::context::host::SystemHost::new();
        Ok(Self::with(Store::open(data_dir.as_ref())?, Clock::new(host)))
    }

    /// As [`open`](Self::open), for tests: time stands still until
    /// [`advance_clock`](Self::advance_clock), and puzzles that name no seed are generator 1's,
    /// from seeds 1, 2, 3…
    pub fn open_scripted(data_dir: impl AsRef<std::path::Path>) -> Result<Self, SessionError> {
        let host = crate::context::host::SystemHost::new();
        Ok(Self::with(Store::open(data_dir.as_ref())?, Clock::scripted(host)))
    }
}

impl Session {
    /// Opens the saves that a host keeps for itself, with that host's time and entropy.
    pub fn open_on(disk: MemoryDisk, host: impl Host + 'static) -> Result<Self, SessionError> {
        Ok(Self::with(Store::on(Arc::new(disk))?, Clock::new(host)))
    }

    pub(crate) fn with(store: Store, clock: Clock) -> Self {
        Self(SharedApp::new(App::new(Context::new(store, clock))))
    }

    /// Lets time pass in a scripted session. It does nothing to any other.
    pub fn advance_clock(&self, ms: u64) {
        self.0.lock().cx.clock.advance(ms);
    }

    /// Takes what the player or the system did, and returns what to draw and do.
    ///
    /// A key that the rules refuse is no error: the frame's effects say why it did nothing.
    pub fn handle(&self, input: Input) -> Result<Frame, SessionError> {
        let imports = matches!(input, Input::Import { .. } | Input::ImportFile { .. });
        let works = input == Input::Work;
        input.apply(&self.0)?;
        let mut app = self.0.lock();
        if imports && let Some(cause) = app.change(|app| app.take_message(Role::Page)) {
            return Err(SessionError::CannotOpen(app.cx.words(&cause)));
        }
        // The frame of a background thread is dropped, so its effects wait for the next.
        let effects = if works { Vec::new() } else { app.take_effects() };
        Ok(Frame::of(&app, effects))
    }

    /// Where the game stands. It only reads, and so has no effects.
    pub fn frame(&self) -> Frame {
        Frame::of(&self.0.lock(), Vec::new())
    }

    /// Makes a puzzle and starts it. A seed is for the newest generator; the frame's `code`
    /// names the puzzle for good.
    ///
    /// It blocks, so call it off the UI thread. The main game that it replaces counts as a loss,
    /// but if it is cancelled, or overtaken by another call like it, the old game stays.
    pub fn new_game(
        &self,
        level: Level,
        mistakes: MistakeMode,
        seed: Option<u64>,
    ) -> Result<(), SessionError> {
        let (ticket, waits) = self.0.lock().change(|app| {
            let code =
                seed.map_or_else(|| app.cx.clock.fresh_code(level), |seed| Code::new(level, seed));
            app.stop_job();
            app.go(starting::generate(code, Origin::Main(code), mistakes, None));
            (app.take_job(), app.is_busy())
        });
        if !waits {
            return Ok(());
        }
        let finished = ticket.ok_or(SessionError::Cancelled)?.run();
        let wanted = self.0.lock().quietly(|app| app.finish(finished));
        self.0.sync();
        wanted.then_some(()).ok_or(SessionError::Cancelled)
    }

    /// Ends the generation that is running, if any.
    pub fn cancel(&self) {
        self.0.lock().change(App::stop_job);
    }

    /// Enters a digit from 1 to 9.
    pub fn place_digit(&self, cell: i32, digit: i32) -> Result<(), SessionError> {
        self.play(Action::Enter { cell: Cell::try_from(cell)?, digit: Digit::try_from(digit)? })
    }

    /// Pencils a digit into an empty cell, or rubs it out if it is there.
    pub fn toggle_note(&self, cell: i32, digit: i32) -> Result<(), SessionError> {
        let cells = CellSet::only(Cell::try_from(cell)?);
        self.play(Action::Pencil { cells, digit: Digit::try_from(digit)? })
    }

    /// Clears a cell's digit or notes.
    pub fn erase(&self, cell: i32) -> Result<(), SessionError> {
        self.play(Action::Clear { cells: CellSet::only(Cell::try_from(cell)?) })
    }

    /// Takes back the last move, if there is one, and brings back the notes that it removed.
    pub fn undo(&self) -> Result<(), SessionError> {
        self.play(Action::Undo)
    }

    /// Makes the last undone move again, if there is one.
    pub fn redo(&self) -> Result<(), SessionError> {
        self.play(Action::Redo)
    }

    /// The easiest next step, or what stands in its way. Asking marks the game as assisted.
    pub fn hint(&self) -> Result<Hint, SessionError> {
        self.0.lock().quietly(|app| Ok(advise(app)?.0))
    }

    /// Makes the move that [`hint`](Self::hint) gives now, and returns that hint.
    pub fn apply_hint(&self) -> Result<Hint, SessionError> {
        self.0.lock().quietly(|app| {
            let (hint, action) = advise(app)?;
            app.play(action).map(|()| hint).map_err(SessionError::refused)
        })
    }

    fn play(&self, action: Action) -> Result<(), SessionError> {
        self.0.lock().quietly(|app| app.play(action)).map_err(SessionError::refused)
    }

    /// The current game, history included, as versioned JSON that any platform can restore.
    pub fn serialize(&self) -> Result<String, SessionError> {
        self.0.lock().change(|app| {
            app.cx.stop_clock();
            app.cx.game().map(save::serialize).ok_or(SessionError::NoGame)
        })
    }

    /// Continues a game that [`serialize`](Self::serialize) wrote. A different main game that it
    /// replaces counts as a loss. If the text is refused, nothing changes.
    pub fn restore(&self, text: &str) -> Result<(), SessionError> {
        let game = save::deserialize(text)?;
        self.0.lock().quietly(|app| {
            app.cancel();
            app.cx.start(game);
            app.go(Outcome::ShowGame);
        });
        Ok(())
    }

    /// The results at each level, easiest first.
    pub fn statistics(&self) -> Vec<LevelStatistics> {
        self.0.lock().cx.store.statistics().levels.into()
    }

    /// The player's preferences.
    pub fn settings(&self) -> Settings {
        self.0.lock().cx.store.settings()
    }

    /// Changes and saves the player's preferences.
    pub fn set_settings(&self, settings: Settings) {
        self.0.lock().quietly(|app| app.cx.store.set_settings(settings));
    }

    /// Word of damaged saves and of what was kept of them, for a shell with no window to pass on.
    /// Each is given only once.
    pub fn take_notices(&self) -> Vec<Phrase> {
        self.0.lock().quietly(|app| {
            let notices = Vec::from_iter(std::iter::from_fn(|| app.take_message(Role::Notice)));
            notices.iter().rev().map(|notice| Phrase::of(notice, &app.cx)).collect()
        })
    }

    /// Waits until everything is on the medium, or says why it cannot be. A move never fails for
    /// a full disk: it only sets the frame's `save_failure`.
    pub fn sync(&self) -> Result<(), SessionError> {
        Ok(self.0.lock().change(|app| {
            app.cx.stop_clock();
            app.cx.store.sync()
        })?)
    }
}

fn advise(app: &mut App) -> Result<(Hint, Action), SessionError> {
    app.cx.advice().and_then(|advice| Hint::of(advice, &app.cx)).ok_or(SessionError::NoGame)
}
