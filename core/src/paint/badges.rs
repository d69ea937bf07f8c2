//! The letters by which a hint calls cells. Each takes the room that its cell's notes leave.

use super::canvas::{Anchor, Canvas, Font, Path};
use super::geometry::square;
use super::pencil::{DISC, spot};
use super::theme::Theme;
use crate::board::Cell;
use crate::ui::area::{Area, Point};
use crate::ui::board::{BoardView, CellFace};

/// In cells, largest first.
const SIDES: [f64; 4] = [0.5, 0.42, 0.36, 0.24];
/// How far a badge may lie over its cell's edge. A neighbour's discs come no nearer than that.
const OVERHANG: f64 = 0.035;
/// The radius of a full-size digit.
const DIGIT: f64 = 0.26;

pub(super) fn draw(canvas: &mut Canvas, board: &BoardView, theme: &Theme) {
    let badges =
        board.cells.iter().filter_map(|(cell, face)| Some((face.badge?, area(cell, &face))));
    let badges: Vec<(char, Area)> = badges.collect();
    let mut grounds = Path::default();
    badges.iter().for_each(|&(_, area)| grounds.rounded(area, area.width * 0.24));
    canvas.fill(theme.text, grounds);
    for (letter, area) in badges {
        let anchor = Anchor::centred(area.centre(), 1.0);
        canvas.text(theme.cell, Font::bold(area.width * 0.84), anchor, letter.into());
    }
}

/// The largest square that hides nothing, in a corner if it can be.
pub(super) fn area(cell: Cell, face: &CellFace) -> Area {
    let room = square(cell).inset(-OVERHANG);
    let is_free = |area: &Area| {
        face.notes.iter().all(|digit| distance(*area, spot(cell, digit)) >= DISC - 0.01)
            && (face.digit.is_none() || distance(*area, room.centre()) >= DIGIT)
    };
    for side in SIDES {
        for (x, y) in [(0, 0), (2, 0), (0, 2), (2, 2), (0, 1), (2, 1), (1, 0), (1, 2), (1, 1)] {
            let [x, y] = [x, y].map(|halves| f64::from(halves) / 2.0 * (room.width - side));
            let area = Area::new(room.x + x, room.y + y, side, side);
            if is_free(&area) {
                return area;
            }
        }
    }
    // Where the lines cross, no cell has a note.
    Area::new(square(cell).x - 0.1, square(cell).y - 0.1, 0.2, 0.2)
}

fn distance(area: Area, (x, y): Point) -> f64 {
    (x - x.clamp(area.x, area.x + area.width)).hypot(y - y.clamp(area.y, area.y + area.height))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{DigitSet, Grid};

    #[test]
    fn a_badge_hides_no_note_and_is_large_beside_up_to_three() {
        let cell = Grid::Centre.cell(4, 4);
        for notes in (0..512).map(DigitSet::from_bits) {
            let badge = area(cell, &CellFace { notes, ..CellFace::blank(cell) });
            assert!(
                notes.iter().all(|digit| distance(badge, spot(cell, digit)) > 0.15),
                "{notes:?}"
            );
            assert!(notes.len() > 3 || badge.width >= 0.36, "{notes:?}");
        }
    }
}
