//! The board's five squares as a badge.

use super::canvas::{Canvas, Path};
use super::geometry::grid_area;
use super::theme::Colour;
use crate::board::Grid;
use crate::ui::area::Area;
use crate::ui::picture::Picture;

pub(crate) fn emblem(side: f64) -> Picture {
    let [indigo, paper, vermilion] = [0x26428B, 0xF6F1E7, 0xD9452B].map(Colour::opaque);
    let badge = Area::new(0.0, 0.0, side, side);
    let board = badge.inset(side * 0.17);
    let (cell, centre) = (board.width / 21.0, grid_area(Grid::Centre, board));
    let mut canvas = Canvas::new(side, side);
    canvas.fill(indigo, Path::rounded_box(badge, side * 0.225));
    let all = Grid::ALL.map(|grid| grid_area(grid, board));
    canvas.fill(paper, Path::of(|path| all.iter().for_each(|&grid| path.rounded(grid, cell))));
    canvas.fill(indigo, Path::rounded_box(centre.inset(-0.6 * cell), 1.6 * cell));
    canvas.fill(vermilion, Path::rounded_box(centre, cell));
    canvas.finish()
}
