//! Something to press, and the event that it sends to its screen.

use super::icon::Icon;
use super::picture::Picture;
use crate::words::{Text, say};

/// How much a control should stand out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(rename_all = "snake_case"))]
pub enum Tone {
    /// As any other.
    Plain,
    /// What the player most likely wants next.
    Primary,
    /// It gives something up.
    Destructive,
    /// It works, but has little left to do: a digit that is all placed.
    Quiet,
}

/// Stands for a control's event once the view has left its screen, which keeps the event itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trigger {
    /// The event at this place among those of the screen's last view.
    Event(usize),
    /// Goes back, as the system's gesture does.
    Close,
}

/// A button, a switch or one option of a choice.
pub(crate) struct Control<E = Trigger> {
    /// Unique on its screen. Shells and scripts press by it, so it stays as long as its act does.
    pub id: String,
    pub label: Text,
    pub detail: Option<Text>,
    pub spoken: Text,
    pub icon: Option<Icon>,
    /// Stands in for the icon.
    pub thumbnail: Option<Picture>,
    pub tone: Tone,
    pub on: bool,
    /// Without one, the control is disabled.
    pub event: Option<E>,
    /// What holding it does, which a screen reader offers as an action.
    pub held: Option<Box<Self>>,
}

// Every screen builds many of these. Inlined, the larger builders would swell the site.
impl<E> Control<E> {
    #[inline(never)]
    pub fn new(id: impl Into<String>, label: Text, event: E) -> Self {
        Self::offered(id, label, Some(event))
    }

    /// A control whose id is also the key of its label.
    #[inline(never)]
    pub fn named(id: &str, event: E) -> Self {
        Self::new(id, say!(id), event)
    }

    /// A control that is disabled when there is no event.
    #[inline(never)]
    pub fn offered(id: impl Into<String>, label: Text, event: Option<E>) -> Self {
        Self {
            id: id.into(),
            spoken: label.clone(),
            label,
            detail: None,
            icon: None,
            thumbnail: None,
            tone: Tone::Plain,
            on: false,
            event,
            held: None,
        }
    }

    /// The same control with another kind of event. It is disabled if there is none.
    #[inline(never)]
    pub fn map<F>(self, convert: &impl Fn(E) -> Option<F>) -> Control<F> {
        let Self { id, label, detail, spoken, icon, thumbnail, tone, on, event, held } = self;
        let (event, held) = (event.and_then(convert), held.map(|held| held.map(convert).into()));
        Control { id, label, detail, spoken, icon, thumbnail, tone, on, event, held }
    }

    pub fn is_enabled(&self) -> bool {
        self.event.is_some()
    }

    /// Adds smaller text, which is spoken too.
    #[inline(never)]
    pub fn detail(self, detail: Text) -> Self {
        Self { spoken: Text::comma(self.spoken, detail.clone()), detail: Some(detail), ..self }
    }

    #[inline(never)]
    pub fn spoken(self, spoken: Text) -> Self {
        Self { spoken, ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub fn on(self, on: bool) -> Self {
        Self { on, ..self }
    }

    #[inline(never)]
    pub fn held(self, held: Option<Self>) -> Self {
        Self { held: held.map(Box::new), ..self }
    }
}
