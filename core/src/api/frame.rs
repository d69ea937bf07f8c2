//! The game as data, for a shell that draws a board of its own.

use std::borrow::Cow;

use crate::app::App;
use crate::board::{Cell, DigitSet};
use crate::context::Context;
use crate::game::{Game, Status};
use crate::puzzle::Level;
use crate::screens::board::cells;
use crate::ui::board::{BoardView, Fill};
use crate::ui::effect::Effect;
use crate::words::Text;

/// Where the game stands.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Frame {
    /// The 369 cells in reading order; none without a game, and all blank while it is paused.
    pub cells: Vec<CellView>,
    /// Whether there is a game, and whether it is over.
    pub status: GameStatus,
    /// The puzzle's level, unless it was imported.
    pub level: Option<Level>,
    /// The puzzle's code, unless it was imported.
    pub code: Option<String>,
    /// The mistakes made in this game.
    pub mistakes: i32,
    /// The time played in this game, in milliseconds.
    pub clock_ms: i64,
    /// Whether `undo` would take a move back.
    pub can_undo: bool,
    /// Whether `redo` would make one again.
    pub can_redo: bool,
    /// Why moves are not being saved, for as long as that lasts.
    pub save_failure: Option<Phrase>,
    /// What to do once, in order. Only `handle` returns any.
    pub effects: Vec<Effect>,
}

/// Whether there is a game, and whether it is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum GameStatus {
    /// There is none.
    NoGame,
    /// A puzzle is being made. Any earlier game is still there.
    Generating,
    /// It takes moves.
    Playing,
    /// Its board is hidden and its clock stands, until a move or `Input::Continue`.
    Paused,
    /// Every cell is right.
    Won,
    /// The third life is gone.
    Lost,
}

/// One cell. In each set of notes, bit `d - 1` stands for digit `d`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct CellView {
    /// `row * 21 + column`.
    pub index: i32,
    /// From 1 to 9, or 0 for none.
    pub digit: i32,
    /// The notes to draw. Where a window's hint shows its reason, these are the true candidates.
    pub notes: i32,
    /// Whether the digit came with the puzzle.
    pub given: bool,
    /// Its background.
    pub fill: Fill,
    /// The colour of its digit.
    pub ink: Ink,
    /// Whether it lies outside the grid that is zoomed into.
    pub peeking: bool,
    /// Whether it lies in a grid that a hint has pointed to.
    pub marked: bool,
    /// How brightly a ripple lights it, from 0 to 255.
    pub glow: i32,
    /// Notes to draw on a filled disc: the highlighted digit, or a hint's pattern.
    pub shaded_notes: i32,
    /// Notes to draw in a ring: the other half of a hint's chain.
    pub ringed_notes: i32,
    /// Notes to cross out: what a hint removes.
    pub crossed_notes: i32,
}

/// The role of a digit's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum Ink {
    /// Dark.
    Given,
    /// Blue.
    Entry,
    /// Red, with a mark that needs no colour vision.
    Mistake,
}

/// Words for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Phrase {
    /// Names the phrase, whatever the language.
    pub key: String,
    /// In the player's language.
    pub text: String,
    /// In English, for a log.
    pub english: String,
}

impl Phrase {
    pub(super) fn of(text: &Text, cx: &Context) -> Self {
        Self { key: text.key.clone(), text: cx.words(text), english: text.to_string() }
    }
}

impl Frame {
    pub(super) fn of(app: &App, effects: Vec<Effect>) -> Self {
        let (cx, game, glow) = (&app.cx, app.cx.game(), app.glow().unwrap_or_default());
        let cells = |board: Cow<BoardView>| {
            let glows = glow.iter().copied().chain(std::iter::repeat(0));
            Cell::all().zip(glows).map(|(cell, glow)| CellView::of(cell, glow, &board)).collect()
        };
        let code = game.and_then(|game| game.setup().origin.code());
        let under_way = game.filter(|game| game.status() == Status::UnderWay);
        Self {
            cells: board(app).map(cells).unwrap_or_default(),
            status: match game.map(Game::status) {
                _ if app.is_busy() => GameStatus::Generating,
                None => GameStatus::NoGame,
                Some(Status::UnderWay) if app.is_paused() => GameStatus::Paused,
                Some(Status::UnderWay) => GameStatus::Playing,
                Some(Status::Won) => GameStatus::Won,
                Some(Status::Lost) => GameStatus::Lost,
            },
            level: code.map(|code| code.level()),
            code: code.map(|code| code.to_string()),
            mistakes: game.map_or(0, |game| game.mistakes().try_into().unwrap_or(i32::MAX)),
            clock_ms: cx.played_ms().try_into().unwrap_or(i64::MAX),
            can_undo: under_way.is_some_and(Game::can_undo),
            can_redo: under_way.is_some_and(Game::can_redo),
            save_failure: cx.store.failure().map(|failure| Phrase::of(&failure.text(), cx)),
            effects,
        }
    }
}

/// The board on stage, or else the game behind the sheet or the warm-up.
fn board(app: &App) -> Option<Cow<'_, BoardView>> {
    if let Some(stage) = app.view().stage().filter(|_| !app.top().holds_clock(&app.cx)) {
        return Some(Cow::Borrowed(&stage.board));
    }
    let game = app.cx.game()?;
    Some(Cow::Owned(match app.is_paused() {
        true => BoardView::hidden(),
        false => cells::of_game(game).highlighted(game.selection(), &app.cx),
    }))
}

impl CellView {
    fn of(cell: Cell, glow: u8, board: &BoardView) -> Self {
        let (face, bits) = (board.cells[cell], |digits: DigitSet| i32::from(digits.bits()));
        Self {
            index: cell.into(),
            digit: face.digit.map_or(0, i32::from),
            notes: bits(face.notes),
            given: face.given,
            fill: match face.fill {
                Fill::Plain | Fill::Shared if face.pair => Fill::SameDigit,
                fill => fill,
            },
            ink: match (face.red, face.given) {
                (true, _) => Ink::Mistake,
                (false, true) => Ink::Given,
                (false, false) => Ink::Entry,
            },
            peeking: board.peeks(cell),
            marked: board.marked.iter().any(|grid| grid.contains(cell)),
            glow: glow.into(),
            shaded_notes: bits(face.shaded),
            ringed_notes: bits(face.ringed),
            crossed_notes: bits(face.crossed),
        }
    }
}
