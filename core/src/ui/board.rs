//! The board as it is to be shown: each cell's digit, notes and roles.

use crate::board::{Cell, CellMap, CellSet, Digit, DigitSet, Grid};
use crate::coach::{Link, names};
use crate::game::{Colour, NoteColours, NoteLink, Stroke};
use crate::words::{Text, say};

/// The role of a cell's background.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum Fill {
    /// None of the others.
    Plain,
    /// In a box that two grids share.
    Shared,
    /// In a row, column or box of the chosen cell.
    Peer,
    /// Holds the highlighted digit.
    SameDigit,
    /// The chosen cell.
    Chosen,
    /// In a house that a hint is about.
    HintHouse,
    /// Part of a hint's reason.
    HintCause,
    /// What a hint would change.
    HintTarget,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CellFace {
    pub digit: Option<Digit>,
    pub notes: DigitSet,
    pub corners: DigitSet,
    pub note_colours: NoteColours,
    /// Candidates that a hint drew, which stay faintly while the player makes its move by hand.
    pub faint: DigitSet,
    pub given: bool,
    pub red: bool,
    /// Whether it was entered since the bookmark, or is a solution that is being shown.
    pub tentative: bool,
    pub colour: Option<Colour>,
    /// Whether it is lit for having exactly two notes.
    pub pair: bool,
    pub fill: Fill,
    /// Notes on a filled disc: the lit digit, or a hint's pattern.
    pub shaded: DigitSet,
    /// Notes in a ring: the other half of a hint's chain.
    pub ringed: DigitSet,
    /// Notes that a hint removes.
    pub crossed: DigitSet,
    /// The letter by which a hint's words call the cell.
    pub badge: Option<char>,
}

impl CellFace {
    pub fn has_coloured_notes(&self) -> bool {
        self.note_colours != NoteColours::default()
    }

    pub fn blank(cell: Cell) -> Self {
        let none = DigitSet::EMPTY;
        Self {
            digit: None,
            notes: none,
            corners: none,
            note_colours: NoteColours::default(),
            faint: none,
            given: false,
            red: false,
            tentative: false,
            colour: None,
            pair: false,
            fill: if cell.is_shared() { Fill::Shared } else { Fill::Plain },
            shaded: none,
            ringed: none,
            crossed: none,
            badge: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BoardView {
    pub cells: CellMap<CellFace>,
    /// The grids to draw: all five, except in a diagram.
    pub grids: Vec<Grid>,
    /// The grid that the player is working in.
    pub current: Grid,
    /// Whether the camera frames that grid alone, so that the others only peek in.
    pub others_peek: bool,
    /// The grids that are known to have a step.
    pub marked: Vec<Grid>,
    /// The grids that are full, with nothing red.
    pub finished: Vec<Grid>,
    /// The grids that a move in a shared box has changed since the player last saw them.
    pub news: Vec<Grid>,
    /// The digit that is lit across the board.
    pub lit: Option<Digit>,
    /// The links that the player drew.
    pub drawn: Vec<NoteLink>,
    /// The links of a hint.
    pub links: Vec<Link>,
    /// How many of the links, from the first, belong to earlier stages of a hint.
    pub old_links: usize,
    /// The cells that a hint's words are about now.
    pub outlined: CellSet,
    /// The cells of a pattern in School, which a screen reader calls marked.
    pub picked: CellSet,
    /// Whether the game is paused, and its cells blanked.
    pub hidden: bool,
}

impl BoardView {
    /// A board with nothing chosen or marked.
    pub fn new(face: impl FnMut(Cell) -> CellFace) -> Self {
        Self {
            cells: CellMap::from_fn(face),
            grids: Grid::ALL.into(),
            current: Grid::Centre,
            others_peek: false,
            marked: Vec::new(),
            finished: Vec::new(),
            news: Vec::new(),
            lit: None,
            drawn: Vec::new(),
            links: Vec::new(),
            old_links: 0,
            outlined: CellSet::EMPTY,
            picked: CellSet::EMPTY,
            hidden: false,
        }
    }

    /// A board whose game is paused.
    pub fn hidden() -> Self {
        Self { hidden: true, ..Self::new(CellFace::blank) }
    }

    /// Leaves the other grids out.
    pub fn keep_only(&mut self, grids: &[Grid]) {
        self.grids = grids.to_vec();
        for cell in Cell::all() {
            if !self.shows(cell) {
                self.cells[cell] = CellFace::blank(cell);
            }
        }
    }

    pub fn shows(&self, cell: Cell) -> bool {
        self.grids.iter().any(|grid| grid.contains(cell))
    }

    pub fn peeks(&self, cell: Cell) -> bool {
        self.others_peek && !self.current.contains(cell)
    }

    pub fn has_red(&self, grid: Grid) -> bool {
        grid.cells().any(|cell| self.cells[cell].red)
    }

    /// The share of a grid's blanks that are filled.
    pub fn progress(&self, grid: Grid) -> f64 {
        let blanks = grid.cells().map(|cell| &self.cells[cell]).filter(|face| !face.given);
        let filled = blanks.clone().filter(|face| face.digit.is_some()).count();
        filled as f64 / blanks.count().max(1) as f64
    }

    /// "5, given, row 2, column 3, top-left grid". What differs from the cell before comes first.
    pub fn describe(&self, cell: Cell) -> Text {
        let CellFace { digit, given, red, tentative, colour, .. } = self.cells[cell];
        let notes = self.cells[cell].notes | self.cells[cell].faint;
        let what = match digit {
            _ if self.hidden => say!("cell_hidden"),
            Some(digit) if given => say!("cell_given", digit.name()),
            Some(digit) if tentative => say!("cell_tentative", digit.name()),
            Some(digit) => digit.name(),
            None if notes.is_empty() => say!("cell_empty"),
            None => say!("cell_notes", names::digits(notes)),
        };
        let what = if red { say!("cell_mistake", what) } else { what };
        let badge = self.cells[cell].badge.map(Text::verbatim);
        let what = badge.into_iter().fold(what, |what, badge| Text::comma(badge, what));
        let what = if self.picked.contains(cell) { say!("cell_marked", what) } else { what };
        let what = colour.map(colour_name).into_iter().fold(what, Text::comma);
        Text::comma(self.pencil_marks(cell).fold(what, Text::comma), place(cell, self.current))
    }

    /// The cell's corner marks, coloured notes and links, in words.
    fn pencil_marks(&self, cell: Cell) -> impl Iterator<Item = Text> {
        let CellFace { notes, corners, note_colours, .. } = self.cells[cell];
        let coloured = (notes | corners).iter().filter_map(move |digit| {
            Some(say!("cell_note_colour", digit.name(), colour_name(note_colours.get(digit)?)))
        });
        let linked =
            self.drawn.iter().filter_map(move |&NoteLink { ends: [one, other], stroke }| {
                let (here, there) =
                    [(one, other), (other, one)].into_iter().find(|it| it.0.cell == cell)?;
                let key =
                    if stroke == Stroke::Solid { "cell_link_solid" } else { "cell_link_dashed" };
                Some(say!(
                    key,
                    here.digit.name(),
                    there.digit.name(),
                    place(there.cell, self.current)
                ))
            });
        let corners = (!corners.is_empty()).then(|| say!("cell_corners", names::digits(corners)));
        corners.into_iter().chain(coloured).chain(linked)
    }
}

pub(crate) fn colour_name(colour: Colour) -> Text {
    let keys = ["colour_1", "colour_2", "colour_3", "colour_4", "colour_5", "colour_6"];
    say!(keys[colour.index()])
}

/// A shared cell is numbered in the grid in view, and names its other grid too.
fn place(cell: Cell, view: Grid) -> Text {
    let grid = if view.contains(cell) { view } else { cell.home() };
    let (row, column) = grid.position(cell);
    let place = say!("cell_place", row + 1, column + 1, grid.name());
    match cell.grids().find(|&other| other != grid) {
        Some(other) => say!("cell_shared", place, other.name()),
        None => place,
    }
}
