//! What a player can write on the board.

use super::digest::Digest;
use crate::board::{Board, Cell, CellMap, Digit, DigitSet};

/// One of the six colours that a player can give a cell or a note. The theme says how each looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(u8);

impl Colour {
    pub const ALL: [Self; 6] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// From 0 to 5.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// From 1 to 6, or 0 for no colour.
    pub fn number(colour: Option<Self>) -> u8 {
        colour.map_or(0, |colour| colour.0 + 1)
    }

    pub fn numbered(number: u8) -> Option<Self> {
        Self::ALL.get(usize::from(number.checked_sub(1)?)).copied()
    }
}

/// The colour of each digit that is pencilled in a cell, in three bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct NoteColours(u32);

impl NoteColours {
    pub fn get(self, digit: Digit) -> Option<Colour> {
        Colour::numbered((self.0 >> (3 * digit.offset()) & 7) as u8)
    }

    pub fn with(self, digit: Digit, colour: Option<Colour>) -> Self {
        let shift = 3 * digit.offset();
        Self(self.0 & !(7 << shift) | u32::from(Colour::number(colour)) << shift)
    }

    fn only(self, digits: DigitSet) -> Self {
        if self.0 == 0 {
            return self;
        }
        (!digits).iter().fold(self, |colours, digit| colours.with(digit, None))
    }
}

/// Everything that a move can change about one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Square {
    pub digit: Option<Digit>,
    pub notes: DigitSet,
    /// What the player took out of complete notes, rightly or not.
    pub struck: DigitSet,
    /// What hints took out.
    pub ruled_out: DigitSet,
    /// Notes that are missing only because of an entry, and come back when it goes.
    pub displaced: DigitSet,
    pub corners: DigitSet,
    /// As `displaced`, for corner marks.
    pub displaced_corners: DigitSet,
    pub colour: Option<Colour>,
    pub note_colours: NoteColours,
}

impl Square {
    /// The digits that show as a note or a corner mark.
    pub(super) fn pencilled(self) -> DigitSet {
        self.notes | self.corners
    }

    pub(super) fn pencilled_in(mut self, digit: Digit) -> Self {
        self.notes.insert(digit);
        self.struck.remove(digit);
        self
    }

    pub fn displacing(self, digits: DigitSet) -> Self {
        Self {
            notes: self.notes - digits,
            displaced: self.displaced | (self.notes & digits),
            corners: self.corners - digits,
            displaced_corners: self.displaced_corners | (self.corners & digits),
            ..self
        }
    }

    /// Gives back those of the digits that were displaced.
    pub(super) fn regaining(self, digits: DigitSet) -> Self {
        let back = (self.displaced & digits) - self.ruled_out - self.struck;
        Self {
            notes: self.notes | back,
            displaced: self.displaced - back,
            corners: self.corners | (self.displaced_corners & digits),
            displaced_corners: self.displaced_corners - digits,
            ..self
        }
    }

    pub(super) fn without_notes(self) -> Self {
        let none = DigitSet::EMPTY;
        Self { notes: none, struck: none, displaced: none, ..self }.without_stray_colours()
    }

    /// Without notes or corner marks.
    pub(super) fn without_pencil(self) -> Self {
        let none = DigitSet::EMPTY;
        Self { corners: none, displaced_corners: none, ..self }.without_notes()
    }

    /// A note's colour waits while an entry hides the note, and goes when the note is rubbed out.
    pub(super) fn without_stray_colours(self) -> Self {
        let written = self.pencilled() | self.displaced | self.displaced_corners;
        Self { note_colours: self.note_colours.only(written), ..self }
    }

    /// The cell as the player sees it, without the notes that an entry hides.
    pub(super) fn as_shown(self) -> Self {
        let none = DigitSet::EMPTY;
        let struck = if self.digit.is_none() { self.struck } else { none };
        Self { displaced: none, displaced_corners: none, struck, ..self }.without_stray_colours()
    }
}

/// One digit that is pencilled in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Note {
    pub cell: Cell,
    pub digit: Digit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stroke {
    Solid,
    Dashed,
}

/// A line that the player drew between two notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NoteLink {
    /// The lesser first.
    pub ends: [Note; 2],
    pub stroke: Stroke,
}

impl NoteLink {
    /// Beyond this many, a new link takes the place of the oldest.
    pub const MOST: usize = 255;
}

/// Everything on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Marks {
    pub squares: CellMap<Square>,
    pub links: Vec<NoteLink>,
}

impl Marks {
    /// The digits alone.
    pub fn of(board: &Board) -> Self {
        let squares = CellMap::from_fn(|cell| Square { digit: board[cell], ..Square::default() });
        Self { squares, links: Vec::new() }
    }

    pub fn board(&self) -> Board {
        Board::from_fn(|cell| self.squares[cell].digit)
    }

    /// Equal for two boards that look the same.
    pub fn digest(&self) -> Digest {
        let squares = self.squares.iter().fold(Digest::of([]), |digest, (_, square)| {
            let Square { digit, notes, struck, corners, colour, note_colours, .. } =
                square.as_shown();
            let digest = digest.and([digit.map_or(0, Digit::get), Colour::number(colour)]);
            let sets = [notes, struck, corners].map(|set| set.bits().to_le_bytes());
            digest.and(sets.as_flattened()).and(note_colours.0.to_le_bytes())
        });
        self.links.iter().fold(squares, |digest, link| {
            let ends = link
                .ends
                .map(|end| [end.cell.row() as u8, end.cell.column() as u8, end.digit.get()]);
            digest.and(ends.as_flattened()).and([link.stroke as u8])
        })
    }
}

/// Where a game stands, without the moves that led there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Snapshot {
    pub marks: Marks,
    pub bookmark: Option<Marks>,
    pub mistakes: u32,
    pub assisted: bool,
    /// It went on after its last life.
    pub carried_on: bool,
}
