//! The open cells of a settled grid, as the techniques read them.

use wide::i16x8;

use super::{Bands, Given, Places, Spot};
use crate::board::{Digit, DigitSet};

/// For each digit, the cells that lose it.
pub(super) type Losses = [Bands; 9];

const COLUMNS: i16x8 = i16x8::from_array([1, 2, 4, 8, 16, 32, 64, 128]);

pub(super) struct OpenCells {
    pub all: Bands,
    /// The cells that have two marks.
    pub pairs: Bands,
    pub triples: Bands,
    pub by_digit: Places,
    by_spot: [DigitSet; 81],
}

impl OpenCells {
    pub fn new(places: &Places) -> Self {
        let [_, all, over_two, over_three] = Bands::in_more_than(places);
        let mut open = Self {
            all,
            pairs: all - over_two,
            triples: over_two - over_three,
            by_digit: places.map(|places| places & all),
            by_spot: [DigitSet::EMPTY; 81],
        };
        for (row, cells) in open.by_spot.as_chunks_mut::<9>().0.iter_mut().enumerate() {
            let (mut digits, mut last) = (i16x8::ZERO, 0);
            for (digit, places) in open.by_digit.iter().enumerate() {
                let columns = places.row(row) as i16;
                digits |=
                    (i16x8::splat(columns) & COLUMNS).simd_eq(COLUMNS) & i16x8::splat(1 << digit);
                last |= columns >> 8 << digit;
            }
            for (cell, digits) in cells.iter_mut().zip(digits.to_array().into_iter().chain([last]))
            {
                *cell = DigitSet::from_bits(digits.cast_unsigned());
            }
        }
        open
    }

    pub fn of(&self, spot: Spot) -> DigitSet {
        self.by_spot[spot.ordinal()]
    }

    /// What a cell of two marks holds if not this digit.
    pub fn without(&self, spot: Spot, digit: Digit) -> Given {
        let other = (self.of(spot) - DigitSet::only(digit)).bits().trailing_zeros();
        Given { spot, digit: Digit::from_offset(other as usize) }
    }

    /// Whether any of these marks is still there to lose.
    pub fn has_any(&self, losses: &Losses) -> bool {
        let real = self.by_digit.iter().zip(losses).map(|(&places, &lost)| places & lost);
        !real.fold(Bands::EMPTY, |any, lost| any | lost).is_empty()
    }
}
