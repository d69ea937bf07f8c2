//! Slow work as data, so that it can run with the session unlocked, or in a browser's worker.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::print::{Booklet, Paper, PrintedPuzzle};
use crate::puzzle::{Cancelled, Code, generate};
use crate::save::{Export, ExportJob, SaveError};
use crate::words::Language;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Request {
    Puzzle(Code),
    Booklet {
        puzzles: Vec<SolvedPuzzle>,
        letter: bool,
        solutions: bool,
        language: String,
    },
    /// It reads the saves, so it cannot go to a browser's worker.
    #[serde(skip)]
    Backup(Box<ExportJob>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Answer {
    Puzzle {
        givens: Box<Board>,
        solution: Box<Board>,
    },
    Pdf {
        name: String,
        pdf: Vec<u8>,
    },
    #[serde(skip)]
    Backup(Result<Export, SaveError>),
}

impl Request {
    /// The code of the puzzle that it makes, if that is what it does.
    pub fn code(&self) -> Option<Code> {
        if let Self::Puzzle(code) = *self { Some(code) } else { None }
    }

    pub fn run(self, cancel: &AtomicBool) -> Result<Answer, Cancelled> {
        Ok(match self {
            Self::Backup(job) => Answer::Backup(job.run()),
            Self::Puzzle(code) => {
                let puzzle = generate(code, cancel)?;
                Answer::Puzzle { givens: puzzle.givens.into(), solution: puzzle.solution.into() }
            }
            Self::Booklet { puzzles, letter, solutions, language } => {
                let paper = if letter { Paper::Letter } else { Paper::A4 };
                printed(puzzles, None, paper, solutions, Language::best(&[language]))
            }
        })
    }
}

/// A puzzle's code, givens and solution.
pub(crate) type SolvedPuzzle = (Option<Code>, Board, Board);

pub(crate) fn printed(
    puzzles: Vec<SolvedPuzzle>,
    title: Option<String>,
    paper: Paper,
    solutions: bool,
    language: Language,
) -> Answer {
    let name = match &puzzles[..] {
        [(Some(code), ..)] => format!("samurai-{code}.pdf"),
        _ => "samurai.pdf".to_owned(),
    };
    let puzzles = puzzles.into_iter().map(|(code, givens, solution)| PrintedPuzzle {
        givens,
        solution: Some(solution),
        code,
        title: title.clone(),
        ..Default::default()
    });
    Answer::Pdf {
        name,
        pdf: Booklet { puzzles: puzzles.collect(), paper, solutions }.pdf_in(language),
    }
}
