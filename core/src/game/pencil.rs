//! Corner marks, colours on single notes, and links between notes. Filling and hints leave them alone.

use super::action::{Applied, Refusal};
use super::marks::{Colour, Note, NoteColours, NoteLink, Square, Stroke};
use super::state::Game;
use crate::board::{Cell, CellSet, Digit, DigitSet};

impl Game {
    pub fn corners(&self, cell: Cell) -> DigitSet {
        self.position.square(cell).corners
    }

    /// The colour of a note or a corner mark that shows.
    pub fn note_colour(&self, note: Note) -> Option<Colour> {
        self.position.square(note.cell).note_colours.get(note.digit).filter(|_| self.shows(note))
    }

    /// The same for all of a cell's notes and corner marks.
    pub fn note_colours(&self, cell: Cell) -> NoteColours {
        self.position.square(cell).as_shown().note_colours
    }

    /// The links whose notes both show. The others come back with their notes.
    pub fn links(&self) -> impl Iterator<Item = NoteLink> {
        let links = self.position.links().iter().copied();
        links.filter(|link| link.ends.iter().all(|&end| self.shows(end)))
    }

    fn shows(&self, Note { cell, digit }: Note) -> bool {
        self.position.square(cell).pencilled().contains(digit)
    }

    pub(super) fn mark_corners(
        &mut self,
        cells: CellSet,
        digit: Digit,
    ) -> Result<Applied, Refusal> {
        let (blanks, mark) = (self.blanks_to_pencil(cells)?, DigitSet::only(digit));
        let all_have_it = blanks.iter().all(|cell| self.corners(cell).contains(digit));
        for cell in blanks.iter() {
            self.position.change(cell, |square| {
                let corners =
                    if all_have_it { square.corners - mark } else { square.corners | mark };
                let displaced_corners = square.displaced_corners - mark;
                Square { corners, displaced_corners, ..square }.without_stray_colours()
            });
        }
        Ok(self.position.end_move(blanks.iter().next()))
    }

    pub(super) fn paint_notes(
        &mut self,
        cells: CellSet,
        digit: Digit,
        colour: Option<Colour>,
    ) -> Applied {
        let cells: CellSet =
            cells.iter().filter(|&cell| self.shows(Note { cell, digit })).collect();
        let differs = |cell| self.note_colour(Note { cell, digit }) != colour;
        let colour = colour.filter(|_| cells.iter().any(differs));
        for cell in cells.iter() {
            self.position.change(cell, |square| Square {
                note_colours: square.note_colours.with(digit, colour),
                ..square
            });
        }
        self.position.end_move(cells.iter().next())
    }

    pub(super) fn link(&mut self, [one, other]: [Note; 2], stroke: Option<Stroke>) -> Applied {
        if one == other || !self.shows(one) || !self.shows(other) {
            return Applied::Nothing;
        }
        let (ends, mut links) = ([one.min(other), one.max(other)], self.position.links().to_vec());
        let old = links.extract_if(.., |link| link.ends == ends).last().map(|link| link.stroke);
        links.extend(stroke.filter(|_| stroke != old).map(|stroke| NoteLink { ends, stroke }));
        self.position.set_links(&links[links.len().saturating_sub(NoteLink::MOST)..]);
        self.position.end_move(Some(one.cell))
    }
}
