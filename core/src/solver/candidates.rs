//! The digits that each empty cell can still hold.

use std::sync::LazyLock;

use super::step::Effect;
use crate::board::{Board, Cell, CellMap, CellSet, Digit, DigitSet, House};

/// A position and its candidates, kept by cell, by digit and by house, so that each technique
/// reads them the way it thinks. A filled cell has none.
#[derive(Clone)]
pub(crate) struct Candidates {
    board: Board,
    by_cell: CellMap<DigitSet>,
    by_digit: [CellSet; 9],
    by_house: [[u16; 9]; House::COUNT],
    changed: Scope,
    givens_clash: bool,
}

/// For each house, the digits that a search should look at. It may look at more.
#[derive(Clone)]
pub(crate) struct Scope([DigitSet; House::COUNT]);

/// The houses of a cell, each with the bit that stands for the cell in that house.
static SEATS: LazyLock<Vec<Vec<(House, u16)>>> = LazyLock::new(|| {
    let mut seats = vec![Vec::new(); Cell::COUNT];
    for house in House::all() {
        for (position, cell) in house.cells().iter().enumerate() {
            seats[cell.ordinal()].push((house, 1 << position));
        }
    }
    seats
});

impl Candidates {
    /// Every digit that no peer holds, in every empty cell.
    pub fn new(board: &Board) -> Self {
        let seats = &*SEATS;
        let mut held = [DigitSet::EMPTY; House::COUNT];
        let mut givens_clash = false;
        for (cell, digit) in board.digits() {
            for (house, _) in &seats[cell.ordinal()] {
                givens_clash |= held[house.ordinal()].contains(digit);
                held[house.ordinal()].insert(digit);
            }
        }

        let mut by_cell = CellMap::filled(DigitSet::EMPTY);
        let mut by_digit = [CellSet::EMPTY; 9];
        let mut by_house = [[0; 9]; House::COUNT];
        for cell in Cell::all().filter(|&cell| board[cell].is_none()) {
            let seats = &seats[cell.ordinal()];
            let free = seats.iter().fold(DigitSet::ALL, |free, seat| free - held[seat.0.ordinal()]);
            by_cell[cell] = free;
            free.iter().for_each(|digit| by_digit[digit.offset()].insert(cell));
            // All ones for a candidate, so that a house's nine masks are set without a branch.
            let lanes: [u16; 9] = std::array::from_fn(|n| (free.bits() >> n & 1).wrapping_neg());
            for (house, bit) in seats {
                for (places, lane) in by_house[house.ordinal()].iter_mut().zip(lanes) {
                    *places |= lane & bit;
                }
            }
        }
        Self {
            board: board.clone(),
            by_cell,
            by_digit,
            by_house,
            changed: Scope::ALL,
            givens_clash,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Every cell is filled and nothing clashes.
    pub fn is_solved(&self) -> bool {
        !self.givens_clash && self.board.count() == Cell::COUNT
    }

    pub fn of(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell]
    }

    /// How many there are on the whole board.
    pub fn count(&self) -> usize {
        self.by_digit.iter().map(CellSet::len).sum()
    }

    /// The cells where the digit is a candidate.
    pub fn cells_for(&self, digit: Digit) -> CellSet {
        self.by_digit[digit.offset()]
    }

    /// For each digit, where the house can hold it: bit `n` stands for the house's `n`th cell.
    pub fn places(&self, house: House) -> &[u16; 9] {
        &self.by_house[house.ordinal()]
    }

    /// The houses that have just two places for the digit, with those places.
    pub fn two_places(&self, digit: Digit) -> Vec<(House, [Cell; 2])> {
        let pair = |house: House| {
            let places = self.places(house)[digit.offset()];
            let ends = || [places.trailing_zeros(), places.ilog2()];
            (places.count_ones() == 2).then(|| (house, ends().map(|n| house.cells()[n as usize])))
        };
        House::all().filter_map(pair).collect()
    }

    /// The places for the digit that see both cells.
    pub fn seeing_both(&self, digit: Digit, one: Cell, other: Cell) -> CellSet {
        self.cells_for(digit) & one.peer_set() & other.peer_set()
    }

    /// Which of the digits each of the cells has, leaving out cells that have none.
    pub fn among(&self, cells: CellSet, digits: DigitSet) -> Vec<(Cell, DigitSet)> {
        let all = cells.iter().map(|cell| (cell, self.of(cell) & digits));
        all.filter(|(_, digits)| !digits.is_empty()).collect()
    }

    /// The candidates that the effect would remove.
    pub fn removed_by(&self, effect: &Effect) -> Vec<(Cell, Digit)> {
        let Effect::Remove(cells, digits) = *effect else { return Vec::new() };
        let from = |cell| (self.of(cell) & digits).iter().map(move |digit| (cell, digit));
        cells.iter().flat_map(from).collect()
    }

    /// The cells that have exactly `N` candidates.
    pub fn cells_with<const N: usize>(&self) -> CellSet {
        let mut at_least = [CellSet::EMPTY; N];
        let mut more = CellSet::EMPTY;
        for cells in self.by_digit {
            more = more | (at_least[N - 1] & cells);
            for n in (1..N).rev() {
                at_least[n] = at_least[n] | (at_least[n - 1] & cells);
            }
            at_least[0] = at_least[0] | cells;
        }
        at_least[N - 1] - more
    }

    /// Fills the cell and takes the digit from its peers. Does nothing unless it is a candidate.
    pub fn place(&mut self, cell: Cell, digit: Digit) {
        if !self.of(cell).contains(digit) {
            return;
        }
        self.board[cell] = Some(digit);
        self.eliminate(cell, DigitSet::ALL);
        let seats = &*SEATS;
        for peer in (self.cells_for(digit) & cell.peer_set()).iter() {
            self.strike(peer, digit, &seats[peer.ordinal()]);
        }
    }

    /// Takes away whichever of the digits the cell still has.
    pub fn eliminate(&mut self, cell: Cell, digits: DigitSet) {
        let seats = &SEATS[cell.ordinal()];
        for digit in (self.of(cell) & digits).iter() {
            self.strike(cell, digit, seats);
        }
    }

    pub fn apply(&mut self, effect: &Effect) {
        match *effect {
            Effect::Place(cell, digit) => self.place(cell, digit),
            Effect::Remove(cells, digits) => {
                cells.iter().for_each(|cell| self.eliminate(cell, digits));
            }
        }
    }

    /// Where candidates have gone since the last call; at first, everywhere.
    pub(super) fn take_changes(&mut self) -> Scope {
        std::mem::replace(&mut self.changed, Scope::NONE)
    }

    fn strike(&mut self, cell: Cell, digit: Digit, seats: &[(House, u16)]) {
        self.by_cell[cell].remove(digit);
        self.by_digit[digit.offset()].remove(cell);
        for (house, bit) in seats {
            self.by_house[house.ordinal()][digit.offset()] &= !bit;
            self.changed.0[house.ordinal()].insert(digit);
        }
    }
}

impl Scope {
    pub const NONE: Self = Self([DigitSet::EMPTY; House::COUNT]);
    pub const ALL: Self = Self([DigitSet::ALL; House::COUNT]);

    pub fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(digits, more)| *digits |= more);
    }

    /// The houses that have digits to look at, with those digits.
    pub fn houses(&self) -> impl Iterator<Item = (House, DigitSet)> {
        House::all().zip(self.0.iter().copied()).filter(|(_, digits)| !digits.is_empty())
    }

    /// The digits to look at in any of these houses.
    pub fn digits_in(&self, houses: impl IntoIterator<Item = House>) -> DigitSet {
        houses.into_iter().fold(DigitSet::EMPTY, |digits, house| digits | self.0[house.ordinal()])
    }
}
