//! The keyboard.

/// A key, by what it means on any keyboard.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(feature = "typescript", derive(serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(tag = "kind", rename_all = "snake_case"))]
pub enum Key {
    /// A digit.
    Digit {
        /// From 0 to 9.
        digit: i32,
    },
    /// Any other key that types something.
    Letter {
        /// What it types, in either case.
        letter: String,
    },
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// Enter, Return or the space bar.
    Enter,
    /// Tab.
    Tab,
    /// Backspace or Delete.
    Delete,
    /// Escape.
    Escape,
}

/// The keys and buttons that are held.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(serde::Deserialize, tsify::Tsify))]
pub struct Modifiers {
    /// Shift.
    #[cfg_attr(feature = "uniffi", uniffi(default = false))]
    pub shift: bool,
    /// Ctrl or Command.
    #[cfg_attr(feature = "uniffi", uniffi(default = false))]
    pub command: bool,
    /// Alt or Option.
    #[cfg_attr(feature = "uniffi", uniffi(default = false))]
    pub alt: bool,
    /// A mouse's second button.
    #[cfg_attr(feature = "uniffi", uniffi(default = false))]
    pub second_button: bool,
}

/// A key and the keys held with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Keystroke {
    pub key: Key,
    pub shift: bool,
    /// Ctrl or Command.
    pub command: bool,
    pub alt: bool,
}

impl Keystroke {
    /// What a key means on the player's layout. `typed` is what it types or its name, and `place`
    /// is where it lies, both as the web's `KeyboardEvent` spells them.
    pub fn read(typed: &str, place: &str, held: Modifiers) -> Option<Self> {
        let Modifiers { mut shift, command, alt, .. } = held;
        let number_row = place.strip_prefix("Digit").and_then(|digit| digit.parse().ok());
        let key = match (typed, typed.parse::<char>().ok()) {
            ("ArrowUp", _) => Key::Up,
            ("ArrowDown", _) => Key::Down,
            ("ArrowLeft", _) => Key::Left,
            ("ArrowRight", _) => Key::Right,
            ("Enter" | " ", _) => Key::Enter,
            ("Tab", _) => Key::Tab,
            ("Backspace" | "Delete", _) => Key::Delete,
            ("Escape", _) => Key::Escape,
            (_, Some(digit @ '0'..='9')) => {
                // On a French keyboard Shift only reaches the digit, and so does not pencil.
                shift &= number_row.is_none();
                Key::Digit { digit: digit as i32 - '0' as i32 }
            }
            (_, symbol) => match (number_row, symbol, place.strip_prefix("Key")) {
                (Some(digit), ..) if alt || shift && digit > 0 => Key::Digit { digit },
                (_, Some(letter), Some(latin)) if !is_latin(letter) => {
                    Key::Letter { letter: latin.into() }
                }
                (_, symbol, _) => Key::Letter { letter: symbol?.into() },
            },
        };
        Some(Self { key, shift, command, alt })
    }

    /// Moving and undoing go on while a key is held. A switch would only flicker.
    pub fn repeats(&self) -> bool {
        match &self.key {
            Key::Letter { letter } => "wasdzy".contains(&letter.to_lowercase()),
            key => matches!(key, Key::Up | Key::Down | Key::Left | Key::Right | Key::Tab),
        }
    }

    /// What it types, in lower case, unless it is a shortcut.
    pub fn letter(&self) -> Option<String> {
        match &self.key {
            Key::Letter { letter } if !self.command && !self.alt => Some(letter.to_lowercase()),
            _ => None,
        }
    }
}

/// The Latin alphabets end where the phonetic one begins.
fn is_latin(symbol: char) -> bool {
    symbol < '\u{250}'
}
