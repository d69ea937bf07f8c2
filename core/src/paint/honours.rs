//! What marks a result: the finished board under its seal, and the badges of lists.

use super::canvas::{Canvas, Path};
use super::geometry::grid_area;
use super::theme::{Colour, Theme};
use super::{icons, miniature, seal};
use crate::board::{CellSet, Grid};
use crate::game::Game;
use crate::ui::area::Area;
use crate::ui::icon::Icon;
use crate::ui::picture::Picture;

/// The solved board, stamped with the seal.
pub(crate) fn victory(game: &Game, side: f64, theme: &Theme) -> Picture {
    let (mut canvas, board) = (Canvas::new(side, side), Area::new(0.0, 0.0, side, side).inset(1.0));
    miniature::draw(&mut canvas, board, game, CellSet::EMPTY, theme);
    seal::stamp(&mut canvas, board.inset(side * 0.335));
    canvas.finish()
}

/// An icon on a disc of its own colour.
pub(crate) fn badge(icon: Icon, side: f64, ink: Colour) -> Picture {
    let (mut canvas, area) = (Canvas::new(side, side), Area::new(0.0, 0.0, side, side));
    canvas.fill(ink.faded(0.13), disc(area.centre(), side / 2.0));
    icons::draw(&mut canvas, icon, area.inset(side * 0.22), ink);
    canvas.finish()
}

pub(super) fn disc(centre: (f64, f64), radius: f64) -> Path {
    Path::of(|path| path.circle(centre, radius))
}

/// Stands where results will be: the board's five squares, with an icon in the middle one.
pub(crate) fn placeholder(icon: Icon, theme: &Theme) -> Picture {
    let (mut canvas, all) = (Canvas::new(170.0, 170.0), Area::new(0.0, 0.0, 170.0, 170.0));
    let squares = Grid::ALL.map(|grid| grid_area(grid, all.inset(12.0)));
    let centre = squares[Grid::Centre as usize];
    canvas.fill(
        theme.selected,
        Path::of(|path| squares.iter().for_each(|&it| path.rounded(it, 10.0))),
    );
    canvas.fill(theme.card, Path::rounded_box(centre.inset(-4.0), 14.0));
    canvas.fill(theme.accent, Path::rounded_box(centre, 10.0));
    icons::draw(&mut canvas, icon, centre.inset(13.0), theme.on_accent);
    canvas.finish()
}
