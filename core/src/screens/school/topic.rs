//! What can be learned, and how far the player has got with it.

use crate::context::Context;
use crate::solver::Technique;
use crate::words::{Text, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    SharedBoxes,
    Technique(Technique),
}

impl Topic {
    /// The shared boxes are taught by a single that needs two grids.
    pub(super) fn technique(self) -> Technique {
        match self {
            Self::SharedBoxes => Technique::HiddenSingle,
            Self::Technique(technique) => technique,
        }
    }

    pub fn name(self) -> Text {
        match self {
            Self::SharedBoxes => say!("shared_boxes"),
            Self::Technique(technique) => technique.name(),
        }
    }

    /// Progress is stored under it, so it never changes.
    pub fn id(self) -> &'static str {
        self.keys().0.trim_start_matches("idea_")
    }

    /// The idea, for someone who has not met it.
    pub(super) fn idea(self) -> Text {
        say!(self.keys().0)
    }

    /// What to tap in practice.
    pub(super) fn task(self) -> Text {
        say!(self.keys().1)
    }

    pub(super) fn solved(self, cx: &Context) -> u32 {
        cx.store.preferences().count(&self.preference())
    }

    pub(super) fn count_solved(self, cx: &mut Context) {
        let count = self.solved(cx).saturating_add(1);
        cx.change_preferences(|preferences| preferences.set_count(&self.preference(), count));
    }

    fn preference(self) -> String {
        format!("school.{}", self.id())
    }

    fn keys(self) -> (&'static str, &'static str) {
        use Technique::*;
        let Self::Technique(technique) = self else {
            return ("idea_shared_boxes", "task_shared_boxes");
        };
        match technique {
            HiddenSingle => ("idea_hidden_single", "task_hidden_single"),
            NakedSingle => ("idea_naked_single", "task_naked_single"),
            Pointing => ("idea_pointing", "task_pointing"),
            BoxLineReduction => ("idea_box_line_reduction", "task_box_line_reduction"),
            NakedPair => ("idea_naked_pair", "task_naked_pair"),
            HiddenPair => ("idea_hidden_pair", "task_hidden_pair"),
            NakedTriple => ("idea_naked_triple", "task_naked_triple"),
            HiddenTriple => ("idea_hidden_triple", "task_hidden_triple"),
            XWing => ("idea_x_wing", "task_x_wing"),
            XyWing => ("idea_xy_wing", "task_xy_wing"),
            XyzWing => ("idea_xyz_wing", "task_xyz_wing"),
            Swordfish => ("idea_swordfish", "task_swordfish"),
            NakedQuad => ("idea_naked_quad", "task_naked_quad"),
            HiddenQuad => ("idea_hidden_quad", "task_hidden_quad"),
            Skyscraper | TwoStringKite | SimpleColouring => {
                ("idea_simple_colouring", "task_simple_colouring")
            }
            WWing | XyChain => ("idea_xy_chain", "task_xy_chain"),
        }
    }
}
