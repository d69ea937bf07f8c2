//! Games with planted stalls, silences and mistakes, in which a review must find exactly those.

use super::*;
use crate::board::{Cell, CellSet, Digit, Grid};
use crate::coach::{Advice, Method};
use crate::context::help::move_of;
use crate::game::{Action, Game, GameId, MistakeMode, Origin, Record, Scope, Selection, Setup};
use crate::samples::Samples;
use crate::solver::Technique;

/// Plays a sample puzzle on a clock of its own.
pub(crate) struct Player {
    pub game: Game,
    now_ms: u64,
}

impl Player {
    pub fn new(puzzle: &str) -> Self {
        let sample = Samples::Generated.puzzles().into_iter().find(|it| it.name == puzzle).unwrap();
        let (origin, mistakes, givens) = (Origin::Imported, MistakeMode::Unlimited, sample.puzzle);
        let setup = Setup { id: GameId(1), origin, mistakes, givens, name: None };
        Self { game: Game::new(setup, sample.solution.unwrap()), now_ms: 0 }
    }

    /// Lets so many seconds pass, and acts.
    pub fn after(&mut self, seconds: u64, action: Action) {
        self.now_ms += 1000 * seconds;
        self.game.apply(Record { clock_ms: self.now_ms, action }).unwrap();
    }

    pub fn blanks(&self) -> Vec<(Cell, Digit)> {
        let answers = self.game.solution().digits();
        answers.filter(|&(cell, _)| self.game.board()[cell].is_none()).collect()
    }

    /// Enters the next answers in reading order, each after so many seconds.
    pub fn enter(&mut self, count: usize, seconds: u64) {
        for (cell, digit) in self.blanks().into_iter().take(count) {
            self.after(seconds, Action::Enter { cell, digit });
        }
    }

    pub fn finish(&mut self) {
        self.enter(usize::MAX, 5);
    }

    pub fn look(&mut self, seconds: u64, grid: Grid, zoomed: bool) {
        let chosen = Some(grid.cell(4, (self.now_ms / 1000 + seconds) as usize % 7));
        let selection = Selection { chosen, grid, zoomed, ..Selection::default() };
        self.after(seconds, Action::Select(selection));
    }

    /// Enters a wrong digit in the last cell that has one of the kind.
    pub fn slip(&mut self, clashes: bool) -> Cell {
        let wrong = |(cell, answer): (Cell, Digit)| {
            let seen = self.game.board().seen_from(cell);
            Some((cell, Digit::all().find(|&it| it != answer && seen.contains(it) == clashes)?))
        };
        let (cell, digit) = self.blanks().into_iter().rev().find_map(wrong).unwrap();
        self.after(0, Action::Enter { cell, digit });
        cell
    }

    /// Follows the coach through the singles, and returns the technique that it needs next.
    pub fn take_singles(&mut self) -> Technique {
        loop {
            let Advice::Step(lesson) = advice_for(&self.game, Grid::Centre) else { panic!() };
            if lesson.place.is_none() {
                return lesson.method.technique().unwrap();
            }
            self.after(3, move_of(&lesson));
        }
    }

    /// Each stall's start on the clock and its length, in seconds.
    fn stalls(&self) -> Vec<(u64, u64)> {
        let stalls = Timeline::of(&self.game).stalls;
        stalls.iter().map(|stall| (stall.clock_ms / 1000, stall.ms / 1000)).collect()
    }

    fn longest(&self) -> (Stall, Game, Cause) {
        let stall = Timeline::of(&self.game).stalls.remove(0);
        let game = positions(&self.game, std::slice::from_ref(&stall)).remove(0);
        let cause = Cause::of(&stall, &game);
        (stall, game, cause)
    }
}

#[test]
fn the_planted_stalls_are_found_longest_first_each_with_its_board() {
    let mut player = Player::new("easy-1");
    let mut boards = Vec::new();
    for (digits, seconds) in [(0, 70), (10, 400), (20, 59), (5, 130)] {
        player.enter(digits, 5);
        boards.push(player.game.board().clone());
        player.enter(1, seconds);
    }
    player.finish();
    assert_eq!(player.stalls(), [(120, 400), (704, 130), (0, 70)]);
    let timeline = Timeline::of(&player.game);
    let found = positions(&player.game, &timeline.stalls);
    assert!(found.iter().map(Game::board).eq([1, 3, 0].map(|n| &boards[n])));
    assert_eq!(timeline.entries_of(EntryKind::Right).count(), 170);
    assert_eq!((timeline.entries.len(), timeline.ms), (170, player.game.clock_ms()));
}

#[test]
fn a_slow_players_usual_pace_is_no_stall() {
    let mut player = Player::new("easy-1");
    player.enter(30, 90);
    assert_eq!(player.stalls(), []);
    player.enter(1, 200);
    assert_eq!(player.stalls(), [(2700, 200)]);
}

#[test]
fn notes_undo_and_redo_do_not_end_a_stall_and_giving_up_does() {
    let mut player = Player::new("easy-1");
    player.enter(10, 5);
    for action in [Action::Undo, Action::Redo, Action::Fill { scope: Scope::Board }, Action::Clock]
    {
        player.after(25, action);
    }
    assert_eq!(player.stalls(), [(50, 100)]);
}

#[test]
fn a_long_silence_is_left_out_and_the_stall_around_it_is_kept() {
    let mut player = Player::new("easy-1");
    player.enter(10, 5);
    player.enter(1, 8 * 3600);
    assert_eq!(player.stalls(), []);
    player.look(50, Grid::TopLeft, true);
    player.after(601, Action::Fill { scope: Scope::Board });
    player.enter(1, 40);
    player.finish();
    assert_eq!(player.stalls(), [(50 + 8 * 3600, 90)]);
    let Timeline { away_ms, breaks, ms, .. } = Timeline::of(&player.game);
    assert_eq!((away_ms / 1000, breaks), (8 * 3600 + 601, vec![50_000, 100_000]));
    assert_eq!(ms + away_ms, player.game.clock_ms());
}

#[test]
fn time_before_a_position_arrived_is_no_stall() {
    let (mut elsewhere, mut player) = (Player::new("easy-1"), Player::new("easy-1"));
    elsewhere.enter(50, 5);
    player.after(500, Action::Arrive(elsewhere.game.snapshot().into()));
    player.enter(1, 65);
    player.finish();
    assert_eq!(player.stalls(), [(500, 65)]);
    let timeline = Timeline::of(&player.game);
    assert_eq!((timeline.unrecorded_ms, timeline.entries.len()), (500_000, 120));
    assert_eq!(player.longest().1.board(), elsewhere.game.board());
}

#[test]
fn the_planted_mistakes_are_found_and_told_from_wrong_digits_that_did_not_count() {
    let mut player = Player::new("easy-1");
    for clashes in [true, false, true] {
        player.enter(10, 5);
        player.slip(clashes);
        [Action::Undo, Action::Redo, Action::Undo].into_iter().for_each(|it| player.after(0, it));
    }
    player.finish();
    let timeline = Timeline::of(&player.game);
    let times = |kind| Vec::from_iter(timeline.entries_of(kind).map(|it| (it.clock_ms, it.grid)));
    assert_eq!(times(EntryKind::Mistake), [50_000, 150_000].map(|ms| (ms, Grid::BottomRight)));
    assert_eq!(times(EntryKind::Unnoticed), [(100_000, Grid::BottomRight)]);
    assert_eq!((player.game.mistakes(), player.stalls()), (2, vec![]));
}

#[test]
fn a_wrong_digit_is_the_cause_only_if_it_stood_for_most_of_the_stall() {
    for (before, with, is_cause) in [(20, 200, true), (200, 20, false)] {
        let mut player = Player::new("easy-1");
        player.enter(10, 5);
        player.after(before, Action::Clock);
        let cells = CellSet::only(player.slip(false));
        player.after(with, Action::Clear { cells });
        player.finish();
        let (_, game, cause) = player.longest();
        assert_eq!(cause == Cause::WrongDigits(cells), is_cause);
        assert_eq!(game.wrong_entries().is_empty(), !is_cause);
        assert_eq!(Costs::of(&player.game).costliest().is_none(), is_cause);
    }
}

#[test]
fn an_answer_taken_out_of_the_notes_is_the_cause() {
    let mut player = Player::new("hard-1");
    player.after(1, Action::Fill { scope: Scope::Board });
    let (cell, digit) = player.blanks()[40];
    player.after(1, Action::Pencil { cells: CellSet::only(cell), digit });
    player.enter(1, 300);
    assert_eq!(player.longest().2, Cause::MissingAnswers(CellSet::only(cell)));
}

#[test]
fn a_grid_is_named_only_if_the_view_rested_on_it() {
    let mut player = Player::new("easy-1");
    player.enter(10, 5);
    (0..45).for_each(|_| player.look(15, Grid::TopLeft, true));
    player.enter(1, 1);
    assert_eq!(player.longest().0.zoomed_into(), Some((Grid::TopLeft, 661_000)));

    // The player zooms out between two taps, and studies the whole board.
    let mut player = Player::new("easy-1");
    player.enter(10, 5);
    [(1, true), (1, true), (1, false), (300, true)]
        .into_iter()
        .for_each(|(seconds, zoomed)| player.look(seconds, Grid::TopLeft, zoomed));
    player.enter(1, 1);
    let stall = player.longest().0;
    assert_eq!((stall.ms, stall.zoomed_into(), stall.pencilled_in()), (304_000, None, None));
}

#[test]
fn a_stall_costs_the_hardest_technique_on_the_way_to_its_digit() {
    let mut player = Player::new("crazy-1");
    let (mut stalled, needed) = loop {
        player.take_singles();
        let (stalled, mut needed) = (Player { game: player.game.clone(), ..player }, Vec::new());
        while let Advice::Step(lesson) = advice_for(&player.game, Grid::Centre)
            && lesson.place.is_none()
        {
            needed.extend(lesson.method.technique());
            player.after(0, move_of(&lesson));
        }
        if needed.iter().max() != needed.first() {
            break (stalled, needed);
        }
    };
    stalled.enter(1, 240);
    let Cause::Step { lesson, hardest } = stalled.longest().2 else { panic!("no step") };
    assert_eq!(lesson.method, Method::Graded(needed[0]));
    assert_eq!(hardest.technique(), needed.into_iter().max());
    assert_eq!(Costs::of(&stalled.game).costliest(), hardest.technique().zip(Some(240_000)));
}

#[test]
fn written_costs_add_up_and_what_cannot_be_read_is_passed_over() {
    let mut costs = Costs::default();
    for text in ["x_wing 95 pointing 61", "-", "jellyfish 900 pointing 40 x_wing -1 \" 3 x_wing"] {
        costs.add_written(text);
    }
    assert_eq!(costs.to_string(), "x_wing 95 pointing 101");
    assert_eq!(costs.costliest(), Some((Technique::Pointing, 101_000)));
}
