//! What holds over random play with every tool.

use super::*;
use crate::save::{deserialize, serialize};

/// Crowded around one shared box, so that the moves meet.
fn any_cell() -> impl Strategy<Value = Cell> {
    (5..11usize, 6..9usize).prop_map(|(row, column)| Cell::at(row, column).unwrap())
}

fn any_move() -> impl Strategy<Value = Action> {
    let others = prop::collection::vec(any_cell(), 0..3);
    (0..36, any_cell(), others, 0..9usize).prop_map(|(kind, cell, others, offset)| {
        let digit = Digit::from_offset(offset);
        let cells: CellSet = others.into_iter().chain([cell]).collect();
        let scope = [Scope::Cell(cell), Scope::Grid(cell.home()), Scope::Board][offset % 3];
        match kind {
            0..4 => Action::Enter { cell, digit },
            4..6 => Action::Enter { cell, digit: answer(cell) },
            6..11 => Action::Pencil { cells: CellSet::only(cell), digit },
            11..13 => Action::Pencil { cells: CellSet::only(cell), digit: answer(cell) },
            13 => Action::Pencil { cells, digit },
            14..16 => Action::Clear { cells },
            16..19 => Action::Fill { scope },
            19 => Action::ClearNotes { scope: Scope::Cell(cell) },
            20 => Action::Paint { cells, colour: Colour::ALL.get(offset).copied() },
            21 => Action::SetBookmark,
            22 => Action::BackToBookmark,
            23 => Action::KeepTrial,
            24 => Action::Undo,
            25 => Action::Redo,
            26 => Action::Eliminate { candidates: vec![(cell, digit)] },
            27 => Action::PutBack { answers: vec![(cell, answer(cell))] },
            28 => Action::ClearWrong,
            29 => Action::Retired(Retired::Place { cell, digit }),
            30 => Action::CarryOn,
            31 => Action::Corner { cells, digit },
            32 => Action::PaintNotes { cells, digit, colour: Colour::ALL.get(offset).copied() },
            33 => {
                let ends = [cell, cells.iter().next().unwrap()]
                    .map(|cell| Note { cell, digit: answer(cell) });
                Action::Link { ends, stroke: Some(Stroke::Dashed) }
            }
            34 => Action::Rewind,
            _ => Action::Select(Selection {
                chosen: Some(cell),
                also_chosen: cells,
                light_pairs: offset < 3,
                pose: Some(CameraPose::new(cell.column() as f64 / 3.0, -0.1, 5.0 + offset as f64)),
                ..Selection::default()
            }),
        }
    })
}

fn any_play() -> impl Strategy<Value = (MistakeMode, Vec<Action>)> {
    let mode = prop::sample::select(vec![MistakeMode::Unlimited, MistakeMode::ThreeLives]);
    (mode, prop::collection::vec(any_move(), 0..70))
}

/// Makes the move, and plays on if it cost the last life.
fn play(game: &mut Game, action: Action) {
    act(game, action).ok();
    if game.can_carry_on() {
        act(game, Action::CarryOn).unwrap();
    }
}

fn played((mode, moves): (MistakeMode, Vec<Action>)) -> Game {
    let mut game = new_game(mode);
    moves.into_iter().for_each(|action| play(&mut game, action));
    game
}

/// The notes and strikes of a cell that the player asked a move to change.
fn asked_for(action: &Action, before: &Game, cell: Cell) -> DigitSet {
    let blank = before.board()[cell].is_none();
    match *action {
        Action::Undo | Action::Redo | Action::BackToBookmark | Action::Rewind => DigitSet::ALL,
        Action::ClearNotes { scope } if scope.cells().contains(cell) => DigitSet::ALL,
        Action::Clear { cells } if cells.contains(cell) && blank => DigitSet::ALL,
        Action::Pencil { cells, digit } if cells.contains(cell) => DigitSet::only(digit),
        Action::Eliminate { ref candidates } if candidates[0].0 == cell => {
            DigitSet::only(candidates[0].1)
        }
        Action::PutBack { .. } => DigitSet::only(answer(cell)),
        _ => DigitSet::EMPTY,
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 128, ..ProptestConfig::default() })]

    #[test]
    fn no_tool_loses_a_strike_or_a_note_that_no_digit_rules_out((mode, moves) in any_play()) {
        let mut game = played((mode, vec![FILL]));
        for action in moves {
            let before = game.clone();
            play(&mut game, action.clone());
            for cell in Cell::all() {
                let asked = asked_for(&action, &before, cell);
                let forgotten = before.struck(cell) - game.struck(cell) - asked;
                prop_assert!(forgotten.is_empty(), "{action:?} forgot {forgotten:?} at {cell}");
                prop_assert!((game.notes(cell) & game.struck(cell)).is_empty());
                let lost = before.notes(cell) - game.notes(cell) - asked;
                let excused = lost.is_empty()
                    || game.board()[cell].is_some()
                    || (lost - game.board().seen_from(cell)).is_empty();
                prop_assert!(excused, "{action:?} removed {lost:?} at {cell}");
            }
        }
    }

    #[test]
    fn complete_notes_stay_complete_whatever_is_entered_and_erased((mode, moves) in any_play()) {
        let mut game = played((mode, vec![FILL]));
        for action in moves {
            let action = match action {
                Action::Clear { cells } => Action::Clear { cells: cells - game.blanks(cells) },
                Action::ClearNotes { .. } | Action::Rewind | Action::Retired(Retired::Place { .. }) => continue,
                Action::Undo if squares(&game) == squares(&played((mode, vec![FILL]))) => continue,
                action => action,
            };
            play(&mut game, action);
            for cell in Cell::all().filter(|&cell| game.board()[cell].is_none()) {
                let Square { notes, struck, ruled_out, .. } = game.position.square(cell);
                let accounted = notes | struck | ruled_out | game.board().seen_from(cell);
                prop_assert_eq!(accounted, DigitSet::ALL, "at {}", cell);
            }
        }
    }

    #[test]
    fn undo_to_the_start_gives_the_start_and_redo_returns(moves in any_play()) {
        let mut game = played(moves);
        let reached = (squares(&game), game.position.bookmark().clone());
        let undone = (0..).find(|_| act(&mut game, Action::Undo) == Ok(Applied::Nothing)).unwrap();
        prop_assert_eq!(squares(&game), squares(&new_game(MistakeMode::Unlimited)));
        prop_assert!(!game.has_bookmark() && *game.board() == PUZZLE.givens);
        (0..undone).for_each(|_| _ = act(&mut game, Action::Redo));
        prop_assert!((squares(&game), game.position.bookmark().clone()) == reached);
    }

    #[test]
    fn reopening_gives_the_same_notes_colours_bookmark_and_view(moves in any_play()) {
        let game = played(moves);
        prop_assert!(deserialize(serialize(&game)) == Ok(game));
    }

    #[test]
    fn a_move_that_is_refused_or_shows_nothing_changes_nothing(moves in any_play(), last in any_move()) {
        let before = played(moves);
        let mut game = before.clone();
        let applied = act(&mut game, last);
        prop_assert_eq!(game == before, matches!(applied, Err(_) | Ok(Applied::Nothing)));
    }
}
