mod pencil;
mod properties;
mod released;
mod rules;

use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::board::{Cell, CellSet, Digit, DigitSet, Grid};
use crate::puzzle::{Code, Level, Puzzle, generate};

static PUZZLE: LazyLock<Puzzle> = LazyLock::new(|| {
    generate(Code::of_generator(1, Level::Normal, 1), &AtomicBool::new(false)).unwrap()
});

const FILL: Action = Action::Fill { scope: Scope::Board };

fn new_game(mistakes: MistakeMode) -> Game {
    let (origin, givens) = (Origin::Main(PUZZLE.code), PUZZLE.givens.clone());
    Game::new(
        Setup { id: GameId(1), origin, mistakes, givens, name: None },
        PUZZLE.solution.clone(),
    )
}

fn act(game: &mut Game, action: Action) -> Result<Applied, Refusal> {
    game.apply(Record { clock_ms: game.clock_ms() + 1000, action })
}

fn squares(game: &Game) -> Vec<Square> {
    Cell::all().map(|cell| game.position.square(cell)).collect()
}

fn answer(cell: Cell) -> Digit {
    PUZZLE.solution[cell].unwrap()
}
