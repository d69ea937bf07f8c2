//! Which step to teach.
//!
//! A hard position offers dozens of easy eliminations, and most change nothing that matters. So
//! the coach looks ahead, easiest steps first, until a digit can be placed, traces back which
//! eliminations that digit rests on, and teaches only those.

use super::deduction::Deduction;
use super::whereabouts::Extent;
use crate::board::{Cell, Digit, Grid, House, HouseKind};
use crate::solver::{Candidates, Pattern, Step, Technique, easiest_steps, shortest_proofs};

/// A way to the next digit.
pub(super) struct Route {
    /// Can be taken now.
    pub first: Deduction,
    /// How many eliminations come before the digit, or before the proof that uncovers it.
    eliminations: usize,
}

/// An elimination made while looking ahead.
struct Taken {
    step: Step,
    /// Steps of one round were found together, so none rests on another.
    round: usize,
    /// What no earlier step had removed.
    removed: Vec<(Cell, Digit)>,
}

pub(super) fn best(
    routes: Vec<Route>,
    candidates: &Candidates,
    prefer: Option<Grid>,
) -> Option<Deduction> {
    let best = routes.into_iter().min_by_key(|Route { first, eliminations }| {
        let elsewhere = !Extent::of(first, candidates).acting_grids().any(|g| Some(g) == prefer);
        let technique = first.method().technique();
        (
            *eliminations,
            technique.map(Technique::tier),
            elsewhere,
            technique,
            effort(first, candidates),
        )
    })?;
    let Deduction::Step(step) = best.first else { return Some(best.first) };
    // Found while looking ahead, the step may leave out candidates that are still there now.
    let mut fresh = step.technique.steps(candidates).into_iter();
    Some(Deduction::Step(fresh.find(|fresh| fresh.pattern == step.pattern).unwrap_or(step)))
}

/// One route for each of the singles that the easiest steps reach first. If they reach none, one
/// for each of the shortest proofs that go on from where they end.
pub(super) fn routes(candidates: &Candidates, techniques: &[Technique]) -> Vec<Route> {
    let mut ahead = candidates.clone();
    let mut taken = Vec::new();
    for round in 0.. {
        let mut steps = easiest_steps(&ahead, techniques);
        match steps.first().map(|step| step.technique) {
            None => break,
            Some(technique) if technique.tier() == 1 => {
                if technique == Technique::HiddenSingle {
                    steps.extend(Technique::NakedSingle.steps(&ahead));
                }
                return steps
                    .into_iter()
                    .map(|step| trace(Deduction::Step(step), &taken))
                    .collect();
            }
            Some(_) => {
                // A longer chain is taken only once the shorter ones have led to no digit.
                let shortest = steps.iter().map(Step::size).min();
                steps.retain(|step| Some(step.size()) == shortest);
            }
        }
        for step in steps {
            let removed = ahead.removed_by(&step.effect);
            ahead.apply(&step.effect);
            taken.push(Taken { step, round, removed });
        }
    }
    shortest_proofs(&ahead)
        .into_iter()
        .map(|proof| trace(Deduction::Proof(proof), &taken))
        .collect()
}

fn trace(goal: Deduction, taken: &[Taken]) -> Route {
    let goal_rests_on = |gone| match &goal {
        Deduction::Step(single) => rests_on(&single.pattern, gone),
        Deduction::Proof(proof) => proof.rests_on(gone),
    };
    let mut needed: Vec<&Taken> = Vec::new();
    for earlier in taken.iter().rev() {
        let later = || needed.iter().filter(|later| later.round > earlier.round);
        let is_needed = |&gone: &_| {
            goal_rests_on(gone) || later().any(|later| rests_on(&later.step.pattern, gone))
        };
        if earlier.removed.iter().any(is_needed) {
            needed.push(earlier);
        }
    }
    let first = needed.last().map_or(goal, |earliest| Deduction::Step(earliest.step.clone()));
    Route { first, eliminations: needed.len() }
}

/// Whether the pattern could fail if this candidate, which is gone, came back.
fn rests_on(pattern: &Pattern, (gone_from, gone): (Cell, Digit)) -> bool {
    let holds = |house: &House| house.cell_set().contains(gone_from);
    match pattern {
        Pattern::OnlyPlace { digit, house, .. } => gone == *digit && holds(house),
        Pattern::OnlyDigit { cell, .. } => gone_from == *cell,
        Pattern::Crossing { digit, within, across } => {
            gone == *digit && holds(within) && !holds(across)
        }
        Pattern::NakedSubset { cells, digits, .. } => {
            cells.contains(gone_from) && !digits.contains(gone)
        }
        Pattern::HiddenSubset { house, cells, digits } => {
            digits.contains(gone) && holds(house) && !cells.contains(gone_from)
        }
        Pattern::Fish { digit, within, across } => {
            gone == *digit && within.iter().any(holds) && !across.iter().any(holds)
        }
        Pattern::Wing { pivot, wings, .. } => gone_from == *pivot || wings.contains(&gone_from),
        Pattern::TwoLines { digit, lines, .. } => gone == *digit && lines.iter().any(holds),
        Pattern::WWing { link, house, cells: [start, .., end], .. } => {
            gone_from == *start || gone_from == *end || gone == *link && holds(house)
        }
        Pattern::Colouring { digit, chain } => {
            let sees_link = |link: &[Cell]| link.iter().all(|cell| cell.sees(gone_from));
            gone == *digit && chain.windows(2).any(sees_link)
        }
        Pattern::Chain { chain, .. } => chain.iter().any(|&(cell, _)| cell == gone_from),
    }
}

/// Orders the steps of one technique as a person finds them: a house's last cell, then a single
/// in a box, then one in a line; short chains before long; proofs with the fewest
/// candidates to check.
fn effort(deduction: &Deduction, candidates: &Candidates) -> usize {
    let step = match deduction {
        Deduction::Step(step) => step,
        Deduction::Proof(proof) => return proof.choices().map(|c| c.count(candidates)).sum(),
    };
    let Pattern::OnlyPlace { house, .. } = step.pattern else { return step.size() };
    let empty = house.cells().iter().filter(|&&cell| candidates.board()[cell].is_none()).count();
    if empty == 1 || house.kind() == HouseKind::Box { empty } else { 9 + empty }
}
