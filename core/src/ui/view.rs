//! All that a screen shows.

use super::control::{Control, Trigger};
use super::sheet::Sheet;
use super::stage::Stage;

/// `E` is the screen's event, which each of its controls carries.
pub(crate) enum View<E = Trigger> {
    Sheet(Box<Sheet<E>>),
    Stage(Box<Stage<E>>),
}

impl<E> From<Sheet<E>> for View<E> {
    fn from(sheet: Sheet<E>) -> Self {
        Self::Sheet(sheet.into())
    }
}

impl<E> From<Stage<E>> for View<E> {
    fn from(stage: Stage<E>) -> Self {
        Self::Stage(stage.into())
    }
}

impl<E> View<E> {
    // Out of line, the screens' copies are nearly alike, and compress to little.
    #[inline(never)]
    pub fn map<F>(self, convert: &impl Fn(E) -> Option<F>) -> View<F> {
        match self {
            Self::Sheet(sheet) => sheet.map(convert).into(),
            Self::Stage(stage) => stage.map(convert).into(),
        }
    }

    pub fn stage(&self) -> Option<&Stage<E>> {
        match self {
            Self::Stage(stage) => Some(stage),
            Self::Sheet(_) => None,
        }
    }

    pub fn sheet(&self) -> Option<&Sheet<E>> {
        match self {
            Self::Sheet(sheet) => Some(sheet),
            Self::Stage(_) => None,
        }
    }

    /// The control with this id, which may be what holding another does.
    pub fn control(&self, id: &str) -> Option<&Control<E>> {
        let placed = self.stage().into_iter().flat_map(|stage| &stage.controls);
        let shown =
            self.sheet().into_iter().flat_map(Sheet::controls).chain(placed.map(|it| &it.control));
        shown.flat_map(|it| [it].into_iter().chain(it.held.as_deref())).find(|it| it.id == id)
    }
}
