//! What surrounds the board: the top line, the pad, the tools and the panel.

use super::canvas::{Anchor, Canvas, Font, Path};
use super::controls::ControlPainter;
use super::navigator;
use super::theme::Theme;
use crate::ui::area::{Area, Point};
use crate::ui::layout::{Slot, ems};
use crate::ui::picture::Picture;
use crate::ui::stage::Stage;
use crate::words::{Language, Text, say};

/// Its pictures are in the window's points.
pub(crate) struct StagePainter {
    pub theme: Theme,
    pub font_scale: f64,
    pub language: Language,
    pub size: Point,
}

impl StagePainter {
    pub(super) fn canvas(&self) -> Canvas {
        Canvas::new(self.size.0, self.size.1)
    }

    pub fn top_line(&self, stage: &Stage, clock: Option<Text>) -> Picture {
        let (mut canvas, area, line) = (self.canvas(), stage.layout.top_line, &stage.top_line);
        let parts =
            clock.into_iter().chain([line.tally.clone()]).filter(|part| !part.english.is_empty());
        let rest = parts.reduce(|clock, tally| say!("list_dot", clock, tally));
        let sized = |usual: f64, most| (usual * self.font_scale.max(0.85)).min(most);
        let mut write = |text: &Text, down, font, colour| {
            let anchor = Anchor::centred(area.spot(0.5, down), area.width - 8.0);
            canvas.text(colour, font, anchor, self.language.words(text));
        };
        let down = if rest.is_some() { 0.31 } else { 0.5 };
        write(&line.title, down, Font::bold(sized(17.0, 21.0)), self.theme.text);
        write(
            &rest.unwrap_or_default(),
            0.73,
            Font::regular(sized(13.0, 17.0)),
            self.theme.secondary_text,
        );
        canvas.finish()
    }

    /// A pill at the foot of the board's window.
    fn remark(&self, canvas: &mut Canvas, text: &Text, mut window: Area) {
        let (words, size) = (self.language.words(text), 14.0 * self.font_scale.clamp(1.0, 1.4));
        let strip = window.cut_bottom(2.0 * size + 8.0);
        let pill =
            strip.middle((ems(&words) * 1.06 * size + 28.0).min(strip.width - 4.0), 2.0 * size);
        canvas.fill(self.theme.text.faded(0.92), Path::rounded_box(pill, size));
        let anchor = Anchor::centred(pill.centre(), pill.width - 16.0);
        canvas.text(self.theme.background, Font::medium(size), anchor, words);
    }

    pub fn controls(&self, stage: &Stage, pressing: &[Point], focus: Option<&str>) -> Picture {
        let (mut canvas, theme) = (self.canvas(), &self.theme);
        if let Some(warning) = stage.layout.warning {
            canvas.fill(theme.danger.faded(0.12), Path::rounded_box(warning.inset(1.0), 12.0));
        }
        if let Some(panel) = stage.layout.panel {
            canvas.fill(theme.card, Path::rounded_box(panel.area.inset(1.0), 18.0));
            if let Some(colour) = stage.is_right.map(|is_right| theme.verdict(is_right)) {
                let edge = || Path::rounded_box(panel.area.inset(2.0), 17.0);
                canvas.fill(colour.faded(0.07), edge());
                canvas.stroke(colour, 2.0, edge());
            }
        }
        let painter = ControlPainter {
            theme,
            font_scale: self.font_scale,
            language: self.language,
            pencils: stage.pencils,
            current: stage.board.current,
        };
        for placed in &stage.controls {
            match (placed.slot, stage.layout.navigator) {
                (Slot::Focus(grid), Some(square)) => {
                    let label = self.language.words(&placed.control.label);
                    navigator::draw(
                        &mut canvas,
                        grid,
                        square,
                        label,
                        placed.control.on,
                        &stage.board,
                        theme,
                    );
                }
                _ => painter.draw(&mut canvas, placed),
            }
            if focus == Some(&placed.control.id) {
                canvas.stroke(theme.accent, 2.0, Path::rounded_box(placed.area.inset(1.5), 13.5));
            }
        }
        stage
            .remark
            .iter()
            .for_each(|remark| self.remark(&mut canvas, remark, stage.layout.board_area()));
        let pressed = pressing.iter().filter_map(|&(x, y)| stage.control_at(x, y));
        for placed in pressed.filter(|placed| placed.control.is_enabled()) {
            canvas.fill(theme.accent.faded(0.16), Path::rounded_box(placed.area.inset(3.0), 12.0));
        }
        canvas.finish()
    }
}
