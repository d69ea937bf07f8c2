//! Whether a player's answer is an instance of a technique, and if not, why not.
//!
//! It goes by each technique's definition, and not by the solver's search, which finds only the
//! shortest chains. So every right answer is accepted, wherever on the board it is.

use super::crossing::crosses;
use super::fault::{Fault, all_hold, houses_holding, nearest, no_other_place, require};
use super::{chains, planting};
use crate::board::{Cell, CellSet, Digit, DigitSet, Grid, House, HouseKind};
use crate::solver::{Candidate, Candidates, Technique};

#[derive(Clone, Copy)]
pub(crate) struct Question<'a> {
    pub technique: Technique,
    /// Whether the answer must go through a shared box.
    pub across: bool,
    pub candidates: &'a Candidates,
}

impl Question<'_> {
    /// `cells` are the pattern, and `answer` the note that it removes, or the digit that a single
    /// places. An answer that is one cell away from a right one is told just that.
    pub fn judge(self, cells: CellSet, answer: Candidate) -> Result<(), Fault> {
        let Err(fault) = self.check(cells, answer) else {
            let board = self.candidates.board();
            return require(
                !self.across || crosses(self.technique, board, cells, answer),
                Fault::OneGrid,
            );
        };
        let is_right = |cells| self.check(cells, answer).is_ok();
        let blanks = Cell::all().filter(|&cell| !self.candidates.of(cell).is_empty());
        let missing: CellSet =
            blanks.filter(|&cell| is_right(cells | CellSet::only(cell))).collect();
        require(missing.is_empty(), Fault::Missing(missing))?;
        let extra = cells.iter().find(|&cell| is_right(cells - CellSet::only(cell)));
        let removes =
            |cell| self.candidates.of(cell).iter().any(|it| self.check(cells, (cell, it)).is_ok());
        let is_idle = fault == Fault::NotRemoved && !Cell::all().any(removes);
        Err(extra.map_or(if is_idle { Fault::RemovesNothing } else { fault }, Fault::Extra))
    }

    /// By the technique's definition alone.
    pub(super) fn check(
        self,
        cells: CellSet,
        answer @ (target, digit): Candidate,
    ) -> Result<(), Fault> {
        use Technique::*;
        let Self { technique, candidates, .. } = self;
        if !candidates.of(target).contains(digit) {
            let copy = target.peers().iter().find(|&&peer| candidates.board()[peer] == Some(digit));
            return Err(Fault::Clashes(copy.copied()));
        }
        let size = planting::size(technique).unwrap_or_default();
        match technique {
            HiddenSingle => {
                let rivals = |house: &House| house.cell_set() & candidates.cells_for(digit);
                let fewest = target.houses().iter().map(rivals).min_by_key(CellSet::len);
                let others = fewest.unwrap_or_default() - CellSet::only(target);
                require(others.is_empty(), Fault::OtherPlaces(others))
            }
            NakedSingle => {
                let others = candidates.of(target) - DigitSet::only(digit);
                require(others.is_empty(), Fault::OtherDigits(others))
            }
            Pointing | BoxLineReduction => {
                crossing(technique == Pointing, candidates, cells, answer)
            }
            NakedPair | NakedTriple | NakedQuad => naked(size, candidates, cells, answer),
            HiddenPair | HiddenTriple | HiddenQuad => hidden(size, candidates, cells, answer),
            XWing | Swordfish => fish(size, candidates, cells, answer),
            XyWing => {
                require(cells.len() == 3, Fault::Count(3))?;
                chains::xy_chain(candidates, cells, answer)
            }
            XyChain => {
                require(cells.len() >= 4, Fault::TooFew(4))?;
                chains::xy_chain(candidates, cells, answer)
            }
            XyzWing => chains::xyz_wing(candidates, cells, answer),
            Skyscraper | TwoStringKite => {
                chains::two_lines(technique == Skyscraper, candidates, cells, answer)
            }
            WWing => chains::w_wing(candidates, cells, answer),
            SimpleColouring => chains::colouring(candidates, cells, answer),
        }
    }
}

fn crossing(
    pointing: bool,
    candidates: &Candidates,
    cells: CellSet,
    (target, digit): Candidate,
) -> Result<(), Fault> {
    require(cells.len() >= 2, Fault::TooFew(2))?;
    all_hold(digit, cells, candidates)?;
    let (boxes, lines): (Vec<House>, Vec<House>) =
        houses_holding(cells).partition(|house| house.kind() == HouseKind::Box);
    let readings = boxes.iter().flat_map(|&square| lines.iter().map(move |&line| (square, line)));
    let judged = readings.map(|(square, line)| {
        let (within, across) = if pointing { (square, line) } else { (line, square) };
        no_other_place(digit, within.cell_set(), cells, candidates)?;
        require((across.cell_set() - within.cell_set()).contains(target), Fault::NotRemoved)
    });
    nearest(judged, target, Fault::NoCrossing)
}

fn naked(
    size: usize,
    candidates: &Candidates,
    cells: CellSet,
    (target, digit): Candidate,
) -> Result<(), Fault> {
    require(cells.len() == size, Fault::Count(size))?;
    let digits: DigitSet = cells.iter().flat_map(|cell| candidates.of(cell).iter()).collect();
    let judged = houses_holding(cells).map(|house| {
        require(digits.len() == size, Fault::TooManyDigits(digits))?;
        require(
            (house.cell_set() - cells).contains(target) && digits.contains(digit),
            Fault::NotRemoved,
        )
    });
    nearest(judged, target, Fault::NoCommonHouse)
}

fn hidden(
    size: usize,
    candidates: &Candidates,
    cells: CellSet,
    (target, digit): Candidate,
) -> Result<(), Fault> {
    require(cells.len() == size, Fault::Count(size))?;
    let judged = houses_holding(cells).map(|house| {
        let is_confined = |&digit: &Digit| {
            let places = house.cell_set() & candidates.cells_for(digit);
            !places.is_empty() && (places - cells).is_empty()
        };
        let confined: DigitSet = Digit::all().filter(is_confined).collect();
        require(confined.len() == size, Fault::TooFewConfined(size))?;
        require(cells.contains(target) && !confined.contains(digit), Fault::NotRemoved)
    });
    nearest(judged, target, Fault::NoCommonHouse)
}

fn fish(
    size: usize,
    candidates: &Candidates,
    cells: CellSet,
    (target, digit): Candidate,
) -> Result<(), Fault> {
    all_hold(digit, cells, candidates)?;
    let touched = |lines: [House; 9]| {
        let lines =
            lines.map(House::cell_set).into_iter().filter(|&line| !(line & cells).is_empty());
        (lines.clone().count() == size).then(|| lines.fold(CellSet::EMPTY, |all, line| all | line))
    };
    let grids = Grid::ALL.into_iter().filter(|grid| cells.iter().all(|cell| grid.contains(cell)));
    let shapes = grids.filter_map(|grid| {
        touched(std::array::from_fn(|n| grid.row(n)))
            .zip(touched(std::array::from_fn(|n| grid.column(n))))
    });
    let judged = shapes.flat_map(|(rows, columns)| [(rows, columns), (columns, rows)]).map(
        |(within, across)| {
            no_other_place(digit, within, cells, candidates)?;
            require((across - within).contains(target), Fault::NotRemoved)
        },
    );
    nearest(judged, target, Fault::Lines(size))
}
