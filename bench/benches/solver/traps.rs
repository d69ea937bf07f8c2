//! Families of boards on which a solver might stall, the same in every run.

use fastrand::Rng;
use samurai_core::{Board, Cell, Digit, Grid};

use crate::rules::{self, Candidate};

const BOARDS_PER_FAMILY: usize = 1000;
const PUZZLES_TYPED: usize = 30;

pub fn families(ordinary: &[Board], sparse: &[Board]) -> Vec<(&'static str, Vec<Board>)> {
    let mut maker = Maker { random: Rng::with_seed(369) };
    let blank = [Board::default()];
    let unshared =
        |cell: Cell| Grid::ALL.into_iter().filter(|&grid| covers(grid, cell)).count() == 1;
    let central = |cell| covers(Grid::Centre, cell);
    vec![
        ("empty", blank.to_vec()),
        ("20 to 109 random givens", maker.vary(&blank, 0..1, 20..110, |_| true)),
        ("50 to 99, none in a shared box", maker.vary(&blank, 0..1, 50..100, unshared)),
        ("10 to 29, all in the centre grid", maker.vary(&blank, 0..1, 10..30, central)),
        ("ordinary, 1 to 59 givens removed", maker.vary(ordinary, 1..60, 0..1, |_| true)),
        ("ordinary, one given replaced", maker.vary(ordinary, 1..2, 1..2, |_| true)),
        ("ordinary, typed in with a slip", maker.type_in(ordinary)),
        ("Einstein, 1 to 19 givens removed", maker.vary(sparse, 1..20, 0..1, |_| true)),
        ("Einstein, one given replaced", maker.vary(sparse, 1..2, 1..2, |_| true)),
        ("Einstein, typed in with a slip", maker.type_in(sparse)),
        ("bred to be slow", lines(include_str!("slow.txt"))),
    ]
}

fn lines(text: &str) -> Vec<Board> {
    text.lines().map(|line| line.parse().expect("a line holds a board")).collect()
}

fn covers(grid: Grid, cell: Cell) -> bool {
    let (top, left) = grid.origin();
    (top..top + 9).contains(&cell.row()) && (left..left + 9).contains(&cell.column())
}

struct Maker {
    random: Rng,
}

impl Maker {
    /// Boards from `starts` with some givens removed, and then some added that do not clash.
    fn vary(
        &mut self,
        starts: &[Board],
        removed: std::ops::Range<u32>,
        added: std::ops::Range<u32>,
        may_add_to: impl Fn(Cell) -> bool,
    ) -> Vec<Board> {
        let mut boards: Vec<Board> =
            starts.iter().cycle().take(BOARDS_PER_FAMILY).cloned().collect();
        for board in &mut boards {
            let mut givens: Vec<Candidate> = board.digits().collect();
            self.random.shuffle(&mut givens);
            for &(cell, _) in givens.iter().take(self.random.u32(removed.clone()) as usize) {
                board[cell] = None;
            }
            let mut blanks: Vec<Cell> = Cell::all().filter(|&cell| board[cell].is_none()).collect();
            self.random.shuffle(&mut blanks);
            let count = self.random.u32(added.clone()) as usize;
            for cell in blanks.into_iter().filter(|&cell| may_add_to(cell)).take(count) {
                board[cell] = self.other_digit(board, cell);
            }
        }
        boards
    }

    /// Every board on the way as puzzles are typed in reading order, with one digit mistyped.
    fn type_in(&mut self, puzzles: &[Board]) -> Vec<Board> {
        let mut boards = Vec::new();
        for puzzle in puzzles.iter().take(PUZZLES_TYPED) {
            let (mut board, slip) = (Board::default(), self.random.usize(..puzzle.count()));
            for (typed, (cell, digit)) in puzzle.digits().enumerate() {
                let mistyped = (typed == slip).then(|| self.other_digit(puzzle, cell)).flatten();
                board[cell] = mistyped.or(Some(digit));
                boards.push(board.clone());
            }
        }
        boards
    }

    /// A new digit for the cell that clashes with none, since a clash is found at once.
    fn other_digit(&mut self, board: &Board, cell: Cell) -> Option<Digit> {
        let mut digits: Vec<Digit> = rules::digits().filter(|&d| board[cell] != Some(d)).collect();
        self.random.shuffle(&mut digits);
        digits.into_iter().find(|&digit| rules::filled(board, [(cell, digit)]).clash().is_none())
    }
}
