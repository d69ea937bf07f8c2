//! A set of one grid's cells in a 128-bit vector, and what can be asked of all its houses at once.
//!
//! Each band of three rows is a 32-bit lane; the fourth lane stays empty. A spare bit above each
//! row catches its carry, so one addition or subtraction works on all nine rows.
//!
//! ```text
//! bit   29 28 … 20   19 18 … 10   9 8 … 0
//!        ^  row 2     ^  row 1    ^ row 0      ^ spare
//! ```

use std::ops::{BitAnd, BitOr, Sub};

use wide::u32x4;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Bands(u32x4);

const STRIDE: u32 = 10;

/// The same nine bits in every row.
const fn rows(bits: u32) -> u32x4 {
    let band = bits | bits << STRIDE | bits << (2 * STRIDE);
    u32x4::from_array([band, band, band, 0])
}

/// The same bits in every lane. `u32x4::splat` stays a loop when optimising for size.
const fn splat(bits: u32) -> u32x4 {
    u32x4::from_array([bits, bits, bits, bits])
}

/// A band's first row in all three of its rows.
fn in_each_row(bits: u32x4) -> u32x4 {
    (bits | bits << STRIDE | bits << (2 * STRIDE)) & FULL
}

#[inline(always)] // See `locked_by_columns`.
fn next_band(bits: u32x4) -> u32x4 {
    let [top, middle, bottom, empty] = bits.to_array();
    u32x4::from_array([middle, bottom, top, empty])
}

/// The three bands' bits, each in every band.
fn of_each_band(bits: u32x4) -> [u32x4; 3] {
    [bits, next_band(bits), next_band(next_band(bits))]
}

/// The bits of a box's three columns, each in its first.
fn of_each_column(bits: u32x4) -> [u32x4; 3] {
    [bits, bits >> 1, bits >> 2]
}

static CELL_OF_BIT: [u8; 128] = {
    let (mut cells, mut cell) = ([0; 128], 0);
    while cell < 81 {
        let (lane, bit) = Bands::place(cell / 9, cell % 9);
        cells[32 * lane + bit.trailing_zeros() as usize] = cell as u8;
        cell += 1;
    }
    cells
};

const FIRST: u32x4 = rows(1);
const FULL: u32x4 = rows(0o777);
const SPARE: u32x4 = rows(0o1000);

impl Bands {
    pub const EMPTY: Self = Self(rows(0));
    pub const ALL: Self = Self(FULL);

    /// The lane and the bit of a cell.
    pub const fn place(row: usize, column: usize) -> (usize, u32) {
        (row / 3, 1 << (row % 3 * STRIDE as usize + column))
    }

    pub const fn from_lanes(lanes: [u32; 4]) -> Self {
        Self(u32x4::from_array(lanes))
    }

    /// The box in a band and a stack, both from 0 to 2.
    pub const fn of_box(band: usize, stack: usize) -> Self {
        let mut lanes = [0; 4];
        lanes[band] = (7 | 7 << STRIDE | 7 << (2 * STRIDE)) << (3 * stack);
        Self::from_lanes(lanes)
    }

    /// Of nine rows, nine columns and nine boxes.
    pub fn of_house(house: usize) -> Self {
        let (mut lanes, n) = ([0; 4], house % 9);
        match house / 9 {
            0 => lanes[n / 3] = 0o777 << (n as u32 % 3 * STRIDE),
            1 => return Self(FIRST << n as u32),
            _ => return Self::of_box(n / 3, n % 3),
        }
        Self::from_lanes(lanes)
    }

    pub fn is_empty(self) -> bool {
        self.0 == Self::EMPTY.0
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Each cell as `row * 9 + column`, in reading order.
    pub fn cells(self) -> impl Iterator<Item = u8> {
        let [top, middle, bottom, _] = self.0.to_array();
        let mut bits = u128::from(top) | u128::from(middle) << 32 | u128::from(bottom) << 64;
        std::iter::from_fn(move || {
            let bit = (bits != 0).then(|| bits.trailing_zeros())?;
            bits &= bits - 1;
            Some(CELL_OF_BIT[bit as usize])
        })
    }

    /// Element `n` is the cells that more than `n` of the sets have.
    pub fn in_more_than<const N: usize>(sets: &[Self; 9]) -> [Self; N] {
        let mut cells = [Self::EMPTY; N];
        for &set in sets {
            for n in (1..N).rev() {
                cells[n] = cells[n] | (cells[n - 1] & set);
            }
            cells[0] = cells[0] | set;
        }
        cells
    }

    /// How many of these cells each set has, added up. Plain x86-64 cannot count bits itself.
    pub fn total(sets: &[Self; 9], cells: Self) -> u32 {
        let bytes = sets.iter().fold(splat(0), |bytes, set| {
            let bits = set.0 & cells.0;
            let twos = bits - (bits >> 1 & splat(0x5555_5555));
            let fours = (twos & splat(0x3333_3333)) + (twos >> 2 & splat(0x3333_3333));
            bytes + ((fours + (fours >> 4)) & splat(0x0f0f_0f0f))
        });
        // A byte of the sum is at most 9 sets x 8 bits x 3 lanes, so none overflows.
        let [top, middle, bottom, _] = bytes.to_array();
        let [a, b, c, d] = (top + middle + bottom).to_le_bytes();
        u32::from(a) + u32::from(b) + u32::from(c) + u32::from(d)
    }

    pub fn same(sets: &[Self; 9], others: &[Self; 9]) -> bool {
        Self(sets.iter().zip(others).fold(splat(0), |any, (set, other)| any | (set.0 ^ other.0)))
            .is_empty()
    }

    pub fn hash(sets: &[Self; 9]) -> u32 {
        let mixed = sets.iter().fold(splat(0), |mixed, set| (mixed << 3 | mixed >> 29) + set.0);
        let [top, middle, bottom, _] = mixed.to_array().map(u64::from);
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        (((top | middle << 32).wrapping_mul(ODD) ^ bottom << 16).wrapping_mul(ODD) >> 40) as u32
    }

    pub fn len(self) -> u32 {
        self.0.to_array().into_iter().map(u32::count_ones).sum()
    }

    pub fn lane(&self, lane: usize) -> u32 {
        self.0.as_array()[lane]
    }

    /// The columns that the set has in a row, one bit each.
    pub fn row(&self, row: usize) -> u32 {
        self.lane(row / 3) >> (row as u32 % 3 * STRIDE) & 0o777
    }

    /// The first cell in reading order, as a set.
    pub fn first(self) -> Option<Self> {
        let lanes = self.0.to_array();
        let band = lanes.iter().position(|&lane| lane != 0)?;
        let mut first = [0; 4];
        first[band] = 1 << lanes[band].trailing_zeros();
        Some(Self::from_lanes(first))
    }

    /// The whole of every row that the set has a cell in.
    pub fn whole_rows(self) -> Self {
        let carries = (self.0 + FULL) & SPARE;
        Self(carries - (carries >> 9))
    }

    /// The whole of every row, column and box that the set has a cell in.
    pub fn whole_houses(self) -> Self {
        let [rows, columns, boxes] = self.houses_by_kind();
        rows | columns | boxes
    }

    /// As [`Self::whole_houses`], with the rows, the columns and the boxes apart.
    pub fn houses_by_kind(self) -> [Self; 3] {
        let [columns, _] = self.columns_by_band();
        let boxes = (columns | columns >> 1 | columns >> 2) & splat(0o111);
        let columns = columns | next_band(columns | next_band(columns));
        [self.whole_rows(), Self(in_each_row(columns)), Self(in_each_row((boxes << 3) - boxes))]
    }

    /// The cells that are one of the set's two in their row, in their column, and in their box. No
    /// house may have exactly one.
    pub fn two_in_a_house(self) -> [Self; 3] {
        let [once, twice] = self.columns_by_band();
        let thrice = self.0 & self.0 >> STRIDE & self.0 >> (2 * STRIDE);
        let over_two = |parts: fn(u32x4) -> [u32x4; 3]| {
            let ([a, b, c], [x, y, z], [p, q, r]) = (parts(once), parts(twice), parts(thrice));
            a & b & c | x & (b | c) | y & (a | c) | z & (a | b) | p | q | r
        };
        let (columns, boxes) = (over_two(of_each_band), over_two(of_each_column) & splat(0o111));
        let rows = self.after_first_in_row().after_first_in_row().whole_rows();
        [rows, Self(in_each_row(columns)), Self(in_each_row((boxes << 3) - boxes))]
            .map(|crowded| self - crowded)
    }

    /// Whether two of the set's cells share a house.
    pub fn repeats_in_a_house(self) -> bool {
        let [columns, boxes] = self.crowded_columns_and_boxes();
        !(self.after_first_in_row() | Self(columns | boxes)).is_empty()
    }

    /// The cells that are the set's only one in their row, their column or their box.
    pub fn alone_in_a_house(self) -> Self {
        let [columns, boxes] = self.crowded_columns_and_boxes();
        let crowded = Self(in_each_row(columns & boxes));
        self - (crowded & self.after_first_in_row().whole_rows())
    }

    /// The columns, and the boxes, in which the set has more than one cell, in each band's first row.
    fn crowded_columns_and_boxes(self) -> [u32x4; 2] {
        let [once, twice] = self.columns_by_band();
        let repeated =
            |[a, b, c]: [u32x4; 3], [x, y, z]: [u32x4; 3]| a & b | (a | b) & c | x | y | z;
        let boxes = repeated(of_each_column(once), of_each_column(twice)) & splat(0o111);
        [repeated(of_each_band(once), of_each_band(twice)), (boxes << 3) - boxes]
    }

    /// For each band, the columns in which the set has a cell, and those in which it has more.
    fn columns_by_band(self) -> [u32x4; 2] {
        let [a, b, c] = [self.0, self.0 >> STRIDE, self.0 >> (2 * STRIDE)];
        [(a | b | c) & splat(0o777), (a & b | (a | b) & c) & splat(0o777)]
    }

    /// The set without the first cell of each row.
    pub fn after_first_in_row(self) -> Self {
        Self(self.0 & ((self.0 | SPARE) - FIRST))
    }

    /// Keeps the places of a digit that fit some way of giving each row of a band its own box.
    ///
    /// A row can take a box only if the two other rows can share out the two other boxes. That is
    /// pointing and box-line reduction, and it clears the box around a digit alone in its row.
    pub fn locked_by_rows(self) -> Self {
        let crossings = (self.0 | self.0 >> 1 | self.0 >> 2) & rows(0o111);
        let next_box = (crossings >> 3 | crossings << 6) & rows(0o111);
        let last_box = (crossings >> 6 & rows(0o001)) | (crossings << 3 & rows(0o110));
        let next_row = |bits: u32x4| bits >> STRIDE | bits << (2 * STRIDE);
        let fit = next_row(next_box & next_row(last_box) | last_box & next_row(next_box));
        let fit = fit & crossings;
        Self(self.0 & ((fit << 3) - fit))
    }

    /// As [`Self::locked_by_rows`], for the columns and boxes of each stack.
    #[inline(always)] // Or a build for size calls it from the generator's hottest loop.
    pub fn locked_by_columns(self) -> Self {
        let crossings = self.0 | self.0 >> STRIDE | self.0 >> (2 * STRIDE);
        let next = (crossings >> 1 & splat(0o333)) | (crossings << 2 & splat(0o444));
        let last = (crossings >> 2 & splat(0o111)) | (crossings << 1 & splat(0o666));
        let fit = next_band(next & next_band(last) | last & next_band(next));
        Self(self.0 & (fit | fit << STRIDE | fit << (2 * STRIDE)))
    }

    /// Drops from each set what its fellow in `theirs` lacks in `their_box`, which is the opposite
    /// corner box here. Tells whether that was news.
    pub fn follow(sets: &mut [Self; 9], theirs: &[Self; 9], their_box: Self) -> bool {
        let mut removed = Self::EMPTY;
        for (set, &theirs) in sets.iter_mut().zip(theirs) {
            let lost = *set & (their_box - theirs).in_opposite_box();
            (*set, removed) = (*set - lost, removed | lost);
        }
        !removed.is_empty()
    }

    /// Moves cells of a corner box to the same places in the opposite corner box.
    pub fn in_opposite_box(self) -> Self {
        let [top, middle, bottom, empty] = self.0.to_array();
        let flipped = u32x4::from_array([bottom, middle, top, empty]);
        Self((flipped & rows(0o007)) << 6 | (flipped & rows(0o700)) >> 6)
    }
}

impl BitAnd for Bands {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Bands {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Bands {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
