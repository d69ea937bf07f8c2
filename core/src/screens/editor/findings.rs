//! What the editor has to say about the givens so far.

use crate::board::{Board, Cell, CellSet, Grid};
use crate::coach::names;
use crate::puzzle::{Unplayable, suspects};
use crate::screens::verdict::Verdict;
use crate::solver::{Solutions, solve};
use crate::words::{Text, say};

/// A screen reader names no more marked cells than this, and counts the rest.
const SPOKEN: usize = 5;

pub(super) struct Findings {
    pub verdict: Verdict,
    /// The givens that may be wrong, or the cells that are undecided. A clash is red already.
    pub marked: CellSet,
}

impl Findings {
    pub fn of(givens: &Board) -> Self {
        let verdict = Verdict::of(givens);
        let marked = match verdict {
            Verdict::Unplayable(Unplayable::NoSolution) => suspects(givens),
            Verdict::Unplayable(Unplayable::ManySolutions { .. }) => undecided(givens),
            _ => CellSet::default(),
        };
        Self { verdict, marked }
    }

    /// The grids in which a given is most likely missing or wrong, if there are several solutions.
    pub fn undecided_grids(&self) -> Vec<Grid> {
        let is_undecided = |grid: &Grid| self.marked.iter().any(|cell| cell.home() == *grid);
        Grid::ALL.into_iter().filter(|grid| !self.hides_a_slip() && is_undecided(grid)).collect()
    }

    fn hides_a_slip(&self) -> bool {
        self.verdict == Verdict::Unplayable(Unplayable::NoSolution)
    }

    pub fn is_wrong(&self) -> bool {
        self.hides_a_slip() || matches!(self.verdict, Verdict::Unplayable(Unplayable::Clash(_)))
    }

    /// The title, and the tally beside it.
    pub fn top_line(&self, givens: usize) -> (Text, Text) {
        let tally = match (self.hides_a_slip(), self.marked.len()) {
            _ if givens == 0 => return (say!("editor_empty"), say!("editor_empty_tally")),
            (false, 0) => say!("givens", givens),
            (false, count) => say!("undecided_tally", count),
            (true, 0) => say!("suspects_none_tally"),
            (true, count) => say!("suspects_tally", count),
        };
        (self.verdict.text(), tally)
    }

    pub fn spoken(&self) -> Text {
        let place = |cell: Cell| {
            let (row, column) = cell.home().position(cell);
            say!("place_of_grid", say!("place_cell", row + 1, column + 1), cell.home().name())
        };
        let places = self.marked.iter().take(SPOKEN).map(place);
        let advice = match places.reduce(|one, other| say!("suspects_semicolon", one, other)) {
            None if !self.hides_a_slip() => return self.verdict.text(),
            _ if !self.hides_a_slip() => {
                say!("undecided_spoken", names::grids(&self.undecided_grids()))
            }
            None => say!("suspects_none_spoken"),
            Some(cells) if self.marked.len() <= SPOKEN => say!("suspects_spoken", cells),
            Some(cells) => say!("suspects_many_spoken", self.marked.len(), cells),
        };
        Text::titled(self.verdict.text(), advice)
    }
}

/// The cells in which two solutions differ. None while some grid is still to be tapped in.
fn undecided(givens: &Board) -> CellSet {
    let own_givens = |grid: Grid| {
        givens.digits().filter(|(cell, _)| !cell.is_shared() && cell.home() == grid).count()
    };
    match solve(givens) {
        Solutions::Many(one, other) if Grid::ALL.into_iter().all(|grid| own_givens(grid) >= 3) => {
            Cell::all().filter(|&cell| one[cell] != other[cell]).collect()
        }
        _ => CellSet::default(),
    }
}
