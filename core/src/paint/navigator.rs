//! The five grid buttons, which together are a small board. Each fills up as its grid does.

use super::canvas::{Anchor, Canvas, Font, Path};
use super::geometry::grid_area;
use super::seal;
use super::theme::Theme;
use crate::board::Grid;
use crate::ui::area::Area;
use crate::ui::board::BoardView;

pub(super) fn draw(
    canvas: &mut Canvas,
    grid: Grid,
    square: Area,
    label: String,
    in_view: bool,
    board: &BoardView,
    theme: &Theme,
) {
    let square = square.inset(5.0);
    let (face, radius) = (grid_area(grid, square).inset(-1.5), square.width / 16.0);
    if grid == Grid::Centre {
        canvas.fill(theme.background, Path::rounded_box(face.inset(-2.5), radius + 2.5));
    }
    let (ground, ink, bar) = match in_view {
        true => (theme.accent, theme.on_accent, theme.on_accent),
        // Its red digits may be out of sight.
        false if board.has_red(grid) => (theme.danger.faded(0.14), theme.danger, theme.danger),
        false => (theme.wash, theme.text, theme.accent),
    };
    canvas.fill(ground, Path::rounded_box(face, radius));
    if board.marked.contains(&grid) {
        canvas.stroke(theme.marker, 2.5, Path::rounded_box(face, radius));
    }

    if board.news.contains(&grid) && !board.finished.contains(&grid) {
        let (left, top) =
            (face.x <= square.centre().0 - face.width * 0.6, face.y < square.centre().1 - 1.0);
        let corner = face.inset(3.0).spot(f64::from(!left), f64::from(!top));
        canvas.fill(theme.vermilion, Path::of(|path| path.circle(corner, 4.5)));
    }

    // A corner's words keep clear of the centre, which overlaps it.
    let ((x, y), (middle_x, middle_y)) = (face.centre(), square.centre());
    let (x, y) =
        (x + (x - middle_x) * 0.16, y + (y - middle_y) * if y > middle_y { 0.22 } else { 0.16 });
    let size = face.width * 0.29;
    if board.finished.contains(&grid) {
        return seal::stamp(canvas, Area::around((x, y), size * 1.8, size * 1.8));
    }
    let anchor = Anchor::centred((x, y - size * 0.4), face.width * 0.48);
    canvas.text(ink, Font::bold(size), anchor, label);
    let track = Area::around((x - (middle_x - x) * 0.04, y + size * 0.62), face.width * 0.48, 3.0);
    let done = Area { width: track.width * board.progress(grid), ..track };
    canvas.fill(ink.faded(0.22), Path::rounded_box(track, 1.5));
    canvas.fill(bar, Path::rounded_box(done, 1.5));
}
