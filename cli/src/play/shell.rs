//! Holds the window and what it last showed, and carries out its effects.

use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use jiff::civil::Date;
use ratatui::layout::{Position, Rect};
use samurai_core::{
    Effect, GameWindow, Input, Language, Page, Placement, ReaderNode, Session, SessionError, Sound,
    Update, WindowContent,
};

use super::draw::Theme;
use super::prompt::Prompt;
use crate::words::phrase;

/// The time between redraws while something moves or is being made.
const REFRESH: Duration = Duration::from_millis(25);

pub struct Shell {
    pub session: Session,
    window: Arc<GameWindow>,
    pub content: WindowContent,
    pub camera: Placement,
    pub theme: Theme,
    /// Preferences can change it at any time.
    pub language: Language,
    /// The last announcement, which the bottom line shows.
    pub said: String,
    pub prompt: Option<Prompt>,
    pub scroll: Scroll,
    /// Where the last draw put the sheet's controls.
    pub targets: Vec<(Rect, String)>,
    /// Where the mouse was last seen with its button down, and whether it has moved since.
    pub pointer: Option<(Position, bool)>,
    pub bell: bool,
    pub quitting: bool,
    /// The date that the session was last told.
    today: Option<Date>,
    wake_at: Option<Instant>,
    workers: Vec<JoinHandle<()>>,
}

/// How far a sheet or a panel is scrolled.
#[derive(Default)]
pub struct Scroll {
    pub lines: usize,
    /// The focus that was last brought into view.
    pub shown_focus: Option<String>,
}

impl Shell {
    pub fn new(session: Session, theme: Theme) -> Result<Self, SessionError> {
        let window = GameWindow::new(&session);
        let update = window.send(Input::Redraw)?;
        let mut shell = Self {
            session,
            window: Arc::new(window),
            content: update.content.clone().expect("a redraw sends everything"),
            camera: update.camera,
            language: Language::default(),
            theme,
            said: String::new(),
            prompt: None,
            scroll: Scroll::default(),
            targets: Vec::new(),
            pointer: None,
            bell: false,
            quitting: false,
            today: None,
            wake_at: None,
            workers: Vec::new(),
        };
        shell.apply(update);
        Ok(shell)
    }

    /// The page that takes the input, unless the stage does. A question hides what it is about.
    pub fn page(&self) -> Option<&Page> {
        self.content.question.as_ref().or(self.content.page.as_ref())
    }

    pub fn nodes(&self) -> Vec<ReaderNode> {
        self.window.nodes()
    }

    pub fn send(&mut self, input: Input) -> Result<(), SessionError> {
        // A panel may be showing the announcement, in place of marks that a terminal cannot draw.
        if input != Input::Tick && self.content.panel.is_none() {
            self.said.clear();
        }
        self.apply(self.window.send(input)?);
        Ok(())
    }

    fn apply(&mut self, Update { content, camera, moving, wake_in_ms, effects }: Update) {
        if let Some(content) = content {
            let text =
                |it: &WindowContent| (it.screen.clone(), it.question.is_some(), it.panel.clone());
            if text(&content) != text(&self.content) {
                self.scroll = Scroll::default();
                self.said.clear();
            }
            self.language = Language::best(std::slice::from_ref(&content.language));
            self.content = content;
        }
        self.camera = camera;
        let wait = |ms: i32| Duration::from_millis(ms.unsigned_abs().into());
        let wait = if moving { Some(REFRESH) } else { wake_in_ms.map(wait) };
        self.wake_at = wait.map(|wait| Instant::now() + wait);
        effects.into_iter().for_each(|effect| self.perform(effect));
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Announce { text } => self.said = text,
            Effect::Sound { sound: Sound::Mistake | Sound::Win | Sound::Loss } => self.bell = true,
            Effect::Work => {
                let window = self.window.clone();
                self.workers.push(thread::spawn(move || window.work()));
            }
            Effect::Share { text } => self.prompt = Some(Prompt::save("samurai.txt", text.into())),
            Effect::Export { name, bytes, .. } | Effect::Print { name, pdf: bytes, .. } => {
                self.prompt = Some(Prompt::save(&name, bytes));
            }
            Effect::ChooseFile => self.prompt = Some(Prompt::open()),
            Effect::Paste => self.said = phrase(self.language, "shell_paste_now", &[]),
            Effect::Sound { .. } | Effect::Haptic { .. } | Effect::CancelWork => {}
            // A terminal is offered none of these.
            Effect::TakePhoto | Effect::ChoosePicture | Effect::ReadCorners { .. } => {}
        }
    }

    pub fn tell_the_date(&mut self, today: Date) -> Result<(), SessionError> {
        if self.today.replace(today) == Some(today) {
            return Ok(());
        }
        self.send(Input::Today {
            year: today.year().into(),
            month: today.month().into(),
            day: today.day().into(),
        })
    }

    /// How long nothing needs doing.
    pub fn patience(&self) -> Duration {
        let wake = self.wake_at.map(|at| at.saturating_duration_since(Instant::now()));
        let work = (!self.workers.is_empty()).then_some(REFRESH);
        wake.into_iter().chain(work).min().unwrap_or(Duration::MAX)
    }

    pub fn tick_if_due(&mut self) -> Result<(), SessionError> {
        let finished = self.workers.extract_if(.., |worker| worker.is_finished()).count();
        if finished > 0 || self.wake_at.is_some_and(|at| at <= Instant::now()) {
            self.send(Input::Tick)?;
        }
        Ok(())
    }

    /// Fails if the last moves could not be saved.
    pub fn close(self) -> Result<(), SessionError> {
        self.session.cancel();
        self.workers.into_iter().for_each(|worker| _ = worker.join());
        self.session.sync()
    }
}
