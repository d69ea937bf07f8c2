//! The pictures of the start screen: a board, a day's leaf, and the bar of places to go.

use super::canvas::{Anchor, Canvas, Font, Glyphs, Path};
use super::geometry::grid_area;
use super::miniature::{cell_area, paper, rules};
use super::theme::{Colour, Theme};
use super::{icons, seal};
use crate::board::{Board, Cell, Grid, SIDE};
use crate::ui::area::Area;
use crate::ui::icon::Icon;
use crate::ui::picture::Picture;

/// A puzzle under the game's seal.
pub(crate) fn title_page(givens: &Board, side: f64, theme: &Theme) -> Picture {
    let mut canvas = Canvas::new(side, side);
    canvas.place(board(givens, givens, side, theme), (0.0, 0.0), 1.0);
    seal::stamp(&mut canvas, Area::new(0.0, 0.0, side, side).inset(side * 0.395));
    canvas.finish()
}

/// The clock is stopped here, so an entry shows as a tile and keeps its digit to itself.
pub(crate) fn board(givens: &Board, filled: &Board, side: f64, theme: &Theme) -> Picture {
    let (mut canvas, tile) = (Canvas::new(side, side), Area::new(0.0, 0.0, side, side));
    let all = tile.inset(5.0);
    let cell = all.width / SIDE as f64;
    canvas.fill(theme.background, Path::rounded_box(tile, 8.0));
    paper(&mut canvas, all, theme);
    let (mut tiles, mut digits) = (Path::default(), Glyphs::default());
    for (place, digit) in filled.digits() {
        match givens[place] {
            Some(_) => digits.add(digit, cell_area(place, all).centre()),
            None => tiles.rounded(cell_area(place, all).inset(cell * 0.14), cell * 0.2),
        }
    }
    rules(&mut canvas, all, theme);
    canvas.fill(theme.accent.faded(0.8), tiles);
    canvas.glyphs(theme.text, Font::medium(cell * 0.74), digits);
    let is_sound = |cell: Cell| filled[cell].is_some_and(|it| !filled.seen_from(cell).contains(it));
    for grid in Grid::ALL.into_iter().filter(|grid| grid.cells().all(is_sound)) {
        seal::stamp(&mut canvas, grid_area(grid, all).inset(cell * 2.4));
    }
    canvas.finish()
}

/// A leaf of a tear-off calendar.
pub(crate) fn leaf(weekday: String, day: u8, side: f64, theme: &Theme) -> Picture {
    let (mut canvas, mut leaf) = (Canvas::new(side, side), Area::new(0.0, 0.0, side, side));
    canvas.fill(theme.background, Path::rounded_box(leaf, side * 0.2));
    let head = leaf.cut_top(side * 0.42);
    let mut write = |text: String, area: Area, down: f64, size: f64, ink: Colour| {
        let anchor = Anchor::centred(area.spot(0.5, down), side - 6.0);
        canvas.text(ink, Font::bold(size * side), anchor, text);
    };
    write(weekday.to_uppercase(), head, 0.6, 0.23, theme.vermilion);
    write(day.to_string(), leaf, 0.4, 0.44, theme.text);
    canvas.finish()
}

/// Icons side by side, each over its name, and the area of each.
pub(crate) fn bar(
    places: Vec<(Icon, String)>,
    width: f64,
    font_scale: f64,
    theme: &Theme,
) -> (Picture, Vec<Area>) {
    let font = Font::medium((12.0 * font_scale.clamp(0.9, 1.4)).min(width / 27.0));
    let all = Area::new(0.0, 0.0, width, 38.0 + font.size);
    let (mut canvas, areas) =
        (Canvas::new(width, all.height), Vec::from_iter(all.columns(places.len())));
    for ((icon, name), mut area) in places.into_iter().zip(areas.clone()) {
        icons::draw(&mut canvas, icon, area.cut_top(32.0).middle(26.0, 26.0), theme.accent);
        canvas.text(theme.text, font, Anchor::centred(area.centre(), area.width - 4.0), name);
    }
    (canvas.finish(), areas)
}
