//! `samurai grade`.

use std::collections::BTreeMap;
use std::process::ExitCode;

use anyhow::Result;
use samurai_core::{
    Board, Grade, Measures, SolutionCount, Technique, grade, measure, unique_solution,
};
use serde::Serialize;

use crate::input::{Found, Input};
use crate::report::{self, WordsFormat, json_line};

/// Say how hard puzzles are
///
/// The grader always takes the easiest step on the whole board. A puzzle's tier is that of the
/// hardest step it needed, from 1 (singles) to 4 (chains, colouring, Swordfish), or 5 if the
/// techniques run out. A grid is independent if its own givens already settle it.
///
/// Effort adds up the costs of the steps beyond singles. Switches are the fewest moves from one grid
/// to another that solve the puzzle. Steps of tiers 3 and 4 come in rounds, each made possible by
/// the one before. A key grid holds up the others, and a crossing needs a pattern across two grids.
/// None of these is known at tier 5.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  samurai grade sunday.csv
  samurai generate --level hard --count 100 | samurai grade --format json")]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    /// How to print each grade
    #[arg(short, long, default_value = "text")]
    format: WordsFormat,
}

#[derive(Serialize)]
struct Json<'a> {
    title: Option<&'a str>,
    givens: usize,
    solutions: u8,
    tier: Option<u8>,
    independent_grids: Option<u8>,
    effort: Option<u32>,
    switches: Option<u32>,
    rounds: Option<usize>,
    keys: Option<u32>,
    crossings: Option<usize>,
    longest_chain: Option<u32>,
    hardest: Option<Technique>,
    techniques: BTreeMap<Technique, usize>,
    problem: Option<String>,
    puzzle: &'a Board,
}

pub fn run(Arguments { input, format }: Arguments) -> Result<ExitCode> {
    report::on_each(input.puzzles()?, move |found| Ok(describe(&found, format)?.into()))
}

fn describe(found: &Found, format: WordsFormat) -> Result<String> {
    let puzzle = &found.puzzle.givens;
    let grade = grade(puzzle);
    let measures = grade.tier.and_then(|_| measure(puzzle));
    let problem = match grade.solutions {
        SolutionCount::One => None,
        _ => unique_solution(puzzle).err().map(|cause| cause.to_string()),
    };
    match format {
        WordsFormat::Text => {
            let verdict = problem.unwrap_or_else(|| in_words(&grade, measures.as_ref()));
            Ok(format!("{}: {}, {verdict}\n", found.name(), counted(grade.givens, "given")))
        }
        WordsFormat::Json => json_line(&Json {
            title: found.puzzle.title.as_deref(),
            givens: grade.givens,
            solutions: grade.solutions as u8,
            tier: grade.tier,
            independent_grids: grade.independent_grids,
            effort: measures.as_ref().map(Measures::effort),
            switches: measures.as_ref().map(Measures::switches),
            rounds: measures.as_ref().map(|measures| measures.rounds().len()),
            keys: measures.as_ref().map(Measures::keys),
            crossings: measures.as_ref().map(|measures| measures.crossings().len()),
            longest_chain: measures.as_ref().map(Measures::longest_chain),
            hardest: grade.hardest(),
            techniques: grade.techniques.into_iter().collect(),
            problem,
            puzzle,
        }),
    }
}

/// "tier 3 (XY-Wing), 2 independent grids, effort 840, 6 switches, 2 hard rounds, 1 key grid".
fn in_words(grade: &Grade, measures: Option<&Measures>) -> String {
    let tier = grade.tier.unwrap_or_default();
    let reason = match grade.hardest() {
        Some(hardest) if hardest.tier() == tier => hardest.to_string(),
        _ if grade.givens == samurai_core::Cell::all().len() => "already solved".to_owned(),
        _ => "the techniques run out".to_owned(),
    };
    let independent = grade.independent_grids.unwrap_or_default().into();
    let mut words =
        vec![format!("tier {tier} ({reason})"), counted(independent, "independent grid")];
    if let Some(measures) = measures {
        words.push(format!("effort {}", measures.effort()));
        words.push(match measures.switches() {
            1 => "1 switch".to_owned(),
            switches => format!("{switches} switches"),
        });
        let counts = [
            (measures.rounds().len(), "hard round"),
            (measures.keys() as usize, "key grid"),
            (measures.crossings().len(), "crossing"),
        ];
        words.extend(
            counts
                .into_iter()
                .filter(|&(count, _)| count > 0)
                .map(|(count, noun)| counted(count, noun)),
        );
        if let cells @ 1.. = measures.longest_chain() {
            words.push(format!("a chain of {cells} cells"));
        }
    }
    words.join(", ")
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
