//! Games that need no generator, and a player who makes every kind of move at random.

use crate::board::{Board, Cell, CellSet, Digit, Grid};
use crate::game::{
    Action, Applied, CameraPose, Colour, Date, Game, GameId, MistakeMode, Note, Origin, Record,
    Retired, Scope, Selection, Setup, Status, Stroke,
};
use crate::puzzle::{Code, Level};

pub const CODE: Code = Code::of_generator(1, Level::Hard, 7);
pub const MAIN: Origin = Origin::Main(CODE);
pub const SHARED: Origin = Origin::Shared(CODE);
pub const DAILY: Origin =
    Origin::Daily(Code::daily(Level::Hard, 2026, 2, 28), Date { year: 2026, month: 2, day: 28 });

/// Seeded chance: a linear congruential generator, of which only the top bits are used.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (((self.0 >> 32) * limit as u64) >> 32) as usize
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}

/// Each row is the one above it moved along, which solves any grid that starts on a box. Each
/// number gives the digits another order, and so another puzzle.
fn solution(number: u64) -> Board {
    let (mut digits, mut rest) = ([0, 1, 2, 3, 4, 5, 6, 7, 8], number.wrapping_sub(1));
    for place in 0..9 {
        let choices = 9 - place as u64;
        digits.swap(place, place + (rest % choices) as usize);
        rest /= choices;
    }
    Board::from_fn(|cell| {
        Some(Digit::from_offset(digits[(cell.row() % 3 * 3 + cell.row() / 3 + cell.column()) % 9]))
    })
}

fn answer(game: &Game, cell: Cell) -> Digit {
    game.solution()[cell].expect("a solution is full")
}

/// Each id has a puzzle of its own.
pub fn new_game(id: u64, origin: Origin, mistakes: MistakeMode) -> Game {
    let blank = |cell: Cell| cell.row().is_multiple_of(10) || cell.column() == 6;
    let solution = solution(id);
    let givens = Board::from_fn(|cell| solution[cell].filter(|_| !blank(cell)));
    Game::new(Setup { id: GameId(id), origin, mistakes, givens, name: None }, solution)
}

/// A game with this many random records, which is still under way.
pub fn played(id: u64, origin: Origin, records: usize) -> Game {
    let (mut game, mut dice) = (new_game(id, origin, MistakeMode::Unlimited), Dice(id));
    let mut made = 0;
    while made < records {
        let applied = game.apply(any_record(&game, &mut dice));
        made += usize::from(applied.is_ok_and(|applied| applied != Applied::Nothing));
    }
    assert_eq!(game.status(), Status::UnderWay);
    game
}

/// The action, a second later.
pub fn next(game: &Game, action: Action) -> Record {
    Record { clock_ms: game.clock_ms() + 1000, action }
}

/// Puts right the first cell that is blank or wrong.
pub fn right_digit(game: &Game) -> Option<Record> {
    let cell = Cell::all().find(|&cell| game.board()[cell] != game.solution()[cell])?;
    Some(next(game, Action::Enter { cell, digit: answer(game, cell) }))
}

/// Puts a wrong digit in the first blank cell.
pub fn wrong_digit(game: &Game) -> Option<Record> {
    let cell = Cell::all().find(|&cell| game.board()[cell].is_none())?;
    Some(next(game, Action::Enter { cell, digit: other_than(answer(game, cell)) }))
}

fn other_than(digit: Digit) -> Digit {
    Digit::from_offset((digit.offset() + 1) % 9)
}

/// The game may refuse it, or find that it changes nothing.
pub fn any_record(game: &Game, dice: &mut Dice) -> Record {
    let open: Vec<Cell> = Cell::all().filter(|&cell| !game.is_given(cell)).collect();
    let (cell, digit) = (dice.pick(&open), Digit::from_offset(dice.below(9)));
    let grid = dice.pick(&Grid::ALL);
    let cells: CellSet = [cell, dice.pick(&open), dice.pick(&open)].into_iter().collect();
    let scope = dice.pick(&[Scope::Cell(cell), Scope::Grid(grid), Scope::Board]);
    let action = match dice.below(44) {
        0..=2 => Action::Retired(Retired::Place { cell, digit }),
        3..=5 => Action::Retired(Retired::Note { cell, digit }),
        6 => Action::Retired(Retired::Erase { cell }),
        7 | 8 => Action::Undo,
        9 => Action::Redo,
        10 => Action::Retired(Retired::FillNotes { scope }),
        11 => Action::Restart,
        12 => Action::Help,
        13 => Action::Retired(Retired::RuleOut {
            candidates: vec![(cell, other_than(answer(game, cell))), (cell, digit)],
        }),
        14 => Action::ClearWrong,
        15 => Action::Rewind,
        16..=21 => Action::Select(Selection {
            chosen: dice.pick(&[None, Some(cell)]),
            held: dice.pick(&[None, None, Some(digit)]),
            grid: dice.pick(&[grid, game.selection().grid, game.selection().grid]),
            zoomed: dice.below(4) == 0,
            pencil: dice.below(4) == 0,
            also_chosen: dice.pick(&[CellSet::EMPTY, CellSet::EMPTY, cells]),
            light_pairs: dice.below(8) == 0,
            pose: dice.pick(&[None, None, Some(CameraPose::new(-0.25, cell.row() as f64, 7.5))]),
        }),
        22 | 23 => Action::Enter { cell, digit },
        24 | 25 => Action::Pencil { cells, digit },
        26 => Action::Clear { cells },
        27 => Action::Fill { scope },
        28 => Action::ClearNotes { scope },
        29 => Action::Paint { cells, colour: Colour::ALL.get(dice.below(7)).copied() },
        30 => Action::SetBookmark,
        31 => Action::BackToBookmark,
        32 => Action::KeepTrial,
        33 => Action::Finish { grid },
        34 => Action::Eliminate { candidates: vec![(cell, other_than(answer(game, cell)))] },
        35 => Action::Retired(Retired::PutBack),
        36 => Action::Corner { cells, digit },
        37 | 38 => {
            let notes = open
                .iter()
                .filter_map(|&cell| Some(Note { cell, digit: game.notes(cell).iter().next()? }));
            let notes = Vec::from_iter(notes.chain([Note { cell, digit }]));
            let ends @ [Note { cell, digit }, _] = [dice.pick(&notes), dice.pick(&notes)];
            match dice.pick(&[None, Some(Stroke::Solid), Some(Stroke::Dashed)]) {
                None => Action::PaintNotes {
                    cells: CellSet::only(cell),
                    digit,
                    colour: Some(dice.pick(&Colour::ALL)),
                },
                stroke => Action::Link { ends, stroke },
            }
        }
        39 => Action::Retired(Retired::Enter { cell, digit }),
        40 => Action::Retired(Retired::Clear { cells }),
        41 => Action::Retired([Retired::ClearWrong, Retired::Rewind][dice.below(2)].clone()),
        _ => Action::Clock,
    };
    Record { clock_ms: game.clock_ms() + dice.below(2000) as u64, action }
}
