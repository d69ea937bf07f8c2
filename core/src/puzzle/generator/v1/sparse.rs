//! Crazy and Einstein: the centre is searched first, then each corner to fit it.
//!
//! The centre can be solved from its givens and the corners' promises, and each corner from its
//! givens and its shared box. At least one corner needs tier 4 even with that box known, so the
//! whole puzzle does.

use std::ops::RangeInclusive;

use super::annealing::Search;
use super::clue::{Clue, Promise, Role, deduce};
use crate::board::{Board, Grid};
use crate::puzzle::generator::cancel::{Cancel, Cancelled};
use crate::puzzle::generator::dice::Dice;
use crate::puzzle::generator::draft::Draft;
use crate::puzzle::generator::techniques;
use crate::solver::Candidates;
use crate::solver::Technique::{self, HiddenQuad, SimpleColouring, XyChain, XyzWing};
use crate::solver::marks::{CORNERS, Marks};

/// A grid that is still not found with this many givens over its aim ends the attempt.
const MOST_EXTRA_GIVENS: usize = 2;

/// The givens to try for in one grid, and the exchanges to spend before allowing one more.
#[derive(Clone, Copy)]
struct Aim {
    givens: usize,
    patience: u32,
}

struct Plan {
    /// The puzzle's hardest technique will be one of these.
    goal: RangeInclusive<Technique>,
    promises_per_corner: usize,
    centre: Aim,
    /// The last must reach the goal if no other happens to.
    corners: [Aim; 4],
}

/// From 74 to 79 givens, shared out evenly.
pub(super) fn crazy(dice: &mut Dice, cancel: Cancel) -> Result<Option<Draft>, Cancelled> {
    // Left to chance, nearly every puzzle would have an XY-Chain in one grid or another.
    let goal = match dice.below(5) {
        0 => XyzWing..=HiddenQuad,
        1 | 2 => SimpleColouring..=SimpleColouring,
        _ => XyChain..=XyChain,
    };
    let mut givens = [14, 14, 15, 15, 16];
    givens.iter_mut().take(dice.below(6)).for_each(|count| *count += 1);
    let [first, second, centre, third, last] =
        givens.map(|givens| Aim { givens, patience: 20_000 });
    let corners = [first, second, third, last];
    build(&Plan { goal, promises_per_corner: 3, centre, corners }, dice, cancel)
}

/// Each aim is the lowest that can be met in time: one given fewer takes about a hundred times as
/// long.
pub(super) fn einstein(dice: &mut Dice, cancel: Cancel) -> Result<Option<Draft>, Cancelled> {
    let corner = |patience| Aim { givens: 13, patience };
    let plan = Plan {
        goal: XyzWing..=XyChain,
        promises_per_corner: 5,
        centre: Aim { givens: 11, patience: 40_000 },
        corners: [corner(40_000), corner(40_000), corner(40_000), corner(20_000)],
    };
    build(&plan, dice, cancel)
}

fn build(plan: &Plan, dice: &mut Dice, cancel: Cancel) -> Result<Option<Draft>, Cancelled> {
    let (mut givens, mut centre) = (Board::default(), Board::default());

    let roles = (0..4).flat_map(|corner| vec![Role::Promised(corner); plan.promises_per_corner]);
    let mut search = Search::new(Grid::Centre, &givens, roles.collect(), dice, cancel);
    let Some(mut clues) = find(&mut search, plan.centre, Search::anneal)? else { return Ok(None) };
    drop_spare_promises(&mut clues);
    search.harden(&mut clues, &plan.goal)?;
    let solutions = deduce(&Marks::BLANK, &clues).and_then(|marks| marks.solutions());
    let Some([solved]) = solutions.as_deref() else { return Ok(None) };
    solved.write(&mut centre, Grid::Centre);
    write(&clues, Grid::Centre, &mut givens);

    let promises: Vec<Promise> = clues.into_iter().filter_map(Clue::promised).collect();
    let kept_by = |corner: Grid| -> Vec<Role> {
        let kept = promises.iter().filter(|promise| promise.corner() == corner);
        kept.copied().map(Role::Keeping).collect()
    };
    // The fewer its promises, the freer a corner is to become hard.
    let mut corners = CORNERS;
    dice.shuffle(&mut corners);
    corners.sort_by_cached_key(|&corner| std::cmp::Reverse(kept_by(corner).len()));

    let mut reached = false;
    for (corner, aim) in corners.into_iter().zip(plan.corners) {
        let mut search = Search::new(corner, &centre, kept_by(corner), dice, cancel);
        let found = find(&mut search, aim, |search| {
            while let Some(mut clues) = search.anneal()? {
                reached |= search.harden(&mut clues, &plan.goal)?;
                if reached || corner != corners[3] {
                    return Ok(Some(clues));
                }
            }
            Ok(None)
        })?;
        let Some(clues) = found else { return Ok(None) };
        write(&clues, corner, &mut givens);
    }

    let mut candidates = Candidates::new(&givens);
    candidates.advance_by(techniques::of_tier(4));
    Ok(Some(Draft { givens, solution: candidates.board().clone() }))
}

/// Makes the roles up to the aim with free givens, and adds one each time that patience runs out.
fn find<'a>(
    search: &mut Search<'a>,
    aim: Aim,
    mut method: impl FnMut(&mut Search<'a>) -> Result<Option<Vec<Clue>>, Cancelled>,
) -> Result<Option<Vec<Clue>>, Cancelled> {
    let keeping = search.roles.iter().filter(|role| matches!(role, Role::Keeping(_))).count();
    search.roles.extend(vec![Role::Free; aim.givens - keeping]);
    for _ in 0..=MOST_EXTRA_GIVENS {
        search.patience = aim.patience;
        if let Some(clues) = method(search)? {
            return Ok(Some(clues));
        }
        search.roles.push(Role::Free);
    }
    Ok(None)
}

/// Every promise slows its corner's search.
fn drop_spare_promises(clues: &mut Vec<Clue>) {
    for at in (0..clues.len()).rev() {
        let clue = clues.remove(at);
        let solved = || deduce(&Marks::BLANK, clues).is_some_and(|marks| marks.surplus() == 0);
        if clue.promised().is_none() || !solved() {
            clues.insert(at, clue);
        }
    }
}

fn write(clues: &[Clue], grid: Grid, board: &mut Board) {
    for given in clues.iter().filter_map(|clue| clue.given()) {
        board[given.spot.cell(grid)] = Some(given.digit);
    }
}
