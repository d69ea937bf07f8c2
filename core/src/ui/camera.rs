//! Which part of the board the window shows.

use super::area::Area;
use super::layout::Layout;
use crate::board::{Cell, CellSet, Grid, SIDE};
use crate::game::CameraPose;

/// A flick counts as if the finger had gone on for this long.
const FLICK_SECONDS: f64 = 0.15;
/// Room for the board's outline, in cells.
const EDGE: f64 = 0.1;
const BOARD: f64 = SIDE as f64;
const WHOLE_SPAN: f64 = BOARD + 2.0 * EDGE;
/// A corner grid's neighbour peeks in on one side; the centre's do on both.
const CORNER_SPAN: f64 = 10.0;
const CENTRE_SPAN: f64 = 10.5;
/// Close enough to read a hint's marks on a small phone.
const MARKS_SPAN: f64 = 7.5;
/// The smallest cell, in points, in which a hint's notes and badges can be read.
const READABLE_CELL: f64 = 27.0;
/// The closest that a free view comes.
const CLOSEST_SPAN: f64 = 5.0;

/// Places the board: a cell's left edge is `x + column * cell_width`, and its top likewise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Camera {
    /// The left edge of column 0.
    pub x: f64,
    /// The top edge of row 0.
    pub y: f64,
    /// A cell's width.
    pub cell_width: f64,
    /// A cell's height: the same as its width, except in a terminal.
    pub cell_height: f64,
}

/// One step of a drag or a pinch, since the step before.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "uniffi", uniffi(name = "BoardGesture"))]
pub struct Gesture {
    /// Where the fingers' midpoint is now, from the window's left edge.
    pub x: f64,
    /// Where the fingers' midpoint is now, from the window's top edge.
    pub y: f64,
    /// How far it moved to the right.
    pub dx: f64,
    /// How far it moved down.
    pub dy: f64,
    /// How much the fingers spread: 1 for a drag.
    pub scale: f64,
}

/// What the camera rests on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Framing {
    Whole,
    Grid(Grid),
    /// The cells of a step that spans grids.
    Cells(CellSet),
    /// Wherever the player left it.
    Free(CameraPose),
}

/// The point of the board at the window's centre, and the cells across its shorter side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pose {
    x: f64,
    y: f64,
    span: f64,
}

impl Pose {
    pub fn resting_on(framing: Framing, layout: &Layout) -> Self {
        let pose = match framing {
            Framing::Whole => Self { x: BOARD / 2.0, y: BOARD / 2.0, span: WHOLE_SPAN },
            Framing::Grid(grid) => {
                let (row, column) = grid.origin();
                let span = if grid == Grid::Centre { CENTRE_SPAN } else { CORNER_SPAN };
                Self { x: column as f64 + 4.5, y: row as f64 + 4.5, span }
            }
            Framing::Free(saved) => {
                let (x, y) = saved.centre();
                Self { x, y, span: saved.cells_across().clamp(CLOSEST_SPAN, WHOLE_SPAN) }
            }
            Framing::Cells(cells) => {
                let [(x, width), (y, height)] = extent(cells);
                if layout.in_characters {
                    let span = (width.max(height) + 0.5).clamp(CENTRE_SPAN, WHOLE_SPAN);
                    return Self { x, y, span }.on_board(layout);
                }
                // A panel may leave a low window, in which a long row of cells still fits.
                let window = layout.window;
                let size = (window.width / (width + 0.5)).min(window.height / (height + 0.5));
                let size = size.min(window.width.min(window.height * 1.5) / MARKS_SPAN).max(1.0);
                Self { x, y, span: (window.shorter_side() / size).min(WHOLE_SPAN) }
            }
        };
        pose.on_board(layout)
    }

    /// Whether notes can be read in a view that holds all these cells. One grid always can be.
    pub fn can_read(cells: CellSet, layout: &Layout) -> bool {
        let side = Self::resting_on(Framing::Cells(cells), layout).cell_size(layout).0;
        extent(cells).iter().all(|&(_, length)| length <= 9.0)
            || !layout.in_characters && side >= READABLE_CELL
    }

    /// Slides the pose so that the window shows no more than it must beyond the board's edges.
    fn on_board(self, layout: &Layout) -> Self {
        let (cell_width, cell_height) = self.cell_size(layout);
        let edge = if layout.in_characters { 0.0 } else { EDGE };
        let slide = |centre: f64, visible: f64| {
            let reach = (visible / 2.0 - edge).min(BOARD / 2.0);
            centre.clamp(reach, BOARD - reach)
        };
        Self {
            x: slide(self.x, layout.window.width / cell_width),
            y: slide(self.y, layout.window.height / cell_height),
            ..self
        }
    }

    fn cell_size(self, layout: &Layout) -> (f64, f64) {
        let window = layout.window;
        match layout.in_characters {
            false => {
                let side = (window.shorter_side() / self.span).max(1.0);
                (side, side)
            }
            true => {
                let room = window.height.min(window.width / 3.0);
                let rows = (room / self.span.round()).floor();
                // A grid gives up its peeking neighbours before it gives up its notes.
                let least = if self.span <= CENTRE_SPAN && room >= 18.0 { 2.0 } else { 1.0 };
                (3.0 * rows.max(least), rows.max(least))
            }
        }
    }

    pub fn camera(self, layout: &Layout) -> Camera {
        let (cell_width, cell_height) = self.cell_size(layout);
        let (x, y) = layout.window.centre();
        let (x, y) = (x - self.x * cell_width, y - self.y * cell_height);
        match layout.in_characters {
            false => Camera { x, y, cell_width, cell_height },
            true => Camera { x: x.round(), y: y.round(), cell_width, cell_height },
        }
    }

    /// The pose that keeps the same point of the board under the fingers.
    pub fn following(self, gesture: Gesture, layout: &Layout) -> Self {
        let (centre_x, centre_y) = layout.window.centre();
        let (x, y) = (gesture.x - centre_x, gesture.y - centre_y);
        let (width, height) = self.cell_size(layout);
        let held = (self.x + (x - gesture.dx) / width, self.y + (y - gesture.dy) / height);
        let closest = if !layout.in_characters { CLOSEST_SPAN * 0.9 } else { CORNER_SPAN * 0.75 };
        let span = (self.span / gesture.scale).clamp(closest, WHOLE_SPAN * 1.1);
        let (width, height) = Self { span, ..self }.cell_size(layout);
        Self { x: held.0 - x / width, y: held.1 - y / height, span }.on_board(layout)
    }

    /// The pose that puts the board where a camera has it, in another layout.
    pub fn matching(camera: Camera, layout: &Layout) -> Self {
        let ((x, y), size) = (layout.window.centre(), camera.cell_width);
        Self {
            x: (x - camera.x) / size,
            y: (y - camera.y) / size,
            span: layout.window.shorter_side() / size,
        }
    }

    /// The two grids that share a corner grid's box.
    pub fn of_pair(corner: Grid) -> CameraPose {
        let middle = |origin: usize| (origin + 6) as f64 / 2.0 + 4.5;
        let (row, column) = corner.origin();
        CameraPose::new(middle(column), middle(row), 15.0 + 2.0 * EDGE)
    }

    pub fn saved(self) -> CameraPose {
        CameraPose::new(self.x, self.y, self.span)
    }

    /// Closer in by a factor, about the window's centre.
    pub fn zoomed(self, factor: f64) -> Self {
        Self { span: self.span / factor, ..self }
    }

    /// Whether the cell is far enough inside the window for its digit to be read.
    pub fn shows(self, cell: Cell, layout: &Layout) -> bool {
        let area = self.camera(layout).area_of(cell);
        let inside =
            |share| layout.window.contains(area.spot(share, share).0, area.spot(share, share).1);
        if layout.in_characters { inside(0.0) && inside(0.99) } else { inside(0.3) && inside(0.7) }
    }

    /// Slides no further than it takes to show a cell.
    pub fn showing(self, cell: Cell, layout: &Layout) -> Self {
        if self.shows(cell, layout) {
            return self;
        }
        let (width, height) = self.cell_size(layout);
        let slide = |centre: f64, place: usize, visible: f64| {
            let (middle, reach) = (place as f64 + 0.5, (visible / 2.0 - 1.0).max(0.0));
            centre.clamp(middle - reach, middle + reach)
        };
        let x = slide(self.x, cell.column(), layout.window.width / width);
        let y = slide(self.y, cell.row(), layout.window.height / height);
        Self { x, y, ..self }.on_board(layout)
    }

    /// Where a flick at this speed would carry it.
    fn flicked(self, speed: (f64, f64), layout: &Layout) -> Self {
        let (width, height) = self.cell_size(layout);
        let (x, y) = (speed.0 * FLICK_SECONDS / width, speed.1 * FLICK_SECONDS / height);
        Self { x: self.x - x, y: self.y - y, ..self }
    }

    /// The grid whose view is nearest, and how many cells away that is.
    fn nearest_grid(self, layout: &Layout) -> (Grid, f64) {
        let distances = Grid::ALL.map(|grid| {
            // Compared at this zoom, where the board's edges may keep a grid from the centre.
            let resting = Self::resting_on(Framing::Grid(grid), layout);
            let pose = Self { span: self.span, ..resting }.on_board(layout);
            (grid, (pose.x - self.x).hypot(pose.y - self.y))
        });
        distances.into_iter().min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or(distances[0])
    }

    pub fn towards(self, goal: Self, share: f64) -> Self {
        let mix = |from: f64, to: f64| from + (to - from) * share;
        Self { x: mix(self.x, goal.x), y: mix(self.y, goal.y), span: mix(self.span, goal.span) }
    }
}

/// The middle and the length of some cells, across and then down.
fn extent(cells: CellSet) -> [(f64, f64); 2] {
    [Cell::column, Cell::row].map(|along| {
        let places = cells.iter().map(along);
        let (first, last) = (places.clone().min().unwrap_or(0), places.max().unwrap_or(0));
        ((first + last + 1) as f64 / 2.0, (last - first + 1) as f64)
    })
}

impl Camera {
    pub(crate) fn area_of(self, cell: Cell) -> Area {
        let (across, down) = (cell.column() as f64, cell.row() as f64);
        let (x, y) = (self.x + across * self.cell_width, self.y + down * self.cell_height);
        Area::new(x, y, self.cell_width, self.cell_height)
    }

    pub(crate) fn cell_at(self, x: f64, y: f64) -> Option<Cell> {
        let (row, column) = ((y - self.y) / self.cell_height, (x - self.x) / self.cell_width);
        if row < 0.0 || column < 0.0 { None } else { Cell::at(row as usize, column as usize) }
    }
}

/// Where the camera comes to rest when fingers lift, and the grid that is nearest there.
pub(crate) fn settle(
    held: Pose,
    speed: (f64, f64),
    was_zoomed: bool,
    layout: &Layout,
) -> (Framing, Grid) {
    let thrown = held.flicked(speed, layout);
    if layout.in_characters {
        // A short pinch is enough to change the zoom, in either direction.
        let threshold = if was_zoomed { CENTRE_SPAN * 1.2 } else { WHOLE_SPAN / 1.2 };
        let (grid, _) = thrown.nearest_grid(layout);
        return (if held.span > threshold { Framing::Whole } else { Framing::Grid(grid) }, grid);
    }
    let pose = Pose::resting_on(Framing::Free(thrown.saved()), layout);
    let (grid, distance) = pose.nearest_grid(layout);
    let zoom = pose.span / Pose::resting_on(Framing::Grid(grid), layout).span;
    let framing = match pose.span {
        span if span > WHOLE_SPAN * 0.94 => Framing::Whole,
        _ if distance < 0.8 && (0.92..1.09).contains(&zoom) => Framing::Grid(grid),
        _ => Framing::Free(pose.saved()),
    };
    (framing, grid)
}
