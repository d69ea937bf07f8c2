//! Applying a record: which rule each action follows, and what the history keeps.

use std::mem::replace;

use super::action::{Action, Applied, MAX_CLOCK_MS, Record, Refusal, Retired};
use super::ending::Status;
use super::entries::Freed;
use super::marks::Marks;
use super::state::Game;
use crate::board::{Cell, Grid};

impl Game {
    /// Applies a record, or refuses it and changes nothing. The clock never runs backwards.
    pub fn apply(&mut self, mut record: Record) -> Result<Applied, Refusal> {
        match (self.status(), &record.action) {
            (Status::UnderWay, _) | (Status::Lost, Action::CarryOn | Action::ShowSolution) => {}
            (Status::Lost, Action::Arrive(snapshot))
                if snapshot.carried_on && !self.shows_solution() => {}
            (Status::Won | Status::Lost, _) => return Err(Refusal::Over),
        }
        let before_ms = self.clock_ms();
        record.clock_ms = record.clock_ms.clamp(before_ms, MAX_CLOCK_MS);
        let applied = self.perform(&record)?;
        if applied == Applied::Nothing {
            return Ok(applied);
        }

        self.ms_by_grid[self.working_in as usize] += record.clock_ms - before_ms;
        self.working_in = self.grid_worked_in(&record.action);
        self.pass_milestones(!matches!(record.action, Action::Clock | Action::Select(_)));
        self.remember(record);
        Ok(applied)
    }

    fn grid_worked_in(&self, action: &Action) -> Grid {
        let cell = match *action {
            Action::Select(selection) => return selection.grid,
            Action::Enter { cell, .. }
            | Action::Retired(
                Retired::Enter { cell, .. }
                | Retired::Place { cell, .. }
                | Retired::Note { cell, .. }
                | Retired::Erase { cell },
            ) => Some(cell),
            Action::Pencil { cells, .. }
            | Action::Corner { cells, .. }
            | Action::Clear { cells }
            | Action::Retired(Retired::Clear { cells }) => cells.iter().next(),
            _ => None,
        };
        cell.filter(|&cell| !self.working_in.contains(cell)).map_or(self.working_in, Cell::home)
    }

    /// Adds a record in place of those that it makes needless, so that the history grows with the
    /// moves, and not with the hours or the arrow keys.
    fn remember(&mut self, record: Record) {
        // Every record carries the clock, so one that carries nothing else is needed only last.
        self.history.pop_if(|last| last.action == Action::Clock);
        // A selection between two others matters only if it took the clock to another grid or
        // zoomed in or out, or if the next would change nothing without it.
        while let [.., before, between] = &self.history[..]
            && let (Action::Select(before), Action::Select(between), Action::Select(next)) =
                (&before.action, &between.action, &record.action)
            && before.grid == between.grid
            && before.only_grid_in_view() == between.only_grid_in_view()
            && before != next
        {
            self.history.pop();
        }
        self.history.push(record);
    }

    /// A rule refuses before it changes anything.
    fn perform(&mut self, record: &Record) -> Result<Applied, Refusal> {
        let changed = |changed: bool| {
            if changed { Applied::Changed { cell: None } } else { Applied::Nothing }
        };
        let applied = match record.action {
            Action::Enter { cell, digit } => self.enter(cell, digit, Freed::ClearsNotes)?,
            Action::Pencil { cells, digit } => self.pencil(cells, digit)?,
            Action::Clear { cells } => self.clear(cells, Freed::ClearsNotes)?,
            Action::Fill { scope } => self.fill(scope),
            Action::ClearNotes { scope } => self.clear_notes(scope),
            Action::Paint { cells, colour } => self.paint(cells, colour),
            Action::Corner { cells, digit } => self.mark_corners(cells, digit)?,
            Action::PaintNotes { cells, digit, colour } => self.paint_notes(cells, digit, colour),
            Action::Link { ends, stroke } => self.link(ends, stroke),
            Action::SetBookmark => self.set_bookmark(),
            Action::BackToBookmark => self.back_to_bookmark(),
            Action::KeepTrial => self.end_trial(),
            Action::Finish { grid } => self.finish(grid),
            Action::Undo => self.position.undo(),
            Action::Redo => self.position.redo(),
            Action::Restart => self.restart(),
            Action::Help => changed(!self.assisted),
            Action::Eliminate { ref candidates } => self.eliminate(candidates)?,
            Action::Taught { ref candidates } => changed(self.teach(candidates)?),
            Action::PutBack { ref answers } => self.put_back(answers)?,
            Action::ClearWrong => self.clear_wrong(Freed::ClearsNotes),
            Action::Rewind => self.rewind(),
            Action::CarryOn => changed(self.carry_on()?),
            Action::ShowSolution => changed(self.show_solution()?),
            Action::Select(new) => changed(replace(&mut self.selection, new) != new),
            Action::Clock => changed(record.clock_ms > self.clock_ms()),
            Action::Arrive(ref snapshot) => self.arrive(snapshot)?,
            Action::Retired(ref action) => self.replay_retired(action)?,
        };
        self.assisted |= record.action.is_help() && applied != Applied::Nothing;
        Ok(applied)
    }

    fn restart(&mut self) -> Applied {
        self.position.set_marks(&Marks::of(&self.setup.givens));
        self.end_trial()
    }
}
