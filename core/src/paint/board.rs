//! The five grids. A cell is one unit, so the picture's scale is a cell's size in points.

use super::canvas::{ANY_LARGER, Canvas, Font, Glyphs, Path};
use super::geometry::{BOARD, SMALL_CELL, grid_area, square};
use super::theme::{BoardStyle, Theme};
use super::{badges, chains, colours, notes, seal};
use crate::board::{Cell, CellSet, Grid};
use crate::game::Colour;
use crate::ui::board::{BoardView, CellFace, Fill};
use crate::ui::picture::Picture;

pub(crate) fn picture(board: &BoardView, style: &BoardStyle) -> Picture {
    let (mut canvas, theme) = (Canvas::new(BOARD.width, BOARD.height), &style.theme);
    fills(&mut canvas, board, theme);
    canvas.at_scales(0.0..SMALL_CELL, |canvas| lines(canvas, &board.grids, 1.4, theme));
    canvas.at_scales(SMALL_CELL..ANY_LARGER, |canvas| lines(canvas, &board.grids, 2.2, theme));
    for &grid in &board.finished {
        seal::outline(&mut canvas, grid_area(grid, BOARD).inset(1.9), theme.vermilion.faded(0.3));
    }
    chains::draw(&mut canvas, board, theme);
    notes::draw(&mut canvas, board, style);
    canvas.at_scales(0.0..SMALL_CELL, |canvas| digits(canvas, board, 0.72, theme));
    canvas.at_scales(SMALL_CELL..ANY_LARGER, |canvas| digits(canvas, board, 0.62, theme));
    flag_entries(&mut canvas, board, theme);
    canvas.stroke(theme.marker, 3.2, outlines(board.marked.iter().copied()));
    canvas.stroke(theme.marker, 2.4, border(board.outlined));
    canvas.stroke(theme.accent, 2.4, squares(board, |face| face.fill == Fill::Chosen));
    badges::draw(&mut canvas, board, theme);
    canvas.finish()
}

/// The ripple, in a few steps of strength so that it needs few layers.
pub(crate) fn glow(glow: &[u8], style: &BoardStyle) -> Picture {
    let mut canvas = Canvas::new(BOARD.width, BOARD.height);
    for step in 1..8 {
        let cells = Cell::all().zip(glow).filter(|&(_, glow)| glow / 32 == step);
        let colour = style.theme.glow.faded(f64::from(step) * 0.09);
        canvas.fill(colour, Path::rectangles(cells.map(|(cell, _)| square(cell))));
    }
    canvas.finish()
}

fn squares(board: &BoardView, wanted: impl Fn(&CellFace) -> bool) -> Path {
    Path::rectangles(Cell::all().filter(|&cell| wanted(&board.cells[cell])).map(square))
}

/// The edges between some cells and the rest.
fn border(cells: CellSet) -> Path {
    let mut path = Path::default();
    for cell in cells.iter() {
        let sides = [
            ((-1, 0), (0.0, 0.0), (1.0, 0.0)),
            ((1, 0), (0.0, 1.0), (1.0, 1.0)),
            ((0, -1), (0.0, 0.0), (0.0, 1.0)),
            ((0, 1), (1.0, 0.0), (1.0, 1.0)),
        ];
        for ((down, right), from, to) in sides {
            let place =
                cell.row().checked_add_signed(down).zip(cell.column().checked_add_signed(right));
            if !place
                .and_then(|(row, column)| Cell::at(row, column))
                .is_some_and(|next| cells.contains(next))
            {
                path.line(&[from, to].map(|(x, y)| square(cell).spot(x, y)));
            }
        }
    }
    path
}

fn outlines(grids: impl IntoIterator<Item = Grid>) -> Path {
    Path::rectangles(grids.into_iter().map(|grid| grid_area(grid, BOARD)))
}

fn fills(canvas: &mut Canvas, board: &BoardView, theme: &Theme) {
    use Fill::*;
    canvas.fill(theme.cell, outlines(board.grids.iter().copied()));
    canvas.fill(theme.fill(Peer), squares(board, |face| face.fill == Peer));
    canvas.fill(theme.pair, squares(board, |face| face.pair));
    for fill in [SameDigit, Chosen, HintHouse, HintCause, HintTarget] {
        canvas.fill(theme.fill(fill), squares(board, |face| face.fill == fill));
    }
    // Warm over blue would be grey, so under a highlight a shared box is a deeper blue.
    for (lit, shade) in [(false, theme.shared), (true, theme.accent.faded(0.13))] {
        let is_lit = |cell: &Cell| matches!(board.cells[*cell].fill, Peer | SameDigit | Chosen);
        let drawn = |cell: &Cell| cell.grids().any(|grid| board.grids.contains(&grid));
        let cells =
            Cell::all().filter(|cell| cell.is_shared() && is_lit(cell) == lit && drawn(cell));
        canvas.fill(shade, Path::rectangles(cells.map(square)));
    }
    // The player's colours give way only to the cells that a hint is about.
    for colour in Colour::ALL {
        let shows = |face: &CellFace| {
            face.colour == Some(colour) && !matches!(face.fill, HintCause | HintTarget)
        };
        let cells = Cell::all().filter(|&cell| shows(&board.cells[cell]));
        colours::draw(canvas, colour, cells.map(square), theme);
    }
}

fn lines(canvas: &mut Canvas, grids: &[Grid], outline: f64, theme: &Theme) {
    let after = |counts: &[f64]| {
        let shares = || counts.iter().map(|count| count / 9.0);
        Path::of(|path| grids.iter().for_each(|&grid| path.rules(grid_area(grid, BOARD), shares())))
    };
    canvas.stroke(theme.cell_line, outline * 0.36, after(&[1.0, 2.0, 4.0, 5.0, 7.0, 8.0]));
    canvas.stroke(theme.box_line, outline * 0.6, after(&[3.0, 6.0]));
    canvas.stroke(theme.grid_line, outline, outlines(grids.iter().copied()));
}

fn digits(canvas: &mut Canvas, board: &BoardView, size: f64, theme: &Theme) {
    let inks = [
        (theme.text, Font::bold(size)),
        (theme.entry, Font::regular(size)),
        (theme.danger, Font::bold(size)),
        (theme.danger, Font::regular(size)),
        (theme.trial, Font::regular(size)),
    ];
    let mut layers = inks.map(|_| Glyphs::default());
    for (cell, face) in board.cells.iter() {
        if let Some(digit) = face.digit {
            let ink = if face.tentative && !face.red {
                4
            } else {
                2 * usize::from(face.red) + usize::from(!face.given)
            };
            layers[ink].add(digit, square(cell).centre());
        }
    }
    inks.into_iter().zip(layers).for_each(|((ink, font), glyphs)| canvas.glyphs(ink, font, glyphs));
}

/// Marks that need no colour vision: a corner for a mistake, and a line under a trial's entry.
fn flag_entries(canvas: &mut Canvas, board: &BoardView, theme: &Theme) {
    let (mut corners, mut underlines) = (Path::default(), Path::default());
    for (cell, face) in board.cells.iter() {
        let at = |(x, y)| square(cell).spot(x, y);
        if face.red {
            corners.polygon(&[(0.7, 0.0), (1.0, 0.0), (1.0, 0.3)].map(at));
        }
        if face.tentative {
            underlines.line(&[(0.3, 0.86), (0.7, 0.86)].map(at));
        }
    }
    canvas.fill(theme.danger, corners);
    canvas.stroke(theme.trial, 1.4, underlines);
}

/// Fades all but the grid in view.
pub(crate) fn veil(board: &BoardView, style: &BoardStyle) -> Picture {
    let mut canvas = Canvas::new(BOARD.width, BOARD.height);
    let mut path = Path::rectangles([BOARD.inset(-0.2)]);
    // The hole runs the other way round, so it stays unfilled. It spares the grid's outline.
    let hole = grid_area(board.current, BOARD).inset(-0.035);
    path.polygon(&[(0.0, 0.0), (0.0, 1.0), (1.0, 1.0), (1.0, 0.0)].map(|(x, y)| hole.spot(x, y)));
    canvas.fill(style.theme.veil, path);
    canvas.finish()
}
