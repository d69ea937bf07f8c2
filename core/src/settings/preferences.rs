//! Named values. Unlike the fields of `Settings`, more can be added without breaking a shell.

use std::collections::BTreeMap;

const LONGEST_NAME: usize = 64;
const LONGEST_VALUE: usize = 1024;

/// Keeps the names that it does not know, so that a later release's choices survive this one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Preferences(BTreeMap<String, String>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Switch {
    LargeNotes,
    Highlights,
    EdgeMarks,
    Finish,
    MistakeCount,
    Patterns,
}

impl Switch {
    #[cfg(test)]
    pub const ALL: [Self; 6] = [
        Self::LargeNotes,
        Self::Highlights,
        Self::EdgeMarks,
        Self::Finish,
        Self::MistakeCount,
        Self::Patterns,
    ];

    /// The name that it is saved under.
    pub fn name(self) -> &'static str {
        match self {
            Self::LargeNotes => "large_notes",
            Self::Highlights => "highlights",
            Self::EdgeMarks => "edge_marks",
            Self::Finish => "finish",
            Self::MistakeCount => "mistake_count",
            Self::Patterns => "patterns",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ThemeChoice {
    #[default]
    System,
    Light,
    Dark,
}

impl ThemeChoice {
    pub const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];

    /// The value that it is saved as.
    pub fn name(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }
}

impl Preferences {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    /// Passes over what would not fit a line of the profile: anything but short, printable ASCII.
    pub fn set(&mut self, name: &str, value: &str) {
        let fits = (1..=LONGEST_NAME).contains(&name.len())
            && value.len() <= LONGEST_VALUE
            && name.bytes().all(|byte| byte.is_ascii_graphic())
            && value.bytes().all(|byte| byte.is_ascii_graphic() || byte == b' ');
        if fits {
            self.0.insert(name.to_owned(), value.to_owned());
        }
    }

    pub fn remove(&mut self, name: &str) {
        self.0.remove(name);
    }

    /// In the order of their names.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.get(switch.name())
            .map_or(!matches!(switch, Switch::LargeNotes | Switch::Patterns), |value| value == "on")
    }

    pub fn switch(&mut self, switch: Switch, on: bool) {
        self.set(switch.name(), if on { "on" } else { "off" });
    }

    pub fn theme(&self) -> ThemeChoice {
        let chosen = |theme: &ThemeChoice| self.get("theme") == Some(theme.name());
        ThemeChoice::ALL.into_iter().find(chosen).unwrap_or_default()
    }

    pub fn set_theme(&mut self, theme: ThemeChoice) {
        self.set("theme", theme.name());
    }

    /// A language tag, unless the game follows the system.
    pub fn language(&self) -> Option<&str> {
        self.get("language")
    }

    pub fn set_language(&mut self, tag: Option<&str>) {
        match tag {
            Some(tag) => self.set("language", tag),
            None => self.remove("language"),
        }
    }

    /// Whether the player has had something that is shown only once.
    pub fn has_seen(&self, what: &str) -> bool {
        self.get(&format!("seen.{what}")).is_some()
    }

    pub fn mark_seen(&mut self, what: &str) {
        self.set(&format!("seen.{what}"), "yes");
    }

    /// Takes in what the player has learnt or seen on another device, and none of their choices.
    pub fn add_progress(&mut self, other: &Self) {
        for (name, value) in other.iter() {
            let is_count = name == "tour" || name.starts_with("school.");
            if name.starts_with("seen.") || (is_count && other.count(name) > self.count(name)) {
                self.set(name, value);
            }
        }
    }

    /// 0 until it is set.
    pub fn count(&self, name: &str) -> u32 {
        self.get(name).and_then(|value| value.parse().ok()).unwrap_or(0)
    }

    pub fn set_count(&mut self, name: &str, count: u32) {
        self.set(name, &count.to_string());
    }
}
