//! School's small pictures: each pattern in little, and the path through the course.

use super::canvas::{Canvas, Font, Glyphs, Path};
use super::honours::disc;
use super::seal;
use super::theme::Theme;
use crate::board::Digit;
use crate::ui::area::{Area, Point};
use crate::ui::board::Fill;
use crate::ui::picture::Picture;

const SIDE: f64 = 60.0;

/// A pattern, with a badge for the `share` of it that is learned.
///
/// The sketch is a square of cells, with `/` between its rows:
///
/// | Cell | Shows |
/// |---|---|
/// | `.`, `-`, space | A plain cell, a cell of a lit house, a gap between two grids |
/// | `1` to `9` | A digit |
/// | `o`, `x` | A note of the pattern, a note that goes |
/// | `a` to `f` | The notes of a chain, joined in that order |
/// | `P`, `T`, `Q` | A cell of a pair, a triple or a quad; in lower case it loses a note too |
pub(crate) fn tile(sketch: &str, share: f64, theme: &Theme) -> Picture {
    let (mut canvas, all) = (Canvas::new(SIDE, SIDE), Area::new(0.0, 0.0, SIDE, SIDE));
    canvas.fill(theme.card, Path::rounded_box(all, 7.0));
    let (square, count) = (all.inset(3.0), sketch.split('/').count());
    let areas = square.rows(count).flat_map(|row| row.columns(count));
    let cells: Vec<(char, Area)> = sketch.chars().filter(|&it| it != '/').zip(areas).collect();
    let of = |kinds: &'static str| cells.iter().filter(move |(kind, _)| kinds.contains(*kind));

    let shifted =
        |by: f64| Area::around(square.spot(by, by), square.width / 1.5, square.width / 1.5);
    let crosses = sketch.contains(' ');
    let grids = if crosses { vec![shifted(1.0 / 3.0), shifted(2.0 / 3.0)] } else { vec![square] };
    canvas.fill(theme.cell, Path::rectangles(grids.clone()));
    for (fill, kinds) in
        [(Fill::HintHouse, "-"), (Fill::HintCause, "oabcdefPTQptq"), (Fill::HintTarget, "x")]
    {
        canvas.fill(theme.fill(fill), Path::rectangles(of(kinds).map(|it| it.1)));
    }
    let shared = crosses.then(|| square.inset(square.width / 3.0));
    canvas.fill(theme.shared, Path::rectangles(shared));
    let drawn = cells.iter().filter(|it| it.0 != ' ').map(|it| it.1);
    canvas.stroke(theme.cell_line, 0.4, Path::rectangles(drawn));
    let mut boxes = Path::rectangles(grids);
    boxes.rules(square, (count == 6 && !crosses).then_some(0.5));
    canvas.stroke(theme.box_line, 0.9, boxes);

    notes(&mut canvas, &cells, square.width / count as f64, theme);
    progress(&mut canvas, share, theme);
    canvas.finish()
}

fn notes(canvas: &mut Canvas, cells: &[(char, Area)], size: f64, theme: &Theme) {
    let [mut discs, mut rings, mut crosses] = [(); 3].map(|()| Path::default());
    let (mut digits, mut chain) = (Glyphs::default(), Vec::new());
    let mut cross = |(x, y): Point, arm: f64| {
        crosses.line(&[(x - arm, y - arm), (x + arm, y + arm)]);
        crosses.line(&[(x - arm, y + arm), (x + arm, y - arm)]);
    };
    for letter in 'a'..='f' {
        chain.extend(cells.iter().find(|it| it.0 == letter).map(|it| it.1.centre()));
    }
    for &(kind, area) in cells {
        let subset = "ptq".find(kind.to_ascii_lowercase()).map_or(0, |n| n + 2);
        let corners = [(0.27, 0.27), (0.73, 0.27), (0.27, 0.73), (0.73, 0.73)];
        corners[..subset].iter().for_each(|&(x, y)| discs.circle(area.spot(x, y), 2.5));
        match kind {
            'o' if size > 10.0 => digits.add(Digit::from_offset(4), area.centre()),
            'o' | 'a' | 'c' | 'e' => discs.circle(area.centre(), 3.1),
            'b' | 'd' | 'f' => rings.circle(area.centre(), 2.6),
            'x' => cross(area.centre(), (size * 0.24).min(3.2)),
            'p' | 't' => cross(area.spot(0.72, 0.72), 2.2),
            'q' => cross(area.centre(), 1.9),
            '1'..='9' => {
                digits.add(Digit::from_offset(kind as usize - '1' as usize), area.centre())
            }
            _ => {}
        }
    }
    canvas.stroke(theme.marker, 1.4, Path::of(|path| path.line(&chain)));
    canvas.fill(theme.accent, discs);
    canvas.fill(theme.cell, rings.clone());
    canvas.stroke(theme.accent, 1.2, rings);
    canvas.stroke(theme.danger, 1.3, crosses);
    canvas.glyphs(theme.text, Font::bold((size * 0.95).min(12.0)), digits);
}

/// A dial in the corner, which fills and then gives way to the seal.
fn progress(canvas: &mut Canvas, share: f64, theme: &Theme) {
    let centre = (SIDE - 11.0, SIDE - 11.0);
    if share >= 1.0 {
        seal::stamp(canvas, Area::around(centre, 20.0, 20.0));
    } else if share > 0.0 {
        let rim = (0..=16).map(|n| {
            let (sin, cos) = (f64::from(n) / 16.0 * share * std::f64::consts::TAU).sin_cos();
            (centre.0 + 8.5 * sin, centre.1 - 8.5 * cos)
        });
        let slice: Vec<Point> = rim.chain([centre]).collect();
        canvas.fill(theme.card, disc(centre, 10.0));
        canvas.fill(theme.divider, disc(centre, 8.5));
        canvas.fill(theme.vermilion, Path::of(|path| path.polygon(&slice)));
    }
}

/// A stop for each lesson, joined chapter by chapter. Each says whether it is learned, and next.
pub(crate) fn path(chapters: &[Vec<(bool, bool)>], width: f64, theme: &Theme) -> Picture {
    let mut canvas = Canvas::new(width, 20.0);
    let stops = chapters.iter().map(Vec::len).sum::<usize>() as f64;
    let step = (width - 16.0) / (stops - 1.0 + 0.5 * (chapters.len() - 1) as f64);
    let [mut line, mut open, mut learned, mut next] = [(); 4].map(|()| Path::default());
    let (mut x, radius) = (8.0, (step * 0.36).min(5.5));
    for chapter in chapters {
        line.line(&[(x, 10.0), (x + step * (chapter.len() - 1) as f64, 10.0)]);
        for &(is_learned, is_next) in chapter {
            if is_learned { &mut learned } else { &mut open }.circle((x, 10.0), radius);
            if is_next {
                next.circle((x, 10.0), radius + 1.5);
            }
            x += step;
        }
        x += step / 2.0;
    }
    canvas.stroke(theme.cell_line, 2.0, line);
    canvas.fill(theme.cell_line, open);
    canvas.fill(theme.card, next.clone());
    canvas.fill(theme.vermilion, learned);
    canvas.stroke(theme.accent, 2.0, next);
    canvas.finish()
}
