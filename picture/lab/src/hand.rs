//! Handwritten digits, as pen strokes that differ every time.

use tiny_skia::{Path, PathBuilder, Point, Stroke};

use crate::Chance;

/// Ways to write 1 to 9. A pair of figures is a point, across and then down, on a grid from 0 to
/// 9. The pen curves through the points, and lifts or turns sharply at a comma.
const FORMS: [&[&str]; 9] = [
    &["50 55 49", "50 45 49", "23 42 50, 50 55 59", "15 43 60, 60 65 59", "22 50, 50 59, 29 59 89"],
    &[
        "22 40 71 73 46 19, 19 59 89",
        "12 30 61 63 47 19 07 26 58 89",
        "21 50 72 55 28 39 88",
        "11 40 71, 71 45 19, 19 48 99",
    ],
    &[
        "21 50 71 63 44, 44 75 87 59 18",
        "10 70, 70 34, 34 64 86 68 39 18",
        "21 40 61 53 34, 34 65 77 59 29",
    ],
    &[
        "30 23 06, 06 56 96, 63 66 69",
        "60 33 06, 06 56 96, 60 65 69",
        "20 13 25 55 84, 70 75 69",
        "50 23 16 47 86, 64 57 59",
    ],
    &[
        "80 50 20, 20 22 14, 14 53 86 68 39 18",
        "30 24, 24 54 76 68 29, 31 60 90",
        "80 40 22 34 65 77 49 18",
    ],
    &["70 41 24 17 39 68 76 55 26 18", "50 23 17 49 87 75 46 38", "71 50 22 16 39 78 76 44 16"],
    &[
        "10 50 80, 80 54 39",
        "10 50 80, 80 64 49, 25 55 85",
        "12 10, 10 40 80, 80 65 59",
        "11 41 70, 70 65 49, 35 64 94",
    ],
    &[
        "71 50 21 33 66 78 49 28 36 63 71",
        "44 22 40 71 63 44 16 28 59 77 65 44",
        "60 31 23 55 67 49 27 45 72 90",
    ],
    &[
        "71 50 21 13 44 72, 71 75 69",
        "71 40 12 24 54 71, 71 75 68 49 18",
        "80 41 13 34 63 80, 80 55 39",
    ],
];

/// The outline of a digit from 1 to 9, about one unit high, written with a pen of this width.
pub fn write(digit: u8, pen: f32, chance: &mut Chance) -> Path {
    let form = *chance.pick(FORMS[usize::from(digit) - 1]);
    let width = chance.between(0.55, 1.0);
    // Each line of the grid moves as one, so that strokes which meet still do.
    let lines = [(); 2].map(|()| [(); 10].map(|()| chance.around(0.3)));
    let bend = [chance.around(0.2), chance.around(0.2)];
    let mut path = PathBuilder::new();
    for stroke in form.split(", ") {
        let points = stroke.split(' ').map(|pair| {
            let [x, y] = [0, 1].map(|axis| {
                let line = pair.as_bytes()[axis] - b'0';
                (f32::from(line) - 4.5 + lines[axis][usize::from(line)] + chance.around(0.2)) / 9.0
            });
            Point::from_xy((x + bend[0] * y * y) * width, y + bend[1] * x * x)
        });
        curve_through(&points.collect::<Vec<_>>(), &mut path);
    }
    let pen = Stroke { width: pen, line_cap: tiny_skia::LineCap::Round, ..Stroke::default() };
    path.finish().and_then(|path| path.stroke(&pen, 20.0)).expect("every form has a stroke")
}

/// A Catmull-Rom spline.
fn curve_through(points: &[Point], path: &mut PathBuilder) {
    let last = points.len() - 1;
    let heading = |n: usize| points[(n + 1).min(last)] - points[n.saturating_sub(1)];
    path.move_to(points[0].x, points[0].y);
    for n in 0..last {
        let (from, out, into, to) = (points[n], heading(n), heading(n + 1), points[n + 1]);
        let (x1, y1) = (from.x + out.x / 6.0, from.y + out.y / 6.0);
        path.cubic_to(x1, y1, to.x - into.x / 6.0, to.y - into.y / 6.0, to.x, to.y);
    }
}
