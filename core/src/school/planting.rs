//! Strikes wrong candidates, so that a technique's pattern may appear.
//!
//! Most patterns are planted whole, since some, such as quads, hardly ever arise by chance.

use super::crossing::spans;
use super::dice::Dice;
use crate::board::{Board, Cell, CellSet, Digit, DigitSet, Grid, House};
use crate::solver::{Candidates, Technique};

/// How many shapes are tried for a wing or a chain. Trying one costs next to nothing.
const SHAPES: usize = 400;

pub(super) fn is_planted(technique: Technique) -> bool {
    use Technique::*;
    !matches!(technique, Pointing | BoxLineReduction | Skyscraper | TwoStringKite | WWing)
}

/// `across` asks for a pattern that no one grid holds.
pub(super) fn disturb(
    technique: Technique,
    across: bool,
    candidates: &mut Candidates,
    solution: &Board,
    dice: &mut Dice,
) {
    use Technique::*;
    let size = size(technique).unwrap_or_default();
    match technique {
        XWing | Swordfish => fish(size, candidates, solution, dice),
        NakedPair | NakedTriple | NakedQuad => subset(size, false, candidates, solution, dice),
        HiddenPair | HiddenTriple | HiddenQuad => subset(size, true, candidates, solution, dice),
        XyWing | XyzWing => {
            _ = (0..SHAPES)
                .find_map(|_| wing(technique == XyzWing, across, candidates, solution, dice))
        }
        XyChain => _ = (0..SHAPES).find_map(|_| chain(across, candidates, solution, dice)),
        SimpleColouring => _ = (0..SHAPES).find_map(|_| colouring(candidates, solution, dice)),
        _ => {
            let near = |cell: Cell| !across || cell.peers().iter().any(|peer| peer.is_shared());
            let open = Cell::all().filter(|&cell| candidates.of(cell).len() > 2 && near(cell));
            for cell in dice.pick(open, 6) {
                let wrong =
                    candidates.of(cell).iter().filter(|&digit| solution[cell] != Some(digit));
                candidates.eliminate(cell, dice.pick(wrong, 1).into_iter().collect());
            }
        }
    }
}

/// Leaves the pivot with x and y, and the wings with x and z, and y and z.
fn wing(
    pivot_keeps_z: bool,
    across: bool,
    candidates: &mut Candidates,
    solution: &Board,
    dice: &mut Dice,
) -> Option<()> {
    let [x, y, z] = dice.pick(Digit::all(), 3)[..] else { return None };
    let holding = |digits: &[Digit]| -> CellSet {
        let all = digits.iter().map(|&digit| candidates.cells_for(digit)).reduce(|a, b| a & b);
        let keeps_answer =
            |cell: &Cell| solution[*cell].is_some_and(|answer| digits.contains(&answer));
        all.unwrap_or(CellSet::EMPTY).iter().filter(keeps_answer).collect()
    };
    let middle = &[x, y, z][..2 + usize::from(pivot_keeps_z)];
    let pivot = dice.one(holding(middle).iter().filter(|cell| !across || cell.is_shared()))?;
    let first = dice.one((holding(&[x, z]) & pivot.peer_set()).iter())?;
    let second = dice.one((holding(&[y, z]) & pivot.peer_set()).iter())?;
    let losers = candidates.cells_for(z) & first.peer_set() & second.peer_set();
    let loser = dice
        .one(losers.iter().filter(|&cell| cell != pivot && (!pivot_keeps_z || cell.sees(pivot))))?;
    (first != second
        && !first.sees(second)
        && spans(CellSet::from_iter([pivot, first, second, loser])) == across)
        .then(|| {
            for (cell, kept) in [(pivot, middle), (first, &[x, z]), (second, &[y, z])] {
                candidates.eliminate(cell, !kept.iter().copied().collect::<DigitSet>());
            }
        })
}

/// Leaves each of four or five cells with its own answer and that of the cell before. The first has
/// that of the last.
fn chain(
    across: bool,
    candidates: &mut Candidates,
    solution: &Board,
    dice: &mut Dice,
) -> Option<()> {
    let digit = dice.one(Digit::all())?;
    let mut chain = vec![dice.one(candidates.cells_for(digit).iter())?];
    let links = 3 + dice.below(2);
    for link in 0..links {
        let next = chain[link].peer_set() & candidates.cells_for(solution[chain[link]]?);
        let fits = |&cell: &Cell| {
            let turns = !across || link != 1 || cell.is_shared();
            turns
                && !chain.contains(&cell)
                && (solution[cell] == Some(digit)) == (link + 1 == links)
        };
        chain.push(dice.one(next.iter().filter(fits))?);
    }
    let (first, last, cells) = (chain[0], *chain.last()?, CellSet::from_iter(chain.clone()));
    let mut before = digit;
    let loser = dice.one((candidates.seeing_both(digit, first, last) - cells).iter())?;
    if solution[first] == Some(digit) || spans(cells | CellSet::only(loser)) != across {
        return None;
    }
    for cell in chain {
        let own = solution[cell]?;
        candidates.eliminate(cell, !DigitSet::from_iter([before, own]));
        before = own;
    }
    Some(())
}

/// Makes three houses in a row into pairs, each of the digit's right place and a wrong one.
fn colouring(candidates: &mut Candidates, solution: &Board, dice: &mut Dice) -> Option<()> {
    let digit = dice.one(Digit::all())?;
    let places = candidates.cells_for(digit);
    let mut chain = vec![dice.one(places.iter())?];
    let mut struck = CellSet::EMPTY;
    for link in 0..3 {
        let last = chain[link];
        let house = dice.one(last.houses().iter().copied())?.cell_set();
        let is_right = |cell: Cell| solution[cell] == Some(digit);
        let next = dice.one(
            (house & places)
                .iter()
                .filter(|&cell| is_right(cell) != is_right(last) && !chain.contains(&cell)),
        )?;
        struck = struck | (house - CellSet::from_iter([last, next]));
        chain.push(next);
    }
    let loser = dice.one(((places & chain[0].peer_set() & chain[3].peer_set()) - struck).iter())?;
    let is_whole = chain.iter().all(|&cell| !struck.contains(cell) && cell != loser);
    is_whole
        .then(|| struck.iter().for_each(|cell| candidates.eliminate(cell, DigitSet::only(digit))))
}

/// How many cells a subset has, or how many lines a fish.
pub(super) fn size(technique: Technique) -> Option<usize> {
    use Technique::*;
    match technique {
        NakedPair | HiddenPair | XWing => Some(2),
        NakedTriple | HiddenTriple | Swordfish => Some(3),
        NakedQuad | HiddenQuad => Some(4),
        _ => None,
    }
}

fn subset(
    size: usize,
    hidden: bool,
    candidates: &mut Candidates,
    solution: &Board,
    dice: &mut Dice,
) {
    let blanks = |house: House| {
        house.cells().iter().copied().filter(|&cell| candidates.board()[cell].is_none())
    };
    // In a fuller house, the other cells would make an easier subset that removes the same.
    let roomy =
        House::all().filter(|&house| blanks(house).count() >= 2 * size + usize::from(hidden));
    let Some(house) = dice.one(roomy) else { return };
    let cells: CellSet = dice.pick(blanks(house), size).into_iter().collect();
    let digits: DigitSet = cells.iter().filter_map(|cell| solution[cell]).collect();
    let (losers, lost) = if hidden { (house.cell_set() - cells, digits) } else { (cells, !digits) };
    losers.iter().for_each(|cell| candidates.eliminate(cell, lost));
}

fn fish(size: usize, candidates: &mut Candidates, solution: &Board, dice: &mut Dice) {
    let in_rows = dice.below(2) == 0;
    let open_lines = |(grid, digit): (Grid, Digit)| {
        let lines = (0..9).map(move |n| if in_rows { grid.row(n) } else { grid.column(n) });
        lines.filter(|&line| candidates.places(line)[digit.offset()] != 0).collect::<Vec<_>>()
    };
    let all = Grid::ALL.into_iter().flat_map(|grid| Digit::all().map(move |digit| (grid, digit)));
    let roomy = all.filter(|&choice| open_lines(choice).len() > 2 * size);
    let Some(choice @ (_, digit)) = dice.one(roomy) else { return };
    let lines = dice.pick(open_lines(choice), size);
    let is_answer =
        |place: usize| lines.iter().any(|line| solution[line.cells()[place]] == Some(digit));
    for place in (0..9).filter(|&place| !is_answer(place)) {
        lines
            .iter()
            .for_each(|line| candidates.eliminate(line.cells()[place], DigitSet::only(digit)));
    }
}
