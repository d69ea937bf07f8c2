//! One pass over a game's records, for its entries, its stalls and the time that is left out.

use std::cmp::Reverse;

use super::stall::Stall;
use crate::board::Grid;
use crate::game::{Action, Applied, Game, Retired};

const MINUTE_MS: u64 = 60_000;
/// A stall is so many times the player's usual wait for a digit, within these limits.
const TIMES_USUAL: u64 = 5;
const STALL_LIMITS_MS: (u64, u64) = (MINUTE_MS, 3 * MINUTE_MS);
/// The clock runs on when a player walks away, so a longer silence is taken for time away.
const SILENCE_MS: u64 = 10 * MINUTE_MS;
/// Of a run of selections a game keeps only the ends, so a gap there need not be a silence.
const SILENCE_BETWEEN_SELECTIONS_MS: u64 = 20 * MINUTE_MS;

/// Its times are those of the game's clock, less what is left out before them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Timeline {
    pub ms: u64,
    pub entries: Vec<Entry>,
    /// The longest first.
    pub stalls: Vec<Stall>,
    /// The longest wait for a digit, even if it is no stall.
    pub longest_ms: u64,
    /// Where time is left out.
    pub breaks: Vec<u64>,
    /// Left out because nothing was touched.
    pub away_ms: u64,
    /// Left out because its moves are unknown: a link or a repair brought only the position.
    pub unrecorded_ms: u64,
}

/// A digit that the player entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub at_ms: u64,
    pub clock_ms: u64,
    pub grid: Grid,
    pub kind: EntryKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EntryKind {
    Right,
    /// The game counted it as a mistake.
    Mistake,
    /// It was wrong, but clashed with nothing.
    Unnoticed,
}

impl Timeline {
    pub fn of(whole: &Game) -> Self {
        let (mut timeline, mut game) = (Self::default(), whole.at_start());
        let (mut waits, mut wait, mut has_wrong_digit) = (Vec::new(), Stall::default(), false);
        for (applied_before, record) in whole.history().iter().enumerate() {
            let (action, records) = (&record.action, applied_before + 1);
            let ms = timeline.pass(record.clock_ms.saturating_sub(game.clock_ms()), &game, action);
            wait.wait(ms, &game, has_wrong_digit);

            let (before, applied) = (game.board().clone(), game.apply(record.clone()));
            let mut ends_wait = matches!(action, Action::Arrive(_));
            if *game.board() != before {
                has_wrong_digit = !game.wrong_entries().is_empty();
                let new = game.board().digits().filter(|&(cell, it)| before[cell] != Some(it));
                for (cell, digit) in new.filter(|_| enters_digits(action)) {
                    let is_right = game.solution()[cell] == Some(digit);
                    let kind = match applied {
                        Ok(Applied::Mistake { .. }) => EntryKind::Mistake,
                        _ if is_right => EntryKind::Right,
                        _ => EntryKind::Unnoticed,
                    };
                    let (at_ms, clock_ms, grid) = (timeline.ms, game.clock_ms(), game.working_in());
                    let grid = if grid.contains(cell) { grid } else { cell.home() };
                    timeline.entries.push(Entry { at_ms, clock_ms, grid, kind });
                    ends_wait |= is_right;
                }
            }
            if ends_wait {
                let next = Stall::new(timeline.ms, game.clock_ms(), records);
                waits.push(std::mem::replace(&mut wait, next));
            } else if !matches!(action, Action::Select(_) | Action::Clock | Action::Help) {
                wait.moved(records, changes_notes(action).then(|| game.working_in()));
            }
        }
        waits.push(wait);
        timeline.keep_stalls(waits);
        timeline
    }

    pub fn entries_of(&self, kind: EntryKind) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(move |entry| entry.kind == kind)
    }

    /// Takes the time before the next action, and returns as much of it as was spent solving.
    fn pass(&mut self, ms: u64, game: &Game, next: &Action) -> u64 {
        let silence_ms = match (game.history().last().map(|last| &last.action), next) {
            (Some(Action::Select(_)), Action::Select(_)) => SILENCE_BETWEEN_SELECTIONS_MS,
            _ => SILENCE_MS,
        };
        let left_out = match next {
            Action::Arrive(_) if ms > 0 => &mut self.unrecorded_ms,
            _ if ms > silence_ms => &mut self.away_ms,
            _ => {
                self.ms += ms;
                return ms;
            }
        };
        *left_out += ms;
        self.breaks.push(self.ms);
        0
    }

    fn keep_stalls(&mut self, mut waits: Vec<Stall>) {
        waits.sort_by_cached_key(|wait| Reverse(usize::try_from(wait.ms).unwrap_or(usize::MAX)));
        self.longest_ms = waits[0].ms;
        let usual_ms = waits[waits.len() / 2].ms;
        let least_ms = (TIMES_USUAL * usual_ms).clamp(STALL_LIMITS_MS.0, STALL_LIMITS_MS.1);
        waits.retain(|wait| wait.ms >= least_ms);
        self.stalls = waits;
    }
}

/// Undo, redo and the like only bring back what was entered before.
fn enters_digits(action: &Action) -> bool {
    matches!(
        action,
        Action::Enter { .. }
            | Action::Finish { .. }
            | Action::Retired(Retired::Enter { .. } | Retired::Place { .. })
    )
}

fn changes_notes(action: &Action) -> bool {
    matches!(
        action,
        Action::Pencil { .. } | Action::Corner { .. } | Action::Retired(Retired::Note { .. })
    )
}
