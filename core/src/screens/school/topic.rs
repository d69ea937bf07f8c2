//! The course: what can be learned, in which order, and how far the player has got.

use crate::context::Context;
use crate::solver::Technique::{self, *};
use crate::words::{Text, say};

/// So many right answers mark a topic as learned.
pub(super) const LEARNED: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Topic {
    pub technique: Technique,
    /// Whether an answer must go through a shared box.
    pub across: bool,
    /// The seed of the lesson's example, chosen for a clear picture that agrees with the words.
    pub example: u64,
    /// The keys of the idea, for someone who has not met it, and of what to tap in practice.
    keys: [&'static str; 2],
    /// The pattern in little, as `paint::sketch` reads it.
    pub sketch: &'static str,
}

const fn topic(
    technique: Technique,
    example: u64,
    keys: [&'static str; 2],
    sketch: &'static str,
) -> Topic {
    Topic { technique, across: false, example, keys, sketch }
}

const fn across(
    technique: Technique,
    example: u64,
    keys: [&'static str; 2],
    sketch: &'static str,
) -> Topic {
    Topic { technique, across: true, example, keys, sketch }
}

/// The key of each chapter's heading, and its topics.
#[rustfmt::skip]
pub(super) const COURSE: [(&str, &[Topic]); 5] = [
    ("school_easy", &[
        topic(HiddenSingle, 20, ["idea_hidden_single", "task_hidden_single"], "----5./-12.../-3o.../-...../5...../......"),
        topic(NakedSingle, 24, ["idea_naked_single", "task_naked_single"], "123/4o6/789"),
        across(HiddenSingle, 14, ["idea_shared_boxes", "task_shared_boxes"], "....  /....  /5---../..o-../  .-../  .5.."),
    ]),
    ("school_normal", &[
        topic(Pointing, 6, ["idea_pointing", "task_pointing"], "---.../oo-x.x/---.../....../....../......"),
        topic(BoxLineReduction, 24, ["idea_box_line_reduction", "task_box_line_reduction"], "x...../oo----/.xx.../....../....../......"),
        topic(NakedPair, 0, ["idea_naked_pair", "task_naked_pair"], "P-x/-P-/x--"),
        topic(HiddenPair, 13, ["idea_hidden_pair", "task_hidden_pair"], "p--/---/--p"),
    ]),
    ("school_hard", &[
        topic(NakedTriple, 2, ["idea_naked_triple", "task_naked_triple"], "T-T/-x-/xT-"),
        topic(HiddenTriple, 23, ["idea_hidden_triple", "task_hidden_triple"], "t-t/---/-t-"),
        topic(XWing, 16, ["idea_x_wing", "task_x_wing"], "....x./-o--o-/.x..../....x./-o--o-/.x...."),
        topic(XyWing, 12, ["idea_xy_wing", "task_xy_wing"], "....../.b--c./.-..../.-..../.a..x./......"),
    ]),
    ("school_crazy", &[
        topic(Skyscraper, 23, ["idea_skyscraper", "task_skyscraper"], ".a.x-./.-..-./x-..d./.-..-./.-..-./.b..c."),
        topic(TwoStringKite, 8, ["idea_two_string_kite", "task_two_string_kite"], "--c--d/-...../b...../-...../-...../a....x"),
        topic(XyzWing, 12, ["idea_xyz_wing", "task_xyz_wing"], "---.../xb---c/a--.../....../....../......"),
        topic(WWing, 22, ["idea_w_wing", "task_w_wing"], "...-../a..b.x/...-../...-../x..c.d/...-.."),
        topic(Swordfish, 3, ["idea_swordfish", "task_swordfish"], "o-o---/x....x/--o--o/..x.../o----o/.....x"),
        topic(NakedQuad, 3, ["idea_naked_quad", "task_naked_quad"], "QxQ/---/QxQ"),
        topic(HiddenQuad, 14, ["idea_hidden_quad", "task_hidden_quad"], "q-q/---/q-q"),
        topic(SimpleColouring, 8, ["idea_simple_colouring", "task_simple_colouring"], "a...b./....../.....c/...e.d/....../x..f.."),
        topic(XyChain, 14, ["idea_xy_chain", "task_xy_chain"], "a....x/....../.b..c./....../....d./.....e"),
    ]),
    ("school_across", &[
        across(Pointing, 35, ["idea_pointing_across", "task_pointing_across"], "....  /....  /5---../..ooxx/  ..../  ...."),
        across(XyWing, 10, ["idea_wing_across", "task_wing_across"], "....  /....  /....../a-bx-c/  ..../  ...."),
        across(XyChain, 5, ["idea_chain_across", "task_chain_across"], "b..a  /....  /c.d..e/...x.f/  ..../  ...."),
    ]),
];

impl Topic {
    /// In the order of the course.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        COURSE.iter().flat_map(|(_, topics)| topics.iter().copied())
    }

    pub fn of(technique: Technique) -> Self {
        Self::all().find(|topic| topic.technique == technique).expect("each has a lesson")
    }

    /// The first topic after this one that is not learned, or else the first before it.
    pub fn following(self, cx: &Context) -> Option<Self> {
        let later = Self::all().skip_while(|&topic| topic != self);
        later.chain(Self::all()).find(|topic| !topic.is_learned(cx))
    }

    pub fn name(self) -> Text {
        match (self.across, self.technique) {
            (false, technique) => technique.name(),
            (true, HiddenSingle) => say!("shared_boxes"),
            (true, Pointing) => say!("pointing_across"),
            (true, XyWing) => say!("wing_across"),
            (true, _) => say!("chain_across"),
        }
    }

    /// Progress is stored under it, so it never changes.
    pub fn id(self) -> &'static str {
        self.keys[0].trim_start_matches("idea_")
    }

    pub fn idea(self) -> Text {
        say!(self.keys[0])
    }

    pub fn task(self) -> Text {
        say!(self.keys[1])
    }

    pub fn solved(self, cx: &Context) -> u32 {
        cx.store.preferences().count(&self.preference())
    }

    pub fn is_learned(self, cx: &Context) -> bool {
        self.solved(cx) >= LEARNED
    }

    /// "Solved: 1 of 3", and later "Solved: 7".
    pub fn progress(self, cx: &Context) -> Text {
        match self.solved(cx) {
            count @ ..LEARNED => say!("school_solved_of", count, LEARNED),
            count => say!("school_solved", count),
        }
    }

    pub fn count_solved(self, cx: &mut Context) {
        let count = self.solved(cx).saturating_add(1);
        cx.change_preferences(|preferences| preferences.set_count(&self.preference(), count));
    }

    fn preference(self) -> String {
        format!("school.{}", self.id())
    }
}
