//! What each cell of a board seems to hold, before the rules are consulted.

use crate::centring;
use crate::grey::Grey;
use crate::network::{BLANK, CLASSES, PRINTED, TRAINED, TURNED, WRITTEN};
use crate::patch::{Outline, Patch, cut};
use crate::placing::Shape;
use crate::repair::likeliest;

/// One cell as the eye has it.
#[derive(Clone)]
pub(crate) struct Sighting {
    pub outline: Outline,
    pub patch: Patch,
    /// The chance of a blank, and then of each digit.
    pub chances: [f32; 10],
    /// The chance that its digit, if it has one, is printed.
    pub printed: f32,
}

impl Sighting {
    /// The likeliest digit, or 0 for a blank.
    pub fn digit(&self) -> u8 {
        likeliest(&self.chances)
    }

    /// The chance that [`Self::digit`] is right.
    pub fn certainty(&self) -> f32 {
        self.chances[usize::from(self.digit())]
    }
}

/// A patch with less ink than this is blank, and the network is spared it.
const NO_INK: f32 = 0.1;

/// How many cells vote on which way is up.
const VOTERS: usize = 32;

/// The board's cells, upright and in reading order.
pub(crate) fn look(grey: &Grey, outlines: Vec<Outline>, shape: Shape) -> Vec<Sighting> {
    let patches = cut(grey, &outlines);
    let (patches, outlines) =
        centring::closer(grey, &outlines, &patches).unwrap_or((patches, outlines));
    let turns = turns_to_upright(&patches);
    let mut cells: Vec<(Outline, Patch)> = outlines.into_iter().zip(patches).collect();
    for (outline, patch) in &mut cells {
        for _ in 0..turns {
            outline.place = (shape.side() - 1 - outline.place.1, outline.place.0);
            outline.corners.rotate_left(1);
            *patch = patch.turned();
        }
    }
    cells.sort_by_key(|(outline, _)| outline.place);

    let is_inked = |patch: &&Patch| patch.strength >= NO_INK;
    let inked: Vec<Patch> =
        cells.iter().map(|(_, patch)| patch).filter(is_inked).cloned().collect();
    let mut classes = TRAINED.classify(&inked).into_iter();
    let sightings = cells.into_iter().map(|(outline, patch)| {
        let blank = std::array::from_fn(|class| if class == BLANK { 1.0 } else { 1e-12 });
        let classes = is_inked(&&patch).then(|| classes.next()).flatten().unwrap_or(blank);
        let (printed, written) = (&classes[PRINTED..PRINTED + 9], &classes[WRITTEN..WRITTEN + 9]);
        let chances: [f32; 10] = std::array::from_fn(|digit| match digit {
            0 => classes[BLANK],
            _ => printed[digit - 1] + written[digit - 1],
        });
        let (total, digits): (f32, f32) = (chances.iter().sum(), chances[1..].iter().sum());
        let printed = printed.iter().sum::<f32>() / digits;
        Sighting { outline, patch, chances: chances.map(|chance| chance / total), printed }
    });
    sightings.collect()
}

fn turns_to_upright(patches: &[Patch]) -> usize {
    let inked: Vec<&Patch> = patches.iter().filter(|patch| patch.strength > 0.8).collect();
    let every = (inked.len() / VOTERS).max(1);
    let mut voters: Vec<Patch> = inked.into_iter().step_by(every).cloned().collect();
    let objections = [(); 4].map(|()| {
        let classes: Vec<[f32; CLASSES]> = TRAINED.classify(&voters);
        voters = voters.iter().map(Patch::turned).collect();
        classes.iter().map(|classes| classes[TURNED]).sum::<f32>()
    });
    (0..4).min_by(|&a, &b| objections[a].total_cmp(&objections[b])).unwrap_or(0)
}
