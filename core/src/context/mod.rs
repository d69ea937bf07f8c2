//! What every screen works with: the saved games, the window, the time, and effects to send.

mod absence;
mod ahead;
mod costs;
pub(crate) mod help;
pub(crate) mod host;
pub(crate) mod moves;
pub(crate) mod request;
mod saving;
mod stopwatch;

use crate::calendar::DateStyle;
use crate::game::{Date, Game, GameId, Selection};
use crate::paint::theme::{BoardStyle, Theme};
use crate::print::Paper;
use crate::puzzle::Code;
use crate::save::Store;
use crate::settings::{Preferences, Switch, ThemeChoice};
use crate::sound::Sound;
use crate::ui::effect::{Effect, Haptic};
use crate::ui::viewport::{Measure, Viewport};
use crate::words::{Language, Text};
use host::Clock;

/// Where the browser game is served, which links lead to. A browser knows that for itself.
const SITE: Option<&str> = option_env!("SAMURAI_SITE");

/// How long a remark stays, unless the player goes on sooner.
const REMARK_MS: u64 = 3500;

/// What the system asks of every app.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct System {
    pub dark: bool,
    pub contrast: bool,
    pub language: Language,
    pub dates: DateStyle,
    pub scans_pictures: bool,
    pub paper: Paper,
}

/// When the game's clock was last started, and what it read then.
#[derive(Clone, Copy)]
struct Stopwatch {
    game: GameId,
    since_ms: u64,
    from_ms: u64,
}

pub(crate) struct Context {
    pub store: Store,
    pub clock: Clock,
    pub viewport: Viewport,
    pub system: System,
    pub today: Option<Date>,
    /// An address that opens the puzzle whose code is put after it.
    pub link: Option<String>,
    /// A browser has not promised to keep the saves.
    pub storage_may_be_cleared: bool,
    /// What to say of the last backup that this session made.
    pub last_backup: Option<Text>,
    /// It overrides the choice in Preferences, until the player chooses again.
    pub imposed_language: Option<Language>,
    /// The licences of what the shell is built with.
    pub notices: String,
    /// Whether a person is looking at the game's own screens, and not only a program playing it.
    pub has_window: bool,
    pub in_foreground: bool,
    /// The control that the keyboard has moved to, in a sheet or in the panel.
    pub focus: Option<String>,
    /// What the shell has yet to be told to do.
    pub effects: Vec<Effect>,
    /// Words that show over the board, and until when.
    pub remark: Option<(Text, u64)>,
    /// The view that BOTH left, and goes back to.
    pub view_before_pair: Option<Selection>,
    /// The code of the puzzle that is being made ahead.
    pub upcoming: Option<Code>,
    stopwatch: Option<Stopwatch>,
    last_sync_ms: Option<u64>,
}

impl Context {
    pub fn new(store: Store, clock: Clock) -> Self {
        Self {
            store,
            clock,
            // A common phone, until the shell says otherwise.
            viewport: Viewport::new(390.0, 844.0, Measure::Points),
            system: System::default(),
            today: None,
            link: SITE.filter(|site| !site.is_empty()).map(|site| format!("{site}#")),
            storage_may_be_cleared: false,
            last_backup: None,
            imposed_language: None,
            notices: String::new(),
            has_window: false,
            in_foreground: true,
            focus: None,
            effects: Vec::new(),
            remark: None,
            view_before_pair: None,
            upcoming: None,
            stopwatch: None,
            last_sync_ms: None,
        }
    }

    /// The game being played, or just finished.
    pub fn game(&self) -> Option<&Game> {
        self.store.current()
    }

    pub fn theme(&self) -> Theme {
        let dark = match self.store.preferences().theme() {
            ThemeChoice::System => self.system.dark,
            choice => choice == ThemeChoice::Dark,
        };
        Theme { patterns: self.wants(Switch::Patterns), ..Theme::new(dark, self.system.contrast) }
    }

    pub fn board_style(&self) -> BoardStyle {
        BoardStyle { theme: self.theme(), large_notes: self.wants(Switch::LargeNotes) }
    }

    pub fn language(&self) -> Language {
        let chosen = || self.store.preferences().language().and_then(Language::tagged);
        self.imposed_language.or_else(chosen).unwrap_or(self.system.language)
    }

    pub fn wants(&self, switch: Switch) -> bool {
        self.store.preferences().is_on(switch)
    }

    pub fn change_preferences(&mut self, change: impl FnOnce(&mut Preferences)) {
        let mut preferences = self.store.preferences().clone();
        change(&mut preferences);
        self.store.set_preferences(preferences);
    }

    pub fn dates(&self) -> DateStyle {
        self.system.dates
    }

    /// The phrase in the player's language.
    pub fn words(&self, text: &Text) -> String {
        self.language().words(text)
    }

    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Has the screen reader say something.
    pub fn announce(&mut self, text: Text) {
        self.emit(Effect::Announce { text: self.words(&text) });
    }

    /// Says something to every player: over the board for a moment, and through the screen reader.
    pub fn tell(&mut self, text: Text) {
        self.announce(text.clone());
        self.remark = Some((text, self.clock.now_ms() + REMARK_MS));
    }

    /// Tells why the player's last act did nothing.
    pub fn refuse(&mut self, why: Text) {
        self.cue(None, Haptic::Failure);
        self.tell(why);
    }

    /// Plays a sound and a haptic, as far as the player wants them.
    pub fn cue(&mut self, sound: Option<Sound>, haptic: Haptic) {
        let settings = self.store.settings();
        self.effects.extend(sound.filter(|_| settings.sound).map(|sound| Effect::Sound { sound }));
        self.effects.extend(settings.haptics.then_some(Effect::Haptic { haptic }));
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        self.stop_clock();
    }
}

#[cfg(test)]
impl Context {
    /// A window on an empty disk in memory, with a scripted clock.
    pub fn for_test() -> Self {
        let disk = std::sync::Arc::new(crate::save::MemoryDisk::default());
        Self::new(Store::on(disk).unwrap(), Clock::scripted(host::SystemHost::new()))
    }

    /// The same, with the Easy puzzle of seed 1 under way.
    pub fn playing(mistakes: crate::game::MistakeMode) -> Self {
        use crate::puzzle::{Level, generate};
        let (mut cx, code) = (Self::for_test(), Code::of_generator(1, Level::Easy, 1));
        let puzzle = generate(code, &Default::default()).unwrap();
        cx.begin(crate::game::Origin::Main(code), mistakes, puzzle.givens, puzzle.solution);
        cx
    }
}
