//! The links of a hint's chain.

use kurbo::{CubicBez, ParamCurve, Point, Shape, Vec2};

use super::badges;
use super::canvas::{Canvas, Path};
use super::geometry::square;
use super::pencil::{DISC, spot};
use super::theme::Theme;
use crate::coach::Link;
use crate::ui::board::BoardView;

/// How far a link may bow to either side, in cells. The slightest come first, and win a tie.
const BOWS: [f64; 10] = [0.2, -0.2, 0.45, -0.45, 0.62, -0.62, 0.8, -0.8, 1.1, -1.1];

pub(super) fn draw(canvas: &mut Canvas, board: &BoardView, theme: &Theme) {
    if board.links.is_empty() {
        return;
    }
    let obstacles = obstacles(board);
    let (mut earlier, mut latest) = (Path::default(), Path::default());
    for (n, link) in board.links.iter().enumerate() {
        let curve = route(link, &obstacles).path_elements(0.01);
        let path = if n < board.old_links { &mut earlier } else { &mut latest };
        match link.strong {
            true => path.extend(curve),
            false => path.extend(kurbo::dash(curve, 0.0, &[0.09, 0.13])),
        }
    }
    canvas.stroke(theme.marker.faded(0.45), 1.5, earlier);
    canvas.stroke(theme.marker, 2.1, latest);
}

/// What a link should keep off: a place, its radius, and how much crossing it matters.
fn obstacles(board: &BoardView) -> Vec<(Point, f64, f64)> {
    let mut obstacles = Vec::new();
    for (cell, face) in board.cells.iter() {
        if face.digit.is_some() {
            obstacles.push((square(cell).centre().into(), 0.34, 6.0));
        }
        if face.badge.is_some() {
            let badge = badges::area(cell, &face);
            obstacles.push((badge.centre().into(), badge.width / 2.0, 2.0));
        }
        let marked = face.shaded | face.ringed | face.crossed;
        obstacles.extend(face.notes.iter().map(|digit| {
            (spot(cell, digit).into(), DISC, if marked.contains(digit) { 6.0 } else { 1.0 })
        }));
    }
    obstacles
}

/// Of a few curves between the link's notes, the one that crosses least.
fn route(link: &Link, obstacles: &[(Point, f64, f64)]) -> CubicBez {
    let [start, end]: [Point; 2] =
        [link.from, link.to].map(|(cell, digit)| spot(cell, digit).into());
    let (span, length) = (end - start, (end - start).hypot());
    let curve = |bow: f64| {
        let aside = Vec2::new(span.y, -span.x) * (bow * (length / 2.0).min(1.0) / length);
        // Handles near the ends make a long link turn off at once, and then run straight.
        let along = span * (0.3_f64).min(0.5 / length);
        let (first, last) = (along + aside, aside - along);
        let leave = |from: Point, towards: Vec2| from + towards.normalize() * DISC;
        CubicBez::new(leave(start, first), start + first, end + last, leave(end, last))
    };
    let near = kurbo::Rect::from_points(start, end).inflate(1.5, 1.5);
    let near = obstacles.iter().filter(|(at, ..)| near.contains(*at) && ![start, end].contains(at));
    let near: Vec<_> = near.collect();
    let crossings = |curve: &CubicBez| {
        let steps = (length * 8.0) as usize + 4;
        let points = (0..=steps).map(|step| curve.eval(step as f64 / steps as f64));
        let cost = |point: Point| {
            let crossed =
                near.iter().filter(|(at, radius, _)| at.distance_squared(point) < radius * radius);
            crossed.map(|(.., weight)| weight).sum::<f64>()
        };
        points.map(cost).sum::<f64>() as u32
    };
    BOWS.map(curve).into_iter().min_by_key(crossings).unwrap_or_else(|| curve(0.0))
}
