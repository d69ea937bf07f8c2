//! Works out what is on screen, and which of it the shell has not been sent yet.

use super::rows;
use super::update::WindowContent;
use crate::app::App;
use crate::paint::scene::{Motion, Scene};
use crate::paint::theme::BoardStyle;
use crate::ui::area::Area;
use crate::ui::board::BoardView;
use crate::ui::picture::Picture;
use crate::ui::surface::{Surface, SurfaceId};

/// What the shell is showing.
#[derive(Default)]
pub(super) struct Sent {
    /// The app's revision, its motion, and whether it showed the focus. While they stay the same,
    /// nothing is built.
    source: Option<(u64, Motion, bool)>,
    /// The last content, without its surfaces' pictures.
    content: Option<WindowContent>,
    pictures: Vec<(SurfaceId, Picture)>,
    /// The board is compared before it is painted. A photo changes only with its place.
    board: Option<(BoardView, BoardStyle, Option<Area>)>,
}

impl Sent {
    /// The content, unless it is as it was.
    pub fn next(&mut self, app: &App, motion: Motion) -> Option<WindowContent> {
        let source = Some((app.revision, motion.clone(), app.typing));
        if std::mem::replace(&mut self.source, source) == self.source {
            return None;
        }
        let (cx, theme, covered) = (&app.cx, app.cx.theme(), app.view_under_question());
        let view = covered.as_ref().unwrap_or(app.view());
        let scene = view.stage().and_then(|stage| app.scene(stage, motion));
        let mut surfaces = self.surfaces(scene.as_ref());
        let pictures: Vec<_> = surfaces.iter_mut().map(|it| it.picture.take()).collect();
        let question = app.view().sheet().filter(|_| covered.is_some());
        let mut content = WindowContent {
            screen: app.backdrop().name().into(),
            depth: (app.depth() - usize::from(covered.is_some())) as i32,
            language: cx.language().tag().into(),
            dark: theme.dark,
            palette: theme.palette(),
            back_steps: app.back_steps() as i32,
            keep_screen_on: app.keeps_screen_on(),
            page: view.sheet().map(|sheet| rows::page(sheet, cx)),
            surfaces,
            warning: scene.as_ref().and_then(Scene::warning),
            panel: scene.as_ref().and_then(Scene::panel),
            question: question.map(|sheet| rows::page(sheet, cx)),
            focus: app.focused(),
        };
        if self.content.as_ref() == Some(&content) && pictures.iter().all(Option::is_none) {
            return None;
        }
        self.content = Some(content.clone());
        content.surfaces.iter_mut().zip(pictures).for_each(|(it, picture)| it.picture = picture);
        Some(content)
    }

    /// Each has its picture only if that is new.
    fn surfaces(&mut self, scene: Option<&Scene>) -> Vec<Surface> {
        let (board, before) = (self.board.take(), std::mem::take(&mut self.pictures));
        let Some(scene) = scene else { return Vec::new() };
        if !scene.viewport.is_terminal() {
            let photo = scene.stage.photo.as_ref().map(|_| scene.stage.layout.board_area());
            self.board = Some((scene.stage.board.clone(), scene.style, photo));
        }
        let mut surfaces = scene.surfaces(board != self.board);
        for surface in surfaces.iter_mut().filter(|surface| surface.id != SurfaceId::Board) {
            let Some(picture) = surface.picture.take() else { continue };
            let known = before.iter().any(|(id, last)| *id == surface.id && *last == picture);
            surface.picture = (!known).then(|| picture.clone());
            self.pictures.push((surface.id, picture));
        }
        surfaces
    }
}
