//! Everything that a shell tells the game.

use super::checks::{self, finite};
use super::error::SessionError;
use super::nodes;
use super::shared::SharedApp;
use crate::app::App;
use crate::app::pointers::{Pointer, PointerPhase};
use crate::board::{Cell, Digit};
use crate::calendar::DateStyle;
use crate::game::Status;
use crate::print::Paper;
use crate::screens::daily::Daily;
use crate::screens::screen::{Outcome, ScreenInput};
use crate::ui::camera::Gesture;
use crate::ui::key::{Key, Keystroke, Modifiers};
use crate::ui::viewport::Viewport;
use crate::words::Language;

/// Something that the player or the system did. Places count from the window's top left.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(feature = "typescript", derive(serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(tag = "kind", rename_all = "snake_case"))]
pub enum Input {
    /// Fingers, a pen or a pressed mouse touched, moved on or left the stage.
    Pointers {
        /// What they did.
        phase: PointerPhase,
        /// Those that did it. Send all that moved at once, so that a pinch is one step.
        pointers: Vec<Pointer>,
        /// What is held meanwhile.
        modifiers: Modifiers,
    },
    /// A wheel or a trackpad scrolled. With Ctrl it zooms, by `e` to the power of `-dy / 100`,
    /// which is how browsers report a trackpad's pinch.
    Wheel {
        /// Where the pointer is.
        x: f64,
        /// Where the pointer is.
        y: f64,
        /// How far it scrolled to the right.
        dx: f64,
        /// How far it scrolled down.
        dy: f64,
        /// What is held meanwhile.
        modifiers: Modifiers,
    },
    /// A pinch or a drag that the system recognised, as a trackpad's. The view settles when they stop.
    Gesture {
        /// One step of it.
        gesture: Gesture,
    },
    /// A keyboard's key went down, which the game reads by the player's layout. While a page
    /// shows, send only the keys that its own controls did not use.
    KeyDown {
        /// What it types, or its name, as the web's `KeyboardEvent.key`: `é`, `ArrowUp`, `Escape`.
        key: String,
        /// Where it lies, as `KeyboardEvent.code`. Only `Digit0` to `Digit9`, which are the number
        /// row, and `KeyA` to `KeyZ` matter, so it may be empty for any other.
        code: String,
        /// What is held with it.
        modifiers: Modifiers,
        /// Whether it is repeating because it is held.
        repeat: bool,
    },
    /// A key, by what it means.
    Key {
        /// Which one.
        key: Key,
        /// Whether Shift is held, with which a digit pencils.
        shift: bool,
        /// Whether Ctrl or Command is held.
        command: bool,
    },
    /// Acts as a tap on a cell, wherever the view is.
    Choose {
        /// `row * 21 + column`.
        cell: i32,
    },
    /// A finger or a mouse pressed one of a page's items. If that has only just appeared, the tap
    /// was aimed at something else, and does nothing.
    Tap {
        /// The item's `id`.
        control: String,
    },
    /// The next finger to land, or the next `Tap`, came a while ago and had to wait. Send it just
    /// before them, so that a busy device still knows a double tap.
    Late {
        /// How long ago.
        ms: i32,
    },
    /// A keyboard, a screen reader or a program pressed an item, a node or a node's action.
    Press {
        /// Its `id`.
        control: String,
    },
    /// A field changed.
    Edit {
        /// Its item's `id`.
        control: String,
        /// All that it holds.
        text: String,
    },
    /// A slider moved.
    Slide {
        /// Its item's `id`.
        control: String,
        /// From 0 to its maximum.
        value: i32,
    },
    /// Pasted text or an opened file: a code, a link, puzzles in any format, a saved game or a
    /// backup. A large file takes a while to check, so send one from a background thread.
    Import {
        /// The text as UTF-8, or the file as it is.
        #[cfg_attr(
            feature = "typescript",
            serde(with = "serde_bytes"),
            tsify(type = "Uint8Array")
        )]
        bytes: Vec<u8>,
    },
    /// As `Import`, but a puzzle without a title is called by its file's name.
    ImportFile {
        /// The file's name, with or without its folder.
        name: String,
        /// The file as it is.
        #[cfg_attr(
            feature = "typescript",
            serde(with = "serde_bytes"),
            tsify(type = "Uint8Array")
        )]
        bytes: Vec<u8>,
    },
    /// The system's back gesture.
    Back,
    /// Shows the game under way, if there is one, and starts its clock.
    Continue,
    /// The shell can scan pictures, so "Open a puzzle" offers the camera and the picker.
    OfferPictures,
    /// The shell has begun to scan a picture or a PDF. The player waits for `import_scans`, or cancels.
    Scanning,
    /// Shows today's puzzles.
    Daily,
    /// The time to wake has come, a moving display refreshes, or slow work has returned.
    Tick,
    /// Does what [`Effect::Work`](crate::Effect::Work) asked for. It blocks: send it from a
    /// background thread, and then send `Tick`.
    Work,
    /// The game can be seen and played again.
    Foreground,
    /// The app left the foreground or the screen went off. Pauses, and syncs before it returns.
    Background,
    /// The shell has lost what it was sent. The next update holds all of it again.
    Redraw,
    /// The window, the text size or the wish for less motion changed. Send it before the first draw.
    Resize {
        /// The window as it is now.
        viewport: Viewport,
    },
    /// How the system wants apps to look.
    Appearance {
        /// Whether it asks for the dark.
        dark: bool,
        /// Whether it asks for more contrast.
        contrast: bool,
    },
    /// The system's languages and region.
    Languages {
        /// Such as `de-AT`, best first.
        tags: Vec<String>,
    },
    /// A language that overrides Preferences, until the player chooses there again.
    ImposeLanguage {
        /// Such as `de`.
        tag: String,
    },
    /// The date on the player's calendar. Send it with each `Foreground`, and when it changes.
    Today {
        /// In the Gregorian calendar.
        year: i32,
        /// From 1 to 12.
        month: i32,
        /// From 1 to 31.
        day: i32,
    },
    /// Where the browser game is served, for the links that the player shares.
    Site {
        /// It ends in `#`.
        address: String,
    },
    /// The browser has not promised to keep the saves, so a backup is offered now and then.
    StorageMayBeCleared,
    /// The licences of what the shell is built with, for About.
    Notices {
        /// A paragraph to a line, and a form feed between two licences.
        text: String,
    },
}

impl Input {
    /// Checks the input and hands it to the app. The slow ones run with the lock released.
    pub(super) fn apply(self, shared: &SharedApp) -> Result<(), SessionError> {
        let app = || shared.lock();
        let not_shown = |id: &str| SessionError::NoSuchControl(id.to_owned());
        match self {
            Self::Pointers { phase, pointers, modifiers } => {
                pointers.iter().try_for_each(|at| finite("a pointer's place", [at.x, at.y]))?;
                app().point(phase, &pointers, modifiers);
            }
            Self::Wheel { x, y, dx, dy, modifiers } => {
                finite("a wheel's place or distance", [x, y, dx, dy])?;
                app().scroll((x, y), (dx, dy), modifiers);
            }
            Self::Gesture { gesture } => app().nudge(checks::gesture(gesture)?),
            Self::KeyDown { key, code, modifiers, repeat } => {
                let stroke = Keystroke::read(&key, &code, modifiers);
                stroke
                    .into_iter()
                    .filter(|it| !repeat || it.repeats())
                    .for_each(|it| app().key(it));
            }
            Self::Key { key, shift, command } => {
                if let Key::Digit { digit: digit @ (..0 | 10..) } = key {
                    Digit::try_from(digit)?;
                }
                app().key(Keystroke { key, shift, command, alt: false });
            }
            Self::Choose { cell } => choose(Cell::try_from(cell)?, &mut app())?,
            Self::Tap { control } => app().tap_row(&control).map_err(|_| not_shown(&control))?,
            Self::Late { ms } => app().late_ms = ms.max(0) as u64,
            Self::Press { control } => match nodes::cell_input(&control) {
                Some(input) => _ = app().act(|app| app.react(input)),
                None => app().press(&control).map_err(|_| not_shown(&control))?,
            },
            Self::Edit { control, text } => {
                app().edit(&control, ScreenInput::Edit(text)).map_err(|_| not_shown(&control))?;
            }
            Self::Slide { control, value } => {
                let slide = ScreenInput::Slide(value.max(0) as usize);
                app().edit(&control, slide).map_err(|_| not_shown(&control))?;
            }
            Self::Import { bytes } => shared.import("", &bytes),
            Self::ImportFile { name, bytes } => shared.import(&name, &bytes),
            Self::OfferPictures => app().change(|app| app.cx.system.scans_pictures = true),
            Self::Scanning => app().act(App::await_scans),
            Self::Back => app().act(App::go_back),
            Self::Continue => app().act(|app| {
                app.cancel();
                app.show_game();
            }),
            Self::Daily => app().act(|app| {
                app.cancel();
                app.go(Outcome::Home.then(Outcome::open(Daily::default())));
            }),
            Self::Tick => app().tick(),
            Self::Work => shared.work(),
            Self::Foreground => app().change(|app| app.cx.in_foreground = true),
            Self::Background => app().leave(),
            // Only a window remembers what it has sent.
            Self::Redraw => {}
            Self::Resize { viewport } => resize(checks::viewport(viewport)?, &mut app()),
            Self::Appearance { dark, contrast } => {
                app().change(|app| (app.cx.system.dark, app.cx.system.contrast) = (dark, contrast));
            }
            Self::Languages { tags } => app().change(|app| {
                app.cx.system.language = Language::best(&tags);
                app.cx.system.dates = DateStyle::of(&tags.join(","));
                app.cx.system.paper = Paper::usual_for(&tags.join(","));
            }),
            Self::ImposeLanguage { tag } => {
                app().change(|app| app.cx.imposed_language = Some(Language::best(&[tag])));
            }
            Self::Today { year, month, day } => {
                let today = checks::date(year, month, day)?;
                app().change(|app| app.cx.today = Some(today));
            }
            Self::Site { address } => app().change(|app| app.cx.link = Some(address)),
            Self::StorageMayBeCleared => app().change(|app| app.cx.storage_may_be_cleared = true),
            Self::Notices { text } => app().change(|app| app.cx.notices = text),
        }
        Ok(())
    }
}

fn choose(cell: Cell, app: &mut App) -> Result<(), SessionError> {
    let under_way = app.cx.game().is_some_and(|game| game.status() == Status::UnderWay);
    if !under_way && app.view().stage().is_none() {
        return Err(SessionError::NoGame);
    }
    app.act(|app| app.choose(cell));
    Ok(())
}

fn resize(viewport: Viewport, app: &mut App) {
    if viewport != app.cx.viewport {
        app.end_gestures();
        app.change(|app| app.cx.viewport = viewport);
    }
}
