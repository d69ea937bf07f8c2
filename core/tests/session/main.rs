//! The session as a program with a board of its own uses it.

mod calls;
mod hints;
mod threads;

use samurai_core::{
    Board, Cell, Digit, Frame, Input, Level, MistakeMode, Session, unique_solution,
};
use tempfile::TempDir;

fn opened() -> (Session, TempDir) {
    let folder = TempDir::new().unwrap();
    (Session::open_scripted(&folder).unwrap(), folder)
}

fn playing(level: Level) -> (Session, TempDir) {
    let (session, folder) = opened();
    session.new_game(level, MistakeMode::Unlimited, Some(1)).unwrap();
    (session, folder)
}

fn press(session: &Session, control: &str) -> Frame {
    session.handle(Input::Press { control: control.to_owned() }).unwrap()
}

fn import(session: &Session, text: impl ToString) -> Frame {
    session.handle(Input::Import { bytes: text.to_string().into() }).unwrap()
}

fn givens(frame: &Frame) -> Board {
    let mut board = Board::default();
    for cell in frame.cells.iter().filter(|cell| cell.given) {
        board[Cell::try_from(cell.index).unwrap()] = Digit::try_from(cell.digit).ok();
    }
    board
}

/// The cells that were empty at the start, with their right digits.
fn answers(frame: &Frame) -> Vec<(i32, i32)> {
    let givens = givens(frame);
    let solution = unique_solution(&givens).unwrap();
    let missing = solution.digits().filter(|&(cell, _)| givens[cell].is_none());
    missing.map(|(cell, digit)| (cell.into(), digit.into())).collect()
}
