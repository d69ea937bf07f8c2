//! What the coach says at the first two stages of a hint, which give no cell away.

use super::method::Method;
use super::names;
use crate::board::Grid;
use crate::solver::Technique;
use crate::words::{Text, say};

/// Which grid can move.
pub(super) fn nudge(grids: &[Grid]) -> Text {
    let acting = grids[0].name();
    if grids.len() == 1 {
        return say!("hint_nudge", acting);
    }
    say!("hint_nudge_spanning", acting, names::grids(&grids[1..]))
}

/// What the method's pattern is. A hidden single is what every player looks for anyway.
pub(super) fn pattern(method: Method) -> Option<Text> {
    use Technique::*;
    let sized = |key, size| Some(say!(key, names::size(size)));
    let technique = match method {
        Method::AlternatingChain => return Some(say!("hint_find_alternating_chain")),
        Method::Supposition => return Some(say!("hint_find_supposition")),
        Method::Graded(technique) => technique,
    };
    Some(say!(match technique {
        HiddenSingle => return None,
        NakedSingle => "hint_find_naked_single",
        Pointing => "hint_find_pointing",
        BoxLineReduction => "hint_find_box_line",
        NakedPair => return sized("hint_find_naked_subset", 2),
        NakedTriple => return sized("hint_find_naked_subset", 3),
        NakedQuad => return sized("hint_find_naked_subset", 4),
        HiddenPair => return sized("hint_find_hidden_subset", 2),
        HiddenTriple => return sized("hint_find_hidden_subset", 3),
        HiddenQuad => return sized("hint_find_hidden_subset", 4),
        XWing => return sized("hint_find_fish", 2),
        Swordfish => return sized("hint_find_fish", 3),
        XyWing => "hint_find_xy_wing",
        XyzWing => "hint_find_xyz_wing",
        Skyscraper => "hint_find_skyscraper",
        TwoStringKite => "hint_find_kite",
        WWing => "hint_find_w_wing",
        SimpleColouring => "hint_find_colouring",
        XyChain => "hint_find_xy_chain",
    }))
}
