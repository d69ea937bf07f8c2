//! Every subset and fish of a grid in one test, for a grid whose solution is known.
//!
//! In a house, let each digit point to the marks of the cell that truly holds it. The digits that
//! one can reach from there are a naked subset, and those that can reach it are a hidden subset. So a
//! mark survives all subsets just when its arrow lies on a cycle. Fish are the same for one digit:
//! each column points to the columns where the digit fits in the row that truly has it there.

use wide::i16x8;

use super::open::{Losses, OpenCells};
use super::{Bands, Solution, Spot};
use crate::board::{Digit, DigitSet};
use crate::solver::Technique::{self, *};

/// There is a graph for each of the 27 houses, and then one for each digit.
const FIRST_FISH: usize = 27;
/// They are searched eight at a time.
const LANES: usize = 8;

/// For each of nine nodes, the nodes that it points to in each of eight graphs.
type Arrows = [[i16; LANES]; 9];

pub(super) fn search(
    open: &OpenCells,
    solution: &Solution,
    ceiling: Technique,
    losses: &mut Losses,
) {
    let graphs = if ceiling < XWing { FIRST_FISH } else { FIRST_FISH + 9 };
    let mut arrows: [Arrows; 5] = Default::default();
    let mut point = |graph: usize, from: usize, to: u16| {
        arrows[graph / LANES][from][graph % LANES] = to.cast_signed()
    };
    Spot::each_in(open.all).for_each(|spot| {
        let (digit, [row, column, its_box]) = (solution.digit(spot).offset(), spot.houses());
        [row, column, its_box]
            .into_iter()
            .for_each(|house| point(house, digit, open.of(spot).bits()));
        if graphs > FIRST_FISH {
            point(FIRST_FISH + digit, column - 9, open.by_digit[digit].row(row) as u16);
        }
    });

    for (arrows, first) in arrows.iter().zip((0..graphs).step_by(LANES)) {
        let reach = transitive_closure(arrows);
        let mut lanes = one_way(&reach);
        while lanes != 0 {
            let lane = lanes.trailing_zeros() as usize;
            lanes &= lanes - 1;
            let reach = reach.each_ref().map(|reach| reach.as_array()[lane]);
            remove_off_cycles(
                first + lane,
                arrows.each_ref().map(|to| to[lane]),
                reach,
                solution,
                ceiling,
                losses,
            );
        }
    }
}

/// Warshall's algorithm.
fn transitive_closure(arrows: &Arrows) -> [i16x8; 9] {
    let mut reach = arrows.map(i16x8::from_array);
    for via in 0..9 {
        let onward = reach[via];
        reach.iter_mut().for_each(|from| *from |= onward & (*from << (15 - via as u32) >> 15_u32));
    }
    reach
}

/// A bit for each graph in which some node reaches another that does not reach it.
fn one_way(reach: &[i16x8; 9]) -> u32 {
    let mut unequal = i16x8::ZERO;
    for one in 0..9 {
        for other in 0..one {
            unequal |= reach[one] >> other as u32 ^ reach[other] >> one as u32;
        }
    }
    (unequal << 15_u32).to_bitmask()
}

fn remove_off_cycles(
    graph: usize,
    arrows: [i16; 9],
    reach: [i16; 9],
    solution: &Solution,
    ceiling: Technique,
    losses: &mut Losses,
) {
    for from in (0..9).filter(|&from| arrows[from] != 0) {
        let back = (0..9).fold(0, |back, node| back | (reach[node] >> from & 1) << node);
        let off_cycles = DigitSet::from_bits((arrows[from] & !back).cast_unsigned());
        for to in off_cycles.iter().map(Digit::offset) {
            let sizes = [reach[to].count_ones(), back.count_ones()];
            if easiest(graph, sizes).is_some_and(|technique| technique <= ceiling) {
                let (digit, cell) = mark(graph, from, to, solution);
                losses[digit] = losses[digit] | cell;
            }
        }
    }
}

/// The easier of the two patterns that remove an arrow: that of the nodes which its head reaches,
/// and that of the nodes which reach its tail.
fn easiest(graph: usize, [ahead, behind]: [u32; 2]) -> Option<Technique> {
    let of_size = |techniques: &[Technique], size: u32| techniques.get(size as usize - 2).copied();
    if graph >= FIRST_FISH {
        return of_size(&[XWing, Swordfish], ahead.min(behind));
    }
    let naked = of_size(&[NakedPair, NakedTriple, NakedQuad], ahead);
    naked.into_iter().chain(of_size(&[HiddenPair, HiddenTriple, HiddenQuad], behind)).min()
}

/// The digit and the cell that an arrow stands for.
fn mark(graph: usize, from: usize, to: usize, solution: &Solution) -> (usize, Bands) {
    let column = |column| Bands::of_house(9 + column);
    match graph.checked_sub(FIRST_FISH) {
        None => (to, solution.places[from] & Bands::of_house(graph)),
        Some(digit) => (digit, (solution.places[digit] & column(from)).whole_rows() & column(to)),
    }
}
