//! The kinds of step that a hint teaches.

use serde::Serialize;

use crate::solver::Technique;
use crate::words::{Text, say};

/// How a step is reasoned. In JSON it is a plain name, as a [`Technique`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Method {
    /// Either-or pairs of candidates, each clashing with the next. It is beyond tier 4.
    AlternatingChain,
    /// A candidate from which singles lead to a contradiction. It is beyond tier 4.
    Supposition,
    /// One of the techniques that have a tier.
    #[serde(untagged)]
    Graded(Technique),
}

impl Method {
    /// "X-Wing", "Alternating chain".
    pub fn name(self) -> Text {
        match self {
            Self::AlternatingChain => say!("method_alternating_chain"),
            Self::Supposition => say!("method_supposition"),
            Self::Graded(technique) => technique.name(),
        }
    }

    pub(crate) fn technique(self) -> Option<Technique> {
        match self {
            Self::AlternatingChain | Self::Supposition => None,
            Self::Graded(technique) => Some(technique),
        }
    }
}
