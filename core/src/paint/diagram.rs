//! Some of the grids, as a picture for a page.

use super::board;
use super::canvas::Canvas;
use super::geometry::{BOARD, grid_area};
use super::theme::BoardStyle;
use crate::ui::board::BoardView;
use crate::ui::picture::Picture;

/// Room for the outlines, in points.
const MARGIN: f64 = 2.0;

/// The board's `grids` and nothing else, as a square of this side in points.
pub(crate) fn diagram(mut board: BoardView, side: f64, style: &BoardStyle) -> Picture {
    board.keep_only(&board.grids.clone());
    let areas = board.grids.iter().map(|&grid| grid_area(grid, BOARD));
    let (left, top, right) =
        areas.fold((BOARD.width, BOARD.height, 0.0_f64), |(left, top, right), grid| {
            (left.min(grid.x), top.min(grid.y), right.max(grid.x + grid.width))
        });
    let scale = (side - 2.0 * MARGIN) / (right - left);
    let mut canvas = Canvas::new(side, side);
    canvas.place(
        board::picture(&board, style),
        (MARGIN - left * scale, MARGIN - top * scale),
        scale,
    );
    canvas.finish()
}
