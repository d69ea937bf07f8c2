//! An expert's pencil: corner marks, colours on single notes, and links between notes.

use kurbo::{QuadBez, Shape, Vec2};

use super::canvas::{Canvas, Font, Glyphs, Path};
use super::colours;
use super::geometry::square;
use super::theme::Theme;
use crate::board::{Cell, Digit};
use crate::game::{Colour, Note, Stroke};
use crate::ui::area::Point;
use crate::ui::board::{BoardView, CellFace};

/// The radius of a disc or a ring around a note, in cells.
pub(super) const DISC: f64 = 0.17;

/// Where a note stands: as on a telephone's keys.
pub(super) fn spot(cell: Cell, digit: Digit) -> Point {
    let ((x, y), n) = (square(cell).centre(), digit.offset());
    (x + ((n % 3) as f64 - 1.0) * 0.29, y + ((n / 3) as f64 - 1.0) * 0.29)
}

/// The same, but under corner marks the notes close up.
pub(super) fn note_spot(cell: Cell, face: &CellFace, digit: Digit) -> Point {
    let ((x, y), top) = (spot(cell, digit), cell.row() as f64);
    (x, if face.corners.is_empty() { y } else { top + 0.63 + (y - top - 0.5) * 0.78 })
}

/// Corner marks take the top corners, and any more stand between them.
fn corner_spot(cell: Cell, face: &CellFace, digit: Digit) -> Point {
    let place = face.corners.iter().take_while(|&other| other != digit).count();
    square(cell).spot(0.16 + 0.68 * place as f64 / (face.corners.len().max(2) - 1) as f64, 0.17)
}

fn place(board: &BoardView, Note { cell, digit }: Note) -> Point {
    let face = &board.cells[cell];
    if face.notes.contains(digit) {
        note_spot(cell, face, digit)
    } else {
        corner_spot(cell, face, digit)
    }
}

/// What lies under the notes.
pub(super) fn colours_and_links(canvas: &mut Canvas, board: &BoardView, theme: &Theme) {
    let mut coloured = Colour::ALL.map(|_| Vec::new());
    for (cell, face) in board.cells.iter().filter(|(_, face)| face.has_coloured_notes()) {
        for digit in (face.notes | face.corners).iter() {
            let colour = face.note_colours.get(digit);
            colour
                .into_iter()
                .for_each(|it| coloured[it.index()].push(place(board, Note { cell, digit })));
        }
    }
    let mut links = Path::default();
    for link in &board.drawn {
        let [from, to] = link.ends.map(|end| kurbo::Point::from(place(board, end)));
        // A bow keeps a link off the notes of the cells that lie straight between its ends.
        let along = (to - from).normalize();
        let by =
            from.midpoint(to) + Vec2::new(along.y, -along.x) * (from.distance(to) * 0.2).min(0.6);
        let leave = |end: kurbo::Point| end + (by - end).normalize() * DISC * 0.8;
        let curve = QuadBez::new(leave(from), by, leave(to)).path_elements(0.01);
        match link.stroke {
            Stroke::Solid => links.extend(curve),
            Stroke::Dashed => links.extend(kurbo::dash(curve, 0.0, &[0.09, 0.13])),
        }
    }
    canvas.stroke(theme.trial.faded(0.8), 1.6, links);
    for (colour, notes) in Colour::ALL.into_iter().zip(coloured) {
        colours::behind_notes(canvas, colour, &notes, DISC * 1.12, theme);
    }
}

pub(super) fn corner_marks(canvas: &mut Canvas, board: &BoardView, theme: &Theme) {
    let (mut marks, mut discs) = (Glyphs::default(), Path::default());
    for (cell, face) in board.cells.iter() {
        for digit in face.corners.iter() {
            let at = corner_spot(cell, &face, digit);
            marks.add(digit, at);
            if board.lit == Some(digit) && face.note_colours.get(digit).is_none() {
                discs.circle(at, DISC * 0.9);
            }
        }
    }
    canvas.fill(theme.pale_disc(), discs);
    canvas.glyphs(theme.entry, Font::bold(0.3), marks);
}
