//! One grid's finished digits.

use super::{Bands, GRIDS, Marks, Places, Spot};
use crate::board::{Board, Digit};

#[derive(Clone, Copy)]
pub(crate) struct Solution {
    pub places: Places,
    digits: [Digit; 81],
}

impl Solution {
    /// From marks that have one digit in every cell.
    pub fn new(solved: &Marks) -> Self {
        let mut digits = [Digit::from_offset(0); 81];
        for (digit, places) in Digit::all().zip(solved.places) {
            Spot::each_in(places).for_each(|spot| digits[spot.ordinal()] = digit);
        }
        Self { places: solved.places, digits }
    }

    /// From a finished board, in the order of [`GRIDS`].
    pub fn of_each_grid(board: &Board) -> [Self; 5] {
        GRIDS.map(|grid| Self::new(&Marks::read(board, grid)))
    }

    pub fn digit(&self, spot: Spot) -> Digit {
        self.digits[spot.ordinal()]
    }

    /// The marks of a grid in which these cells are given. Not yet settled.
    pub fn with_givens(&self, cells: Bands) -> Places {
        let blanks = Bands::ALL - cells;
        self.places.map(|places| (places & cells) | (blanks - (places & cells).whole_rows()))
    }
}
