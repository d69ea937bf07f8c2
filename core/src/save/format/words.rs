//! The words that the formats share: ids, dates, modes, origins and names.

use std::str::FromStr;

use crate::board::Board;
use crate::game::{Date, Game, GameId, MistakeMode, Origin, PuzzleKey, Setup};
use crate::puzzle::{Code, CodeError, Level, Name};
use crate::words::{Text, say};

/// What is wrong, to follow the name of the place where it is.
pub type Fault = Text;

/// A sentence that ends another. Only its English loses the capital and the full stop.
pub fn as_clause(sentence: Text) -> Text {
    Text { english: sentence.clause(), ..sentence }
}

/// The start of a word from outside, safe to show.
pub fn quoted(word: &str) -> String {
    let start: String = word.chars().take(40).collect();
    format!("{start:?}{}", if start.len() < word.len() { "…" } else { "" })
}

/// `flaw` is the key of the phrase that refuses the word.
pub fn number<T: FromStr>(word: &str, flaw: &str) -> Result<T, Fault> {
    word.parse().map_err(|_| say!(flaw, quoted(word)))
}

pub fn write_id(id: GameId) -> String {
    format!("{:016x}", id.0)
}

pub fn read_id(word: &str) -> Result<GameId, Fault> {
    read_hex(word, "flaw_not_id").map(GameId)
}

pub fn write_puzzle(puzzle: PuzzleKey) -> String {
    format!("{:016x}", puzzle.0)
}

pub fn read_puzzle(word: &str) -> Result<PuzzleKey, Fault> {
    read_hex(word, "flaw_not_key").map(PuzzleKey)
}

pub fn read_hex(word: &str, flaw: &str) -> Result<u64, Fault> {
    let number = u64::from_str_radix(word, 16).ok().filter(|_| word.len() == 16);
    number.ok_or_else(|| say!(flaw, quoted(word)))
}

pub fn read_date(word: &str) -> Result<Date, Fault> {
    let mut parts = word.splitn(3, '-');
    let mut part = || parts.next()?.parse().ok();
    let mut date = || Date::new(part()?, part()?, part()?);
    date().ok_or_else(|| say!("flaw_not_date", quoted(word)))
}

pub fn write_date(Date { year, month, day }: Date) -> String {
    format!("{year:04}-{month:02}-{day:02}")
}

pub fn read_level(word: &str) -> Result<Level, Fault> {
    let level = Level::ALL.into_iter().find(|level| level.id() == word);
    level.ok_or_else(|| say!("flaw_not_level", quoted(word)))
}

pub fn write_mode(mode: MistakeMode) -> &'static str {
    match mode {
        MistakeMode::Unlimited => "unlimited",
        MistakeMode::ThreeLives => "three_lives",
    }
}

pub fn read_mode(word: &str) -> Result<MistakeMode, Fault> {
    match word {
        "unlimited" => Ok(MistakeMode::Unlimited),
        "three_lives" => Ok(MistakeMode::ThreeLives),
        _ => Err(say!("flaw_not_mode", quoted(word))),
    }
}

pub fn write_origin(origin: Origin) -> String {
    match origin {
        Origin::Main(code) => format!("main {code}"),
        Origin::Extra(code) => format!("extra {code}"),
        Origin::Daily(code, date) => format!("daily {code} {}", write_date(date)),
        Origin::Shared(code) => format!("shared {code}"),
        Origin::Imported => "imported".to_owned(),
    }
}

pub fn read_code(word: &str) -> Result<Code, Fault> {
    word.parse().map_err(|error: CodeError| say!("flaw_in_code", as_clause(error.text())))
}

pub fn read_origin(text: &str) -> Result<Origin, Fault> {
    match text.splitn(4, ' ').collect::<Vec<_>>()[..] {
        ["main", word] => Ok(Origin::Main(read_code(word)?)),
        ["extra", word] => Ok(Origin::Extra(read_code(word)?)),
        ["daily", word, date] => Ok(Origin::Daily(read_code(word)?, read_date(date)?)),
        ["shared", word] => Ok(Origin::Shared(read_code(word)?)),
        ["imported"] => Ok(Origin::Imported),
        _ => Err(say!("flaw_not_origin", quoted(text))),
    }
}

/// A game before its first move. The solution is there so that opening solves nothing.
pub fn write_start(
    Setup { id, origin, mistakes, givens, name }: &Setup,
    solution: &Board,
) -> String {
    let (id, mode) = (write_id(*id), write_mode(*mistakes));
    format!("{id} {mode} {givens} {solution} {}", write_named_origin(*origin, name.as_ref()))
}

pub fn write_named_origin(origin: Origin, name: Option<&Name>) -> String {
    let named = name.map(|name| format!(" named {}", write_name(name)));
    write_origin(origin) + &named.unwrap_or_default()
}

pub fn read_setup(id: &str, mode: &str, givens: Board, named_origin: &str) -> Option<Setup> {
    let (origin, name) = match named_origin.split_once(" named ") {
        Some((origin, name)) => (origin, Some(read_name(name)?)),
        None => (named_origin, None),
    };
    let (id, origin) = (read_id(id).ok()?, read_origin(origin).ok()?);
    Some(Setup { id, origin, mistakes: read_mode(mode).ok()?, givens, name })
}

pub fn read_flag(word: &str) -> Option<bool> {
    ["0", "1"].contains(&word).then_some(word == "1")
}

/// Its UTF-8 in hexadecimal, which keeps a line to words of ASCII.
pub fn write_name(name: &Name) -> String {
    name.to_string().bytes().map(|byte| format!("{byte:02x}")).collect()
}

pub fn read_name(word: &str) -> Option<Name> {
    let byte = |at| u8::from_str_radix(word.get(at..at + 2)?, 16).ok();
    let bytes: Vec<u8> = (0..word.len()).step_by(2).map(byte).collect::<Option<_>>()?;
    Name::new(str::from_utf8(&bytes).ok()?)
}

pub fn read_start(text: &str) -> Option<Game> {
    let [id, mode, givens, solution, origin] = text.splitn(5, ' ').collect::<Vec<_>>()[..] else {
        return None;
    };
    let (givens, solution): (Board, Board) = (givens.parse().ok()?, solution.parse().ok()?);
    let fits = solution.count() == crate::board::Cell::COUNT
        && solution.clash().is_none()
        && givens.digits().all(|(cell, digit)| solution[cell] == Some(digit));
    let setup = read_setup(id, mode, givens, origin)?;
    fits.then(|| Game::new(setup, solution))
}
