//! A page of the history: a title, then a line for each finished game, which stands alone.

use super::line;
use super::version::Format;
use super::words::{self, Fault, number, quoted};
use crate::game::history::Outcome;
use crate::game::{MAX_CLOCK_MS, PastGame, Standing};
use crate::words::say;

const OUTCOMES: [(&str, Outcome); 3] =
    [("won", Outcome::Won), ("lost", Outcome::Lost), ("abandoned", Outcome::Abandoned)];
const STANDINGS: [(&str, Standing); 3] = [
    ("ranked", Standing::Ranked),
    ("no-best-time", Standing::NoBestTime),
    ("replay", Standing::Replay),
];
const HELP: [(&str, bool); 2] = [("assisted", true), ("unassisted", false)];
/// Whether it was solved, and whether its solution was shown.
const SEQUELS: [(&str, (bool, bool)); 4] = [
    ("unsolved", (false, false)),
    ("solved", (true, false)),
    ("shown", (false, true)),
    ("solved-shown", (true, true)),
];

pub fn write(games: &[PastGame]) -> Vec<u8> {
    let mut file = Vec::new();
    line::push(&mut file, 0, &Format::HISTORY.title());
    games.iter().for_each(|past| _ = line::push(&mut file, 0, &write_game(past)));
    file
}

/// Whether the page is as this release writes it.
pub fn is_up_to_date(file: &[u8]) -> bool {
    let title = line::split(file).next().and_then(|title| line::check(title, 0));
    title.is_some_and(|(text, _)| text == Format::HISTORY.title())
}

/// The games that are intact, and whether every line was. `last` is the game before the page.
pub fn read(file: &[u8], last: Option<&PastGame>) -> (Vec<PastGame>, bool) {
    let (mut games, mut sound) = (Vec::new(), !file.is_empty());
    for (index, bytes) in line::split(file).enumerate() {
        let text = line::check(bytes, 0).map_or("", |(text, _)| text);
        match read_game(text, games.last().or(last)) {
            Ok(past) => games.push(past),
            Err(_) => sound &= index == 0 && Format::HISTORY.is_title(text),
        }
    }
    (games, sound)
}

pub fn write_game(past: &PastGame) -> String {
    let dash = || "-".to_owned();
    let graded = past.graded.map(|level| format!(" graded {}", level.id())).unwrap_or_default();
    let named = past.name.as_ref().map(|name| format!(" named {}", words::write_name(name)));
    let named = named.unwrap_or_default();
    format!(
        "{} {} {} {} {} {} {} {} {} {} {} {}{graded}{named}",
        words::write_id(past.id),
        words::write_puzzle(past.puzzle),
        past.date.map_or_else(dash, words::write_date),
        past.code.map_or_else(dash, |code| code.to_string()),
        words::write_mode(past.mode),
        word_for(&OUTCOMES, past.outcome),
        past.time_ms,
        past.mistakes,
        word_for(&HELP, past.assisted),
        word_for(&STANDINGS, past.standing),
        past.turn,
        word_for(&SEQUELS, (past.solved, past.saw_solution)),
    )
}

/// A line of version 1 ends with the standing, and takes its turn after `last`.
pub fn read_game(text: &str, last: Option<&PastGame>) -> Result<PastGame, Fault> {
    let mut words = Vec::with_capacity(17);
    words.extend(text.splitn(17, ' '));
    let mut tagged = |tag: &str| match words[..] {
        [.., last_tag, value] if last_tag == tag => {
            words.truncate(words.len() - 2);
            Some(value)
        }
        _ => None,
    };
    let (name, graded) = (tagged("named"), tagged("graded"));
    let [id, puzzle, date, code, mode, outcome, time, mistakes, help, standing, ref rest @ ..] =
        words[..]
    else {
        return Err(say!("flaw_not_result", quoted(text)));
    };
    let time_ms = number(time, "flaw_not_time")?;
    if time_ms > MAX_CLOCK_MS {
        return Err(say!("flaw_clock_too_late"));
    }
    let past = PastGame {
        id: words::read_id(id)?,
        puzzle: words::read_puzzle(puzzle)?,
        date: (date != "-").then(|| words::read_date(date)).transpose()?,
        code: (code != "-").then(|| words::read_code(code)).transpose()?,
        mode: words::read_mode(mode)?,
        outcome: meaning(&OUTCOMES, outcome)?,
        time_ms,
        mistakes: number(mistakes, "flaw_not_number")?,
        assisted: meaning(&HELP, help)?,
        standing: meaning(&STANDINGS, standing)?,
        turn: 0,
        solved: outcome == "won",
        saw_solution: false,
        graded: graded.map(words::read_level).transpose()?,
        name: name
            .map(|name| words::read_name(name).ok_or_else(|| say!("flaw_not_result", quoted(text))))
            .transpose()?,
    };
    match *rest {
        [] => Ok(past.after(last)),
        [turn, sequel] => {
            let (solved, saw_solution) = meaning(&SEQUELS, sequel)?;
            Ok(PastGame { turn: number(turn, "flaw_not_number")?, solved, saw_solution, ..past })
        }
        _ => Err(say!("flaw_not_result", quoted(text))),
    }
}

fn word_for<T: PartialEq>(table: &[(&'static str, T)], value: T) -> &'static str {
    table.iter().find(|(_, known)| *known == value).map_or("", |(word, _)| word)
}

fn meaning<T: Copy>(table: &[(&str, T)], word: &str) -> Result<T, Fault> {
    table.iter().find(|(known, _)| *known == word).map(|&(_, value)| value).ok_or_else(|| {
        let known = Vec::from_iter(table.iter().map(|&(known, _)| known));
        say!("flaw_not_among", quoted(word), known.join(", "))
    })
}
