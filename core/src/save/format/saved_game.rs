//! One game as JSON, history included, and the checks on one that comes from outside.

use serde::{Deserialize, Serialize};

use super::document::{self, Document};
use super::moves;
use super::rejection::Rejection;
use super::version::Format;
use super::words::{self, Fault};
use crate::board::{Board, Cell};
use crate::game::{Action, Applied, Game, MAX_CLOCK_MS, Record, Refusal, Retired, Scope, Setup};
use crate::puzzle::{Name, unique_solution};
use crate::save::error::SaveError;
use crate::words::say;

const MOST_WORK: usize = 1 << 21;

#[derive(Serialize)]
struct Titled {
    format: &'static str,
    version: i64,
    #[serde(flatten)]
    game: GameJson,
}

#[derive(Serialize, Deserialize)]
pub(super) struct GameJson {
    id: String,
    origin: String,
    mistakes: String,
    givens: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    history: Vec<String>,
}

/// The whole game as versioned JSON.
pub(crate) fn serialize(game: &Game) -> String {
    let Format { name: format, version } = Format::SAVED_GAME;
    document::write(&Titled { format, version, game: GameJson::of(game) })
}

/// Reads what [`serialize`] wrote, trusting none of it.
pub(crate) fn deserialize(text: impl AsRef<[u8]>) -> Result<Game, SaveError> {
    Ok(read_game(text.as_ref())?)
}

/// As [`deserialize`], with a cause that can be put into any language.
pub(crate) fn read_game(bytes: &[u8]) -> Result<Game, Rejection> {
    let saved: GameJson = Document::Game.read(bytes)?;
    saved.check_work()?;
    saved.replay().map_err(Rejection::Damaged)
}

/// About how many cells a record can rewrite.
fn work(record: Record) -> usize {
    match record.action {
        Action::Restart
        | Action::ClearWrong
        | Action::Retired(Retired::ClearWrong)
        | Action::Rewind
        | Action::Retired(Retired::PutBack)
        | Action::SetBookmark
        | Action::BackToBookmark => Cell::COUNT,
        Action::Fill { scope }
        | Action::ClearNotes { scope }
        | Action::Retired(Retired::FillNotes { scope }) => match scope {
            Scope::Cell(_) => 8,
            Scope::Grid(_) => 81,
            Scope::Board => Cell::COUNT,
        },
        Action::Arrive(_) => 4 * Cell::COUNT,
        Action::Finish { .. } | Action::Link { .. } => 81,
        Action::Pencil { cells, .. }
        | Action::Corner { cells, .. }
        | Action::Clear { cells }
        | Action::Retired(Retired::Clear { cells })
        | Action::Paint { cells, .. }
        | Action::PaintNotes { cells, .. } => 7 + cells.len(),
        Action::Eliminate { candidates }
        | Action::Taught { candidates }
        | Action::PutBack { answers: candidates }
        | Action::Retired(Retired::RuleOut { candidates }) => 8 + candidates.len(),
        Action::Select(_) | Action::Clock => 1,
        _ => 8,
    }
}

impl GameJson {
    /// Refuses a history that would take seconds, or hundreds of megabytes, to replay. A short move
    /// can rewrite the whole board, and undo keeps what it rewrote, so size alone is no bound.
    pub fn check_work(&self) -> Result<(), Rejection> {
        let records = self.history.iter().filter_map(|text| moves::read(text).ok());
        if records.map(work).sum::<usize>() > MOST_WORK {
            return Err(Rejection::TooLarge { limit: say!("limit_work", MOST_WORK) });
        }
        Ok(())
    }

    pub fn of(game: &Game) -> Self {
        let Setup { id, origin, mistakes, givens, name } = game.setup();
        Self {
            id: words::write_id(*id),
            origin: words::write_origin(*origin),
            mistakes: words::write_mode(*mistakes).to_owned(),
            givens: givens.to_string(),
            name: name.as_ref().map(Name::to_string),
            history: game.history().iter().map(moves::write).collect(),
        }
    }

    pub fn replay(&self) -> Result<Game, Fault> {
        let setup = Setup {
            name: self.name.as_deref().and_then(Name::new),
            id: words::read_id(&self.id)?,
            origin: words::read_origin(&self.origin)?,
            mistakes: words::read_mode(&self.mistakes)?,
            givens: self.givens.parse().map_err(|_| say!("flaw_board"))?,
        };
        let solution = only_solution(&setup.givens)?;
        let mut game = Game::new(setup, solution);
        for (text, number) in self.history.iter().zip(1..) {
            play(&mut game, text)
                .map_err(|fault| say!("flaw_in_move", number, words::quoted(text), fault))?;
        }
        Ok(game)
    }
}

pub(super) fn only_solution(givens: &Board) -> Result<Board, Fault> {
    let solution = unique_solution(givens)
        .map_err(|error| say!("flaw_in_givens", words::as_clause(error.text())))?;
    if solution == *givens {
        return Err(say!("flaw_nothing_to_solve"));
    }
    Ok(solution)
}

fn play(game: &mut Game, text: &str) -> Result<(), Fault> {
    let record = moves::read(text)?;
    if record.clock_ms < game.clock_ms() {
        return Err(say!("flaw_clock_backwards"));
    }
    if record.clock_ms > MAX_CLOCK_MS {
        return Err(say!("flaw_clock_too_late"));
    }
    match game.apply(record).map_err(impossible)? {
        Applied::Nothing => Err(say!("flaw_no_change")),
        _ => Ok(()),
    }
}

fn impossible(refusal: Refusal) -> Fault {
    let place = |cell: Cell| say!("place_cell", cell.row() + 1, cell.column() + 1);
    match refusal {
        Refusal::Given(cell) => say!("flaw_given", place(cell)),
        Refusal::Filled(cell) => say!("flaw_filled", place(cell)),
        Refusal::Locked(cell) => say!("flaw_locked", place(cell)),
        Refusal::FalseHint(cell) => say!("flaw_false_hint", place(cell)),
        Refusal::ForeignPosition => say!("flaw_position"),
        Refusal::NotLost => say!("flaw_not_lost"),
        Refusal::Over => say!("flaw_game_over"),
    }
}
