//! The 131 houses, and the peers that they give each cell.

use std::fmt;
use std::sync::LazyLock;

use super::{Cell, CellMap, CellSet, Grid};

/// Nine cells that hold each digit once. Numbered 45 rows, 45 columns, then 41 boxes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct House(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HouseKind {
    Row,
    Column,
    Box,
}

const LINES: usize = 45;

struct Tables {
    cells: Vec<[Cell; 9]>,
    cell_sets: Vec<CellSet>,
    houses: Vec<Vec<House>>,
    peers: Vec<Vec<Cell>>,
    peer_sets: CellMap<CellSet>,
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let lines = || Grid::ALL.into_iter().flat_map(|grid| (0..9).map(move |n| (grid, n)));
    let rows = lines().map(|(grid, row)| std::array::from_fn(|n| grid.cell(row, n)));
    let columns = lines().map(|(grid, column)| std::array::from_fn(|n| grid.cell(n, column)));
    let boxes =
        Cell::all().filter(|cell| cell.row() % 3 == 0 && cell.column() % 3 == 0).map(|first| {
            let (row, column) = first.home().position(first);
            std::array::from_fn(|n| first.home().cell(row + n / 3, column + n % 3))
        });
    let cells: Vec<[Cell; 9]> = rows.chain(columns).chain(boxes).collect();
    let cell_sets: Vec<CellSet> =
        cells.iter().map(|cells| cells.iter().copied().collect()).collect();

    let mut houses = vec![Vec::new(); Cell::COUNT];
    let mut peer_sets = CellMap::filled(CellSet::EMPTY);
    for house in House::all() {
        for cell in cells[house.ordinal()] {
            houses[cell.ordinal()].push(house);
            peer_sets[cell] = peer_sets[cell] | cell_sets[house.ordinal()];
            peer_sets[cell].remove(cell);
        }
    }
    let peers = Cell::all().map(|cell| peer_sets[cell].iter().collect()).collect();
    Tables { cells, cell_sets, houses, peers, peer_sets }
});

impl House {
    pub const COUNT: usize = 131;

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// From 0 to 130, for indexing.
    pub const fn ordinal(self) -> usize {
        self.0 as usize
    }

    pub const fn kind(self) -> HouseKind {
        match self.ordinal() / LINES {
            0 => HouseKind::Row,
            1 => HouseKind::Column,
            _ => HouseKind::Box,
        }
    }

    /// The grid of a row or column. A shared box counts as its outer grid's.
    pub fn grid(self) -> Grid {
        match self.kind() {
            HouseKind::Box => self.cells()[0].home(),
            HouseKind::Row | HouseKind::Column => Grid::ALL[self.ordinal() % LINES / 9],
        }
    }

    /// In reading order.
    pub fn cells(self) -> &'static [Cell; 9] {
        &TABLES.cells[self.ordinal()]
    }

    pub fn cell_set(self) -> CellSet {
        TABLES.cell_sets[self.ordinal()]
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} from {:?}", self.kind(), self.cells()[0])
    }
}

impl Grid {
    pub(crate) const fn row(self, row: usize) -> House {
        House((self as usize * 9 + row) as u8)
    }

    pub(crate) const fn column(self, column: usize) -> House {
        House((LINES + self as usize * 9 + column) as u8)
    }
}

impl Cell {
    /// Three houses, or five in a shared box: rows, then columns, then the box.
    pub(crate) fn houses(self) -> &'static [House] {
        &TABLES.houses[self.ordinal()]
    }

    pub(crate) fn its_box(self) -> House {
        let houses = self.houses();
        houses[houses.len() - 1]
    }

    /// The other cells of its houses: 20, or 32 in a shared box.
    pub(crate) fn peers(self) -> &'static [Cell] {
        &TABLES.peers[self.ordinal()]
    }

    pub(crate) fn peer_set(self) -> CellSet {
        TABLES.peer_sets[self]
    }

    pub(crate) fn sees(self, other: Cell) -> bool {
        TABLES.peer_sets[self].contains(other)
    }
}
