//! Phrases and choices that several screens use.

use crate::board::{Board, Cell};
use crate::context::Context;
use crate::game::history::{Outcome, PastGame, Standing};
use crate::game::{Game, MistakeMode, Origin, Setup};
use crate::game::{Lives, Slot};
use crate::puzzle::Level;
use crate::settings::Settings;
use crate::ui::control::Control;
use crate::ui::sheet::Row;
use crate::words::{Text, say};

/// "a · b".
pub(super) fn dotted(first: Text, second: Text) -> Text {
    say!("list_dot", first, second)
}

/// "Hard", "Daily Hard", "Shared Hard", "Imported", or what the player called the puzzle.
pub(super) fn game_name(game: &Game) -> Text {
    let Setup { name, origin, .. } = game.setup();
    name.as_ref().map_or_else(|| origin_name(*origin), Text::verbatim)
}

/// The puzzle's own name, or else its origin and its day.
pub(super) fn listed_name(Setup { name, origin, .. }: &Setup, cx: &Context) -> Text {
    name.as_ref().map_or_else(|| dated_name(*origin, cx), Text::verbatim)
}

fn origin_name(origin: Origin) -> Text {
    match origin {
        Origin::Main(code) | Origin::Extra(code) => code.level().name(),
        Origin::Daily(code, _) => say!("game_daily", code.level().name()),
        Origin::Shared(code) => say!("game_shared", code.level().name()),
        Origin::Imported => say!("game_imported"),
    }
}

/// The same, with a daily's day: "Daily Hard, 14 March".
fn dated_name(origin: Origin, cx: &Context) -> Text {
    match origin {
        Origin::Daily(_, date) => Text::comma(origin_name(origin), cx.dates().day(date, cx.today)),
        _ => origin_name(origin),
    }
}

/// "Hard", "Daily Hard, 14 March", "Sunday Times · Hard" or "Imported Hard".
pub(super) fn past_name(past: &PastGame, cx: &Context) -> Text {
    // A result that was made from the game in play has no grade, but the history's has.
    let listed = || cx.store.library().past(past.id)?.graded;
    let level = past.level().or(past.graded).or_else(listed);
    let origin = |code| past.daily().map_or(Origin::Main(code), |date| Origin::Daily(code, date));
    match (&past.name, level) {
        (Some(name), Some(level)) => dotted(Text::verbatim(name), level.name()),
        (Some(name), None) => Text::verbatim(name),
        (None, Some(level)) if past.code.is_none() => say!("imported_level", level.name()),
        (None, _) => dated_name(past.code.map_or(Origin::Imported, origin), cx),
    }
}

/// For where the day of playing shows too: a daily names its own day only if that is another.
pub(super) fn past_title(past: &PastGame, cx: &Context) -> Text {
    let is_days_own = past.date.is_some() && past.daily() == past.date;
    match past.level().filter(|_| is_days_own && past.name.is_none()) {
        Some(level) => say!("game_daily", level.name()),
        None => past_name(past, cx),
    }
}

/// The result at a glance: "Clean", "With help", "Out of lives" or "Given up".
pub(super) fn past_verdict(past: &PastGame) -> Text {
    say!(match past.outcome {
        Outcome::Won if past.assisted => "assisted",
        Outcome::Won => "clean",
        Outcome::Lost => "lost",
        Outcome::Abandoned => "past_abandoned",
    })
}

/// The result in full: "Clean · 2 mistakes · Replay".
pub(super) fn past_marks(past: &PastGame) -> Text {
    let mistakes = match past.mistakes {
        0 => say!("mistakes_none"),
        count => say!("mistakes_count", count),
    };
    let is_untimed = past.outcome == Outcome::Won && past.standing == Standing::NoBestTime;
    let marks = [
        (past.outcome == Outcome::Lost && past.solved, "past_carried_on"),
        (past.assisted && past.outcome != Outcome::Won, "assisted"),
        (is_untimed && !past.assisted, "no_best_time"),
        (past.standing == Standing::Replay, "replayed"),
    ];
    let marks = marks.into_iter().filter(|&(marked, _)| marked).map(|(_, key)| say!(key));
    marks.fold(dotted(past_verdict(past), mistakes), dotted)
}

/// "12:03 · 40% filled", of the cells that were empty at the start.
pub(super) fn progress(game: &Game) -> Text {
    progress_at(&game.setup().givens, game.board(), game.clock_ms())
}

/// As [`progress`], for a game that need not be loaded.
pub(super) fn slot_progress(slot: &Slot) -> Text {
    let progress = progress_at(&slot.setup().givens, slot.board(), slot.clock_ms());
    if slot.lives() == Lives::CarriedOn { dotted(progress, say!("unranked")) } else { progress }
}

fn progress_at(givens: &Board, board: &Board, clock_ms: u64) -> Text {
    let givens = givens.count();
    let filled = (100 * board.count().saturating_sub(givens)).checked_div(Cell::COUNT - givens);
    dotted(Text::clock(clock_ms), say!("filled", filled.unwrap_or(100)))
}

pub(super) fn level_choice<E>(chosen: Level, event: impl Fn(Level) -> E) -> Row<E> {
    Row::choice(Level::ALL.map(|level| {
        Control::new(format!("level_{}", level.id()), level.name(), event(level))
            .on(level == chosen)
    }))
}

pub(super) fn mode_choice<E>(settings: Settings, event: fn(Settings) -> E) -> Row<E> {
    let modes = [
        ("mistakes_unlimited", MistakeMode::Unlimited),
        ("mistakes_three_lives", MistakeMode::ThreeLives),
    ];
    Row::choice(modes.map(|(id, mistakes)| {
        Control::named(id, event(Settings { mistakes, ..settings }))
            .on(mistakes == settings.mistakes)
    }))
}

/// A switch whose event holds the settings with that one flipped.
pub(super) fn setting_switch<E>(
    id: &str,
    mut settings: Settings,
    setting: fn(&mut Settings) -> &mut bool,
    event: fn(Settings) -> E,
) -> Control<E> {
    let on = *setting(&mut settings);
    *setting(&mut settings) = !on;
    Control::named(id, event(settings)).on(on)
}
