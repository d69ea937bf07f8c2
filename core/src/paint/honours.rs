//! What marks a result: the finished board in its confetti, and the badges of the history.

use std::f64::consts::TAU;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::canvas::{Canvas, Path};
use super::geometry::grid_area;
use super::theme::{Colour, Theme};
use super::{icons, miniature};
use crate::board::{CellSet, Grid};
use crate::game::Game;
use crate::ui::area::Area;
use crate::ui::icon::Icon;
use crate::ui::picture::Picture;

const VERMILION: Colour = Colour::opaque(0xD9452B);
/// The confetti has one piece in each square of this side.
const SPACING: f64 = 19.0;

/// The solved board, stamped with a seal.
pub(crate) fn victory(game: &Game, width: f64, height: f64, theme: &Theme) -> Picture {
    let (mut canvas, all) = (Canvas::new(width, height), Area::new(0.0, 0.0, width, height));
    let board = all.middle(height - 12.0, height - 12.0);
    confetti(&mut canvas, all.inset(5.0), board, theme);
    miniature::draw(&mut canvas, board, game, CellSet::EMPTY, theme);
    let (centre, radius) = (board.centre(), board.width * 0.125);
    canvas.fill(theme.cell, disc(centre, radius + 3.0));
    canvas.fill(VERMILION, disc(centre, radius));
    let white = Colour::opaque(0xFFFFFF);
    canvas.stroke(white.faded(0.55), 1.0, disc(centre, radius - 3.5));
    icons::draw(&mut canvas, Icon::Tick, Area::around(centre, radius * 1.4, radius * 1.4), white);
    canvas.finish()
}

/// Slips of paper around the board and in its gaps, which thin out towards the sides.
fn confetti(canvas: &mut Canvas, area: Area, board: Area, theme: &Theme) {
    let colours = [theme.pick(0xF2B632, 0xFFC94D), VERMILION, theme.accent, theme.success()];
    let (mut paths, mut dice) = (colours.map(|_| Path::default()), Pcg32::new(1, 1));
    let mut chance = || f64::from(dice.next_u32()) / f64::from(u32::MAX);
    let count = |length: f64| (length / SPACING).ceil() as usize;
    for square in area.rows(count(area.height)).flat_map(|row| row.columns(count(row.width))) {
        let (x, y) = square.spot(chance(), chance());
        let hidden =
            Grid::ALL.iter().any(|&grid| grid_area(grid, board).inset(-5.0).contains(x, y));
        if hidden || chance() < (x - area.centre().0).abs() / area.width {
            continue;
        }
        let (size, (sin, cos)) = (2.4 + 2.8 * chance(), (TAU * chance()).sin_cos());
        let path = &mut paths[(chance() * 3.99) as usize];
        if chance() < 0.3 {
            path.circle((x, y), size * 0.6);
        } else {
            let corners = [(-1.0, -0.45), (1.0, -0.45), (1.0, 0.45), (-1.0, 0.45)];
            let turned = |(a, b)| (x + size * (a * cos - b * sin), y + size * (a * sin + b * cos));
            path.polygon(&corners.map(turned));
        }
    }
    colours.into_iter().zip(paths).for_each(|(colour, path)| canvas.fill(colour, path));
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
