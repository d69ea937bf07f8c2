//! How often a player must move between grids.
//!
//! A *visit* takes every step that one grid's own 81 cells offer. Marks that it removes from a shared
//! box stay removed, and a digit that it places there leaves its peers in both grids.

use super::steps::easiest;
use crate::board::{Board, Digit, DigitSet};
use crate::solver::Technique;
use crate::solver::marks::{GRIDS, Grids, Marks, SHARED_BOXES, Spot, given_cells, shared_cells};
use crate::solver::{Bands, Candidates};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::puzzle) struct Visits {
    /// The fewest visits that fill the board, less one.
    pub switches: u32,
    /// At some point no visit helps. The steps across two grids that then do are not counted.
    pub need_pattern_across_grids: bool,
}

/// The board between visits. Each array follows [`GRIDS`].
#[derive(Clone)]
struct Position {
    marks: [Marks; 5],
    /// A cell with one mark stays unfilled until a grid that holds it is visited.
    filled: [Bands; 5],
}

/// Remembers where each visit ended, since many orders of visits meet a grid in the same state.
struct Tour {
    ceiling: Technique,
    /// For each grid, its marks before and after each visit so far.
    known: [Vec<(Marks, Marks)>; 5],
}

impl Visits {
    /// By a breadth-first search, for a puzzle that the techniques of this tier solve.
    pub fn fewest(puzzle: &Board, tier: u8) -> Option<Self> {
        let ceiling = match tier {
            ..=1 => Technique::NakedSingle,
            2 => Technique::HiddenPair,
            3 => Technique::XyWing,
            4.. => Technique::XyChain,
        };
        let mut tour = Tour { ceiling, known: Default::default() };
        let (mut visits, mut need_pattern_across_grids) = (0_u32, false);
        let mut layer = vec![Position::start(puzzle)];
        // Every order of visits ends in the same position, which then has the layer to itself.
        while layer[0].filled != [Bands::ALL; 5] {
            let next = tour.next_layer(&layer);
            if next.is_empty() {
                layer[0].step_across_grids()?;
                need_pattern_across_grids = true;
            } else {
                (layer, visits) = (next, visits + 1);
            }
        }
        Some(Self { switches: visits.saturating_sub(1), need_pattern_across_grids })
    }
}

impl Tour {
    /// Where one more visit can lead. Knowing more never costs a visit, so a position is dropped if
    /// another knows all that it does.
    fn next_layer(&mut self, layer: &[Position]) -> Vec<Position> {
        let mut best: Vec<Position> = Vec::new();
        for position in layer {
            for (grid, marks) in self.visits_worth_trying(position) {
                let next = position.after_visit(grid, marks);
                if !best.iter().any(|other| other.knows_all_of(&next)) {
                    best.retain(|other| !next.knows_all_of(other));
                    best.push(next);
                }
            }
        }
        best
    }

    /// Grids with the marks that a visit leaves them. Some shortest order starts with one of these.
    fn visits_worth_trying(&mut self, position: &Position) -> Vec<(usize, Marks)> {
        let (mut telling, mut private) = (Vec::new(), None);
        for grid in (0..5).filter(|&grid| position.filled[grid] != Bands::ALL) {
            let (before, shared) = (&position.marks[grid], shared_cells(grid));
            let after = self.visit(grid, before);
            let filled = Bands::ALL - after.open() - position.filled[grid];
            if after.open().is_empty() && !(filled - shared).is_empty() {
                // This grid needs a last visit anyway, and no later one could do more.
                return vec![(grid, after)];
            } else if filled.meets(shared) || after.count_in(shared) < before.count_in(shared) {
                telling.push((grid, after));
            } else if !filled.is_empty() || !before.is_within(&after) {
                // No other grid gains from this one, so it can wait.
                private = Some((grid, after));
            }
        }
        if telling.is_empty() { Vec::from_iter(private) } else { telling }
    }

    fn visit(&mut self, grid: usize, before: &Marks) -> Marks {
        let (known, mut marks) = (&mut self.known[grid], *before);
        // What followed from less still follows.
        for (_, end) in known.iter().rev().filter(|(start, _)| before.is_within(start)) {
            if end.is_within(before) {
                return *end;
            }
            marks.intersect(end);
        }
        marks.advance(self.ceiling);
        known.push((*before, marks));
        marks
    }
}

impl Position {
    fn start(puzzle: &Board) -> Self {
        let Grids { corners: [a, b, c, d], centre } = Grids::read(puzzle);
        let filled = given_cells(puzzle);
        let mut position = Self { marks: [a, b, c, d, centre], filled };
        position
            .marks
            .iter_mut()
            .zip(filled)
            .for_each(|(marks, filled)| marks.strike_peers(filled));
        position.share();
        position
    }

    fn after_visit(&self, grid: usize, marks: Marks) -> Self {
        let mut next = self.clone();
        (next.marks[grid], next.filled[grid]) = (marks, Bands::ALL - marks.open());
        next.share();
        next
    }

    /// Makes the two grids of each shared box agree about it.
    fn share(&mut self) {
        let ([corners @ .., centre], [filled @ .., in_centre]) =
            (&mut self.marks, &mut self.filled);
        for (n, (its_box, _)) in SHARED_BOXES.into_iter().enumerate() {
            centre.follow(&corners[n], its_box);
            pass_on(filled[n] & its_box, centre, in_centre);
        }
        for (n, (_, its_box)) in SHARED_BOXES.into_iter().enumerate() {
            corners[n].follow(centre, its_box);
            pass_on(*in_centre & its_box, &mut corners[n], &mut filled[n]);
        }
    }

    fn knows_all_of(&self, other: &Self) -> bool {
        (0..5).all(|grid| (other.filled[grid] - self.filled[grid]).is_empty())
            && (0..5).all(|grid| self.marks[grid].is_within(&other.marks[grid]))
    }

    /// Takes every step of the easiest technique on the whole board. None if there is no step.
    fn step_across_grids(&mut self) -> Option<()> {
        let mut candidates = Candidates::new(&Board::default());
        for (marks, grid) in self.marks.iter().zip(GRIDS) {
            for digit in Digit::all() {
                for spot in Spot::each_in(Bands::ALL - marks.places(digit)) {
                    candidates.eliminate(spot.cell(grid), DigitSet::only(digit));
                }
            }
        }
        // No visit finds a single, so this only fills the cells that are filled here.
        candidates.advance_by(&[Technique::NakedSingle]);
        for (cells, digits) in easiest(&candidates)?.1 {
            for (marks, grid) in self.marks.iter_mut().zip(GRIDS) {
                for cell in cells.iter().filter(|&cell| grid.contains(cell)) {
                    digits
                        .iter()
                        .for_each(|digit| marks.rule_out(digit, Spot::of(cell, grid).set()));
                }
            }
        }
        Some(())
    }
}

/// Fills cells of a shared box in the box's other grid too.
fn pass_on(cells: Bands, marks: &mut Marks, filled: &mut Bands) {
    let news = cells.in_opposite_box() - *filled;
    if !news.is_empty() {
        marks.strike_peers(news);
        *filled = *filled | news;
    }
}
