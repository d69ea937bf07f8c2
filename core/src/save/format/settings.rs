//! Settings and preferences as names and values, in the profile and in a backup.

use super::words::{Fault, quoted, read_level, read_mode, write_mode};
use crate::print::Paper;
use crate::save::contents::Contents;
use crate::settings::Settings;
use crate::words::say;

fn write_paper(paper: Paper) -> &'static str {
    match paper {
        Paper::A4 => "a4",
        Paper::Letter => "letter",
    }
}

fn read_paper(word: &str) -> Result<Paper, Fault> {
    match word {
        "a4" => Ok(Paper::A4),
        "letter" => Ok(Paper::Letter),
        _ => Err(say!("flaw_not_among", quoted(word), "a4, letter")),
    }
}

/// The name and value of each setting and preference. Of two with one name, the later counts.
pub fn write_settings(contents: &Contents) -> impl Iterator<Item = (&str, &str)> {
    // Named in full, so that a new setting does not compile until it is saved.
    let Settings {
        level,
        mistakes,
        sound,
        haptics,
        digit_first,
        show_clock,
        keep_screen_on,
        left_handed,
        paper,
    } = contents.settings;
    let switch = |on| if on { "on" } else { "off" };
    contents.preferences.iter().chain([
        ("level", level.id()),
        ("mistakes", write_mode(mistakes)),
        ("sound", switch(sound)),
        ("haptics", switch(haptics)),
        ("digit_first", switch(digit_first)),
        ("show_clock", switch(show_clock)),
        ("keep_screen_on", switch(keep_screen_on)),
        ("left_handed", switch(left_handed)),
        ("paper", write_paper(paper)),
    ])
}

/// Any name that is not a setting's is a preference's, so more can be added within a format.
pub fn read_setting(contents: &mut Contents, name: &str, value: &str) -> Result<(), Fault> {
    let Contents { settings, preferences, .. } = contents;
    let switch = || match value {
        "on" => Ok(true),
        "off" => Ok(false),
        _ => Err(say!("flaw_not_among", quoted(value), "on, off")),
    };
    match name {
        "level" => settings.level = read_level(value)?,
        "mistakes" => settings.mistakes = read_mode(value)?,
        "sound" => settings.sound = switch()?,
        "haptics" => settings.haptics = switch()?,
        "digit_first" => settings.digit_first = switch()?,
        "show_clock" => settings.show_clock = switch()?,
        "keep_screen_on" => settings.keep_screen_on = switch()?,
        "left_handed" => settings.left_handed = switch()?,
        "paper" => settings.paper = read_paper(value)?,
        _ => preferences.set(name, value),
    }
    Ok(())
}
