//! The moves of version 1, and what holds of every move.

use super::*;

/// Crowded around one shared box, so that the moves meet.
fn any_move() -> impl Strategy<Value = Action> {
    let cell = (5..11usize, 6..9usize).prop_map(|(row, column)| Cell::at(row, column).unwrap());
    let digit = (0..9usize).prop_map(Digit::from_offset);
    (0..16, cell, digit).prop_map(|(kind, cell, digit)| match kind {
        0..3 => Action::Retired(Retired::Place { cell, digit }),
        3..5 => Action::Retired(Retired::Place { cell, digit: PUZZLE.solution[cell].unwrap() }),
        5..8 => Action::Retired(Retired::Note { cell, digit }),
        8 => Action::Retired(Retired::Erase { cell }),
        9 => Action::Undo,
        10 => Action::Redo,
        11 => Action::Retired(Retired::FillNotes { scope: Scope::Grid(cell.home()) }),
        12 => Action::Retired(Retired::RuleOut { candidates: vec![(cell, digit)] }),
        13 => Action::Retired(Retired::ClearWrong),
        14 => Action::Retired(Retired::Rewind),
        _ => Action::Restart,
    })
}

fn played(moves: Vec<Action>) -> Game {
    let mut game = new_game(MistakeMode::Unlimited);
    moves.into_iter().for_each(|action| _ = act(&mut game, action));
    game
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn undo_goes_back_to_the_start_and_redo_returns(moves in prop::collection::vec(any_move(), 0..80)) {
        let mut game = played(moves);
        let (reached, mistakes) = (squares(&game), game.mistakes());
        let mut undone = 0;
        while act(&mut game, Action::Undo) != Ok(Applied::Nothing) {
            undone += 1;
        }
        prop_assert_eq!(squares(&game), squares(&new_game(MistakeMode::Unlimited)));
        (0..undone).for_each(|_| _ = act(&mut game, Action::Redo));
        prop_assert_eq!((squares(&game), game.mistakes()), (reached, mistakes));
    }

    #[test]
    fn a_game_is_its_history_replayed(moves in prop::collection::vec(any_move(), 0..80)) {
        let game = played(moves);
        let mut replayed = new_game(MistakeMode::Unlimited);
        for record in game.history() {
            prop_assert!(replayed.apply(record.clone()).is_ok());
        }
        prop_assert!(replayed == game);
    }

    #[test]
    fn a_refused_move_changes_nothing(moves in prop::collection::vec(any_move(), 0..40), last in any_move()) {
        let before = played(moves);
        let mut game = before.clone();
        let applied = act(&mut game, last);
        prop_assert_eq!(game == before, matches!(applied, Err(_) | Ok(Applied::Nothing)));
    }

    #[test]
    fn filled_notes_hold_the_right_digit_again_after_clearing(moves in prop::collection::vec(any_move(), 0..40)) {
        let fill = Action::Retired(Retired::FillNotes { scope: Scope::Board });
        let entries = moves.into_iter().filter(|action| matches!(action, Action::Retired(Retired::Place { .. }) | Action::Retired(Retired::FillNotes { .. })));
        let mut game = played(vec![fill]);
        for action in entries {
            // Writing over an entry is the player's own repair, and brings no notes back.
            if !matches!(action, Action::Retired(Retired::Place { cell, .. }) if game.board()[cell].is_some()) {
                act(&mut game, action).ok();
            }
        }
        act(&mut game, Action::Retired(Retired::ClearWrong)).unwrap();
        for (cell, digit) in PUZZLE.solution.digits().filter(|&(cell, _)| game.board()[cell].is_none()) {
            prop_assert!(game.notes(cell).contains(digit), "{cell} lost its {digit}");
        }
    }

    #[test]
    fn both_repairs_leave_no_wrong_entry(moves in prop::collection::vec(any_move(), 0..60)) {
        let before = played(moves);
        let (mut cleared, mut rewound) = (before.clone(), before.clone());
        act(&mut cleared, Action::Retired(Retired::ClearWrong)).unwrap();
        act(&mut rewound, Action::Retired(Retired::Rewind)).unwrap();
        prop_assert!(cleared.wrong_entries().is_empty() && rewound.wrong_entries().is_empty());
        prop_assert_eq!(cleared.board().count(), before.board().count() - before.wrong_entries().len());
    }
}

#[test]
fn the_clock_never_runs_backwards() {
    let mut game = new_game(MistakeMode::Unlimited);
    game.apply(Record { clock_ms: 5000, action: Action::Clock }).unwrap();
    game.apply(Record { clock_ms: 10, action: Action::Help }).unwrap();
    assert_eq!(game.clock_ms(), 5000);
}

#[test]
fn time_goes_to_the_grid_that_the_player_was_working_in() {
    let mut game = new_game(MistakeMode::Unlimited);
    act(&mut game, Action::Select(Selection { grid: Grid::TopRight, ..Selection::default() }))
        .unwrap();
    act(&mut game, Action::Clock).unwrap();
    let cell = Grid::BottomLeft.cells().find(|&cell| !game.is_given(cell) && !cell.is_shared());
    act(&mut game, Action::Retired(Retired::FillNotes { scope: Scope::Board })).unwrap();
    act(&mut game, Action::Retired(Retired::Erase { cell: cell.unwrap() })).unwrap();
    act(&mut game, Action::Clock).unwrap();
    assert_eq!(Grid::ALL.map(|grid| game.ms_in(grid)), [0, 3000, 1000, 1000, 0]);
}

#[test]
fn a_finished_game_takes_no_more_moves() {
    let mut game = new_game(MistakeMode::ThreeLives);
    for (cell, digit) in PUZZLE.solution.digits().filter(|&(cell, _)| PUZZLE.givens[cell].is_none())
    {
        assert_eq!(game.status(), Status::UnderWay);
        act(&mut game, Action::Retired(Retired::Place { cell, digit })).unwrap();
    }
    assert_eq!((game.status(), act(&mut game, Action::Undo)), (Status::Won, Err(Refusal::Over)));
}
