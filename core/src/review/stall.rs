//! The wait for one right digit, and what the player did meanwhile.

use crate::board::Grid;
use crate::game::Game;

/// So many changes to the notes of one grid show that the player was working there.
const MANY_NOTES: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stall {
    /// Where it begins on the timeline.
    pub from_ms: u64,
    /// What the game's clock read then.
    pub clock_ms: u64,
    /// Its length, without time away.
    pub ms: u64,
    zoomed_ms: [u64; 5],
    note_changes: [usize; 5],
    wrong_ms: u64,
    /// The position that stands now.
    current: Rest,
    /// The position that stood longest with no wrong digit, and the same with one.
    longest: [Rest; 2],
}

/// A position, as the number of records that lead to it, and how long it stood.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Rest {
    records: usize,
    ms: u64,
}

impl Stall {
    pub(super) fn new(from_ms: u64, clock_ms: u64, records: usize) -> Self {
        Self { from_ms, clock_ms, current: Rest { records, ms: 0 }, ..Self::default() }
    }

    /// Time passes while the game stands so.
    pub(super) fn wait(&mut self, ms: u64, game: &Game, has_wrong_digit: bool) {
        self.ms += ms;
        self.wrong_ms += if has_wrong_digit { ms } else { 0 };
        if let Some(grid) = game.selection().only_grid_in_view() {
            self.zoomed_ms[grid as usize] += ms;
        }
        self.current.ms += ms;
        let longest = &mut self.longest[usize::from(has_wrong_digit)];
        if self.current.ms > longest.ms {
            *longest = self.current;
        }
    }

    /// A move that entered no right digit has made a new position.
    pub(super) fn moved(&mut self, records: usize, notes_in: Option<Grid>) {
        self.current = Rest { records, ms: 0 };
        notes_in.into_iter().for_each(|grid| self.note_changes[grid as usize] += 1);
    }

    /// How many records lead to the position that stands for the stall. It has a wrong digit if
    /// one was on the board for most of the time.
    pub(super) fn records(&self) -> usize {
        self.longest[usize::from(2 * self.wrong_ms > self.ms)].records
    }

    /// Where the player was, by the zoom or else by the notes.
    pub fn worked_in(&self) -> Option<Grid> {
        self.zoomed_into().map(|it| it.0).or(self.pencilled_in().map(|it| it.0))
    }

    /// The grid that the player was zoomed into for most of the stall, and for how long.
    pub fn zoomed_into(&self) -> Option<(Grid, u64)> {
        Grid::ALL.into_iter().zip(self.zoomed_ms).find(|&(_, ms)| 2 * ms > self.ms)
    }

    /// The grid that got most of the changes to notes, and how many.
    pub fn pencilled_in(&self) -> Option<(Grid, usize)> {
        let all: usize = self.note_changes.iter().sum();
        let mut grids = Grid::ALL.into_iter().zip(self.note_changes);
        grids.find(|&(_, count)| count >= MANY_NOTES && 2 * count > all)
    }
}
