//! Reports how varied a level's puzzles are.

use std::collections::BTreeMap;
use std::fmt::{Debug, Display};

use samurai_core::{Board, Code, Grade, Grid, Measures, Puzzle, grade, measure};

/// The codes are of one level.
pub fn run(codes: &[Code]) -> Result<(), String> {
    let puzzles: Vec<Puzzle> = codes.iter().copied().map(super::puzzle).collect();
    let grades: Vec<Grade> = puzzles.iter().map(|puzzle| grade(&puzzle.givens)).collect();
    let measures: Option<Vec<Measures>> =
        puzzles.iter().map(|puzzle| measure(&puzzle.givens)).collect();
    let measures = measures.ok_or("the techniques do not solve every puzzle")?;

    println!("{}: {} puzzles", codes[0].level(), codes.len());
    tally("givens", grades.iter().map(|grade| grade.givens));
    tally("independent grids", grades.iter().filter_map(|grade| grade.independent_grids));
    tally("hardest technique", grades.iter().filter_map(Grade::hardest));
    tally("techniques used", grades.iter().flat_map(|grade| &grade.techniques).map(|used| used.0));
    spread("steps beyond singles", grades.iter().map(steps_beyond_singles));
    spread("effort", measures.iter().map(Measures::effort));
    spread("switches", measures.iter().map(Measures::switches));
    spread("walls", measures.iter().map(Measures::walls));
    spread("first wall, %", measures.iter().map(|found| found.first_wall().unwrap_or(100)));
    spread("rounds", measures.iter().map(|found| found.rounds().len()));
    tally("keys", measures.iter().map(Measures::keys));
    tally("crossings", measures.iter().map(|found| found.crossings().len()));
    tally("longest chain", measures.iter().map(Measures::longest_chain));
    for grid in Grid::ALL {
        let counts =
            puzzles.iter().map(|puzzle| givens_in_square(&puzzle.givens, grid.origin(), 9));
        spread(&format!("givens, {grid:?}"), counts);
    }
    Ok(())
}

fn steps_beyond_singles(grade: &Grade) -> usize {
    let beyond = grade.techniques.iter().filter(|(technique, _)| technique.tier() > 1);
    beyond.map(|(_, steps)| steps).sum()
}

fn givens_in_square(givens: &Board, (top, left): (usize, usize), side: usize) -> usize {
    let (rows, columns) = (top..top + side, left..left + side);
    let cells = givens.digits().map(|(cell, _)| cell);
    cells.filter(|cell| rows.contains(&cell.row()) && columns.contains(&cell.column())).count()
}

/// Prints how often each value occurs.
fn tally<T: Ord + Debug>(name: &str, values: impl Iterator<Item = T>) {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_insert(0) += 1);
    println!("  {name:<22}{counts:?}");
}

fn spread<T: Ord + Copy + Display>(name: &str, values: impl Iterator<Item = T>) {
    let mut values: Vec<T> = values.collect();
    values.sort_unstable();
    let [fewest, median, most] = [0, values.len() / 2, values.len() - 1].map(|at| values[at]);
    println!("  {name:<22}{fewest} to {most}, median {median}");
}
