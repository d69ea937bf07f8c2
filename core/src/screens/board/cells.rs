//! Each cell's digit, notes and highlight.

use crate::board::{Board, Cell, DigitSet, Grid, House};
use crate::coach::{Marks, Stage};
use crate::context::Context;
use crate::game::{Colour, Game, Selection};
use crate::settings::Switch;
use crate::ui::board::{BoardView, CellFace, Fill};
use crate::ui::camera::Framing;

const GREEN: Colour = Colour::ALL[1];
const PURPLE: Colour = Colour::ALL[5];

pub(crate) fn of_game(game: &Game) -> BoardView {
    let face = |cell| match game.solution()[cell] {
        digit if game.shows_solution() && digit != game.board()[cell] => {
            CellFace { digit, tentative: true, ..CellFace::blank(cell) }
        }
        _ => CellFace {
            digit: game.board()[cell],
            notes: game.notes(cell),
            corners: game.corners(cell),
            note_colours: game.note_colours(cell),
            given: game.is_given(cell),
            red: game.is_red(cell),
            tentative: game.is_in_trial(cell),
            colour: game.colour(cell),
            ..CellFace::blank(cell)
        },
    };
    let finished = Grid::ALL.into_iter().filter(|&grid| game.is_grid_finished(grid)).collect();
    BoardView { finished, drawn: game.links().collect(), ..BoardView::new(face) }
}

/// Givens that are being tapped in, which may clash.
pub(crate) fn of_givens(givens: &Board) -> BoardView {
    BoardView::new(|cell| {
        let digit = givens[cell];
        let red = digit.is_some_and(|digit| givens.seen_from(cell).contains(digit));
        CellFace { digit, given: digit.is_some(), red, ..CellFace::blank(cell) }
    })
}

impl BoardView {
    /// Says which grid is in view.
    pub fn framed(self, selection: Selection, framing: Framing) -> Self {
        Self { current: selection.grid, others_peek: matches!(framing, Framing::Grid(_)), ..self }
    }

    /// Shades the chosen cell's houses, and lights its digit or the pad's.
    pub fn highlighted(mut self, selection: Selection, cx: &Context) -> Self {
        let alone = selection.also_chosen.is_empty() && cx.wants(Switch::Highlights);
        let (origin, chosen) = (selection.chosen.filter(|_| alone), selection.cells());
        let lit = selection.held.or_else(|| self.cells[origin?].digit);
        for cell in Cell::all() {
            let face = &mut self.cells[cell];
            face.fill = match origin {
                _ if chosen.contains(cell) => Fill::Chosen,
                _ if face.digit.is_some() && face.digit == lit => Fill::SameDigit,
                Some(origin) if origin.sees(cell) => Fill::Peer,
                _ => face.fill,
            };
            // A disc would hide the colour that the player gave the note.
            let plain = lit.filter(|&digit| face.note_colours.get(digit).is_none());
            face.shaded = plain.map_or(DigitSet::EMPTY, |digit| face.notes & DigitSet::only(digit));
            face.pair = selection.light_pairs && face.notes.len() == 2;
        }
        Self { lit, ..self }
    }

    /// Draws one stage of a lesson.
    pub fn teach(&mut self, stage: &Stage) {
        self.tint(&stage.marks.houses);
        self.mark(&stage.marks);
        (self.old_links, self.outlined) = (stage.marks.links.len() - stage.new_links, stage.named);
    }

    pub fn tint(&mut self, houses: &[House]) {
        for &cell in houses.iter().flat_map(|house| house.cells()) {
            self.cells[cell].fill = Fill::HintHouse;
        }
    }

    /// Draws a lesson's pattern, with the true candidates of its cells in place of their notes.
    pub fn mark(&mut self, marks: &Marks) {
        let cells = &mut self.cells;
        marks.causes.iter().for_each(|cell| cells[cell].fill = Fill::HintCause);
        for &(cell, notes) in &marks.shown {
            let (corners, note_colours) = Default::default();
            cells[cell] = CellFace { notes, corners, note_colours, ..cells[cell] };
        }
        marks.shaded.iter().for_each(|&(cell, notes)| cells[cell].shaded = notes);
        marks.ringed.iter().for_each(|&(cell, notes)| cells[cell].ringed = notes);
        for &(cell, notes) in &marks.remove {
            (cells[cell].crossed, cells[cell].fill) = (notes, Fill::HintTarget);
        }
        marks.badges.iter().for_each(|&(cell, letter)| cells[cell].badge = Some(letter));
        if marks.is_coloured {
            // The player's own colours would pass for the lesson's.
            Cell::all().for_each(|cell| cells[cell].colour = None);
            for (notes, colour) in [(&marks.ringed, GREEN), (&marks.shaded, PURPLE)] {
                for &(cell, _) in notes {
                    (cells[cell].colour, cells[cell].fill) = (Some(colour), Fill::HintHouse);
                }
            }
        }
        (self.links, self.drawn) = (marks.links.clone(), Vec::new());
    }
}
