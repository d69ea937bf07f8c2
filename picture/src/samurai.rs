//! Between the core's boards and the reader's lists of digits.

use samurai_core::{Board, Cell, Digit, Doubt, PicturedPuzzle, Solutions, Thumbnail, solve};

use crate::doubts::Reading;
use crate::grey::Grey;
use crate::patch::{Outline, SIDE};
use crate::repair::Verdict;

fn board(digits: &[u8]) -> Board {
    let mut board = Board::default();
    Cell::all().zip(digits).for_each(|(cell, &digit)| board[cell] = Digit::new(digit));
    board
}

fn digits(board: &Board) -> Vec<u8> {
    Cell::all().map(|cell| board[cell].map_or(0, Digit::get)).collect()
}

pub(crate) fn rules(givens: &[u8]) -> Verdict {
    let givens = board(givens);
    if let Some(clash) = givens.clash() {
        let earlier = |cell: Cell| Cell::all().take_while(|&other| other < cell).count();
        return Verdict::Clash([clash.first, clash.second].map(earlier));
    }
    match solve(&givens) {
        Solutions::None => Verdict::None,
        Solutions::One(solution) => Verdict::One(digits(&solution)),
        Solutions::Many(one, other) => Verdict::Many([digits(&one), digits(&other)]),
    }
}

pub(crate) fn puzzle(reading: &Reading, outlines: &[Outline], grey: &Grey) -> PicturedPuzzle {
    let doubtful =
        Cell::all().zip(outlines).enumerate().filter(|(n, _)| reading.doubts.contains(n));
    let doubts = doubtful.map(|(_, (cell, outline))| {
        let values = outline.sample(grey).into_iter().map(|value| value.round() as u8).collect();
        // It is shown far larger than it was sampled, and would look like a mosaic.
        let smooth = Grey { width: SIDE, height: SIDE, values }.scaled(3.0);
        Doubt { cell, piece: Thumbnail { width: smooth.width, greys: smooth.values } }
    });
    PicturedPuzzle {
        givens: board(&reading.givens),
        entries: board(&reading.entries),
        doubts: doubts.collect(),
    }
}
