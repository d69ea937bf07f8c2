//! What the window shows, gathered for painting.

use super::App;
use crate::paint::scene::{Motion, Scene};
use crate::screens::screen::Role;
use crate::settings::Switch;
use crate::ui::board::BoardView;
use crate::ui::stage::Stage;
use crate::ui::view::View;

impl App {
    /// The view that a question lies over. The clock has stopped, so a game's board is hidden.
    pub fn view_under_question(&self) -> Option<View> {
        let screen = self.is_asking().then(|| self.backdrop())?;
        let mut view = self.view_of(screen, self.stack.len() > 2);
        if let (View::Stage(stage), Role::Play) = (&mut view, screen.role()) {
            stage.board = BoardView::hidden();
        }
        Some(view)
    }

    pub fn motion(&self) -> Motion {
        Motion {
            pressing: self.fingers.pressing().collect(),
            glow: self.glow(),
            held: self.is_held(),
            gliding: self.is_gliding(),
        }
    }

    pub fn scene<'a>(&'a self, stage: &'a Stage, motion: Motion) -> Option<Scene<'a>> {
        let cx = &self.cx;
        Some(Scene {
            stage,
            style: cx.board_style(),
            viewport: cx.viewport,
            language: cx.language(),
            clock_ms: cx.played_ms(),
            warning: cx.store.failure().map(|failure| failure.text()),
            focus: self.focused().filter(|_| self.typing),
            motion,
            aim: self.aim()?,
            edge_marks: cx.wants(Switch::EdgeMarks),
        })
    }
}
