//! What a review says. Each sentence claims only what the game's records show.

use crate::board::{Cell, CellSet, Grid};
use crate::coach::names;
use crate::game::Game;
use crate::review::{Cause, EntryKind, Stall, Timeline};
use crate::words::{Text, say};

pub(super) fn of_stall(stall: &Stall, game: &Game, cause: &Cause) -> Text {
    let zoomed = stall.zoomed_into();
    let pencilled = stall.pencilled_in().filter(|_| zoomed.is_none());
    let mut sentences = vec![say!("stall_began", Text::clock(stall.clock_ms))];
    sentences.extend(zoomed.map(|(grid, ms)| say!("stall_stayed", Text::clock(ms), grid.name())));
    sentences.extend(pencilled.map(|(grid, count)| say!("stall_notes", count, grid.name())));
    let worked_in = stall.worked_in();
    match *cause {
        Cause::WrongDigits(cells) => {
            sentences.push(say!("stall_wrong", cells.len(), names::grids(&grids_of(cells, stall))));
            if cells.iter().all(|cell| game.is_in_trial(cell)) {
                sentences.push(say!("stall_trial"));
            }
        }
        Cause::MissingAnswers(cells) => {
            sentences.push(say!(
                "stall_missing",
                cells.len(),
                names::grids(&grids_of(cells, stall))
            ));
        }
        Cause::Step { ref lesson, hardest } => {
            let (grid, name) = (lesson.grids[0], lesson.method.name());
            sentences.push(match worked_in {
                Some(own) if own == grid => say!("stall_step_here", name),
                Some(_) => say!("stall_step_elsewhere", grid.name(), name),
                None => say!("stall_step", grid.name(), name),
            });
            if hardest != lesson.method {
                sentences.push(say!("stall_harder", hardest.name()));
            }
        }
        Cause::Beyond => sentences.push(say!("stall_beyond")),
    }
    sentences.into_iter().reduce(Text::follow).unwrap_or_default()
}

/// What the timeline does not make plain.
pub(super) fn remarks(timeline: &Timeline) -> impl Iterator<Item = Text> {
    let unnoticed = timeline.entries_of(EntryKind::Unnoticed).count();
    let timed = |key, ms| (ms > 0).then(|| say!(key, Text::clock(ms)));
    let smooth = match timeline.ms {
        0 => Some(say!("review_empty")),
        _ => timed("review_smooth", timeline.longest_ms).filter(|_| timeline.stalls.is_empty()),
    };
    let unnoticed = (unnoticed > 0).then(|| say!("review_unnoticed", unnoticed));
    let away = timed("review_away", timeline.away_ms);
    [smooth, unnoticed, away, timed("review_unrecorded", timeline.unrecorded_ms)]
        .into_iter()
        .flatten()
}

/// A shared cell counts for the grid that the player was in.
pub(super) fn grids_of(cells: CellSet, stall: &Stall) -> Vec<Grid> {
    let own = stall.worked_in();
    let grid_of = |cell: Cell| own.filter(|own| own.contains(cell)).unwrap_or(cell.home());
    Grid::ALL.into_iter().filter(|&grid| cells.iter().any(|cell| grid_of(cell) == grid)).collect()
}
