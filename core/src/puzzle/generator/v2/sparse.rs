//! Crazy and Einstein: the corners first, then a centre that relies on them.

use super::corner::{self, Corner};
use super::crossing::Twins;
use super::exchange::promising_solution;
use super::plan::Plan;
use super::pose::{Pose, poses};
use super::{centre, hardening};
use crate::board::Board;
use crate::puzzle::generator::cancel::{Cancel, Cancelled};
use crate::puzzle::generator::demands::Demands;
use crate::puzzle::generator::dice::Dice;
use crate::puzzle::generator::draft::Draft;
use crate::puzzle::level::Level;
use crate::solver::{Bands, Solutions, solve};

/// How many centres are searched for one set of hard corners.
const CENTRES: u32 = 3;
/// How many solved centres may miss the level's demands before another is searched.
const MISSES: u32 = 30;
/// How many solutions of the centre are tried against a corner that should cross it.
const CROSSING_TRIES: u32 = 10;

/// All that is settled before the centre has givens.
struct Setting {
    solution: Board,
    /// The cells of the centre that only a pattern across two grids can decide.
    twinned: Bands,
    /// For each place, the poses that its corner may take.
    poses: [Vec<Pose>; 4],
}

pub(super) fn find(
    level: Level,
    plan: &Plan,
    dice: &mut Dice,
    cancel: Cancel,
) -> Result<Option<Draft>, Cancelled> {
    let count = if plan.crossing_corner.is_empty() { 4 } else { 3 };
    let mut search = corner::Search::new(plan.hard_corner, dice, cancel);
    let found = hardening::hard_corners(&mut search, count, plan.quota, plan.ceiling)?;
    let Some(mut corners) = found else { return Ok(None) };

    for _ in 0..CENTRES {
        dice.shuffle(&mut corners);
        let setting = if count == 4 {
            let solution = promising_solution(dice);
            let poses = std::array::from_fn(|place| poses(&corners[place], place, &solution));
            Some(Setting { solution, twinned: Bands::EMPTY, poses })
        } else {
            with_crossing(&corners, plan, dice, cancel)?
        };
        if let Some(setting) = setting
            && let Some(draft) = complete(&setting, level, plan, dice, cancel)?
        {
            return Ok(Some(draft));
        }
    }
    Ok(None)
}

/// Adds to three corners a fourth, and a centre whose twins only a pattern across the two can part.
fn with_crossing(
    hard: &[Corner],
    plan: &Plan,
    dice: &mut Dice,
    cancel: Cancel,
) -> Result<Option<Setting>, Cancelled> {
    for &aim in &plan.crossing_corner {
        let mut search = corner::Search::new(aim, dice, cancel);
        while let Some(crossing) = search.anneal()? {
            for _ in 0..CROSSING_TRIES {
                cancel.check()?;
                let solution = promising_solution(search.dice);
                let Some(twins) = search.dice.take(&mut Twins::of(&solution)) else { continue };
                let mut corners: Vec<&Corner> = hard.iter().collect();
                corners.insert(twins.place, &crossing);
                let poses: [Vec<Pose>; 4] = std::array::from_fn(|place| {
                    let mut poses = poses(corners[place], place, &solution);
                    poses.retain(|pose| twins.allow(pose, place, plan.ceiling));
                    poses
                });
                if !poses.iter().any(Vec::is_empty) {
                    return Ok(Some(Setting { solution, twinned: twins.cells(), poses }));
                }
            }
        }
    }
    Ok(None)
}

/// Searches the centre's givens, and goes on from one solved centre to the next until the whole
/// puzzle meets its level.
fn complete(
    setting: &Setting,
    level: Level,
    plan: &Plan,
    dice: &mut Dice,
    cancel: Cancel,
) -> Result<Option<Draft>, Cancelled> {
    let mut search = centre::Search::new(&setting.solution, setting.twinned, &setting.poses, dice);
    let mut misses = 0;
    for count in plan.centre_givens.clone() {
        search.grow_to(count);
        for _ in 0..plan.centre_patience {
            cancel.check()?;
            let Some(givens) = search.step() else { continue };
            if let Solutions::One(solution) = solve(&givens) {
                let draft = Draft { givens, solution: *solution };
                if Demands::of_version_2(level).are_met_by(&draft) {
                    return Ok(Some(draft));
                }
            }
            misses += 1;
            if misses == MISSES {
                return Ok(None);
            }
        }
    }
    Ok(None)
}
