//! Where the board goes on screen, and how a selection moves the view.

use crate::board::{Cell, CellSet, Grid};
use crate::context::Context;
use crate::game::Selection;
use crate::ui::camera::{Framing, Pose};
use crate::ui::layout::{Layout, Needs};
use crate::ui::travel::Aim;

/// Takes the screen's own needs, and adds those that every board has.
pub(crate) fn layout(needs: Needs, cx: &Context) -> Layout {
    let (warning, left_handed) = (cx.store.failure().is_some(), cx.store.settings().left_handed);
    Layout::new(&cx.viewport, Needs { warning, left_handed, ..needs })
}

/// The camera's aim for a selection.
pub(crate) fn aim(selection: Selection, layout: Layout) -> Aim {
    let (framing, movable) = (selection.framing(&layout), layout.can_zoom());
    Aim { layout, framing, movable, keep: selection.chosen, ripple: None }
}

impl Selection {
    pub(crate) fn framing(self, layout: &Layout) -> Framing {
        match self.pose.filter(|_| !layout.in_characters) {
            Some(pose) => Framing::Free(pose),
            None if self.zoomed && layout.can_zoom() => Framing::Grid(self.grid),
            None => Framing::Whole,
        }
    }

    pub(crate) fn zoomed_out(self) -> Self {
        Self { zoomed: false, pose: None, ..self }
    }

    pub(crate) fn zoomed_into(self, grid: Grid) -> Self {
        Self { grid, zoomed: true, pose: None, ..self.keeping(|cell| grid.contains(cell)) }
    }

    /// Takes the view to where fingers left it. `nearest` is the grid that is most in sight there.
    pub(crate) fn framed(self, framing: Framing, nearest: Grid, layout: &Layout) -> Self {
        let Framing::Free(pose) = framing else {
            return if framing == Framing::Whole {
                self.zoomed_out()
            } else {
                self.zoomed_into(nearest)
            };
        };
        let kept = self.keeping(|cell| Pose::resting_on(framing, layout).shows(cell, layout));
        let near = Self { grid: nearest, zoomed: true, pose: Some(pose), ..kept };
        Self { grid: kept.chosen.map_or(nearest, |cell| near.grid_for(cell)), ..near }
    }

    /// The corner grid that shares the view with the centre, if the view is of those two.
    pub(crate) fn pair_in_view(self) -> Option<Grid> {
        Grid::ALL
            .into_iter()
            .find(|&grid| grid != Grid::Centre && self.pose == Some(Pose::of_pair(grid)))
    }

    /// Frames the two grids of the shared box that is nearest.
    pub(crate) fn framing_pair(self) -> Self {
        let near = self.chosen.unwrap_or(self.grid.cell(4, 4));
        let corner = match (near.row() > 10, near.column() > 10) {
            (false, false) => Grid::TopLeft,
            (false, true) => Grid::TopRight,
            (true, false) => Grid::BottomLeft,
            (true, true) => Grid::BottomRight,
        };
        let kept = self.keeping(|cell| corner.contains(cell) || Grid::Centre.contains(cell));
        Self { pose: Some(Pose::of_pair(corner)), ..kept }
    }

    /// Takes the view back to where it was. A cell that was chosen since stays in sight.
    pub(crate) fn viewed_as(self, before: Self, layout: &Layout) -> Self {
        let back = Self { zoomed: before.zoomed, pose: before.pose, ..self };
        match self.chosen {
            Some(cell) if !Pose::resting_on(back.framing(layout), layout).shows(cell, layout) => {
                Self { pose: None, ..back }
            }
            Some(_) => back,
            None => Self { grid: before.grid, ..back },
        }
    }

    /// Where a tap on a cell takes the view.
    pub(crate) fn towards(self, cell: Cell, layout: &Layout) -> Self {
        match layout.zooms && self.framing(layout) == Framing::Whole {
            true => self.zoomed_into(cell.home()),
            false => Self { grid: self.grid_for(cell), ..self },
        }
    }

    /// Chooses one cell, and slides a free view as far as it takes to show it.
    ///
    /// A lit digit stays lit until the player chooses a cell with a digit of its own, which takes
    /// over. In digit-first entry it stays lit even then.
    pub(crate) fn choosing(self, cell: Cell, layout: &Layout, cx: &Context) -> Self {
        let blank = cx.game().is_some_and(|game| game.board()[cell].is_none());
        let held = self.held.filter(|_| blank || cx.store.settings().digit_first);
        let pose = self.pose.filter(|_| !layout.in_characters).map(|saved| {
            let pose = Pose::resting_on(Framing::Free(saved), layout);
            if pose.shows(cell, layout) { saved } else { pose.showing(cell, layout).saved() }
        });
        let (chosen, also_chosen) = (Some(cell), CellSet::EMPTY);
        Self { chosen, also_chosen, held, pose, grid: self.grid_for(cell), ..self }
    }

    /// Lets go of the other chosen cells, so that nothing goes into a cell unseen.
    pub(crate) fn keeping(self, wanted: impl Fn(Cell) -> bool) -> Self {
        let mut also_chosen: CellSet = self.cells().iter().filter(|&cell| wanted(cell)).collect();
        let chosen = self.chosen.filter(|&cell| wanted(cell)).or(also_chosen.iter().next());
        chosen.into_iter().for_each(|cell| also_chosen.remove(cell));
        Self { chosen, also_chosen, ..self }
    }

    /// The view follows the cell. From an outer grid, the way to any other is through the centre.
    fn grid_for(self, cell: Cell) -> Grid {
        let grid = [self.grid, Grid::Centre].into_iter().find(|grid| grid.contains(cell));
        grid.unwrap_or(cell.home())
    }
}
