//! Pencilled digits, and what a hint draws on them.
//!
//! In a large cell notes stand as on a telephone's keys. In a small one that would make them
//! specks, so a few notes close ranks and grow, and a lit one takes the whole cell.

use super::canvas::{ANY_LARGER, Canvas, Font, Glyphs, Path};
use super::geometry::{SMALL_CELL, square};
use super::pencil::{self, DISC, note_spot, spot};
use super::theme::{BoardStyle, Theme};
use crate::board::Cell;
use crate::ui::board::{BoardView, CellFace, Fill};

pub(super) fn draw(canvas: &mut Canvas, board: &BoardView, style: &BoardStyle) {
    let noted = board.cells.iter().filter(|(_, face)| face.digit.is_none());
    let pinned = |(cell, face): &(Cell, CellFace)| {
        let linked = board.drawn.iter().any(|link| link.ends.iter().any(|end| end.cell == *cell));
        is_taught(face) || linked || face.has_coloured_notes() || !face.corners.is_empty()
    };
    let (taught, others) = (noted.clone().filter(pinned), noted.clone().filter(|it| !pinned(it)));
    pencil::colours_and_links(canvas, board, &style.theme);
    pencil::corner_marks(canvas, board, &style.theme);
    // A solid disc would outshine the colours that are being put among the lit notes.
    let is_coloured = |lit| noted.clone().any(|(_, face)| face.note_colours.get(lit).is_some());
    let (theme, pale) = (&style.theme, board.lit.is_some_and(is_coloured));
    let font = if style.large_notes { Font::medium(0.37) } else { Font::regular(0.3) };
    canvas.at_scales(0.0..SMALL_CELL, |canvas| close_ranks(canvas, others.clone(), theme));
    canvas.at_scales(SMALL_CELL..ANY_LARGER, |canvas| in_place(canvas, others, font, pale, theme));
    in_place(canvas, taught, Font { size: 0.31, ..font }, pale, theme);
}

/// A hint's links run from note to note, so its notes keep their places at any size.
fn is_taught(face: &CellFace) -> bool {
    matches!(face.fill, Fill::HintCause | Fill::HintTarget)
        || face.badge.is_some()
        || !(face.ringed | face.crossed | face.faint).is_empty()
}

fn in_place(
    canvas: &mut Canvas,
    cells: impl Iterator<Item = (Cell, CellFace)>,
    font: Font,
    pale_discs: bool,
    theme: &Theme,
) {
    let [mut plain, mut on_discs, mut in_rings, mut crossed, mut faint, mut crowded] =
        [(); 6].map(|()| Glyphs::default());
    let [mut discs, mut rings, mut crosses] = [(); 3].map(|()| Path::default());
    let radius = DISC.max(font.size * 0.5);
    for (cell, face) in cells {
        for digit in (face.notes | face.faint | face.shaded | face.ringed | face.crossed).iter() {
            let at @ (x, y) = note_spot(cell, &face, digit);
            if face.crossed.contains(digit) {
                crosses.line(&[(x - 0.14, y + 0.14), (x + 0.14, y - 0.14)]);
            }
            let glyphs = if face.shaded.contains(digit) {
                discs.circle(at, radius);
                &mut on_discs
            } else if face.ringed.contains(digit) {
                rings.circle(at, radius);
                &mut in_rings
            } else if face.crossed.contains(digit) {
                &mut crossed
            } else if !face.notes.contains(digit) {
                &mut faint
            } else if !face.corners.is_empty() {
                &mut crowded
            } else {
                &mut plain
            };
            glyphs.add(digit, at);
        }
    }
    let bold = Font::bold(font.size);
    canvas.glyphs(theme.note, font, plain);
    canvas.glyphs(theme.note.faded(0.45), font, faint);
    canvas.glyphs(theme.note, Font { size: font.size * 0.84, ..font }, crowded);
    let (disc, on_disc) = if pale_discs {
        (theme.pale_disc(), theme.accent)
    } else {
        (theme.accent, theme.on_accent)
    };
    canvas.fill(disc, discs);
    canvas.fill(theme.cell, rings.clone());
    canvas.stroke(theme.accent, 1.2, rings);
    canvas.glyphs(on_disc, bold, on_discs);
    canvas.glyphs(theme.accent, bold, in_rings);
    canvas.glyphs(theme.danger, Font::medium(font.size), crossed);
    canvas.stroke(theme.danger, 1.0, crosses);
}

fn close_ranks(canvas: &mut Canvas, cells: impl Iterator<Item = (Cell, CellFace)>, theme: &Theme) {
    let [mut lit, mut two, mut four, mut many] = [(); 4].map(|()| Glyphs::default());
    let mut discs = Path::default();
    for (cell, face) in cells {
        let (centre @ (x, y), count) = (square(cell).centre(), face.notes.len());
        if let Some(digit) = face.shaded.single() {
            discs.circle(centre, 0.33);
            lit.add(digit, centre);
            continue;
        }
        for (n, digit) in face.notes.iter().enumerate() {
            let across = |row_length: usize| (n % 2) as f64 - (row_length - 1) as f64 / 2.0;
            match count {
                ..=2 => two.add(digit, (x + 0.32 * across(count), y)),
                3..=4 => {
                    let row_length = if n < 2 { 2 } else { count - 2 };
                    four.add(
                        digit,
                        (x + 0.34 * across(row_length), y + 0.42 * ((n / 2) as f64 - 0.5)),
                    );
                }
                _ => many.add(digit, spot(cell, digit)),
            }
        }
    }
    canvas.glyphs(theme.note, Font::regular(0.46), two);
    canvas.glyphs(theme.note.faded(0.9), Font::regular(0.42), four);
    canvas.glyphs(theme.note.faded(0.62), Font::regular(0.33), many);
    canvas.fill(theme.accent.faded(0.3), discs);
    canvas.glyphs(theme.text, Font::medium(0.48), lit);
}
