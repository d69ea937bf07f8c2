//! Names cells and houses twice: by pointing at the picture, and by their places.

use crate::board::{Cell, CellSet, Digit, DigitSet, Grid, House, HouseKind};
use crate::coach::names;
use crate::words::{Text, say};

/// I and O would pass for digits, and phones draw a circled M as an emoji.
const LETTERS: &[u8] = b"ABCDEFGHJKLNPQRSTUVWXYZ";

/// One phrase for two readers.
#[derive(Clone, Default)]
pub(super) struct Wording {
    /// Beside the picture: "Ⓐ", "this row".
    pub shown: Text,
    /// Without it: "A (row 2, column 7)", "row 2 of the centre grid".
    pub spoken: Text,
}

impl Wording {
    pub fn phrase(key: &str, arguments: Vec<Self>) -> Self {
        let (shown, spoken): (Vec<_>, Vec<_>) =
            arguments.into_iter().map(|it| (it.shown, it.spoken)).unzip();
        Self { shown: Text::phrase(key, shown), spoken: Text::phrase(key, spoken) }
    }

    pub fn list(items: Vec<Self>) -> Self {
        let (shown, spoken): (Vec<_>, Vec<_>) =
            items.into_iter().map(|it| (it.shown, it.spoken)).unzip();
        Self { shown: Text::list(shown), spoken: Text::list(spoken) }
    }
}

impl From<Text> for Wording {
    fn from(text: Text) -> Self {
        Self { shown: text.clone(), spoken: text }
    }
}

impl From<Digit> for Wording {
    fn from(digit: Digit) -> Self {
        digit.name().into()
    }
}

impl From<DigitSet> for Wording {
    fn from(digits: DigitSet) -> Self {
        names::digits(digits).into()
    }
}

/// Remembers what the reader has been told.
pub(super) struct Namer {
    /// Ⓐ, and then the others in the order in which they were last named.
    pub badges: Vec<(Cell, char)>,
    /// Rows and columns count within this grid.
    pub grid: Grid,
    /// Whether the reader knows which grid is meant.
    pub is_grid_named: bool,
    /// The cells that the stage under way has named.
    pub named: CellSet,
    /// Those of the stage before, whose places the reader still knows.
    pub just_named: CellSet,
}

impl Namer {
    pub fn new(grid: Grid) -> Self {
        let (named, just_named) = (CellSet::EMPTY, CellSet::EMPTY);
        Self { badges: Vec::new(), grid, is_grid_named: false, named, just_named }
    }

    /// A cell by its letter, and aloud by its place too unless the reader has just heard that.
    pub fn cell(&mut self, cell: Cell) -> Wording {
        let is_known = (self.named | self.just_named).contains(cell);
        let (letter, shown) = (self.letter(cell).to_string(), self.chip(cell));
        if is_known {
            return Wording { shown, spoken: say!("badge", letter) };
        }
        let grid = names::grid_for(cell, self.grid);
        let place = self.within(grid, names::cell(cell, grid));
        Wording { shown, spoken: say!("badge_at", letter, place) }
    }

    /// The cell's letter as the typeface draws a badge: in place of the circled capital.
    pub fn chip(&mut self, cell: Cell) -> Text {
        self.named.insert(cell);
        let offset = self.letter(cell) as usize - 'A' as usize;
        say!("badge", String::from_iter(('Ⓐ'..).nth(offset)))
    }

    /// After Z, the cell that was named longest ago gives up its letter. Ⓐ keeps its own, since
    /// the conclusion returns to it.
    fn letter(&mut self, cell: Cell) -> char {
        let own = self.badges.iter().position(|badge| badge.0 == cell);
        let letter = match (own, LETTERS.get(self.badges.len())) {
            (Some(0), _) => return self.badges[0].1,
            (Some(own), _) => self.badges.remove(own).1,
            (None, Some(&unused)) => char::from(unused),
            (None, None) => self.badges.remove(1).1,
        };
        self.badges.push((cell, letter));
        letter
    }

    /// Houses that are lit. No two of one kind can be told apart, so those are named together.
    pub fn houses(&mut self, houses: &[House]) -> Wording {
        let this = |house: &House| match house.kind() {
            HouseKind::Row => say!("this_row"),
            HouseKind::Column => say!("this_column"),
            HouseKind::Box => say!("this_box"),
        };
        let shown = match houses {
            [first, second, ..] if first.kind() == second.kind() => {
                say!(if first.kind() == HouseKind::Row { "these_rows" } else { "these_columns" })
            }
            _ => Text::list(houses.iter().map(this)),
        };
        let view = self.grid;
        let grid_of = |house: &House| names::grid_of_house(*house, view);
        let places = houses.chunk_by(|a, b| grid_of(a) == grid_of(b)).map(|houses| {
            let grid = grid_of(&houses[0]);
            self.within(grid, Text::list(houses.iter().map(|&house| names::house(house, grid))))
        });
        Wording { shown, spoken: Text::list(places) }
    }

    fn within(&mut self, grid: Grid, place: Text) -> Text {
        let is_known = self.is_grid_named && grid == self.grid;
        (self.grid, self.is_grid_named) = (grid, true);
        if is_known { place } else { names::of_grid(place, grid) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn when_letters_run_out_the_first_cell_and_the_latest_keep_theirs() {
        let (mut namer, cells) = (Namer::new(Grid::Centre), Vec::from_iter(Grid::Centre.cells()));
        let first = cells[..LETTERS.len()].iter().map(|&cell| namer.letter(cell));
        assert_eq!(String::from_iter(first).as_bytes(), LETTERS);
        let later = [1, 30, 31, 0, 1, 2].map(|n| namer.letter(cells[n]));
        assert_eq!(later, ['B', 'C', 'D', 'A', 'B', 'E']);
        assert_eq!(namer.badges.len(), LETTERS.len());
    }
}
