//! A screen with the board on it, laid out by the core.

use super::area::Area;
use super::board::BoardView;
use super::control::{Control, Trigger};
use super::layout::{Layout, Slot, window};
use super::photo::Photo;
use crate::words::Text;

pub(crate) struct Stage<E = Trigger> {
    pub layout: Layout,
    pub board: BoardView,
    /// It shows in place of the board.
    pub photo: Option<Photo>,
    pub top_line: TopLine,
    /// The words of the panel that stands in for the pad.
    pub panel: Option<PanelText>,
    /// Where the panel judges the player's work, whether that is right.
    pub is_right: Option<bool>,
    /// Whether the pad pencils, and should look it.
    pub pencils: bool,
    /// Words that show over the board for a moment. The app adds them.
    pub remark: Option<Text>,
    /// In reading order.
    pub controls: Vec<Placed<E>>,
}

pub(crate) struct TopLine {
    /// The time is read when the line is shown, so that a stage outlasts a second.
    pub shows_clock: bool,
    pub title: Text,
    pub tally: Text,
}

pub(crate) struct PanelText {
    pub title: Text,
    pub body: Text,
}

pub(crate) struct Placed<E = Trigger> {
    pub control: Control<E>,
    pub slot: Slot,
    pub area: Area,
}

impl<E> Stage<E> {
    /// Fills each of the layout's slots for which there is a control.
    pub fn new(
        layout: Layout,
        board: BoardView,
        top_line: TopLine,
        mut control: impl FnMut(Slot, &BoardView) -> Option<Control<E>>,
    ) -> Self {
        let controls = place(&layout, |slot| control(slot, &board));
        Self {
            layout,
            board,
            photo: None,
            top_line,
            panel: None,
            is_right: None,
            pencils: false,
            remark: None,
            controls,
        }
    }

    /// Of controls that overlap, the later lies on top.
    pub fn control_at(&self, x: f64, y: f64) -> Option<&Placed<E>> {
        self.controls.iter().rfind(|placed| placed.area.contains(x, y))
    }

    pub(super) fn map<F>(self, convert: &impl Fn(E) -> Option<F>) -> Stage<F> {
        let Self { layout, board, photo, top_line, panel, is_right, pencils, remark, controls } =
            self;
        let placed = |Placed { control, slot, area }: Placed<E>| Placed {
            control: control.map(convert),
            slot,
            area,
        };
        let controls = controls.into_iter().map(placed).collect();
        Stage { layout, board, photo, top_line, panel, is_right, pencils, remark, controls }
    }
}

fn place<E>(
    layout: &Layout,
    mut control: impl FnMut(Slot) -> Option<Control<E>>,
) -> Vec<Placed<E>> {
    let place = |&(slot, area)| Some(Placed { control: control(slot)?, slot, area });
    let mut controls: Vec<_> = layout.slots.iter().filter_map(place).collect();
    if let Some(room) = layout.tools {
        let is_tool =
            |placed: &&mut Placed<E>| room.contains(placed.area.centre().0, placed.area.centre().1);
        let tools: Vec<_> = controls.iter_mut().filter(is_tool).collect();
        window::two_rows(room, tools.len()).zip(tools).for_each(|(area, tool)| tool.area = area);
    }
    controls
}
