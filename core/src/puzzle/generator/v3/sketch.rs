//! A puzzle in the making.

use std::array::from_fn;

use crate::board::Board;
use crate::puzzle::generator::dice::Dice;
use crate::puzzle::generator::draft::Draft;
use crate::puzzle::generator::solution;
use crate::solver::Bands;
use crate::solver::marks::{
    BoardMarks, CENTRE, GRIDS, Marks, Solution, Spot, Visitor, shared_cells,
};

/// Each array follows [`GRIDS`].
#[derive(Clone, Copy)]
pub(super) struct Sketch {
    /// Those in a shared box are the centre's.
    pub givens: [Bands; 5],
    pub solution: [Solution; 5],
}

impl Sketch {
    /// A random finished board.
    pub fn full(dice: &mut Dice) -> Self {
        let board = solution::random(dice);
        Self { givens: from_fn(own_cells), solution: Solution::of_each_grid(&board) }
    }

    pub fn count(&self) -> u32 {
        self.givens.iter().map(|givens| givens.len()).sum()
    }

    /// With a given added here, or taken away if there is one.
    pub fn toggled(mut self, grid: usize, spot: Spot) -> Self {
        let givens = self.givens[grid];
        self.givens[grid] = (givens | spot.set()) - (givens & spot.set());
        self
    }

    pub fn opening(&self, visitor: &mut Visitor) -> BoardMarks<'_> {
        BoardMarks::opening(&self.givens, &self.solution, visitor)
    }

    pub fn opening_without(&self, grid: usize, visitor: &mut Visitor) -> BoardMarks<'_> {
        let givens = from_fn(|other| if other == grid { Bands::EMPTY } else { self.givens[other] });
        BoardMarks::opening(&givens, &self.solution, visitor)
    }

    /// A corner's marks once its shared box is known. Not yet settled.
    pub fn with_box_known(&self, corner: usize) -> Marks {
        self.solution[corner].with_givens(self.givens[corner] | shared_cells(corner)).into()
    }

    pub fn draft(&self) -> Draft {
        let (mut givens, mut solution) = (Board::default(), Board::default());
        for (n, grid) in GRIDS.into_iter().enumerate() {
            let digit = |spot| Some(self.solution[n].digit(spot));
            Spot::all().for_each(|spot| solution[spot.cell(grid)] = digit(spot));
            Spot::each_in(self.givens[n]).for_each(|spot| givens[spot.cell(grid)] = digit(spot));
        }
        Draft { givens, solution }
    }
}

/// The cells that a grid's givens may lie in.
pub(super) fn own_cells(grid: usize) -> Bands {
    if grid == CENTRE { Bands::ALL } else { Bands::ALL - shared_cells(grid) }
}
