//! A whole stage as surfaces and captions.

use super::board;
use super::edges;
use super::photo;
use super::stage::StagePainter;
use super::theme::BoardStyle;
use crate::ui::area::{Area, Point};
use crate::ui::picture::Picture;
use crate::ui::stage::Stage;
use crate::ui::surface::{Caption, Surface, SurfaceId};
use crate::ui::travel::Aim;
use crate::ui::viewport::Viewport;
use crate::words::{Language, Text};

/// A stage, and all else that its looks depend on.
pub(crate) struct Scene<'a> {
    pub stage: &'a Stage,
    pub style: BoardStyle,
    pub viewport: Viewport,
    pub language: Language,
    pub clock_ms: u64,
    /// Why saving fails, if it does.
    pub warning: Option<Text>,
    /// The control that shows the keyboard's focus.
    pub focus: Option<String>,
    pub motion: Motion,
    /// Where the camera rests or is heading.
    pub aim: &'a Aim,
    pub edge_marks: bool,
}

/// What changes the looks of a stage while its view stays the same.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Motion {
    /// Where fingers are pressing on controls.
    pub pressing: Vec<Point>,
    /// Each cell's glow, while a ripple runs.
    pub glow: Option<Vec<u8>>,
    /// Whether fingers hold the camera.
    pub held: bool,
    pub gliding: bool,
}

impl Scene<'_> {
    /// The board's picture is the largest by far, so it is painted only when `with_board`.
    pub fn surfaces(&self, with_board: bool) -> Vec<Surface> {
        use SurfaceId::*;
        let Self { stage, style, viewport, motion, .. } = self;
        let window = stage.layout.board_area();
        let surface = |id, area, picture: Option<Picture>| Surface {
            id,
            area,
            follows_camera: stage.photo.is_none() && matches!(id, Board | Glow | Veil),
            picture,
        };
        if viewport.is_terminal() {
            return vec![surface(Board, window, None)];
        }
        let painter = StagePainter {
            theme: style.theme,
            font_scale: viewport.font_scale,
            language: self.language,
            size: (viewport.width, viewport.height),
        };
        let clock = stage.top_line.shows_clock.then(|| Text::clock(self.clock_ms));
        let controls = painter.controls(stage, &motion.pressing, self.focus.as_deref());
        // What is drawn for the camera's resting place would be wrong anywhere else.
        let (veiled, resting) =
            (stage.board.others_peek && !motion.held, !motion.held && !motion.gliding);
        let marks = Some(&stage.board).filter(|_| self.edge_marks);
        let (board, glow) = match &stage.photo {
            Some(it) => (
                with_board.then(|| photo::whole(painter.canvas(), it, window)),
                Some(photo::corners(painter.canvas(), it, window, &style.theme)),
            ),
            None => (
                with_board.then(|| board::picture(&stage.board, style)),
                motion.glow.as_ref().map(|glow| board::glow(glow, style)),
            ),
        };
        let others = [
            (Glow, window, glow),
            (Veil, window, veiled.then(|| board::veil(&stage.board, style))),
            (Edges, window, resting.then(|| edges::picture(self.aim, marks, &painter))),
            (TopLine, stage.layout.top_line, Some(painter.top_line(stage, clock))),
            (Controls, Area::new(0.0, 0.0, viewport.width, viewport.height), Some(controls)),
        ];
        let board = (Board, window, board);
        let shown = [board].into_iter().chain(others.into_iter().filter(|it| it.2.is_some()));
        shown.map(|(id, area, picture)| surface(id, area, picture)).collect()
    }

    /// The warning that saving fails.
    pub fn warning(&self) -> Option<Caption> {
        let (area, danger) = (self.stage.layout.warning?, self.style.theme.danger.bits());
        Some(Caption {
            area: area.middle(area.width - 16.0, area.height - 8.0),
            title: String::new(),
            body: self.language.words(self.warning.as_ref()?),
            size: 13.0 * self.viewport.font_scale.clamp(0.8, 2.0),
            title_colour: danger,
            body_colour: danger,
        })
    }

    /// The panel's words, if it has any.
    pub fn panel(&self) -> Option<Caption> {
        let text = self.stage.panel.as_ref()?;
        let place = self.stage.layout.panel.filter(|place| place.text_size > 0.0)?;
        let theme = &self.style.theme;
        Some(Caption {
            area: place.text_area,
            title: self.language.words(&text.title),
            body: self.language.words(&text.body),
            size: place.text_size,
            title_colour: self.stage.is_right.map_or(theme.accent, |it| theme.verdict(it)).bits(),
            body_colour: theme.text.bits(),
        })
    }
}
