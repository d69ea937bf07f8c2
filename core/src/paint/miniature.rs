//! The board on a page, in points: a thumbnail, a replay, a finished board and its times.

use super::canvas::{Anchor, Canvas, Font, Glyphs, Path};
use super::geometry::grid_area;
use super::theme::Theme;
use crate::board::{Board, Cell, CellSet, Grid, SIDE};
use crate::game::Game;
use crate::ui::area::Area;
use crate::ui::board::Fill;
use crate::ui::picture::Picture;

pub(super) fn cell_area(cell: Cell, board: Area) -> Area {
    let side = board.width / SIDE as f64;
    Area::around(board.spot(share(cell.column()), share(cell.row())), side, side)
}

/// How far across the board the middle of a row or a column is.
fn share(line: usize) -> f64 {
    (line as f64 + 0.5) / SIDE as f64
}

fn grids(board: Area) -> Path {
    Path::rectangles(Grid::ALL.map(|grid| grid_area(grid, board)))
}

fn cells(board: Area, wanted: impl Fn(Cell) -> bool) -> Path {
    Path::rectangles(Cell::all().filter(|&cell| wanted(cell)).map(|cell| cell_area(cell, board)))
}

/// A game at a glance: each box has a deeper colour, the more of its blanks are filled.
pub(crate) fn thumbnail(givens: &Board, filled: &Board, side: f64, theme: &Theme) -> Picture {
    const DEPTHS: [f64; 5] = [0.16, 0.38, 0.56, 0.76, 1.0];
    let tile = Area::new(0.0, 0.0, side, side);
    let (mut canvas, board) = (Canvas::new(side, side), tile.inset(side * 0.1));
    let (mut shades, box_side) = (DEPTHS.map(|_| Path::default()), board.width / 7.0);
    for middle in Cell::all().filter(|cell| cell.row() % 3 == 1 && cell.column() % 3 == 1) {
        let cells =
            (0..9).filter_map(|n| Cell::at(middle.row() + n / 3 - 1, middle.column() + n % 3 - 1));
        let blanks = cells.filter(|&cell| givens[cell].is_none());
        let shade = match blanks.clone().filter(|&cell| filled[cell].is_some()).count() {
            done if done == blanks.clone().count() => 4,
            done => (3 * done).div_ceil(blanks.count()),
        };
        let area = Area::around(cell_area(middle, board).centre(), box_side, box_side);
        shades[shade].rounded(area.inset(box_side * 0.08), box_side * 0.2);
    }
    canvas.fill(theme.background, Path::rounded_box(tile, side * 0.2));
    for (depth, path) in DEPTHS.into_iter().zip(shades) {
        canvas.fill(theme.accent.faded(depth), path);
    }
    canvas.finish()
}

/// A game's digits, with some cells lit.
pub(crate) fn position(game: &Game, lit: CellSet, side: f64, theme: &Theme) -> Picture {
    let mut canvas = Canvas::new(side, side);
    draw(&mut canvas, Area::new(0.0, 0.0, side, side).inset(1.0), game, lit, theme);
    canvas.finish()
}

pub(super) fn paper(canvas: &mut Canvas, board: Area, theme: &Theme) {
    canvas.fill(theme.cell, grids(board));
    canvas.fill(theme.shared, cells(board, Cell::is_shared));
}

pub(super) fn rules(canvas: &mut Canvas, board: Area, theme: &Theme) {
    for (colour, width, parts) in [(theme.cell_line, 0.4, 9), (theme.box_line, 0.7, 3)] {
        let (mut lines, shares) =
            (Path::default(), (1..parts).map(|n| f64::from(n) / f64::from(parts)));
        Grid::ALL.into_iter().for_each(|grid| lines.rules(grid_area(grid, board), shares.clone()));
        canvas.stroke(colour, width, lines);
    }
    canvas.stroke(theme.grid_line, 1.2, grids(board));
}

pub(super) fn draw(canvas: &mut Canvas, board: Area, game: &Game, lit: CellSet, theme: &Theme) {
    paper(canvas, board, theme);
    canvas.fill(theme.fill(Fill::Chosen), cells(board, |cell| lit.contains(cell)));
    rules(canvas, board, theme);

    let [mut givens, mut entries, mut mistakes] = [(); 3].map(|()| Glyphs::default());
    for (cell, digit) in game.board().digits() {
        let layer = match cell {
            _ if game.is_given(cell) => &mut givens,
            _ if game.is_red(cell) => &mut mistakes,
            _ => &mut entries,
        };
        layer.add(digit, cell_area(cell, board).centre());
    }
    let size = 0.74 * board.width / SIDE as f64;
    canvas.glyphs(theme.text, Font::bold(size), givens);
    canvas.glyphs(theme.entry, Font::regular(size), entries);
    canvas.glyphs(theme.danger, Font::bold(size), mistakes);
    canvas.stroke(
        theme.danger,
        1.2,
        cells(board, |cell| !game.is_given(cell) && game.is_red(cell)),
    );
}

/// Each grid with its time written in it: the longer it took, the deeper its colour.
pub(crate) fn time_map(times: [(u64, String); 5], side: f64, theme: &Theme) -> Picture {
    let (mut canvas, board) = (Canvas::new(side, side), Area::new(0.0, 0.0, side, side));
    let longest = times.iter().map(|&(ms, _)| ms).fold(1, u64::max);
    let mut times: Vec<_> = Grid::ALL.into_iter().zip(times).collect();
    times.sort_by_cached_key(|&(grid, _)| usize::from(grid == Grid::Centre));
    for (grid, (ms, words)) in times {
        let (area, share) = (grid_area(grid, board), ms as f64 / longest as f64);
        // No shade lies in the middle, where neither ink would be clear on it.
        let (depth, ink) = match share < 0.7 {
            true => (0.08 + 0.4 * share, theme.text),
            false => (0.4 + 0.6 * share, theme.on_accent),
        };
        canvas.fill(theme.card, Path::rounded_box(area.inset(-3.0), 13.0));
        canvas.fill(theme.accent.faded(depth), Path::rounded_box(area, 10.0));
        canvas.text(
            ink,
            Font::bold(17.0),
            Anchor::centred(area.centre(), area.width - 12.0),
            words,
        );
    }
    canvas.finish()
}
