//! Whether a player's answer is an instance of a technique, and if not, why not.
//!
//! It goes by each technique's definition, and not by the solver's search, which finds only the
//! shortest chains. So every right answer is accepted, wherever on the board it is.

use super::fault::{Fault, all_hold, require};
use super::{chains, planting};
use crate::board::{Cell, CellSet, Digit, DigitSet, Grid, House, HouseKind};
use crate::solver::{Candidate, Candidates, Pattern, Step, Technique};

impl Fault {
    /// The cell that it is about, if any.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Lacks(cell) | Self::AlsoFits(cell) | Self::NotTwoNotes(cell) => Some(cell),
            _ => None,
        }
    }
}

/// `cells` are the pattern, and `answer` the note that it removes, or the digit that a single places.
pub(crate) fn judge(
    technique: Technique,
    candidates: &Candidates,
    cells: CellSet,
    answer @ (target, digit): Candidate,
) -> Result<(), Fault> {
    use Technique::*;
    require(candidates.of(target).contains(digit), Fault::Clashes)?;
    let size = planting::size(technique).unwrap_or_default();
    match technique {
        HiddenSingle => {
            let alone = |house: &House| (house.cell_set() & candidates.cells_for(digit)).len() == 1;
            require(target.houses().iter().any(alone), Fault::OtherPlaces)
        }
        NakedSingle => {
            let others = candidates.of(target) - DigitSet::only(digit);
            require(others.is_empty(), Fault::OtherDigits(others))
        }
        Pointing | BoxLineReduction => crossing(technique == Pointing, candidates, cells, answer),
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
        Skyscraper | TwoStringKite | WWing => {
            let is_it = |step: &Step| {
                matches!(step.pattern, Pattern::TwoLines { cells: own, .. } | Pattern::WWing { cells: own, .. } if cells == own.into_iter().collect())
                    && candidates.removed_by(&step.effect).contains(&answer)
            };
            require(technique.steps(candidates).iter().any(is_it), Fault::Unlinked)
        }
        SimpleColouring => chains::colouring(candidates, cells, answer),
    }
}

/// Right if any reading is. Otherwise it has the fault of the reading that came nearest.
fn any(readings: impl Iterator<Item = Result<(), Fault>>, none: Fault) -> Result<(), Fault> {
    let nearness = |result: &Result<(), Fault>| (result.is_ok(), *result == Err(Fault::NotRemoved));
    readings.max_by_key(nearness).unwrap_or(Err(none))
}

fn houses_holding(cells: CellSet) -> impl Iterator<Item = House> + Clone {
    House::all().filter(move |house| (cells - house.cell_set()).is_empty())
}

fn no_other_place(
    digit: Digit,
    within: CellSet,
    cells: CellSet,
    candidates: &Candidates,
) -> Result<(), Fault> {
    let other = ((within & candidates.cells_for(digit)) - cells).iter().next();
    other.map_or(Ok(()), |cell| Err(Fault::AlsoFits(cell)))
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
    any(judged, Fault::NoCrossing)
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
    any(judged, Fault::NoCommonHouse)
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
    any(judged, Fault::NoCommonHouse)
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
    any(judged, Fault::Lines(size))
}
