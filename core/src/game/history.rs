//! Finished games, and what each counts for.

use super::digest::Digest;
use super::ending::Status;
use super::setup::{Date, GameId, MistakeMode};
use super::state::Game;
use crate::board::Board;
use crate::puzzle::{Code, Level, Name};

/// Tells puzzles apart, however they were opened. Saves hold it, so it can never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PuzzleKey(pub u64);

impl PuzzleKey {
    /// The 64-bit FNV-1a hash of the givens' line.
    pub fn of(givens: &Board) -> Self {
        Self(Digest::of(givens.to_string()).0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Outcome {
    Won,
    Lost,
    Abandoned,
}

/// What a game counts for, given what became of its puzzle before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Standing {
    Ranked,
    /// Help, mistakes or time went into the puzzle that this game does not show.
    NoBestTime,
    /// The puzzle already has its result, so this counts nothing.
    Replay,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PastGame {
    pub id: GameId,
    pub puzzle: PuzzleKey,
    /// The day on which it ended, if the shell had told the date.
    pub date: Option<Date>,
    /// `None` for an imported puzzle, which counts apart from the generated ones.
    pub code: Option<Code>,
    pub mode: MistakeMode,
    pub outcome: Outcome,
    pub time_ms: u64,
    pub mistakes: u32,
    pub assisted: bool,
    pub standing: Standing,
    /// Orders the history, on every device alike. See [`PastGame::after`].
    pub turn: u64,
    /// The board was filled, even after a loss, before the puzzle's solution was ever shown.
    pub solved: bool,
    pub saw_solution: bool,
    /// The level at which an imported puzzle was graded when it entered the history.
    pub graded: Option<Level>,
    pub name: Option<Name>,
}

impl PastGame {
    /// The game as it is if it ends now.
    pub fn of(game: &Game, date: Option<Date>, standing: Standing) -> Self {
        let setup = game.setup();
        let outcome = match game.status() {
            _ if game.is_unranked() => Outcome::Lost,
            Status::Won => Outcome::Won,
            Status::Lost => Outcome::Lost,
            Status::UnderWay => Outcome::Abandoned,
        };
        Self {
            id: setup.id,
            puzzle: PuzzleKey::of(&setup.givens),
            date,
            code: setup.origin.code(),
            mode: setup.mistakes,
            outcome,
            time_ms: game.clock_ms(),
            mistakes: game.mistakes(),
            assisted: game.is_assisted(),
            standing,
            turn: 0,
            solved: game.status() == Status::Won,
            saw_solution: game.shows_solution(),
            graded: None,
            name: setup.name.clone(),
        }
    }

    /// Gives it the first turn of its day that follows the last game's. So the games of two devices
    /// interleave by date, and those of one keep their order even if its date is set back.
    pub fn after(self, last: Option<&Self>) -> Self {
        let day = |date: Date| date.to_string().replace('-', "").parse().unwrap_or(0);
        let next = last.map_or(0, |last| last.turn.saturating_add(1));
        Self { turn: next.max(self.date.map_or(0, day) * 1000), ..self }
    }

    /// Its place in the history.
    pub fn order(&self) -> (u64, GameId) {
        (self.turn, self.id)
    }

    /// Whether it was lost, and neither finished nor given away since.
    pub fn is_open_loss(&self) -> bool {
        self.outcome == Outcome::Lost && !self.solved && !self.saw_solution
    }

    /// The level of a generated puzzle.
    pub fn level(&self) -> Option<Level> {
        self.code.map(Code::level)
    }

    /// The day whose daily puzzle it was.
    pub fn daily(&self) -> Option<Date> {
        self.code.and_then(daily_date)
    }

    /// The time of a win that may stand as a best time.
    pub fn ranked_time_ms(&self) -> Option<u64> {
        let clean = self.standing == Standing::Ranked && !self.assisted;
        (clean && self.outcome == Outcome::Won).then_some(self.time_ms)
    }
}

/// The day whose daily puzzle has this code.
pub(crate) fn daily_date(code: Code) -> Option<Date> {
    let field = |shift: u32, mask: u64| (code.seed() >> shift & mask) as i32;
    let date = Date::new(field(16, 0xffff), field(8, 0xff), field(0, 0xff))?;
    (code == Code::daily(code.level(), date.year, date.month, date.day)).then_some(date)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dailys_code_tells_its_day_and_no_other_code_does() {
        for (year, month, day) in [(1, 1, 1), (2026, 12, 25), (2028, 2, 29), (9999, 12, 31)] {
            let code = Code::daily(Level::Crazy, year, month, day);
            assert_eq!(daily_date(code), Some(Date { year, month, day }));
            assert_eq!(
                daily_date(Code::of_generator(1, Level::Crazy, code.seed() & 0xffff_ffff)),
                None
            );
        }
        assert_eq!(daily_date(Code::daily(Level::Easy, 2026, 2, 30)), None);
    }
}
