//! The window: raw pointers and keys in; pictures, rows, screen-reader nodes and effects out.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::changes::Sent;
use super::error::SessionError;
use super::input::Input;
use super::nodes;
use super::page::ReaderNode;
use super::session::Session;
use super::shared::SharedApp;
use super::update::{Placement, Update};
use crate::app::App;
use crate::app::jobs::{Finished, Ticket};
use crate::board::Board;
use crate::print::{Booklet, PrintedPuzzle};
use crate::screens::picture::Scanned;
use crate::ui::effect::Effect;
use crate::words::{Language, Text};

/// The game's own screens, for a shell that only paints, lays out rows and forwards input.
///
/// Any thread may make any call.
///
/// ```
/// use samurai_core::{GameWindow, Input, Measure, Session, Viewport};
///
/// # let folder = tempfile::tempdir()?;
/// let window = GameWindow::new(&Session::open(&folder)?);
/// let viewport = Viewport::new(393.0, 852.0, Measure::Points);
/// let update = window.send(Input::Resize { viewport })?;
/// assert_eq!(update.content.unwrap().screen, "start");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct GameWindow {
    app: SharedApp,
    /// Locked before the app, whenever both are.
    state: Mutex<State>,
}

/// What one window remembers between inputs.
#[derive(Default)]
struct State {
    sent: Sent,
    /// The job that went out as text, which only the shell can stop.
    handed_out: Option<u64>,
}

impl GameWindow {
    /// The saves stay open until both the session and the window are dropped.
    pub fn new(session: &Session) -> Self {
        // A script's seeds must not be used up behind its back.
        session.0.lock().change(|app| {
            app.makes_ahead = !app.cx.clock.is_scripted();
            app.cx.has_window = true;
        });
        Self { app: session.0.clone(), state: Mutex::default() }
    }

    /// Takes what the player or the system did, and returns what has changed.
    ///
    /// An error means that the shell sent nonsense, such as a NaN. Any gesture then ends.
    pub fn send(&self, input: Input) -> Result<Update, SessionError> {
        let redraws = input == Input::Redraw;
        match input.apply(&self.app) {
            // What the player pressed may have gone while the shell was still showing it.
            Ok(()) | Err(SessionError::NoSuchControl(_)) => {}
            Err(error) => {
                self.app.lock().end_gestures();
                return Err(error);
            }
        }
        let (mut state, mut app) = self.lock();
        if redraws {
            state.sent = Sent::default();
        }
        Ok(state.update(&mut app))
    }

    /// The parts of the stage for a screen reader, in reading order and where they are now.
    /// Cells that are out of view are among them, and pressing one brings it into view.
    pub fn nodes(&self) -> Vec<ReaderNode> {
        nodes::of_stage(&self.app.lock())
    }

    /// The one node that changes with the clock, for a shell that keeps the others meanwhile.
    pub fn top_line(&self) -> Option<ReaderNode> {
        nodes::top_line(&self.app.lock())
    }

    /// As [`Input::Import`], for a background thread, which can show no update. Then send `Tick`.
    pub fn import(&self, bytes: &[u8]) {
        self.import_file("", bytes);
    }

    /// As [`Input::ImportFile`], for a background thread. Then send `Tick`.
    pub fn import_file(&self, name: &str, bytes: &[u8]) {
        self.app.import(name, bytes);
    }

    /// Takes what the picture reader made of each page of a file, unless the player has cancelled
    /// since [`Input::Scanning`]. `name` is the file's, or empty. Then send `Tick`.
    pub fn import_scans(&self, name: &str, scans: &[String]) {
        let scanned = Scanned::new(name, scans);
        self.app.lock().change(|app| app.import_scans(scanned));
    }

    /// As [`Input::Work`], for a background thread, which can show no update. Then send `Tick`.
    pub fn work(&self) {
        self.app.work();
    }

    /// In place of [`work`](Self::work), for a host without threads: the job as text for
    /// [`run_job`], if there is one. Send `Tick` either way.
    pub fn take_job(&self) -> Option<String> {
        self.app.sync();
        let (mut state, mut app) = self.lock();
        let ticket = app.take_job()?;
        let Ok(job) = serde_json::to_string(&ticket) else {
            // A backup needs the saves, which a worker does not have.
            app.change(|app| app.finish(ticket.run()));
            return None;
        };
        state.handed_out = app.running_job();
        Some(job)
    }

    /// Takes what [`run_job`] returned, unless the job is no longer wanted. Then send `Tick`.
    /// Any other text cancels the job, so that a worker that failed leaves nobody waiting.
    pub fn finish_job(&self, answer: &str) {
        let (mut state, mut app) = self.lock();
        match serde_json::from_str::<Finished>(answer) {
            Ok(finished) => {
                if app.change(|app| app.finish(finished)) {
                    state.handed_out = None;
                }
            }
            Err(_) => app.change(App::stop_job),
        }
    }

    /// The givens of the board that shows, as a page of SVG, for the system's own Print.
    pub fn printed_page(&self) -> Option<String> {
        let app = self.app.lock();
        let cells = &app.view().stage().filter(|stage| stage.photo.is_none())?.board.cells;
        let givens = Board::from_fn(|cell| cells[cell].digit.filter(|_| cells[cell].given));
        let puzzles = vec![PrintedPuzzle { givens, ..PrintedPuzzle::default() }];
        Booklet { puzzles, ..Booklet::default() }.svg_pages_in(app.cx.language()).pop()
    }

    /// One of the shell's own phrases, whose keys begin with `shell_`, in the window's language.
    pub fn phrase(&self, key: &str, args: Vec<String>) -> String {
        phrase_in(self.app.lock().cx.language(), key, args)
    }

    fn lock(&self) -> (MutexGuard<'_, State>, MutexGuard<'_, App>) {
        (self.state.lock().unwrap_or_else(PoisonError::into_inner), self.app.lock())
    }
}

impl State {
    fn update(&mut self, app: &mut App) -> Update {
        let unwanted = self.handed_out.take_if(|number| Some(*number) != app.running_job());
        let effects = unwanted.map(|_| Effect::CancelWork).into_iter().chain(app.take_effects());
        let motion = app.motion();
        let camera = app.camera().map(|at| Placement { x: at.x, y: at.y, scale: at.cell_width });
        Update {
            moving: motion.glow.is_some() || motion.gliding,
            content: self.sent.next(app, motion),
            camera: camera.unwrap_or(Placement { x: 0.0, y: 0.0, scale: 1.0 }),
            wake_in_ms: app.wake_in_ms().map(|ms| ms as i32),
            effects: effects.collect(),
        }
    }
}

/// Does a job that [`GameWindow::take_job`] gave out. It needs no session, so a worker can.
pub fn run_job(job: &str) -> String {
    let finished = serde_json::from_str(job).map(Ticket::run);
    finished.and_then(|finished| serde_json::to_string(&finished)).unwrap_or_default()
}

/// As [`GameWindow::phrase`], for when there is no window yet. `languages` are the player's tags,
/// best first, between commas.
pub fn phrase(languages: &str, key: &str, args: Vec<String>) -> String {
    let tags: Vec<String> = languages.split(',').map(str::to_owned).collect();
    phrase_in(Language::best(&tags), key, args)
}

/// A key that no catalogue has stands for itself.
fn phrase_in(language: Language, key: &str, args: Vec<String>) -> String {
    let args: Vec<Text> = args.into_iter().map(Text::from).collect();
    language.phrase(key, &args).unwrap_or_else(|| key.to_owned())
}
