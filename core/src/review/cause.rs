//! What stood in the player's way during a stall, as the coach sees it.

use super::stall::Stall;
use crate::board::{CellMap, CellSet, DigitSet, Grid};
use crate::coach::{Advice, Lesson, Method, advise};
use crate::game::Game;

/// How many hints are followed towards the next digit. It bounds the time that a review takes.
const MOST_STEPS: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    WrongDigits(CellSet),
    /// The player had taken the answers of these cells out of their notes.
    MissingAnswers(CellSet),
    /// The easiest step, and the hardest method on the coach's way from it to a digit.
    Step {
        lesson: Box<Lesson>,
        hardest: Method,
    },
    /// No technique leads on.
    Beyond,
}

impl Cause {
    /// `game` is the stall's position.
    pub fn of(stall: &Stall, game: &Game) -> Self {
        let prefer = stall.zoomed_into().map_or(game.selection().grid, |(grid, _)| grid);
        match advice_for(game, prefer) {
            Advice::Wrong(cells) => Self::WrongDigits(cells),
            Advice::StruckAnswers(cells) => Self::MissingAnswers(cells),
            Advice::Step(lesson) => Self::Step { hardest: hardest(&lesson, game, prefer), lesson },
            Advice::OutOfTechniques { .. } | Advice::Solved => Self::Beyond,
        }
    }
}

/// The hint that a game would give.
pub(crate) fn advice_for(game: &Game, prefer: Grid) -> Advice {
    advise(game.board(), &game.ruled_out(), &game.taken_out(), game.solution(), Some(prefer))
}

fn hardest(first: &Lesson, game: &Game, prefer: Grid) -> Method {
    let (mut ruled_out, struck): (CellMap<DigitSet>, _) = (game.ruled_out(), game.taken_out());
    let (mut hardest, mut removed) = (first.method, first.marks.remove.clone());
    for _ in 0..MOST_STEPS {
        let Some(so_far) = hardest.technique().filter(|_| !removed.is_empty()) else { break };
        removed.iter().for_each(|&(cell, digits)| ruled_out[cell] |= digits);
        let advice = advise(game.board(), &ruled_out, &struck, game.solution(), Some(prefer));
        let Advice::Step(lesson) = advice else { break };
        if lesson.method.technique().is_none_or(|technique| technique > so_far) {
            hardest = lesson.method;
        }
        removed = lesson.marks.remove;
    }
    hardest
}

/// The game as it stood in each of the stalls.
pub(crate) fn positions(whole: &Game, stalls: &[Stall]) -> Vec<Game> {
    let mut game = whole.at_start();
    let mut positions = vec![game.clone(); stalls.len()];
    let last = stalls.iter().map(Stall::records).max().unwrap_or(0);
    for (records, record) in (1..).zip(&whole.history()[..last]) {
        game.apply(record.clone()).ok();
        if let Some(n) = stalls.iter().position(|stall| stall.records() == records) {
            positions[n] = game.clone();
        }
    }
    positions
}
