//! The window: raw input in, and pictures, rows, screen-reader nodes and effects out.

use super::contained::Contained;
use super::error::SessionError;
use super::session::Session;
use crate::api::input::Input;
use crate::api::page::ReaderNode;
use crate::api::update::Update;
use crate::api::window;
use crate::sound::SoundFile;

/// The game as a graphical app shows it. Make one for a session, and `send` it from the UI thread.
///
/// Send `Resize`, `Appearance`, `Languages`, `Today` and `Foreground`, and apply every update in order.
/// The session's folder is held until the window is closed or released too.
#[derive(uniffi::Object)]
pub struct GameWindow(Contained<window::GameWindow>);

#[uniffi::export]
impl GameWindow {
    /// Opens a window on a session.
    #[uniffi::constructor]
    pub fn new(session: &Session) -> Result<Self, SessionError> {
        session.0.handle(Input::Notices { text: include_str!("notices.txt").into() })?;
        Ok(Self(window::GameWindow::new(&session.0).into()))
    }

    /// Takes what the player or the system did, and returns what changed. An input that cannot be,
    /// such as a pointer at NaN, is refused and changes nothing.
    pub fn send(&self, input: Input) -> Result<Update, SessionError> {
        Ok(self.0.send(input)?)
    }

    /// The stage's parts for a screen reader, in reading order, where the camera puts them now.
    pub fn nodes(&self) -> Result<Vec<ReaderNode>, SessionError> {
        Ok(self.0.nodes())
    }

    /// Takes a file, pasted text or a code. Send `Tick` afterwards.
    pub fn import(&self, bytes: Vec<u8>) -> Result<(), SessionError> {
        self.0.import(&bytes);
        Ok(())
    }

    /// As `import`, but a puzzle without a title is called by the file's name.
    pub fn import_file(&self, name: &str, bytes: Vec<u8>) -> Result<(), SessionError> {
        self.0.import_file(name, &bytes);
        Ok(())
    }

    /// Takes what `readPicture` returned for each page of a file, unless the player has cancelled
    /// since `Input.Scanning`. `name` is the file's, or empty. Send `Tick` afterwards.
    pub fn import_scans(&self, name: &str, scans: Vec<String>) -> Result<(), SessionError> {
        self.0.import_scans(name, &scans);
        Ok(())
    }

    /// Does what `Effect.Work` asked for. It blocks: call it from a background thread, and then
    /// send `Tick`.
    pub fn work(&self) -> Result<(), SessionError> {
        self.0.work();
        Ok(())
    }

    /// One of a shell's own phrases, in the window's language.
    pub fn phrase(&self, key: &str, args: Vec<String>) -> Result<String, SessionError> {
        Ok(self.0.phrase(key, args))
    }
}

/// Whether a file is for `readPicture`: a picture, or a PDF that the game did not print.
#[uniffi::export]
fn needs_scanning(file: Vec<u8>) -> Result<bool, SessionError> {
    Ok(crate::import::needs_scanning(&file))
}

/// What to pass to `importScans` for a file that the system could not decode.
#[uniffi::export]
fn scan_of_undecoded(file: Vec<u8>) -> Result<String, SessionError> {
    Ok(crate::import::Scan::of_undecoded(&file).to_text())
}

/// Every sound, for an app to load once.
#[uniffi::export]
fn sounds() -> Result<Vec<SoundFile>, SessionError> {
    Ok(crate::sound::sounds())
}

/// As `GameWindow.phrase`, for when there is no window. `languages` are tags between commas.
#[uniffi::export]
fn phrase(languages: &str, key: &str, args: Vec<String>) -> Result<String, SessionError> {
    Ok(window::phrase(languages, key, args))
}
