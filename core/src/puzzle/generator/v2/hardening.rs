//! Turns corners that simple techniques solve into ones that need tier 4.
//!
//! Annealing rewards what singles and locked candidates achieve, so it never ends on a hard grid. But
//! hard grids lie nearby, a few exchanges of one given away.

use std::collections::BTreeSet;

use super::corner::{Corner, Search};
use super::gift::Offer;
use super::hardness::{Hardness, Quota};
use crate::puzzle::generator::cancel::Cancelled;
use crate::puzzle::generator::dice::Dice;
use crate::solver::Technique;
use crate::solver::marks::{Given, Marks};

/// How many givens are taken out to look for replacements, starting from one annealed corner.
const STEPS: u32 = 200;
/// A step takes about as long as this many exchanges of annealing.
const STEP_COST: u32 = 8;
/// Added to a corner's rank for each mark that its gift lacks, and for each step spent on it.
const RANK_OF_SHORTFALL: u32 = 100;
const RANK_OF_STEP: u32 = 10;

/// With a surplus above this, one more given almost never leaves one solution.
const HOPELESS_WITHOUT_A_GIVEN: u32 = 150;
/// The same for a grid that has all its givens.
const HOPELESS: u32 = 110;
/// This many grids are solved however hopeless, since their solutions rule out other givens.
const PROBES: u32 = 6;

/// A corner whose givens are being exchanged, from the last to the first.
struct Lead {
    /// The lowest is followed first.
    rank: u32,
    givens: Vec<Given>,
    untried: usize,
}

/// Corners that each have a wall, and that meet the quota together. None if patience runs out.
pub(super) fn hard_corners(
    search: &mut Search,
    count: usize,
    quota: Quota,
    ceiling: Technique,
) -> Result<Option<Vec<Corner>>, Cancelled> {
    let mut corners: Vec<Corner> = Vec::new();
    while corners.len() < count || quota.distance(sum(&corners)) > 0 {
        // The weakest must defend its place. Until there are enough, each place counts on its share.
        let without = |n: usize| sum(&corners[..n]) + sum(&corners[n + 1..]);
        let weakest = (0..corners.len()).min_by_key(|&n| quota.distance(without(n)));
        let weakest = weakest.filter(|_| corners.len() == count);
        let others = weakest.map_or_else(
            || (corners.len() + 1..count).fold(sum(&corners), |sum, _| sum + quota.share(count)),
            without,
        );
        let distance = |own: Hardness| quota.distance(others + own) + quota.distance_of_one(own);

        let Some(easy) = search.anneal()? else { return Ok(None) };
        let hard = harden(search, easy, ceiling, distance)?;
        let Some(hard) = hard.filter(|hard| quota.distance_of_one(hard.hardness) == 0) else {
            continue;
        };
        match weakest {
            None => corners.push(hard),
            Some(n) if distance(hard.hardness) < distance(corners[n].hardness) => corners[n] = hard,
            Some(_) => {}
        }
    }
    Ok(Some(corners))
}

fn sum(corners: &[Corner]) -> Hardness {
    corners.iter().fold(Hardness::default(), |sum, corner| sum + corner.hardness)
}

/// Spreads out from an easy corner, best first. Of the corners met that have the gift and a wall,
/// returns that with the least `distance`.
fn harden(
    search: &mut Search,
    easy: Corner,
    ceiling: Technique,
    distance: impl Fn(Hardness) -> u32,
) -> Result<Option<Corner>, Cancelled> {
    let (mut best, mut least) = (None, u32::MAX);
    let mut seen = BTreeSet::new();
    let untried = easy.givens.len();
    let mut leads = vec![Lead { rank: distance(easy.hardness), givens: easy.givens, untried }];
    for _ in 0..STEPS {
        let open = leads.iter_mut().rev().filter(|lead| lead.untried > 0);
        let Some(lead) = open.min_by_key(|lead| lead.rank) else { break };
        if least == 0 || !search.spend(STEP_COST)? {
            break;
        }
        (lead.rank, lead.untried) = (lead.rank + RANK_OF_STEP, lead.untried - 1);
        let mut others = lead.givens.clone();
        let old = others.remove(lead.untried);

        let mut offer = None;
        for (given, marks) in completions(&search.marks(&others), search.dice) {
            let givens = [&others[..], &[given]].concat();
            if given != old
                && seen.insert(sorted(&givens))
                && let Some(hardness) = Hardness::of(marks, ceiling)
            {
                let offer = offer.get_or_insert_with(|| Offer::new(search.aim.gift, &others));
                let (shortfall, distance) = (offer.shortfall(given), distance(hardness));
                if shortfall == 0 && hardness.walls > 0 && distance < least {
                    (best, least) = (Some(Corner { givens: givens.clone(), hardness }), distance);
                }
                // The new given comes last, and taking that out again would lead nowhere new.
                let rank = distance + RANK_OF_SHORTFALL * shortfall;
                leads.push(Lead { rank, givens, untried: others.len() });
            }
        }
    }
    Ok(best)
}

fn sorted(givens: &[Given]) -> Vec<Given> {
    let mut givens = givens.to_vec();
    givens.sort_by_cached_key(|&given| given);
    givens
}

/// Most of the givens that leave these marks one solution, each with the marks that it leaves.
fn completions(marks: &Marks, dice: &mut Dice) -> Vec<(Given, Marks)> {
    let mut found = Vec::new();
    if marks.surplus() > HOPELESS_WITHOUT_A_GIVEN {
        return found;
    }
    let mut choices = marks.open_marks(|given| given);
    // A given that two solutions share cannot tell them apart, which rules out most unseen.
    let (mut promising, mut known, mut solved) = (*marks, Vec::<Marks>::new(), 0);
    while let Some(given) = dice.take(&mut choices) {
        let tried = promising.allows(given).then(|| marks.with(given)).flatten();
        let Some(tried) = tried.filter(|tried| solved < PROBES || tried.surplus() <= HOPELESS)
        else {
            continue;
        };
        solved += 1;
        let solutions = tried.solutions().unwrap_or_default();
        if solutions.len() == 1 {
            found.push((given, tried));
        }
        for solution in solutions {
            if !known.iter().any(|other| other.is_within(&solution)) {
                known.iter().for_each(|other| promising.rule_out_shared(other, &solution));
                known.push(solution);
            }
        }
    }
    found
}
