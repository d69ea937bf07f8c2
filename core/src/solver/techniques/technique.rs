//! The names and tiers of the techniques.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::words::{Text, say};

/// A way to place a digit or rule one out without guessing. Techniques sort easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Technique {
    /// A house has one place left for a digit.
    HiddenSingle,
    /// A cell has one candidate left.
    NakedSingle,
    /// A box's places for a digit lie on one line.
    Pointing,
    /// A line's places for a digit lie in one box.
    BoxLineReduction,
    /// Two cells of a house have two candidates between them.
    NakedPair,
    /// Two digits have two places in a house between them.
    HiddenPair,
    /// Three cells of a house have three candidates between them.
    NakedTriple,
    /// Three digits have three places in a house between them.
    HiddenTriple,
    /// Two rows hold a digit in the same two columns, or the other way round.
    XWing,
    /// Either candidate of a cell forces one digit into one of two peers.
    XyWing,
    /// An XY-Wing whose middle cell may hold that digit too.
    XyzWing,
    /// Three rows hold a digit in the same three columns, or the other way round.
    Swordfish,
    /// Four cells of a house have four candidates between them.
    NakedQuad,
    /// Four digits have four places in a house between them.
    HiddenQuad,
    /// Two parallel lines have two places each for a digit, and one place of each is level with the
    /// other. Hints teach it, but no grade rests on it.
    Skyscraper,
    /// A row and a column have two places each for a digit, and one place of each is in the same
    /// box. Hints teach it, but no grade rests on it.
    TwoStringKite,
    /// Two cells have the same two candidates, and see a house's only two places for one of them.
    /// Hints teach it, but no grade rests on it.
    WWing,
    /// A digit's either-or places, followed from house to house.
    SimpleColouring,
    /// Cells of two candidates, each forcing the next.
    XyChain,
}

impl Technique {
    /// Those that grade a puzzle, easiest first. Puzzle codes depend on this list.
    pub(crate) const ALL: [Self; 16] = [
        Self::HiddenSingle,
        Self::NakedSingle,
        Self::Pointing,
        Self::BoxLineReduction,
        Self::NakedPair,
        Self::HiddenPair,
        Self::NakedTriple,
        Self::HiddenTriple,
        Self::XWing,
        Self::XyWing,
        Self::XyzWing,
        Self::Swordfish,
        Self::NakedQuad,
        Self::HiddenQuad,
        Self::SimpleColouring,
        Self::XyChain,
    ];

    /// Those that hints teach, easiest first: three more spare the player many a chain.
    pub(crate) const TAUGHT: [Self; 19] = [
        Self::HiddenSingle,
        Self::NakedSingle,
        Self::Pointing,
        Self::BoxLineReduction,
        Self::NakedPair,
        Self::HiddenPair,
        Self::NakedTriple,
        Self::HiddenTriple,
        Self::XWing,
        Self::XyWing,
        Self::XyzWing,
        Self::Swordfish,
        Self::NakedQuad,
        Self::HiddenQuad,
        Self::Skyscraper,
        Self::TwoStringKite,
        Self::WWing,
        Self::SimpleColouring,
        Self::XyChain,
    ];

    /// From 1, for singles, to 4.
    pub const fn tier(self) -> u8 {
        match self {
            Self::HiddenSingle | Self::NakedSingle => 1,
            Self::Pointing | Self::BoxLineReduction | Self::NakedPair | Self::HiddenPair => 2,
            Self::NakedTriple | Self::HiddenTriple | Self::XWing | Self::XyWing => 3,
            Self::XyzWing
            | Self::Swordfish
            | Self::NakedQuad
            | Self::HiddenQuad
            | Self::Skyscraper
            | Self::TwoStringKite
            | Self::WWing
            | Self::SimpleColouring
            | Self::XyChain => 4,
        }
    }

    /// "Hidden single", "X-Wing".
    pub fn name(self) -> Text {
        match self {
            Self::HiddenSingle => say!("technique_hidden_single"),
            Self::NakedSingle => say!("technique_naked_single"),
            Self::Pointing => say!("technique_pointing"),
            Self::BoxLineReduction => say!("technique_box_line_reduction"),
            Self::NakedPair => say!("technique_naked_pair"),
            Self::HiddenPair => say!("technique_hidden_pair"),
            Self::NakedTriple => say!("technique_naked_triple"),
            Self::HiddenTriple => say!("technique_hidden_triple"),
            Self::XWing => say!("technique_x_wing"),
            Self::XyWing => say!("technique_xy_wing"),
            Self::XyzWing => say!("technique_xyz_wing"),
            Self::Swordfish => say!("technique_swordfish"),
            Self::NakedQuad => say!("technique_naked_quad"),
            Self::HiddenQuad => say!("technique_hidden_quad"),
            Self::Skyscraper => say!("technique_skyscraper"),
            Self::TwoStringKite => say!("technique_two_string_kite"),
            Self::WWing => say!("technique_w_wing"),
            Self::SimpleColouring => say!("technique_simple_colouring"),
            Self::XyChain => say!("technique_xy_chain"),
        }
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(f)
    }
}
